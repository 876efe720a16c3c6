""" "5 in Alaska" is a placement, unless those 5 go on to do something. Then Alaska is where they come from."""

from itertools import takewhile

from orders.context.spots import EDGE, ENDS, counts
from orders.language.tokens import Kind, Token

_DESCRIBES_THEM = {"i", "we", "have", "got", "currently", "stationed", "sitting", "already"}
_CALLS_ON_THEM = {
    "with",
    "using",
    "by",
    "take",
    "taking",
    "use",
    "order",
    "tell",
    "get",
    "have",
    "let",
    "make",
    "commit",
}
_STARTS = {*ENDS, Kind.COMMA, Kind.COLON, Kind.AND, Kind.THEN, Kind.BUT, Kind.WISH}
_LEADS_TO_A_VERB = {Kind.UNITS, Kind.WILL, Kind.WISH, Kind.BE, Kind.TO, Kind.THEN}
_MARCHES = ("move", "attack", "send")
_REACH = 14  # tokens


def mark_armies(tokens: list[Token], income: int) -> None:
    placed = False  # the whole income has been named, so that no further number can be a placement
    for at, token in enumerate(tokens):
        if token.kind is Kind.NUMBER and token.value != 1:  # "my one man in Peru" cannot leave
            before = next(filter(counts, reversed(tokens[max(at - 4, 0) : at])), EDGE)
            ahead = list(filter(counts, tokens[at + 1 : at + _REACH]))
            _mark(before, ahead, may_be_new=not placed and token.value == income, may_be_some=not placed)
            placed |= token.value == income


def _mark(before: Token, ahead: list[Token], may_be_new: bool, may_be_some: bool) -> None:
    words = list(takewhile(_is_about_units, ahead))
    home, *after = [*ahead[len(words) :], EDGE]
    preposition = next((token for token in reversed(words) if token.kind is not Kind.UNITS), EDGE)
    if not home.own or home.kind is not Kind.PLACE or preposition.text not in ("in", "of"):
        return
    old = any(token.kind is Kind.OF or token.text in _DESCRIBES_THEM for token in words)
    if before.text in _CALLS_ON_THEM:
        acts = (old or not may_be_new) and _acts(after, {*_LEADS_TO_A_VERB, Kind.AND, Kind.COMMA, Kind.ME})
        acts |= old and before.kind is Kind.WITH
    elif before.kind in _STARTS:
        idle = set() if old else {Kind.THEN, Kind.TO} if may_be_new else {Kind.THEN} if may_be_some else set()
        acts = _acts(after, _LEADS_TO_A_VERB - idle)
    else:
        acts = old and before.kind is Kind.VERB and before.value.sense in ("move", "send")
    if acts:
        for token in words:
            token.kind = Kind.FILLER if token.text in _DESCRIBES_THEM else token.kind
        preposition.kind = Kind.FROM


def _is_about_units(token: Token) -> bool:
    return token.kind in (Kind.UNITS, Kind.OF) or token.text == "in" or token.text in _DESCRIBES_THEM


def _acts(after: list[Token], between: set[Kind]) -> bool:
    """Whether a verb of moving follows, with a territory and no amount of its own."""
    verb, *rest = [*after[len(list(takewhile(lambda token: token.kind in between, after))) :], EDGE]
    rest = list(takewhile(lambda token: token.kind not in _STARTS, rest))
    kinds = {token.kind for token in rest}
    marches = (verb.is_base_verb and verb.value.sense in _MARCHES) or verb.text == "ordered"
    return marches and Kind.PLACE in kinds and not kinds & {Kind.NUMBER, Kind.ALL, Kind.FROM}
