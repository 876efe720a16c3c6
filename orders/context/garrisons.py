"""Words that say what stays behind only where they close a move: "Siam attacks India, leaving Siam with 2"."""

import re
from itertools import pairwise, takewhile

from orders.context.spots import ENDS
from orders.language.tokens import Kind, Token

_SHAPES = re.compile(r"(?:leaving OWN (?:with|at|on)|OWN must end up with|garrison|hold|save) N|down to N in OWN")
_LONGEST = 8  # tokens


def mark_garrisons(tokens: list[Token]) -> None:
    for at, (named, joint) in enumerate(pairwise(tokens)):
        if named.kind is not Kind.PLACE or joint.kind not in (Kind.COMMA, Kind.STOP):
            continue
        closing = list(takewhile(lambda token: token.kind not in ENDS, tokens[at + 2 : at + 2 + _LONGEST]))
        numbers = [number for token in closing if (number := token.number) is not None]
        if len(numbers) == 1 and _SHAPES.fullmatch(" ".join(map(_shape, closing))):
            for token in closing:
                token.kind = Kind.FILLER
            closing[0].kind, closing[0].value = Kind.KEEP, {"number": numbers[0]}


def _shape(token: Token) -> str:
    if token.own:
        return "OWN"
    return token.text if token.number is None else " ".join([*token.text.split()[:-1], "N"])
