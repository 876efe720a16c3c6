"""The safety net under a move: words beside it that limit it and were not understood keep it from being followed."""

from collections.abc import Sequence
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.doubts import CHOICE
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.words import word_set

_HOLDS_BACK = word_set("""
    leave leaves leaving left keep keeps keeping stay stays staying remain remains behind spare sparing saving reserve
    guard guarding rearguard except excepting excepted excluding than enough most max maximum limit cap home
""")
_GIVES_UP = word_set("""
    retreat retreats retreating withdraw withdrawing stop stopping abort bail halt disengage cease quit losses losing
    min minimum floor threshold
""")
_GIVES_UP_IN_TWO = ("pull out", "pull back", "fall back", "back off", "break off", "give up", "call it off", "call off")
_CORRECTS = ("make ", "meant", "i meant", "correction", "that should", "actually")
_ABOUT_OTHER_THINGS = {Kind.OTHER, Kind.YOU, Kind.LATER, Kind.EARLIER, Kind.PAST, Kind.AWAY, Kind.PHRASE, Kind.FRESH}
_DESCRIBES = {Kind.PLACE, Kind.THERE, Kind.THEM, Kind.STATE, Kind.SPARE, Kind.DEAL}
_PARTS_OF_A_MOVE = {Kind.PLACE, Kind.WITH, Kind.NUMBER, Kind.TO, Kind.FROM}
_QUANTITIES = {Kind.NUMBER, Kind.VAGUE, Kind.HALF, Kind.KEEP, Kind.BUT_FOR}

ODD_GARRISON = "It is not clear how many stay behind. Please give the number that moves, or write “all but 3”."
_LOOSE_NUMBER = "A number stands beside it, and may be its amount. Please give the amount in the order itself."
ODD_CORRECTION = "It is not clear what the correction changes. Please give the order again."
ODD_RETREAT = "A retreat is given by the units that are left, as in “retreat at 2”."


def doubt_limited_moves(sentences: Sequence[Sentence], drafts: list[Draft]) -> None:
    """Sets `doubt` on each move that such a clause speaks of."""
    by_line: dict[int, list[Draft]] = {}
    for draft in drafts:
        by_line.setdefault(draft.line, []).append(draft)
    understood = {at for draft in drafts if _is_understood(draft) for at in range(draft.start, draft.end)}
    for number, sentence in enumerate(sentences):
        near = by_line.get(sentence.line - 1, [])[-1:] + by_line.get(sentence.line, [])[:50]
        conditional = any(each.kinds & {Kind.IF, Kind.NUMBER, Kind.MAYBE, Kind.RETREAT} for each in sentence.clauses)
        for before, clause in zip([None, *sentence.clauses], sentence.clauses, strict=False):
            if sentence.question or clause.tokens[-1].start in understood:
                continue
            why = _limit_in(clause, before, conditional)
            if why == _LOOSE_NUMBER and len(sentence.clauses) > 1 and not any(each.sentence == number for each in near):
                continue
            if why and (move := _move_beside(clause, number, near, placements=why == _LOOSE_NUMBER)):
                _doubt(move, clause, why)
    for above, number_only, move in zip([None, *drafts], drafts, drafts[1:], strict=False):
        taken = above is not None and _lacks_an_amount(above, number_only)
        if _is_bare_number(number_only) and _lacks_an_amount(move, number_only) and not taken:
            move.doubt = move.doubt or _LOOSE_NUMBER


def _lacks_an_amount(move: Draft, number: Draft) -> bool:
    return move.routed and not move.measured and move.is_next_to(number)


def _is_bare_number(draft: Draft) -> bool:
    return draft.kinds == {Kind.NUMBER, Kind.UNITS} and not draft.mentions


def _is_understood(draft: Draft) -> bool:
    only_amount = draft.clean and (draft.counted or draft.corrects)
    aimed = any(place.territories for place in draft.ends()[1])
    return draft.qualifies or only_amount or (aimed and not draft.vague)


