"""A paragraph of chat borrows no credit from the orders around it: it must give an order when read by itself too."""

import re
from collections.abc import Iterator

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.settling.ledger import Ledger

_PARAGRAPH = re.compile(r"\S.*?(?=\n *\n|\Z)", re.DOTALL)
_LEANS_ON_THE_REST = {Kind.THERE, Kind.THEM, Kind.REST, Kind.SURVIVORS, Kind.FIX, Kind.EDIT, Kind.ALSO, Kind.FRESH}
_MOSTLY_ORDERS = 0.6  # of a paragraph
_MOST_PARAGRAPHS = 20  # that are tried


def chatty_paragraphs(ledger: Ledger) -> Iterator[range]:
    """The paragraphs that gave orders or problems, though they are mostly something else and not the only ones."""
    drafts = [ledger.given[order] for order in ledger.orders if order in ledger.given]
    drafts += [ledger.objected[problem] for problem in ledger.problems if problem in ledger.objected]
    for _, found in zip(range(_MOST_PARAGRAPHS), _PARAGRAPH.finditer(ledger.text), strict=False):
        span = range(*found.span())
        inside = [draft for draft in drafts if draft.start in span]
        others = any(draft.start not in span for draft in ledger.taken)
        if ledger.sure or not inside or not others or any(map(_leans_on_the_rest, inside)):
            continue
        if sum(end - start for start, end in {(each.start, each.end) for each in inside}) < _MOSTLY_ORDERS * len(span):
            yield span


def stands_apart(ledger: Ledger) -> bool:
    """Whether the post's orders fill a paragraph of their own, however much chat the others hold."""
    spans = {(draft.start, draft.end) for draft in ledger.taken}
    first, last = min(spans, default=(0, 0))[0], max(spans, default=(0, 0))[1]
    start, end = ledger.text.rfind("\n\n", 0, first), ledger.text.find("\n\n", last)
    length = len(ledger.text[max(start, 0) : None if end < 0 else end].strip())
    return sum(end - start for start, end in spans) >= _MOSTLY_ORDERS * length


def _leans_on_the_rest(draft: Draft) -> bool:
    return bool(draft.kinds & _LEANS_ON_THE_REST) or draft.borrowed or Kind.THEN in draft.joints
