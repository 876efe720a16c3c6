"""Goes through a post's drafts in turn: each is talk, changes an order before it, or is an order of its own."""

from itertools import zip_longest

from orders import limits
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.reading import UnreadableError, UnsettledError
from orders.settling import afterthoughts, budget, cancelling, corrections, renaming, requests
from orders.settling.gaps import NO_AMOUNT, orders_of
from orders.settling.ledger import Before, Ledger
from orders.settling.restating import Restatements
from orders.types import Move, Reinforce
from orders.weighing.scales import is_earnest, is_plain_order, weigh
from orders.weighing.verdicts import Verdict

_CHANGES = (cancelling.cancel, requests.amend, corrections.patch, afterthoughts.qualify, afterthoughts.give_amount)


def settle(drafts: list[Draft], ledger: Ledger) -> None:
    """Raises UnreadableError for a post with too many orders."""
    clerk = _Clerk(ledger)
    for draft, after in zip_longest(drafts, drafts[1:]):
        so_far = [*ledger.orders], len(ledger.cancels)
        try:
            clerk.take(draft, after)
        except UnsettledError as error:
            if not draft.lifted:
                ledger.object_to(draft, error)
                ledger.before = Before(draft, None)
        if (ledger.orders[: len(so_far[0])], len(ledger.cancels)) != so_far:
            ledger.changed_at.append(draft.end - 1)
        if len(ledger) > limits.ORDERS:
            raise UnreadableError(f"The post has more than {limits.ORDERS} orders, so it was not read.")


