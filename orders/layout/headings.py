"""Headings: "Turn 4 orders:" marks where the orders begin, and "Attacks:" says what the lines below it are."""

import re
from dataclasses import dataclass

from orders.words import fold, word_set

_CANDIDATE = re.compile(r"(?:^|(?<=[.!?] ))[^\n:.!?]{0,70}\borders?\b[^\n:.!?]{0,70}(?::|[.!]? *$)", re.I | re.M)
_DASH = re.compile(r"\borders?\b[^-–—]{0,20}? [-–—] (?!turn|round|t\d)", re.IGNORECASE)
_REVISION = re.compile(r"\W{0,9}(?:my )?(?:revised|new|updated|corrected|amended) orders[, (]+\D*$", re.IGNORECASE)
_WITH_A_REMARK = re.compile(r"\W{0,9}(?:my )?orders(?: for this (?:turn|round))?, (?:in|as|because) ", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]+(?:'[st])?|\d+")
_TURN = re.compile(r"\b(?:turn|round|t) ?#?(\d{1,6})\b", re.IGNORECASE)
_TURN_LINE = re.compile(r"\A\W{0,20}(?:turn|round) ?#?(\d{1,6}) *[^\w\n]{0,9}?(?:$|:)", re.IGNORECASE | re.MULTILINE)

_REVISED = {"revised", "new", "updated", "final", "corrected", "amended", "actual", "real"}
_ADDED = {"additional", "extra", "more", "further", "supplementary", "added", "add", "adding", "addition"}
_PLAIN = (
    _REVISED
    | _ADDED
    | word_set("""
    order orders my our the for of this next turn round t here here's are is these as follows following below
    official secret gm to ok okay so anyway now and edit ooc some first please i give issue
""")
)
_OTHER_ORDERS = word_set("last previous old earlier example sample not if would could were was future")
_OTHER_ORDERS |= word_set("aren't isn't ain't arent isnt never")
_NOT_A_HEADING = _OTHER_ORDERS | word_set("""
    your his her their you no ignore cancel disregard end waiting awaiting send post sent late possible fake leaked
    those that in standing attack unit attacks move movement reinforcement deployment placement same what how when will
    pm said according red's blue's green's
""")
_MOST_OTHER_WORDS = 4  # a nation's name


@dataclass(frozen=True)
class Heading:
    start: int
    end: int  # where the orders begin
    turn: int | None
    adds: bool


def orders_heading(text: str, rivals: tuple[str, ...]) -> Heading | None:
    """The first "Orders" heading, or a later one that says that it revises the first."""
    found = None
    for candidate in _CANDIDATE.finditer(text):
        dash = _DASH.search(candidate[0])
        said = candidate[0][: dash.end()] if dash else candidate[0]
        words = {word for word in _WORDS.findall(fold(said)) if not word.isdecimal()}
        if _is_heading(said, words, rivals) and (found is None or words & _REVISED):
            turn = _TURN.search(said)
            start = candidate.start()
            found = Heading(start, start + len(said), int(turn[1]) if turn else None, bool(words & _ADDED))
    return found or _dashed(text)


def _dashed(text: str) -> Heading | None:
    found = re.search(r"^\W{0,9}(?:my )?orders ?[-–—] ", text, re.IGNORECASE | re.MULTILINE)
    return Heading(*found.span(), None, adds=False) if found else None


def _is_heading(said: str, words: set[str], rivals: tuple[str, ...]) -> bool:
    others = words - _PLAIN
    if said.endswith(":") and (_REVISION.match(said) or (_WITH_A_REMARK.match(said) and not words & _OTHER_ORDERS)):
        return True
    if words & _NOT_A_HEADING or any(re.search(rf"\b{re.escape(fold(name))}\b", fold(said)) for name in rivals):
        return False
    if any(map(str.isdigit, _TURN.sub("", said))):
        return False
    if said.endswith(":"):
        return len(others) <= (_MOST_OTHER_WORDS if "orders" in words else 0)
    return "orders" in words and len(others) <= (0 if said.rstrip()[-1] in ".!" else _MOST_OTHER_WORDS - 1)


def turn_line(text: str) -> int | None:
    """The turn of a post that begins "Turn 4"."""
    found = _TURN_LINE.search(text)
    return int(found[1]) if found else None
