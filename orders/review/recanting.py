"""A change of mind that the grammar could not follow must not leave the old order standing in silence."""

from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.settling.ledger import Ledger
from orders.types import Move, Redeem, Reinforce, Resign

_TAKEN_BACK = {"resign": Resign(), "cash": Redeem(), "redeem": Redeem(), "trad": Redeem()}  # by the verb's stem
_NEW_PARTS = ("more than", "less than", "fewer", "wrong way", "swap", "not that many")
_OF_OTHER_THINGS = {Kind.OTHER, Kind.YOU, Kind.LATER, Kind.EARLIER, Kind.PAST}


def heed_edits(sentences: list[Sentence], ledger: Ledger) -> None:
    clauses = [clause for sentence in sentences if not sentence.question for clause in sentence.clauses]
    first = min((draft.start for draft in ledger.taken), default=None)
    marks = (at for at, clause in enumerate(clauses) if clause.kinds & {Kind.EDIT, Kind.FIX})
    start = next((at for at in marks if first is not None and clauses[at].tokens[0].start > first), None)
    if start is None:
        return
    edit = clauses[start:]
    for clause in edit:
        _take_back(clause, ledger)
    opening = edit[:3]
    draft = Draft(opening[0].tokens[0].start, opening[-1].tokens[-1].end)
    if ledger.problems or any(each.end > draft.start for each in ledger.taken):
        return  # it has been followed, or asked about
    if any(isinstance(order, Move | Reinforce) for order in ledger.orders) and _changes(opening, ledger.said(draft)):
        ledger.object_to(draft, UnsettledError(ODD_CORRECTION))


def _take_back(clause: Clause, ledger: Ledger) -> None:
    """ "Edit: not resigning after all"."""
    for denial, phrase in pairwise(clause.tokens):
        if denial.kind in (Kind.NOT, Kind.CANCEL) and phrase.kind is Kind.PHRASE and not phrase.value.from_module:
            gone = [order for stem, order in _TAKEN_BACK.items() if phrase.text.startswith(stem)]
            ledger.orders = [order for order in ledger.orders if order not in gone]


def _changes(edit: list[Clause], text: str) -> bool:
    """Whether it speaks of an order's amount or territory, and not of a typo or the like."""
    said = " ".join(text.lower().split())
    ours = [clause for clause in edit if not clause.kinds & _OF_OTHER_THINGS]
    denies = any(
        clause.tokens[0].kind in (Kind.NOT, Kind.RATHER_THAN) or Kind.OR in clause.joints for clause in ours[1:]
    )
    names = any(clause.kinds & {Kind.NUMBER, Kind.PLACE} for clause in ours)
    return (denies and names) or any(words in said for words in _NEW_PARTS)
