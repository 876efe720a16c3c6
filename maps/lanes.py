"""Sea lanes: dotted lines from port to port."""

from collections.abc import Sequence
from functools import lru_cache

from maps.artwork import Lane, Layout
from maps.board import Board, Border
from maps.geometry import Box, Point, along, bezier, length, short_way
from maps.sprites import Pen, Sprite
from maps.style import CREAM, INK

_SPACING = 9


def lanes_of(board: Board, layout: Layout) -> list[Lane]:
    """A course for each of the board's sea lanes. One that the layout lacks runs straight from counter to counter."""
    charted = {frozenset(lane.between): lane for lane in layout.lanes}
    return [charted.get(frozenset(border)) or _straight(border, layout) for border in board.sea_lanes]


@lru_cache(maxsize=256)
def dotted(controls: Sequence[Point], wrap: int = 0) -> Sprite:
    """One curve of a lane, with a port at each end that is not on the edge of a map `wrap` wide."""
    path = bezier(controls)
    whole = length(path)
    gaps = max(1, round(whole / _SPACING))
    dots = [(along(path, whole * number / gaps), 2.5) for number in range(1, gaps)]
    dots += [(end, 4.5) for end in (path[0], path[-1]) if end[0] not in (0, wrap)]
    pen = Pen(Box.around(path).grown(8))
    for colour, edge in ((INK, 1.5), (CREAM, 0)):
        for centre, radius in dots:
            pen.disc(centre, radius + edge, colour)
    return pen.sprite()


def _straight(border: Border, layout: Layout) -> Lane:
    start, end = (place.counter for place in layout.places if place.name in border)
    return Lane(border, ((start, short_way(start, end, layout.wrap)),))
