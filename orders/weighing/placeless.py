"""A draft that names no territory is talk, or an order gone wrong."""

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.weighing.verdicts import Verdict

_ONLY_IN_ORDERS = ("move", "place", "deploy", "reinforce", "expand")
_ANYWHERE = ("wherever", "as m")
_NEED_A_TARGET = ("attack", "invade", "reinforce", "expand")


def weigh_placeless(draft: Draft, among_orders: bool) -> Verdict:
    """ "Put 3 in Narnia" and "Attack with 5" are orders gone wrong. "I put 2 hours into this" is not."""
    amount = draft.amount
    if draft.first in (Kind.THEM, Kind.THERE, Kind.TO) and not draft.routed and not draft.borrowed:
        return Verdict.TALK
    if _leaves_it_to_the_gm(draft) or (draft.cut_short and draft.counted and draft.clean and among_orders):
        return Verdict.ORDER
    if draft.counted and Kind.FRESH in draft.kinds and draft.sense == "put" and draft.mentions:
        return Verdict.ORDER
    if draft.first is Kind.FROM and not draft.verb_text and not draft.counted:
        return Verdict.TALK
    if amount is None or amount.kind is Kind.VAGUE or draft.lead or draft.sense == "get":
        defends = draft.vague and draft.verb_text in ("reinforce", "fortify")
        unnamed = (defends or (among_orders and draft.verb_text in _NEED_A_TARGET)) and draft.first is Kind.VERB
        sets_out = draft.sense in ("move", "attack", "onward") and draft.first is Kind.VERB and draft.clean
        next_step = among_orders and sets_out and Kind.THEN in draft.joints
        aimless = unnamed and (draft.inner or draft.vague or Kind.AND in draft.joints or Kind.OTHER in draft.kinds)
        return Verdict.ORDER if next_step or aimless else Verdict.TALK
    measured = draft.counted or bool(draft.kinds & {Kind.UNITS, Kind.FRESH, Kind.REST})
    if not measured and not draft.verb_text.startswith(("attack", "invade")):
        return Verdict.TALK
    if not draft.verb_text:
        return Verdict.ORDER if among_orders and _names_an_unknown_place(draft) else Verdict.TALK
    armed = Kind.WITH in draft.kinds and len(draft.inner) <= 3
    plain = draft.first is Kind.VERB and draft.verb_text in (*_ONLY_IN_ORDERS, "put", "send")
    whole = draft.clean and bool(draft.mentions or Kind.UNITS in draft.kinds or plain)
    misnamed = plain and len(draft.inner) <= 2 and (among_orders or draft.verb_text in _ONLY_IN_ORDERS)
    return Verdict.ORDER if (armed or whole or misnamed) and not draft.colon else Verdict.TALK


def _names_an_unknown_place(draft: Draft) -> bool:
    if not draft.clean or not draft.mentions or draft.mentions[0].preposition == "for":
        return False
    return all(len(place.said.split()) <= 3 for mention in draft.mentions for place in mention.places)


def _leaves_it_to_the_gm(draft: Draft) -> bool:
    """ "Spread my troops along the borders"."""
    if draft.first not in (Kind.SPLIT, Kind.VERB) or draft.colon:
        return False
    commands = draft.commands
    anywhere = commands and (Kind.VAGUE in draft.kinds or (draft.sense == "put" and Kind.IN in draft.kinds))
    if commands and draft.verb_text in _ONLY_IN_ORDERS and draft.kinds & {Kind.UNITS, Kind.ALL} and not draft.inner:
        return True
    if commands and draft.sense in ("attack", "put") and draft.amount and draft.amount.text.startswith(_ANYWHERE):
        return True
    units = draft.kinds & {Kind.UNITS, Kind.FRESH} or (draft.counted and Kind.VAGUE in draft.kinds)
    return (Kind.SPLIT in draft.kinds or anywhere) and bool(units)
