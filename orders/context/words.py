"""Gives each token the kind that it has where it stands: by an idiom, or else by the rule for its kind."""

from collections.abc import Callable
from itertools import takewhile

from orders.context import joints, numerals, retreats, verbs
from orders.context.armies import mark_armies
from orders.context.garrisons import mark_garrisons
from orders.context.idioms import IDIOMS
from orders.context.spots import DETERMINERS, EDGE, ENDS, QUANTITIES, Spot
from orders.context.stretches import mark_stretches
from orders.context.templates import by_anchor
from orders.language.tokens import Kind, Token, Verb
from orders.language.vocabulary.lists import INITIALS, ROMAN

_BEFORE_A_NAME = {Kind.TO, Kind.FROM, Kind.IN, Kind.VIA}
_AFTER_AN_ADJECTIVE = {Kind.UNITS, Kind.WORD, Kind.FRESH, Kind.PLACE, Kind.OPEN}
_COMPASS = ("north", "south", "east", "west")

_TEMPLATES = by_anchor(IDIOMS)


def in_context(tokens: list[Token], income: int) -> list[Token]:
    """The same tokens, each with the kind that it has where it stands. Those that say nothing become fillers."""
    _mark_adverbs(tokens)
    mark_stretches(tokens)
    mark_armies(tokens, income)
    mark_garrisons(tokens)
    for at, token in enumerate(tokens):
        templates = (*_TEMPLATES.get(token.text, ()), *_TEMPLATES.get(token.kind, ()))
        if not token.quoted and any(template.apply(tokens, at) for template in templates):
            continue
        if rule := _RULES.get(token.kind):
            token.kind = rule(Spot(tokens, at)) or token.kind
    return tokens


def _mark_adverbs(tokens: list[Token]) -> None:
    """A word in -ly says only how. It goes first, so that "am deliberately skipping" is seen as "am skipping"."""
    for at, token in enumerate(tokens):
        if token.kind is Kind.WORD and len(token.text) > 6 and token.text.endswith("ly"):
            before = Spot(tokens, at).before
            if before.kind not in _BEFORE_A_NAME and not _is_a_card(before):
                token.kind = Kind.FILLER


def _is_a_card(token: Token) -> bool:
    """What follows it may limit it: "Use Tornado sparingly"."""
    return token.kind is Kind.PHRASE and token.value.from_module


def _not(spot: Spot) -> Kind | None:
    if spot.token.text != "no":
        return None
    if _is_bare_correction(spot):
        return Kind.FIX
    return Kind.CANCEL if spot.after.kind is Kind.VERB and spot.follows(Kind.FIX, Kind.EDIT) else None


def _is_bare_correction(spot: Spot) -> bool:
    """ "Sorry, 8", "No, Siam", "Sorry, to China". "Sorry, China" may be an apology."""
    paused = spot.after.kind is Kind.COMMA
    pointed = spot.ahead[paused].kind in (Kind.WITH, *_BEFORE_A_NAME)
    what, end = [*spot.ahead, EDGE][paused + pointed :][:2]
    renames = what.kind is Kind.PLACE and (pointed or spot.token.text == "no")
    recounts = what.kind is Kind.NUMBER and (end.kind in ENDS or (end.kind is Kind.COMMA and spot.before.kind in ENDS))
    return (paused or spot.token.text == "sorry") and (recounts or (renames and end.kind in ENDS))


def _filler(spot: Spot) -> Kind | None:
    text = spot.token.text
    if text in ("last", "spare") and spot.left.text == "the" and spot.right.kind in (Kind.IN, Kind.TO):
        spot.token.value = 1
        return Kind.NUMBER if spot.before.kind in (Kind.AND, Kind.COMMA) else None
    if text == "sorry" and _is_bare_correction(spot):
        return Kind.FIX
    if spot.before.kind in ENDS and spot.after.kind is Kind.COLON and text.endswith(("this turn", "this round")):
        return Kind.WILL  # a heading, which ends what stood under "Last turn:"
    if text in _COMPASS and spot.before.kind is Kind.VERB and spot.after.kind in ENDS:
        return Kind.WORD if spot.behind.kind in {*ENDS, Kind.COMMA, Kind.AND, Kind.THEN} else None  # "attack the north"
    if spot.left.kind is Kind.PLACE and text.endswith((" target", " objective")):
        spot.left.kind, spot.token.value = Kind.TO, spot.left.value  # "India is the target" is "to India"
        spot.left.text = "to"
        return Kind.PLACE
    return None


