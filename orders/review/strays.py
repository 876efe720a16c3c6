"""Orders that are more likely scraps of a post about something else: "12 to India, 5 to Peru" may count T-shirts."""

import re
from itertools import groupby

from orders.grammar.drafts import Draft, length_of
from orders.language.sayings import Request
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.review.paragraphs import stands_apart
from orders.settling.budget import adds_up, unplaced
from orders.settling.ledger import Ledger
from orders.settling.requests import UNCLEAR
from orders.types import Move, Order, Reinforce, Resign

_Given = list[tuple[Order, Draft]]

_SPEAKS_OF_PLACING = re.compile(r"\b(?:plac|deploy|reinf|troop|arm(?:y|ies)|unit|order|card)", re.IGNORECASE)
_FIGURE_OF_SPEECH = re.compile(r"\b(?:give up|surrender|i quit)", re.IGNORECASE)
_TAKES_LEAVE = re.compile(
    r"\b(?:gg|good game|well played|good luck|thanks|see you|resign|forfeit|concede|my (?:land|territories|seat)"
    r"|(?:quit|out of|surrender) (?:the|this) game)",
    re.IGNORECASE,
)
SHORT_POST = 60  # characters
_FAR_TOO_MANY = 4  # times the largest army that the writer could raise
_MOSTLY_CHAT = 0.45  # of the post, below which its orders are only a part of it


def drop_strays(ledger: Ledger) -> None:
    if ledger.sure or len(ledger.text) <= SHORT_POST:
        return
    _ask_about_giving_up(ledger)
    given = [(order, ledger.given[order]) for order in ledger.orders if order in ledger.given]
    buried = length_of(ledger.taken) < _MOSTLY_CHAT * len(ledger.text)
    if buried and all(draft.routed or draft.onward for _, draft in given):
        buried = not stands_apart(ledger)
    if len(given) == len(ledger.orders) and _is_a_table_of_other_things(given, ledger):
        ledger.drop(ledger.orders)
        ledger.problems.clear()
    elif len(given) == len(ledger.orders) == 1 and buried and _is_wordy(given[0][1]):
        ledger.object_to(given[0][1], UnsettledError.unsure(ledger.orders))
        ledger.drop(ledger.orders)
    elif len(given) == len(ledger.orders) and not adds_up(ledger) and _are_strays(given, buried, ledger):
        ledger.drop(ledger.orders)
        for order, draft in given:
            if draft.clean and (draft.commands or Kind.ME in draft.kinds):
                ledger.object_to(Draft(draft.start, draft.end), UnsettledError.unsure([order]))
    else:
        for _, sentence in groupby(given, lambda each: each[1].sentence):
            _drop_if_apart(list(sentence), ledger)


def _ask_about_giving_up(ledger: Ledger) -> None:
    """Leaving the game cannot be undone once the turn is resolved, and people give up on many things."""
    exits = [draft for draft in ledger.taken if draft.spoken and _FIGURE_OF_SPEECH.search(ledger.said(draft))]
    if exits and Resign() in ledger.orders and not _TAKES_LEAVE.search(ledger.text):
        ledger.orders.remove(Resign())
        ledger.object_to(Draft(exits[0].start, exits[0].end), UnsettledError(*UNCLEAR[Request.UNCLEAR_EXIT]))


def _is_a_table_of_other_things(given: _Given, ledger: Ledger) -> bool:
    """Names and numbers under a title that orders nothing, which come to far more than the writer has to place."""
    rows = [*(draft for _, draft in given), *ledger.objected.values()]
    bare = all(row.kinds == {Kind.PLACE, Kind.NUMBER} and not row.borrowed and not row.routed for row in rows)
    if len(rows) < 3 or not bare or not ledger.land.income or _SPEAKS_OF_PLACING.search(ledger.text):
        return False
    title = ledger.text[: min(row.start for row in rows)]
    excess = sum(row.count for row in rows if isinstance(row.count, int)) - ledger.land.income
    return len(title.split()) > 2 and excess > ledger.land.income / 2 and excess != ledger.context.set_value


def _are_strays(given: _Given, buried: bool, ledger: Ledger) -> bool:
    return all(_is_a_story(draft) or (buried and _is_loose(order, draft, ledger)) for order, draft in given)


