"""What one post has asked for so far."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from orders.grammar.drafts import Draft
from orders.language.sayings import Request
from orders.reading import Context, Problem, UnsettledError, quoted
from orders.settling.land import Land
from orders.types import Move, Order, Reinforce

_Kind = TypeVar("_Kind", Move, Reinforce)


@dataclass(frozen=True)
class Before:
    """The draft before this one, and its last order; none if it could not be settled."""

    draft: Draft
    order: Order | None


class Ledger:
    def __init__(self, text: str, context: Context, headed: bool, adds: bool, vouched: bool) -> None:
        self.text = text
        self.context = context
        self.land = Land(context)
        self.headed = headed
        self.sure = headed or vouched  # that the post gives orders
        self.adds = adds
        self.earlier = list(context.earlier)  # what this post has not cancelled of the set so far
        self.orders: list[Order] = []
        self.problems: list[Problem] = []
        self.given: dict[Order, Draft] = {}  # where each move and placement came from
        self.objected: dict[Problem, Draft] = {}
        self.taken: list[Draft] = []  # the other drafts that were more than talk
        self.dropped: list[Draft] = []  # those of them that were chat after all
        self.loose: list[tuple[Reinforce, Draft]] = []  # the placements that may as well be prose
        self.changed_at: list[int] = []  # the positions of the words that changed an order, or took one out
        self.cancels: list[str] = []
        self.requests: set[Request] = set()
        self.before: Before | None = None
        self.played: Before | None = None  # the last order of a rule module
        self.keeping: Draft | None = None  # "Keep 4 in Egypt", which waits for "... and send the rest"
        self._aim()

    def __len__(self) -> int:
        return len(self.orders) + len(self.problems)

    def used(self) -> set[int]:
        """The positions in the text that have been accounted for."""
        return {at for draft in (*self.taken, *self.objected.values()) for at in range(draft.start, draft.end)}

    def heeded(self) -> set[int]:
        """The positions that an order, a change or a problem came from, once the review has dropped what was chat."""
        if not (len(self) or self.cancels or self.requests):
            return set()
        unasked = [draft for problem, draft in self.objected.items() if problem not in self.problems]
        dropped = set(map(id, self.dropped)) | (set(map(id, unasked)) - set(map(id, self.given.values())))
        drafts = [draft for draft in self.taken if id(draft) not in dropped]
        drafts += [self.objected[problem] for problem in self.problems if problem in self.objected]
        return {at for draft in drafts for at in range(draft.start, draft.end)}

    def drafted(self, kind: type[_Kind]) -> list[tuple[_Kind, Draft]]:
        """The post's moves or its placements, each with where it came from."""
        return [(order, self.given[order]) for order in self.orders if isinstance(order, kind) and order in self.given]

    def above(self, at: int) -> list[Move | Reinforce]:
        """The moves and placements that stand, and end before this position."""
        orders = [order for order in self.orders if isinstance(order, Move | Reinforce) and order in self.given]
        return [order for order in orders if self.given[order].end <= at]

    def changed_within(self, start: int, end: int) -> bool:
        return any(start <= at < end for at in self.changed_at)

    def moves_by_sentence(self) -> dict[int, list[tuple[Move, Draft]]]:
        found: dict[int, list[tuple[Move, Draft]]] = {}
        for move, draft in self.drafted(Move):
            found.setdefault(draft.sentence, []).append((move, draft))
        return found

    def drop(self, orders: Iterable[Order]) -> None:
        """Takes out orders that turn out to be talk."""
        gone = {id(order): order for order in orders}
        self.dropped += [self.given[order] for order in gone.values() if order in self.given]
        self.orders = [order for order in self.orders if id(order) not in gone]

    def said(self, draft: Draft) -> str:
        return self.text[draft.start : draft.end]

    def enter(self, order: Order) -> None:
        self.orders.append(order)
        if isinstance(order, Move):
            self.land.aimed_at.add(order.target)
        elif isinstance(order, Reinforce):
            self.land.reinforced.append(order.territory)

    def insert(self, order: Order, draft: Draft) -> None:
        """It takes its place among the orders as they were written."""
        drafts = [self.given.get(other) for other in self.orders]
        later = (at for at, other in enumerate(drafts) if other and other.start > draft.start)
        self.orders.insert(next(later, len(drafts)), order)
        self.given[order] = draft
        self._aim()

    def rewrite(self, at: int, new: Order) -> None:
        """Changes an amount or a retreat. The order is still known by its draft."""
        if draft := self.given.get(self.orders[at]):
            self.given[new] = draft
        self.orders[at] = new

    def object_to(self, draft: Draft, error: UnsettledError) -> None:
        self.problems.append(Problem(quoted(self.said(draft)), error.why, error.readings))
        self.objected[self.problems[-1]] = draft

    def add_to_set(self) -> None:
        self.adds = True
        self._aim()

    def change(self, orders: list[Order], at: int, new: Order | None) -> None:
        """Replaces or removes an order of `self.orders` or `self.earlier`. An earlier one is cancelled."""
        if orders is self.earlier:
            self.cancels.append(orders.pop(at).line)
            self.orders += [new] if new else []
        else:
            orders[at : at + 1] = [new] if new else []
        self._aim()

    def cancel_earlier(self, kind: type[Order]) -> None:
        self.cancels += [order.line for order in self.earlier if isinstance(order, kind)]
        self.earlier = [order for order in self.earlier if not isinstance(order, kind)]
        self._aim()

    def _aim(self) -> None:
        standing = self.orders + (self.earlier if self.adds or self.cancels else [])
        self.land.aimed_at = {order.target for order in standing if isinstance(order, Move)}
