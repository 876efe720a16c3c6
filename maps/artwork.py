"""A board's artwork: its two pictures, and where things go on them. Plain data, wherever it came from."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from maps.board import BOARD_NAMES, Border
from maps.geometry import Point

WIDTH = 1920


class Label(Struct, frozen=True):
    text: str
    at: Point  # its centre


class Place(Struct, frozen=True):
    name: str  # the territory's
    counter: Point
    label: Label


class Caption(Struct, frozen=True):
    """Where a continent's name and bonus are written."""

    continent: str
    at: Point
    colour: str


class Lane(Struct, frozen=True, omit_defaults=True):
    """A sea lane's course as Bézier control points. One that leaves the map's edge has two curves, and signs."""

    between: Border
    curves: tuple[tuple[Point, ...], ...]
    signs: tuple[Label, ...] = ()


class Layout(Struct, frozen=True):
    size: tuple[int, int]  # of both pictures: WIDTH by any height
    places: tuple[Place, ...]
    captions: tuple[Caption, ...] = ()
    lanes: tuple[Lane, ...] = ()
    wraps: bool = False  # the left edge meets the right
    remarks: tuple[Label, ...] = ()  # written on the sea

    @property
    def wrap(self) -> int:
        """The width after which the map repeats, or 0 if it does not."""
        return self.size[0] if self.wraps else 0


class Upheaval(Struct, frozen=True):
    """Land that rises, sinks or is divided. It is drawn if the board has any of its gains and none of its losses."""

    gains: tuple[Place, ...] = ()
    loses: tuple[str, ...] = ()
    remarks: tuple[Label, ...] = ()  # written on the sea
    # PNGs like the artwork's. The index numbers the gains after the layout's places; its alpha is where both apply.
    index: bytes = b""
    overlay: bytes = b""


class Artwork(Struct, frozen=True):
    layout: Layout
    index: bytes  # a greyscale PNG: 0 is sea, and n is the land of layout.places[n - 1]
    overlay: bytes  # a PNG that is laid over the coloured land: the sea, coasts and borders
    upheavals: tuple[Upheaval, ...] = ()


@cache
def load_artwork(board_name: str) -> Artwork:
    """The artwork of one of BOARD_NAMES. Raises ValueError for another name."""
    if board_name not in BOARD_NAMES:
        raise ValueError(f"The board {board_name!r} has no artwork. These have: {', '.join(BOARD_NAMES)}.")
    folder = files("maps") / "boards" / board_name
    layout = msgspec.json.decode((folder / "layout.json").read_bytes(), type=Layout)
    upheavals = msgspec.json.decode((folder / "upheavals.json").read_bytes(), type=tuple[Upheaval, ...])
    return Artwork(layout, (folder / "index.png").read_bytes(), (folder / "overlay.png").read_bytes(), upheavals)
