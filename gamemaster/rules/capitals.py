"""Capitals: each has five defenders of its own, and a side without one gets no reinforcements."""

from collections.abc import Iterator
from typing import Literal, Self

from msgspec.structs import replace

from gamemaster.engine.battle import Casualties
from gamemaster.engine.cards import best_set, discard, without
from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect, Phase, Question, Stage, intercepts, modifies, obeys, reacts
from gamemaster.engine.events import AboutToPlace, Captured, Event, Joined, TurnEnds, TurnStarts
from gamemaster.engine.position import Card
from gamemaster.engine.questions import Defenders, Income, MayRedeem, Number, Refusal, StaysHeld
from gamemaster.engine.steps.reinforcement import set_aside
from gamemaster.engine.table import Table, Void
from gamemaster.reports.document import Line
from gamemaster.reports.sentences import Who
from gamemaster.rules.classic.start import ArmiesPlaced
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.rulebook import Options, Rulebook
from maps.scene import Marker
from orders.phrases import Phrase
from orders.types import Order, Part, Redeem

GUARD = 5


class NameCapital(Order, frozen=True):
    part = Part.LASTING
    territory: str

    @property
    def line(self) -> str:
        return f"capital {self.territory}"


class BuildCapital(Order, frozen=True):
    part = Part.REINFORCEMENT
    territory: str

    @property
    def line(self) -> str:
        return f"build capital {self.territory}"


class KeepCapital(Order, frozen=True):
    """Which to keep, on taking a second capital on one continent."""

    part = Part.LASTING
    secret = True
    which: Literal["old", "new"]

    @property
    def line(self) -> str:
        return f"keep {self.which} capital"


class CapitalChanged(Event, frozen=True):
    side: str
    territory: str
    how: Literal["names", "builds", "takes", "razes"]


class CapitalChoice(Event, frozen=True):
    which: str


class CapitalPrice(Question[tuple[Card, ...] | None], frozen=True):
    """What a capital costs beside one set, from the hand that is left: a second set. None if it cannot be paid."""

    side: str


class Capitals(Effect):
    guards: dict[str, int] = {}  # capital -> its own defenders still standing
    founded: tuple[str, ...] = ()  # the sides that have had their first capital
    prefer_new: tuple[str, ...] = ()

    def seen_by(self, viewer: str | None) -> Self:
        return replace(self, prefer_new=tuple(side for side in self.prefer_new if side == viewer))

    def of(self, table: Table, side: str) -> list[str]:
        return [name for name in table.land(side) if name in self.guards]

    def is_without(self, table: Table, side: str) -> bool:
        return side in self.founded and not self.of(table, side)

    @obeys(NameCapital, Phase.ANY_TURN)
    def name_first(self, table: Table, side: str, order: NameCapital) -> None:
        named = [event.territory for event in table.happened(CapitalChanged) if event.side == side]
        if side in self.founded and not named:
            raise Void("the first capital has been named, and another must be built")
        table.require_held(side, order.territory)
        # Of several names in one turn, the last stands.
        self.guards = {name: guards for name, guards in self.guards.items() if name not in named}
        self._found(table, side, order.territory, "names")

    @reacts(ArmiesPlaced)
    @reacts(TurnStarts)
    def name_the_strongest(self, table: Table, moment: ArmiesPlaced | TurnStarts) -> None:
        for side in table.sides:
            if side not in self.founded and (land := table.land(side)):
                self._found(table, side, max(land, key=lambda name: table.place(name).units), "names")

    @reacts(Joined)
    def start_with_one(self, table: Table, event: Joined) -> None:
        self._found(table, event.side, event.territory, "names")

    @obeys(BuildCapital, Phase.OPENING)
    def build(self, table: Table, side: str, order: BuildCapital) -> None:
        self._check_site(table, side, order.territory)
        price = price_of_capital(table, side)
        if price is None:
            raise Void("the cards that a capital costs are not in the hand")
        discard(table, side, price)
        self._found(table, side, order.territory, "builds")

    @obeys(KeepCapital, Phase.ANY_TURN)
    def choose(self, table: Table, side: str, order: KeepCapital) -> None:
        others = tuple(other for other in self.prefer_new if other != side)
        self.prefer_new = (*others, side) if order.which == "new" else others
        table.confide(CapitalChoice(order.which), side)

    @reacts(AboutToPlace)
    def levy(self, table: Table, moment: AboutToPlace) -> None:
        for name in self.of(table, moment.side) if round_number(table) else ():
            set_aside(table, moment.side, name, 1)

    @modifies(Income, Stage.LIMIT)
    def no_income(self, table: Table, question: Income, income: Number) -> Number:
        return 0 if self.is_without(table, question.side) else income

    @modifies(MayRedeem, Stage.FORBID)
    def no_sets(self, table: Table, question: MayRedeem, why: Refusal) -> Refusal:
        return "a side with no capital cannot redeem cards for units" if self.is_without(table, question.side) else why

    @modifies(Defenders, Stage.ADD)
    def guard(self, table: Table, question: Defenders, defenders: int) -> int:
        battle = question.battle
        return defenders + (self.guards.get(battle.target, 0) if table.owner(battle.target) == battle.defender else 0)

    @modifies(StaysHeld, Stage.ALLOW)
    def hold_alone(self, table: Table, question: StaysHeld, held: bool) -> bool:
        return held or self.guards.get(question.territory, 0) > 0

    @intercepts(Casualties, Stage.LIMIT)
    def fall_last(self, table: Table, losses: Casualties) -> Casualties:
        battle = losses.battle
        if battle.target in self.guards and table.owner(battle.target) == battle.defender:
            beyond = max(0, losses.defenders - table.units(battle.target, battle.defender))
            self.guards[battle.target] = max(0, self.guards[battle.target] - beyond)
        return losses

    @reacts(TurnEnds)
    def restore(self, table: Table, moment: TurnEnds) -> None:
        self.guards = {name: GUARD for name in self.guards if table.owner(name) is not None}

    @reacts(Captured)
    def change_hands(self, table: Table, event: Captured) -> None:
        if event.territory in self.guards:
            old = [name for name in self._beside(table, event.side, event.territory) if name != event.territory]
            self._found(table, event.side, event.territory, "takes")
            if old:
                razed = old[0] if event.side in self.prefer_new else event.territory
                del self.guards[razed]
                table.announce(CapitalChanged(event.side, razed, "razes"))

    def _beside(self, table: Table, side: str, territory: str) -> list[str]:
        return [name for name in self.of(table, side) if name in table.board.continent_of[territory].territories]

    def _check_site(self, table: Table, side: str, territory: str) -> None:
        table.require_held(side, territory)
        if beside := self._beside(table, side, territory):
            raise Void(f"a side holds at most one capital on a continent, and {beside[0]} is one")

    def _found(self, table: Table, side: str, territory: str, how: Literal["names", "builds", "takes"]) -> None:
        self.guards[territory] = GUARD
        self.founded = tuple(dict.fromkeys((*self.founded, side)))
        table.announce(CapitalChanged(side, territory, how))


