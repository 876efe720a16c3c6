"""Carries out a correction that says which order it changes."""

import re

from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.errata import LAST, Erratum
from orders.language.tokens import Kind
from orders.names import place_of
from orders.reading import UnsettledError
from orders.settling.amounts import whole_number
from orders.settling.corrections import ends_of, rewritten
from orders.settling.ledger import Ledger
from orders.types import Move, Order, Reinforce

_KINDS = {"attack": Move, "invasion": Move, "move": Move, "placement": Reinforce}


def correct(ledger: Ledger, erratum: Erratum, draft: Draft) -> None:
    """With no order to speak of it is talk. The earlier set has no numbering that the writer could mean."""
    orders = ledger.orders if len(ledger) or erratum.item else ledger.earlier
    if not len(ledger) and not ledger.earlier:
        return
    found = _meant(orders, erratum, ledger, draft)
    about_the_map = orders is ledger.earlier and (draft.tail or Kind.PLACE in draft.kinds)  # "the 3 to a 4 on Ural"
    if not found or about_the_map or (len(found) > 1 and not erratum.every):
        ledger.orders = [order for order in ledger.orders if order not in found]
        raise UnsettledError(ODD_CORRECTION)
    for order in found:
        if erratum.new is None:
            ledger.change(orders, orders.index(order), None)
        elif not isinstance(order, Move | Reinforce):
            raise UnsettledError(ODD_CORRECTION)
        elif isinstance(erratum.new, int):
            rewritten(ledger, orders, order, amount=whole_number(erratum.new))
        elif isinstance(order, Move) and erratum.old == order.source:
            rewritten(ledger, orders, order, source=place_of(erratum.new))
        else:
            rewritten(ledger, orders, order, target=place_of(erratum.new))


def _meant(orders: list[Order], erratum: Erratum, ledger: Ledger, draft: Draft) -> list[Order]:
    kind = _KINDS.get(erratum.noun.removesuffix("s"), Order)
    found = [order for order in orders if isinstance(order, kind)]
    if erratum.item:
        found = _item(found, erratum.item, ledger, draft, numbered=not erratum.noun)
    for said in filter(None, (erratum.about, erratum.old)):
        found = [each for each in found if isinstance(each, Move | Reinforce) and said in (each.amount, *ends_of(each))]
    if erratum.every:
        return [order for order in found if isinstance(order, Move)] or found
    return found if erratum.about or erratum.old or erratum.item or orders is ledger.earlier else found[-1:]


def _item(orders: list[Order], item: int, ledger: Ledger, draft: Draft, numbered: bool) -> list[Order]:
    """The orders on the line that bears the number. Where none does, they are counted, if all could be read."""
    if numbered and (line := re.search(rf"^\W{{0,9}}{item}[.):/].*", ledger.text[: draft.start], re.MULTILINE)):
        return [each for each in orders if each in ledger.given and ledger.given[each].start in range(*line.span())]
    if item == LAST:  # a line of something else may be the last
        above = [ledger.text[ledger.given[each].end : draft.start] for each in orders[-1:] if each in ledger.given]
        return (
            []
            if ledger.problems or any("\n" in between.strip(" .\n") or between.count("\n") > 2 for between in above)
            else orders[-1:]
        )
    return [] if ledger.problems else orders[item - 1 : item]
