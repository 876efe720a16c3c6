"""A retreat or a garrison that stands amid talk still limits its move: "..., but they really must retreat at 3"."""

import re
from itertools import pairwise

from msgspec.structs import replace

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind, Token
from orders.settling.amounts import kept_amount
from orders.settling.ledger import Ledger
from orders.types import AllBut, Move
from orders.words import key_of, word_set

OF_SOMETHING_ELSE = {Kind.EARLIER, Kind.LATER, Kind.OTHER, Kind.YOU, Kind.DEAL, Kind.FRESH, Kind.AWAY, Kind.NOT}

_OF_ANOTHER_BATTLE = {Kind.EARLIER, Kind.PAST, Kind.OTHER, Kind.YOU, Kind.DEAL, Kind.SAID}
_DWINDLES = word_set("only left remain remains remaining down hits reach reaches last standing reduced below at")
_GIVES_UP = word_set("retreat retreats withdraw home back out stop halt abort bail off abandoned retire run until")
_EVERY_TIME = re.compile(
    r"\b(?:(?:in|at|on|for) (?:either|both|each|every) (?:battle|leg|step|stop)s?|same retreat)\b", re.IGNORECASE
)
_NEARBY, _NEXT_TO = 150, 60  # characters


def heed_limits(sentences: list[Sentence], ledger: Ledger) -> None:
    _heed_worded_limits(sentences, ledger)
    _spread(ledger)
    _heed_loose_retreats(sentences, ledger)


def unused_clauses(sentences: list[Sentence], used: set[int]) -> list[Clause]:
    return [clause for sentence in sentences for clause in sentence.clauses if clause.tokens[-1].start not in used]


def _heed_worded_limits(sentences: list[Sentence], ledger: Ledger) -> None:
    used = ledger.used()
    for clause in (clause for sentence in sentences if not sentence.question for clause in sentence.clauses):
        others = any(token.kind in _OF_ANOTHER_BATTLE and token.text != "he" for token in clause.tokens)
        if others or any(token.kind is Kind.NOT for token in clause.tokens[-3:]):
            continue
        named = {name for token in clause.tokens if token.kind is Kind.PLACE for name in token.value.territories}
        for token in (token for token in clause.tokens if token.start not in used):
            if token.kind is Kind.RETREAT and Kind.LATER not in clause.kinds:
                _retreat(token, named, ledger)
            elif _is_a_garrison(token, clause):
                home = token.value.get("territory")
                _garrison(token, named | set(home.territories if home else ()), ledger)


def _is_a_garrison(token: Token, clause: Clause) -> bool:
    """It must open its clause, as a command does."""
    unreal = clause.framed or clause.kinds & {Kind.NOT, Kind.MAYBE, Kind.IF}
    return token.kind in (Kind.KEEP, Kind.BUT_FOR) and token is clause.tokens[0] and not unreal


def _moves_near(token: Token, ledger: Ledger, below: bool) -> list[tuple[int, Move]]:
    """Those shortly above it and, with `below`, those shortly below. Each comes with its place among the orders."""
    found = [(at, order, ledger.given.get(order)) for at, order in enumerate(ledger.orders)]
    return [
        (at, order)
        for at, order, draft in found
        if isinstance(order, Move) and draft and below * -_NEARBY < token.start - draft.end < _NEARBY
    ]


def _retreat(token: Token, named: set[str], ledger: Ledger) -> None:
    """The last attack nearby, of those whose target or source its clause names, if it names any."""
    left = token.value.get("number")
    if token.text in (f"until {left}", f"till {left}"):
        return  # amid talk, that is a time of day
    for at, move in reversed(_moves_near(token, ledger, below=False)):
        if not named or named & {move.source, move.target}:
            if move.retreat_at is None and isinstance(left, int):
                ledger.rewrite(at, replace(move, retreat_at=left))
            return


def _garrison(token: Token, named: set[str], ledger: Ledger) -> None:
    """The one move nearby that would empty the territory."""
    kept = token.value.get("number")
    moves = [(at, move) for at, move in _moves_near(token, ledger, below=True) if move.amount == "all"]
    moves = [(at, move) for at, move in moves if not named or move.source in named]
    if len(moves) == 1 and isinstance(kept, int) and kept < 1000:
        at, move = moves[0]
        ledger.rewrite(at, replace(move, amount=kept_amount(kept)))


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


def _heed_loose_retreats(sentences: list[Sentence], ledger: Ledger) -> None:
    """Each may belong to the last move above it, in its own sentence or the one before."""
    if not (moves := ledger.moves_by_sentence()):
        return
    used = ledger.used()
    for number, sentence in enumerate(sentences):
        spare = unused_clauses([sentence], used)
        if sentence.question or not spare:
            continue
        near = (*moves.get(number - 1, ()), *moves.get(number, ()))
        if above := [(move, draft) for move, draft in near if draft.end <= spare[-1].tokens[0].start]:
            move, draft = above[-1]
            _give_up([clause for clause in spare if clause.tokens[0].start >= draft.end], move, draft, ledger)


def _give_up(after: list[Clause], move: Move, draft: Draft, ledger: Ledger) -> None:
    """ "The moment my number hits 3, I'm out of there": a condition, a small number and a word for leaving."""
    tokens = [token for clause in after for token in clause.tokens]
    said = key_of(ledger.text[tokens[0].start : tokens[-1].end + 6])
    kinds, words = {token.kind for token in tokens}, set(said)
    if ("at", "home") in pairwise(said):
        return  # it counts those who stay
    depends = (
        Kind.IF in kinds or "until" in words or any(one == "at" and two.isdecimal() for one, two in pairwise(said))
    )
    numbers = [token.number for token in tokens if token.number is not None] or [1] * ("last" in words)
    if not depends or len(numbers) != 1 or not (words & _DWINDLES and words & _GIVES_UP):
        return
    others = any(token.kind in OF_SOMETHING_ELSE and token.text not in ("he", "him", "who") for token in tokens)
    if others or Kind.PLACE in kinds or tokens[0].start - draft.end > _NEXT_TO or move not in ledger.orders:
        return
    if move.retreat_at is None and (not isinstance(move.amount, int) or numbers[0] < move.amount):
        ledger.rewrite(ledger.orders.index(move), replace(move, retreat_at=numbers[0]))
