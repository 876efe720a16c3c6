"""Where a clause ends though no comma says so: "sorry im late put 6 on siam", "9 to india no time to chat"."""

from collections.abc import Sequence, Set
from itertools import takewhile

from orders.language.tokens import AMOUNTS, FRAMES, SIGNS, Kind, Token

LOOK_AHEAD = 24  # tokens

_BEGINS_A_CLAUSE = {Kind.FIELD, Kind.RATHER_THAN, Kind.RECAP}
_BEFORE_A_VERB = {Kind.ME, Kind.WILL, Kind.WISH, Kind.ALSO, Kind.FILLER}
_PREPOSITIONS = {Kind.WITH, Kind.TO, Kind.IN, Kind.FROM}
_JOINTS = (Kind.COMMA, Kind.AND, Kind.BUT, Kind.BECAUSE)
_HAS_A_VERB = {Kind.BE, Kind.STATE, Kind.PAST}
_OF_AN_ORDER = {*AMOUNTS, Kind.PLACE, Kind.PHRASE, Kind.OTHER, Kind.YOU}
_AFTER_TO = {Kind.WORD, Kind.STATE, Kind.BE, Kind.MAYBE, Kind.NOT, Kind.VERB}
_AIMS = ("ready", "preparing", "setting")
_WITNESSES = ("saw", "see", "watch", "know", "love", "hate", "need", "have")
_LIMITS_AN_ORDER = {
    Kind.NUMBER, Kind.ALL, Kind.PLACE, Kind.KEEP, Kind.RETREAT, Kind.IF, Kind.LATER, Kind.EARLIER, Kind.DISCLAIMER,
}  # fmt: skip
_LAST_WORDS = ("that is it", "that is all", "gotta")
_SIGN_OFFS = (
    "sorry",
    "thanks",
    "thank you",
    "thx",
    "cheers",
    "lol",
    "haha",
    "mate",
    "ngl",
    "tbh",
    "no",
    "i",
    "good luck",
    "hope",
)


def starts_afresh(said: Sequence[Token], kinds: Set[Kind], because: bool, ahead: Sequence[Token]) -> bool:
    """`said` is the clause so far, with its `kinds`; `because`, that it only comments."""
    token = ahead[0]
    if token.kind in _BEGINS_A_CLAUSE:
        return True
    is_subject = token.kind is Kind.ME and token.text not in ("me", "us") and said[-1].text != "mean"
    reports = bool(kinds & {Kind.IF, Kind.SAID}) or said[-1].text in ("idea", "impression")
    if is_subject and (because or said[0].kind is Kind.RATHER_THAN) and not reports:
        return any(each.kind in (Kind.VERB, Kind.PHRASE) for each in ahead[1:5])
    if token.text in ("i", "we") and said[0].text == "to" and not kinds & {*FRAMES, *AMOUNTS}:
        return any(each.kind is Kind.VERB for each in ahead[1:3])  # "To keep Blue out I'm putting"
    if said[-1].kind is Kind.CANCEL and " last " in said[-1].text:
        return True
    if kinds == {Kind.FIX} and token.kind is Kind.BE:
        return True  # "no wait that's dumb"
    if kinds == {Kind.FIX, Kind.NUMBER} and (token.text == "i" or (said[0].text == "*" and token.kind is Kind.WORD)):
        return True  # "*13 lol I wish"
    if [each.kind for each in said] == [Kind.PLACE] and token.text == "they" and _begins_a_remark(said, ahead):
        return True  # the last name of a list
    if _is_whole_order(said, kinds):
        excuses = token.text == "i" or (token.text == "got" and said[-1].text.endswith(("turn", "round")))
        if said[-1].kind is Kind.PHRASE and excuses and not any(each.kind in FRAMES for each in ahead[:4]):
            return True
        return _begins_a_remark(said, ahead) or (
            _begins_chat(ahead) or _begins_a_purpose(said, ahead) or (_is_finite(said) and _begins_a_statement(ahead))
        )
    return not kinds & (FRAMES - {Kind.STATUS}) and not kinds & _OF_AN_ORDER and _begins_order(said, kinds, ahead)


