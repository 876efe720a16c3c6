"""Words whose meaning depends on their neighbours: "is", "have", "not", a dash, a dot."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from orders.language import numerals
from orders.language.spots import DETERMINERS, EDGE, ENDS, QUANTITIES, Spot
from orders.language.stretches import mark_stretches
from orders.language.tokens import Form, Kind, Sense, Token, Verb
from orders.language.vocabulary import FAILS, INITIALS

_BEFORE_A_NAME = {Kind.TO, Kind.FROM, Kind.IN, Kind.VIA}
_COMPASS = ("north", "south", "east", "west")
_OF_SUCCESS = {
    Kind.WORD, Kind.THERE, Kind.THEM, Kind.ME, Kind.BE, Kind.FROM, Kind.UNITS, Kind.COMMA, Kind.THEN, Kind.ALL, Kind.PLACE,
}  # fmt: skip
_ATTACK = [Kind.PLACE, Kind.VERB, Kind.PLACE, Kind.WITH, Kind.NUMBER]


def in_context(tokens: list[Token]) -> list[Token]:
    """The same tokens, each with the kind that it has where it stands. Those that say nothing become fillers."""
    mark_stretches(tokens)
    for at, token in enumerate(tokens):
        if rule := _RULES.get(token.kind):
            token.kind = rule(Spot(tokens, at)) or token.kind
    return tokens


def _be(spot: Spot) -> Kind | None:
    """ "Is attacking", "are to seize" and "are placed" give orders. Any other "is" describes."""
    verb = next(token for token in spot.ahead if token.kind not in (Kind.TO, Kind.BE, Kind.THEN, Kind.ALSO, Kind.ALL))
    if spot.token.text == "been" or spot.before.kind in ENDS:
        return None
    if _announces_units(spot):
        spot.before.kind = Kind.FILLER
        return Kind.FILLER
    if spot.before.kind in (*QUANTITIES, Kind.UNITS, Kind.FRESH) and spot.after.text == "for":
        return Kind.FILLER if spot.ahead[1].kind is Kind.PLACE and not spot.ahead[1].value.region else None
    if _is_decreed(spot, verb):
        verb.kind, verb.value = (
            Kind.VERB,
            Verb("send" if any(each.kind is Kind.FROM for each in spot.ahead[:6]) else "put"),
        )
    if verb.kind is Kind.SPLIT:
        return Kind.FILLER
    if verb.kind is Kind.VERB:
        if verb.value.form == "past" or (verb.text == "hit" and verb is spot.after):
            verb.value = Verb(verb.value.sense, "passive" if verb.value.sense == "attack" else "third")
        return Kind.FILLER
    unknown_verb = verb.kind is Kind.WORD and verb.text.endswith("ing") and spot.ahead[1].kind is Kind.NUMBER
    if (verb.kind is Kind.PHRASE or unknown_verb) and spot.before.kind is Kind.ME:
        return Kind.FILLER
    introduces = spot.before.kind is Kind.FRESH or spot.before.text in ("orders", "moves", "move")
    return Kind.FILLER if introduces and spot.after.kind in {*QUANTITIES, Kind.COLON} else None


def _is_decreed(spot: Spot, verb: Token) -> bool:
    """ "6 regiments are to be posted to Siam": whatever the verb, the units are sent."""
    subject = spot.behind if spot.before.kind is Kind.WILL else spot.before
    future = spot.before.kind in (Kind.WILL, Kind.FRESH) or spot.after.kind is Kind.TO
    participle = verb.kind in (Kind.WORD, Kind.SAID) and verb.text.endswith("ed")
    return future and participle and subject.kind in (*QUANTITIES, Kind.UNITS, Kind.FRESH)


def _announces_units(spot: Spot) -> bool:
    """ "It's 6 on Egypt", "I'll do 3 Egypt", but not "It's 10 in Siam"."""
    if spot.behind.kind not in {*ENDS, Kind.BUT, Kind.COMMA, Kind.ME} or spot.after.kind is not Kind.NUMBER:
        return False
    if spot.token.text == "is":
        return spot.before.text == "it" and spot.ahead[1].text in ("on", "to")
    return spot.before.kind in (Kind.WILL, Kind.WISH)


def _state(spot: Spot) -> Kind | None:
    """ "Have 2 from Alberta fall back" gives an order."""
    if spot.token.text == "do" and (
        _announces_units(spot) or (spot.left.text == "just" and spot.after.kind is Kind.NUMBER)
    ):
        return Kind.FILLER
    if spot.token.text == "do" and spot.after.kind is Kind.NOT and _takes_back(spot, spot.ahead[1]):
        spot.after.kind = Kind.FILLER
        return Kind.CANCEL
    if spot.token.text in ("have", "have got", "sitting", "standing") and _describes_units(spot):
        return Kind.FILLER
    if spot.token.text == "do" and spot.before.kind is Kind.ME and spot.after.kind in (Kind.WISH, Kind.VERB):
        return Kind.FILLER  # "I do want to"
    if spot.token.text in ("border", "borders") and spot.left.text in DETERMINERS:
        return Kind.WORD
    if spot.token.text in ("sit", "stay", "belong") and spot.before.kind is Kind.FRESH and spot.after.kind is Kind.IN:
        return Kind.FILLER
    takes = spot.after.kind is Kind.PLACE and not spot.after.own and spot.ahead[1].kind in (Kind.WITH, Kind.FROM)
    if takes and (spot.token.text == "having" or spot.before.kind is Kind.WILL) and spot.token.text.startswith("hav"):
        spot.token.value = Verb("attack")
        spot.before.kind = Kind.FILLER if spot.before.kind is Kind.BE else spot.before.kind
        return Kind.VERB  # "I'm having India with 9"
    if spot.token.text == "own" and spot.before.kind is not Kind.ME and spot.after.kind is not Kind.PLACE:
        return Kind.FILLER  # "the Queen's Own Lancers"
    if spot.token.text != "have" or spot.before.kind not in {*ENDS, Kind.AND, Kind.THEN, Kind.COMMA, Kind.WILL}:
        return None
    parts = {*QUANTITIES, Kind.UNITS, Kind.PLACE, Kind.FROM, Kind.IN, Kind.OF, Kind.THEM, Kind.SURVIVORS}
    parts |= {Kind.FRESH, Kind.THERE}
    verb = next(token for token in spot.ahead if token.kind not in parts)
    return Kind.FILLER if verb.kind is Kind.VERB and verb.value.form == "base" else None


def _takes_back(spot: Spot, what: Token) -> bool:
    """ "On second thought, don't", "Don't play Tornado"."""
    plays = what.kind is Kind.PHRASE and what.value.from_module and spot.before.kind in ENDS
    return plays or (spot.follows(Kind.FIX, Kind.EDIT) and what.kind in (*ENDS, Kind.VERB, Kind.PHRASE))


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


def _stop(spot: Spot) -> Kind | None:
    """The dots of "Brazil ... 2" and "NW Terr. to Alaska" end no sentence."""
    leads_on = spot.after.kind in (Kind.NUMBER, Kind.FRESH, Kind.TO, Kind.WITH, Kind.FROM)
    if spot.token.text == "…" and spot.before.kind is Kind.PLACE and leads_on and not spot.is_after(Kind.NUMBER):
        return Kind.FILLER
    bare_end = spot.after.text in ("on", "in", "to", "into") and spot.ahead[1].kind is Kind.PLACE
    if bare_end and spot.ahead[2].kind in ENDS and spot.before.kind is Kind.NUMBER and spot.behind.kind is Kind.VERB:
        return Kind.FILLER  # "Put 6. On Alaska."
    if spot.token.text != "." or spot.left.kind is not Kind.PLACE or not spot.left.value.territories:
        return None
    clipped = (
        spot.after.text != "for"
        and spot.left.value.said.split()[-1] not in spot.left.value.territories[0].lower().split()
    )
    goes_on = spot.after.kind in (Kind.TO, Kind.WITH, Kind.FROM) or spot.after.text.startswith("attacks")
    return Kind.FILLER if clipped and goes_on and spot.ahead[2].kind not in (Kind.TO, Kind.VERB) else None


def _verb(spot: Spot) -> Kind | None:
    text = spot.token.text
    if (
        text == "vs"
        and spot.token.end - spot.token.start == 1
        and not (spot.before.kind is spot.after.kind is Kind.PLACE)
    ):
        bullet = spot.after.kind is Kind.PLACE and not any(each.kind in (Kind.VERB, Kind.IN) for each in spot.rest())
        return None if bullet else Kind.FILLER  # crossed swords as an ornament
    if text in ("vs", "versus", "v") and spot.after.kind is Kind.NUMBER:
        return Kind.STATE if spot.before.kind is Kind.PLACE else None  # "2 in Japan vs 6 in Alaska"
    if spot.token.value == ("put", "past") and spot.left.kind is Kind.UNITS and spot.after.kind is Kind.IN:
        return Kind.FILLER  # "the army stationed in Alaska"
    if spot.token.value.sense == "get" and spot.after.kind is Kind.VERB and spot.before.kind is Kind.PLACE:
        return _be(spot)  # "India gets hit"
    if text.endswith((" is", " be")) and not any(token.kind in QUANTITIES for token in spot.rest()):
        return Kind.STATE  # "My target is India."
    if text in ("order", "orders") and spot.after.kind not in (*QUANTITIES, Kind.UNITS, Kind.PLACE, Kind.FRESH):
        return Kind.ORDERS
    if text == "empty" and spot.left.text in DETERMINERS:
        return Kind.FILLER
    spot.token.value = Verb(_sense(spot), _form(spot))
    return None


def _sense(spot: Spot) -> Sense:
    verb: Verb = spot.token.value
    ahead = [token.kind for token in spot.ahead[:8]]
    if spot.token.text == "get" and spot.before.kind in ENDS and (Kind.TO, Kind.VERB) in pairwise(ahead):
        return "send"  # "Get 3 in Ural to attack"
    if spot.token.text == "get" and spot.before.kind is not Kind.ME and {Kind.FROM, Kind.TO} <= set(ahead[:6]):
        return "send"
    if spot.token.text.startswith("land") and spot.after.kind is Kind.IN and spot.ahead[1].own:
        return "put"
    if (
        verb.sense == "attack"
        and spot.after.kind in QUANTITIES
        and spot.ahead[1].text in ("on", "onto")
        and spot.ahead[2].own
    ):
        return "put"  # "Whack the lot on Siam"
    only_units = ahead[0] in QUANTITIES and ahead[1] in (*ENDS, Kind.COMMA, Kind.AND, Kind.THEN)
    return "get" if spot.token.text == "takes" and (only_units or Kind.FRESH in ahead[:2]) else verb.sense


def _form(spot: Spot) -> Form:
    verb: Verb = spot.token.value
    counted = spot.before.kind is Kind.NUMBER and spot.behind.kind in (*ENDS, Kind.COMMA, Kind.WITH)
    if verb == ("put", "past") and counted:
        return "third"  # "6 added to Siam"
    if verb.form == "past" and spot.before.kind in (Kind.NUMBER, Kind.UNITS) and spot.is_in_a_wish():
        return "third"  # "I would like 3 moved to Peru"
    if verb.form == "past":
        return "base" if spot.before.kind in ENDS and spot.after.kind is Kind.COLON else "past"  # "Spent: 4 on Brazil"
    if spot.token.text.endswith("ing") and spot.left.text in ("for", "about") and spot.behind.kind not in QUANTITIES:
        return "past"  # "Sorry for attacking"
    is_noun = spot.left.text in DETERMINERS and spot.after.kind is not Kind.NUMBER
    return "gerund" if is_noun else verb.form  # "the attack" is a noun


def _not(spot: Spot) -> Kind | None:
    """ "China, not India" and "no, 4" correct."""
    ends_telegram = spot.left.kind in (Kind.PLACE, Kind.NUMBER) and spot.after.kind in (*ENDS, Kind.VERB, Kind.NUMBER)
    if spot.token.text == "stop" and ends_telegram:
        return Kind.STOP
    if spot.token.text == "no" and _is_bare_correction(spot):
        return Kind.FIX
    if spot.token.text == "no" and spot.after.kind is Kind.VERB and spot.follows(Kind.FIX, Kind.EDIT):
        return Kind.CANCEL
    named = spot.ahead[spot.after.kind in (Kind.TO, Kind.IN, Kind.FROM)]
    if spot.token.text == "not" and named.kind in (Kind.PLACE, Kind.NUMBER):
        return Kind.RATHER_THAN if spot.before.kind in (Kind.COMMA, Kind.OPEN, Kind.PLACE, Kind.NUMBER) else None
    return None


def _is_bare_correction(spot: Spot) -> bool:
    """ "Sorry, 8", "No, Siam", "Sorry, to China". "Sorry, China" may be an apology."""
    paused = spot.after.kind is Kind.COMMA
    pointed = spot.ahead[paused].kind in (Kind.WITH, *_BEFORE_A_NAME)
    what, end = [*spot.ahead, EDGE][paused + pointed :][:2]
    renames = what.kind is Kind.PLACE and (pointed or spot.token.text == "no")
    if (
        spot.left.kind is Kind.COMMA
        and paused
        and spot.behind.kind is what.kind
        and end.kind in (Kind.COMMA, Kind.FROM, Kind.WITH)
    ):
        return what.kind in (Kind.PLACE, Kind.NUMBER)  # "attack China, sorry, India, with 9"
    return (paused or spot.token.text == "sorry") and (what.kind is Kind.NUMBER or renames) and end.kind in ENDS


def _to(spot: Spot) -> Kind | None:
    if spot.token.text == "too" and spot.after.kind is not Kind.PLACE:
        return Kind.ALSO if spot.after.kind in {*ENDS, Kind.COMMA} else Kind.WORD
    return Kind.FILLER if spot.after.kind is Kind.OTHER and spot.token.text == "against" else None


def _from(spot: Spot) -> Kind | None:
    """ "Take India from Blue" names no source."""
    if spot.token.text == "leave" and spot.after.text == "it":
        spot.after.kind = Kind.WORD
        return Kind.WORD
    return Kind.FILLER if spot.after.kind is Kind.OTHER and spot.ahead[1].kind is not Kind.PLACE else None


def _comma(spot: Spot) -> Kind | None:
    if spot.token.text != "-":
        return None
    if spot.before.kind is Kind.PLACE and spot.after.kind is Kind.PLACE:
        return Kind.TO if spot.ahead[1].kind is not Kind.VERB else None
    if spot.left.kind is Kind.NUMBER and spot.left.end == spot.token.start and spot.after.kind is Kind.UNITS:
        return Kind.FILLER  # "a 5-unit attack"
    touches = spot.token.end == spot.after.start and spot.left.end < spot.token.start
    has_plus = spot.before.kind is Kind.PLACE and any(token.text == "+" for token in spot.rest())
    if touches and spot.after.kind is Kind.NUMBER and (has_plus or spot.before.kind in (Kind.VERB, Kind.WITH)):
        spot.after.value = f"-{spot.after.value}"
        return Kind.FILLER
    hyphen = spot.left.end == spot.token.start and Kind.PLACE not in (spot.left.kind, spot.after.kind)
    return Kind.FILLER if hyphen and Kind.WORD in (spot.left.kind, spot.after.kind) else None


def _line(spot: Spot) -> Kind | None:
    """A form's fields are one sentence, and so is a line that was broken after "to" or before an arrow."""
    broken = spot.left.text in ("to", "from", "into", "with") and spot.after.kind in (Kind.PLACE, Kind.NUMBER)
    if broken and spot.ahead[1].kind in {*ENDS, Kind.WITH, Kind.UNITS}:
        return Kind.FILLER
    return Kind.COMMA if spot.after.kind is Kind.FIELD and spot.before.kind not in (Kind.COLON, Kind.LINE) else None


