"""A change of mind that the grammar could not follow must not leave the old order standing in silence."""

from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.tokens import Kind
from orders.names import territories_of
from orders.reading import UnsettledError
from orders.settling.corrections import ends_of
from orders.settling.ledger import Ledger
from orders.types import Move, Redeem, Reinforce, Resign

_TAKEN_BACK = {"resign": Resign(), "cash": Redeem(), "redeem": Redeem(), "trad": Redeem()}  # by the verb's stem
_NEW_PARTS = ("more than", "less than", "fewer", "wrong way", "swap", "not that many", " instead")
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
    opening = edit[:4]
    draft = Draft(opening[0].tokens[0].start, opening[-1].tokens[-1].end)
    rules_out = [each for each in ledger.taken if each.instead_of is None and Kind.RATHER_THAN in each.kinds]
    if ledger.problems or any(each.end > draft.start and each not in rules_out for each in ledger.taken):
        return  # it has been followed, or asked about
    above = [order for order in ledger.orders if isinstance(order, Move | Reinforce)]
    if above and _changes(opening, ledger.said(draft)):
        for order in _spoken_of(above, opening):
            ledger.orders.remove(order)
        ledger.object_to(draft, UnsettledError(ODD_CORRECTION))


def _take_back(clause: Clause, ledger: Ledger) -> None:
    """ "Edit: not resigning after all"."""
    for denial, phrase in pairwise(clause.tokens):
        if denial.kind in (Kind.NOT, Kind.CANCEL) and phrase.kind is Kind.PHRASE and not phrase.value.from_module:
            gone = [order for stem, order in _TAKEN_BACK.items() if phrase.text.startswith(stem)]
            ledger.orders = [order for order in ledger.orders if order not in gone]


def _changes(edit: list[Clause], text: str) -> bool:
    """Whether it speaks of an order's amount or territory, and not of a typo or the like."""
    ours = [clause for clause in edit if not clause.kinds & _OF_OTHER_THINGS]
    said = " ".join(text.lower().split())
    denies = any(clause.tokens[0].kind in (Kind.NOT, Kind.RATHER_THAN) for clause in ours[1:])
    denies |= any(Kind.OR in clause.joints for clause in edit[1:])
    names = any(clause.kinds & {Kind.NUMBER, Kind.PLACE} for clause in ours)
    counts = any(clause.tokens[-1].kind is Kind.NUMBER or clause.tokens[-1].quoted for clause in ours)
    return (
        (denies and names)
        or (counts and Kind.EDIT in edit[0].kinds)
        or (any(words in said for words in _NEW_PARTS) and "cards" not in said)
    )


def _spoken_of(above: list[Move | Reinforce], edit: list[Clause]) -> list[Move | Reinforce]:
    """The last order with a number or territory that the edit names, or else the last of all."""
    tokens = [token for clause in edit for token in clause.tokens]
    if any(token.text in ("swap", "round") for token in tokens):
        return above[-2:]
    said = {token.value for token in tokens if token.kind is Kind.NUMBER}
    said |= territories_of(token.value for token in tokens if token.kind is Kind.PLACE)
    return ([order for order in above if said & {order.amount, *ends_of(order)}] or above)[-1:]
