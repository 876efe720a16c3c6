"""A move with no amount takes all, and one with no retreat fights on, unless the words beside it say otherwise."""

import re
from itertools import pairwise

from msgspec.structs import replace

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_GARRISON
from orders.language.tokens import Kind, Token
from orders.reading import UnsettledError
from orders.settling.gaps import NO_AMOUNT, NO_TARGET
from orders.settling.ledger import Ledger
from orders.types import AllBut, Move
from orders.words import key_of, word_set

_OF_SOMETHING_ELSE = {Kind.EARLIER, Kind.LATER, Kind.OTHER, Kind.YOU, Kind.DEAL, Kind.FRESH, Kind.AWAY, Kind.NOT}
_DESCRIBES = {Kind.BE, Kind.STATE, Kind.PAST, Kind.IF, Kind.MAYBE, Kind.SAID, Kind.SPARE}
_DWINDLES = word_set("only left remain remains remaining down hits reach reaches last standing reduced below at")
_GIVES_UP = word_set("retreat retreats withdraw home back out stop halt abort bail off abandoned retire run until")
_EVERY_TIME = re.compile(
    r"\b(?:(?:in|at|on|for) (?:either|both|each|every) (?:battle|leg|step|stop)s?|same retreat)\b", re.IGNORECASE
)
_NEARBY = 60  # characters


def check_assumptions(sentences: list[Sentence], ledger: Ledger) -> None:
    moves: dict[int, list[tuple[Move, Draft]]] = {}
    for order in ledger.orders:
        if isinstance(order, Move) and (draft := ledger.given.get(order)):
            moves.setdefault(draft.sentence, []).append((order, draft))
    if not moves:
        return
    _spread(ledger)
    used = {
        at for draft in ledger.taken if not _lacks_its_target(draft, ledger) for at in range(draft.start, draft.end)
    }
    for number, sentence in enumerate(sentences):
        spare = [clause for clause in sentence.clauses if clause.tokens[-1].start not in used]
        if sentence.question:
            continue
        own = moves.get(number, [])
        assumed = [(move, draft) for move, draft in own if _takes_all_unasked(move, draft, ledger)]
        if len(assumed) == 1 and assumed[0][1].amount_kind is Kind.REST:
            earlier = sentences[max(number - 1, 0)].clauses if not moves.get(number - 1) else []
            _keep_the_others(
                [each for each in (*earlier, *spare) if each.tokens[-1].start not in used], *assumed[0], ledger
            )
        if len(assumed) == 1 and assumed[0][0] in ledger.orders:
            _check_amount(spare, *assumed[0], ledger)
        end = spare[-1].tokens[0].start if spare else 0
        if above := [each for each in (*moves.get(number - 1, []), *own) if each[1].end <= end]:
            _give_up([clause for clause in spare if clause.tokens[0].start >= above[-1][1].end], *above[-1], ledger)


def _spread(ledger: Ledger) -> None:
    """ "Retreat at 2 in either battle", "leaving 2 at every step"."""
    moves = [(at, order) for at, order in enumerate(ledger.orders) if isinstance(order, Move)]
    retreats = {move.retreat_at for _, move in moves} - {None}
    kept = {move.amount for _, move in moves if isinstance(move.amount, AllBut)}
    every = _EVERY_TIME.search(ledger.text)
    for at, move in moves if every else ():
        if len(retreats) == 1 and move.target not in ledger.land.held:
            ledger.rewrite(at, replace(move, retreat_at=next(iter(retreats))))
        elif not retreats and len(kept) == 1 and move.amount == "all":
            ledger.rewrite(at, replace(move, amount=next(iter(kept))))


def _lacks_its_target(draft: Draft, ledger: Ledger) -> bool:
    return draft.counted and not draft.ends()[1] and any(each is draft for each in ledger.objected.values())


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
    return not clause.kinds & _OF_SOMETHING_ELSE and (not names or source in names)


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
        and ((before and before.kind in (Kind.WITH, Kind.VERB)) or (after and after.kind in (Kind.UNITS, Kind.FROM)))
    ]


def _give_up(after: list[Clause], move: Move, draft: Draft, ledger: Ledger) -> None:
    """ "The moment my number hits 3, I'm out of there": a condition, a small number and a word for leaving."""
    tokens = [token for clause in after for token in clause.tokens]
    said = key_of(ledger.text[tokens[0].start : tokens[-1].end + 6])
    kinds, words = {token.kind for token in tokens}, set(said)
    depends = (
        Kind.IF in kinds or "until" in words or any(one == "at" and two.isdecimal() for one, two in pairwise(said))
    )
    numbers = [token.number for token in tokens if token.number is not None] or [1] * ("last" in words)
    if not depends or len(numbers) != 1 or not (words & _DWINDLES and words & _GIVES_UP):
        return
    others = any(token.kind in _OF_SOMETHING_ELSE and token.text not in ("he", "him", "who") for token in tokens)
    if others or Kind.PLACE in kinds or tokens[0].start - draft.end > _NEARBY or move not in ledger.orders:
        return
    if move.retreat_at is None and (not isinstance(move.amount, int) or numbers[0] < move.amount):
        ledger.rewrite(ledger.orders.index(move), replace(move, retreat_at=numbers[0]))
