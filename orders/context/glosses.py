"""A name of the writer's own making, with the board's in brackets: "6 to Kor Vashti (OTL Ural)"."""

from itertools import pairwise, takewhile

from orders.language.tokens import Kind, Token

_BEFORE_A_NAME = {Kind.TO, Kind.FROM, Kind.IN, Kind.VERB}
_IDLE = {Kind.WORD, Kind.FILLER}
_IN_A_GLOSS = {*_IDLE, Kind.PLACE, Kind.BE, Kind.IN, Kind.TO, Kind.YOU, Kind.UNITS}
_LONGEST = 8  # tokens


def mark_glosses(sentence: list[Token]) -> None:
    for at, token in enumerate(sentence):
        if token.kind is not Kind.OPEN:
            continue
        earlier = sentence[max(at - 5, 0) : at][::-1]
        name = list(takewhile(lambda each: each.kind in _IDLE, earlier))
        gloss = list(takewhile(lambda each: each.kind in _IN_A_GLOSS, sentence[at + 1 : at + _LONGEST]))
        ends = [*earlier[len(name) :][:1], *sentence[at + 1 + len(gloss) :][:1]]
        framed = len(ends) == 2 and ends[0].kind in _BEFORE_A_NAME and ends[1].kind is Kind.CLOSE
        if (
            framed
            and not _is_a_purpose(sentence[max(at - 20, 0) : at - len(name)])
            and any(each.kind is Kind.WORD for each in name)
            and _gives_one_name(gloss)
        ):
            for each in (*name, token, *gloss, ends[1]):
                each.kind = each.kind if each.kind is Kind.PLACE else Kind.FILLER


def _is_a_purpose(before: list[Token]) -> bool:
    """ "6 on Siam to scare Dave (India)": the order has its target already."""
    kinds = [token.kind for token in before if token.kind is not Kind.FILLER]
    aimed = any(one is not Kind.FROM and two is Kind.PLACE for one, two in pairwise(kinds))
    return aimed and before[-1].text in ("to", "for")


def _gives_one_name(gloss: list[Token]) -> bool:
    """It stands first, as it does not in "(next to Ural)"."""
    words = [token.text for token in takewhile(lambda token: token.kind is not Kind.PLACE, gloss)]
    one = sum(token.kind is Kind.PLACE for token in gloss) == 1
    return one and words in ([], ["the"], ["otl"], ["aka"], ["that", "is"])
