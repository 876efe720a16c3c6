"""A move with no amount takes all, unless the words beside it say otherwise."""

from msgspec.structs import replace

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_GARRISON
from orders.language.tokens import Kind, Token
from orders.names import territories_of
from orders.reading import UnsettledError
from orders.review.limits import OF_SOMETHING_ELSE, unused_clauses
from orders.settling.gaps import NO_AMOUNT, NO_TARGET
from orders.settling.ledger import Ledger
from orders.types import AllBut, Move

_DESCRIBES = {Kind.BE, Kind.STATE, Kind.PAST, Kind.IF, Kind.MAYBE, Kind.SAID, Kind.SPARE}


def check_amounts(sentences: list[Sentence], ledger: Ledger) -> None:
    if not (moves := ledger.moves_by_sentence()):
        return
    drafts = (draft for draft in ledger.taken if not _lacks_its_target(draft, ledger))
    used = {at for draft in drafts for at in range(draft.start, draft.end)}
    for number, own in moves.items():
        assumed = [(move, draft) for move, draft in own if _takes_all_unasked(move, draft, ledger)]
        if len(assumed) != 1 or sentences[number].question:
            continue
        move, draft = assumed[0]
        spare = unused_clauses(sentences[number : number + 1], used)
        spare += _broken_off(sentences[max(number - 1, 0) : number], ledger)
        if draft.amount_kind is Kind.REST:
            above = [] if number - 1 in moves else unused_clauses(sentences[max(number - 1, 0) : number], used)
            _keep_the_others(above + spare, move, draft, ledger)
        if move in ledger.orders:
            _check_amount(spare, move, draft, ledger)


def _lacks_its_target(draft: Draft, ledger: Ledger) -> bool:
    return (
        draft.counted
        and not territories_of(draft.ends()[1])
        and any(each is draft for each in ledger.objected.values())
    )


def _broken_off(above: list[Sentence], ledger: Ledger) -> list[Clause]:
    """ "5 troops from Alaska! Attack Kamchatka!": the sentence before has a number, and nowhere to send it."""
    unaimed = [draft for problem, draft in ledger.objected.items() if problem.why == NO_TARGET and draft.sense != "put"]
    last = [sentence.clauses[-1] for sentence in above]
    return [clause for clause in last if any(draft.end == clause.tokens[-1].end for draft in unaimed)]


def _takes_all_unasked(move: Move, draft: Draft, ledger: Ledger) -> bool:
    named = draft.keep is not None or draft.limited or draft.amount_kind not in (None, Kind.REST)
    return move.amount == "all" and not named and move.source in ledger.land.held and move in ledger.orders


def _keep_the_others(spare: list[Clause], move: Move, draft: Draft, ledger: Ledger) -> None:
    """ "2 sit this one out and the rest attack": with no other move from there, the one number before it stays."""
    clauses = [clause for clause in spare if clause.tokens[0].start < draft.start and _is_about(clause, move.source)]
    numbers = {token.number for clause in clauses for token in clause.tokens if token.kind is Kind.NUMBER}
    numbers -= {None, 1, ledger.land.held[move.source]}
    others = [order for order in ledger.orders if isinstance(order, Move) and order.source == move.source]
    if len(numbers) == len(others) == 1 and (kept := numbers.pop()) and kept < 1000:
        ledger.rewrite(ledger.orders.index(move), replace(move, amount=AllBut(kept)))


def _is_about(clause: Clause, source: str) -> bool:
    names = {name for token in clause.tokens if token.kind is Kind.PLACE for name in token.value.territories}
    return not clause.kinds & OF_SOMETHING_ELSE and (not names or source in names)


def _check_amount(spare: list[Clause], move: Move, draft: Draft, ledger: Ledger) -> None:
    counts = [token for clause in spare for token in _counts_of_units(clause, move)]
    if len(counts) == 1 and not draft.amount:
        _count(counts[0], move, ledger)
    elif doubt := next(filter(None, (_doubt(clause, draft) for clause in spare)), None):
        ledger.orders.remove(move)
        ledger.object_to(*doubt)


def _doubt(clause: Clause, draft: Draft) -> tuple[Draft, UnsettledError] | None:
    """ "Keep enough at home", or "Move a decent chunk" before a route that has no verb of its own."""
    first, last = clause.tokens[0], clause.tokens[-1]
    both = Draft(min(draft.start, first.start), max(draft.end, last.end))
    if first.kind is Kind.VAGUE and first.text.startswith(("keep", "leav")):
        return both, UnsettledError(ODD_GARRISON)
    leads_up = first.is_base_verb and last.end <= draft.start and not draft.verb_text and not clause.colon
    return (both, UnsettledError(NO_AMOUNT)) if leads_up and clause.kinds & {Kind.VAGUE, Kind.WORD} else None


def _count(count: Token, move: Move, ledger: Ledger) -> None:
    """ "The garrison, five strong and cold, crosses into Kamchatka"."""
    ledger.rewrite(ledger.orders.index(move), replace(move, amount=count.value))
    for problem, unaimed in ledger.objected.items():
        if problem.why == NO_TARGET and unaimed.start <= count.start < unaimed.end and problem in ledger.problems:
            ledger.problems.remove(problem)
            ledger.taken.append(Draft(unaimed.start, unaimed.end))


def _counts_of_units(clause: Clause, move: Move) -> list[Token]:
    if clause.kinds & _DESCRIBES or not _is_about(clause, move.source):
        return []
    return [
        number
        for before, number, after in zip(
            [None, *clause.tokens], clause.tokens, [*clause.tokens[1:], None], strict=False
        )
        if number.kind is Kind.NUMBER
        and isinstance(number.value, int)
        and 1 < number.value < 1000
        and (
            (before and before.kind in (Kind.WITH, Kind.VERB))
            or (after and after.kind in (Kind.UNITS, Kind.FROM, Kind.OF))
        )
    ]
