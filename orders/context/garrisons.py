"""Words that say what stays behind only where they close a move: "Siam attacks India, leaving Siam with 2"."""

import re
from itertools import takewhile

from orders.context.spots import ENDS
from orders.language.tokens import Kind, Token

_SHAPES = re.compile(r"(?:leaving OWN (?:with|at|on)|OWN must end up with|garrison|hold|save) N|down to N in OWN")
_LONGEST = 8  # tokens


def mark_garrisons(tokens: list[Token]) -> None:
    for at, (named, joint) in enumerate(zip(tokens, tokens[1:], strict=False)):
        if named.kind is not Kind.PLACE or joint.kind not in (Kind.COMMA, Kind.STOP):
            continue
        closing = list(takewhile(lambda token: token.kind not in ENDS, tokens[at + 2 : at + 2 + _LONGEST]))
        said = " ".join("OWN" if token.own else token.text for token in closing)
        number = re.search(r"\b\d{1,3}\b", said)
        if number and _SHAPES.fullmatch(said.replace(number[0], "N")):
            for token in closing:
                token.kind = Kind.FILLER
            closing[0].kind, closing[0].value = Kind.KEEP, {"number": int(number[0])}
