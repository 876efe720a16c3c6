"""Numbers that are no amounts, and amounts that do not look like one."""

from itertools import takewhile

from orders.context.spots import EDGE, ENDS, QUANTITIES, Spot
from orders.language.tokens import Kind, Token, Verb

_OF_AN_ARMY = {Kind.PLACE, Kind.NUMBER, Kind.UNITS, Kind.COMMA, Kind.IN, Kind.FROM, Kind.STATUS}
_DESCRIBES_DEFENDERS = {Kind.WORD, Kind.UNITS, Kind.OTHER, Kind.FILLER}
_BESIDE_AN_AMOUNT = {Kind.UNITS, Kind.FILLER, Kind.WITH, Kind.FRESH, Kind.EACH, Kind.BUT_FOR}


def _is_attacked(verb: Token) -> bool:
    """Whether what follows this verb is the enemy, as it is not after "take" or "launch"."""
    takes_units = verb.text.startswith(("tak", "launch", "unleash", "land", "rush", "charg"))
    return verb.kind is Kind.VERB and verb.value.sense == "attack" and not takes_units


def exception(spot: Spot) -> Kind | None:
    """In "Sorry, but 9 from Siam go to India" and "with the above 6", nothing is held back."""
    begins_order = spot.after.kind in (Kind.FROM, Kind.TO, Kind.IN, Kind.VERB) and spot.ahead[1].kind is Kind.PLACE
    follows_amount = spot.is_after(Kind.ALL) or spot.is_after(Kind.REST) or spot.follows(Kind.ALL)
    excepts_nothing = spot.token.text.startswith("above ") or (spot.token.text.startswith("but ") and begins_order)
    if follows_amount or not excepts_nothing:
        return None
    if spot.token.text.startswith("but ") and spot.left.kind in (Kind.COMMA, Kind.WORD):
        spot.left.kind = Kind.BUT
    spot.token.value = spot.token.value["number"]
    return Kind.NUMBER


def vague(spot: Spot) -> Kind | None:
    """ "The other one" is a unit, unless it stands where a territory should. "Ural up to 10" is a sum."""
    total = spot.token.value.get("number") if spot.token.text.startswith("up to ") else None
    if isinstance(total, int) and spot.left.own and total > spot.left.units and spot.behind.kind is not Kind.TO:
        spot.token.value = total - spot.left.units
        if spot.behind.text == "top":
            spot.behind.kind, spot.behind.value = Kind.VERB, Verb("put")
        return Kind.FILLER if (spot.after.kind, spot.ahead[1].kind) == (Kind.WITH, Kind.NUMBER) else Kind.NUMBER
    if not spot.token.text.endswith("other one") or spot.after.kind not in (Kind.IN, Kind.TO, Kind.VERB):
        return None
    spot.token.value = 1
    return Kind.NUMBER


def spare(spot: Spot) -> Kind | None:
    """In "I have 2 more. Those go on Peru", "those" is 2. By itself it only describes."""
    pauses = (Kind.STOP, Kind.COMMA, Kind.AND, Kind.BUT)
    ahead = [token for token in spot.ahead[:5] if token.kind not in pauses]
    them = next((token for token in ahead[:2] if token.kind is Kind.THEM or token.text == "which"), None)
    if them and spot.after.kind in pauses and not any(token.kind is Kind.ALL for token in ahead):
        them.kind, them.value = Kind.NUMBER, spot.token.value["number"]
        for token in (spot.before, spot.behind):  # "Oops, I have 2 more" corrects no order
            token.kind = Kind.FILLER if token.kind is Kind.FIX else token.kind
        return Kind.FILLER
    if spot.token.text.startswith(("i get", "we get")) and spot.after.kind in (Kind.IN, Kind.TO):
        spot.token.value = spot.token.value["number"]
        return Kind.NUMBER if spot.after.text != "for" else None
    return None


def _counts_defenders(spot: Spot) -> bool:
    if spot.left.kind is Kind.OTHER or spot.left.text == "your":
        return _is_attacked(spot.behind) or spot.behind.text == "against" or spot.before.text == "against"
    return spot.left.text in ("the", "those", "their") and _is_attacked(spot.before)


def _is_attacked_with_more(spot: Spot) -> bool:
    """ "Attack Big Sue's 3 men in India with 9": all from the verb to the territory only describes its defenders."""
    after = list(takewhile(lambda token: token.kind in _DESCRIBES_DEFENDERS, spot.ahead[:4]))
    within, land, armed, amount = [*spot.ahead[len(after) :], EDGE][:4]
    if within.text != "in" or land.kind is not Kind.PLACE or land.own or armed.kind is not Kind.WITH:
        return False
    earlier = spot.earlier()
    before = list(takewhile(lambda token: token.kind in _DESCRIBES_DEFENDERS, earlier[:5]))
    attacks = any(token.kind is Kind.VERB and token.value.sense == "attack" for token in earlier[len(before) :][:1])
    if amount.kind not in QUANTITIES or not (attacks or spot.left.text == "the"):
        return False
    for token in (*(before if attacks else ()), *after, within):
        token.kind = Kind.FILLER
    return True


def _is_a_pronoun(spot: Spot) -> bool:
    """ "The Venezuela one", "a new one", "off by one"."""
    if spot.token.text != "one" or spot.after.kind in (Kind.UNITS, Kind.IN, Kind.TO, Kind.FROM, Kind.VERB, Kind.EACH):
        return False
    article = [token.text for token in spot.earlier()[1:2]]
    described = spot.left.kind in (Kind.WORD, Kind.PLACE) and article in (["the"], ["that"], ["a"], ["an"])
    described |= spot.left.text in ("this", "that") and spot.before.kind is Kind.IN
    return (described and spot.after.kind is not Kind.PLACE) or (spot.behind.text, spot.before.text) == ("off", "by")


