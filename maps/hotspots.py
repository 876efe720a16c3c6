"""Where each territory is in a finished picture, so that a page can take taps and draw arrows on it."""

import re
from collections import defaultdict
from functools import lru_cache

from msgspec import Struct
from PIL import Image, ImageDraw

from maps import pieces
from maps.artwork import Artwork
from maps.geometry import Box, Point
from maps.panels import HEADING
from maps.render import picture_size
from maps.scene import Scene
from maps.sprites import Sprite
from maps.terrain import land_numbers
from maps.views import View, views_of

_CELL = 4
_RUN = re.compile(rb"([^\0])\1*", re.DOTALL)


class Hotspot(Struct, frozen=True):
    territory: str
    world: str
    counter: Point  # where an arrow starts or ends
    area: str  # an SVG path: its land, name and counter. No two overlap.


class Hotspots(Struct, frozen=True):
    """In the picture's pixels. Plain data that survives JSON."""

    size: tuple[int, int]
    spots: tuple[Hotspot, ...]
    wrap: int  # the width of one world if its left edge meets its right, and otherwise 0


def hotspots(scene: Scene, world: str = "") -> Hotspots:
    """For the picture that `render_png` draws from the same arguments."""
    views = views_of(scene, world)
    spots = []
    for view in views:
        areas = _areas(view.artwork, view.scene.board.territories)
        for place in view.artwork.layout.places:
            if place.name in view.scene.board.continent_of:
                x, y = view.placed(place.counter)
                path = "".join(_outline(view, box) for box in areas.get(place.name, ()))
                spots.append(Hotspot(scene.board.in_world(place.name, view.world), view.world, (x, y + HEADING), path))
    return Hotspots(picture_size(scene, views), tuple(spots), views[0].artwork.layout.wrap // views[0].shrink)


def _outline(view: View, box: Box) -> str:
    (left, top), (right, bottom) = view.placed(box[:2]), view.placed(box[2:])
    return f"M{left:g} {top + HEADING:g}H{right:g}v{bottom - top:g}H{left:g}z"


@lru_cache(maxsize=8)
def _areas(artwork: Artwork, territories: tuple[str, ...]) -> dict[str, list[Box]]:
    places, (width, height) = artwork.layout.places, artwork.layout.size
    numbers = land_numbers(artwork).copy()
    draw = ImageDraw.Draw(numbers)
    shown = [(number, place) for number, place in enumerate(places, 1) if place.name in territories]
    for number, place in shown:
        draw.rectangle(Sprite.centred(pieces.name(place.label.text), place.label.at).box, number)
    for number, place in shown:
        x, y = place.counter
        draw.rectangle((x - 36, y - 20, x + 36, y + 20), number)
    columns, rows = width // _CELL, height // _CELL
    cells = numbers.resize((columns, rows), Image.Resampling.NEAREST, (0, 0, columns * _CELL, rows * _CELL)).tobytes()
    areas = defaultdict(list)
    for row in range(rows):
        for run in _RUN.finditer(cells[row * columns : (row + 1) * columns]):
            box = Box(run.start() * _CELL, row * _CELL, run.end() * _CELL, (row + 1) * _CELL)
            areas[places[run[1][0] - 1].name].append(box)
    return dict(areas)
