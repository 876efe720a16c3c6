"""Verbs whose sense or tense shows only in context, and the helping verbs around them."""

from itertools import pairwise, takewhile

from orders.context.spots import DETERMINERS, EDGE, ENDS, QUANTITIES, Spot
from orders.language.tokens import Form, Kind, Sense, Token, Verb

_FORCES = {*QUANTITIES, Kind.UNITS, Kind.FRESH}
_OF_AN_ARMY = {*_FORCES, Kind.PLACE, Kind.FROM, Kind.IN, Kind.OF, Kind.THEM, Kind.SURVIVORS, Kind.THERE}
_BEFORE_ITS_VERB = {Kind.TO, Kind.BE, Kind.THEN, Kind.ALSO, Kind.ALL, Kind.WISH}
_BEFORE_A_COMMAND = {*ENDS, Kind.AND, Kind.THEN, Kind.COMMA, Kind.COLON, Kind.WILL, Kind.WISH}


def be(spot: Spot) -> Kind | None:
    """ "Is attacking", "are to seize" and "are placed" give orders. Any other "is" describes."""
    verb = next(token for token in spot.ahead if token.kind not in _BEFORE_ITS_VERB)
    if spot.token.text == "been" or spot.before.kind in ENDS:
        return None
    if _announces_units(spot):
        spot.before.kind = Kind.FILLER
        return Kind.FILLER
    if spot.before.kind in _FORCES and spot.after.text == "for":
        return Kind.FILLER if spot.ahead[1].kind is Kind.PLACE and not spot.ahead[1].value.region else None
    if _is_decreed(spot, verb):
        marches = any(token.kind is Kind.FROM for token in spot.ahead[:6])
        verb.kind, verb.value = Kind.VERB, Verb("send" if marches else "put")
    if verb.kind is Kind.VERB and (verb.value.form == "past" or (verb.text == "hit" and verb is spot.after)):
        verb.value = Verb(verb.value.sense, "passive" if verb.value.sense == "attack" else "third")
    if verb.kind is Kind.VERB and spot.before.own and verb.value.sense != "put":
        for token in takewhile(lambda token: token is not verb, spot.ahead):  # "5 in Alaska are to cross" is no purpose
            token.kind = Kind.FILLER if token.kind is Kind.TO else token.kind
    if verb.kind in (Kind.VERB, Kind.SPLIT) or (verb.kind is Kind.KEEP and spot.before.kind is Kind.ME):
        return Kind.FILLER
    unknown_verb = verb.kind is Kind.WORD and verb.text.endswith("ing") and spot.ahead[1].kind is Kind.NUMBER
    if (verb.kind is Kind.PHRASE or unknown_verb) and spot.before.kind is Kind.ME:
        return Kind.FILLER
    introduces = spot.before.kind is Kind.FRESH or spot.before.text in ("order", "orders", "moves", "move")
    return Kind.FILLER if introduces and spot.after.kind in {*QUANTITIES, Kind.COLON} else None


def _is_decreed(spot: Spot, verb: Token) -> bool:
    """ "6 regiments are to be posted to Siam": whatever the verb, the units are sent."""
    subject = spot.behind if spot.before.kind is Kind.WILL else spot.before
    decreed = spot.before.kind in (Kind.WILL, Kind.FRESH) or spot.after.kind is Kind.TO or spot.right.text == "hereby"
    return decreed and verb.kind in (Kind.WORD, Kind.SAID) and verb.text.endswith("ed") and subject.kind in _FORCES


def _announces_units(spot: Spot) -> bool:
    """ "It's 6 on Egypt", "I'll do 3 Egypt", but not "It's 10 in Siam"."""
    if spot.behind.kind not in {*ENDS, Kind.BUT, Kind.COMMA, Kind.ME} or spot.after.kind is not Kind.NUMBER:
        return False
    if spot.token.text == "is":
        return spot.before.text == "it" and spot.ahead[1].text in ("on", "to", "each")
    return spot.before.kind in (Kind.WILL, Kind.WISH)


def state(spot: Spot) -> Kind | None:
    text = spot.token.text
    if text == "do" and spot.after.kind is Kind.NOT and _takes_back(spot, spot.ahead[1]):
        spot.after.kind = Kind.FILLER
        return Kind.CANCEL
    if text in ("have", "having") and _takes_land(spot):
        spot.token.value = Verb("attack")
        spot.before.kind = Kind.FILLER if spot.before.kind is Kind.BE else spot.before.kind
        return Kind.VERB
    if text == "have" and spot.before.kind in _BEFORE_A_COMMAND:  # "Have 2 from Alberta fall back"
        verb = next(token for token in spot.ahead if token.kind not in (*_OF_AN_ARMY, Kind.WISH))
        if verb.is_base_verb:
            return Kind.FILLER
    describes = text in ("have", "have got", "sitting", "standing") and _describes_units(spot)
    return Kind.FILLER if describes or (text == "do" and _announces_units(spot)) else None


def _takes_back(spot: Spot, what: Token) -> bool:
    """ "On second thought, don't", "Don't play Tornado"."""
    plays = what.kind is Kind.PHRASE and what.value.from_module and spot.before.kind in ENDS
    return plays or (spot.follows(Kind.FIX, Kind.EDIT) and what.kind in (*ENDS, Kind.VERB, Kind.PHRASE))


def _takes_land(spot: Spot) -> bool:
    """ "I'm having India with 9"."""
    foreign = spot.after.kind is Kind.PLACE and not spot.after.own
    counted = any(token.kind in (Kind.NUMBER, Kind.FROM) for token in spot.ahead[1:5])
    return foreign and counted and (spot.before.kind in (Kind.BE, Kind.WILL) or spot.token.text == "having")


