"""A change of mind that the grammar could not follow must not leave the old order standing in silence.

Whatever its wording, one that gives a single new number or target is followed. Any other withdraws the order.
"""

import re
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.tokens import Kind, Token
from orders.names import territories_of
from orders.reading import UnsettledError
from orders.settling.corrections import ends_of, recounts_talk, rewritten
from orders.settling.ledger import Ledger
from orders.types import Move, Redeem, Reinforce, Resign

_TAKEN_BACK = {"resign": Resign(), "cash": Redeem(), "redeem": Redeem(), "trad": Redeem()}  # by the verb's stem
_NEW_PARTS = ("more than", "less than", "fewer", "wrong way", "swap", "not that many", " instead")
_OF_OTHER_THINGS = {Kind.OTHER, Kind.YOU, Kind.LATER, Kind.EARLIER, Kind.PAST}
_NEVER_A_CHANGE = {Kind.OTHER, Kind.LATER, Kind.EARLIER, Kind.IF, Kind.VAGUE, Kind.FRESH, Kind.DEAL, Kind.SPARE}
_AFTER_A_NEW_PART = {Kind.UNITS, Kind.FIX, Kind.WILL}
_CORRECTS = re.compile(
    r"\b(?:amend|(?:mis|re)counted|misread|wrong (?:target|number)|(?:target|number)'s wrong|new target|where i said"
    r"|should (?:say|read|be)|supposed to be|treat (?:that|it) as"
    r"|(?:make|drop|cut|keep) (?:that|it) (?:down )?(?:to )?\d|hang on|having thought|one change)",
    re.IGNORECASE,
)
_IN_ANY_TALK = ("instead", "actually", "wait", "make it")
_NOT_OF_AN_ORDER = {*_OF_OTHER_THINGS, Kind.SAID, Kind.STATE, Kind.MAYBE, Kind.BE}
_LONGEST = 5  # clauses


def heed_edits(sentences: list[Sentence], ledger: Ledger) -> None:
    clauses = [clause for each in sentences for clause in each.clauses if not each.question or Kind.FIX in clause.kinds]
    first = min((draft.end for draft in ledger.taken), default=None)
    later = [] if first is None else [clause for clause in clauses if clause.tokens[-1].end > first]
    start = next((at for at, clause in enumerate(later) if _begins_a_change(clause, ledger)), None)
    if start is None:
        return
    for clause in later[start:]:
        _take_back(clause, ledger)
    if start and later[start].tokens[0].kind is Kind.RATHER_THAN and later[start].joints == {Kind.COMMA}:
        start -= 1  # "Let's say 2 instead of 7"
    edit = later[start : start + _LONGEST]
    draft = Draft(edit[0].tokens[0].start, edit[-1].tokens[-1].end)
    followed = any(each.end > draft.start and each.first is not Kind.RATHER_THAN for each in _heeded(ledger))
    above = [order for order in ledger.orders if isinstance(order, Move | Reinforce)]
    if followed or not above:
        return
    said = [token for clause in edit[:2] for token in clause.tokens if token.kind not in (Kind.FIX, Kind.EDIT)]
    if said and said[0].kind is Kind.NUMBER and recounts_talk(ledger, draft.start, said[0].value):
        return
    asked = [problem for problem, each in ledger.objected.items() if draft.start <= each.start < draft.end]
    if _follow(edit, above, ledger):
        ledger.problems = [problem for problem in ledger.problems if problem not in asked]
        ledger.taken.append(draft)
        ledger.changed_at.append(draft.end - 1)
    elif not ledger.problems and _is_marked(edit[0]) and _changes(edit, ledger.said(draft)):
        for order in _spoken_of(above, edit):
            ledger.orders.remove(order)
        ledger.object_to(draft, UnsettledError(ODD_CORRECTION))
        ledger.changed_at.append(draft.end - 1)


def _heeded(ledger: Ledger) -> list[Draft]:
    objected = set(map(id, ledger.objected.values()))
    return [draft for draft in ledger.taken if id(draft) not in objected]


def _is_marked(clause: Clause) -> bool:
    first = next((at for at, token in enumerate(clause.tokens) if token.kind in (Kind.EDIT, Kind.FIX)), 0)
    is_idle = clause.tokens[first].text in _IN_ANY_TALK and (clause.talk or Kind.ME in clause.kinds)
    if is_idle and (clause.kinds & _NOT_OF_AN_ORDER or (first and clause.tokens[first].text != "instead")):
        return False  # "Red could have gone for Ukraine instead"
    is_an_adjective = any(token.text in ("corrected", "updated", "revised") for token in clause.tokens[1:])
    return Kind.FIX in clause.kinds or (Kind.EDIT in clause.kinds and not is_an_adjective)


