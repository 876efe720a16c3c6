"""A retreat that stands amid talk still limits the attack before it: "..., but they really must retreat at 3"."""

from msgspec.structs import replace

from orders.grammar.clauses import Sentence
from orders.language.tokens import Kind, Token
from orders.settling.ledger import Ledger
from orders.types import Move

_OF_ANOTHER_BATTLE = {Kind.LATER, Kind.EARLIER, Kind.PAST, Kind.OTHER, Kind.YOU, Kind.DEAL, Kind.SAID}
_NEARBY = 150  # characters


def heed_retreats(sentences: list[Sentence], ledger: Ledger) -> None:
    used = ledger.used()
    for clause in (clause for sentence in sentences if not sentence.question for clause in sentence.clauses):
        if clause.kinds & _OF_ANOTHER_BATTLE or any(token.kind is Kind.NOT for token in clause.tokens[-3:]):
            continue
        targets = {name for token in clause.tokens if token.kind is Kind.PLACE for name in token.value.territories}
        for token in clause.tokens:
            if token.kind is Kind.RETREAT and token.start not in used:
                _limit(token, targets, ledger)


def _limit(retreat: Token, named: set[str], ledger: Ledger) -> None:
    """The last attack nearby, of those whose target or source its clause names, if it names any."""
    for at, order in reversed(list(enumerate(ledger.orders))):
        draft, left = ledger.given.get(order), retreat.value.get("number")
        if not isinstance(order, Move) or draft is None or not 0 < retreat.start - draft.end < _NEARBY:
            continue
        if not named or named & {order.source, order.target}:
            if order.retreat_at is None and isinstance(left, int):
                ledger.orders[at] = replace(order, retreat_at=left)
            return
