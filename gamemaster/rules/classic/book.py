"""The classic rulebook. It is part of every game, as its options can be set on any preset."""

from collections.abc import Iterator

from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect
from gamemaster.engine.table import Table
from gamemaster.reports.document import Line, joined
from gamemaster.reports.sentences import Who
from gamemaster.reports.words import listed
from gamemaster.rules.classic import options as choose
from gamemaster.rules.classic.fortify import Fortification, fortify_rule
from gamemaster.rules.classic.sets import ForcedSets, SetValues, TerritoryBonus, TerritoryShown
from gamemaster.rules.classic.start import Enrolled, LandShared, SharedStart, TooFewPlayers
from gamemaster.rules.classic.time import is_sequential, round_number, seating
from gamemaster.rules.classic.turns import OrderRolled, TurnOrder
from gamemaster.rules.classic.victory import Domination
from gamemaster.rules.rulebook import Options, Rulebook
from orders.types import Move, Order, Reinforce


def _effects(options: Options) -> Iterator[Effect]:
    yield Fortification()
    yield SetValues()
    if options["turns"] == "sequential":
        yield TurnOrder()
    if options["start"] != "signup":
        yield SharedStart()
    if options["territory_bonus"]:
        yield TerritoryBonus()
    if options["forced_sets"]:
        yield ForcedSets()
    if options["victory"] == "domination":
        yield Domination()


def _refuse(options: Options) -> Iterator[str]:
    if options["start"] == "signup" and options["victory"] == "domination":
        yield "while anyone may sign up, nobody could be sure to hold all the land: choose victory “vote”"


def _explain(options: Options) -> Iterator[str]:
    if options["start"] != "signup":
        yield (
            f"{choose.START.meaning(options)} Then comes one turn in which everyone places their starting army at once;"
            " what you leave unplaced is spread along your borders. Later sign-ups wait for a seat to fall free."
        )
    if options["start"] == "draft":
        yield "When your list runs out, you get the free territory with the most borders on your own."
    if options["turns"] == "sequential":
        yield (
            f"{choose.TURNS.meaning(options)} Your turn runs: reinforcement, your attacks as written, then your moves"
            " between your own territories. Moves sent out of turn do not count."
        )


def _notes(table: Table, who: Who) -> Iterator[Line]:
    if not round_number(table):
        if table.living():
            yield ("This turn, everyone places their starting army: it is the income in the standings.",)
    elif is_sequential(table):
        sides = joined([(who(side),) for side in seating(table)], ", ")
        yield f"Round {round_number(table)}. Play goes round: ", *sides, "."


def _advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    if not round_number(table):
        front = [name for name in table.land(side) if table.faces_others(name, side)]
        share = {name: _share_of_continent(table, side, name) for name in front}
        return [Reinforce("rest", name) for name in sorted(front, key=share.__getitem__, reverse=True)[:4]]
    fortifying = [order for order in plan if isinstance(order, Move) and table.owner(order.target) == side]
    too_many = fortifying[1:] if fortify_rule(table, side) == "single" else []
    return [order for order in plan if order not in too_many]


def _share_of_continent(table: Table, side: str, name: str) -> float:
    names = table.board.continent_of[name].territories
    return sum(table.owner(other) == side for other in names) / len(names)


CLASSIC = Rulebook(
    name="classic",
    title="Start and turns",
    summary="Table Risk, by post.",
    options=(
        choose.TURNS,
        choose.START,
        choose.FORTIFY,
        choose.SET_VALUES,
        choose.FORCED_SETS,
        choose.TERRITORY_BONUS,
        choose.VICTORY,
    ),
    refuse=_refuse,
    effects=_effects,
    special_moves=lambda options: bool(options["fortify"] == "connected"),
    explain=_explain,
    sentences={
        Enrolled: lambda e, who: (who(e.side), " has a seat."),
        TooFewPlayers: lambda e, who: ("The game needs two players, so sign-ups stay open.",),
        OrderRolled: lambda e, who: ("The order is rolled: ", *joined([(who(side),) for side in e.sides], ", "), "."),
        LandShared: lambda e, who: (f"Gets {listed(e.territories)}.",),
        TerritoryShown: lambda e, who: (f"The set shows {e.territory}.",),
    },
    notes=_notes,
    advise=_advise,
)
