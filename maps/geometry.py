"""Points, boxes and curves, in pixels from the top left corner."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def heading(start: Point, end: Point) -> Point:
    """The unit vector from one point towards another; eastwards if they are the same."""
    distance = math.dist(start, end)
    return ((end[0] - start[0]) / distance, (end[1] - start[1]) / distance) if distance else (1, 0)


def step(start: Point, way: Point, ahead: float, right: float = 0) -> Point:
    """The point so far ahead and so far to the right of one who stands at `start` and faces `way`."""
    return (start[0] + way[0] * ahead - way[1] * right, start[1] + way[1] * ahead + way[0] * right)


def length(path: Sequence[Point]) -> float:
    return sum(math.dist(one, other) for one, other in pairwise(path))


def bezier(controls: Sequence[Point], pieces: int = 32) -> list[Point]:
    degree = len(controls) - 1
    path = []
    for piece in range(pieces + 1):
        t = piece / pieces
        x = y = 0.0
        for i, control in enumerate(controls):
            weight = math.comb(degree, i) * t**i * (1 - t) ** (degree - i)
            x += weight * control[0]
            y += weight * control[1]
        path.append((x, y))
    return path


def along(path: Sequence[Point], distance: float) -> Point:
    """The point at that distance down the path, or its end."""
    for one, other in pairwise(path):
        piece = math.dist(one, other)
        if distance <= piece:
            return step(one, heading(one, other), distance)
        distance -= piece
    return path[-1]


def short_way(start: Point, end: Point, wrap: int) -> Point:
    """`end`, or its copy beyond the map's edge if that is nearer. `wrap` is the map's width, or 0 if it has ends."""
    if wrap and abs(end[0] - start[0]) > wrap / 2:
        return (end[0] - math.copysign(wrap, end[0] - start[0]), end[1])
    return end
