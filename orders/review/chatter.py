"""Problems that the rest of the post explains away: a title for its orders, or a scrap of chat with a number in it."""

import re

from orders.grammar.doubts import CONDITION_OR_THREAT
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.names import territories_of
from orders.review.strays import SHORT_POST
from orders.settling.budget import unplaced
from orders.settling.ledger import Ledger
from orders.types import Move

_BURIED = 2.5  # times its own length, from which the post around a scrap is mostly something else
_DARE = re.compile(r"\bone more\b")
_AN_EVERYDAY_PLACE = re.compile(r"\b(?:in|on|to|into) the \w", re.IGNORECASE)  # "Put 6 in the greenhouse"


def drop_chatter(ledger: Ledger) -> None:
    ledger.problems = [
        problem
        for problem in ledger.problems
        if (draft := ledger.objected.get(problem)) is None or not _is_chatter(draft, ledger)
    ]


def _is_chatter(draft: Draft, ledger: Ledger) -> bool:
    if draft.end - 1 in ledger.changed_at:
        return False  # it cost an order, and its writer must hear of that
    if draft.doubt == CONDITION_OR_THREAT:
        return not ledger.orders and not ledger.headed
    if not draft.kinds or draft.spoken or draft.names or draft.kinds & {Kind.IF, Kind.CANCEL, Kind.FIX}:
        return False
    if _DARE.search(ledger.said(draft)) and not any(map(ledger.land.holds, draft.places)) and draft.commands:
        return not ledger.headed  # "Go on, put one more unit in India"
    if ledger.orders and (
        _is_a_title(draft, ledger) or _sums_up(draft, ledger) or _has_nothing_to_place(draft, ledger)
    ):
        return True
    orders = [ledger.given[order] for order in ledger.orders if order in ledger.given]
    beside_orders = any(each.sentence == draft.sentence for each in orders)
    in_a_list = any(each.line == draft.line - 1 for each in orders) and not draft.beside_talk
    if ledger.headed or beside_orders or in_a_list:
        return False
    buried = len(ledger.text) > max(SHORT_POST, _BURIED * (draft.end - draft.start))
    return buried and not _is_deliberate(draft, ledger)


def _is_a_title(draft: Draft, ledger: Ledger) -> bool:
    """ "Take Indonesia", above the order that does."""
    aimed_at = {order.target for order in ledger.orders if isinstance(order, Move)}
    sources, _ = draft.ends()
    named = territories_of(draft.places)
    above = all(draft.start < each.start for each in ledger.given.values()) or not draft.verb_text
    fits = named <= aimed_at if len(named) == 1 else above and len(draft.places) == 1 and bool(named & aimed_at)
    return not draft.measured and fits and not any(map(ledger.land.holds, sources))


def _sums_up(draft: Draft, ledger: Ledger) -> bool:
    """ "9 leave Siam: 5 for India, 4 for China": the moves after it in its sentence account for all that it says."""
    given = [(order, ledger.given.get(order)) for order in ledger.orders if isinstance(order, Move)]
    parts = [move for move, part in given if part and part.sentence == draft.sentence and part.start > draft.start]
    named = territories_of(draft.places)
    if len(parts) < 2 or not named or not named <= {name for move in parts for name in (move.source, move.target)}:
        return False
    return draft.count in (None, sum(move.amount for move in parts if isinstance(move.amount, int)))


def _has_nothing_to_place(draft: Draft, ledger: Ledger) -> bool:
    """ "That's 60,000 men in our canon", when the whole income has been placed."""
    if (
        draft.kinds & {Kind.VAGUE, Kind.SPLIT}
        or draft.borrowed
        or (Kind.WITH in draft.kinds and draft.counted and bool(territories_of(draft.places)))
        or draft.routed
        or (draft.commands and draft.first is Kind.VERB)
    ):
        return False
    lone_one = draft.amount is not None and draft.amount.text == "one" and Kind.UNITS not in draft.kinds
    if territories_of(draft.places):
        idle = not draft.verb_text and not draft.has("target") and (lone_one or not draft.clean or draft.beside_talk)
    else:
        idle = not draft.verb_text or (lone_one and draft.first is Kind.NUMBER) or not draft.measured
    return idle and unplaced(ledger.orders, ledger.context) == 0


def _is_deliberate(draft: Draft, ledger: Ledger) -> bool:
    """Whether it has the form of an order, so that it is worth a problem whatever surrounds it."""
    known = bool(territories_of(draft.places))
    if ledger.orders and (
        draft.cut_short or (known and (draft.routed or (draft.counted and Kind.WITH in draft.kinds)))
    ):
        return True
    if not draft.measured and draft.places and all(place.region for place in draft.places) and draft.start:
        return False  # "Free advice: take Australia"
    if not known and _AN_EVERYDAY_PLACE.search(ledger.said(draft)):
        return draft.vague or Kind.VAGUE in draft.kinds or Kind.FRESH in draft.kinds
    theirs = Kind.FRESH in draft.kinds or " my " in f" {draft.opening}"
    if draft.verb_text and (draft.commands or Kind.ME in draft.kinds or draft.first is Kind.VERB):
        return (
            known or theirs or draft.vague or bool(draft.kinds & {Kind.UNITS, Kind.ALL, Kind.WITH}) or draft.start == 0
        )
    own = any(map(ledger.land.holds, draft.places))
    if draft.verb_text:
        return (own or draft.counted) and known and not draft.lead
    pointed = draft.has("target") or draft.has("source") or any(each.preposition == "on" for each in draft.mentions)
    is_income = Kind.IN in draft.kinds and draft.count == ledger.context.income
    pointed |= not draft.joints and (Kind.WITH in draft.kinds or is_income)
    return theirs or (draft.measured and known and pointed and draft.clean)
