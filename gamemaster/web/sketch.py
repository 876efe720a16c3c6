"""What the order page lays over the map, in the picture's own pixels: a spot on each territory, and arrows."""

import math
from collections.abc import Iterable, Iterator

from msgspec import Struct

from gamemaster.engine.table import Table
from maps.artwork import WIDTH, load_artwork
from maps.geometry import Point
from maps.scene import Scene
from orders.types import Move, Order, Reinforce

CLEARANCE = 34  # from the middle of a counter
STUB = 110  # of an arrow that leaves the map's edge


class Spot(Struct, frozen=True):
    name: str
    x: int
    y: int
    units: int
    mine: bool
    neighbours: tuple[str, ...]


class Arrow(Struct, frozen=True):
    path: str
    is_attack: bool


class Badge(Struct, frozen=True):
    spot: Spot
    text: str


def spots(scene: Scene, table: Table, side: str) -> dict[str, Spot]:
    """`table` holds what the side may see."""
    counters = {p.name: (p.counter[0], p.counter[1] + 66) for p in load_artwork(scene.board.name).layout.places}
    mine, units = set(table.land(side)), {holding.territory: holding.units for holding in scene.holdings}
    return {
        name: Spot(name, round(x), round(y), units.get(name, 0), name in mine, table.board.neighbours[name])
        for name, (x, y) in counters.items()
        if name in table.board.neighbours
    }


def arrows(orders: Iterable[Order], spots: dict[str, Spot]) -> Iterator[Arrow]:
    for order in orders:
        if isinstance(order, Move) and order.source in spots and order.target in spots:
            source, target = spots[order.source], spots[order.target]
            for path in _paths((source.x, source.y), (target.x, target.y)):
                yield Arrow(path, is_attack=bool(target.units) and not target.mine)


def badges(orders: Iterable[Order], spots: dict[str, Spot]) -> list[Badge]:
    placed: dict[str, list[int | str]] = {}
    for order in orders:
        if isinstance(order, Reinforce) and order.territory in spots:
            placed.setdefault(order.territory, []).append(order.amount)
    return [
        Badge(spots[name], "+rest" if "rest" in amounts else f"+{sum(map(int, amounts))}")
        for name, amounts in placed.items()
    ]


def _paths(start: Point, end: Point) -> list[str]:
    """One curve; or, if the short way is round the back of the world, one out at the edge and one in at the other."""
    if abs(end[0] - start[0]) < WIDTH * 0.7:
        return [_curve(start, end)] if start != end else []
    way = math.copysign(STUB, start[0] - end[0])
    out = min(max(start[0] + way, -CLEARANCE / 2), WIDTH + CLEARANCE / 2)
    return [_curve(start, (out, start[1])), _curve((end[0] - way, end[1]), end)]


def _curve(start: Point, end: Point) -> str:
    """It bows to one side, so that the way there and the way back can both be seen."""
    (x1, y1), (x2, y2) = start, end
    trim = min(CLEARANCE / math.dist(start, end), 0.3)
    dx, dy = x2 - x1, y2 - y1
    bow = (x1 + dx / 2 + dy / 7, y1 + dy / 2 - dx / 7)
    points = (x1 + dx * trim, y1 + dy * trim), bow, (x2 - dx * trim, y2 - dy * trim)
    return "M{}Q{} {}".format(*(f"{x:.0f},{y:.0f}" for x, y in points))
