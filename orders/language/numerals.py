"""Numbers that are no amounts, and amounts that do not look like one."""

from itertools import takewhile

from orders.language.spots import ENDS, QUANTITIES, Spot
from orders.language.tokens import Kind, Token

_OF_AN_ARMY = {Kind.PLACE, Kind.NUMBER, Kind.UNITS, Kind.COMMA, Kind.IN, Kind.FROM}
_NUMBERED = ("turn", "round", "day", "game", "board", "page", "post", "week", "year", "season", "phase", "rule")
_BESIDE_AN_AMOUNT = {Kind.UNITS, Kind.FILLER, Kind.WITH, Kind.FRESH, Kind.EACH, Kind.BUT_FOR}


def _is_attacked(verb: Token) -> bool:
    """Whether what follows this verb is the enemy, as it is not after "take" or "launch"."""
    takes_units = verb.text.startswith(("tak", "launch", "unleash", "land", "rush", "charg"))
    return verb.kind is Kind.VERB and verb.value.sense == "attack" and not takes_units


def everything(spot: Spot) -> Kind | None:
    """In "give it all 6", "it" is a territory."""
    return Kind.THERE if spot.token.text == "it all" and spot.after.kind is Kind.NUMBER else None


def exception(spot: Spot) -> Kind | None:
    """In "Sorry, but 9 from Siam go to India", nothing is held back."""
    begins_order = spot.after.kind in (Kind.FROM, Kind.TO, Kind.IN, Kind.VERB) and spot.ahead[1].kind is Kind.PLACE
    follows_amount = spot.is_after(Kind.ALL) or spot.is_after(Kind.REST) or spot.follows(Kind.ALL)
    if not spot.token.text.startswith("but ") or not begins_order or follows_amount:
        return None
    if spot.left.kind in (Kind.COMMA, Kind.WORD):
        spot.left.kind = Kind.BUT
    spot.token.value = spot.token.value["number"]
    return Kind.NUMBER


def vague(spot: Spot) -> Kind | None:
    """ "The other one" is a unit, unless it stands where a territory should."""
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
        return _is_attacked(spot.behind)
    return spot.left.text in ("the", "those", "their") and _is_attacked(spot.before)


def _is_part_of_a_word(spot: Spot) -> bool:
    """ "Dave66", "three 1s"."""
    token, left, after = spot.token, spot.left, spot.after
    return (left.kind is Kind.WORD and left.end == token.start) or (after.text == "s" and after.start == token.end)


def number(spot: Spot) -> Kind | None:
    """In "Siam 10 + 6" and "Siam now 16", the first number is what stands there."""
    if _is_part_of_a_word(spot):
        return Kind.WORD
    if spot.left.text in _NUMBERED and spot.after.kind not in (
        Kind.UNITS,
        Kind.FRESH,
        Kind.IN,
        Kind.TO,
        Kind.FROM,
        Kind.PLACE,
    ):
        return Kind.WORD
    totals = [token.text if token.kind is not Kind.NUMBER else "n" for token in spot.ahead[:5]]
    if totals == ["->", "n", "(", "+", "n"]:
        spot.after.kind = spot.ahead[1].kind = Kind.FILLER
        return Kind.FILLER  # "Ural 4 -> 8 (+4)"
    if spot.left.kind is Kind.EDIT and spot.after.kind is Kind.COLON:
        return Kind.FILLER  # "EDIT 2:"
    between_places = spot.behind.kind is Kind.FROM and spot.before.kind is spot.after.kind is Kind.PLACE
    if spot.token.text == "2" and between_places and spot.is_after(Kind.NUMBER):
        return Kind.TO  # "3 frm ural 2 siberia"
    counts_orders = spot.after.text in ("attack", "attacks", "move", "moves", "orders", "order")
    stands = spot.after.kind is Kind.IN or (spot.after.kind in (Kind.UNITS, Kind.WORD) and spot.ahead[1].text == "in")
    if stands and _counts_defenders(spot):
        return Kind.FILLER  # "attack the 2 in India"
    if stands and spot.before.kind is Kind.OF and spot.behind.kind in ENDS:
        spot.before.kind = Kind.FROM
        return Kind.FILLER  # "Of the 10 in Siam, 6 attack"
    owned = (spot.behind.kind, spot.before.kind, spot.after.kind) == (Kind.OF, Kind.PLACE, Kind.COMMA)
    if owned and not any(map(spot.is_after, (*QUANTITIES, Kind.VERB))):
        spot.behind.kind = Kind.FROM
        return Kind.FILLER  # "Of Siam's 10, 6 attack"
    if counts_orders and spot.ahead[1].kind in (Kind.COLON, Kind.COMMA, *ENDS):
        return Kind.FILLER  # "Two attacks:"
    is_at = spot.left.text == "at" and spot.behind.kind is Kind.PLACE and not spot.is_after(Kind.VERB)
    if is_at or (spot.before.kind is Kind.PLACE and spot.left.text == "now"):
        return Kind.STATE
    named = spot.before.kind is Kind.PLACE or (spot.before.kind is Kind.COLON and spot.behind.kind is Kind.PLACE)
    plus, number, following = (spot.ahead[1:] if spot.after.kind is Kind.OPEN else spot.ahead)[:3]
    if (
        named
        and plus.text == "+"
        and number.kind is Kind.NUMBER
        and following.kind not in (Kind.PLACE, Kind.IN, Kind.TO)
    ):
        return Kind.FILLER
    return None


def _describes_an_army(spot: Spot) -> bool:
    """ "1st Army (Alaska, 5 units) attacks": what is in the brackets is the subject."""
    inside = list(takewhile(lambda token: token.kind in _OF_AN_ARMY, spot.ahead))
    close, verb = spot.ahead[len(inside) : len(inside) + 2]
    if (close.kind, verb.kind) != (Kind.CLOSE, Kind.VERB) or not any(token.own for token in inside):
        return False
    for token in (*inside, close):
        token.kind = Kind.FILLER if token.kind in (Kind.COMMA, Kind.CLOSE) else token.kind
    return True


def bracket(spot: Spot) -> Kind | None:
    """An amount in brackets belongs to the clause around it."""
    if _describes_an_army(spot):
        return Kind.FILLER
    if spot.left.kind is Kind.WORD and (spot.after.kind, spot.ahead[1].kind) == (Kind.PLACE, Kind.CLOSE):
        spot.ahead[1].kind = Kind.FILLER
        return Kind.FILLER  # "to the Hushlands (Siberia)"
    length = next(at for at, token in enumerate(spot.ahead) if token.kind not in QUANTITIES | _BESIDE_AN_AMOUNT)
    if not length or spot.ahead[length].kind is not Kind.CLOSE:
        return None
    spot.ahead[length].kind = Kind.FILLER
    if spot.after.kind is Kind.NUMBER:
        spot.after.kind = Kind.BRACKETED
    return Kind.FILLER
