"""A second look at talk: what spells out an order is lifted out of it, where no sign of talk is sure to govern it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from orders.grammar.clauses import Clause, Sentence
from orders.language.tokens import AMOUNTS, Kind, Token
from orders.language.vocabulary.lists import IDLE_MAYBES, PRONOUNS, SHOWS_HOW

_BEGINS = {*AMOUNTS, Kind.VERB, Kind.PLACE, Kind.FRESH}
_ENDS = {*AMOUNTS, Kind.PLACE, Kind.UNITS, Kind.FRESH, Kind.KEEP, Kind.BUT_FOR, Kind.RETREAT}
_PARTS = {*_BEGINS, *_ENDS, Kind.FROM, Kind.TO, Kind.IN, Kind.OF, Kind.WITH, Kind.VIA, Kind.EACH, Kind.WILL, Kind.WORD}
_LIMITS = {Kind.KEEP, Kind.BUT_FOR, Kind.RETREAT}
_NEVER_NOW = {Kind.IF, Kind.LATER, Kind.EARLIER, Kind.DEAL, Kind.DISCLAIMER}
_HAS_A_SUBJECT = {Kind.BE, Kind.STATE, Kind.PAST, Kind.VERB, Kind.MAYBE}
_OF_OTHERS = (Kind.OTHER, Kind.PAST, Kind.SAID, Kind.ASKS)
_REPORTS = (Kind.SAID, Kind.STATE, Kind.BE)  # "The map shows 3 in Ural"
_NEAR, _REACH = 3, 12  # tokens


class Doubt(Enum):
    """How likely it is that the post's talk is only talk."""

    LITTLE = auto()  # it says that it gives orders: "that's my turn"
    SOME = auto()
    MUCH = auto()  # it has other orders, so the talk may well be the chat around them


def lift(sentences: list[Sentence], doubt: Doubt) -> bool:
    """Says if there was anything to lift."""
    lifted = False
    for sentence in sentences:
        clauses: list[Clause] = []
        for clause in sentence.clauses:
            found = [] if clause.silenced or not clause.talk else list(_orders_in(clause, doubt))
            if clause.kinds <= _LIMITS and clauses and clauses[-1].lifted:
                clause.talk, clause.lifted = False, True  # a retreat or a garrison goes with its move
            clauses += found or [clause]
            lifted |= bool(found)
        sentence.clauses = clauses
    return lifted


def _orders_in(clause: Clause, doubt: Doubt) -> Iterator[Clause]:
    for start, end in _stretches(clause.tokens):
        before, tokens = clause.tokens[max(start - _REACH, 0) : start], clause.tokens[start:end]
        after = clause.tokens[end : end + _REACH]
        if _spells_out(tokens, before) and not _is_governed(clause.under, before, tokens, after, doubt):
            yield Clause(clause.joints - {Kind.BECAUSE}, tokens, {token.kind for token in tokens}, lifted=True)


def _stretches(tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """Where only the parts of an order stand, with never two unknown words in a row."""
    start = end = 0
    for at, token in enumerate(tokens):
        chatter = token.kind is Kind.WORD and at > 0 and tokens[at - 1].kind is Kind.WORD
        starts_over = at - start < 4 and _starts_over(tokens[start:at], token)
        if token.kind not in _PARTS or token.is_past_verb or chatter or starts_over:
            if end > start:
                yield start, end
            start = at
        if start == at and (token.kind not in _BEGINS or token.is_past_verb):
            start = at + 1
        elif token.kind in _ENDS:
            end = at + 1
    if end > start:
        yield start, end


def _starts_over(said: list[Token], token: Token) -> bool:
    """In "walking the dog put six", the first verb was chat."""
    return token.kind is Kind.VERB and not any(each.kind in _ENDS for each in said)


def _spells_out(tokens: list[Token], before: list[Token]) -> bool:
    if before and before[-1].kind in _REPORTS and tokens[0].kind is Kind.NUMBER and tokens[-2:][0].text == "in":
        return False
    kinds = {token.kind for token in tokens}
    pointed = bool(kinds & {Kind.VERB, Kind.TO, Kind.WITH, Kind.IN})
    ours = any(token.own for token in tokens) or Kind.WITH in kinds
    return Kind.PLACE in kinds and bool(kinds & {*AMOUNTS, Kind.FRESH}) and pointed and ours


def _is_governed(
    under: Sequence[Token], before: Sequence[Token], tokens: Sequence[Token], after: Sequence[Token], doubt: Doubt
) -> bool:
    if any(token.kind in _NEVER_NOW for token in (*under, *before, *after)):
        return True
    is_subject = tokens[0].kind is not Kind.VERB or tokens[0].text.endswith("ing")
    is_subject &= sum(token.kind is Kind.PLACE for token in tokens) < 3  # more make a whole turn
    if is_subject and after and after[0].kind in _HAS_A_SUBJECT and after[1:] and not after[0].text.startswith("pray"):
        return True  # "9 into India is suicide"
    if before and before[-1].kind is Kind.TO and tokens[0].kind is Kind.VERB:
        return doubt is not Doubt.LITTLE  # "... wants me to attack"
    if any(map(_denies, before[-_NEAR:])) and not (tokens[0].kind is Kind.NUMBER and before[-1].kind is Kind.WORD):
        return True
    if doubt is Doubt.MUCH and any(token.kind in _OF_OTHERS or token.is_past_verb for token in (*before, *after)):
        return True
    theirs = any(token.kind is Kind.OTHER and token.text not in PRONOUNS for token in before[-2:])
    if before and before[-1].kind in (Kind.ME, Kind.WILL):  # "Blue claims I am going to"
        theirs |= any(token.kind in (Kind.OTHER, Kind.SAID, Kind.NOT) for token in before[-6:])
    past = any(token.kind is Kind.PAST or token.is_past_verb for token in before[-2:])
    return doubt is not Doubt.LITTLE and (theirs or past or any(map(_supposes, (*under, *before, *after[:_NEAR]))))


def _supposes(token: Token) -> bool:
    if token.kind is Kind.SAID:
        return token.text.split()[-1] in SHOWS_HOW
    return token.kind is Kind.MAYBE and token.text not in IDLE_MAYBES


def _denies(token: Token) -> bool:
    return (
        token.kind is Kind.NOT or token.text in ("nobody", "no one") or (token.kind is Kind.MAYBE and _supposes(token))
    )
