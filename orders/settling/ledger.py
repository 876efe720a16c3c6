"""The orders of one post as they add up: each draft is weighed and settled, or corrects or cancels an earlier one."""

from collections.abc import Iterable

from msgspec.structs import replace

from orders import limits
from orders.grammar.drafts import Draft
from orders.grammar.weighing import Verdict, is_plain_order, weigh
from orders.language.lexer import Own
from orders.language.sayings import Meaning, Request, Spoken
from orders.language.tokens import Kind
from orders.names import Place
from orders.reading import Context, Problem, Reading, UnreadableError, UnsettledError
from orders.settling import changes
from orders.settling.gaps import Before, Settling, all_but, amount_of
from orders.settling.land import Land, whole_number
from orders.types import Hold, Move, Order, Part, Redeem, Reinforce, Resign, Vote

_LONGEST_QUOTE = 160
_CANCELLED: dict[Request, type[Order]] = {
    Request.CANCEL_ALL: Order,
    Request.CANCEL_MOVES: Move,
    Request.CANCEL_PLACEMENTS: Reinforce,
    Request.CANCEL_REDEEM: Redeem,
}
_UNCLEAR = {
    Request.UNCLEAR_VOTE: ("It does not say which way you vote.", ("vote end", "vote continue")),
    Request.UNCLEAR_EXIT: ("It is not clear whether you are leaving the game.", ("resign",)),
}
_ELSEWHERE = "Only the orders that a post spells out can be read. Please write them out."


