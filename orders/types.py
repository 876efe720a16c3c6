"""The orders of the base game. Each has one canonical line, which reads back as the same order."""

from enum import Enum
from typing import ClassVar, Literal

from msgspec import Struct

from orders.kinds import snake_case

CardKind = Literal["infantry", "cavalry", "artillery", "wild"]


class Part(Enum):
    """Where an order belongs in a player's set, which decides what a later post replaces."""

    REINFORCEMENT = "reinforcement"
    ACTION = "action"  # everything after reinforcement
    LASTING = "lasting"  # outside the set: it enters the position at the next resolution


class Order(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=snake_case):
    part: ClassVar[Part] = Part.ACTION
    secret: ClassVar[bool] = False  # no report shows it, though it may show what comes of it

    @property
    def line(self) -> str:
        raise NotImplementedError


class Join(Order, frozen=True):
    part = Part.LASTING
    name: str
    territories: tuple[str, ...]  # first choice first
    colour: str  # "#rrggbb"

    @property
    def line(self) -> str:
        return " ".join(filter(None, [f'join "{self.name}"', " or ".join(self.territories), self.colour]))


class Redeem(Order, frozen=True):
    part = Part.REINFORCEMENT
    cards: tuple[CardKind, ...] = ()  # none: the best set in the hand

    @property
    def line(self) -> str:
        return f"redeem {', '.join(self.cards)}".rstrip()


class Reinforce(Order, frozen=True):
    part = Part.REINFORCEMENT
    amount: int | Literal["rest"]
    territory: str

    @property
    def line(self) -> str:
        return f"reinforce {self.amount} {self.territory}"


class AllBut(Struct, frozen=True):
    keep: int

    def __str__(self) -> str:
        return f"all but {self.keep}"


Amount = int | Literal["all", "half"] | AllBut


class Move(Order, frozen=True):
    """A march or an attack: which, depends on who holds the target by then."""

    amount: Amount
    source: str
    target: str
    retreat_at: int | None = None
    using: tuple[str, ...] = ()  # what a rulebook lets go with the move, by name

    @property
    def line(self) -> str:
        line = f"move {self.amount} {self.source} -> {self.target}"
        if self.retreat_at is not None:
            line += f" retreat at {self.retreat_at}"
        return line + "".join(f" with {name}" for name in self.using)


class Vote(Order, frozen=True):
    part = Part.LASTING
    choice: Literal["end", "continue"]

    @property
    def line(self) -> str:
        return f"vote {self.choice}"


class Hold(Order, frozen=True):
    """A deliberate pass, which is not a missed turn."""

    @property
    def line(self) -> str:
        return "hold"


class Resign(Order, frozen=True):
    part = Part.LASTING

    @property
    def line(self) -> str:
        return "resign"
