"""Words whose meaning depends on their neighbours: "ME", "is", "have", "not", a dash, a quotation mark."""

from collections.abc import Callable, Collection
from itertools import groupby

from orders.language.tokens import Kind, Token, Verb

_EDGE = Token(Kind.LINE, "\n", 0, 0)
_ENDS = {Kind.LINE, Kind.STOP, Kind.QUESTION}
_BEFORE_A_PLACE = {Kind.TO, Kind.FROM, Kind.IN, Kind.VIA, Kind.VERB, Kind.NUMBER, Kind.FIELD}
_AFTER_A_PLACE = {Kind.TO, Kind.VERB, Kind.NUMBER, Kind.FRESH, Kind.COLON, Kind.FROM}
_AMOUNTS = {Kind.NUMBER, Kind.ALL, Kind.REST, Kind.HALF}
_BESIDE_AN_AMOUNT = {Kind.UNITS, Kind.FILLER, Kind.WITH, Kind.FRESH, Kind.EACH, Kind.BUT_FOR}
_ATTACK = [Kind.PLACE, Kind.VERB, Kind.PLACE, Kind.WITH, Kind.NUMBER]
_DETERMINERS = {"the", "a", "an", "that", "this", "my", "our", "their"}


class _Spot:
    """A token among its neighbours, fillers apart."""

    def __init__(self, tokens: list[Token], at: int) -> None:
        self.token = tokens[at]
        self.left = tokens[at - 1] if at else _EDGE
        *_, self.behind, self.before = _EDGE, _EDGE, *filter(_counts, tokens[max(at - 6, 0) : at])
        self.ahead = [each for each in tokens[at + 1 : at + 12] if _counts(each)] + [_EDGE] * 3
        self.after = self.ahead[0]


def _counts(token: Token) -> bool:
    return token.kind is not Kind.FILLER


def in_context(tokens: list[Token]) -> list[Token]:
    """The same tokens, each with the kind that it has where it stands. Those that say nothing become fillers."""
    for _, run in groupby(tokens, lambda token: token.kind in _ENDS):
        _name_shy_places(list(run))
    _mark_quotations(tokens)
    for at, token in enumerate(tokens):
        if rule := _RULES.get(token.kind):
            token.kind = rule(_Spot(tokens, at)) or token.kind
    return tokens


def _name_shy_places(sentence: list[Token]) -> None:
    shy = [at for at, token in enumerate(sentence) if token.kind in (Kind.WORD, Kind.ME) and token.value]
    kinds = {token.kind for token in sentence}
    has_place = Kind.PLACE in kinds or sum(sentence[at].kind is Kind.WORD for at in shy) > 1
    routed = has_place or any(sentence[at].kind is Kind.WORD for at in shy)
    for at in shy:
        spot = _Spot(sentence, at)
        if spot.token.kind is Kind.ME:
            named = routed and _stands_for_a_place(spot)
        else:
            fits = spot.before.kind in _BEFORE_A_PLACE or spot.after.kind in _AFTER_A_PLACE or spot.after.text in "(-"
            named = fits and spot.after.kind is not Kind.WORD and (has_place or bool(kinds & {*_AMOUNTS, Kind.VERB}))
        if named:
            spot.token.kind = Kind.PLACE


def _stands_for_a_place(spot: _Spot) -> bool:
    """Whether "me", "we" or "us" is a territory's initials."""
    if spot.after.kind is Kind.VERB:
        return bool(spot.after.value.form == "third")
    if spot.after.text == "->":
        return True
    if spot.before.kind is Kind.VERB and spot.before.value.sense not in ("attack", "fortify"):
        return False
    return spot.before.kind in _BEFORE_A_PLACE and spot.before.text != "for" and spot.after.kind is not Kind.IN


def _mark_quotations(tokens: list[Token]) -> None:
    """Words in quotation marks are someone's speech, unless they are only a name or are the whole line."""
    for _, run in groupby(tokens, lambda token: token.kind is Kind.LINE):
        line = list(run)
        marks = [at for at, token in enumerate(line) if token.kind is Kind.QUOTE]
        for opening, closing in zip(marks[::2], marks[1::2], strict=False):
            inside = line[opening + 1 : closing]
            if len(inside) < len(line) - 2 and not _only(inside, {Kind.PLACE, Kind.FILLER, Kind.NAME, Kind.WORD}):
                for token in inside:
                    token.kind = Kind.SAID
        for at in marks:
            line[at].kind = Kind.FILLER


def _only(tokens: list[Token], kinds: Collection[Kind]) -> bool:
    return all(token.kind in kinds for token in tokens)