def _because(spot: Spot) -> Kind | None:
    """ "Siam = 6" is a placement, and "Siam +6 = 16" has a comment."""
    if spot.token.text == "total" and spot.before.kind is Kind.NUMBER and spot.behind.kind in (Kind.COLON, Kind.PLACE):
        spot.before.kind = Kind.STATE  # "Siam: 16 total"
    if spot.token.text == "before" and spot.after.kind is Kind.VERB and spot.before.kind not in ENDS:
        return Kind.THEN if any(token.kind is Kind.NUMBER for token in spot.ahead[:5]) else None
    if (
        spot.token.text == "which"
        and spot.behind.own
        and spot.after.kind is Kind.VERB
        and spot.after.value.form == "third"
    ):
        return Kind.AND if spot.after.value.sense in ("attack", "send") and spot.after.text != "takes" else None
    if spot.token.text == "where" and spot.before.kind in (*QUANTITIES, Kind.UNITS, Kind.FRESH, Kind.THEM):
        return Kind.VAGUE
    attacks = [token.kind for token in spot.ahead[:5]] == _ATTACK
    if spot.token.text == "as" and spot.before.kind is Kind.NUMBER and attacks:
        return Kind.AND
    ends_route = spot.before.kind is Kind.PLACE and spot.behind.kind is Kind.TO and not spot.is_after(Kind.NUMBER)
    if spot.token.text == "=" and ends_route:
        return Kind.FILLER
    starts = (
        spot.token.text == "="
        and spot.before.kind in (Kind.PLACE, Kind.VERB)
        and spot.behind.kind in {*ENDS, Kind.COMMA, Kind.COLON}
    )
    return Kind.COLON if starts else None


