"""Words for places: coasts, Oz, land that has been split, and what units may leave or enter."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from gamemaster.engine.effects import Question
from gamemaster.engine.events import OrderCut
from gamemaster.engine.questions import Garrison, MayMove, Refusal
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import eliminate_if_gone, vacate
from gamemaster.rules.cardplay.orders import Play
from maps.board import Board, Border
from orders.types import Move

OZ = "Oz"
INLAND = ("Afghanistan", "Irkutsk")
WHOLE, HALVES = "South Africa", ("Kalahari", "Natal")
OVERLAND = "overland"  # in Move.using: a card moves these units across a border, and not over it


class Stirred(Struct, frozen=True):
    """A moment: the units in a place have changed, and no fight is going on there."""

    place: str


class BoardChanged(Struct, frozen=True):
    """A moment: land has risen, sunk, split or joined."""


class Stuck(Question[int], frozen=True):
    """How many of a side's units cannot leave a place yet: none."""

    side: str
    place: str


class Origins(Question[tuple[str, ...]], frozen=True):
    """The territories that units in a place count as coming from: the place itself."""

    place: str


def origins(table: Table, place: str) -> tuple[str, ...]:
    return table.ask(Origins(place), (place,))


def is_coast(board: Board, name: str) -> bool:
    return name in board.neighbours and board.base_name(name) not in INLAND


def on_ocean(board: Board, name: str, ocean: str) -> bool:
    return any(board.base_name(each) == ocean for each in board.oceans_of(name))


def continent_name(board: Board, name: str) -> str | None:
    return board.continent_of[name].name if name in board.continent_of else None


def successors(board: Board, name: str | None) -> list[str]:
    """What a territory is now: itself, its halves, the whole that it was half of, or nothing."""
    if name is None or name in board.neighbours:
        return [name] if name else []
    base = board.base_name(name)
    kin = HALVES if base == WHOLE else (WHOLE,) if base in HALVES else ()
    return [now for each in kin if (now := board.in_world(each, board.world_of(name))) in board.neighbours]


def by_strength(table: Table, side: str) -> list[str]:
    """A side's territories, its largest army first."""
    return sorted(table.land(side), key=lambda name: -table.units(name, side))


def occupants(table: Table, place: str) -> list[str]:
    """The sides with units there, the owner first."""
    sides = [side for side in table.sides if table.units(place, side)]
    return sorted(sides, key=lambda side: side != table.owner(place))


def barred(table: Table, side: str, source: str, target: str, by: str = OVERLAND) -> Refusal:
    """Why a card may not take units from one place to another, if it may not."""
    return table.ask(MayMove(side, Move(0, source, target, using=(by,)), "march"), None)


def unstuck(table: Table, side: str, place: str) -> int:
    return max(0, table.units(place, side) - table.ask(Stuck(side, place), 0))


def spare(table: Table, side: str, place: str) -> int:
    """The units that can leave a place now."""
    free = table.units(place, side) - table.committed(place, side) - table.ask(Garrison(side, place), 1)
    return max(0, min(free, unstuck(table, side, place)))


def muster(table: Table, side: str, source: str, target: str, wanted: int, by: str = OVERLAND) -> int:
    """How many of the units wanted can go. Raises Void if none can."""
    if not table.units(source, side):
        raise Void(f"{table.sides[side].name} has no units in {source}")
    if why := barred(table, side, source, target, by):
        raise Void(why)
    if not (count := min(wanted, spare(table, side, source))):
        raise Void(f"{source} has no units to spare")
    return count


def own_up_to_cut(table: Table, asked: int, got: int) -> int:
    """Tells the side whose order is being carried out if it gets fewer units than it asked for."""
    if got < asked:
        table.answer(OrderCut(asked, got))
    return got


@contextmanager
def upheaval(table: Table, places: Iterable[str]) -> Iterator[None]:
    """Whatever is done meanwhile happens all at once: these places change hands, and sides fall, only at the end."""
    fresh = [name for name in dict.fromkeys(places) if name not in table.contested]
    living = table.living()
    table.contested.update(fresh)
    yield
    table.contested.difference_update(fresh)
    calm(table, fresh, living)


def calm(table: Table, places: Iterable[str], sides: Iterable[str] = ()) -> None:
    """Take stock of places, and of sides, that may have lost units with nobody looking."""
    quiet = [name for name in dict.fromkeys(places) if name not in table.contested]
    for name in quiet:
        vacate(table, name)
    for name in quiet:
        table.signal(Stirred(name))
    for side in sides:
        eliminate_if_gone(table, side)


def border_named(table: Table, order: Play) -> Border:
    """Raises Void unless the order names two neighbours."""
    ends = [name for name in (order.source, *order.on, order.target) if name]
    if len(ends) != 2 or not table.board.touches(*ends):
        raise Void("it must be played between two territories that border each other")
    return ends[0], ends[1]


def border_now(board: Board, one: str, other: str) -> Border | None:
    """What a border has become, now that the board may have changed."""
    return next(((a, b) for a in successors(board, one) for b in successors(board, other) if board.touches(a, b)), None)
