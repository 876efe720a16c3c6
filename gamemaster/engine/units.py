"""The primitive actions on units and land. Everything else that changes the board is made of these."""

from msgspec.structs import replace

from gamemaster.engine.cards import TakeHand, discard
from gamemaster.engine.effects import Action
from gamemaster.engine.events import Abandoned, Claimed, Eliminated, GameEnded, UnitsGained, UnitsLost, UnitsMoved
from gamemaster.engine.position import Place, Stack
from gamemaster.engine.questions import JoinedTags, StaysHeld
from gamemaster.engine.table import Table


class Recruit(Action, frozen=True):
    """New units appear, and claim the place if it is nobody's."""

    side: str
    place: str
    count: int

    def apply(self, table: Table) -> None:
        if self.count > 0:
            put(table, self.place, Stack(self.side, self.count))
            table.announce(UnitsGained(self.side, self.place, self.count))
            _claim(table, self.side, self.place)


class Kill(Action, frozen=True):
    """Up to `count` units die, other than by a battle's dice."""

    side: str
    place: str
    count: int

    def apply(self, table: Table) -> None:
        if dead := lift(table, self.place, self.side, self.count).count:
            table.announce(UnitsLost(self.side, self.place, dead))
            settle(table, self.place, self.side)


class March(Action, frozen=True):
    """Up to `count` units go from one place to another, and claim it if it is nobody's. No rule is checked."""

    side: str
    source: str
    target: str
    count: int

    def apply(self, table: Table) -> None:
        group = lift(table, self.source, self.side, self.count)
        if group.count:
            put(table, self.target, group)
            table.announce(UnitsMoved(self.side, self.source, self.target, group.count))
            _claim(table, self.side, self.target)
            settle(table, self.source, self.side)


class Eliminate(Action, frozen=True):
    side: str
    by: str | None = None

    def apply(self, table: Table) -> None:
        table.announce(Eliminated(self.side, self.by))
        table.amend(self.side, banked=0, votes_to_end=False)
        if self.by is None:
            discard(table, self.side, table.sides[self.side].hand)
        else:
            table.do(TakeHand(self.by, self.side))
        living = table.living()
        if len(living) <= 1 and not any(table.sides[side].resigned for side in living):
            table.do(EndGame(tuple(living), "as the last one standing"))


class EndGame(Action, frozen=True):
    winners: tuple[str, ...]
    how: str

    def apply(self, table: Table) -> None:
        if not table.over:
            table.over, table.winners = True, self.winners
            table.announce(GameEnded(self.winners, self.how))


def put(table: Table, name: str, group: Stack) -> None:
    """Add units with no event: the caller must account for them."""
    place = table.place(name)
    if staying := place.stack_of(group.side):
        group = Stack(group.side, staying.count + group.count, table.ask(JoinedTags(staying, group), staying.tags))
    table.places[name] = place.with_stack(group)


def lift(table: Table, name: str, side: str, count: int) -> Stack:
    """Take away up to `count` units with no event: the caller must account for them."""
    place = table.place(name)
    stack = place.stack_of(side)
    if stack is None or count <= 0:
        return Stack(side, 0)
    group = Stack(side, count, stack.tags) if count < stack.count else stack
    table.places[name] = place.with_stack(Stack(side, stack.count - group.count, stack.tags))
    return group


def tag(table: Table, name: str, side: str, key: str, value: int | None) -> None:
    """Set one tag of a side's units in a place; None takes it off."""
    place = table.place(name)
    if stack := place.stack_of(side):
        others = {other: kept for other, kept in stack.tags.items() if other != key}
        table.places[name] = place.with_stack(replace(stack, tags=others if value is None else others | {key: value}))


def hand_over(table: Table, name: str, owner: str | None) -> None:
    """Change a place's owner with no event."""
    table.places[name] = Place(owner, table.place(name).stacks)


def settle(table: Table, name: str, side: str) -> None:
    """After a side has lost units from a place: it may have lost the place, and with it the game."""
    if name in table.contested or table.units(name, side):
        return
    if table.owner(name) == side:
        vacate(table, name)
    eliminate_if_gone(table, side)


def vacate(table: Table, name: str) -> None:
    """An owner with nobody left in a place loses it."""
    owner = table.owner(name)
    if owner is not None and not table.units(name, owner) and not table.ask(StaysHeld(name), False):
        hand_over(table, name, None)
        table.announce(Abandoned(owner, name))


def eliminate_if_gone(table: Table, side: str, by: str | None = None) -> None:
    if side in table.sides and not table.is_living(side) and all(e.side != side for e in table.happened(Eliminated)):
        table.do(Eliminate(side, by))


def _claim(table: Table, side: str, name: str) -> None:
    free = table.owner(name) is None and name in table.board.neighbours and name not in table.contested
    if free and table.units(name, side):
        hand_over(table, name, side)
        table.announce(Claimed(side, name))
