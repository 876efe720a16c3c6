"""How many units an order takes."""

from orders import limits
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_RETREAT
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.types import AllBut, Amount


def whole_number(value: int | str, least: int = 1) -> int:
    if isinstance(value, int) and least <= value < 10**limits.AMOUNT_DIGITS:
        return value
    raise UnsettledError(
        f"{str(value)[:20]} is no number of units: it must be whole, from {least} to {'9' * limits.AMOUNT_DIGITS}."
    )


def kept_amount(keep: int | str) -> Amount:
    """What moves when so many stay."""
    if keep == "half":
        return "half"
    kept = whole_number(keep, least=0)
    return AllBut(kept) if kept > 1 else "all"


def retreat_of(draft: Draft, amount: Amount) -> int | None:
    """How many are left when a move of that amount gives up."""
    if draft.retreat is None:
        return None
    if not draft.counts_losses:
        return whole_number(draft.retreat, least=0)
    lost = whole_number(draft.retreat)
    if not isinstance(amount, int) or lost > amount:
        raise UnsettledError(ODD_RETREAT)
    return amount - lost


def amount_of(draft: Draft) -> Amount:
    """What a move takes. Beside a number, "leaving 4" only works out what is left."""
    if draft.count is not None:
        return whole_number(draft.count)
    if draft.amount_kind is Kind.HALF:
        return "half"
    return "all" if draft.keep is None else kept_amount(draft.keep)
