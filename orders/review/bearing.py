"""Orders that the writer's armies cannot bear. A player who miscounts is a unit or two out; these were misread."""

import re

from msgspec.structs import replace

from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.tokens import Kind
from orders.reading import MOST_READINGS, UnsettledError
from orders.settling.amounts import kept_amount
from orders.settling.budget import purse, unplaced, without
from orders.settling.land import NOT_HELD
from orders.settling.ledger import Ledger
from orders.settling.restating import FURTHER
from orders.types import Move, Order, Reinforce

_SECOND_THOUGHT = re.compile(
    r"\b(?:make (?:that|it)(?= \d)|(?:hmm+|wait|actually),? no|no,? wait|scratch that|swap|instead)\b", re.I
)
_TWO_AMOUNTS = "The post gives this move twice, with two amounts. Please give the one that you mean."
_PLACED_TWICE = "All your new units are placed more than once. Please give just the placements that you mean."


def check_against_armies(ledger: Ledger) -> None:
    if not ledger.context.income:
        return
    _keep_garrisons(ledger)
    _drop_what_is_left_no_units(ledger)
    _take_the_second_try(ledger)
    _refuse_second_purse(ledger)
    _refuse_second_amounts(ledger)
    _refuse_phantom_armies(ledger)
    _refuse_misplaced_units(ledger)


def _keep_garrisons(ledger: Ledger) -> None:
    """ "Garrison Siam with 3 and march the rest into India": the rest of what? So the 3 stand there already."""
    if (unplaced(ledger.orders, ledger.context) or 0) <= 0:
        return
    rests = (move for move, draft in ledger.drafted(Move) if move.amount == "all" and draft.amount_kind is Kind.REST)
    sources = {move.source: move for move in rests}
    for order, draft in ledger.drafted(Reinforce):
        move = sources.pop(order.territory, None)
        is_old = Kind.FRESH not in draft.kinds and draft.verb_text in ("", "garrison")
        is_old &= not any(mention.preposition in ("on", "to") for mention in draft.mentions)
        if move and is_old and isinstance(order.amount, int) and order.amount < ledger.land.held[order.territory]:
            ledger.orders.remove(order)
            ledger.rewrite(ledger.orders.index(move), replace(move, amount=kept_amount(order.amount)))


def _drop_what_is_left_no_units(ledger: Ledger) -> None:
    """Where the other placements take just the income, one that is less plainly worded was something else."""
    placed = ledger.drafted(Reinforce)
    counted = sum(order.amount for order, _ in placed if isinstance(order.amount, int))
    excess = counted - purse(ledger.orders, ledger.context)
    if excess == 0:
        idle = [order for order, draft in placed if order.amount == "rest" and not _names_new_units(draft)]
    else:
        idle = [order for order, draft in placed if order.amount == excess and draft.beside_talk and not draft.clean]
    ledger.drop(idle if excess == 0 or len(idle) == 1 else [])


def _names_new_units(draft: Draft) -> bool:
    return draft.amount_kind is Kind.REST or Kind.FRESH in draft.kinds


def _take_the_second_try(ledger: Ledger) -> None:
    """Too much is placed, and the writer has had second thoughts. What follows them stands, if it adds up."""
    placed = sorted(ledger.drafted(Reinforce), key=lambda each: each[1].start)
    if len(placed) < 2 or (unplaced(ledger.orders, ledger.context) or 0) >= 0:
        return
    thoughts = list(_SECOND_THOUGHT.finditer(ledger.text, placed[0][1].start, placed[-1][1].end))
    if not thoughts:
        return
    first = [order for order, draft in placed if draft.start < thoughts[-1].start()]
    if sum(int(order.amount) for order, _ in placed[len(first) :]) == purse(ledger.orders, ledger.context):
        ledger.orders = without(ledger.orders, first)
    else:
        ledger.drop(order for order, _ in placed)
        ledger.object_to(Draft(placed[0][1].start, placed[-1][1].end), UnsettledError(ODD_CORRECTION))