def _describes_units(spot: Spot) -> bool:
    """ "The 9 I have in Siam", "the 2 sitting in Alberta"."""
    owned = spot.before.kind is Kind.ME and spot.behind.kind in (Kind.NUMBER, Kind.UNITS)
    placed = spot.token.text.endswith("ing") and spot.before.kind in (Kind.NUMBER, Kind.UNITS)
    acts = any(token.kind in (Kind.VERB, Kind.TO) for token in spot.ahead[:4])
    if not acts or not (owned or placed):
        return False
    for token in (spot.before if owned else EDGE, spot.after):
        if token.kind is Kind.ME or token.text == "got":
            token.kind = Kind.FILLER
    return True


def tell(spot: Spot) -> Kind | None:
    """ "Tell the 4 in Britain to sail" gives an order."""
    army = spot.after.kind in {*_FORCES, Kind.PLACE}
    if spot.token.text != "tell" or spot.before.kind not in _BEFORE_A_COMMAND - {Kind.WILL} or not army:
        return None
    spot.token.value = Verb("send")
    return Kind.VERB


def verb(spot: Spot) -> Kind | None:
    if _is_an_ornament(spot):
        return Kind.FILLER
    if (
        spot.token.text == "retreat"
        and spot.after.kind is Kind.NUMBER
        and spot.ahead[1].kind in {*ENDS, Kind.CLOSE, Kind.COMMA}
    ):
        spot.token.value, spot.after.kind = {"number": spot.after.value}, Kind.FILLER
        return Kind.RETREAT
    if spot.token.value == ("put", "past") and spot.left.kind is Kind.UNITS and spot.after.kind is Kind.IN:
        return Kind.FILLER  # "the army stationed in Alaska"
    if (
        spot.token.value.sense == "get"
        and spot.after.kind is Kind.VERB
        and spot.before.kind in (Kind.PLACE, Kind.UNITS)
    ):
        return be(spot)  # "India gets hit"
    if spot.token.text.endswith((" is", " be")) and spot.follows(Kind.FIX, Kind.EDIT):
        return Kind.TO  # "Correction: the target is China"
    if spot.token.text.endswith((" is", " be")) and not any(token.kind in QUANTITIES for token in spot.rest()):
        return Kind.STATE  # "My target is India."
    spot.token.value = Verb(_sense(spot), _form(spot))
    return None


def _is_an_ornament(spot: Spot) -> bool:
    """Crossed swords attack only before a name that has no verb of its own."""
    if spot.token.text != "vs" or spot.token.end - spot.token.start > 1:
        return False
    has_verb = spot.before.kind in ENDS and any(token.kind in (Kind.VERB, Kind.IN) for token in spot.rest())
    return spot.after.kind is not Kind.PLACE or has_verb


def _sense(spot: Spot) -> Sense:
    text, sense = spot.token.text, spot.token.value.sense
    ahead = [token.kind for token in spot.ahead[:8]]
    told = spot.before.kind in ENDS and (Kind.TO, Kind.VERB) in pairwise(ahead)  # "Get 3 in Ural to attack"
    if text == "get" and (told or (spot.before.kind is not Kind.ME and {Kind.FROM, Kind.TO} <= set(ahead[:6]))):
        return "send"
    lands = text.startswith("land") and ahead[0] is Kind.IN and spot.ahead[1].own
    dumps = ahead[0] in QUANTITIES and spot.ahead[1].text in ("on", "onto") and spot.ahead[2].own
    tops_up = spot.after.own and spot.ahead[1].text.startswith("up to ")
    if (sense == "attack" and (lands or dumps)) or tops_up:
        return "put"  # "Whack the lot on Siam", "Bring Ural up to 10"
    only_units = ahead[0] in QUANTITIES and ahead[1] in (*ENDS, Kind.COMMA, Kind.AND, Kind.THEN)
    given: Sense = "get" if text == "takes" and (only_units or Kind.FRESH in ahead[:3]) else sense
    return given


def _form(spot: Spot) -> Form:
    verb: Verb = spot.token.value
    if verb.form == "past":
        units = spot.before.kind in (Kind.NUMBER, Kind.UNITS, Kind.FRESH)
        counted = spot.before.kind is Kind.NUMBER and spot.behind.kind in (*ENDS, Kind.COMMA, Kind.WITH)
        counted |= (spot.behind.kind, spot.before.kind) == (Kind.NUMBER, Kind.UNITS) and spot.after.text in ("to", "on")
        counted |= spot.before.own and spot.behind.kind in (*ENDS, Kind.COMMA) and spot.after.kind is Kind.WITH
        if (counted and verb.sense == "put") or (units and spot.is_in_a_wish()):
            return "third"  # "6 added to Siam", "I would like 3 moved to Peru"
        opens = spot.before.kind in ENDS or (spot.before.kind in (Kind.UNITS, Kind.FRESH) and spot.behind.kind in ENDS)
        return "base" if opens and spot.after.kind is Kind.COLON else "past"  # "Spent: 4 on Brazil"
    if spot.token.text.endswith("ing") and spot.left.text in ("for", "about") and spot.behind.kind not in QUANTITIES:
        return "past"  # "Sorry for attacking"
    is_noun = spot.left.text in DETERMINERS and spot.after.kind is not Kind.NUMBER  # "the attack"
    return "gerund" if is_noun else verb.form