def quoted(text: str) -> str:
    text = " ".join(text[: 2 * _LONGEST_QUOTE].split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


class Ledger:
    def __init__(self, text: str, context: Context, headed: bool, adds: bool) -> None:
        self.text = text
        self.land = Land(context)
        self.headed = headed
        self.earlier = list(context.earlier)  # what this post has not cancelled of the set so far
        self.orders: list[Order] = []
        self.problems: list[Problem] = []
        self.cancels: list[str] = []
        self.requests: set[Request] = set()
        self.before: Before | None = None
        self.keeping: Draft | None = None  # "Keep 4 in Egypt", which waits for "... and send the rest"
        self.adds = False
        if adds:
            self._add_to_set()

    def _add_to_set(self) -> None:
        self.adds = True
        self._aim()

    def _aim(self) -> None:
        standing = self.orders + (self.earlier if self.adds or self.cancels else [])
        self.land.aimed_at = {order.target for order in standing if isinstance(order, Move)}

    def take(self, draft: Draft, after: Draft | None) -> None:
        if len(self.orders) + len(self.problems) > limits.ORDERS:
            return
        try:
            self._take(draft, after)
        except UnsettledError as error:
            self._object(draft, error)
            self.before = Before(draft, None)

    def _object(self, draft: Draft, error: UnsettledError) -> None:
        self.problems.append(Problem(quoted(self.text[draft.start : draft.end]), error.why, error.readings))

    def _take(self, draft: Draft, after: Draft | None) -> None:
        if Kind.IF in draft.kinds:
            raise UnsettledError(draft.doubt)
        if draft.first is Kind.RATHER_THAN or self._changes(draft):
            return
        if (
            not draft.mentions
            and not draft.spoken
            and (draft.keep is not None or draft.retreat is not None or draft.using)
        ):
            self._amend(draft)
            return
        beside = self.before is not None and draft.line - self.before.draft.line <= 1
        if beside and self._gives_amount(draft):
            return
        heads_list = draft.counted and after is not None and after.line - draft.line <= 1 and is_plain_order(after)
        verdict = weigh(draft, self.headed or beside or heads_list)
        if verdict is Verdict.TALK or self._is_about_others(draft):
            return
        if draft.doubt and verdict is Verdict.ORDER:
            raise UnsettledError(draft.doubt)
        if Kind.ALSO in draft.kinds and not self.orders and not self.problems:
            self._add_to_set()
        if draft.spoken:
            self._say(draft, draft.spoken, verdict)
        else:
            self._settle(draft, verdict)

    def _gives_amount(self, draft: Draft) -> bool:
        """ "Invade Argentina. Use 6." An amount that comes late must not leave the move at "all"."""
        assert self.before is not None
        last = self.before.order
        if not isinstance(last, Move) or self.before.draft.amount or last not in self.orders[-1:] or draft.mentions:
            return False
        sends = draft.sense in ("send", "move", "attack") or bool(draft.kinds & {Kind.WITH, Kind.UNITS})
        if (
            not draft.amount
            or draft.amount.kind is Kind.VAGUE
            or not draft.clean
            or not sends
            or Kind.FRESH in draft.kinds
        ):
            return False
        self.orders[-1] = replace(last, amount=amount_of(draft))
        self.before.draft.amount = draft.amount
        self.before = Before(self.before.draft, self.orders[-1])
        return True

    def _is_about_others(self, draft: Draft) -> bool:
        """ "India attacks Siam", from the player who holds Siam. So is "Take Siam" a dare."""
        sources, targets = draft.ends()
        if self.headed or draft.amount or draft.sense != "attack" or not targets or not self.land.holds(targets[0]):
            return False
        ours = any(
            self.land.holds(place) or self.land.aimed_at & {*place.territories} or not place.territories
            for place in sources
        )
        return not ours and len(targets[0].territories) == 1

    def _settle(self, draft: Draft, verdict: Verdict) -> None:
        keeping, self.keeping = self.keeping, None
        if (
            keeping
            and draft.keep is None
            and not draft.counted
            and draft.sense != "put"
            and keeping.line >= draft.line - 1
        ):
            draft.keep, draft.keep_in = keeping.keep, keeping.keep_in
        orders, errors = self._orders_of(draft)
        if verdict is not Verdict.ORDER and errors and not self.headed:
            return
        guessed = not draft.verb and draft.lead and any(isinstance(order, Reinforce) for order in orders)
        if (verdict is Verdict.UNSURE or draft.doubt or guessed) and orders:
            raise self._unsure(orders)
        for error in errors:
            self._object(draft, error)
        for order in orders:
            self._enter(order, draft)
        self.before = Before(draft, orders[-1] if orders else None)

    def _orders_of(self, draft: Draft) -> tuple[list[Order], list[UnsettledError]]:
        orders: list[Order] = []
        errors: dict[str, UnsettledError] = {}
        try:
            settling = Settling(draft, self.land, self.before)
            for source, target in settling.parts()[: limits.ORDERS + 1]:
                try:
                    orders.append(settling.order(source, target))
                except UnsettledError as error:
                    errors[error.why] = error
        except UnsettledError as error:
            errors[error.why] = error
        return orders, list(errors.values())

    def _unsure(self, orders: Iterable[Order]) -> UnsettledError:
        why = "It is not clear whether this is an order, so it was not followed."
        return UnsettledError(why, [order.line for order in orders])

    def _enter(self, order: Order, draft: Draft) -> None:
        if (draft.kinds & {Kind.FIX, Kind.EDIT} and Kind.ALSO not in draft.kinds) or draft.instead_of:
            old = changes.corrected_by(order, draft, self.orders)
            if old is not None:
                self.orders[old] = order
                self._aim()
                return
            old = changes.corrected_by(order, draft, self.earlier) if not self.orders or self.cancels else None
            if old is not None:
                self.cancels.append(self.earlier.pop(old).line)
        self.orders.append(order)
        if isinstance(order, Move):
            self.land.aimed_at.add(order.target)

    def _changes(self, draft: Draft) -> bool:
        """Carries out a cancellation, or a correction that gives only the part that changes."""
        if draft.spoken:
            return False
        if Kind.CANCEL in draft.kinds:
            self._cancel(draft)
            return True
        if not changes.is_partial(draft):
            return False
        for orders in (self.orders, self.earlier):
            if found := changes.patch(draft, orders, self.land, latest=orders is self.orders):
                at, order = found
                if orders is self.earlier:
                    self.cancels.append(self.earlier.pop(at).line)
                    self.orders.append(order)
                else:
                    self.orders[at] = order
                self.before = Before(draft, order)
                self._aim()
                return True
        return False

    def _cancel(self, draft: Draft) -> None:
        if not draft.mentions or all(not place.territories for each in draft.mentions for place in each.places):
            if draft.clean and self.orders and self.before and self.before.order is self.orders[-1]:
                self.orders.pop()  # "scratch that"
            elif draft.clean and draft.verb_text and self.earlier:
                self._cancel_from(self.earlier, draft)
        elif not draft.lead and not draft.tail:
            found = self._cancel_from(self.orders, draft) or self._cancel_from(self.earlier, draft)
            if not found and (
                draft.verb_text or draft.amount or self.text[draft.start : draft.end].lower().startswith("cancel")
            ):
                raise UnsettledError("You have no such order to cancel.")
        self._aim()

    def _cancel_from(self, orders: list[Order], draft: Draft) -> bool:
        gone = changes.cancelled_by(draft, orders)
        for order in gone:
            orders.remove(order)
        if orders is self.earlier:
            self.cancels += [order.line for order in gone]
        return bool(gone)

    def _amend(self, draft: Draft) -> None:
        """ "Leave 2 behind" and "Stop at 3" speak of the move before them."""
        last = self.orders[-1] if self.orders else None
        if draft.lead:
            return
        if not isinstance(last, Move) or (draft.keep_in and last.source not in draft.keep_in.territories):
            self.keeping = draft if draft.keep is not None else None
            if draft.retreat is not None and self.before and self.before.order is not None:
                raise UnsettledError("It follows no move.")
            return
        if draft.keep is not None and last.amount == "all":
            last = replace(last, amount=all_but(draft.keep))
        elif draft.keep is not None:
            self.keeping = draft
        if draft.retreat is not None:
            last = replace(last, retreat_at=whole_number(draft.retreat, least=0))
        self.orders[-1] = replace(last, using=last.using + draft.using)
        self.before = Before(self.before.draft if self.before else draft, self.orders[-1])

    def _say(self, draft: Draft, spoken: Spoken, verdict: Verdict) -> None:
        if spoken.from_module and draft.kinds & {Kind.PLACE, Kind.NAME}:
            raise UnsettledError("It has more names than this order can use.")
        try:
            meaning = spoken.saying.build(**{name: self._filled(value) for name, value in spoken.slots.items()})
        except ValueError as error:
            raise UnsettledError(str(error)) from None
        if isinstance(meaning, Request):
            if verdict is Verdict.ORDER:
                self._request(meaning)
            return
        orders = meaning if isinstance(meaning, tuple) else (meaning,)
        if verdict is Verdict.UNSURE:
            raise self._unsure(orders)
        if not self._repeats(meaning, draft):
            self.orders = [
                order for order in self.orders if not isinstance(meaning, Vote) or not isinstance(order, Vote)
            ]
            self.orders += orders

    def _repeats(self, meaning: Meaning, draft: Draft) -> bool:
        """ "Cashing in my cards! Redeem cards." trades one set."""
        said = self.text[draft.start : draft.end].lower()
        again = said == "redeem" or "another" in said or "second" in said
        return meaning in self.orders and (isinstance(meaning, Hold | Resign) or (meaning == Redeem() and not again))

    def _filled(self, value: object) -> object:
        if isinstance(value, Place):
            name = self.land.one(value, own=isinstance(value, Own))
            if self.land.special_moves:
                self.land.aimed_at.add(name)  # a card may win it, and a later move start there
            return name
        if isinstance(value, tuple):
            return tuple(map(self._filled, value))
        is_number = isinstance(value, int) or (isinstance(value, str) and value.replace(".", "").isdecimal())
        return whole_number(value, least=0) if isinstance(value, int | str) and is_number else value

    def _request(self, request: Request) -> None:
        if request in _UNCLEAR:
            raise UnsettledError(*_UNCLEAR[request])
        if kind := _CANCELLED.get(request):
            self.orders = [order for order in self.orders if not isinstance(order, kind) or order.part is Part.LASTING]
            self._cancel_earlier(kind)
        self.requests.add(request)

    def _cancel_earlier(self, kind: type[Order]) -> None:
        self.cancels += [order.line for order in self.earlier if isinstance(order, kind)]
        self.earlier = [order for order in self.earlier if not isinstance(order, kind)]
        self._aim()

    def reading(self) -> Reading:
        if len(self.orders) + len(self.problems) > limits.ORDERS:
            raise UnreadableError(f"The post has more than {limits.ORDERS} orders, so it was not read.")
        acts = [order for order in self.orders if order.part is not Part.LASTING and not isinstance(order, Hold)]
        if acts or self.problems:  # "6 on Siam, then I sit tight" is no pass
            if Hold() in self.orders:
                self.requests.add(Request.NO_MOVES)
            self.orders = [order for order in self.orders if not isinstance(order, Hold)]
        if Request.NO_MOVES in self.requests:
            self._make_no_moves(acts)
        if Request.ELSEWHERE in self.requests and not self.orders:
            self.problems.append(Problem(quoted(self.text), _ELSEWHERE))
        ignores = Request.IGNORE_LAST_POST in self.requests and bool(self.earlier)
        if ignores and not acts:
            self.problems.append(Problem(quoted(self.text), "It is not clear which orders to take back.", ("undo",)))
        undo = Request.UNDO in self.requests or (ignores and bool(acts))
        return Reading(tuple(self.orders), tuple(self.problems), self.adds, tuple(self.cancels), undo, self.headed)

    def _make_no_moves(self, acts: list[Order]) -> None:
        if self.problems or any(isinstance(order, Move) for order in acts):
            return
        if not acts and not any(order.part is Part.REINFORCEMENT for order in self.earlier):
            self.orders += [] if Hold() in self.orders else [Hold()]
        elif any(isinstance(order, Move) for order in self.earlier):
            if not self.adds and any(isinstance(order, Reinforce) for order in acts):
                self._cancel_earlier(Reinforce)  # a post that cancels replaces nothing by itself
            self._cancel_earlier(Move)
