"""Which earlier order a correction or a cancellation speaks of."""

from collections.abc import Sequence

from msgspec.structs import replace

from orders.grammar.drafts import THERE, Draft
from orders.language.tokens import Kind
from orders.names import Place
from orders.reading import UnsettledError
from orders.settling.gaps import amount_of, place_of
from orders.settling.land import Land
from orders.types import Move, Order, Reinforce


def _named(places: Sequence[Place]) -> set[str]:
    return {name for place in places for name in place.territories}


def _describes(draft: Draft, order: Order) -> bool:
    """Whether all that the draft says is true of the order. Its amount is left aside."""
    sources, targets = map(_named, draft.ends())
    if isinstance(order, Reinforce):
        return (
            draft.sense in ("", "put", "fortify", "send")
            and not sources
            and order.territory in (targets or {order.territory})
        )
    if not isinstance(order, Move) or draft.sense == "put" or Kind.FRESH in draft.kinds:
        return False
    if len(draft.mentions) == 1 and not draft.mentions[0].preposition and order.source in targets:
        return True  # "the Siam attack"
    return order.source in (sources or {order.source}) and order.target in (targets or {order.target})


def cancelled_by(draft: Draft, orders: Sequence[Order]) -> list[Order]:
    found = [order for order in orders if _describes(draft, order)]
    if draft.amount and draft.counted:
        found = [order for order in found if getattr(order, "amount", None) == draft.amount.value] or found
    targets = _named(draft.ends()[1])
    found = [
        order for order in found if isinstance(order, Reinforce) or getattr(order, "target", "") in targets
    ] or found
    several = draft.verb_text.endswith("s") or any(len(mention.places) > 1 for mention in draft.mentions)
    if len(set(found)) > 1 and not several and not (draft.amount and draft.amount.kind is Kind.ALL):
        raise UnsettledError("It could cancel more than one order.", [f"cancel {order.line}" for order in found[:6]])
    return found


def is_partial(draft: Draft) -> bool:
    """A correction that gives only what changes: "make that 4", "I meant China", "change the attack on India to 8"."""
    corrects = (
        Kind.FIX in draft.kinds or (Kind.EDIT in draft.kinds and not draft.mentions) or draft.instead_of is not None
    )
    if not corrects or Kind.ALSO in draft.kinds or not draft.clean or (all(draft.ends()) and draft.amount):
        return False
    if draft.amount:
        return draft.amount.kind is not Kind.VAGUE and (not draft.mentions or draft.last is draft.amount.kind)
    return len(draft.mentions) == 1 and draft.mentions[0].places[0] is not THERE


def patch(draft: Draft, orders: Sequence[Order], land: Land, latest: bool) -> tuple[int, Order] | None:
    """The position of the order that a partial correction changes, and what it becomes.

    With `latest`, the last order that fits is meant. Without, only one may fit.
    """
    fits = [at for at, order in enumerate(orders) if _is_patched(draft, order)]
    if not fits:
        return None
    if len(fits) > 1 and not latest:
        raise UnsettledError("It is not clear which of your orders it changes.")
    return fits[-1], _patched(draft, orders[fits[-1]], land)


def _is_patched(draft: Draft, order: Order) -> bool:
    if not isinstance(order, Move | Reinforce):
        return False
    if old := draft.instead_of:
        return _describes(old, order) and (not old.amount or not old.counted or old.amount.value == order.amount)
    if draft.amount:
        return _describes(draft, order)
    return not draft.verb_text or (draft.sense in ("put", "fortify")) == isinstance(order, Reinforce)


def _patched(draft: Draft, order: Order, land: Land) -> Order:
    sources, targets = draft.ends()
    if isinstance(order, Reinforce):
        amount = order.amount if not draft.amount else draft.amount.value if draft.counted else "rest"
        return land.placement(amount, targets[0] if targets else place_of(order.territory))
    assert isinstance(order, Move)
    target = targets[0] if targets else place_of(order.target)
    if draft.amount and not draft.instead_of:
        return replace(order, amount=amount_of(draft))
    source = sources[0] if sources else place_of(order.source) if land.borders(order.source, target) else None
    move = land.move(amount_of(draft) if draft.amount else order.amount, source, target)
    return replace(order, amount=move.amount, source=move.source, target=move.target)


def corrected_by(order: Order, draft: Draft, orders: Sequence[Order]) -> int | None:
    """The position of the order that a whole new one replaces. After a mere "EDIT:" only the amount may differ."""
    alike = [(at, old) for at, old in reversed(list(enumerate(orders))) if type(old) is type(order)]
    if draft.instead_of:
        return next((at for at, old in alike if _is_patched(draft, old)), None)
    ends = _ends(order)
    if (same := next((at for at, old in alike if _ends(old) == ends), None)) is not None or Kind.FIX not in draft.kinds:
        return same
    if isinstance(order, Reinforce):
        return next((at for at, old in alike if getattr(old, "amount", None) == order.amount or len(alike) == 1), None)
    return next((at for at, old in alike if _ends(old)[0] == ends[0] or _ends(old)[1] == ends[1]), None)


def _ends(order: Order) -> tuple[str, str]:
    return (order.source, order.target) if isinstance(order, Move) else ("", getattr(order, "territory", ""))
