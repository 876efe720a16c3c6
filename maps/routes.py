"""Finds each arrow a curve from counter to counter that keeps clear of names, counters and other arrows."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from maps.geometry import Box, Point, heading, length, short_way, step

_CELL = 10  # the map is divided into squares, each with a cost for passing through it
_STRIDE = 5  # between the points of a route
_GAP = 3  # between an arrow's ends and what stands there
_SHORTEST = 46  # room for a head and some shaft
_HEAD = 5  # points

_OVER_WRITING = 3.0
_OVER_ARROW = 2.0

# How far to the right of the straight line a route's ends and its middle lie, gentlest first.
_SWERVES = ((0, 12), (0, -12), (13, 24), (-13, -24), (18, 42), (-18, -42), (30, 62), (-30, -62))


class Router:
    """Remembers the routes that it has given, so that later ones go round them."""

    def __init__(self, counters: Mapping[str, Point], writing: Mapping[str, Sequence[Box]], size: Point, wrap: int):
        """`writing` is the boxes of each territory's name, counter and badges."""
        self._counters, self._writing, self._wrap = counters, writing, wrap
        self._map = Box(-math.inf, 8, math.inf, size[1] - 8) if wrap else Box(0, 0, *size).grown(-8)
        self._costs: dict[tuple[int, int], float] = {}
        self._used: dict[tuple[str, str], list[int]] = defaultdict(list)
        for box in (box for boxes in writing.values() for box in boxes):
            left, top, right, bottom = (int(side // _CELL) for side in box)
            self._costs.update(dict.fromkeys(product(range(left, right + 1), range(top, bottom + 1)), _OVER_WRITING))

    def route(self, source: str, target: str) -> list[Point]:
        """From tail to tip. It runs off the map's edge if that is the short way."""
        start = self._counters[source]
        end = short_way(start, self._counters[target], self._wrap)
        shift = end[0] - self._counters[target][0]
        leaving = [box.grown(_GAP) for box in self._writing[source]]
        reaching = [Box(x + shift, y, far + shift, low).grown(_GAP) for x, y, far, low in self._writing[target]]
        used = self._used[source, target]
        best: tuple[float, int, list[Point]] = (math.inf, 0, [])
        for ends, middle in _SWERVES:
            cost = abs(middle) / 5 + 1000 * sum(abs(middle - other) < 24 for other in used)
            if cost < best[0]:
                path = _trimmed(_arc(start, end, ends, middle), leaving, reaching)
                best = min(best, (cost + self._cost(path), middle, path))
        _, middle, path = best
        used.append(middle)
        self._used[target, source].append(-middle)
        self._occupy(path)
        return path

    def _cost(self, path: list[Point]) -> float:
        costs = [self._costs.get(self._cell(point), 0) if self._map.holds(point) else 50 for point in path]
        return sum(costs) + 2 * sum(costs[-_HEAD:]) + 4 * max(0, _SHORTEST - length(path))

    def _occupy(self, path: list[Point]) -> None:
        for column, row in {self._cell(point) for point in path}:
            for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
                self._costs.setdefault(cell, _OVER_ARROW)

    def _cell(self, point: Point) -> tuple[int, int]:
        x = point[0] % self._wrap if self._wrap else point[0]
        return (int(x // _CELL), int(point[1] // _CELL))


def _arc(start: Point, end: Point, ends: float, middle: float) -> list[Point]:
    way, distance = heading(start, end), math.dist(start, end)
    pieces = max(8, round(distance / _STRIDE))
    shares = (piece / pieces for piece in range(pieces + 1))
    return [step(start, way, distance * t, ends + (middle - ends) * 4 * t * (1 - t)) for t in shares]


def _trimmed(path: list[Point], leaving: list[Box], reaching: list[Box]) -> list[Point]:
    """The stretch between what stands at the two ends, and never less than shows which way it points."""
    half = len(path) // 2
    first = _clear_from(path[: half + 3], leaving)
    last = len(path) - _clear_from(path[: half - 3 : -1], reaching)
    return path[max(0, min(first, last - 5)) : last]


def _clear_from(path: list[Point], boxes: list[Box]) -> int:
    """The first point that is past all the boxes. Paths that miss them keep their distance all the same."""
    for number in range(len(path) - 1, 1, -1):
        for box in boxes:
            if box.holds(path[number]):
                return number + 1
    return 2
