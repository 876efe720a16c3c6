"""A paragraph of chat borrows no credit from the orders around it: it must give an order when read by itself too."""

import re
from collections.abc import Iterator
from itertools import islice

from orders.grammar.drafts import Draft, length_of
from orders.language.tokens import Kind
from orders.settling.ledger import Ledger

_PARAGRAPH = re.compile(r"\S.*?(?=\n *\n|\Z)", re.DOTALL)
_LEANS_ON_THE_REST = {Kind.THERE, Kind.THEM, Kind.REST, Kind.SURVIVORS, Kind.FIX, Kind.EDIT, Kind.ALSO, Kind.FRESH}
_MOSTLY_ORDERS = 0.6  # of a paragraph
_MOST_PARAGRAPHS = 20  # that are tried


def chatty_paragraphs(ledger: Ledger) -> Iterator[range]:
    """The paragraphs that gave orders or problems, though they are mostly something else and not the only ones."""
    if ledger.sure:
        return
    drafts = [ledger.given[order] for order in ledger.orders if order in ledger.given]
    drafts += [ledger.objected[problem] for problem in ledger.problems if problem in ledger.objected]
    for found in islice(_PARAGRAPH.finditer(ledger.text), _MOST_PARAGRAPHS):
        span = range(*found.span())
        inside = [draft for draft in drafts if draft.start in span]
        if not inside or any(map(_leans_on_the_rest, inside)) or all(draft.start in span for draft in ledger.taken):
            continue
        if length_of(inside) < _MOSTLY_ORDERS * len(span):
            yield span


def stands_apart(ledger: Ledger) -> bool:
    """Whether the post's orders fill a paragraph of their own, however much chat the others hold."""
    spans = [(draft.start, draft.end) for draft in ledger.taken] or [(0, 0)]
    start, end = ledger.text.rfind("\n\n", 0, min(spans)[0]), ledger.text.find("\n\n", max(spans)[1])
    paragraph = ledger.text[max(start, 0) : None if end < 0 else end].strip()
    return length_of(ledger.taken) >= _MOSTLY_ORDERS * len(paragraph)


def _leans_on_the_rest(draft: Draft) -> bool:
    return bool(draft.kinds & _LEANS_ON_THE_REST) or draft.borrowed or Kind.THEN in draft.joints
