"""A second look for placements, taken when a post's orders leave some of the writer's income unplaced."""

from dataclasses import replace
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.language.tokens import FRAMES, Kind, Token, Verb

_RULES_IT_OUT = {
    *FRAMES, Kind.NOT, Kind.OTHER, Kind.WITH, Kind.PHRASE, Kind.FIX, Kind.CANCEL, Kind.RATHER_THAN, Kind.KEEP,
    Kind.RETREAT, Kind.AWAY, Kind.VAGUE,
}  # fmt: skip
_KEPT = (Kind.NUMBER, Kind.PLACE, Kind.EACH)


def skim(sentences: list[Sentence], among_orders: bool) -> bool:
    """Reads each clause with one number and one of the writer's territories as a placement. Says if there was any."""
    found = [clause for sentence in sentences for clause in sentence.clauses if _may_place(clause)]
    found = found if among_orders else [clause for clause in found if not clause.talk and _is_plain(clause)]
    for clause in found:
        verb = replace(clause.tokens[0], kind=Kind.VERB, text="place", value=Verb("put"))
        clause.tokens = [verb, *(token for token in clause.tokens if token.kind in _KEPT)]
        clause.kinds, clause.talk, clause.doubt = {token.kind for token in clause.tokens}, False, ""
    return bool(found)


def _may_place(clause: Clause) -> bool:
    numbers, places = ([each for each in clause.tokens if each.kind is kind] for kind in (Kind.NUMBER, Kind.PLACE))
    if clause.framed or clause.kinds & _RULES_IT_OUT or len(numbers) != 1 or len(places) != 1 or not places[0].own:
        return False
    if any(one.kind is Kind.FROM and two.own for one, two in pairwise(clause.tokens)):
        return False
    describes = numbers[0].value == places[0].units and not clause.kinds & {Kind.FRESH, Kind.TO}
    return not describes and not any(_looks_back(token, clause) for token in clause.tokens)


def _is_plain(clause: Clause) -> bool:
    """With no order beside it, it must run "6 in Siam", whatever stands around that."""
    kinds = [token.kind for token in clause.tokens if token.kind is not Kind.UNITS]
    kinds = [Kind.NUMBER, *kinds[2:]] if kinds[:2] == [Kind.NUMBER, Kind.WORD] else kinds  # whatever it calls them
    return Kind.ME not in kinds and (Kind.NUMBER, Kind.IN, Kind.PLACE) in zip(kinds, kinds[1:], kinds[2:], strict=False)


def _looks_back(token: Token, clause: Clause) -> bool:
    """ "Added 4 to Alaska" may be this turn's order. "I added 4" and "Lost 4" are not."""
    if token.is_past_verb:
        return token.value.sense != "put" or Kind.ME in clause.kinds
    return token.kind is Kind.PAST and Kind.BE not in clause.kinds
