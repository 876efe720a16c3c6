"""The passages that have the outline of an order, though nothing came of them. The receipt quotes these.

It asks only which words are left over, and not what the grammar made of them, so that it holds where the grammar errs.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise

from orders.context.spots import ENDS
from orders.language.tokens import AMOUNTS, Kind, Token
from orders.names import Place
from orders.reading import Passage, quoted
from orders.settling.ledger import Ledger
from orders.words import word_set

_MOST_PASSAGES = 5  # of one post
_SHORT = 5  # tokens

_BEAR_ON_A_NUMBER = {Kind.IF, Kind.FIX, Kind.EDIT, Kind.WITH}
_UNITS = {*AMOUNTS, Kind.FRESH, Kind.SPARE, Kind.SURVIVORS, Kind.VAGUE}
_LIMITS = {Kind.KEEP, Kind.BUT_FOR, Kind.RETREAT, Kind.LOSSES}
_JOINTS = {Kind.COMMA, Kind.COLON, Kind.OPEN, Kind.CLOSE, Kind.AND, Kind.THEN, Kind.BUT, Kind.BECAUSE}
_SURELY_TALK = {
    Kind.IF, Kind.LATER, Kind.EARLIER, Kind.PAST, Kind.NOT, Kind.MAYBE, Kind.DEAL, Kind.DISCLAIMER, Kind.ASKS,
    Kind.YOU, Kind.OTHER, Kind.SPARE,
}  # fmt: skip
_OF_A_BALLOT = word_set("vote voting ballot motion referendum aye nay")


def passed_over(tokens: list[Token], ledger: Ledger) -> tuple[Passage, ...]:
    """Of too many, the doubtful ones are kept."""
    found = sorted(_passages(tokens, ledger), key=lambda passage: not passage.doubtful)
    return tuple(found[:_MOST_PASSAGES])


def _passages(tokens: list[Token], ledger: Ledger) -> Iterator[Passage]:
    heeded, named = ledger.heeded(), " ".join(order.line for order in ledger.orders)
    asked = {before.start for before, mark in pairwise(tokens) if mark.kind is Kind.QUESTION}
    for is_used, run in groupby(tokens, lambda token: token.kind in ENDS or token.start in heeded):
        passage = list(run)
        said = [token for token in passage if token.kind not in (*_JOINTS, Kind.FILLER)]
        if is_used or not said:
            continue
        if _outlines_an_order(passage, said) or (heeded and _adds_to_an_order(passage, said, named)):
            words = [token for token in passage if token.kind not in _JOINTS]
            doubtful = passage[-1].start not in asked and _is_doubtful(passage)
            yield Passage(quoted(ledger.text[words[0].start : words[-1].end]), doubtful)


def _outlines_an_order(passage: list[Token], said: list[Token]) -> bool:
    kinds = {token.kind for token in said}
    places = sum(isinstance(token.value, Place) and (token.kind is Kind.PLACE or token.quoted) for token in said)
    acts = any(token.kind is Kind.VERB and not token.is_past_verb for token in said)
    counts = bool(kinds & _UNITS) or any(token.quoted and isinstance(token.value, int) for token in said)
    if places and (counts or acts or (places > 1 and Kind.TO in kinds)):
        return True
    commands = said[0].is_base_verb and (counts or bool(kinds & {Kind.UNITS, Kind.OTHER}))
    points_elsewhere = any(one.text in ("my", "our") and two.kind is Kind.ORDERS for one, two in pairwise(passage))
    return Kind.PHRASE in kinds or commands or points_elsewhere or _is_of_a_vote(said)


def _is_of_a_vote(said: list[Token]) -> bool:
    words = {token.text for token in said}
    return bool(words & _OF_A_BALLOT) or ("game" in words and bool(words & {"end", "ending"}))


def _adds_to_an_order(passage: list[Token], said: list[Token], named: str) -> bool:
    """A garrison, a retreat or a correction; a further step; or a further territory."""
    kinds = {token.kind for token in said}
    if kinds & _LIMITS or (Kind.NUMBER in kinds and (len(said) <= _SHORT or kinds & _BEAR_ON_A_NUMBER)):
        return True
    next_step = any(token.kind is Kind.THEN for token in passage[:3]) and len(said) > 2
    names = (name for token in said if token.kind is Kind.PLACE for name in token.value.territories[:1])
    listed = passage[0].kind is Kind.AND or (passage[0].kind is Kind.COMMA and said[0].kind in (Kind.TO, Kind.IN))
    repeats = Kind.EACH in kinds and said[0].own  # "Alberta does likewise"
    return next_step or ((listed or repeats) and any(name not in named for name in names))


def _is_doubtful(said: list[Token]) -> bool:
    """Whether it spells an order out, and has no sign that only talk has."""
    kinds = {token.kind for token in said}
    threatens = {Kind.AND, Kind.ME, Kind.WILL} <= kinds or said[0].text == "one"  # "One more step and ..."
    if threatens or kinds & _SURELY_TALK or any(token.is_past_verb for token in said):
        return False
    counted = bool(kinds & {*AMOUNTS, Kind.FRESH}) and any(token.own for token in said)
    return counted or {Kind.ME, Kind.PHRASE} <= kinds or _is_of_a_vote(said)
