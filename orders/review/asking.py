"""What is plainly meant as an order, though nothing came of it, is asked about."""

from collections.abc import Iterator
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.vagueness import TOO_VAGUE, leaves_an_attack_open, leaves_the_placing_open
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.settling.budget import unplaced
from orders.settling.gaps import NO_TARGET
from orders.settling.ledger import Ledger
from orders.types import Move, Redeem, Reinforce


def ask_about_unplaced(drafts: list[Draft], ledger: Ledger) -> None:
    """ "Placing my 6 reinforcements" may introduce the placements. If none follow, it lacks its territory."""
    if ledger.problems or any(isinstance(order, Reinforce) for order in ledger.orders):
        return
    for draft in drafts:
        places = draft.sense == "put" or Kind.SPLIT in draft.kinds
        is_income = draft.commands and draft.clean and draft.count == ledger.context.income
        ours = is_income or Kind.FRESH in draft.kinds or " my " in draft.opening
        if places and ours and draft.counted and not draft.mentions and draft.first is not Kind.WORD:
            ledger.object_to(draft, UnsettledError(NO_TARGET))


def ask_about_leftovers(drafts: list[Draft], ledger: Ledger) -> None:
    """ "3 Siam, 3 western": beside the placements stands just the number that they leave over."""
    left = unplaced(ledger.orders, ledger.context)
    if not left or ledger.problems:
        return
    used = ledger.used()
    for before, draft in pairwise(drafts):
        listed = before.start in used and not before.routed and draft.is_next_to(before)
        spare = draft.count == left and draft.start not in used and draft.first is Kind.NUMBER
        if listed and spare and not draft.verb_text:
            ledger.object_to(draft, UnsettledError(NO_TARGET))
            return


def ask_about_choices(sentences: list[Sentence], ledger: Ledger) -> None:
    """ "6 on Siam, then attack whoever you like" has an order that could not be read."""
    if not ledger.problems and (clause := next(_left_open(sentences, ledger), None)):
        ledger.object_to(Draft(clause.tokens[0].start, clause.tokens[-1].end), UnsettledError(TOO_VAGUE))


def _left_open(sentences: list[Sentence], ledger: Ledger) -> Iterator[Clause]:
    used, given = ledger.used(), {type(order) for order in ledger.orders}
    all_placed = Reinforce in given and not unplaced(ledger.orders, ledger.context)
    begun = False  # an order of the turn stands above
    for sentence in sentences:
        beside = False  # and in this sentence
        for clause in sentence.clauses:
            if clause.tokens[0].start in used:
                begun = beside = bool(given & {Reinforce, Redeem, Move})
                continue
            next_step = Kind.THEN in clause.joints or (beside and bool(clause.joints & {Kind.AND, Kind.COMMA}))
            attacks = begun and not sentence.question and leaves_an_attack_open(clause, next_step, Move in given)
            if attacks or (not all_placed and leaves_the_placing_open(clause)):
                yield clause


def ask_about_commands(drafts: list[Draft], ledger: Ledger) -> None:
    """ "Orders: keep pushing east" is meant as an order, though it has nothing that can be followed."""
    if not ledger.headed or len(ledger) or ledger.cancels or ledger.requests:
        return
    commands = (draft for draft in drafts if (draft.first is Kind.VERB or draft.is_third_person) and not draft.colon)
    if command := next(commands, None):
        ledger.object_to(command, UnsettledError(TOO_VAGUE))
