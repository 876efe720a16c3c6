"""How a rule module declares orders of its own. docs/reader.md has the pattern language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from orders.types import Order


@dataclass(frozen=True, eq=False)
class Phrase:
    """One way to write an order. Declare it once: the reader compiles and caches it by identity.

    `build` gets each slot that was filled as a keyword. It may raise ValueError, whose message the player is shown.
    """

    pattern: str
    build: Callable[..., Order]
    names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # slot type -> the names that it takes


def refusal(why: str) -> Callable[..., Order]:
    """The builder of a phrase that leaves out something which the order needs."""

    def build(**slots: object) -> Order:
        raise ValueError(why)

    return build


@dataclass(frozen=True)
class Rider:
    """What may go with a move, as in "... with nuke". It ends up in `Move.using`."""

    name: str
