"""Commands that leave the choice to the GM: "attack whoever is weakest", "put my 6 wherever", "then push east"."""

from itertools import pairwise

from orders.grammar.clauses import Clause
from orders.language.tokens import Kind, Token
from orders.language.vocabulary.lists import PRONOUNS

TOO_VAGUE = "It is too vague: please give a number and a territory."

_ANYTHING = ("whichever", "whoever", "wherever", "whatever", "however many")
_ANYWHERE = ("where", "along", "around", "whichever")
_ANOTHER_TURN = {Kind.LATER, Kind.EARLIER}
_UNREAL = {*_ANOTHER_TURN, Kind.NOT, Kind.DEAL, Kind.DISCLAIMER, Kind.IF}
_UNITS = {Kind.NUMBER, Kind.UNITS, Kind.FRESH, Kind.THEM}


def _says(tokens: list[Token], words: tuple[str, ...]) -> bool:
    return any(token.text.startswith(words) for token in tokens)


def is_vague_command(clause: Clause) -> bool:
    """Whether it is meant for the GM in any post, though it has signs of talk."""
    first, *rest = clause.tokens
    if Kind.LATER in clause.kinds:
        return False
    if first.text == "do" and _says(rest[:1], ("whatever",)):
        return not _says(rest, ("like", "want")) and Kind.BECAUSE not in clause.joints
    if _says(rest[:7], _ANYWHERE) and clause.kinds & _UNITS and Kind.SPLIT in clause.kinds:
        return True
    unmeasured = Kind.VAGUE in clause.kinds and bool(clause.kinds & {Kind.FROM, Kind.FRESH, Kind.UNITS})
    unaimed = _says(rest[:7], _ANYTHING) or (_says(rest[:7], _ANYWHERE) and bool(clause.kinds & _UNITS))
    return first.is_base_verb and (unaimed or (unmeasured and Kind.IF not in clause.kinds))


def leaves_the_placing_open(clause: Clause) -> bool:
    """Whatever leads up to it, "put my 6 wherever you like" is meant for the GM."""
    if clause.silenced or any(token.kind in (*_ANOTHER_TURN, Kind.PAST) for token in (*clause.under, *clause.tokens)):
        return False
    if clause.tokens[0].kind is Kind.NOT:
        return False  # "No point spreading them around"
    triples = zip(clause.tokens, clause.tokens[1:], clause.tokens[2:], strict=False)
    return Kind.PLACE not in clause.kinds and any(
        (verb.kind is Kind.SPLIT or (verb.is_base_verb and verb.value.sense == "put"))
        and units.kind in (*_UNITS, Kind.REST)
        and where.text.startswith(("wherever", "around", "along"))
        for verb, units, where in triples
    )


def leaves_an_attack_open(clause: Clause, next_step: bool, moved: bool) -> bool:
    """After the orders of a turn. `next_step`: "and" or "then" joins it to one of them. `moved`: one is a move."""
    tokens = [token for token in clause.tokens if token.kind not in (Kind.ME, Kind.ALSO)]
    threatens = Kind.WILL in clause.kinds and not next_step
    if len(tokens) < 2 or clause.colon or clause.silenced or threatens or clause.kinds & _ANOTHER_TURN:
        return False
    above = {token.kind for token in clause.under}
    if above & {*_UNREAL, Kind.OTHER, Kind.YOU} or any(token.kind in _UNREAL for token in tokens[:2]):
        return False
    first = tokens[0]
    attacks = first.kind is Kind.VERB and first.value.sense == "attack"
    if any(one.is_base_verb and _says([two], _ANYTHING[:2]) for one, two in pairwise(tokens[:6])):
        return True
    if attacks and _says(tokens[1:6], _ANYTHING):
        return first.is_base_verb or next_step
    commands = first.text in ("attack", "invade") and (first.is_base_verb or clause.opening.startswith("do "))
    if commands or not next_step:
        return commands and not moved
    rival = any(token.kind is Kind.OTHER and token.text not in PRONOUNS for token in tokens[1:3])
    roams = _says(tokens[1:6], (*_ANYTHING, "toward")) or (
        Kind.THEN in clause.joints and any(map(_is_a_region, tokens))
    )
    goes_on = first.is_base_verb and (first.value.sense == "onward" or first.text == "expand")
    return (
        (rival and (attacks or first.kind is Kind.ALL))
        or goes_on
        or (roams and first.kind in (Kind.WORD, Kind.VERB, Kind.SPLIT))
    )


def _is_a_region(token: Token) -> bool:
    return token.kind is Kind.PLACE and token.value.region
