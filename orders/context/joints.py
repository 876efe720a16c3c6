"""Signs and small words that may or may not divide two clauses: a dot, a dash, "and", "if", "before"."""

from itertools import takewhile

from orders.context.spots import EDGE, ENDS, Spot
from orders.language.tokens import Kind
from orders.language.vocabulary.lists import FAILS
from orders.words import word_set

_OF_SUCCESS = {
    Kind.WORD, Kind.THERE, Kind.THEM, Kind.ME, Kind.BE, Kind.FROM, Kind.UNITS, Kind.COMMA, Kind.THEN, Kind.ALL,
    Kind.PLACE,
}  # fmt: skip
_OTHER_CONDITIONS = {Kind.PLACE, Kind.NUMBER, Kind.OTHER, Kind.YOU, Kind.LATER}
_OF_SURVIVING = word_set("goes get go in anybody anyone he who through by holds and take conquer")


def dot(spot: Spot) -> Kind | None:
    """The dots of "Brazil ... 2" and "NW Terr. to Alaska" end no sentence."""
    leads_on = spot.after.kind in (Kind.NUMBER, Kind.FRESH, Kind.TO, Kind.WITH, Kind.FROM)
    if spot.token.text == "…" and spot.before.kind is Kind.PLACE and leads_on and not spot.is_after(Kind.NUMBER):
        return Kind.FILLER
    if spot.token.text != "." or spot.left.kind is not Kind.PLACE or not spot.left.value.territories:
        return None
    clipped = spot.left.value.said.split()[-1] not in spot.left.value.territories[0].lower().split()
    names_source = spot.after.kind is Kind.FROM and not spot.left.own
    goes_on = names_source or spot.after.text in ("to", "into", "->", "with", "w", "attacks")
    return Kind.FILLER if clipped and goes_on and spot.ahead[2].kind not in (Kind.TO, Kind.VERB) else None


def dash(spot: Spot) -> Kind | None:
    """It may be an arrow, a minus sign or a hyphen."""
    if spot.token.text != "-":
        return None
    if spot.before.kind is spot.after.kind is Kind.PLACE:
        is_a_subject = spot.ahead[1].kind in (Kind.VERB, Kind.BE) or spot.ahead[1].text in ("has", "only")
        is_a_subject |= spot.ahead[1].kind is Kind.NUMBER and spot.ahead[2].kind in (Kind.MAYBE, Kind.WILL)
        return Kind.TO if not is_a_subject and spot.before.text != spot.after.text else None
    joined = spot.left.end == spot.token.start
    if joined and spot.left.kind is Kind.NUMBER and spot.after.kind is Kind.UNITS:
        return Kind.FILLER  # "a 5-unit attack"
    minus = not joined and spot.token.end == spot.after.start and spot.after.kind is Kind.NUMBER
    has_plus = spot.before.kind is Kind.PLACE and any(token.text == "+" for token in spot.rest())
    if minus and (has_plus or spot.before.kind in (Kind.VERB, Kind.WITH)):
        spot.after.value = f"-{spot.after.value}"
        return Kind.FILLER
    suffix = spot.left.kind is Kind.PLACE and spot.ahead[1].kind in (Kind.FROM, Kind.WITH)  # "China-chan"
    hyphen = joined and (suffix or Kind.PLACE not in (spot.left.kind, spot.after.kind))
    return Kind.FILLER if hyphen and Kind.WORD in (spot.left.kind, spot.after.kind) else None


def because(spot: Spot) -> Kind | None:
    """ "Siam to India = 6" has no comment, and "before attacking with 5" is a next step."""
    if spot.token.text == "before" and spot.after.kind is Kind.VERB and spot.before.kind not in ENDS:
        counted = any(token.kind is Kind.NUMBER for token in spot.ahead[:5])
        return Kind.THEN if counted or spot.after.value.sense == "onward" else None
    ends_route = spot.before.kind is Kind.PLACE and spot.behind.kind is Kind.TO and not spot.is_after(Kind.NUMBER)
    return Kind.FILLER if spot.token.text == "=" and ends_route else None


def also_through(spot: Spot) -> Kind | None:
    """ "Through East Africa and South Africa to Madagascar" passes through both."""
    passes = spot.behind.kind is Kind.VIA and spot.before.kind is spot.after.kind is Kind.PLACE
    if not passes or spot.ahead[1].kind is not Kind.TO:
        return None
    spot.token.text = "through"
    return Kind.VIA


def condition(spot: Spot) -> Kind | None:
    """However it is put, "if that comes off, carry on" depends only on the battle before it."""
    if _hopes_for_survivors(spot) or _hopes_for_dice(spot):
        return Kind.ONCE_TAKEN
    words = list(takewhile(lambda token: token.kind in _OF_SUCCESS or token.text in _OF_SURVIVING, spot.ahead))
    then = spot.ahead[len(words)]
    goes_on = then.kind in (Kind.SURVIVORS, Kind.REST) or (then.kind is Kind.VERB and then.value.sense == "onward")
    if then.kind is Kind.VERB and words and words[-1].kind is Kind.PLACE and spot.right.text == "that":
        goes_on, words = True, words[:-1]  # "if that goes well, Kamchatka attacks Japan"
    other = any(token.text in FAILS or token.own for token in words)
    if spot.token.text not in ("if", "assuming", "once") or not goes_on or other:
        return None
    for token in words:
        token.kind = Kind.FILLER
    return Kind.ONCE_TAKEN


def _hopes_for_survivors(spot: Spot) -> bool:
    """ "Assuming the dice behave, the survivors attack India": with no name or number in it, it is about the dice."""
    if spot.token.text not in ("if", "assuming", "should"):
        return False
    ahead = spot.rest()[:12]
    words = list(takewhile(lambda token: token.kind is not Kind.SURVIVORS, ahead))
    kinds = {token.kind for token in words}
    fails = any(token.text in FAILS for token in words)
    if (
        len(words) == len(ahead)
        or not (Kind.COMMA in kinds or spot.right.text in ("that", "it"))
        or kinds & _OTHER_CONDITIONS
        or fails
    ):
        return False
    for token in words:
        token.kind = Kind.FILLER
    return True


def _hopes_for_dice(spot: Spot) -> bool:
    """ "Assuming the dice don't troll me, continue into Congo"."""
    words = list(takewhile(lambda token: token.kind is not Kind.COMMA, spot.rest()[:10]))
    then = [*spot.rest()[len(words) + 1 :], EDGE][0]
    goes_on = then.kind is Kind.VERB and then.value.sense == "onward"
    if not goes_on or spot.after.text != "dice" or any(token.text in FAILS for token in words):
        return False
    for token in words:
        token.kind = Kind.FILLER
    return True


def inversion(spot: Spot) -> Kind | None:
    """ "Should the dice behave" is an "if"."""
    if (
        spot.token.text != "should"
        or spot.before.kind not in (*ENDS, Kind.AND)
        or spot.sentence_end().kind is Kind.QUESTION
    ):
        return None
    return Kind.ONCE_TAKEN if _hopes_for_survivors(spot) else None


def please(spot: Spot) -> Kind | None:
    """A polite request is no question."""
    if (mark := spot.sentence_end()).kind is Kind.QUESTION:
        mark.kind = Kind.STOP
    return Kind.FILLER
