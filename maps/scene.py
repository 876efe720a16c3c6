"""What a map shows. The renderer draws a Scene and knows nothing else about the game."""

from typing import Literal

from msgspec import Struct

from maps.artwork import Artwork
from maps.board import Board


class Nation(Struct, frozen=True):
    """One entry of the legend."""

    name: str
    colour: str  # "#rrggbb"
    tag: str  # one or two characters, unique in the game, that tell owners apart without colour
    land: int
    units: int
    income: int
    cards: int
    note: str = ""  # "absent", "resigned", "winner"


class Holding(Struct, frozen=True):
    territory: str
    tag: str  # the owner's
    units: int


class Arrow(Struct, frozen=True):
    source: str
    target: str
    tag: str  # the mover's
    kind: Literal["move", "capture", "repulse"]


class Marker(Struct, frozen=True):
    """A short badge on a territory, for whatever a rule keeps there."""

    territory: str
    text: str  # a few characters
    meaning: str  # explains the badge in the map's key


class Scene(Struct, frozen=True):
    board: Board
    title: str
    subtitle: str = ""
    nations: tuple[Nation, ...] = ()
    holdings: tuple[Holding, ...] = ()  # a territory not listed is unclaimed
    arrows: tuple[Arrow, ...] = ()
    markers: tuple[Marker, ...] = ()
    artwork: Artwork | None = None  # by default, that of the built-in board of this name