def _begins_a_change(clause: Clause, ledger: Ledger) -> bool:
    said = ledger.text[max(clause.tokens[0].start - 8, 0) : clause.tokens[-1].end + 8]
    return _is_marked(clause) or clause.tokens[0].text in ("rather than", "instead of") or bool(_CORRECTS.search(said))


def _take_back(clause: Clause, ledger: Ledger) -> None:
    """ "Edit: not resigning after all"."""
    for denial, phrase in pairwise(clause.tokens):
        if denial.kind in (Kind.NOT, Kind.CANCEL) and phrase.kind is Kind.PHRASE and not phrase.value.from_module:
            gone = [order for stem, order in _TAKEN_BACK.items() if phrase.text.startswith(stem)]
            ledger.orders = [order for order in ledger.orders if order not in gone]


def _follow(edit: list[Clause], above: list[Move | Reinforce], ledger: Ledger) -> bool:
    """Gives the post's only move the one number or target in the edit that is new, if that ends its clause."""
    moves = [order for order in above if isinstance(order, Move)]
    unreal = any(clause.kinds & _NEVER_A_CHANGE or Kind.OR in clause.joints for clause in edit)
    if len(moves) != 1 or moves[0] is not above[-1] or unreal:
        return False
    move = moves[0]
    new = [(token, clause) for clause in edit for token in clause.tokens if _is_new(token, move)]
    if len(new) != 1 or not _is_put_forward(*new[0]):
        return False
    token = new[0][0]
    if token.kind is Kind.NUMBER and token.number:
        rewritten(ledger, ledger.orders, move, amount=token.number)
        return True
    reachable = token.kind is Kind.PLACE and len(token.value.territories) == 1 and not token.own
    if reachable := reachable and ledger.land.borders(move.source, token.value):
        rewritten(ledger, ledger.orders, move, target=token.value)
    return reachable


def _is_new(token: Token, move: Move) -> bool:
    if token.kind is Kind.NUMBER:
        return token.value != move.amount and token.text != "one"
    return token.kind is Kind.PLACE and not set(token.value.territories) <= set(ends_of(move))


def _is_put_forward(new: Token, clause: Clause) -> bool:
    at = next(at for at, token in enumerate(clause.tokens) if token is new)
    before, after = ({token.kind for token in side} for side in (clause.tokens[:at], clause.tokens[at + 1 :]))
    has = any(token.text in ("see", "has", "have", "had", "lost", "leave", "leaves") for token in clause.tokens)
    subjects = [one.text for one, two in pairwise(clause.tokens[:at]) if one.kind is Kind.WORD and two.text == "is"]
    has |= any(subject not in ("number", "amount", "figure") for subject in subjects)  # "The deadline is 8"
    return not has and not before & {Kind.NOT, Kind.RATHER_THAN, Kind.CANCEL, Kind.FROM} and after <= _AFTER_A_NEW_PART


def _changes(edit: list[Clause], text: str) -> bool:
    """Whether it speaks of an order's amount or territory, and not of a typo or the like."""
    ours = [clause for clause in edit if not clause.kinds & _OF_OTHER_THINGS]
    said = " ".join(text.lower().split())
    denies = any(clause.tokens[0].kind in (Kind.NOT, Kind.RATHER_THAN) for clause in ours[1:])
    denies |= any(Kind.OR in clause.joints for clause in edit[1:])
    names = any(clause.kinds & {Kind.NUMBER, Kind.PLACE} for clause in ours)
    describes = any(clause.kinds & {Kind.STATE, Kind.OTHER} and Kind.PLACE in clause.kinds for clause in edit[:2])
    if describes and not any(words in said for words in _NEW_PARTS):
        return False  # "Edit: Green has 6 in China, not 5"
    counts = any(clause.tokens[-1].kind is Kind.NUMBER or clause.tokens[-1].quoted for clause in ours)
    renews = any(words in said for words in _NEW_PARTS) and "cards" not in said
    return (denies and names) or (counts and Kind.EDIT in edit[0].kinds) or renews


def _spoken_of(above: list[Move | Reinforce], edit: list[Clause]) -> list[Move | Reinforce]:
    """The last order with a number or territory that the edit names, or else the last of all."""
    tokens = [token for clause in edit for token in clause.tokens]
    if any(token.text in ("swap", "round") for token in tokens):
        return above[-2:]
    said = {token.value for token in tokens if token.kind is Kind.NUMBER}
    said |= territories_of(token.value for token in tokens if token.kind is Kind.PLACE)
    return ([order for order in above if said & {order.amount, *ends_of(order)}] or above)[-1:]
