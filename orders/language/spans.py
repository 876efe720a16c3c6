"""Where a pattern stands in a text, for rules that need the words as typed, as a nation's name does, and not tokens."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from orders.language.patterns import Pattern, longest
from orders.names import nearest
from orders.words import Word, split_words

_OFTEN_MISSPELT = ("territory", "territories", "colour", "colours", "color", "colors", "coloured", "colored", "name")


class Span(NamedTuple):
    start: int
    end: int
    label: str = ""


@lru_cache(maxsize=16)  # a post is searched for many cues
def _words_of(text: str) -> tuple[list[Word], list[str]]:
    words = split_words(text)
    mended = {word: nearest(word, _OFTEN_MISSPELT) or word for word in {word.text for word in words}}
    return words, [mended[word.text] for word in words]


def spans(cue: Pattern, text: str) -> Iterator[Span]:
    """Where the cue stands: each time its longest match, and none inside another."""
    words, texts = _words_of(text)
    at = 0
    while at < len(words):
        end, filled = longest(cue, texts, at, {}) if texts[at] in cue.first else (at, ())
        if end > at:
            yield Span(words[at].start, words[end - 1].end, dict(filled).get("label", ""))
        at = max(end, at + 1)


def says(cue: Pattern, text: str) -> bool:
    return any(spans(cue, text))


def after_opening(cue: Pattern, text: str) -> str:
    """The text without the cue, if it begins with it."""
    first = next(spans(cue, text), None)
    return text[first.end :] if first and first.start == 0 else text
