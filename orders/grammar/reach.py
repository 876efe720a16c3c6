"""How far one clause's talk carries into the clauses after it."""

from enum import Enum
from itertools import takewhile

from orders.grammar.clauses import Clause
from orders.grammar.labels import heads_talk
from orders.grammar.signs import ACTS, signs_of
from orders.language.tokens import AMOUNTS, Kind

_UNREAL = {Kind.MAYBE, Kind.LATER, Kind.YOU, Kind.OTHER, Kind.DEAL, Kind.ASKS}
_OVER_A_DEED = {Kind.IF, Kind.LATER, Kind.DEAL, Kind.MAYBE, Kind.SAID, Kind.YOU, Kind.STATUS, Kind.DISCLAIMER}
_ANOTHER_TURN = {Kind.EARLIER, Kind.LATER}
_SUBJECTS = {Kind.ME, Kind.OTHER, Kind.YOU, Kind.PLACE, Kind.THEM, Kind.NUMBER}


class Reach(Enum):
    NONE = 0
    COMMENT = 1  # "because India is weak and China is not"
    AND = 2  # "I won't attack Ontario and take Quebec"
    LIST = 3  # "Green has 2 in Japan, 2 in Kamchatka"
    SENTENCE = 4  # "If you move, I attack"


def reach_of(clause: Clause, signs: set[Kind], first: bool) -> Reach:
    if (Kind.BECAUSE not in clause.joints or Kind.IF in signs) and _frames_sentence(clause, signs, first):
        return Reach.SENTENCE
    if clause.kinds & {*AMOUNTS, Kind.SPARE} and Kind.PLACE in clause.kinds:
        return Reach.LIST
    whole = clause.kinds & {Kind.NUMBER, Kind.PLACE, Kind.NOT} or Kind.BECAUSE in clause.joints
    if (clause.colon or Kind.OPEN in clause.joints) and not whole and heads_talk(clause):
        return Reach.SENTENCE
    if not clause.kinds & {Kind.VERB, Kind.PLACE} and not _recalls_a_deed(clause) and not _governs_a_phrase(clause):
        return Reach.NONE
    return Reach.COMMENT if Kind.BECAUSE in clause.joints else Reach.AND


def _recalls_a_deed(clause: Clause) -> bool:
    """ "I cashed a set on turn 9 and put it all in Peru"."""
    return [token.kind for token in clause.tokens[:2]] == [Kind.ME, Kind.PAST] and bool(clause.kinds & _ANOTHER_TURN)


def _governs_a_phrase(clause: Clause) -> bool:
    """ "I won't cash in my cards and put 14 on Siam"."""
    last = clause.tokens[-1]
    return last.kind is Kind.PHRASE and len(clause.tokens) > 2 and not last.text.split()[0].endswith(("ing", "s"))


def _frames_sentence(clause: Clause, signs: set[Kind], first: bool) -> bool:
    """Whether all that follows is supposed, reported, or set in another time."""
    if Kind.MAYBE in signs and clause.tokens[0].kind in (Kind.ME, Kind.YOU) and Kind.PLACE in clause.kinds:
        return True  # "I'd do a turn in China, ..."
    acts = Kind.PHRASE in clause.kinds or any(t.kind is Kind.VERB and t.value.form != "past" for t in clause.tokens)
    if any(token.text.startswith("oh ") for token in clause.tokens):
        return True  # sarcasm
    of_the_game = bool(clause.kinds & {Kind.PLACE, Kind.PHRASE, Kind.NUMBER, Kind.OTHER, Kind.YOU, Kind.THERE})
    if _opens_a_condition(clause) or (signs & _UNREAL and acts and (of_the_game or Kind.NOT not in signs)):
        return True
    bare = (
        signs != {Kind.YOU}
        and clause.kinds <= signs | {Kind.ME, Kind.TO, Kind.IN, Kind.WILL}
        and not signs & {Kind.NOT, Kind.STATE}
    )
    if (
        bare
        and signs & (_UNREAL | {Kind.EARLIER, Kind.SAID})
        and (first or Kind.LATER in signs or (clause.colon and signs != {Kind.OTHER}))
    ):
        return True  # "Next turn, ...", "Green, ..."
    if first and Kind.LATER in signs and clause.kinds <= {Kind.LATER, Kind.WORD, Kind.VAGUE} and len(clause.tokens) < 4:
        return True  # "Come the late game, ..."
    recalls = clause.tokens[0].text in ("recap", "last turn")
    if clause.colon and (recalls or signs & {Kind.SAID, Kind.LATER, Kind.DEAL, Kind.STATUS}):
        return True
    if any(token.text == "used to" for token in clause.tokens) or clause.opening.startswith("should have "):
        return True
    if Kind.STATUS in signs:
        return len(clause.tokens) <= 3
    return Kind.SAID in signs and (bool(clause.kinds & ACTS) or {Kind.NUMBER, Kind.PLACE} <= clause.kinds)