def _please(spot: Spot) -> Kind | None:
    """A polite request is no question."""
    if (mark := spot.sentence_end()).kind is Kind.QUESTION:
        mark.kind = Kind.STOP
    return Kind.FILLER


def _filler(spot: Spot) -> Kind | None:
    after_chat = spot.before.kind in (Kind.WORD, Kind.OTHER) and spot.after.kind in (Kind.PLACE, Kind.NUMBER)
    if spot.token.text == "☺" and (after_chat or spot.after.kind in (Kind.VERB, Kind.ME, Kind.NOT, Kind.PHRASE)):
        return Kind.STOP
    if spot.token.text == "sorry" and _is_bare_correction(spot):
        return Kind.FIX
    is_label = spot.before.kind in ENDS and spot.after.kind is Kind.COLON
    if is_label and spot.token.text.endswith(("this turn", "this round")):
        return Kind.WILL  # a heading, which ends what stood under "Last turn:"
    if spot.token.text in _COMPASS and spot.before.kind is Kind.VERB and spot.after.kind in ENDS:
        return Kind.WORD if spot.behind.kind in {*ENDS, Kind.COMMA, Kind.AND, Kind.THEN} else None  # "attack the north"
    if spot.left.kind is Kind.PLACE and spot.token.text.endswith((" target", " objective")):
        spot.left.kind, spot.token.value = Kind.TO, spot.left.value  # "India is the target" is "to India"
        spot.left.text = "to"
        return Kind.PLACE
    if spot.token.text == "both" and spot.left.kind in (Kind.IN, Kind.TO):
        return Kind.EACH  # "3 in both Alaska and Peru"
    counts = spot.after.kind is Kind.NUMBER and "in" in (spot.ahead[1].text, spot.ahead[2].text)
    return Kind.STATE if spot.token.text == "only" and spot.before.kind in ENDS and counts else None


