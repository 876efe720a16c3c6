"""The order to play a card, and the ways to write it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from orders.phrases import Phrase
from orders.types import Order


class Play(Order, frozen=True):
    card: str
    on: tuple[str, ...] = ()  # territories, nations, cards or other names, as the card needs
    source: str | None = None
    target: str | None = None
    count: int | None = None
    retreat_at: int | None = None
    using: tuple[str, ...] = ()
    verb: Literal["play", "activate"] = "play"

    @property
    def line(self) -> str:
        parts = {
            "on": ", ".join(self.on) or None,
            "from": self.source,
            "to": self.target,
            "with": ", ".join(self.using) or self.count,
            "retreat at": self.retreat_at,
        }
        return " ".join([self.verb, self.card, *(f"{word} {part}" for word, part in parts.items() if part is not None)])


# A territory's slot also takes an unknown word, to name it as a mistake, so the other names are tried before it.
_FIRST, *_OTHERS = (f"({{on_{n}:player}} | {{on_{n}:name}} | {{on_{n}:territory}})" for n in range(4))
_MORE = " ".join(f"[(, | and | or | against | for | in) {slot}]" for slot in _OTHERS)
_DETAILS = f"""[card] [(on | in | at | against | between | for | :) {_FIRST} {_MORE}]
    [from ({{source:name}} | {{source:territory}})] [(to | into | ->) ({{target:name}} | {{target:territory}})]
    [with ({{count:number}} [units | armies | troops] | {{using:card...}})] [retreat~ at {{retreat_at:number}}]"""


def play_phrase(
    cards: Sequence[str],
    names: Sequence[str] = (),
    verb: Literal["play", "activate"] = "play",
    words: str = "",
    finish: Callable[[Play], Play] = lambda play: play,
) -> Phrase:
    """Reads "play Tornado on China" and the like. `names` are what it can be played on, beside land and nations."""

    def build(**slots: Any) -> Play:
        on = tuple(slots.pop(key) for key in sorted(slots) if key.startswith("on_"))
        return finish(Play(on=on, verb=verb, **slots))

    return Phrase(f"({words or 'play~ | use~ | cast~'}) {{card}} {_DETAILS}", build, {"card": cards, "name": names})
