"""What a turn is resolved with: the rules, and the players' orders."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from gamemaster.engine.effects import Effect
from maps.board import Board
from orders.types import Order

if TYPE_CHECKING:
    from gamemaster.engine.table import Table

Step = Callable[["Table"], object]


class Settings(Struct, frozen=True):
    """The base game's options. Those of other rulebooks reach the core only as effects and steps."""

    priority: Literal["submission", "rotating", "random"]
    unplaced: Literal["spread", "bank", "forfeit"]
    chains: bool
    cards_per: Literal["capture", "turn"]
    hands: Literal["open", "secret"]
    income_divisor: int
    absent_after: int
    silent_turns: int


@dataclass(frozen=True)
class Rules:
    board: Board
    settings: Settings
    options: Mapping[str, Any]  # all of them, for effects to read their own
    sign_up_steps: tuple[Step, ...]  # turn 0
    steps: tuple[Step, ...]
    effects: tuple[Effect, ...] = ()  # in force for as long as they are listed here


class Submission(Struct, frozen=True):
    """All that one side sent for a turn. A turn takes submissions in order of time."""

    side: str
    orders: tuple[Order, ...]
    time: str = ""  # ISO 8601, for the report only
