"""Whatever its verb, what an attack does "if they get down to 3" is to give up, unless it says that it goes on."""

from itertools import takewhile

from orders.context.spots import ENDS, Spot
from orders.language.tokens import Kind, Token
from orders.words import word_set

_GOES_ON = word_set("keep continue carry press push fight fighting attack attacking roll rolling regardless anyway")
_THE_LAST_MAN = ("he", "him", "can")  # "he can come home"
_OTHER_BUSINESS = {Kind.NUMBER, Kind.PLACE, Kind.NOT, Kind.MAYBE, Kind.YOU, Kind.OTHER, Kind.LATER, Kind.PHRASE}
_JOINTS = {*ENDS, Kind.COMMA, Kind.BUT, Kind.OPEN, Kind.CLOSE}


def losses(spot: Spot) -> Kind:
    """The words of giving up stand before the condition, or else after it."""
    before = list(takewhile(lambda token: token.kind not in _JOINTS, spot.earlier()))
    after = spot.rest()
    after = after[1:] if after and after[0].kind is Kind.COMMA else after
    after = list(takewhile(lambda token: token.kind not in (Kind.BUT, Kind.OPEN, Kind.CLOSE), after))
    if any(token.kind is Kind.VERB for token in after[:2]):  # what follows the next comma only gives the reason
        after = list(takewhile(lambda token: token.kind is not Kind.COMMA, after))
    deed = before if any(token.kind not in (Kind.AND, Kind.FILLER) for token in before) else after
    if not any(token.kind is not Kind.FILLER for token in deed) or any(map(_is_other_business, deed)):
        return Kind.IF
    for token in deed:
        token.kind = Kind.FILLER
    return Kind.RETREAT


def _is_other_business(token: Token) -> bool:
    other = token.kind in _OTHER_BUSINESS and token.text not in _THE_LAST_MAN
    return other or not _GOES_ON.isdisjoint(token.text.split())
