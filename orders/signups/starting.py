"""Which words of a sign-up name its starting territory."""

import re
from itertools import takewhile

from orders.colour_names import is_colour
from orders.language.spans import after_opening, says
from orders.language.tokens import Kind, Token
from orders.reading import Context
from orders.signups import cues
from orders.signups.answers import tokens_of

_LONGEST_ANSWER = 200  # characters
_BETWEEN_ANSWERS = (Kind.STOP, Kind.COMMA, Kind.LINE)
_NO_CHOICE = re.compile(r"\bor so\b|\bgone (?:through|into|on to)\b", re.IGNORECASE)
_PLEASE = re.compile(r" (?:please|pls|thanks|if .{1,60})$", re.IGNORECASE)


def bare_answer(part: str, context: Context) -> str:
    """ "Based in Peru" and "teal please" without the words around the answer. A name keeps all of its own."""
    bare = after_opening(cues.BEFORE_AN_ANSWER, _PLEASE.sub("", part)).strip()
    return bare if is_colour(bare) or is_only_a_start(bare, context) else part


def is_only_a_start(part: str, context: Context) -> bool:
    if len(part) > _LONGEST_ANSWER:
        return False
    return [token.kind for token in tokens_of(after_opening(cues.LABEL, part), context)] == [Kind.PLACE]


def start_in(text: str, context: Context) -> str:
    """The stretch of a sentence that names the start. Of several names, it is the one after "start in" or the like."""
    tokens = tokens_of(text, context)
    places = [at for at, token in enumerate(tokens) if token.kind is Kind.PLACE]
    places = [at for at in places if not _looks_back(tokens[max(at - 5, 0) : at])] or places
    if not places:
        return ""
    cued = [at for at in places if _speaks_of_starting(tokens[max(at - 4, 0) : at])]
    mended = [at for at in places if Kind.FIX in [token.kind for token in tokens[max(at - 2, 0) : at]]]
    mended += [at for at in places[1:] if _is_all_that_is_left(tokens[max(at - 6, 0) : at])]
    mended += [at for at in places if [token.text for token in tokens[at + 1 : at + 3]] == [",", "not"]]
    alone = [
        at for at in places if all(each.kind in _BETWEEN_ANSWERS for each in (tokens[at - 1], *tokens[at + 1 : at + 2]))
    ]
    cued = (
        mended[-1:]
        or (cued[-1:] if says(cues.CHANGES, text) and len(cued) > 1 and not says(cues.SECOND_CHOICE, text) else cued)
        or alone
    )
    first = (cued or places)[0]
    has_second = says(cues.SECOND_CHOICE, _NO_CHOICE.sub("", text[tokens[first].end :]))
    chosen = [at for at in places if at >= first] if has_second or not cued else [first]
    return (" or " if has_second else " and ").join(text[tokens[at].start : tokens[at].end] for at in chosen)


def _is_all_that_is_left(before: list[Token]) -> bool:
    """ "Japan is gone, so Peru"."""
    said = [token.text for token in before]
    return "so" in said and not {"gone", "taken"}.isdisjoint(said)


def _looks_back(tokens: list[Token]) -> bool:
    """ "I wanted Japan", "Last time I was in Peru"."""
    clause = takewhile(lambda token: token.kind not in (Kind.STOP, Kind.COMMA, Kind.BUT, Kind.AND), reversed(tokens))
    return any(token.kind in (Kind.PAST, Kind.EARLIER) for token in clause)


def _speaks_of_starting(tokens: list[Token]) -> bool:
    tokens = list(takewhile(lambda token: token.kind not in (Kind.STOP, Kind.QUESTION), reversed(tokens)))[::-1]
    said = " ".join(token.text for token in tokens)
    return said.endswith("going with") or any(
        token.text.startswith(
            ("start", "begin", "based", "put", "join", "spawn", "home", "capital", "territory", "out of", "seat")
        )
        for token in tokens
    )
