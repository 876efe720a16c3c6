"""What only looks like a further order: a recap, a new total, or a list of the units that stand on the board."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.settling.corrections import ends_of
from orders.settling.land import Land
from orders.settling.ledger import Before, Ledger
from orders.types import Move, Redeem, Reinforce
from orders.weighing.scales import is_plain_order

FURTHER = re.compile(r"\b(?:another|more|further|extra|other|second|last|remaining|again|also|too)\b", re.IGNORECASE)
_CHATTY = 100  # characters, from which a post with no other order is taken for talk
_LOOK_BACK = 12  # characters before a draft, where "another" would stand
_STATUS_OR_ORDER = "These are the units that stand there already. To place as many again, write “place” before them."


class Restatements:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.given: dict[tuple[str, str], tuple[Move | Reinforce, Draft]] = {}  # the last order for each route or place
        self.recap = False  # the post has said that it is summing up

    def notice(self, draft: Draft) -> None:
        self.recap |= Kind.RECAP in draft.kinds and bool(self.given)

    def remember(self, order: Move | Reinforce, draft: Draft) -> None:
        self.given[ends_of(order)] = order, draft

    def absorb(self, order: Move | Reinforce, draft: Draft) -> bool:
        """Whether this is an order of the post said again. Of the two, the one that gives an amount stands."""
        old, first = self.given.get(ends_of(order), (None, draft))
        orders = self.ledger.orders
        if old is None or old not in orders or first is draft or draft.corrects:
            return False
        if not self.recap and self._says_further(draft):
            return False
        if not first.measured and draft.measured and not first.corrects:
            self.ledger.change(orders, orders.index(old), None)
            return False
        if isinstance(old, Move) and isinstance(order, Move) and order.retreat_at and not draft.measured:
            self.ledger.rewrite(orders.index(old), replace(old, retreat_at=order.retreat_at))
            return True  # "For the attack on India, retreat at 4"
        if self._is_new_total(order, draft):
            return True
        repeated = self._repeats(first, draft) if order == old else not draft.measured and not draft.qualifies
        if repeated:
            self.ledger.before = Before(draft, old)
        return repeated

    def _says_further(self, draft: Draft) -> bool:
        return bool(FURTHER.search(self.ledger.text, max(draft.start - _LOOK_BACK, 0), draft.end + 5))

    def _repeats(self, first: Draft, draft: Draft) -> bool:
        """Equal lines of a list count twice, and so do placements from two purses. Other words are a recap."""
        if self.recap or not draft.counted:
            return self.recap or self.ledger.said(first) != self.ledger.said(draft)
        listed = self.ledger.said(first) == self.ledger.said(draft)
        joined = first.sentence == draft.sentence and bool(draft.joints & {Kind.AND, Kind.THEN})
        two_purses = Redeem() in self.ledger.orders and Kind.FRESH in first.kinds | draft.kinds
        return not (listed or joined or two_purses)

    def _is_new_total(self, order: Move | Reinforce, draft: Draft) -> bool:
        """ "6 on Siam, so 16 in Siam"."""
        if not isinstance(order, Reinforce) or draft.verb_text or Kind.FRESH in draft.kinds:
            return False
        there = [old for old in self.ledger.orders if isinstance(old, Reinforce) and old.territory == order.territory]
        placed = sum(old.amount for old in there if isinstance(old.amount, int))
        return order.amount == self.ledger.land.held[order.territory] + placed


def without_status_lists(drafts: list[Draft], ledger: Ledger) -> list[Draft]:
    """ "Egypt 7, Middle East 2" describes the board, if the writer has just 7 in Egypt."""
    if ledger.headed:
        return drafts
    described: set[int] = set()
    has_income = any(draft.spoken or Kind.FRESH in draft.kinds for draft in drafts)
    others = any(is_plain_order(draft) and not _is_count(draft) for draft in drafts)
    for run in _lists_of_counts(drafts):
        own = [draft for draft in run if ledger.land.holds(draft.places[0])]
        boasts = len(run) == 1 and run[0].beside_talk and ({Kind.IN, Kind.UNITS} <= run[0].kinds or not others)
        if any(draft.count == 0 for draft in run) and len(own) < len(run):
            described.update(map(id, run))  # scores
        if (len(run) < 2 and not boasts) or not own or not all(_stands_there(draft, ledger.land) for draft in own):
            continue
        like_orders = others or (all(draft.mentions[0].preposition for draft in run) and len(run) > 1)
        total = sum(draft.count for draft in run if isinstance(draft.count, int))
        is_income = like_orders and total == ledger.land.income
        if is_income or (len(own) == len(run) and has_income and len(run) < 4):
            continue
        if len(own) == len(run) <= 2 and (others or len(ledger.text) < _CHATTY):  # so few may be chance
            for draft in run:
                draft.doubt = _STATUS_OR_ORDER
        else:
            described.update(map(id, run))
    return [draft for draft in drafts if id(draft) not in described]


def _lists_of_counts(drafts: list[Draft]) -> Iterator[list[Draft]]:
    run: list[Draft] = []
    for draft in drafts:
        if not draft.mentions:
            continue
        if run and not (_is_count(draft) and draft.is_next_to(run[-1])):
            yield run
            run = []
        if _is_count(draft):
            run.append(draft)
    yield run


def _is_count(draft: Draft) -> bool:
    bare = not draft.verb and Kind.FRESH not in draft.kinds and not draft.has("target")
    return bare and draft.counted and len(draft.places) == 1 and draft.mentions[0].preposition in ("", "in")


def _stands_there(draft: Draft, land: Land) -> bool:
    return any(land.held.get(name) == draft.count for name in draft.places[0].territories)