def _is_part_of_a_word(spot: Spot) -> bool:
    """ "Dave66", "three 1s"."""
    token, left, after = spot.token, spot.left, spot.after
    return (left.kind is Kind.WORD and left.end == token.start) or (after.text == "s" and after.start == token.end)


def number(spot: Spot) -> Kind | None:
    if _is_part_of_a_word(spot):
        return Kind.WORD
    if _is_a_pronoun(spot) or _is_attacked_with_more(spot):
        return Kind.FILLER
    if _begins_a_rise(spot):
        for token in (spot.before, spot.after):
            token.kind = token.kind if token.own else Kind.FILLER
        spot.ahead[1].value -= spot.token.value
        return Kind.FILLER
    if _begins_a_sum(spot):
        spot.after.kind, spot.ahead[1].value = Kind.FILLER, spot.token.value + spot.ahead[1].value
        return Kind.FILLER
    between_places = spot.behind.kind is Kind.FROM and spot.before.kind is spot.after.kind is Kind.PLACE
    if spot.token.text == "2" and between_places and spot.is_after(Kind.NUMBER):
        return Kind.TO  # "3 frm ural 2 siberia"
    if spot.token.text == "2" and spot.before.own and [each.kind for each in spot.ahead[:2]] == [Kind.PLACE, Kind.WITH]:
        return Kind.TO
    stands = spot.after.kind is Kind.IN or (spot.after.kind in (Kind.UNITS, Kind.WORD) and spot.ahead[1].text == "in")
    if stands and _counts_defenders(spot):
        return Kind.FILLER  # "attack the 2 in India"
    owned = (spot.behind.kind, spot.before.kind, spot.after.kind) == (Kind.OF, Kind.PLACE, Kind.COMMA)
    if owned and not any(map(spot.is_after, (*QUANTITIES, Kind.VERB))):
        spot.behind.kind = Kind.FROM
        return Kind.FILLER  # "Of Siam's 10, 6 attack"
    if spot.left.text == "at" and spot.behind.kind is Kind.PLACE and not spot.is_after(Kind.VERB):
        return Kind.STATE
    return Kind.FILLER if _is_added_to(spot) else None


def _begins_a_rise(spot: Spot) -> bool:
    """ "Alaska 6 -> 10", "Peru up from 1 to 4": from what stands there to a higher number."""
    place = spot.behind if spot.before.kind in (Kind.COLON, Kind.FROM) else spot.before
    arrow, total, then = spot.ahead[:3]
    rises = arrow.text in ("->", "to") and total.kind is Kind.NUMBER and isinstance(total.value, int)
    ends = then.kind in (*ENDS, Kind.COMMA, Kind.AND) and not spot.is_after(Kind.TO)
    return place.own and spot.token.value == place.units and rises and ends and total.value > place.units


def _begins_a_sum(spot: Spot) -> bool:
    """ "6+8 on Egypt"."""
    plus, other, then = spot.ahead[:3]
    whole = isinstance(spot.token.value, int) and other.kind is Kind.NUMBER and isinstance(other.value, int)
    if whole and spot.left.text in ("those", "these") and plus.text == "plus":
        return then.kind is Kind.OF and not any(token.own for token in spot.ahead[3:5])  # "Those 6 plus 3 of the rest"
    return whole and plus.text == "+" and then.text in ("on", "to", "in") and spot.before.kind is not Kind.PLACE


def _is_added_to(spot: Spot) -> bool:
    """In "Siam 10 + 6", the first number is what stands there."""
    named = spot.before.kind is Kind.PLACE or (spot.before.kind is Kind.COLON and spot.behind.kind is Kind.PLACE)
    plus, number, following = (spot.ahead[1:] if spot.after.kind is Kind.OPEN else spot.ahead)[:3]
    adds = plus.text == "+" and number.kind is Kind.NUMBER
    return named and adds and following.kind not in (Kind.PLACE, Kind.IN, Kind.TO)


def _describes_an_army(spot: Spot) -> bool:
    """ "1st Army (Alaska, 5 units) attacks": what is in the brackets is the subject."""
    inside = list(takewhile(lambda token: token.kind in _OF_AN_ARMY, spot.ahead))
    close, joint, second = spot.ahead[len(inside) : len(inside) + 3]
    is_counted = Kind.UNITS in {token.kind for token in inside}
    acts = joint.kind is Kind.VERB or (is_counted and joint.kind in (Kind.WILL, Kind.COLON) and second.is_base_verb)
    if close.kind is not Kind.CLOSE or not acts or not any(token.own for token in inside):
        return False
    if [token.kind for token in inside] == [Kind.NUMBER, Kind.UNITS, Kind.COMMA, Kind.PLACE]:
        inside[2].kind = Kind.FROM
    for token in (*inside, close, joint):
        token.kind = Kind.FILLER if token.kind in (Kind.COMMA, Kind.CLOSE, Kind.STATUS, Kind.COLON) else token.kind
    return True


def _is_of_an_amount(token: Token) -> bool:
    return (
        token.kind in QUANTITIES
        or token.kind in _BESIDE_AN_AMOUNT
        or token.text in ("attacking", "moving", "going", "in")
    )


def bracket(spot: Spot) -> Kind | None:
    """An amount in brackets belongs to the clause around it."""
    if _describes_an_army(spot):
        return Kind.FILLER
    length = next(at for at, token in enumerate(spot.ahead) if not _is_of_an_amount(token))
    if not length or spot.ahead[length].kind is not Kind.CLOSE:
        return None
    spot.ahead[length].kind = Kind.FILLER
    if spot.after.kind is Kind.NUMBER:
        spot.after.kind = Kind.BRACKETED
    return Kind.FILLER
