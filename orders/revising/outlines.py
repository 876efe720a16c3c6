"""A sentence as plain words, with P for each territory and N for each number, for a regular expression to read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from orders.names import gazetteer
from orders.reading import Context
from orders.words import numbers_at, split_words

_ENDS = (".", "!", "?", "\n", ";")
_LONGEST = 40  # words of a sentence that changes an order


class Part(NamedTuple):
    shape: str
    start: int
    end: int
    value: int | str | None = None  # the number, or the territory


class Outline:
    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        self.shape = " ".join(part.shape for part in parts)
        self.start, self.end = parts[0].start, parts[-1].end

    def between(self, start: int, end: int | None = None) -> list[Part]:
        """The parts at these positions of its shape."""
        return self.parts[len(self.shape[:start].split()) : len(self.shape[:end].split())]

    def within(self, found: re.Match[str], group: str | int = 0) -> list[Part]:
        return self.between(*found.span(group)) if found[group] else []


def outlines(text: str, context: Context) -> Iterator[Outline]:
    """Those of the post's sentences that are no questions."""
    sentence: list[Part] = []
    for part in [*_parts(text, context), Part("\n", 0, 0)]:
        if part.shape not in _ENDS:
            sentence.append(part)
            continue
        if 0 < len(sentence) <= _LONGEST and part.shape != "?":
            yield Outline(sentence)
        sentence = []


def _parts(text: str, context: Context) -> Iterator[Part]:
    words, names = split_words(text), gazetteer(context.board)
    texts = [word.text for word in words]
    at = 0
    while at < len(words):
        places = [(end, place) for end, place in names.places_at(texts, at) if not place.shy and not place.region]
        numbers = [(end, number) for end, number in numbers_at(texts, at) if isinstance(number, int)]
        if places and len(places[0][1].territories) == 1:
            end, part = places[0][0], Part("P", 0, 0, places[0][1].territories[0])
        elif numbers and texts[at] != "one":
            end, part = numbers[0][0], Part("N", 0, 0, numbers[0][1])
        else:
            end, part = at + 1, Part(texts[at], 0, 0)
        yield part._replace(start=words[at].start, end=words[end - 1].end)
        at = end