def _other(spot: Spot) -> Kind | None:
    """ "Sorry Green, ..." and "@Green Siam attacks ..." give Green no advice."""
    tagged = spot.token.text.startswith("@") and spot.before.kind in ENDS and spot.after.kind is Kind.PLACE
    told = tagged and spot.ahead[1].kind is Kind.VERB and spot.ahead[1].value.form == "third"
    return Kind.FILLER if told or (spot.left.text in ("sorry", "thanks") and spot.after.kind is Kind.COMMA) else None


def _maybe(spot: Spot) -> Kind | None:
    """ "The new 6 can go in Alberta" and "6 on Siam, I think" are as good as orders."""
    if spot.token.text == "either" and spot.after.kind is Kind.PLACE and spot.before.kind not in ENDS:
        return Kind.FILLER  # its "or" shows the choice
    if spot.token.text == "can" and spot.before.kind in (*QUANTITIES, Kind.FRESH, Kind.UNITS, Kind.THEM):
        return Kind.FILLER if spot.after.text in ("go", "join") and spot.sentence_end().text != "?" else None
    after_order = spot.behind.kind in (Kind.PLACE, Kind.NUMBER, Kind.COMMA) and spot.after.kind in (
        Kind.STOP,
        Kind.LINE,
    )
    if spot.token.text == "think" and spot.before.text == "i" and after_order:
        spot.before.kind = Kind.FILLER
        return Kind.FILLER
    return None


