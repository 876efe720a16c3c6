"""The small language in which idioms are declared: a row of slots, one for each token.

[slot]   the token that the idiom is about       a|b   either       !a|b   neither
PLACE    a kind of token, or a class below       "next to" is written next_to
:third   a verb of that form or sense            slot@KIND   the token becomes of that kind

Fillers are passed over, unless a slot asks for their text.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from orders.context.spots import DETERMINERS, EDGE, ENDS, QUANTITIES
from orders.language.tokens import Kind, Token

_CLASSES: dict[str, Callable[[Token], bool]] = {
    "END": lambda token: token.kind in ENDS,
    "AMOUNT": lambda token: token.kind in QUANTITIES,
    "THE": lambda token: token.text in DETERMINERS,
    "OWN": lambda token: token.kind is Kind.PLACE and token.own,
    "FOREIGN": lambda token: token.kind is Kind.PLACE and not token.own,
}
_REACH = 20  # tokens


class _Slot:
    def __init__(self, declared: str) -> None:
        choices, _, becomes = declared.strip("[]").partition("@")
        self.becomes = Kind[becomes] if becomes else None
        self.negated = len(choices) > 1 and choices.startswith("!")
        names = choices[self.negated :].split("|")
        self.classes = [_CLASSES[name] for name in names if name in _CLASSES]
        self.kinds = {Kind[name] for name in names if name.isupper() and name not in _CLASSES}
        self.verbs = {name[1:] for name in names if name.startswith(":") and name[1:]}
        self.texts = {name.replace("_", " ") for name in names if not name.isupper() and name[1:] not in self.verbs}

    def names(self, token: Token) -> bool:
        if token.kind in self.kinds or token.text in self.texts or any(test(token) for test in self.classes):
            return True
        return token.kind is Kind.VERB and not self.verbs.isdisjoint(token.value)

    def take(self, tokens: Iterator[Token]) -> Token | None:
        token = next(each for each in tokens if each.kind is not Kind.FILLER or self.names(each))
        return token if self.names(token) != self.negated else None


class Template:
    def __init__(self, declared: str) -> None:
        parts = declared.split()
        middle = next(at for at, part in enumerate(parts) if part.startswith("["))
        slots = [_Slot(part) for part in parts]
        self.before, self.anchor, self.after = slots[:middle][::-1], slots[middle], slots[middle + 1 :]

    def apply(self, tokens: list[Token], at: int) -> bool:
        """Changes the kinds of the tokens, if it fits around this one."""
        found = [(self.anchor, tokens[at])]
        sides = (self.before, reversed(tokens[max(at - _REACH, 0) : at])), (self.after, tokens[at + 1 : at + _REACH])
        for slots, side in sides:
            outwards = _padded(side)
            for slot in slots:
                if (token := slot.take(outwards)) is None:
                    return False
                found.append((slot, token))
        for slot, token in found:
            if slot.becomes and token is not EDGE:
                token.kind = slot.becomes
        return True


def by_anchor(idioms: Iterable[str]) -> dict[object, list[Template]]:
    """The templates that may fit a token, by its text or its kind."""
    found: dict[object, list[Template]] = {}
    for template in map(Template, idioms):
        for key in (*template.anchor.texts, *template.anchor.kinds):
            found.setdefault(key, []).append(template)
    return found


def _padded(tokens: Iterable[Token]) -> Iterator[Token]:
    return chain(tokens, repeat(EDGE))
