"""With no sign of talk, a number and a territory make an order whatever stands between. These are the exceptions."""

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.weighing.verdicts import Verdict

_PLACING = ("to", "on", "into", "onto", "->")
_NAMES_UNITS = {Kind.UNITS, Kind.FRESH}


def weigh_counted(draft: Draft, among_orders: bool) -> Verdict:
    if draft.verb and draft.verb.form == "passive":
        return Verdict.IF_POSSIBLE
    if draft.clean:
        return Verdict.ORDER
    if (
        _is_subject_of_a_statement(draft)
        or _is_a_year(draft)
        or _is_an_article(draft)
        or not (draft.verb_text or _has_a_direction(draft, among_orders))
    ):
        return Verdict.TALK
    if _may_be_a_story(draft) or _may_start_elsewhere(draft) or _counts_other_things(draft, among_orders):
        return Verdict.UNSURE
    pointed = draft.has("target") or draft.has("source") or draft.kinds & {*_NAMES_UNITS, Kind.WITH} or draft.borrowed
    plain = not draft.lead and (not draft.inner or (pointed and (draft.verb_text or draft.routed)))
    return Verdict.ORDER if plain else Verdict.IF_POSSIBLE


def _is_subject_of_a_statement(draft: Draft) -> bool:
    """ "The 3 on Alberta overlaps the border"."""
    verb = next(iter(draft.tail), "")
    is_noun = draft.opening.startswith(("the ", "my ", "those ")) and not draft.verb_text and not draft.lead
    return is_noun and verb.endswith("s")


def _is_a_year(draft: Draft) -> bool:
    """ "Siam, as this 1959 map calls it"."""
    is_year = isinstance(draft.count, int) and 1000 < draft.count < 2100
    return is_year and not draft.verb_text and not draft.routed and not draft.kinds & _NAMES_UNITS


def _is_an_article(draft: Draft) -> bool:
    """ "She traces Iceland with one gloved finger"."""
    is_one = draft.amount is not None and draft.amount.text == "one" and Kind.UNITS not in draft.kinds
    return is_one and bool(draft.noun and draft.lead) and not draft.verb_text and not draft.routed


def _has_a_direction(draft: Draft, among_orders: bool) -> bool:
    """With no known verb, something else must show that the units go anywhere."""
    preposition = draft.mentions[-1].preposition
    if draft.routed or preposition in _PLACING or Kind.FRESH in draft.kinds or (draft.borrowed and not draft.lead):
        return True
    if Kind.WITH in draft.kinds and len(draft.lead) in (1, 2, 3):
        return True  # "I'll obliterate India with 9"
    musters = draft.first is Kind.NUMBER and Kind.UNITS in draft.kinds and len(draft.inner) == 1
    return among_orders or musters


def _may_be_a_story(draft: Draft) -> bool:
    """ "Sending 5 to India hurt", "Glad I put 6 there", "I regret sending 9", "Yeeted 9 into India"."""
    if draft.tail and draft.first is Kind.VERB and draft.verb_text.endswith("ing") and Kind.ME not in draft.kinds:
        return draft.tail[0].endswith(("s", "ed", "t"))
    if not draft.verb_text:
        return any(word.endswith("ed") for word in draft.lead[-1:])
    if not draft.lead or Kind.ME not in draft.kinds or Kind.WILL in draft.kinds:
        return False
    if draft.first is Kind.ME:
        return draft.verb_text.endswith("ing")
    return draft.verb_text in ("put", "hit") and not draft.joints


def _may_start_elsewhere(draft: Draft) -> bool:
    """Where no source is named, an unknown word may be one, or a rival: "Gondor attacks India with 3"."""
    if draft.routed or Kind.FRESH in draft.kinds or draft.sense in ("put", "get", "fortify") or draft.ours:
        return False
    aimed = draft.mentions[-1].preposition in ("to", "->", "into")
    if draft.lead and Kind.ME not in draft.kinds:
        is_subject = draft.verb is not None and draft.verb.form != "base" and Kind.UNITS not in draft.kinds
        return is_subject or (aimed and not draft.verb_text and draft.last is not Kind.PLACE)
    return (
        aimed and bool(draft.inner) and bool(draft.verb_text) and not draft.kinds & {Kind.UNITS, Kind.WITH, Kind.THEM}
    )


def _counts_other_things(draft: Draft, among_orders: bool) -> bool:
    """ "We send three elephants to India", "A lone steward patrols Peru"."""
    if among_orders or draft.kinds & {*_NAMES_UNITS, Kind.WITH}:
        return False
    if draft.noun.endswith("s") and draft.sense != "attack" and draft.lead and not draft.has("source"):
        return True
    if draft.routed:
        return False
    if draft.verb_text:
        return bool(draft.inner) and draft.sense not in ("put", "attack")
    return bool(draft.inner) or len(draft.lead) > 2