def _you(spot: Spot) -> Kind | None:
    """ "3 from Ural into your Siberia" only says whose it is."""
    whose = spot.token.text == "your" and spot.before.kind is Kind.TO and spot.after.kind is Kind.PLACE
    spelt_out = spot.is_after(Kind.NUMBER) and spot.is_after(Kind.FROM)
    return Kind.FILLER if whose and spelt_out and not spot.is_after(Kind.WILL) else None


def _word(spot: Spot) -> Kind | None:
    """An unknown word in -ly says only how. One in -ed reports the past, unless it describes the noun after it."""
    if spot.before.kind is Kind.PHRASE and spot.before.value.from_module:
        return None  # "Use Tornado sparingly"
    if len(spot.token.text) > 6 and spot.token.text.endswith("ly") and spot.before.kind not in _BEFORE_A_NAME:
        return Kind.FILLER
    if (
        spot.token.text[0].isdecimal()
        and spot.left.text == "the"
        and spot.before.text == "on"
        and spot.after.kind is not Kind.UNITS
    ):
        return Kind.AWAY if ":" not in spot.token.text else None  # "on the 3rd"
    if spot.token.text in ("new", "fresh") and spot.after.kind is Kind.NUMBER and spot.left.text in DETERMINERS:
        return Kind.FRESH
    if spot.token.text == "t" and spot.after.kind is Kind.NUMBER and spot.ahead[1].kind is not Kind.PLACE:
        spot.after.kind = Kind.FILLER
        return Kind.FILLER  # "T11"
    if spot.token.text in INITIALS and spot.left.kind is Kind.LINE and spot.after.kind in (Kind.NUMBER, Kind.PLACE):
        spot.token.value = Verb(INITIALS[spot.token.text])
        return Kind.VERB  # "R 6 Brazil"
    if spot.token.text.endswith("ed") and len(spot.token.text) > 4 and spot.before.text in ("i", "we"):
        return Kind.PAST
    past = (
        len(spot.token.text) > 5 and spot.token.text.endswith("ed") and spot.left.text not in ("-", "of", *DETERMINERS)
    )
    nouns = (Kind.UNITS, Kind.WORD, Kind.FRESH, Kind.PLACE, Kind.OPEN)
    takes_an_object = spot.right.text in DETERMINERS
    return Kind.PAST if past and (takes_an_object or spot.after.kind not in nouns) else None


