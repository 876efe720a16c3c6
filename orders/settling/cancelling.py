"""Cancellations: "cancel the attack on India", "scratch that", "don't play Tornado"."""

from collections.abc import Sequence

from msgspec.structs import replace

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.names import Place, territories_of
from orders.reading import MOST_READINGS, UnsettledError
from orders.settling.corrections import describes
from orders.settling.ledger import Ledger
from orders.types import Move, Order, Reinforce
from orders.words import key_of

_NOTHING_TO_CANCEL = "You have no such order to cancel."


def cancel(ledger: Ledger, draft: Draft) -> bool:
    """Carries out the draft, if it is a cancellation."""
    if Kind.CANCEL not in draft.kinds or (
        draft.spoken and not draft.spoken.from_module and not _is_denial(ledger, draft)
    ):
        return False
    if any(_cancel_by_name(ledger, orders, draft) for orders in (ledger.orders, ledger.earlier)):
        return True
    if draft.spoken or draft.names:
        _insist(ledger, draft)
    elif not territories_of(draft.places):
        _cancel_unnamed(ledger, draft)
    elif not draft.lead and not draft.tail:
        found = any(_cancel_described(ledger, orders, draft) for orders in (ledger.orders, ledger.earlier))
        if not found:
            _insist(ledger, draft)
    return True


def _is_denial(ledger: Ledger, draft: Draft) -> bool:
    """ "Don't ..." is a cancellation only if there is such an order. Else it is talk."""
    return bool({"do", "no"} & set(key_of(ledger.said(draft))))


def _insist(ledger: Ledger, draft: Draft) -> None:
    """A cancellation that finds nothing is a problem, unless it may be talk, as "forget India" may."""
    plain = draft.verb_text or draft.amount or ledger.said(draft).lower().startswith("cancel")
    if plain and not _is_denial(ledger, draft):
        raise UnsettledError(_NOTHING_TO_CANCEL)


def _cancel_unnamed(ledger: Ledger, draft: Draft) -> None:
    if not draft.clean:
        return
    if draft.verb_text:  # "forget the attack"
        any(_cancel_described(ledger, orders, draft) for orders in (ledger.orders, ledger.earlier))
    elif ledger.orders and ledger.before and ledger.before.order is ledger.orders[-1]:  # "scratch that"
        ledger.change(ledger.orders, len(ledger.orders) - 1, None)


def _cancel_described(ledger: Ledger, orders: list[Order], draft: Draft) -> bool:
    gone = _described(draft, orders, ledger)
    several = draft.verb_text.endswith("s") or any(len(mention.places) > 1 for mention in draft.mentions)
    if not several and draft.amount_kind is not Kind.ALL:
        _refuse_choice(gone)
    for order in gone:
        ledger.change(orders, orders.index(order), None)
    return bool(gone)


def _described(draft: Draft, orders: Sequence[Order], ledger: Ledger) -> list[Order]:
    """The orders that fit, narrowed by each further thing that the draft says."""
    found = [order for order in orders if isinstance(order, Move | Reinforce) and describes(draft, order)]
    targets = territories_of(draft.ends()[1])
    found = [order for order in found if order.amount == draft.count] or found
    found = [order for order in found if isinstance(order, Reinforce) or order.target in targets] or found
    if draft.sense == "attack":
        found = [order for order in found if isinstance(order, Move) and order.target not in ledger.land.held] or found
    return list(found)


def _refuse_choice(found: Sequence[Order]) -> None:
    if len(set(found)) > 1:
        readings = [f"cancel {order.line}" for order in found[:MOST_READINGS]]
        raise UnsettledError("It could cancel more than one order.", readings)


def _cancel_by_name(ledger: Ledger, orders: list[Order], draft: Draft) -> bool:
    """A module's order is known by the words of its line. Of a move, only what goes with it is cancelled."""
    wanted = _naming_words(draft)
    found = [order for order in orders if wanted and _is_named(order, wanted)]
    found = [order for order in found if _lies_in(order, draft.places)]
    if draft.spoken:  # its verb tells "don't buy the nuke" from "don't move the nuke"
        said = set(key_of(ledger.said(draft)))
        found = [order for order in found if key_of(order.line)[0] in said] or found
    _refuse_choice(found)
    for order in found:
        left = None
        if isinstance(order, Move):
            left = replace(order, using=tuple(name for name in order.using if not wanted & set(key_of(name))))
        ledger.change(orders, orders.index(order), left)
    return bool(found)


def _naming_words(draft: Draft) -> set[str]:
    names = draft.names or draft.lead + draft.inner
    if draft.spoken:
        slots = draft.spoken.slots.values()
        places = [slot.territories[0] for slot in slots if isinstance(slot, Place) and slot.territories]
        names = [slot for slot in slots if isinstance(slot, str)] + places or list(draft.spoken.words[:1])
    return {word for name in names for word in key_of(name)}


def _is_named(order: Order, wanted: set[str]) -> bool:
    if isinstance(order, Move):
        return wanted <= {word for name in order.using for word in key_of(name)}
    return not isinstance(order, Reinforce) and wanted <= set(key_of(order.line))


def _lies_in(order: Order, places: Sequence[Place]) -> bool:
    return all(any(name in order.line for name in place.territories) for place in places if place.territories)
