"""The small pattern language in which the vocabulary and all phrases are declared.

a b      one after the other       (a | b)   either           [a | b]   either, or nothing
[a]*     up to eight times         buy~      also buys, buying
{type}   a slot                    {name:type}   a named one  {name:type...}   a list of them
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

Filled = tuple[tuple[str, Any], ...]
Match = tuple[int, Filled]  # where it ends, and the slots that it filled
Slots = Mapping[str, Callable[[Sequence[str], int], Iterable[tuple[int, Any]]]]

_PIECE = re.compile(r"\{[^}]*\}|\]\*|[()\[\]|]|[^\s()\[\]|{]+")
_MOST_REPEATS = 8
_LONGEST_LIST = 50
_ANY = "*"  # among first words: a slot may come first
_NOTHING = ""  # among first words: it may match no word at all
# One short syllable, or a stressed last one.
_DOUBLING = re.compile(r"(?:qu|[^aeiou]*)[aeiou][^aeiouwxy]|commit|submit|transfer|overrun|begin|allot|control|expel")


class Pattern(Protocol):
    first: frozenset[str]

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterable[Match]: ...


def inflect(verb: str) -> tuple[str, str, str]:
    """A regular verb's forms in -s, -ing and -ed."""
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb[:-1] + "ies", verb + "ing", verb[:-1] + "ied"
    stem = verb + verb[-1] if _DOUBLING.fullmatch(verb) else verb.removesuffix("e")
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else "s"), stem + "ing", stem + "ed"


class _Literal:
    def __init__(self, word: str) -> None:
        self.first = frozenset([word[:-1], *inflect(word[:-1])[:2]] if word.endswith("~") else [word])

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterable[Match]:
        return [(at + 1, ())] if at < len(words) and words[at] in self.first else ()


class _Slot:
    first = frozenset([_ANY])

    def __init__(self, declared: str) -> None:
        self.is_list = declared.endswith("...")
        self.name, _, kind = declared.removesuffix("...").partition(":")
        self.kind = kind or self.name

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterator[Match]:
        values: tuple[Any, ...] = ()
        while at < len(words) and len(values) < _LONGEST_LIST:
            found = next(iter(slots[self.kind](words, at)), None)
            if found is None:
                return
            at, values = found[0], (*values, found[1])
            yield at, ((self.name, values if self.is_list else found[1]),)
            if not self.is_list:
                return
            for joint in (",", "and", "+", "/"):
                at += words[at : at + 1] == [joint]


class _Sequence:
    def __init__(self, parts: list[Pattern]) -> None:
        self.parts = parts
        first = {_NOTHING}
        for part in parts:
            if _NOTHING in first:
                first = (first - {_NOTHING}) | part.first
        self.first = frozenset(first)

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterable[Match]:
        reached: dict[int, Filled] = {at: ()}  # one way to each word is enough, which keeps matching linear
        for part in self.parts:
            before, reached = reached, {}
            for start, filled in before.items():
                if _ANY not in part.first and (start == len(words) or words[start] not in part.first):
                    if _NOTHING in part.first:
                        reached.setdefault(start, filled)
                    continue
                for end, more in part.match(words, start, slots):
                    reached.setdefault(end, filled + more)
            if not reached:
                break
        return reached.items()


class Choice:
    """Alternatives, indexed by their first words. Matches come in the order of the alternatives."""

    def __init__(self, options: Sequence[Pattern]) -> None:
        self.first = frozenset().union(*(option.first for option in options))
        self._always: list[Pattern] = []
        self._by_word: dict[str, list[Pattern]] = {word: [] for word in self.first}
        for option in options:
            always = _ANY in option.first or _NOTHING in option.first
            for word in self.first if always else option.first:
                self._by_word[word].append(option)
            if always:
                self._always.append(option)

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterable[Match]:
        options = self._by_word.get(words[at], self._always) if at < len(words) else self._always
        return [found for option in options for found in option.match(words, at, slots)]


class Labelled:
    """A pattern whose matches say what they are, in a slot called "label"."""

    def __init__(self, label: object, pattern: Pattern) -> None:
        self.first = pattern.first
        self._label = label
        self._pattern = pattern

    def match(self, words: Sequence[str], at: int, slots: Slots) -> Iterable[Match]:
        return [(end, (*filled, ("label", self._label))) for end, filled in self._pattern.match(words, at, slots)]


def compile_pattern(pattern: str, padding: str = "") -> Pattern:
    """`padding` is a pattern that may stand before each word or slot but the first. Raises ValueError if malformed."""
    pieces = ["", *reversed(_PIECE.findall(pattern))]
    return _choice(pieces, ("",), compile_pattern(padding) if padding else None, leading=True)[0]


def _choice(pieces: list[str], closers: tuple[str, ...], pad: Pattern | None, leading: bool) -> tuple[Pattern, str]:
    options: list[list[Pattern]] = [[]]
    while (piece := pieces.pop()) not in closers:
        parts = options[-1]
        first = leading and not parts
        if piece in ("", ")", "]", "]*"):
            raise ValueError("a pattern's brackets do not pair up")
        if piece == "|":
            options.append([])
        elif piece == "(":
            parts.append(_choice(pieces, (")",), pad, first)[0])
        elif piece == "[":
            inner, closer = _choice(pieces, ("]", "]*"), pad, first)
            parts += [Choice([inner, _Sequence([])])] * (_MOST_REPEATS if closer == "]*" else 1)
        else:
            parts += [pad] if pad and not first else []
            parts.append(_Slot(piece[1:-1]) if piece.startswith("{") else _Literal(piece.lower()))
    sequences = [parts[0] if len(parts) == 1 else _Sequence(parts) for parts in options]
    return sequences[0] if len(sequences) == 1 else Choice(sequences), piece


def longest(pattern: Pattern, words: Sequence[str], at: int, slots: Slots) -> Match:
    """The longest match, and of equals the first declared. It ends at `at` if there is none."""
    return max(pattern.match(words, at, slots), key=lambda found: found[0], default=(at, ()))
