"""Checking a post's placements against the writer's income, as a GM does when the wording leaves room for doubt."""

import re
from collections.abc import Iterable, Sequence

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.reading import Context, Reading, UnsettledError
from orders.settling.land import NOT_HELD
from orders.settling.ledger import Ledger
from orders.types import Hold, Move, Order, Redeem, Reinforce

_DEFINITE = re.compile(r"\b(?:the|my|our|those) (?!other|last|remaining)")
_CARDS = re.compile(r"\b(?:cards|set|cash|redeem|trad(?:e|ing)|cannon|artillery)", re.IGNORECASE)


def unplaced(orders: Sequence[Order], context: Context) -> int | None:
    """What these orders leave of the income. None if that is not known, or they place "the rest"."""
    amounts = [order.amount for order in orders if isinstance(order, Reinforce)]
    if not context.income or "rest" in amounts:
        return None
    return purse(orders, context) - sum(map(int, amounts))


def purse(orders: Sequence[Order], context: Context) -> int:
    """What the writer has to place, if these orders are followed."""
    return context.income + _redeems(orders, context) * context.set_value


def adds_up(ledger: Ledger) -> bool:
    """Whether the post places just the income, if the placements that went wrong are counted too."""
    drafts = {draft.start: draft for draft in ledger.objected.values() if not draft.routed}.values()
    wrong = sum(draft.count for draft in drafts if isinstance(draft.count, int))
    return unplaced(ledger.orders, ledger.context) in (0, wrong)


def falls_short(reading: Reading, context: Context) -> bool:
    """Whether a post that gives the turn's orders may have a placement that was not read."""
    gives_orders = any(isinstance(order, Move | Reinforce | Redeem | Hold) for order in reading.orders)
    placed_before = any(isinstance(order, Reinforce) for order in context.earlier) and not reading.orders
    return (
        (gives_orders or not reading.orders)
        and not reading.adds
        and not placed_before
        and (unplaced(reading.orders, context) or 0) > 0
    )


def completes(second: Reading, first: Reading, context: Context) -> bool:
    """Whether a second reading places the whole income, and loses nothing of the first."""
    misplaced = any(problem.why.startswith(NOT_HELD) for problem in first.problems)  # it may be the missing one
    return extends(second, first) and unplaced(second.orders, context) == 0 and not misplaced


def extends(second: Reading, first: Reading) -> bool:
    return set(first.orders) - {Hold()} <= set(second.orders) and len(second.problems) <= len(first.problems)


def is_whole_turn(reading: Reading, context: Context) -> bool:
    """Whether it places just the income, and does more. Talk seldom does both."""
    places = any(isinstance(order, Reinforce) for order in reading.orders)
    does_more = sum(not isinstance(order, Redeem) for order in reading.orders) > 1
    return places and bool(context.income) and not unplaced(reading.orders, context) and does_more


def is_loosely_worded(draft: Draft, order: Reinforce, context: Context) -> bool:
    """Whether this placement may as well be prose: "Down 9 in Alberta", "Largest army: Siam, 10"."""
    stands_there = order.amount == context.holdings[order.territory]
    if Kind.FRESH in draft.kinds or order.amount == "rest":
        return False
    if draft.verb_text:
        return not draft.clean or _describes(draft, order, context)
    preposition = draft.mentions[-1].preposition
    is_a_scrap = draft.beside_talk and not preposition  # "Two-ocean navy, one ocean"
    if draft.borrowed and not (stands_there or is_a_scrap) and (draft.sense, Kind.WITH in draft.kinds) != ("get", True):
        return False
    describes = stands_there and (preposition in ("", "in") or Kind.FIELD in draft.kinds)
    is_noun = "the " in draft.opening and draft.first is Kind.TO  # "Thanks for the 3 in Peru"
    attacks = Kind.WITH in draft.kinds and draft.sense in ("", "get")  # "Alberta with 2"
    return not draft.clean or describes or is_noun or attacks or is_a_scrap


def _describes(draft: Draft, order: Reinforce, context: Context) -> bool:
    """ "Tell the 9 in Brazil to wait", "Rooting for the one guy in Peru"."""
    is_definite = draft.mentions[-1].preposition == "in" and bool(_DEFINITE.search(draft.opening))
    return is_definite and order.amount == context.holdings[order.territory] and draft.sense != "put"


def audit(ledger: Ledger) -> None:
    """Loosely worded placements stand only if they add up, or if they fit among other orders."""
    left = unplaced(ledger.orders, ledger.context)
    loose = [(order, draft) for order, draft in ledger.loose if order in ledger.orders]
    if left and left > 0 and ledger.problems:  # they may account for the rest
        loose = [(order, draft) for order, draft in loose if not draft.verb and draft.mentions[-1].preposition != "on"]
    if not left or not loose or ledger.headed or adds_up(ledger):
        return
    others = without(ledger.orders, (order for order, _ in loose))
    if others and (left > 0 or (unplaced(others, ledger.context) or 0) != 0):
        most = purse(ledger.orders, ledger.context)
        ledger.drop(
            order for order, draft in loose if _describes(draft, order, ledger.context) or int(order.amount) > most
        )
        return
    ledger.drop(order for order, _ in loose)
    for order, draft in loose:
        if (left > 0 or draft.verb_text) and order.amount != ledger.context.holdings[order.territory]:
            ledger.object_to(draft, UnsettledError.unsure([order]))


def imply_redemption(ledger: Ledger) -> None:
    """A post that speaks of its cards, and places its income and just what a set is worth, trades them in."""
    context = ledger.context
    if _redeems(ledger.orders, context):
        return
    if context.set_value and unplaced(ledger.orders, context) == -context.set_value and _CARDS.search(ledger.text):
        ledger.orders.insert(0, Redeem())


def _redeems(orders: Sequence[Order], context: Context) -> bool:
    return any(isinstance(order, Redeem) for order in (*orders, *context.earlier))


def without(orders: Sequence[Order], unwanted: Iterable[Order]) -> list[Order]:
    gone = set(map(id, unwanted))
    return [order for order in orders if id(order) not in gone]
