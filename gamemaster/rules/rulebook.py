"""What a rulebook brings to a game. docs/adding-a-rule.md shows how to write one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect
from gamemaster.engine.position import Card
from gamemaster.engine.table import Table
from gamemaster.reports.document import Line
from gamemaster.reports.sentences import Sentences, Who
from maps.board import Board
from maps.scene import Marker, Scene
from orders.phrases import Phrase, Rider
from orders.types import Order

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """One thing that a GM may choose: among `choices`, or a whole number in `range`."""

    name: str
    label: str
    help: str
    default: Any
    choices: Mapping[Any, str] = field(default_factory=dict)  # value -> what it means, in players' words
    range: tuple[int, int] | None = None
    many: bool = False  # any number of the choices
    fixed: bool = False  # cannot change once the game has begun

    def meaning(self, options: Options) -> str:
        return self.choices[options[self.name]]


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    """Every table handed to these functions holds only what the viewer, or the bot's side, may know."""

    name: str
    title: str
    summary: str
    credit: str = ""

    options: tuple[Option, ...] = ()
    # Why a game with these options would have no meaning, if it would have none.
    refuse: Callable[[Options], Iterable[str]] = lambda options: ()
    effects: Callable[[Options], Iterable[Effect]] = lambda options: ()
    # Cards that start in the decks that they name.
    cards: Callable[[Board, Options], Iterable[Card]] = lambda board, options: ()
    replaces_decks: tuple[str, ...] = ()

    phrases: tuple[Phrase | Rider, ...] = ()
    # Orders that a standing order can give. An effect obeys them in Phase.RESPONSE.
    responses: tuple[Phrase, ...] = ()
    # Whether a move may skip a border or start from land not yet held, so that the reader must leave it to the engine.
    special_moves: Callable[[Options], bool] = lambda options: False

    # The rules as a game with these options plays them, a paragraph at a time.
    explain: Callable[[Options], Iterable[str]]
    examples: tuple[str, ...] = ()  # of its orders
    reference: Mapping[str, str] = field(default_factory=dict)  # each of its cards, and what it does
    sentences: Sentences = field(default_factory=dict)
    markers: Callable[[Table], Iterable[Marker]] = lambda table: ()
    # The map, with whatever else these rules show on it.
    decorate: Callable[[Table, Scene], Scene] = lambda table, scene: scene
    # What reports call a side, after its name.
    titles: Callable[[Table], Mapping[str, str]] = lambda table: {}
    # What is in play, for reports. A side is told in private the lines that the public does not get.
    notes: Callable[[Table, Who], Iterable[Line]] = lambda table, who: ()
    # A bot's plan for a side, amended to use these rules.
    advise: Callable[[Table, str, list[Order], Stream], list[Order]] = lambda table, side, plan, lots: plan
