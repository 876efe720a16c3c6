"""The shape of geography.toml and upheavals.toml, whose comments say what the numbers are for."""

from msgspec import Struct

from maps.artwork import Label, Place
from maps.board import Border
from maps.geometry import Point


class Lens(Struct, forbid_unknown_fields=True):
    centre: Point
    gain: float
    radius: float


class Projection(Struct, forbid_unknown_fields=True):
    longitudes: list[Point]
    latitudes: list[Point]
    north_west: Point
    corner: Point
    span: float
    lens: Lens


class Cut(Struct, forbid_unknown_fields=True):
    giver: str
    area: list[Point]
    taker: str | None = None


class Island(Struct, forbid_unknown_fields=True):
    scale: float
    shift: Point
    thicken: float = 0


class Arctic(Struct, forbid_unknown_fields=True):
    territory: str
    squeeze_beyond: Point
    squeeze: float
    shift: Point
    drop_south_of: float
    smallest_island: float
    lane: Border
    lane_gap: float
    banks: list[str]


class Strait(Struct, forbid_unknown_fields=True):
    between: Border
    gap: float


class Geography(Struct, forbid_unknown_fields=True):
    smallest_island: float
    smallest_lake: float
    smoothing: float
    projection: Projection
    units: dict[str, str]
    cuts: list[Cut]
    islands: dict[str, Island]
    arctic: Arctic
    straits: list[Strait]


class Rising(Struct, forbid_unknown_fields=True):
    place: Place
    continent: str
    model: Point
    turn: float
    scale: float
    centre: Point
    moves: bool = False


class Sinking(Struct, forbid_unknown_fields=True):
    territory: str
    remark: Label


class Partition(Struct, forbid_unknown_fields=True):
    territory: str
    area: list[Point]
    inside: Place
    outside: Place


class Upheavals(Struct, forbid_unknown_fields=True):
    risings: list[Rising]
    sinkings: list[Sinking]
    partitions: list[Partition]
