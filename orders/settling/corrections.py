"""Corrections: which order each speaks of, and what that order becomes."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from orders.grammar.drafts import THERE, Draft
from orders.language.tokens import Kind
from orders.names import Place, place_of, territories_of
from orders.reading import UnsettledError
from orders.settling.amounts import amount_of
from orders.settling.land import Land
from orders.settling.ledger import Before, Ledger
from orders.types import Amount, Move, Order, Redeem, Reinforce

_DIGITS = re.compile(r"\b\d{1,6}\b")
_JUST_BEFORE = 50  # characters


def describes(draft: Draft, order: Move | Reinforce) -> bool:
    """Whether all that the draft says is true of the order. Its amount is left aside."""
    sources, targets = map(territories_of, draft.ends())
    if isinstance(order, Reinforce):
        places = draft.sense in ("", "put", "fortify", "send") and not sources
        return places and (not targets or order.territory in targets)
    if draft.sense == "put" or Kind.FRESH in draft.kinds:
        return False
    if (
        len(draft.mentions) == 1
        and not draft.mentions[0].preposition
        and {order.source, order.target} & (sources | targets)
    ):
        return True  # "the Siam attack"
    return (not sources or order.source in sources) and (not targets or order.target in targets)


def patch(ledger: Ledger, draft: Draft) -> bool:
    """Carries out a correction that gives only what changes: "make that 4", "I meant China".

    Within the post it speaks of the last order that fits. Of the earlier set, only one may fit.
    """
    if not _is_partial(draft) or (ledger.before is not None and ledger.before.order is None and not draft.amount):
        return False
    bare = not draft.mentions and not draft.verb_text and Kind.WITH not in draft.kinds
    if bare and recounts_talk(ledger, draft.start, draft.count):
        return False
    far = ledger.before is not None and draft.sentence - ledger.before.draft.sentence > 1
    if "should" in draft.opening and (far or (Kind.BUT in draft.joints and draft.beside_talk)):
        return False  # "The map shows 3 in Ural. It should be 4."
    for orders in (ledger.orders, ledger.earlier):
        fits = [old for old in orders if isinstance(old, Move | Reinforce) and _fits(draft, old)]
        if len(fits) > 1 and orders is ledger.earlier:
            raise UnsettledError("It is not clear which of your orders it changes.")
        if fits:
            (sources, targets), old = draft.ends(), fits[-1]
            if isinstance(old, Move) and draft.amount and not draft.instead_of:
                sources = targets = []  # they only say which move is meant
            amount = amount_of(draft) if draft.amount else None
            new = rewritten(ledger, orders, old, amount, next(iter(sources), None), next(iter(targets), None))
            ledger.before = Before(draft, new)
            return True
    return False


def recounts_talk(ledger: Ledger, at: int, number: object) -> bool:
    """ "Red has 4 in India. No wait, 5": the talk just before it has nearly the same number."""
    above = max((each.end for each in ledger.given.values() if each.end <= at), default=at)
    numbers = _DIGITS.findall(ledger.text, max(above, at - _JUST_BEFORE), at)
    return isinstance(number, int) and any(abs(int(each) - number) == 1 for each in numbers[-1:])


def _is_partial(draft: Draft) -> bool:
    corrects = Kind.FIX in draft.kinds or draft.instead_of or (Kind.EDIT in draft.kinds and _is_a_fragment(draft))
    whole = draft.routed and draft.amount
    if (
        not corrects
        or " more " in draft.opening
        or whole
        or draft.spoken
        or Kind.ALSO in draft.kinds
        or not draft.clean
    ):
        return False
    if draft.amount:
        return not draft.vague and (not draft.mentions or draft.last is draft.amount.kind)
    return len(draft.mentions) == 1 and draft.places[0] is not THERE


def _is_a_fragment(draft: Draft) -> bool:
    return not draft.mentions or draft.kinds <= {Kind.EDIT, Kind.FROM, Kind.PLACE}


def _fits(draft: Draft, order: Move | Reinforce) -> bool:
    if old := draft.instead_of:
        return describes(old, order) and old.count in (None, order.amount)
    if draft.amount:
        return describes(draft, order)
    return not draft.verb_text or (draft.sense in ("put", "fortify")) == isinstance(order, Reinforce)


def rewritten(
    ledger: Ledger,
    orders: list[Order],
    old: Move | Reinforce,
    amount: Amount | None = None,
    source: Place | None = None,
    target: Place | None = None,
) -> Order:
    """Changes the parts that are given. An order of this post is not followed if the change cannot be."""
    at = len(orders) - 1 - orders[::-1].index(old)
    try:
        new = _patched(old, amount, source, target, ledger.land)
    except UnsettledError:
        if orders is ledger.orders:
            ledger.change(orders, at, None)
        raise
    ledger.change(orders, at, new)
    if old in ledger.given:
        ledger.given[new] = ledger.given[old]
    return new


def _patched(
    order: Move | Reinforce, amount: Amount | None, source: Place | None, target: Place | None, land: Land
) -> Order:
    if isinstance(order, Reinforce):
        units = order.amount if amount is None else amount if isinstance(amount, int) else "rest"
        return land.placement(units, target or place_of(order.territory))
    if not source and not target:
        return replace(order, amount=amount or order.amount)
    target = target or place_of(order.target)
    elsewhere = land.can_reach(target) and not land.borders(order.source, target)
    move = land.move(amount or order.amount, source or (None if elsewhere else place_of(order.source)), target)
    return replace(order, amount=move.amount, source=move.source, target=move.target)


def replace_with(ledger: Ledger, order: Move | Reinforce, draft: Draft) -> bool:
    """Puts a whole new order in the place of the one that it corrects, if there is one."""
    if isinstance(order, Reinforce) and order.amount == ledger.context.income and _follows_a_cancellation(ledger):
        ledger.orders = [old for old in ledger.orders if not isinstance(old, Reinforce)]  # "Scrap that: all 6 on Egypt"
    if not draft.corrects:
        return False
    before = ledger.before.draft if ledger.before else None
    goes_on = before is not None and before.corrects and before.sentence == draft.sentence
    if isinstance(order, Reinforce) and not goes_on and _places_anew(ledger.orders, order, draft):
        first = next(at for at, old in enumerate(ledger.orders) if isinstance(old, Reinforce))
        ledger.orders[first:] = [order, *(old for old in ledger.orders[first:] if not isinstance(old, Reinforce))]
        return True
    reaches_back = not ledger.orders or ledger.cancels
    for orders in (ledger.orders, ledger.earlier if reaches_back else []):
        if (at := _corrected(order, draft, orders)) is not None:
            old = orders[at]
            if isinstance(old, Move) and ends_of(old)[::-1] == ends_of(order) and not draft.measured:
                order = replace(order, amount=old.amount)  # it is only turned round
            ledger.change(orders, at, order)
            return True
    return False


def _follows_a_cancellation(ledger: Ledger) -> bool:
    return any(Kind.CANCEL in draft.kinds for draft in ledger.taken[-2:]) and Redeem() not in ledger.orders


def withdraw_replaced(ledger: Ledger, draft: Draft) -> None:
    """An attack is off once another is given "instead", even if that one cannot be read."""
    last = ledger.before.order if ledger.before else None
    if "instead" in ledger.said(draft).lower() and draft.sense == "attack" and isinstance(last, Move):
        ledger.orders = [order for order in ledger.orders if order is not last]


def withdraw_problem(ledger: Ledger, draft: Draft) -> None:
    """What a correction replaces is no longer a problem."""
    before = ledger.before
    if (
        Kind.FIX in draft.kinds
        and before
        and before.order is None
        and ledger.problems
        and (draft.is_next_to(before.draft) or draft.start == before.draft.start)
    ):
        ledger.problems.pop()


def _places_anew(orders: Sequence[Order], order: Reinforce, draft: Draft) -> bool:
    """Whether it takes all the units placed so far, or changes the plan without saying which part."""
    placed = [old for old in orders if isinstance(old, Reinforce)]
    if len(placed) < 2 or draft.instead_of:
        return False
    everything = draft.amount_kind is Kind.ALL or order.amount == sum(o.amount for o in placed if o.amount != "rest")
    return everything or (Kind.FIX in draft.kinds and _corrected(order, draft, orders) is None)


def _corrected(order: Move | Reinforce, draft: Draft, orders: Sequence[Order]) -> int | None:
    """After a mere "EDIT:" only the amount may differ."""
    alike = [(at, old) for at, old in enumerate(orders) if isinstance(old, type(order))][::-1]
    if draft.instead_of:
        return next((at for at, old in alike if _fits(draft, old)), None)
    same = next((at for at, old in alike if ends_of(old) == ends_of(order)), None)
    if same is None:  # "Other way round"
        same = next((at for at, old in alike if ends_of(old)[::-1] == ends_of(order)), None)
    if same is not None or Kind.FIX not in draft.kinds:
        return same
    if isinstance(order, Reinforce):
        return next((at for at, old in alike if old.amount == order.amount or len(alike) == 1), None)
    return next((at for at, old in alike if ends_of(old)[0] == order.source or ends_of(old)[1] == order.target), None)


def ends_of(order: Move | Reinforce) -> tuple[str, str]:
    return (order.source, order.target) if isinstance(order, Move) else ("", order.territory)
