"""Threats, offers and stories that have no "if" to give them away."""

import re
from itertools import pairwise

from orders.grammar.clauses import Clause
from orders.grammar.signs import signs_of
from orders.language.tokens import AMOUNTS, Kind

_TAKES_IT_BACK = {"in return", "in exchange", "i dare you", "you wish", "jk", "just kidding"}
_DARES = {"go on", "go ahead", "come on", "be my guest", "try it", "do it", "by all means"}
_ONE_STEP_MORE = re.compile(r"(?:\w+ ){0,2}(?:(?:just )?one more|another|any more|one single|a single|one step) ")
_STEPS = ("toe", "foot", "boot", "finger", " in", " on", " over")  # "Set one toe in Peru"
_PROVOKES = ("touch", "bother", "approach", "annoy", "provoke")
_NO_DEMAND = ("the ", "after ", "amid ", "following ", "despite ")
_OF_THE_GAME = {Kind.PLACE, Kind.PHRASE, Kind.NUMBER, Kind.DEAL, Kind.YOU}


def bargained(clauses: list[Clause]) -> list[Clause]:
    """An offer or a story takes in its whole sentence, and a threat all from its demand on."""
    if len(clauses) > 1 and Kind.BUT in clauses[-1].joints and clauses[-1].kinds == {Kind.ME, Kind.PHRASE}:
        clauses = clauses[:-1]  # "..., so I resign"
    clauses = clauses[: _upshot(clauses)]
    if len(clauses) > 1 and clauses[0].tokens[0].kind is Kind.DEAL and clauses[0].tokens[0].text.endswith(_STEPS):
        return clauses
    if any(_offers(clause) or _narrates(clause) for clause in clauses[1:]):
        return clauses
    if _warns(clauses) or _vows(clauses) or _draws_a_line(clauses) or _dares(clauses):
        return clauses
    for at, (before, clause) in enumerate(pairwise(clauses)):
        if _threatens(before, clause):
            return clauses[at:] if any(map(_is_own_order, clauses[:at])) else clauses
    return []


def _upshot(clauses: list[Clause]) -> int | None:
    """Where the writer's own orders begin, with no talk after them: "..., so 4 to Peru and 2 to Brazil"."""
    at = max((at for at, clause in enumerate(clauses) if Kind.BUT in clause.joints), default=0)
    return at if at and _is_own_order(clauses[at]) and not any(map(signs_of, clauses[at:])) else None


def _is_own_order(clause: Clause) -> bool:
    if (
        clause.kinds - {Kind.ME, Kind.WILL, Kind.WISH, Kind.UNITS} == {Kind.PHRASE}
        and len(clause.kinds) > 1
        and not clause.from_module
    ):
        return True
    return Kind.NUMBER in clause.kinds and any(token.own for token in clause.tokens) and not signs_of(clause)


def _warns(clauses: list[Clause]) -> bool:
    """ "Keep talking and Siam attacks India"."""
    first = clauses[0]
    demands = Kind.WORD in first.kinds and not first.kinds & {Kind.PLACE, Kind.PHRASE, Kind.ME, Kind.FRESH}
    demands |= first.tokens[0].text in _PROVOKES and first.tokens[-1].own
    states = first.ours or first.tokens[0].kind in (Kind.WITH, Kind.IN) or first.opening.startswith(_NO_DEMAND)
    states |= bool(first.kinds & {Kind.BE, Kind.PAST})
    answer = any(clause.joints == {Kind.AND} and _may_be_a_threat(clause) for clause in clauses[1:2])
    return demands and not states and answer


def _vows(clauses: list[Clause]) -> bool:
    """ "I'll put 6 in Siam and attack India if you move": one "I'll" and one "if" take in both verbs."""
    both = all(clause.tokens[0].is_base_verb and Kind.AND in clause.joints for clause in clauses[1:2])
    return (
        {Kind.ME, Kind.WILL} <= clauses[0].kinds and both and any({Kind.IF, Kind.YOU} <= c.kinds for c in clauses[1:3])
    )


def _dares(clauses: list[Clause]) -> bool:
    """ "Go on, take Greenland", "Attack India, Green"."""
    if any(each.kinds & {*AMOUNTS, Kind.ME, Kind.FROM} for each in clauses) or "my" in clauses[-1].opening.split():
        return False
    opening = clauses[0].opening
    invites = opening.startswith("go ahead and take ") or (
        opening.startswith("go on ") and Kind.OTHER in clauses[0].kinds
    )
    calls = any(_is_a_call(clause) and _is_imperative(before) for before, clause in pairwise(clauses))
    return invites or calls or opening.strip() in _DARES


def _is_imperative(clause: Clause) -> bool:
    return clause.tokens[0].is_base_verb


def _is_a_call(clause: Clause) -> bool:
    only_a_name = clause.opening.strip() == clause.tokens[0].text and clause.kinds == {Kind.OTHER}
    return only_a_name and clause.joints == {Kind.COMMA}