def _other(spot: Spot) -> Kind | None:
    """ "@Green Siam attacks ..." gives Green no advice."""
    tagged = spot.token.text.startswith("@") and spot.before.kind in ENDS and spot.after.kind is Kind.PLACE
    return Kind.FILLER if tagged and spot.ahead[1].kind is Kind.VERB and spot.ahead[1].value.form == "third" else None


def _to(spot: Spot) -> Kind | None:
    """ "To keep Blue out of Egypt, ..." only gives a reason."""
    if spot.token.text != "to" or spot.left.kind not in ENDS:
        return None
    acts = spot.right.kind in (Kind.WORD, Kind.STATE) or spot.right.is_base_verb
    rest = spot.rest()
    reason = list(takewhile(lambda token: token.kind is not Kind.COMMA, rest))
    is_whole = 2 < len(reason) < len(rest) and not any(token.kind in QUANTITIES for token in reason)
    return Kind.BECAUSE if acts and is_whole else None


def _you(spot: Spot) -> Kind | None:
    """ "3 from Ural into your Siberia" only says whose it is."""
    whose = spot.token.text == "your" and spot.before.kind is Kind.TO and spot.after.kind is Kind.PLACE
    spelt_out = spot.is_after(Kind.NUMBER) and spot.is_after(Kind.FROM)
    return Kind.FILLER if whose and spelt_out and not spot.is_after(Kind.WILL) else None


def _there(spot: Spot) -> Kind | None:
    """ "The army in Siam there"."""
    return Kind.FILLER if spot.before.kind is Kind.PLACE and spot.token.text != "it" else None


def _unknown(spot: Spot) -> Kind | None:
    """Its form may tell: a word in -ed reports the past."""
    text = spot.token.text
    if _is_a_card(spot.before):
        return None
    if text.endswith("stack"):
        return Kind.UNITS
    if text in ROMAN and (spot.before.kind is Kind.WITH or spot.after.text == "legions" or _is_placed(spot)):
        spot.token.value = ROMAN[text]
        return Kind.NUMBER
    is_ordinal = text[0].isdecimal() and text[-1].isalpha()
    if is_ordinal and (spot.before.text, spot.left.text) == ("on", "the") and spot.after.kind is not Kind.UNITS:
        return Kind.AWAY  # "on the 3rd"
    if text in INITIALS and spot.left.kind is Kind.LINE and spot.after.kind in (Kind.NUMBER, Kind.PLACE):
        spot.token.value = Verb(INITIALS[text])
        return Kind.VERB  # "R 6 Brazil"
    return Kind.PAST if text.endswith("ed") and _is_a_past_tense(spot) else None


def _is_placed(spot: Spot) -> bool:
    return spot.before.kind is not Kind.WORD and spot.after.text in ("to", "on", "in") and spot.ahead[1].own


def _is_a_past_tense(spot: Spot) -> bool:
    """As it is not in "the allied army"."""
    if spot.before.text in ("i", "we"):
        return len(spot.token.text) > 4
    if len(spot.token.text) <= 5 or spot.left.text in ("-", "of", *DETERMINERS):
        return False
    return spot.right.text in DETERMINERS or spot.after.kind not in _AFTER_AN_ADJECTIVE


_RULES: dict[Kind, Callable[[Spot], Kind | None]] = {
    Kind.BE: verbs.be,
    Kind.STATE: verbs.state,
    Kind.SAID: verbs.tell,
    Kind.VERB: verbs.verb,
    Kind.STOP: joints.dot,
    Kind.COMMA: joints.dash,
    Kind.AND: joints.also_through,
    Kind.IF: joints.condition,
    Kind.MAYBE: joints.inversion,
    Kind.BECAUSE: joints.because,
    Kind.PLEASE: joints.please,
    Kind.LOSSES: retreats.losses,
    Kind.OPEN: numerals.bracket,
    Kind.NUMBER: numerals.number,
    Kind.SPARE: numerals.spare,
    Kind.VAGUE: numerals.vague,
    Kind.BUT_FOR: numerals.exception,
    Kind.NOT: _not,
    Kind.FILLER: _filler,
    Kind.OTHER: _other,
    Kind.TO: _to,
    Kind.YOU: _you,
    Kind.THERE: _there,
    Kind.WORD: _unknown,
}
