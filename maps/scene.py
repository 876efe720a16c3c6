"""What a map shows. The renderer draws a Scene and knows nothing else about the game."""

from typing import Literal

from msgspec import Struct

from maps.artwork import Artwork
from maps.board import Board, Border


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


class Force(Struct, frozen=True):
    tag: str  # the owner's
    units: int


class BorderSign(Struct, frozen=True):
    """A badge on the border or lane between two territories: a blockade, or a watchtower with its units."""

    between: Border
    text: str  # a few characters
    meaning: str  # explains the badge in the map's key
    forces: tuple[Force, ...] = ()


class Elsewhere(Struct, frozen=True):
    """A place off the board, which is shown in a panel under it."""

    name: str
    forces: tuple[Force, ...] = ()
    note: str = ""  # "held by Ann", "back in turn 9"


class Scene(Struct, frozen=True):
    board: Board
    title: str
    subtitle: str = ""
    nations: tuple[Nation, ...] = ()
    holdings: tuple[Holding, ...] = ()  # a territory not listed is unclaimed
    arrows: tuple[Arrow, ...] = ()
    markers: tuple[Marker, ...] = ()
    artwork: Artwork | None = None  # by default, that of the built-in board of this name
    guests: tuple[Holding, ...] = ()  # units in a territory that is not their owner's
    border_signs: tuple[BorderSign, ...] = ()
    elsewhere: tuple[Elsewhere, ...] = ()
    unclaimed: str = "unclaimed"  # what the key calls land that nobody holds
