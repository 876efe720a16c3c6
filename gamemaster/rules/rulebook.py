"""What a rulebook brings to a game. docs/rulebooks.md shows how to write one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect
from gamemaster.engine.table import Table
from gamemaster.reports.sentences import Sentences
from maps.scene import Marker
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


@dataclass(frozen=True)
class Rulebook:
    name: str
    title: str
    summary: str
    # The rules as a game with these options plays them, a paragraph at a time.
    explain: Callable[[Options], Iterable[str]]
    credit: str = ""
    effects: tuple[Effect, ...] = ()
    options: tuple[Option, ...] = ()
    examples: tuple[str, ...] = ()  # of its orders
    sentences: Sentences = field(default_factory=dict)
    markers: Callable[[Table], Iterable[Marker]] = lambda table: ()
    # A bot's plan for a side, amended to use these rules. The table shows only what that side may see.
    advise: Callable[[Table, str, list[Order], Stream], list[Order]] = lambda table, side, plan, lots: plan