class _Clerk:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.restatements = Restatements(ledger)
        self.name: list[str] = []  # whoever places the writer's units is the writer: "Dobby places 6"
        self.misnamed: Draft | None = None  # the last that would be an order, if it named a territory

    def take(self, draft: Draft, after: Draft | None) -> None:
        ledger = self.ledger
        if Kind.IF in draft.kinds:
            raise UnsettledError(draft.doubt)
        self.restatements.notice(draft)
        if self._mends_a_name(draft):
            return
        if draft.first is Kind.RATHER_THAN or self._changes_an_order(draft):
            ledger.taken.append(draft)
            return
        if draft.count == 0 and not draft.routed and (ledger.orders or (after and draft.first is Kind.PLACE)):
            return  # "Siam 4, Egypt 2, Peru 0"
        verdict = weigh(draft, self._is_among_orders(draft, after))
        if verdict is Verdict.UNSURE and draft.lead and draft.lead == self.name:
            verdict = Verdict.IF_POSSIBLE
        if verdict is Verdict.TALK and self._lacks_an_amount(draft):
            raise UnsettledError(NO_AMOUNT)
        if verdict is Verdict.TALK or self._is_about_others(draft):
            self.misnamed = draft if draft.counted and draft.clean and draft.mentions else self.misnamed
            return
        if draft.doubt and verdict is Verdict.ORDER:
            raise UnsettledError(draft.doubt)
        if Kind.ALSO in draft.kinds and not len(ledger):
            ledger.add_to_set()
        if draft.spoken:
            ledger.taken.append(draft)
            requests.say(ledger, draft, draft.spoken, verdict)
        else:
            self._settle(draft, verdict)

    def _mends_a_name(self, draft: Draft) -> bool:
        ledger = self.ledger
        problem = next(reversed(ledger.problems), None)
        unread = ledger.objected.get(problem) if problem else self.misnamed
        if unread is None or not (new := renaming.mended(draft, unread, ledger)):
            return False
        orders, errors = orders_of(new, ledger.land, None)
        if errors:
            return False
        ledger.problems, self.misnamed = ledger.problems[:-1], None
        ledger.taken += [new, draft]
        ledger.changed_at.append(draft.end - 1)
        for order in orders:
            ledger.insert(order, new)
            ledger.before = Before(new, order)
        return True

    def _changes_an_order(self, draft: Draft) -> bool:
        changed = any(change(self.ledger, draft) for change in _CHANGES)
        before = self.ledger.before
        if changed and before and before.draft is draft and isinstance(before.order, Move | Reinforce):
            self.restatements.remember(before.order, draft)
        return changed

    def _is_among_orders(self, draft: Draft, after: Draft | None) -> bool:
        before = self.ledger.before
        if (draft.cut_short or (Kind.FIX in draft.kinds and draft.counted)) and self.ledger.orders:
            return True
        if self.ledger.headed or any(each and draft.is_next_to(each.draft) for each in (before, self.ledger.played)):
            return True
        first_step = draft.amount_kind is Kind.ALL and after is not None and Kind.THEN in after.joints
        return (
            (draft.counted or draft.lacks_its_verb or first_step)
            and after is not None
            and draft.is_next_to(after)
            and is_plain_order(after)
        )

    def _is_about_others(self, draft: Draft) -> bool:
        """ "India attacks Siam", from the player who holds Siam. So is "Take Siam" a dare."""
        land = self.ledger.land
        sources, targets = draft.ends()
        if self.ledger.headed or draft.amount or draft.sense != "attack" or not targets:
            return False
        ours = any(land.may_start_from(place) or not place.territories for place in sources)
        return not ours and land.holds(targets[0]) and len(targets[0].territories) == 1

    def _settle(self, draft: Draft, verdict: Verdict) -> None:
        ledger = self.ledger
        afterthoughts.take_forethought(ledger, draft)
        orders, errors = orders_of(draft, ledger.land, ledger.before)
        if errors and not self._is_worth_a_problem(draft, verdict, errors):
            return
        ledger.taken.append(draft)
        orders = [order for order in orders if not self.restatements.absorb(order, draft)]
        if orders and (verdict is Verdict.UNSURE or draft.doubt):
            raise UnsettledError.unsure(orders)
        for error in errors:
            corrections.withdraw_replaced(ledger, draft)
            ledger.object_to(draft, error)
        for at, order in enumerate(orders):
            draft.kinds -= {Kind.FIX} if at else set()  # the orders of one draft do not correct each other
            if not corrections.replace_with(ledger, order, draft):
                corrections.withdraw_problem(ledger, draft)
                ledger.enter(order)
            self.restatements.remember(order, draft)
            ledger.given[order] = draft
            self.name = self.name or (draft.lead if isinstance(order, Reinforce) else [])
            if isinstance(order, Reinforce) and budget.is_loosely_worded(draft, order, ledger.context):
                ledger.loose.append((order, draft))
        if orders or errors:
            ledger.before = Before(draft, orders[-1] if orders else None)

    def _is_worth_a_problem(self, draft: Draft, verdict: Verdict, errors: list[UnsettledError]) -> bool:
        if draft.lifted:
            return False
        if self.ledger.headed or self._is_meant(draft):
            return True
        armed = draft.counted and Kind.WITH in draft.kinds and len(draft.places) == 1
        if verdict is Verdict.IF_POSSIBLE or (verdict is Verdict.UNSURE and draft.opening.startswith("the ")):
            return armed and any(len(error.readings) > 1 for error in errors)  # it is possible in more ways than one
        return verdict is Verdict.ORDER and is_earnest(draft)

    def _lacks_an_amount(self, draft: Draft) -> bool:
        """ "... and send a good dollop from Egypt into East Africa"."""
        commands = draft.first is Kind.VERB and draft.commands and draft.routed and bool(draft.inner)
        return (
            commands and (bool(self.ledger.orders) or not draft.joints) and self.ledger.land.holds(draft.ends()[0][0])
        )

    def _is_meant(self, draft: Draft) -> bool:
        """A command with a number and the writer's own land is never dropped in silence, whatever else it holds."""
        commands = draft.first in (Kind.VERB, Kind.ME) and draft.commands
        spelt_out = draft.has("source") and draft.routed and (Kind.UNITS in draft.kinds or not draft.inner)
        by_the_nation = (
            draft.opening.startswith("the ") and draft.is_third_person and not draft.tail and not draft.inner
        )
        if draft.counted and draft.verb_text and draft.sense == "put" and (by_the_nation or Kind.FRESH in draft.kinds):
            return True
        named = draft.ends()[0] if spelt_out and not commands else draft.places
        return (commands or spelt_out) and draft.counted and any(map(self.ledger.land.holds, named))