def _refuse_second_amounts(ledger: Ledger) -> None:
    """One route with two amounts, and talk between them: the second may add to the first, or take its place."""
    last: dict[tuple[str, str], Move] = {}
    for move, second in ledger.drafted(Move):
        old, last[move.source, move.target] = last.get((move.source, move.target)), move
        if old is None or old.amount == move.amount or old not in ledger.orders:
            continue
        between = ledger.text[ledger.given[old].end : second.start]
        opening = re.split(r"[.!\n]", between)[-1]
        if len(between.split()) > 3 and not FURTHER.search(opening + ledger.text[second.start : second.end + 5]):
            ledger.drop([old, move])
            ledger.object_to(Draft(second.start, second.end), UnsettledError(_TWO_AMOUNTS, [old.line, move.line]))


def _refuse_second_purse(ledger: Ledger) -> None:
    """Two versions of one turn's placements. If they are the same, it was only said twice."""
    placed = ledger.drafted(Reinforce)
    units = purse(ledger.orders, ledger.context)
    left = unplaced(ledger.orders, ledger.context) or 0
    if len(placed) < 2 or left >= 0 or left % units or -left == ledger.context.set_value:
        return
    distinct = dict(placed)
    if sum(int(order.amount) for order in distinct) == units:
        firsts: dict[Order, int] = {order: ledger.orders.index(order) for order in distinct}
        ledger.orders = [order for at, order in enumerate(ledger.orders) if firsts.get(order, at) == at]
    elif any(order.amount == units for order in distinct) and not _is_one_list([draft for _, draft in placed]):
        ledger.orders = [order for order in ledger.orders if order not in distinct]
        readings = [order.line for order in distinct][:MOST_READINGS]
        start, end = min(draft.start for _, draft in placed), max(draft.end for _, draft in placed)
        ledger.object_to(Draft(start, end), UnsettledError(_PLACED_TWICE, readings))


def _is_one_list(drafts: list[Draft]) -> bool:
    """Then its writer may only have the income wrong, and the receipt warns of the cut."""
    return len({draft.sentence for draft in drafts}) == 1 and not any(map(_says_all, drafts))


def _refuse_phantom_armies(ledger: Ledger) -> None:
    """Amid talk, a loosely worded move of more units than could be in its source belongs to a story."""
    context = ledger.context
    arrivals = {order.target for order in (*ledger.orders, *context.earlier) if isinstance(order, Move)}
    for move, draft in ledger.drafted(Move):
        there = sum(context.holdings.values()) if move.source in arrivals else context.holdings.get(move.source, 0)
        too_many = isinstance(move.amount, int) and move.amount > there + purse(ledger.orders, context)
        is_loose = not draft.clean or (not draft.verb_text and (draft.beside_talk or draft.last is not Kind.NUMBER))
        if too_many and is_loose and not ledger.sure:
            ledger.orders.remove(move)
            ledger.object_to(Draft(draft.start, draft.end), UnsettledError.unsure([move]))


def _refuse_misplaced_units(ledger: Ledger) -> None:
    """ "2 to Iceland, 4 to Great Britain" makes up the income, so its writer may believe that they hold Iceland."""
    left, placed = unplaced(ledger.orders, ledger.context), ledger.drafted(Reinforce)
    moves = ledger.drafted(Move)
    if len(moves) != 1 or moves[0][0].amount != left:
        return
    move, draft = moves[0]
    bare = not draft.verb and len(draft.places) == 1 and not draft.topic and Kind.WITH not in draft.kinds
    alike = (each for _, each in placed if each.mentions[-1].preposition == "to" and each.sentence == draft.sentence)
    is_listed = (any(alike) and Kind.THEN not in draft.joints) or _says_all(draft)
    if bare and is_listed and draft.mentions[0].preposition == "to" and move.target not in ledger.land.held:
        ledger.orders.remove(move)
        ledger.object_to(Draft(draft.start, draft.end), UnsettledError(f"{NOT_HELD} {move.target}.", [move.line]))


def _says_all(draft: Draft) -> bool:
    return draft.amount is not None and draft.amount.text.startswith("all ")
