"""Finds each arrow a curve from counter to counter that keeps clear of names, counters and other arrows."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, product

from maps.artwork import Artwork
from maps.geometry import Box, Point, heading, short_way, step
from maps.sprites import Sprite
from maps.terrain import land_at

_CELL = 10  # the map is divided into squares, each with a cost for passing through it
_STRIDE = 6  # between the points of a route
_GAP = 3  # between an arrow's ends and what stands there
_SHORTEST = 46  # room for a head and some shaft
_REACH = 42  # points: no name lies further than this from its counter
_SPUR = 9  # points
_HEAD = 4  # points
_ABREAST = 24  # between the middles of two arrows on one border

_OVER_WRITING = 2.0
_OVER_ARROW = 2.5

# How far to the right of the straight line a route's ends and its middle lie, gentlest first.
_SWERVES = ((0, 12), (0, -12), (13, 24), (-13, -24), (18, 42), (-18, -42), (30, 62), (-30, -62))


class Router:
    """Remembers the routes that it has given, so that later ones go round them."""

    def __init__(self, artwork: Artwork, standing: Mapping[str, Sequence[Sprite]], floating: Sequence[Sprite]) -> None:
        """`standing` is each territory's name and then its pieces; `floating` is whatever else is written."""
        layout = artwork.layout
        self._counters = {place.name: place.counter for place in layout.places}
        self._standing, self._land_at = standing, land_at(artwork)
        self._wrap, (self._width, self._height) = layout.wrap, layout.size
        self._costs: dict[tuple[float, float], float] = {}
        self._used: dict[tuple[str, str], list[int]] = defaultdict(list)
        for sprite in chain(floating, *standing.values()):
            left, top, right, bottom = (int(side // _CELL) for side in sprite.box.grown(2))
            self._costs.update(dict.fromkeys(product(range(left, right + 1), range(top, bottom + 1)), _OVER_WRITING))

    def route(self, source: str, target: str) -> list[Point]:
        """From tail to tip. It runs off the map's edge if that is the short way."""
        start = self._counters[source]
        end = short_way(start, self._counters[target], self._wrap)
        leaving, reaching = self._obstacles(source, start), self._obstacles(target, end)
        used = self._used[source, target]
        best: tuple[float, int, list[Point]] = (math.inf, 0, [])
        for ends, middle in _SWERVES:
            cost = abs(middle) / 3 + 1000 * sum(abs(middle - other) < _ABREAST for other in used)
            if cost >= best[0]:
                continue
            arc = _arc(start, end, ends, middle)
            # Stopping short of a name is tidiest, but not if the arrow then seems to mean another territory.
            for skipped in (0, 1):
                path = _trimmed(arc, leaving[skipped:], reaching[skipped:])
                doubt = self._doubt(path[0], source) / 2 + self._doubt(path[-2], target)
                if cost + doubt < best[0]:
                    best = min(best, (cost + doubt + self._cost(path), middle, path))
                if not doubt:
                    break
        _, middle, path = best
        used.append(middle)
        self._used[target, source].append(-middle)
        self._occupy(path)
        return path

    def spur(self, territory: str, towards: str, room: int) -> list[Point]:
        """A short way out from a territory, with so much room beyond its end. It heads for `towards` if it can."""
        start = self._counters[territory]
        aim = heading(start, short_way(start, self._counters.get(towards, start), self._wrap))
        boxes, beyond = self._obstacles(territory, start), room // _STRIDE + 1
        choices = []
        for turn in range(16):
            way = (math.cos(turn * math.pi / 8), math.sin(turn * math.pi / 8))
            ray = [step(start, way, _STRIDE * number) for number in range(_REACH + _SPUR + beyond)]
            first = _clear_from(ray, boxes)
            path = ray[first : first + _SPUR + beyond]
            outside = not Box(0, 0, self._width, self._height).holds(path[-1])
            astray = math.dist(way, aim) * (1 if towards == territory else 12)
            choices.append((self._cost(path) + 2 * first + astray + 1000 * outside, path))
        _, path = min(choices)
        self._occupy(path)
        return path[:_SPUR]

    def _obstacles(self, territory: str, at: Point) -> list[Box]:
        shift = round(at[0] - self._counters[territory][0])
        return [each._replace(left=each.left + shift).box.grown(_GAP) for each in self._standing[territory]]

    def _doubt(self, end: Point, territory: str) -> float:
        """The cost of an end that is neither on its territory nor beside its counter."""
        end = (end[0] % self._wrap if self._wrap else end[0], end[1])
        land = self._land_at(end)
        if land == territory:
            return 0
        return max(0, math.dist(end, self._counters[territory]) - 30) * (0.8 if land else 0.15)

    def _cost(self, path: list[Point]) -> float:
        cost_at, width, bottom = self._costs.get, self._width, self._height - 8  # looked up once: an inner loop
        costs = [cost_at((x % width // _CELL, y // _CELL), 0) if 8 < y < bottom else 50 for x, y in path]
        return sum(costs) + 4 * sum(costs[-_HEAD:]) + 3 * max(0, _SHORTEST - math.dist(path[0], path[-1]))

    def _occupy(self, path: list[Point]) -> None:
        for column, row in {(x % self._width // _CELL, y // _CELL) for x, y in path[::2] + path[-1:]}:
            for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
                self._costs.setdefault(cell, _OVER_ARROW)


def _arc(start: Point, end: Point, ends: float, middle: float) -> list[Point]:
    (east, south), distance = heading(start, end), math.dist(start, end)
    pieces = max(8, round(distance / _STRIDE))
    shares = [piece / pieces for piece in range(pieces + 1)]
    offsets = [(distance * t, ends + (middle - ends) * 4 * t * (1 - t)) for t in shares]
    x, y = start  # geometry.step, spelt out: an inner loop
    return [(x + east * ahead - south * right, y + south * ahead + east * right) for ahead, right in offsets]


def _trimmed(path: list[Point], leaving: list[Box], reaching: list[Box]) -> list[Point]:
    """The stretch between what stands at the two ends, and never less than shows which way it points."""
    half = len(path) // 2
    first = _clear_from(path[: half + 3], leaving)
    last = len(path) - _clear_from(path[: half - 3 : -1], reaching)
    return path[max(0, min(first, last - 5)) : last]


def _clear_from(path: list[Point], boxes: list[Box]) -> int:
    """The first point that is past all the boxes; without any, one a little way in, so that arrows do not meet."""
    for number in range(min(len(path) - 1, _REACH), 1, -1):
        x, y = path[number]
        for left, top, right, bottom in boxes:  # Box.holds, spelt out: an inner loop
            if left <= x <= right and top <= y <= bottom:
                return number + 1
    return 2