def _begins_order(said: Sequence[Token], kinds: Set[Kind], ahead: Sequence[Token]) -> bool:
    token = ahead[0]
    chats = bool(kinds & _HAS_A_VERB) or {Kind.ME, Kind.VERB} <= kinds or said[0].text == "no"
    if token.kind is Kind.PHRASE:
        return chats and token.text.startswith(("my ", "i ")) and Kind.NOT not in kinds
    if token.text in ("i", "we"):
        verb = next((each for each in ahead if each.kind not in _BEFORE_A_VERB), token)
        timeless = verb.text in ("put", "hit") and ahead[1].kind is not Kind.WILL
        prefaced = (said[0].kind in _PREPOSITIONS and not kinds & SIGNS) or (verb.kind is Kind.PHRASE and len(said) > 3)
        acts = verb.kind is Kind.PHRASE or (verb.kind is Kind.VERB and verb.value.form != "past")
        asks = said[-1].kind in (Kind.BE, Kind.STATE)
        return acts and Kind.NOT not in kinds and not asks and (prefaced or (chats and not timeless))
    if said[-1].kind not in (Kind.WORD, Kind.AWAY, Kind.VAGUE) or Kind.PAST in kinds:
        return False
    if token.kind is Kind.NUMBER:
        rest = [each for each in ahead[1:6] if each.kind not in (Kind.UNITS, Kind.EACH, Kind.FILLER)]
        return (chats or len(said) > 2) and len(rest) > 1 and rest[0].text in ("on", "onto") and rest[1].own
    if not chats:
        return False
    counted = any(each.kind is Kind.NUMBER for each in ahead[:6]) and any(each.own for each in ahead[:8])
    told = any(each.text.startswith(_WITNESSES) for each in said)  # "I saw Gordon put 6"
    return token.is_base_verb and counted and not told


def _is_whole_order(said: Sequence[Token], kinds: Set[Kind]) -> bool:
    if kinds & SIGNS or said[-1].kind not in (Kind.NUMBER, Kind.UNITS, Kind.PLACE, Kind.PHRASE):
        return False
    is_a_later_leg = said[0].is_base_verb and said[0].value.sense == "onward"
    return Kind.PHRASE in kinds or (Kind.PLACE in kinds and (is_a_later_leg or bool(kinds & AMOUNTS)))


def _is_finite(said: Sequence[Token]) -> bool:
    """Whether the order has a verb of its own, so that it is not the subject of what follows."""
    verbs = [token for token in said if token.kind is Kind.VERB]
    return bool(verbs) and verbs[0].value.form in ("base", "third") and verbs[0].text not in ("put", "hit")


def _begins_a_statement(ahead: Sequence[Token]) -> bool:
    rest = list(takewhile(lambda token: token.kind not in _JOINTS, ahead))
    kinds = {token.kind for token in rest}
    describes = kinds & {Kind.BE, Kind.STATE} and not {token.kind for token in rest[:2]} & _HAS_A_VERB
    limits = kinds & {*FRAMES, *AMOUNTS, Kind.KEEP, Kind.RETREAT, Kind.YOU, Kind.FROM}
    return ahead[0].kind is Kind.WORD and bool(describes) and not limits


def _begins_a_remark(said: Sequence[Token], ahead: Sequence[Token]) -> bool:
    """ "Move 3 to Peru hes lonely", "6 on Brazil idk why": a pronoun with a verb of its own begins a new clause."""
    words = [token.text for token in ahead[:5]]
    states = words[0] in ("he", "she", "they") and words[1:2] in (["is"], ["are"])
    shrugs = words[:4] == ["i", "do", "not", "know"] and words[4:] in (["what"], ["why"])
    limits = _LIMITS_AN_ORDER if shrugs else _LIMITS_AN_ORDER | FRAMES
    return (states or shrugs) and said[-1].kind is not Kind.PHRASE and not any(token.kind in limits for token in ahead)


def _begins_a_purpose(said: Sequence[Token], ahead: Sequence[Token]) -> bool:
    """ "3 into India to see who cares": the talk in it is no part of the order."""
    rest = [
        token for token in takewhile(lambda token: token.kind not in _JOINTS, ahead) if token.kind is not Kind.FILLER
    ]
    kinds = {token.kind for token in rest}
    aimed = any(token.kind is Kind.TO or token.text == "on" for token in said) or _is_finite(said)
    explains = len(rest) > 2 and (rest[0].text in _AIMS or (rest[0].text == "to" and rest[1].kind in _AFTER_TO))
    if not aimed or not explains or not kinds & {*SIGNS, Kind.OTHER} or kinds & {Kind.IF, *AMOUNTS}:
        return False
    return not any(_dates_the_order(said, rest[:at], token) for at, token in enumerate(rest))


def _dates_the_order(said: Sequence[Token], before: Sequence[Token], token: Token) -> bool:
    """Whether a time at the end of a purpose may be the order's own: "I'll attack to punish you next turn"."""
    if token.kind is Kind.LATER:
        return before[-1].text not in ("for", "of") and any(each.kind is Kind.WILL for each in said)
    has_its_own_verb = any(each.kind is Kind.PAST or each.is_past_verb for each in before)
    return token.kind is Kind.EARLIER and not has_its_own_verb and before[-1].text not in ("for", "of", "from")


def _begins_chat(ahead: Sequence[Token]) -> bool:
    """What follows must not be able to limit the order, or to move it in time."""
    if ahead[0].text in _LAST_WORDS:
        return True
    if ahead[0].text not in _SIGN_OFFS or ahead[0].kind is Kind.FIX:
        return False
    rest = takewhile(lambda token: token.kind not in _JOINTS, ahead)
    kinds = {token.kind for token in rest if token.text != "hope"}
    return Kind.WORD in kinds and not kinds & {*FRAMES, *AMOUNTS, Kind.PLACE, Kind.KEEP, Kind.RETREAT}