def _be(spot: _Spot) -> Kind | None:
    """ "Is attacking", "are to seize" and "are placed" give orders. Any other "is" describes."""
    verb = next(token for token in spot.ahead if token.kind not in (Kind.TO, Kind.BE, Kind.THEN, Kind.ALSO))
    if spot.token.text == "been" or spot.before.kind in _ENDS:
        return None
    if verb.kind is Kind.VERB:
        if verb.value.form == "past":
            verb.value = Verb(verb.value.sense, "third")
        return Kind.FILLER
    if verb.kind is Kind.PHRASE and spot.before.kind is Kind.ME:
        return Kind.FILLER
    introduces = spot.before.kind is Kind.FRESH or spot.before.text in ("orders", "moves", "move")
    return Kind.FILLER if introduces and spot.after.kind in {*_AMOUNTS, Kind.COLON} else None


def _state(spot: _Spot) -> Kind | None:
    """ "Have 2 from Alberta fall back" gives an order."""
    if (
        spot.token.text == "do"
        and spot.after.kind is Kind.NOT
        and spot.ahead[1].kind in _ENDS
        and Kind.FIX in (spot.before.kind, spot.behind.kind)
    ):
        spot.after.kind = Kind.FILLER
        return Kind.CANCEL  # "On second thought, don't."
    if spot.token.text == "do" and spot.before.kind is Kind.ME and spot.after.kind is Kind.WISH:
        return Kind.FILLER  # "I do want to"
    if spot.token.text in ("border", "borders") and spot.left.text in _DETERMINERS:
        return Kind.WORD
    if spot.token.text != "have" or spot.before.kind not in {*_ENDS, Kind.AND, Kind.THEN, Kind.COMMA, Kind.WILL}:
        return None
    parts = {*_AMOUNTS, Kind.UNITS, Kind.PLACE, Kind.FROM, Kind.IN, Kind.OF, Kind.THEM, Kind.SURVIVORS}
    verb = next(token for token in spot.ahead if token.kind not in parts)
    return Kind.FILLER if verb.kind is Kind.VERB and verb.value.form == "base" else None


def _verb(spot: _Spot) -> Kind | None:
    if spot.token.text in ("vs", "versus", "v") and spot.after.kind is Kind.NUMBER:
        return Kind.STATE if spot.before.kind is Kind.PLACE else None  # "2 in Japan vs 6 in Alaska"
    if spot.token.value == ("put", "past") and spot.left.kind is Kind.UNITS and spot.after.kind is Kind.IN:
        return Kind.FILLER  # "the army stationed in Alaska"
    if spot.left.text in _DETERMINERS and spot.token.value.form != "past":
        spot.token.value = Verb(spot.token.value.sense, "gerund")  # "the attack" is a noun
    return None


def _not(spot: _Spot) -> Kind | None:
    """ "China, not India" and "no, 4" correct."""
    named = spot.ahead[spot.after.kind in (Kind.TO, Kind.IN, Kind.FROM)]
    if spot.token.text == "not" and named.kind in (Kind.PLACE, Kind.NUMBER):
        return Kind.RATHER_THAN if spot.before.kind in (Kind.COMMA, Kind.OPEN, Kind.PLACE, Kind.NUMBER) else None
    return None


def _to(spot: _Spot) -> Kind | None:
    if spot.token.text == "too" and spot.after.kind is not Kind.PLACE:
        return Kind.ALSO if spot.after.kind in {*_ENDS, Kind.COMMA} else Kind.WORD
    return Kind.FILLER if spot.after.kind is Kind.OTHER and spot.token.text == "against" else None


def _from(spot: _Spot) -> Kind | None:
    """ "Take India from Blue" names no source."""
    return Kind.FILLER if spot.after.kind is Kind.OTHER and spot.ahead[1].kind is not Kind.PLACE else None


def _comma(spot: _Spot) -> Kind | None:
    if spot.token.text != "-":
        return None
    if spot.before.kind is Kind.PLACE and spot.after.kind is Kind.PLACE:
        return Kind.TO if spot.ahead[1].kind is not Kind.VERB else None
    touches = spot.token.end == spot.after.start and spot.left.end < spot.token.start
    if touches and spot.after.kind is Kind.NUMBER and spot.before.kind in (Kind.VERB, Kind.WITH):
        spot.after.value = f"-{spot.after.value}"
        return Kind.FILLER
    return Kind.FILLER if spot.left.end == spot.token.start and Kind.WORD in (spot.left.kind, spot.after.kind) else None


def _open(spot: _Spot) -> Kind | None:
    """An amount in brackets belongs to the clause around it."""
    length = next(at for at, token in enumerate(spot.ahead) if token.kind not in _AMOUNTS | _BESIDE_AN_AMOUNT)
    if not length or spot.ahead[length].kind is not Kind.CLOSE:
        return None
    spot.ahead[length].kind = Kind.FILLER
    if spot.after.kind is Kind.NUMBER:
        spot.after.kind = Kind.BRACKETED
    return Kind.FILLER


