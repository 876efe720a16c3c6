"""The three kinds of arrow, which differ in shape: a broad arrow, a line that ends in a cross, and a thin arrow."""

from collections.abc import Callable, Sequence

from maps.geometry import Box, Point, along, heading, length, step
from maps.sprites import Pen, Sprite
from maps.style import INK, RGB, WHITE

Outline = list[Point]


def arrow(kind: str, path: Sequence[Point], colour: RGB) -> Sprite:
    """In the mover's colour, edged with white and ink so that it shows on that colour too."""
    outlines = _SHAPES[kind](path)
    pen = Pen(Box.around([corner for outline in outlines for corner in outline]).grown(5), fineness=2)
    for edge, width in ((INK, 7), (WHITE, 4)):
        for outline in outlines:
            pen.line([*outline, outline[0]], width, edge)
    for outline in outlines:
        pen.polygon(outline, colour)
    return pen.sprite()


def _capture(path: Sequence[Point]) -> list[Outline]:
    return [_pointed(path, tail=1.5, neck=6, barb=14, head=23)]


def _move(path: Sequence[Point]) -> list[Outline]:
    return [_pointed(path, tail=1, neck=1, barb=6, head=12)]


def _repulse(path: Sequence[Point]) -> list[Outline]:
    spine = _spine(path, short_by=11)
    centre, way = spine[-1], heading(spine[-2], spine[-1])
    left, right = _sides(spine, tail=1, neck=2.6)
    bars = [[step(centre, way, x, y * side) for x, y in ((-11, -7), (-7, -11), (11, 7), (7, 11))] for side in (1, -1)]
    return [left + right[::-1], *bars]


def _pointed(path: Sequence[Point], tail: float, neck: float, barb: float, head: float) -> Outline:
    """`tail`, `neck` and `barb` are half widths; `head` is a length."""
    spine = _spine(path, short_by=head)
    left, right = _sides(spine, tail, neck)
    base, way = spine[-1], heading(spine[-1], path[-1])
    return [*left, step(base, way, -2, -barb), path[-1], step(base, way, -2, barb), *right[::-1]]


def _spine(path: Sequence[Point], short_by: float) -> list[Point]:
    reach = max(length(path) - short_by, 2)
    pieces = min(24, 2 + round(reach / 20))
    return [along(path, reach * piece / pieces) for piece in range(pieces + 1)]


def _sides(spine: list[Point], tail: float, neck: float) -> tuple[Outline, Outline]:
    left, right = [], []
    last = len(spine) - 1
    for number, point in enumerate(spine):
        way = heading(spine[max(number - 1, 0)], spine[min(number + 1, last)])
        half = tail + (neck - tail) * number / last
        left.append(step(point, way, 0, -half))
        right.append(step(point, way, 0, half))
    return left, right


_SHAPES: dict[str, Callable[[Sequence[Point]], list[Outline]]] = {
    "capture": _capture,
    "move": _move,
    "repulse": _repulse,
}
