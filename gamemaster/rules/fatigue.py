"""Fatigue: an army can conquer only so many territories before it must rest."""

from collections.abc import Iterator

from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect, Stage, modifies, reacts
from gamemaster.engine.events import Captured, Event, TurnStarts
from gamemaster.engine.position import Stack, Tags
from gamemaster.engine.questions import JoinedTags, MayMove, Refusal
from gamemaster.engine.table import Table
from gamemaster.engine.units import tag
from gamemaster.rules.rulebook import Options, Rulebook
from maps.scene import Marker
from orders.types import Move, Order

# An army's level is how many territories it can still conquer.
LEVELS = ("fatigued", "moderately fatigued", "moderately rested", "rested")
RESTED = 3
_TAG = "fatigue"


class Tired(Event, frozen=True):
    side: str
    territory: str
    level: int


class Fatigue(Effect):
    public = True

    @reacts(TurnStarts)
    def rest(self, table: Table, moment: TurnStarts) -> None:
        for name, place in list(table.places.items()):
            if stack := place.stack_of(moment.side):
                _set_level(table, name, moment.side, level(stack) + 1)

    @reacts(Captured)
    def tire(self, table: Table, capture: Captured) -> None:
        if army := table.place(capture.territory).stack_of(capture.side):
            left = max(0, level(army) - 1)
            _set_level(table, capture.territory, capture.side, left)
            table.announce(Tired(capture.side, capture.territory, left))

    @modifies(MayMove, Stage.FORBID)
    def stop_the_fatigued(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        army = table.place(question.move.source).stack_of(question.side)
        if question.purpose == "attack" and level(army) == 0:
            return f"the army in {question.move.source} is fatigued, and cannot attack"
        return why

    @modifies(JoinedTags, Stage.REPLACE)
    def follow_the_larger_group(self, table: Table, groups: JoinedTags, tags: Tags) -> Tags:
        larger = max(groups.staying, groups.arriving, key=lambda group: (group.count, -level(group)))
        others = {key: value for key, value in tags.items() if key != _TAG}
        return others | ({_TAG: level(larger)} if level(larger) < RESTED else {})


def level(army: Stack | None) -> int:
    """Units with no tag, such as reinforcements, are rested."""
    return army.tags.get(_TAG, RESTED) if army else RESTED


def _set_level(table: Table, name: str, side: str, new: int) -> None:
    tag(table, name, side, _TAG, new if new < RESTED else None)


def _markers(table: Table) -> Iterator[Marker]:
    for name in table.board.territories:
        if (left := level(table.place(name).stack_of(table.owner(name)))) < RESTED:
            yield Marker(name, f"F{left}", LEVELS[left])


def _advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    """End each chain of attacks where its army will be spent."""
    left = {name: min(RESTED, level(table.place(name).stack_of(side)) + 1) for name in table.land(side)}
    kept = []
    for order in plan:
        if isinstance(order, Move) and table.owner(order.target) != side:
            cost = table.owner(order.target) is not None
            if left.get(order.source, -1) < cost:
                continue
            left[order.target] = left[order.source] - cost
        kept.append(order)
    return kept


def _explain(options: Options) -> Iterator[str]:
    yield (
        "Each army has a level, which is how many territories it can still conquer: rested 3, moderately rested 2,"
        " moderately fatigued 1, fatigued 0. A fatigued army cannot attack. The map marks levels below 3 as F2, F1, F0."
    )
    yield (
        "The units that conquer a territory drop one level; those left behind keep theirs. Failed attacks, defending"
        " and claiming empty land cost nothing. Every army gains a level as its owner's turn starts."
    )
    yield (
        "When units join others, all take the level of the larger group, or the lower level if the groups are equal."
        " Reinforcements are rested, and all that one territory gets in a turn are one group."
    )


FATIGUE = Rulebook(
    name="fatigue",
    title="Fatigue",
    summary="An army tires as it conquers, which puts a limit on chains.",
    credit="Fatigue is from Huyck's Rules for Risk, as collected by Edward (2006).",
    explain=_explain,
    effects=lambda options: [Fatigue()],
    sentences={Tired: lambda event, who: (f"The army there is {LEVELS[event.level]}.",)},
    markers=_markers,
    advise=_advise,
)