def _said(spot: Spot) -> Kind | None:
    """ "Tell the 4 in Britain to sail" gives an order."""
    army = spot.after.kind in {*QUANTITIES, Kind.UNITS, Kind.PLACE}
    if spot.token.text != "tell" or spot.before.kind not in (*ENDS, Kind.AND, Kind.THEN, Kind.COMMA) or not army:
        return None
    spot.token.value = Verb("send")
    return Kind.VERB


def _cancel(spot: Spot) -> Kind | None:
    """A bare "never mind" may be about anything, so it cancels nothing. It lets the next order correct."""
    vague = spot.token.text in ("forget", "never mind", "nevermind", "nvm", "ignore", "remove", "delete")
    return Kind.FIX if vague and spot.after.kind in {*ENDS, Kind.COMMA, Kind.THERE, Kind.OTHER} else None


def _and(spot: Spot) -> Kind | None:
    """ "Through East Africa and South Africa to Madagascar" passes through both."""
    passes = spot.behind.kind is Kind.VIA and spot.before.kind is spot.after.kind is Kind.PLACE
    if not passes or spot.ahead[1].kind is not Kind.TO:
        return None
    spot.token.text = "through"
    return Kind.VIA


def _if(spot: Spot) -> Kind | None:
    """However it is put, "if that comes off, carry on" depends only on the battle before it."""
    condition = list(takewhile(lambda token: token.kind in _OF_SUCCESS, spot.ahead))
    then = spot.ahead[len(condition)]
    goes_on = then.kind in (Kind.SURVIVORS, Kind.REST) or (then.kind is Kind.VERB and then.value.sense == "onward")
    if (
        spot.token.text not in ("if", "assuming", "once")
        or not goes_on
        or any(each.text in FAILS or each.own for each in condition)
    ):
        return None
    for token in condition:
        token.kind = Kind.FILLER
    return Kind.ONCE_TAKEN


