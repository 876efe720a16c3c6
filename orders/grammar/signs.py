"""What in a clause shows that it is talk."""

from itertools import pairwise

from orders.grammar.clauses import Clause
from orders.language.tokens import AMOUNTS, SIGNS, Kind, Token

ACTS = {Kind.VERB, Kind.PHRASE}


def signs_of(clause: Clause) -> set[Kind]:
    signs = clause.kinds & SIGNS
    acted = False
    for token in clause.tokens:
        if token.is_past_verb:
            signs.add(Kind.PAST)
        elif token.kind is Kind.OTHER and not acted:  # after the verb a rival is its object: "attack Blue in India"
            signs.add(Kind.OTHER)
        acted |= token.kind in ACTS or token.kind in AMOUNTS
    if Kind.OTHER in clause.kinds and _rival_acts(clause.tokens):
        signs.add(Kind.OTHER)
    if _weighs_a_deed(clause.tokens) or _gives_odds(clause.tokens):
        signs.add(Kind.MAYBE)
    return signs


def sign_words(clause: Clause) -> list[Token]:
    return [token for token in clause.tokens if token.kind in SIGNS or token.kind is Kind.OTHER or token.is_past_verb]


def _weighs_a_deed(tokens: list[Token]) -> bool:
    """ "Attacking India with 9 gives 95%": the deed is the subject of another verb."""
    if tokens[0].kind is not Kind.VERB or not tokens[0].text.endswith("ing"):
        return False
    return any(
        one.kind in AMOUNTS and two.kind is Kind.VERB and two.value.form == "third" for one, two in pairwise(tokens)
    )


def _gives_odds(tokens: list[Token]) -> bool:
    """ "3 from Ural into China about 65%"."""
    commands = tokens[0].is_base_verb and tokens[-2:][0].kind is Kind.VAGUE
    return (
        len(tokens) > 4
        and not commands
        and tokens[-1].text.endswith("%")
        and tokens[-2].kind in (Kind.PLACE, Kind.VAGUE)
    )


def _rival_acts(tokens: list[Token]) -> bool:
    return any(one.kind is Kind.OTHER and two.kind is Kind.VERB for one, two in pairwise(tokens))