def _drop_if_apart(sentence: _Given, ledger: Ledger) -> None:
    """Beside real orders, a sentence of chat shows itself by placing too much."""
    left = unplaced(ledger.orders, ledger.context) or 0
    placed = sum(order.amount for order, _ in sentence if isinstance(order, Reinforce) and order.amount != "rest")
    chats = any(draft.beside_talk or not draft.clean or Kind.COLON in draft.joints for _, draft in sentence)
    too_much = left < 0 < placed and (left + placed == 0 or placed > ledger.context.income + ledger.context.set_value)
    if too_much and chats and len(sentence) < len(ledger.orders) and _are_strays(sentence, True, ledger):
        ledger.drop(order for order, _ in sentence)


def _is_a_story(draft: Draft) -> bool:
    """ "The Princess travels to Iceland with two spaniels": a stranger acts, and no units are named."""
    stranger = bool(draft.lead) and draft.is_third_person and draft.sense != "attack"
    rambles = (draft.noun and not draft.has("source")) or (draft.tail and draft.sense == "move")
    return stranger and bool(rambles) and not draft.kinds & {Kind.UNITS, Kind.FRESH}


def _is_wordy(draft: Draft) -> bool:
    """ "The AI just stacks 6 on Siam", "Add 6 Brazil nuts": it is unsure even if it adds up."""
    if draft.clean or draft.has("source") or Kind.FRESH in draft.kinds or not draft.counted:
        return False
    names_a_thing = bool(draft.tail) and not draft.mentions[-1].preposition and Kind.WITH not in draft.kinds
    stranger = len(draft.lead) > 1 or (bool(draft.lead) and Kind.UNITS not in draft.kinds and draft.is_third_person)
    return names_a_thing or (stranger and Kind.ME not in draft.kinds and bool(draft.verb_text))


def _is_loose(order: Order, draft: Draft, ledger: Ledger) -> bool:
    if _is_out_of_the_question(order, ledger):
        return True
    if not draft.measured and not draft.routed and draft.beside_talk and draft.sense != "attack":
        return Kind.ME not in draft.kinds  # "..., will ship to Northern Europe"
    if draft.commands or Kind.ME in draft.kinds or (draft.has_substance and draft.clean and not draft.counted):
        return False
    opens = draft.clean and not draft.joints  # its sentence, as an order would
    if not draft.measured:
        opens_the_post = opens and (not ledger.text[: draft.start].strip() or draft.mentions[-1].preposition == "->")
        return not (draft.routed and (opens_the_post or (draft.verb_text and not draft.beside_talk)))
    if draft.routed or Kind.WITH in draft.kinds or (draft.verb_text and draft.clean):
        return False
    too_many = isinstance(order, Reinforce) and isinstance(order.amount, int) and order.amount > ledger.land.income > 0
    preposition = draft.mentions[-1].preposition
    placed = preposition == "on" or Kind.UNITS in draft.kinds
    odd = (draft.beside_talk and not opens) or preposition == "for" or _is_in_another_list(draft, ledger)
    miscounted = opens and preposition in ("on", "to")  # the receipt will warn of it
    return (too_many and not miscounted) or not draft.clean or (odd and not placed)


def _is_out_of_the_question(order: Order, ledger: Ledger) -> bool:
    """A lone unit cannot leave, and 746 marines are history."""
    context = ledger.context
    placed = context.earlier or ledger.problems or any(isinstance(each, Reinforce) for each in ledger.orders)
    if isinstance(order, Move) and context.holdings.get(order.source) == 1 and not placed:
        return True
    most = max(context.holdings.values(), default=0) + context.income + context.set_value
    return isinstance(order, Move | Reinforce) and isinstance(order.amount, int) and order.amount > _FAR_TOO_MANY * most


def _is_in_another_list(draft: Draft, ledger: Ledger) -> bool:
    """ "Brazil 3, Argentina 1" has a rival's land in it."""
    scores = draft.kinds == {Kind.PLACE, Kind.NUMBER}
    return any(
        each.sentence == draft.sentence or (scores and each.kinds == draft.kinds and draft.is_next_to(each))
        for each in ledger.objected.values()
    )