def price_of_capital(table: Table, side: str) -> tuple[Card, ...] | None:
    """The cards that the side would pay, if it can."""
    first, hand = best_set(table, side), table.sides[side].hand
    if first is None:
        return None
    table.amend(side, hand=without(hand, first))
    second = table.ask(CapitalPrice(side), best_set(table, side))
    table.amend(side, hand=hand)
    return None if second is None else first + second


def _explain(options: Options) -> Iterator[str]:
    first = "Your starting territory is your capital."
    if options["start"] != "signup":
        first = "Name your capital in the placement turn; otherwise it is your strongest territory."
    yield (
        f"{first} A capital has {GUARD} defenders of its own, who never leave, fall last, and cannot be killed by"
        f" cards. They are back at {GUARD} when the turn ends, and for whoever takes it. Each capital gets one extra"
        " unit a turn."
    )
    yield "With no capital you stay in the game, but get no reinforcements and cannot redeem cards for units."
    yield (
        "You may hold one capital on each continent. On taking a second there you raze the one just taken, unless you"
        " have ordered “keep new capital”."
    )
    price = "a set and your team's four victory cards" if "generals" in options["modules"] else "two sets"
    yield f"Building a capital costs {price}, which then give no units. It is built before your income is counted."


def _capitals(table: Table) -> Capitals:
    return table.find(Capitals)[0]


def _notes(table: Table, who: Who) -> Iterator[Line]:
    for side in table.living():
        if _capitals(table).is_without(table, side):
            yield who(side), " has no capital, and so no reinforcements."
    if names := [name for name in table.board.territories if name in _capitals(table).guards]:
        yield (f"Capitals: {', '.join(names)}.",)


def _advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    """Without a capital, save cards until they build one."""
    land = table.land(side)
    if not land or not _capitals(table).is_without(table, side):
        return plan
    if price_of_capital(table, side):
        plan = [BuildCapital(max(land, key=lambda name: table.place(name).units)), *plan]
    return [order for order in plan if not isinstance(order, Redeem)]


CAPITALS = Rulebook(
    name="capitals",
    title="Capitals",
    summary="A capital is hard to take, and a side without one gets no reinforcements.",
    effects=lambda options: [Capitals()],
    phrases=(
        Phrase(
            """(build~ | found~ | construct~ | buy~) [new | another] capital [in | on | at] {territory:own}""",
            BuildCapital,
        ),
        Phrase(
            """[name~ | choose~ | place~ | put~ | set~] capital [: | is | will be | in | at | on] {territory:own}
            | (make~ | name~ | choose~ | declare~ | pick~) {territory:own} [as] capital
            | {territory:own} (is | as | will be) capital""",
            NameCapital,
        ),
        Phrase("keep~ new capital | raze~ old capital", lambda: KeepCapital("new")),
        Phrase("keep~ old capital | raze~ new capital", lambda: KeepCapital("old")),
    ),
    explain=_explain,
    examples=("capital Ural", "build capital Peru", "keep new capital"),
    sentences={
        CapitalChanged: lambda e, who: (who(e.side), f" {e.how} the capital in {e.territory}."),
        CapitalChoice: lambda e, who: (f"Of two capitals on one continent, you will keep the {e.which} one.",),
    },
    markers=lambda table: [
        Marker(name, "★", f"capital, with {GUARD} more defenders") for name in sorted(_capitals(table).guards)
    ],
    notes=_notes,
    advise=_advise,
)