def _draws_a_line(clauses: list[Clause]) -> bool:
    """ "One more unit in India and Siam attacks"."""
    if len(clauses) > 1 and len(clauses[0].tokens) == 1 and clauses[0].kinds <= {Kind.WORD, Kind.OTHER}:
        clauses = clauses[1:]  # whom it is said to
    answer = next((clause for clause in clauses[1:4] if Kind.AND in clause.joints), None)
    if answer and [token.text for token in clauses[0].tokens[-2:]] == ["one", "time"]:
        return Kind.ME not in clauses[0].kinds and not clauses[0].kinds & {Kind.WITH, Kind.FROM}  # "one more time"
    if answer and Kind.DEAL in answer.kinds and clauses[0].opening.startswith("one "):
        return True
    places_more = any((token.number or 0) > 1 for token in clauses[0].tokens) and "another" in clauses[0].opening
    is_ours = any(one.kind is Kind.FROM and two.own for one, two in pairwise(clauses[0].tokens))
    if answer is None or places_more or is_ours or not _ONE_STEP_MORE.match(clauses[0].opening):
        return False
    if Kind.PLACE in clauses[0].kinds and not any(token.own for token in clauses[0].tokens):
        return True  # only a rival can put one more there
    verbs = [token.value.sense for token in answer.tokens if token.kind is Kind.VERB]
    strikes = "put" not in verbs and (
        bool(verbs) or bool(answer.kinds & {Kind.WILL, Kind.FROM, Kind.TO}) or {Kind.WORD, Kind.WITH} <= answer.kinds
    )
    return strikes and answer.tokens[0].kind is not Kind.VERB


def _may_be_a_threat(clause: Clause) -> bool:
    if clause.kinds & AMOUNTS:
        return Kind.VERB in clause.kinds and clause.tokens[0].kind is not Kind.VERB
    return Kind.PLACE in clause.kinds and Kind.PHRASE not in clause.kinds


def _narrates(clause: Clause) -> bool:
    """ "... and loses 7": only a story knows how a battle ends."""
    first = next((token.text for token in clause.tokens if token.text not in ("i", "we", "always")), "")
    outcome = first in ("lose", "loses", "wins", "fails", "lost", "won", "rolled", "bounced")
    outcome |= Kind.NUMBER in clause.kinds and clause.tokens[-1].text == "it" and Kind.PAST in clause.kinds
    is_listed = clause.joints == {Kind.COMMA} and first == "loses" and len(clause.tokens) == 1
    return (Kind.AND in clause.joints or is_listed) and (
        outcome or clause.opening.startswith(("not a single", "not one"))
    )


def _threatens(before: Clause, clause: Clause) -> bool:
    """ "Touch Alaska and I'll attack", "Leave or I attack", "Take Siam and see what happens"."""
    answers = clause.tokens[0].kind is Kind.ME or clause.ours
    if Kind.COLON in clause.joints:
        return False  # "EDIT: and I vote to end"
    if Kind.AND not in clause.joints:
        demands = not before.kinds & {*AMOUNTS, Kind.PHRASE, Kind.ME} and Kind.VERB in clause.kinds
        return Kind.OR in clause.joints and (answers or (demands and clause.tokens[0].kind is not Kind.VERB))
    first = before.tokens[0]  # in "... and from there to Congo, and I know it will be hard", it is a later leg
    goes_on = first.kind is Kind.FROM or (first.kind is Kind.VERB and first.value.sense == "onward" and before.joints)
    if before.ours or goes_on or before.kinds & {Kind.NUMBER, Kind.FRESH, Kind.REST, Kind.HALF}:
        return False
    if _aims_at_the_writer(before):
        return answers or _acts(clause) or bool(signs_of(clause))
    if (
        before.kinds & {Kind.BE, Kind.PAST}
        or any(token.text in ("i", "we") for token in before.tokens)
        or (before.kinds == {Kind.WORD} and Kind.NUMBER in clause.kinds and len(before.tokens) == 1)
        or Kind.BECAUSE in before.joints
    ):
        return False
    if Kind.PHRASE in before.kinds:  # "Play Crusade and you die", but not "Play Crusade and I attack with 9"
        vows = answers and Kind.WILL in clause.kinds and before.from_module
        return not clause.kinds & {*AMOUNTS, Kind.PHRASE} and (vows or bool(clause.kinds & {Kind.DEAL, Kind.YOU}))
    if answers and _commands(before):
        return bool(clause.kinds & _OF_THE_GAME) or (Kind.WILL in clause.kinds and before.kinds != {Kind.PLACE})
    return bool(clause.kinds & {Kind.DEAL, Kind.YOU, Kind.WILL} and signs_of(clause))


def _aims_at_the_writer(clause: Clause) -> bool:
    """Nobody orders an attack on their own land."""
    verb, *others = clause.tokens
    if not _is_imperative(clause) or clause.kinds & {*AMOUNTS, Kind.UNITS} or not others:
        return False
    wrongs = others[0].kind is Kind.ME and verb.value.sense in ("attack", "move") and Kind.PLACE not in clause.kinds
    return wrongs or (verb.value.sense == "attack" and (others[0].own or others[0].kind is Kind.ME))


def _acts(clause: Clause) -> bool:
    return Kind.VERB in clause.kinds and not _is_imperative(clause)


def _offers(clause: Clause) -> bool:
    """ "I take India, you take China"."""
    shares = clause.tokens[0].kind is Kind.YOU and not clause.kinds & {Kind.BE, Kind.PAST}
    shares &= Kind.PLACE in clause.kinds or {Kind.VERB, Kind.THERE} <= clause.kinds
    ends = {clause.tokens[0].text, clause.tokens[-1].text}
    return Kind.BECAUSE not in clause.joints and (shares or bool(ends & _TAKES_IT_BACK))


def _commands(clause: Clause) -> bool:
    """Whether it may be addressed to a rival, as "Siam attacks India" and "India has 2" are not."""
    describes = clause.tokens[0].kind is Kind.PLACE and Kind.STATE in clause.kinds
    return not describes and not any(token.kind is Kind.VERB and token.value.form == "third" for token in clause.tokens)
