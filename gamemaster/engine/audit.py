"""What must hold after every turn, whatever the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gamemaster.engine.events import Event, OrderCut, OrderGiven
from gamemaster.engine.position import Position
from gamemaster.engine.questions import StaysHeld
from gamemaster.engine.rules import Rules, Submission
from gamemaster.engine.table import Table


def audit(
    rules: Rules, before: Position, submissions: Sequence[Submission], after: Position, events: Sequence[Event]
) -> list[str]:
    """Every broken invariant, in words."""
    return [*_units(before, after, events), *_land(Table(rules, after)), *_orders(submissions, events)]


def _census(position: Position) -> Counter[tuple[str, str]]:
    return Counter({(name, s.side): s.count for name, place in position.places.items() for s in place.stacks})


def _units(before: Position, after: Position, events: Sequence[Event]) -> Iterator[str]:
    expected, found = _census(before), _census(after)
    for event in events:
        for place, side, gained in event.changes():
            expected[place, side] += gained
    for place, side in sorted({*expected, *found}):
        if expected[place, side] != found[place, side]:
            yield f"{side} has {found[place, side]} in {place}, but the events give {expected[place, side]}"


def _land(table: Table) -> Iterator[str]:
    for name, place in table.places.items():
        if any(stack.count <= 0 for stack in place.stacks):
            yield f"{name} has an empty stack"
        if place.owner is not None and not place.units and not table.ask(StaysHeld(name), False):
            yield f"{name} is held with no units"
        if place.owner is None and place.stacks and name in table.board.neighbours:
            yield f"{name} has units and no owner"


def _orders(submissions: Sequence[Submission], events: Sequence[Event]) -> Iterator[str]:
    answered = {(e.cause.side, e.cause.order) for e in events if not isinstance(e, OrderGiven | OrderCut)}
    for sent in submissions:
        for number, order in enumerate(sent.orders):
            if (sent.side, number) not in answered:
                yield f"nothing came of {sent.side}'s order “{order.line}”"
