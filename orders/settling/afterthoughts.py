"""Clauses with no order of their own that complete a move beside them: "Use 6", "Leave 2 behind", "Stop at 3"."""

import re

from msgspec.structs import replace

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.names import territories_of
from orders.reading import UnsettledError
from orders.settling.amounts import amount_of, kept_amount, retreat_of
from orders.settling.ledger import Before, Ledger
from orders.types import AllBut, Move, Order, Reinforce

_EVERY_ATTACK = re.compile(r"\b(?:both|each|every|either|all (?:attacks|moves|legs|of|three|four|\d))\b")


def give_amount(ledger: Ledger, draft: Draft) -> bool:
    """ "Invade Argentina. Use 6." An amount that comes late must not leave the move at "all"."""
    before = ledger.before
    if before is None or not isinstance(before.order, Move | Reinforce) or before.order not in ledger.orders[-1:]:
        return False
    follows = draft.is_next_to(before.draft) or (draft.sentence - before.draft.sentence == 1 and len(draft.kinds) > 1)
    if before.draft.amount or before.draft.corrects or not follows:
        return False
    if not _is_only_an_amount(draft) or (isinstance(before.order, Reinforce) and (draft.verb or not draft.counted)):
        return False
    if isinstance(before.order, Reinforce) and Kind.FRESH in before.draft.kinds and draft.beside_talk:
        return False  # "All my new units on Siam. 73, Keith"
    at = len(ledger.orders) - 1
    while at and _is_a_later_leg(ledger, ledger.orders[at]):
        at -= 1  # "A -> B -> C. Starting with 9"
    first = ledger.orders[at]
    if not isinstance(first, Move | Reinforce) or first.amount not in ("all", "rest"):
        return False
    ledger.rewrite(at, replace(first, amount=amount_of(draft)))
    before.draft.amount = draft.amount
    ledger.before = Before(before.draft, ledger.orders[-1])
    return True


def _is_a_later_leg(ledger: Ledger, order: Order) -> bool:
    return order in ledger.given and ledger.given[order].onward


def _is_only_an_amount(draft: Draft) -> bool:
    if draft.first is Kind.NUMBER and draft.is_third_person and draft.last is Kind.VERB:
        return False  # "Three ferries"
    if draft.first is Kind.NUMBER and draft.beside_talk and draft.opening.startswith("one ") and not draft.joints:
        return False  # "One man, one dream"
    if draft.kinds == {Kind.NUMBER} and draft.beside_talk and draft.joints & {Kind.AND, Kind.THEN}:
        return False  # "That's 2 defenders and then 3"
    if draft.mentions or not draft.amount or draft.vague or not draft.clean or Kind.FRESH in draft.kinds:
        return False
    alone = draft.kinds <= {Kind.NUMBER, Kind.BRACKETED, Kind.HALF, Kind.ALL, Kind.OF, Kind.THEM}
    return alone or draft.sense in ("send", "move", "attack") or bool(draft.kinds & {Kind.WITH, Kind.UNITS})


def qualify(ledger: Ledger, draft: Draft) -> bool:
    """ "Leave 2 behind" and "Stop at 3" speak of the move before them, or wait for the one after."""
    if draft.mentions or draft.spoken or not draft.qualifies or (draft.sense == "attack" and draft.counted):
        return False
    apart = ledger.before is not None and not draft.is_next_to(ledger.before.draft) and not draft.corrects
    if apart and not draft.clean and draft.first not in (Kind.KEEP, Kind.RETREAT):
        return False  # "I'm marshalling till 2"
    if _EVERY_ATTACK.search(draft.opening) and any(isinstance(order, Move) for order in ledger.orders):
        for at, order in enumerate(ledger.orders):
            if isinstance(order, Move) and order.target not in ledger.land.held:
                ledger.rewrite(at, _qualified(ledger, order, draft))
        return True
    last = ledger.orders[-1] if ledger.orders else None
    homes = territories_of([draft.keep_in] if draft.keep_in else draft.topic if draft.keep is not None else [])
    if isinstance(last, Move) and (not homes or last.source in homes):
        if ledger.before and ledger.before.order is None and draft.line == ledger.before.draft.line:
            return True  # it belongs to a move that could not be read
        ledger.orders.pop()  # so that it is not followed if this fails
        ledger.orders.append(_qualified(ledger, last, draft))
        if first := ledger.given.get(last):
            first.limited = True
            ledger.given[ledger.orders[-1]] = first
        ledger.before = Before(ledger.before.draft if ledger.before else draft, ledger.orders[-1])
        return True
    ledger.keeping = draft
    if (
        draft.retreat is not None
        and ledger.before
        and ledger.before.draft.sentence == draft.sentence
        and ledger.before.order
    ):
        raise UnsettledError("It follows no move.")
    return True


def _qualified(ledger: Ledger, move: Move, draft: Draft) -> Move:
    if draft.keep is not None and (move.amount == "all" or isinstance(move.amount, AllBut)):
        move = replace(move, amount=kept_amount(draft.keep))
    elif draft.keep is not None:
        ledger.keeping = draft
    if draft.retreat is not None:
        move = replace(move, retreat_at=retreat_of(draft, move.amount))
    return replace(move, using=move.using + draft.using)


def take_forethought(ledger: Ledger, draft: Draft) -> None:
    """Hands a waiting "Keep 4 in Egypt" to the move that sends the rest."""
    keeping = ledger.keeping
    if keeping is None:
        return
    home, named = territories_of([keeping.keep_in] if keeping.keep_in else []), territories_of(draft.places)
    if home and named and not home & named and draft.counted and draft.mentions[-1].preposition == "in":
        return  # "Keep 2 in Alaska and 3 in Egypt"
    ledger.keeping = keeping if _EVERY_ATTACK.search(keeping.opening) else None  # "Leaving 3 at home in each case"
    if draft.sense == "put" or not (draft.is_next_to(keeping) or ledger.keeping):
        return
    if draft.keep is None and not draft.counted:
        draft.keep, draft.keep_in = keeping.keep, keeping.keep_in
    if draft.retreat is None:
        draft.retreat, draft.counts_losses = keeping.retreat, keeping.counts_losses
