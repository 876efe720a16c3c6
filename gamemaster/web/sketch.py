"""What the order page lays over the map, in the picture's own pixels: a spot on each territory, and arrows."""

import math
from collections.abc import Iterable, Iterator

from msgspec import Struct

from gamemaster.engine.table import Table
from maps.geometry import Point
from maps.hotspots import hotspots
from maps.scene import Scene
from orders.types import Move, Order, Reinforce

CLEARANCE = 34  # from the middle of a counter
STUB = 110  # of an arrow that leaves the map's edge
ROUND_THE_BACK = 0.7  # of a world's width


class Spot(Struct, frozen=True):
    name: str
    world: str
    x: int
    y: int
    area: str
    units: int
    mine: bool
    neighbours: tuple[str, ...]


class Arrow(Struct, frozen=True):
    path: str
    is_attack: bool


class Badge(Struct, frozen=True):
    spot: Spot
    text: str


class Sketch:
    def __init__(self, scene: Scene, table: Table, side: str) -> None:
        """The scene and the table hold what the side may see."""
        found, mine = hotspots(scene), set(table.land(side))
        units = {holding.territory: holding.units for holding in scene.holdings}
        (self.width, self.height), self._wrap = found.size, found.wrap
        self.spots = {
            each.territory: Spot(
                name=each.territory,
                world=each.world,
                x=round(each.counter[0]),
                y=round(each.counter[1]),
                area=each.area,
                units=units.get(each.territory, 0),
                mine=each.territory in mine,
                neighbours=table.board.neighbours.get(each.territory, ()),
            )
            for each in found.spots
        }

    def arrows(self, orders: Iterable[Order]) -> Iterator[Arrow]:
        for order in orders:
            if isinstance(order, Move) and order.source in self.spots and order.target in self.spots:
                target = self.spots[order.target]
                for path in self._paths(self.spots[order.source], target):
                    yield Arrow(path, is_attack=bool(target.units) and not target.mine)

    def badges(self, orders: Iterable[Order]) -> list[Badge]:
        placed: dict[str, list[int | str]] = {}
        for order in orders:
            if isinstance(order, Reinforce) and order.territory in self.spots:
                placed.setdefault(order.territory, []).append(order.amount)
        return [
            Badge(self.spots[name], "+rest" if "rest" in amounts else f"+{sum(map(int, amounts))}")
            for name, amounts in placed.items()
        ]

    def _paths(self, source: Spot, target: Spot) -> list[str]:
        """One curve; or, round the back of a world, one out at the edge and one in at the other."""
        start, end = (source.x, source.y), (target.x, target.y)
        if source.world != target.world or not 0 < self._wrap * ROUND_THE_BACK < abs(target.x - source.x):
            return [_curve(start, end)] if start != end else []
        way = math.copysign(STUB, source.x - target.x)
        out = min(max(source.x + way, -CLEARANCE / 2), self.width + CLEARANCE / 2)
        return [_curve(start, (out, source.y)), _curve((target.x - way, target.y), end)]


def _curve(start: Point, end: Point) -> str:
    """It bows to one side, so that the way there and the way back can both be seen."""
    (x1, y1), (x2, y2) = start, end
    trim = min(CLEARANCE / math.dist(start, end), 0.3)
    dx, dy = x2 - x1, y2 - y1
    bow = (x1 + dx / 2 + dy / 7, y1 + dy / 2 - dx / 7)
    points = (x1 + dx * trim, y1 + dy * trim), bow, (x2 - dx * trim, y2 - dy * trim)
    return "M{}Q{} {}".format(*(f"{x:.0f},{y:.0f}" for x, y in points))
