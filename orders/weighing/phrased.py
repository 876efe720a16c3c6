"""An order that is one phrase, such as a vote or a card, is weighed by the words around it."""

from orders.grammar.drafts import Draft
from orders.language.sayings import Spoken
from orders.language.tokens import Kind
from orders.weighing.verdicts import Verdict

_PART_OF_IT = {Kind.PHRASE, Kind.ME, Kind.WILL, Kind.WISH, Kind.ALSO, Kind.EDIT, Kind.FIX}
_BALLOTS = ("aye", "yea", "yes", "no", "nay")
_PASSES = ("pass", "pass my", "passing", "passing my")
_SPOKEN_TO = {Kind.UNITS}  # "guys"
_AFTERTHOUGHT = {Kind.WORD, Kind.TO, Kind.NUMBER, Kind.UNITS, Kind.ALL, Kind.FRESH, Kind.FROM, Kind.VERB, Kind.WITH}


def weigh_phrase(draft: Draft, spoken: Spoken) -> Verdict:
    extra = draft.kinds - _PART_OF_IT
    if draft.lead and not _is_the_writers(draft, spoken):
        if Kind.ME in draft.kinds and draft.first is not Kind.ME:
            return Verdict.ORDER if draft.own_deed and not spoken.from_module else Verdict.UNSURE
        return Verdict.TALK
    if spoken.words == ["resign"] and Kind.ME not in draft.kinds and draft.aloud and _is_a_cry(draft):
        return Verdict.TALK  # a call on someone else
    if _is_about_something_else(draft, spoken):
        return Verdict.TALK
    if spoken.words[-2:] == ["we", "end"] and (draft.tail or draft.inner):
        return Verdict.UNSURE  # "I vote we end party bags"
    if spoken.words[-1:] == ["on"] and spoken.words[-2] in _BALLOTS and draft.tail:
        return Verdict.TALK  # "I vote aye on the new banner"
    if spoken.words == ["vote"] and draft.beside_talk:
        return Verdict.TALK
    if spoken.from_module and Kind.WORD in extra and draft.last is not Kind.PHRASE:
        return Verdict.UNSURE  # "We play World Peace at home with the kids"
    if not spoken.saying.alone or extra <= _SPOKEN_TO or draft.lead or spoken.words[0] in ("attack", "hit", "invade"):
        return Verdict.ORDER
    if Kind.TO in extra and draft.last is Kind.PHRASE and Kind.WISH in draft.kinds:
        return Verdict.TALK  # "I try to talk them into surrendering"
    prefaced = draft.last is Kind.PHRASE and Kind.ME in draft.kinds  # "With a heavy heart I resign"
    opens = draft.first in (Kind.ME, Kind.PHRASE) and len(spoken.words) > 1 and extra <= _AFTERTHOUGHT
    opens &= not (spoken.words[0].startswith("hold") and draft.tail and Kind.NUMBER in extra)
    return Verdict.ORDER if prefaced or opens else Verdict.TALK


def _is_about_something_else(draft: Draft, spoken: Spoken) -> bool:
    """ "I give up trying to follow this", "I'm resigning from the committee", "Voting ends Friday"."""
    if spoken.words == ["voting", "ends"] or (spoken.words == ["play", "cards"] and draft.first is Kind.UNITS):
        return True
    if " ".join(spoken.words) in _PASSES and Kind.WORD in draft.kinds:
        return True
    if spoken.words == ["do", "nothing"] and draft.first is Kind.WILL and Kind.AND in draft.joints:
        return True  # "The world is concerned, and will do nothing"
    from_what = spoken.words[-2:] in (["resign", "from"], ["resigning", "from"]) and bool(draft.tail)
    return from_what or (spoken.words[-2:] == ["give", "up"] and Kind.WISH in draft.kinds)


def _is_a_cry(draft: Draft) -> bool:
    return draft.first is Kind.PHRASE and draft.joints <= {Kind.COLON}


def _is_the_writers(draft: Draft, spoken: Spoken) -> bool:
    """Whether unknown words before it leave it the writer's own: "The Republic votes", "Count my vote"."""
    if spoken.from_module:
        return draft.ours
    is_nation = len(draft.lead) <= 4 and (draft.ours or draft.opening.startswith("the "))
    if spoken.saying.alone:
        return is_nation and draft.last is Kind.PHRASE and len(spoken.words) > 1 and spoken.words[0].endswith("s")
    says_my = "my" in spoken.words[:3] and len(draft.lead) <= 3 and not spoken.words[0].endswith(("s", "ing"))
    return is_nation or says_my or (spoken.words[0] in ("votes", "casts") and Kind.NUMBER not in draft.kinds)