def _limit_in(clause: Clause, before: Clause | None, conditional: bool) -> str:
    """Why a move beside this clause cannot be followed; empty if the clause sets it no limit."""
    if clause.colon or "other half" in clause.opening or clause.opening.startswith("stop there"):
        return ""
    if Kind.OR in clause.joints and before and not before.talk and clause.tokens[0].kind in _PARTS_OF_A_MOVE:
        return CHOICE  # "... into India or China, you pick"
    if clause.tokens[0].text in _GIVES_UP and {Kind.IF, Kind.NUMBER} <= clause.kinds:
        return ODD_RETREAT
    if clause.kinds & _ABOUT_OTHER_THINGS or any(token.text.startswith(("no ", "never ")) for token in clause.tokens):
        return ""
    if any(token.text.startswith(_CORRECTS) for token in clause.tokens) and clause.kinds & {Kind.NUMBER, Kind.PLACE}:
        return ODD_CORRECTION
    said = " ".join(token.text for token in clause.tokens)
    words = set(said.split())
    gives_up = words & _GIVES_UP or any(phrase in said for phrase in _GIVES_UP_IN_TWO)
    commands = clause.tokens[0].kind in (Kind.VERB, Kind.NOT, Kind.WORD, Kind.CANCEL, Kind.ME, Kind.RETREAT)
    commands &= Kind.BE not in clause.kinds or Kind.IF in clause.kinds
    conditional = conditional and (Kind.IF in clause.kinds or not clause.kinds & {Kind.SAID, Kind.TO, Kind.ME})
    if gives_up and conditional and commands and not words & {"not", "no", "never"}:
        return ODD_RETREAT
    after_all = before is not None and before.tokens[-1].kind is Kind.ALL
    excepts = after_all and (Kind.BUT in clause.joints and clause.kinds <= {Kind.WORD, Kind.UNITS, Kind.VAGUE})
    foreign = any(token.kind is Kind.PLACE and not token.own for token in clause.tokens)
    about_the_writer = Kind.BE in clause.kinds and (foreign or Kind.NUMBER not in clause.kinds)
    about_the_writer |= any(token.kind is Kind.ME for token in clause.tokens[1:])  # "That cost me enough"
    if (
        excepts
        or (Kind.KEEP in clause.kinds and not clause.kinds & {Kind.MAYBE, Kind.NOT})
        or (words & _HOLDS_BACK and clause.kinds & _QUANTITIES and not about_the_writer)
    ):
        return ODD_GARRISON
    describes = len(clause.tokens) > 6 or clause.kinds & _DESCRIBES
    is_an_article = "one" in words or any(
        one.kind in (Kind.IN, Kind.BE) and two.text.startswith("a ") for one, two in pairwise(clause.tokens)
    )  # "in a single afternoon"
    return _LOOSE_NUMBER if Kind.NUMBER in clause.kinds and not describes and not is_an_article else ""


def _move_beside(clause: Clause, sentence: int, near: list[Draft], placements: bool) -> Draft | None:
    """The order just before the clause, or else the next in its sentence."""
    start = clause.tokens[0].start
    orders = [draft for draft in near if draft.ends()[1] and not draft.doubt]
    orders = [draft for draft in orders if placements or draft.sense not in ("put", "get")]
    before = [draft for draft in orders if draft.start < start and sentence - draft.sentence <= 1]
    after = [draft for draft in orders if draft.start > start and draft.sentence == sentence]
    return next(iter(before[-1:] + after), None)


def _doubt(move: Draft, clause: Clause, why: str) -> None:
    marches = move.routed or bool(move.verb)
    settled = {ODD_RETREAT: move.retreat is not None, ODD_GARRISON: move.counted or move.keep is not None}
    counts_them = clause.tokens[0].kind is Kind.NUMBER and Kind.UNITS in move.kinds  # "9 tired, hungry men march"
    comes_after = move.start > clause.tokens[0].start and not counts_them
    needs_no_number = move.measured or move.goes_on or bool(move.kinds & {Kind.FRESH, Kind.SURVIVORS})
    if marches and not settled.get(why, comes_after or (why == _LOOSE_NUMBER and needs_no_number)):
        move.doubt = why
        move.start, move.end = min(move.start, clause.tokens[0].start), max(move.end, clause.tokens[-1].end)