def _opens_a_condition(clause: Clause) -> bool:
    """A "when" deep in a statement speaks only of that. "Should Green attack" is an "if"."""
    first = clause.tokens[0]
    if first.text in ("should", "were", "had") and len(clause.tokens) > 2:
        return clause.tokens[1].kind in _SUBJECTS or clause.opening.startswith(
            ("should the ", "should any", "should a ")
        )
    at = next((at for at, token in enumerate(clause.tokens) if token.kind is Kind.IF), None)
    return at is not None and (at < 3 or bool(clause.kinds & {Kind.PLACE, Kind.YOU, Kind.OTHER, Kind.PHRASE}))


def is_reached(clause: Clause, reach: Reach) -> bool:
    completes = clause.tokens[0].kind is Kind.TO  # "no choice but to attack"
    fresh_start = (Kind.BUT in clause.joints and not completes) or clause.tokens[0].text in ("instead", "actually")
    if fresh_start or reach is Reach.NONE:
        return False
    if reach is Reach.SENTENCE:
        return not _is_being_done(clause)
    if Kind.ME in clause.kinds and clause.kinds & ACTS:
        return False
    sends_the_rest = clause.tokens[0].is_base_verb and Kind.REST in clause.kinds
    if reach is Reach.COMMENT and (sends_the_rest or (Kind.THEN in clause.joints and Kind.NUMBER in clause.kinds)):
        return False
    joined = bool(clause.joints & {Kind.AND, Kind.OR, Kind.THEN}) and not clause.joints & {Kind.COMMA, Kind.CLOSE}
    goes_on = reach is Reach.LIST or (
        reach is Reach.AND and Kind.THEN in clause.joints and Kind.FROM not in clause.kinds
    )
    listed = goes_on and not clause.kinds & {*ACTS, Kind.FRESH} and Kind.CLOSE not in clause.joints
    return joined or listed


def is_sequel(before: list[Clause], clause: Clause) -> bool:
    """In "I won't put 6 on Egypt, then attack", both verbs hang on the same words."""
    hangs = any(token.is_base_verb for each in before for token in each.tokens[1:] if Kind.BECAUSE not in each.joints)
    return hangs and clause.joints == {Kind.COMMA, Kind.THEN} and clause.tokens[0].is_base_verb


def framed_from_behind(clauses: list[Clause]) -> list[Clause]:
    """In "I'll put 3 on Egypt and 3 on Ural next turn" one verb serves the whole list, and so does its time or "if"."""
    head = clauses[0]
    if "forgot to " in head.opening:
        return _missed_then(clauses)
    if not (head.kinds & {Kind.WILL, Kind.ALSO} and head.kinds & ACTS) or head.now:
        return []
    items = list(takewhile(lambda clause: _is_an_item(head, clause), clauses[1:]))
    closes = bool(items) and Kind.AND in items[-1].joints and bool(items[-1].kinds & {Kind.IF, *_ANOTHER_TURN})
    return [head, *items] if closes and not any(signs_of(clause) for clause in (head, *items[:-1])) else []


def _missed_then(clauses: list[Clause]) -> list[Clause]:
    """ "I forgot to place 6 and attack India last turn" makes up for nothing."""
    missed = [clauses[0], *takewhile(lambda clause: clause.tokens[0].kind in (Kind.NUMBER, Kind.VERB), clauses[1:])]
    is_dated = missed[-1].tokens[-1].kind is Kind.EARLIER and not any(Kind.EARLIER in c.kinds for c in missed[:-1])
    return missed if is_dated and not any(Kind.BUT in clause.joints for clause in missed[1:]) else []


def _is_an_item(head: Clause, clause: Clause) -> bool:
    listed = clause.joints <= {Kind.COMMA, Kind.AND} and Kind.PLACE in clause.kinds
    spends_a_set = Kind.PHRASE in head.kinds and clause.tokens[0].is_base_verb and clause.tokens[0].value.sense == "put"
    acts = any(token.kind in ACTS for token in takewhile(lambda token: token.kind is not Kind.IF, clause.tokens))
    return listed and (spends_a_set or (clause.tokens[0].kind is Kind.NUMBER and not acts))


def says_it_is_doing(clause: Clause) -> bool:
    """ "I am sending 8"."""
    said = clause.opening.startswith(("i am ", "we are ")) and Kind.NUMBER in clause.kinds and not signs_of(clause)
    return said and clause.tokens[1].kind is Kind.VERB


def _is_being_done(clause: Clause) -> bool:
    """A deed is no talk, unless a condition, a bargain or another time stands over it."""
    if clause.kinds == {Kind.ME, Kind.PHRASE} and Kind.COLON in clause.joints and not clause.from_module:
        return all(token.text in ("proposal", "poll", "offer") for token in clause.under)  # "On the poll: I vote yes"
    unreal = any(token.kind in _OVER_A_DEED for token in clause.under)
    return says_it_is_doing(clause) and bool(clause.under) and not unreal
