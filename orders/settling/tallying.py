"""Placements whose amounts only the whole post settles: "them", or a second try at the same territory."""

from collections.abc import Iterator

from orders.grammar.clauses import Sentence
from orders.language.tokens import Kind
from orders.settling.budget import purse, unplaced
from orders.settling.ledger import Ledger
from orders.types import Order, Reinforce

_NEARBY = 80  # characters


def tally(sentences: list[Sentence], ledger: Ledger) -> None:
    _drop_first_tries(ledger)
    rests = [(at, order) for at, order in _placements(ledger) if order.amount == "rest"]
    units, left = purse(ledger.orders, ledger.context), unplaced(_counted(ledger), ledger.context)
    for at, order in reversed(rests):
        draft = ledger.given[order]
        if draft.amount or Kind.FRESH in draft.kinds:
            continue
        if left == 0 and not draft.verb_text:
            del ledger.orders[at]  # "Siam 4, Egypt 2 (sorry Peru)"
        elif len(rests) == 1 and left == units > 0 and _points_at(units, draft.start, sentences):
            ledger.rewrite(at, Reinforce(units, order.territory))


def _placements(ledger: Ledger) -> Iterator[tuple[int, Reinforce]]:
    found = enumerate(ledger.orders)
    return ((at, order) for at, order in found if isinstance(order, Reinforce) and order in ledger.given)


def _counted(ledger: Ledger) -> list[Order]:
    return [order for order in ledger.orders if not isinstance(order, Reinforce) or order.amount != "rest"]


def _drop_first_tries(ledger: Ledger) -> None:
    """ "4 on Ural and 3 on Peru, hang on that's seven, 2 on Peru": the post adds up without the first of the two."""
    left = unplaced(ledger.orders, ledger.context) or 0
    last = {order.territory: order for _, order in _placements(ledger)}
    for at, order in _placements(ledger):
        if order.amount == -left > 0 and last[order.territory] != order:
            del ledger.orders[at]
            return


def _points_at(units: int, start: int, sentences: list[Sentence]) -> bool:
    """ "I have 6 new units. I put them in Brazil"."""
    tokens = (token for sentence in sentences for clause in sentence.clauses for token in clause.tokens)
    nearby = [token for token in tokens if 0 < start - token.start < _NEARBY]
    counts = [token.value for token in nearby if token.kind is Kind.NUMBER]
    return units in counts + [token.value["number"] for token in nearby if token.kind is Kind.SPARE]
