"""Arrows, told apart by shape: broad for a capture, thin for a move, and ending in a crossed disc for a repulse."""

from collections.abc import Callable, Sequence

from maps.geometry import Box, Point, along, heading, length, step
from maps.sprites import Pen, Sprite
from maps.style import INK, RGB, WHITE, contrast

Outline = list[Point]

_EDGE = 2
_STOP = 11  # the radius of the disc that ends a repulsed attack


def arrow(kind: str, path: Sequence[Point], colour: RGB) -> Sprite:
    """In the mover's colour, with an edge that shows it on any land, the mover's own too."""
    edge = WHITE if contrast(colour, WHITE) > 3 else INK
    outline = _SHAPES[kind](path)
    pen = Pen(Box.around(outline).grown(_STOP + 3 if kind == "repulse" else 3), fineness=2)
    pen.line([*outline, outline[0]], 2 * _EDGE, edge)
    pen.polygon(outline, colour)
    if kind == "repulse":
        x, y = along(path, length(path) - _STOP)
        pen.disc((x, y), _STOP + _EDGE, edge)
        pen.disc((x, y), _STOP, colour)
        for slant in (-5, 5):
            pen.line([(x - 5, y - slant), (x + 5, y + slant)], 3.5, edge)
    return pen.sprite()


def _capture(path: Sequence[Point]) -> Outline:
    return _pointed(path, tail=2.5, neck=6.5, barb=15, head=24)


def _move(path: Sequence[Point]) -> Outline:
    return _pointed(path, tail=1.5, neck=1.5, barb=7.5, head=14)


def _repulse(path: Sequence[Point]) -> Outline:
    left, right = _sides(_spine(path, short_by=_STOP), tail=1.5, neck=3.5)
    return left + right[::-1]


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


_SHAPES: dict[str, Callable[[Sequence[Point]], Outline]] = {
    "capture": _capture,
    "move": _move,
    "repulse": _repulse,
}
