"""What the reader is handed, and what it hands back."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec
from msgspec import Struct

from maps.board import Board
from orders.kinds import load
from orders.phrases import Phrase, Rider
from orders.types import Order

Markup = Literal["text", "bbcode", "markdown", "html"]

MOST_READINGS = 6  # that one problem offers
_LONGEST_QUOTE = 160


class UnreadableError(Exception):
    """A post that is refused as a whole. The message tells its writer why."""


class UnsettledError(Exception):
    """One order that cannot be settled: why, and the canonical lines that may have been meant."""

    def __init__(self, why: str, readings: Iterable[str] = ()) -> None:
        super().__init__(why)
        self.why = why
        self.readings = tuple(readings)

    @classmethod
    def unsure(cls, orders: Iterable[Order]) -> "UnsettledError":
        return cls("It is not clear whether this is an order, so it was not followed.", (each.line for each in orders))


class Context(Struct, frozen=True):
    """What a careful GM would have in mind while reading one player's post."""

    board: Board
    holdings: dict[str, int]  # the writer's territories and units; none for someone who may only sign up
    turn: int = 1
    income: int = 0  # what the writer has to place, if that is known
    set_value: int = 0  # and what a set of cards would add
    chains: bool = False
    marked: bool = False  # read only what stands under an "Orders" heading
    earlier: tuple[Order, ...] = ()  # the writer's set so far, which a post may add to or cancel from
    phrases: tuple[Phrase | Rider, ...] = ()  # the orders that rule modules bring
    rivals: tuple[str, ...] = ()  # the other players' names: what they do is talk
    own_names: tuple[str, ...] = ()  # the writer's user and nation names, which stand for "I"
    special_moves: bool = False  # some rule lets a move skip a border or go on, so the engine must judge those
    needs_home: bool = True  # a sign-up must name a starting territory


class Problem(Struct, frozen=True):
    """Something that looks like an order and cannot be settled."""

    quote: str
    why: str
    readings: tuple[str, ...] = ()  # canonical lines that may have been meant

    def __str__(self) -> str:
        text = f"“{self.quote}”: {self.why}" if self.quote else self.why
        return text + (f" Did you mean: {'; or '.join(self.readings)}?" if self.readings else "")


class Passage(Struct, frozen=True):
    """Words that have the outline of an order, and were read as talk."""

    quote: str
    doubtful: bool = False  # no sure sign of talk explains them

    def __str__(self) -> str:
        return f"“{self.quote}” was read as talk. If it is an order, please word it more plainly."


class Reading(Struct, frozen=True, omit_defaults=True):
    """One version of one post, as read. It is stored, and never read again."""

    orders: tuple[Order, ...] = ()
    problems: tuple[Problem, ...] = ()
    adds: bool = False  # the post says that its orders join the set
    cancels: tuple[str, ...] = ()  # canonical lines of earlier orders that it takes out
    undo: bool = False
    headed: bool = False  # it has an "Orders" heading
    turn: int | None = None  # the turn that its heading names
    passed_over: tuple[Passage, ...] = ()


def quoted(text: str) -> str:
    """As much of a text as a problem quotes."""
    text = " ".join(text[: 2 * _LONGEST_QUOTE].split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def load_reading(data: dict[str, Any]) -> Reading:
    """Rebuild a reading from `msgspec.to_builtins` of it."""
    orders = tuple(load(Order, order) for order in data.get("orders", ()))
    return msgspec.structs.replace(msgspec.convert(data | {"orders": ()}, Reading), orders=orders)
