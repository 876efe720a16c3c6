"""In "I decline to attack", the words before the "to" decide whether there is an attack. Unknown ones leave it open."""

from itertools import pairwise

from orders.grammar.clauses import Clause
from orders.language.tokens import AMOUNTS, Kind, Token
from orders.words import word_set

UNKNOWN_GOVERNOR = "The words before the “to” may make this talk. Please give the order by itself."

_OF_AN_ARMY = {*AMOUNTS, Kind.PLACE, Kind.UNITS, Kind.FRESH, Kind.THEM, Kind.SURVIVORS, Kind.PHRASE, Kind.VAGUE}
_MEANS_IT = word_set("""
    resolve resolves resolved determined decided decides elects opts chooses proceeds agreed ordered orders order tell
    instruct instructs instructed commands commanded directed authorise authorize authorised authorized honour honor
    pleasure votes further glad excited thrilled off here
""")


def is_governed(clause: Clause) -> bool:
    """Whether it runs "someone does something unknown to" and then an order."""
    for at, (to, verb) in enumerate(pairwise(clause.tokens)):
        if to.kind in _OF_AN_ARMY or to.text in _MEANS_IT or (to.kind is Kind.VERB and to.value.sense == "send"):
            return False
        if to.kind in (Kind.TO, Kind.WISH) and to.text.split()[-1] == "to" and _acts(verb):
            return _is_unknown(clause.tokens[:at])
    return False


def _acts(token: Token) -> bool:
    return token.is_base_verb or token.kind is Kind.PHRASE


def _is_unknown(before: list[Token]) -> bool:
    return len(before) > 1 and any(token.kind is Kind.WORD for token in before[1:])
