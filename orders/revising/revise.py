"""Carries out a remark. Where it is not clear how, the orders that it speaks of are not followed."""

from contextlib import suppress

from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.names import place_of
from orders.reading import UnsettledError
from orders.revising.outlines import Part
from orders.revising.remarks import Remark, spoken_of
from orders.revising.wordings import Deed
from orders.settling.amounts import whole_number
from orders.settling.corrections import ends_of, rewritten
from orders.settling.ledger import Ledger
from orders.types import Move, Reinforce

_ACTS = ("attacks", "hits", "invades", "sends", "to", "->")
_LIMITS = ("retreat", "stop", "leaving", "leave", "but", "more", "fewer", "less")
_FROM = ("from", "have", "of")  # "from Ural", "have Ural do it", "out of Ural"


def revise(remark: Remark, ledger: Ledger) -> None:
    said, orders = Draft(remark.start, remark.end), spoken_of(remark, ledger)
    ledger.taken.append(said)
    with suppress(UnsettledError):
        if len(orders) == 1 and _followed(remark, orders[0], ledger):
            return
    ledger.orders = [order for order in ledger.orders if order not in orders]
    ledger.object_to(said, UnsettledError(ODD_CORRECTION))


def _followed(remark: Remark, order: Move | Reinforce, ledger: Ledger) -> bool:
    old = (order.amount, *ends_of(order))
    numbers = {part.value for part in remark.news if isinstance(part.value, int) and part.value not in old}
    sources, targets = _new_ends(remark.news, order)
    if remark.deed is Deed.DROP and not (numbers or sources or targets):
        ledger.change(ledger.orders, ledger.orders.index(order), None)
        return True
    if remark.deed is Deed.CHANGE and not (numbers or sources or targets or _has_a_limit(remark.news)):
        return True  # it only says the order again
    is_clear = max(len(numbers), len(sources), len(targets)) == 1 and not _has_a_limit(remark.news)
    if is_clear and remark.deed is not Deed.UNKNOWN:
        source, target = (place_of(names.pop()) if names else None for names in (sources, targets))
        source = source or (place_of(order.source) if isinstance(order, Move) and target else None)
        rewritten(ledger, ledger.orders, order, whole_number(numbers.pop()) if numbers else None, source, target)
        return True
    return False


def _new_ends(news: list[Part], order: Move | Reinforce) -> tuple[set[str], set[str]]:
    sources: set[str] = set()
    targets: set[str] = set()
    shapes = ["", *(part.shape for part in news), ""]
    for before, part, after in zip(shapes, news, shapes[2:], strict=False):
        if isinstance(part.value, str) and part.value not in ends_of(order):
            starts = isinstance(order, Move) and (before in _FROM or after in _ACTS)
            (sources if starts else targets).add(part.value)
    return sources, targets


def _has_a_limit(news: list[Part]) -> bool:
    """Then its number is no new amount."""
    return any(part.shape in _LIMITS for part in news)
