"""Sorts a draft by what it spells out, and has it weighed accordingly."""

from orders.grammar.drafts import BOTH, THERE, Draft
from orders.language.tokens import Kind
from orders.weighing.counted import weigh_counted
from orders.weighing.phrased import weigh_phrase
from orders.weighing.placeless import weigh_placeless
from orders.weighing.uncounted import weigh_uncounted
from orders.weighing.verdicts import Verdict


def weigh(draft: Draft, among_orders: bool) -> Verdict:
    """`among_orders`: it stands under an Orders heading, or next to an order."""
    if draft.spoken:
        return weigh_phrase(draft, draft.spoken)
    if draft.colon and not draft.ends()[1] and draft.verb_text.endswith("s") and Kind.WITH not in draft.kinds:
        return Verdict.TALK  # "Two attacks from Siam:"
    if _names_a_card(draft, among_orders) or (draft.onward and draft.mentions[0].preposition == "->"):
        return Verdict.ORDER
    if not any(place.territories or place is THERE or (place is BOTH and draft.named) for place in draft.places):
        return weigh_placeless(draft, among_orders)
    if _is_sum(draft) or _is_rallying_cry(draft) or _points_at_nothing(draft, among_orders):
        return Verdict.TALK
    goes_on = draft.joints & {Kind.THEN, Kind.ONCE_TAKEN} or draft.sense == "onward"
    if draft.first is Kind.THEM and not draft.amount and not goes_on:
        return Verdict.UNSURE
    return (weigh_counted if draft.counted else weigh_uncounted)(draft, among_orders)


def is_plain_order(draft: Draft) -> bool:
    """Whether it is an order whatever stands around it."""
    if not draft.mentions:
        return False
    verdict = weigh(draft, among_orders=False)
    return verdict is Verdict.ORDER or (verdict is Verdict.IF_POSSIBLE and draft.routed)


def is_earnest(draft: Draft) -> bool:
    """Whether it is worth a problem when the board does not allow it, as a scrap of prose is not."""
    named = [place for place in draft.places if place.territories or place is THERE]
    if len(named) == len(draft.places) or not (draft.beside_talk or draft.opening.startswith("from the ")):
        return True
    counts_units = draft.counted and bool(draft.kinds & {Kind.ME, Kind.UNITS, Kind.FRESH})
    return counts_units or (draft.commands and not draft.borrowed and (draft.counted or bool(named)))


def _names_a_card(draft: Draft, among_orders: bool) -> bool:
    if Kind.NAME in draft.kinds and draft.first is not Kind.NAME and len(draft.lead) <= 2:
        return True
    return draft.lacks_its_verb and (among_orders or bool(draft.mentions))


def _points_at_nothing(draft: Draft, among_orders: bool) -> bool:
    """ "It" and "they" need an order nearby to stand for something of the writer's."""
    unnamed = all(place is THERE or not place.territories for place in draft.places)
    if draft.named and draft.clean and draft.verb_text and (draft.counted or Kind.FRESH in draft.kinds):
        return False
    if among_orders:
        goes_on = draft.has("source") and Kind.THEN in draft.joints
        return unnamed and ((not draft.has_substance and not goes_on) or Kind.WITH is draft.first)
    others = draft.first is Kind.THEM and (draft.sense == "attack" or not draft.amount)
    return unnamed or others or draft.first is Kind.THERE


def _is_sum(draft: Draft) -> bool:
    """Income being worked out: "I get 2 for South America", "+2 from Australia"."""
    first = draft.mentions[0]
    if draft.sense == "get" and draft.verb_text:
        return not first.subject and first.preposition not in ("in", "on", "to", "into") and not draft.routed
    if first.subject and first.places[0].region and draft.verb_text.startswith("give"):
        return True
    bonus = first.role == "source" or first.preposition == "for" or "bonus" in draft.tail + draft.inner
    is_income = len(draft.mentions) == 1 and first.places[0].region and bonus and not draft.verb_text
    return is_income and not (first.preposition == "for" and Kind.AND in draft.joints)


def _is_rallying_cry(draft: Draft) -> bool:
    """ "Everyone attack India!", "I will conquer Asia"."""
    sources, targets = draft.ends()
    if draft.amount and draft.first is Kind.ALL and draft.amount.text in ("everyone", "everybody"):
        goes_on = Kind.ONCE_TAKEN in draft.joints or draft.sense == "onward"
        return not sources and not goes_on and (draft.verb_text != "" or draft.beside_talk)
    boast = bool(draft.kinds & {Kind.WILL, Kind.WISH}) and all(place.region for place in targets)
    return boast and not sources and not draft.has_substance