def _line(spot: _Spot) -> Kind | None:
    """A form's fields are one sentence, and so is a line that was broken after "to" or before an arrow."""
    broken = spot.left.text in ("to", "from", "into", "with") and spot.after.kind in (Kind.PLACE, Kind.NUMBER)
    if broken and spot.ahead[1].kind in {*_ENDS, Kind.WITH}:
        return Kind.FILLER
    return Kind.COMMA if spot.after.kind is Kind.FIELD and spot.before.kind not in (Kind.COLON, Kind.LINE) else None


def _because(spot: _Spot) -> Kind | None:
    """ "Siam = 6" is a placement, and "Siam +6 = 16" has a comment."""
    if spot.token.text == "total" and spot.before.kind is Kind.NUMBER and spot.behind.kind in (Kind.COLON, Kind.PLACE):
        spot.before.kind = Kind.STATE  # "Siam: 16 total"
    if spot.token.text == "before" and spot.after.kind is Kind.VERB and spot.before.kind not in _ENDS:
        return Kind.THEN if any(token.kind is Kind.NUMBER for token in spot.ahead[:5]) else None
    if (
        spot.token.text == "as"
        and [token.kind for token in spot.ahead[:5]] == _ATTACK
        and spot.before.kind is Kind.NUMBER
    ):
        return Kind.AND
    starts = spot.token.text == "=" and spot.before.kind is Kind.PLACE and spot.behind.kind in {*_ENDS, Kind.COMMA}
    return Kind.COLON if starts else None


def _maybe(spot: _Spot) -> Kind | None:
    """ "Could you put my 6 in Siam?" asks the GM, since no player can place another's units."""
    verb = spot.ahead[1]
    if spot.after.kind is not Kind.YOU or verb.text not in ("put", "place", "add", "deploy"):
        return None
    spot.after.kind = Kind.FILLER
    if mark := next((token for token in spot.ahead if token.kind is Kind.QUESTION), None):
        mark.kind = Kind.STOP
    return Kind.FILLER


def _filler(spot: _Spot) -> Kind | None:
    if (
        spot.token.text.endswith(("this turn", "this round"))
        and spot.before.kind in _ENDS
        and spot.after.kind is Kind.COLON
    ):
        return Kind.WILL  # a heading, which ends what stood under "Last turn:"
    if spot.token.text == "both" and spot.left.kind in (Kind.IN, Kind.TO):
        return Kind.EACH  # "3 in both Alaska and Peru"
    counts = spot.after.kind is Kind.NUMBER and "in" in (spot.ahead[1].text, spot.ahead[2].text)
    return Kind.STATE if spot.token.text == "only" and spot.before.kind in _ENDS and counts else None


def _other(spot: _Spot) -> Kind | None:
    """ "Sorry Green, ..." gives Green no advice."""
    return Kind.FILLER if spot.left.text in ("sorry", "thanks") and spot.after.kind is Kind.COMMA else None


def _word(spot: _Spot) -> Kind | None:
    """An unknown word in -ed reports the past, unless it describes the noun after it."""
    past = len(spot.token.text) > 5 and spot.token.text.endswith("ed")
    return Kind.EARLIER if past and spot.after.kind not in (Kind.UNITS, Kind.WORD, Kind.FRESH, Kind.PLACE) else None


def _said(spot: _Spot) -> Kind | None:
    """ "Tell the 4 in Britain to sail" gives an order."""
    army = spot.after.kind in {*_AMOUNTS, Kind.UNITS}
    if spot.token.text != "tell" or spot.before.kind not in _ENDS or not army:
        return None
    spot.token.value = Verb("send")
    return Kind.VERB


def _cancel(spot: _Spot) -> Kind | None:
    """A bare "never mind" may be about anything, so it cancels nothing. It lets the next order correct."""
    vague = spot.token.text in ("forget", "never mind", "nevermind", "nvm", "ignore", "remove", "delete")
    return Kind.FIX if vague and spot.after.kind in {*_ENDS, Kind.COMMA, Kind.THERE, Kind.OTHER} else None


def _there(spot: _Spot) -> Kind | None:
    return Kind.FILLER if spot.before.kind is Kind.PLACE and spot.token.text != "it" else None


_RULES: dict[Kind, Callable[[_Spot], Kind | None]] = {
    Kind.BE: _be,
    Kind.STATE: _state,
    Kind.VERB: _verb,
    Kind.NOT: _not,
    Kind.TO: _to,
    Kind.FROM: _from,
    Kind.COMMA: _comma,
    Kind.OPEN: _open,
    Kind.LINE: _line,
    Kind.THERE: _there,
    Kind.CANCEL: _cancel,
    Kind.SAID: _said,
    Kind.WORD: _word,
    Kind.FILLER: _filler,
    Kind.OTHER: _other,
    Kind.BECAUSE: _because,
    Kind.MAYBE: _maybe,
}