def _will(spot: Spot) -> Kind | None:
    """ "Going to Congo" is no future tense."""
    return Kind.TO if spot.token.text.endswith("going to") and spot.after.kind is Kind.PLACE else None


def _in(spot: Spot) -> Kind | None:
    return Kind.FILLER if spot.token.text == "across" and spot.after.kind in (Kind.TO, Kind.FROM) else None


def _then(spot: Spot) -> Kind | None:
    """ "Next to India" is a place, and "Siam finally gets" no new step."""
    if spot.token.text == "next" and spot.after.text == "to" and spot.before.kind not in (*ENDS, Kind.COMMA, Kind.AND):
        spot.after.kind = Kind.WORD
        return Kind.WORD
    return Kind.FILLER if spot.token.text == "finally" and spot.before.kind in (Kind.PLACE, Kind.ME) else None


def _there(spot: Spot) -> Kind | None:
    if spot.token.text == "here" and spot.before.kind in (*ENDS, Kind.BUT) and spot.after.kind is Kind.COLON:
        return Kind.FILLER
    places_it = spot.before.kind is Kind.VERB and spot.before.value.sense in ("put", "send", "move")
    if (
        spot.token.text == "it"
        and places_it
        and spot.after.kind in (Kind.IN, Kind.TO)
        and spot.behind.kind is Kind.COMMA
    ):
        return Kind.THEM  # "Whatever I get, put it in Siam"
    return Kind.FILLER if spot.before.kind is Kind.PLACE and spot.token.text != "it" else None


_RULES: dict[Kind, Callable[[Spot], Kind | None]] = {
    Kind.BE: _be,
    Kind.STATE: _state,
    Kind.VERB: _verb,
    Kind.NOT: _not,
    Kind.TO: _to,
    Kind.FROM: _from,
    Kind.COMMA: _comma,
    Kind.OPEN: numerals.bracket,
    Kind.LINE: _line,
    Kind.THERE: _there,
    Kind.CANCEL: _cancel,
    Kind.SAID: _said,
    Kind.WORD: _word,
    Kind.FILLER: _filler,
    Kind.OTHER: _other,
    Kind.YOU: _you,
    Kind.WILL: _will,
    Kind.IN: _in,
    Kind.ALL: numerals.everything,
    Kind.IF: _if,
    Kind.THEN: _then,
    Kind.MAYBE: _maybe,
    Kind.BECAUSE: _because,
    Kind.PLEASE: _please,
    Kind.NUMBER: numerals.number,
    Kind.SPARE: numerals.spare,
    Kind.STOP: _stop,
    Kind.AND: _and,
    Kind.VAGUE: numerals.vague,
    Kind.BUT_FOR: numerals.exception,
}
