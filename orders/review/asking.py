"""What is plainly meant as an order, though nothing came of it, is asked about."""

from orders.grammar.clauses import Sentence
from orders.grammar.doubts import TOO_VAGUE, leaves_an_attack_open, leaves_the_placing_open
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.settling.gaps import NO_TARGET
from orders.settling.ledger import Ledger
from orders.types import Redeem, Reinforce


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


def ask_about_choices(sentences: list[Sentence], ledger: Ledger) -> None:
    """Whatever leads up to it, "put my 6 wherever you like" is meant for the GM."""
    if ledger.problems or any(isinstance(order, Reinforce) for order in ledger.orders):
        return
    for clause in (clause for sentence in sentences for clause in sentence.clauses if not clause.silenced):
        if leaves_the_placing_open(clause):
            ledger.object_to(Draft(clause.tokens[0].start, clause.tokens[-1].end), UnsettledError(TOO_VAGUE))
            return


def ask_about_attacks(sentences: list[Sentence], ledger: Ledger) -> None:
    """ "6 on Siam, then attack whoever you like" has an attack that could not be read."""
    if ledger.problems or not ledger.orders or not all(isinstance(each, Reinforce | Redeem) for each in ledger.orders):
        return
    used = ledger.used()
    first = min((draft.sentence for draft in ledger.taken), default=0)
    for clause in (clause for sentence in sentences[first:] if not sentence.question for clause in sentence.clauses):
        if clause.tokens[0].start not in used and leaves_an_attack_open(clause):
            ledger.object_to(Draft(clause.tokens[0].start, clause.tokens[-1].end), UnsettledError(TOO_VAGUE))
            return


def ask_about_commands(drafts: list[Draft], ledger: Ledger) -> None:
    """ "Orders: keep pushing east" is meant as an order, though it has nothing that can be followed."""
    if not ledger.headed or len(ledger) or ledger.cancels or ledger.requests:
        return
    commands = (draft for draft in drafts if draft.first is Kind.VERB and not draft.colon)
    if command := next(commands, None):
        ledger.object_to(command, UnsettledError(TOO_VAGUE))
