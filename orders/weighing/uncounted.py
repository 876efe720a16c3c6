"""Names and a verb with no number are the form that most talk takes, so they must be plain to be an order."""

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.weighing.verdicts import Verdict

_PLAIN_VERBS = ("reinf", "reenf", "fortif", "deploy", "bolster", "strengthen")
_PLACING = ("to", "on", "into", "onto", "->")
_OWN_UNITS = {Kind.ME, Kind.UNITS, Kind.FRESH, Kind.WITH}


def weigh_uncounted(draft: Draft, among_orders: bool) -> Verdict:
    if not draft.verb_text:
        return _weigh_verbless(draft, among_orders)
    assert draft.verb is not None
    breaks_off = draft.kinds == {Kind.PLACE, Kind.VERB} and draft.verb_text in ("attacks", "invades")
    breaks_off |= draft.cut_short and draft.clean and draft.first is Kind.PLACE
    if breaks_off and among_orders and not draft.colon and not draft.ends()[1]:
        return Verdict.ORDER
    if draft.vague:
        return Verdict.ORDER if _is_vague_order(draft) else Verdict.TALK
    if draft.verb.form == "passive":
        return Verdict.IF_POSSIBLE if draft.amount else Verdict.TALK
    only_a_noun = draft.tail and not draft.routed and not draft.amount and not draft.kinds & {Kind.FRESH, Kind.THEM}
    if not draft.has_substance or (only_a_noun and not draft.qualifies and Kind.SURVIVORS not in draft.kinds):
        return _weigh_unmeasured(draft, among_orders)
    return _weigh_measured(draft)


def _weigh_verbless(draft: Draft, among_orders: bool) -> Verdict:
    if draft.clean:
        return Verdict.ORDER if _is_terse_order(draft, among_orders) else Verdict.TALK
    directed = draft.routed and (draft.has("target") or draft.has("source"))
    if draft.amount is None or draft.vague:
        return Verdict.UNSURE if directed and draft.has("target") and not draft.lead and among_orders else Verdict.TALK
    if draft.routed and not draft.lead:
        one_verb = draft.first is Kind.PLACE and Kind.WITH in draft.kinds  # "Alaska clobbers Kamchatka with all"
        return Verdict.ORDER if directed else Verdict.IF_POSSIBLE if one_verb else Verdict.UNSURE
    if _has_a_new_verb(draft) and (
        directed or (among_orders and draft.mentions[-1].preposition in ("at", "in", *_PLACING))
    ):
        return Verdict.IF_POSSIBLE
    preposition = draft.mentions[-1].preposition
    placed = preposition in _PLACING or (preposition == "for" and among_orders) or Kind.FRESH in draft.kinds
    if not draft.lead and (placed or draft.borrowed):
        if draft.kinds & {Kind.UNITS, Kind.FRESH} or not draft.inner or draft.borrowed:
            return Verdict.ORDER
        return Verdict.IF_POSSIBLE if among_orders else Verdict.UNSURE
    return Verdict.UNSURE if among_orders and draft.amount_kind is Kind.REST and placed else Verdict.TALK


def _has_a_new_verb(draft: Draft) -> bool:
    """ "Yeet everything from Siam into China": all else is spelt out, so the unknown word is the verb."""
    return len(draft.lead) in (1, 2) and not (draft.inner or draft.tail or draft.lead[-1].endswith(("ed", "s")))


def _is_terse_order(draft: Draft, among_orders: bool) -> bool:
    if draft.vague and draft.first is Kind.VAGUE and not among_orders:
        return Kind.UNITS in draft.kinds or draft.has("target") or draft.mentions[0].preposition == "on"
    chained = among_orders and (draft.goes_on or bool(draft.joints & {Kind.THEN, Kind.ONCE_TAKEN}))
    listed = draft.borrowed and not draft.colon and (among_orders or Kind.AND not in draft.joints)
    routed = draft.routed and (draft.has("target") or draft.has("source") or among_orders)
    listed &= draft.sense != "get"
    pointed = draft.has("target") and (bool(draft.topic) or draft.has_substance)
    return draft.amount is not None or Kind.FRESH in draft.kinds or routed or chained or listed or pointed


def _is_vague_order(draft: Draft) -> bool:
    attacks = draft.sense == "attack" and draft.first is Kind.PLACE
    commands = draft.first is Kind.VERB and draft.commands and (draft.has("target") or Kind.FRESH in draft.kinds)
    short_subject = len(draft.lead) <= 2 * draft.has("source")
    return draft.clean or attacks or commands or (draft.routed and short_subject and not draft.inner)


def _weigh_measured(draft: Draft) -> Verdict:
    """It speaks of units, or of all or half of them."""
    spelt_out = draft.routed or Kind.FRESH in draft.kinds or (draft.amount is not None and not draft.inner)
    if draft.tail and draft.verb_text.endswith("ing") and Kind.ME not in draft.kinds and draft.first is Kind.VERB:
        return Verdict.UNSURE if spelt_out else Verdict.TALK  # "Sending everything to India hurt"
    if draft.lead:
        if not spelt_out:
            return Verdict.UNSURE if draft.ours and Kind.UNITS in draft.kinds and not draft.tail else Verdict.TALK
        looks_back = Kind.ME in draft.kinds and Kind.WILL not in draft.kinds and draft.verb_text in ("put", "hit")
        ours = draft.ours or draft.routed or draft.sense in ("put", "get") or bool(draft.kinds & _OWN_UNITS)
        return Verdict.IF_POSSIBLE if ours and not looks_back else Verdict.UNSURE
    if draft.inner and not draft.routed and not draft.kinds & {Kind.UNITS, Kind.FRESH, Kind.WITH}:
        return Verdict.IF_POSSIBLE if draft.sense in ("put", "attack") and spelt_out else Verdict.TALK
    return Verdict.ORDER


def _weigh_unmeasured(draft: Draft, among_orders: bool) -> Verdict:
    commands = draft.commands or Kind.ME in draft.kinds
    attacks = commands and draft.sense == "attack"
    if draft.verb_text.endswith(" war"):
        return Verdict.TALK  # a declaration moves nobody
    if draft.lead:
        meant = draft.routed and ((draft.has("source") and draft.sense == "attack") or among_orders)
        return Verdict.UNSURE if meant else Verdict.TALK
    if draft.routed:
        if (draft.inner and draft.sense != "attack") or (draft.tail and not commands):
            return Verdict.UNSURE if draft.sense == "attack" else Verdict.TALK
        return Verdict.IF_POSSIBLE if draft.is_third_person and not draft.clean else Verdict.ORDER
    if draft.colon and not draft.ends()[1]:
        return Verdict.TALK
    if attacks and draft.first is Kind.VERB and draft.has("source") and not draft.ends()[1]:
        return Verdict.ORDER  # "Attack the weakest neighbour from Siam"
    unowned = draft.is_third_person and not draft.joints and not draft.topic and draft.first is not Kind.VERB
    unowned |= draft.is_third_person and draft.first is Kind.VERB and draft.sense != "attack" and not among_orders
    if Kind.WISH in draft.kinds or not draft.ends()[1] or unowned:
        return Verdict.ORDER if attacks and draft.clean and draft.has("source") else Verdict.TALK
    if not draft.clean:
        return Verdict.UNSURE if attacks and len(draft.inner + draft.tail) <= 3 else Verdict.TALK
    if draft.sense in ("put", "fortify", "get"):
        return Verdict.ORDER if draft.verb_text.startswith(_PLAIN_VERBS) else Verdict.TALK
    return Verdict.TALK if draft.sense == "send" and not draft.joints else Verdict.ORDER
