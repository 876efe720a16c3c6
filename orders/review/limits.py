"""A retreat or a garrison that stands amid talk still limits its move: "..., but they really must retreat at 3"."""

from msgspec.structs import replace

from orders.grammar.clauses import Clause, Sentence
from orders.language.tokens import Kind, Token
from orders.settling.amounts import kept_amount
from orders.settling.ledger import Ledger
from orders.types import Move

_OF_ANOTHER_BATTLE = {Kind.EARLIER, Kind.PAST, Kind.OTHER, Kind.YOU, Kind.DEAL, Kind.SAID}
_NEARBY = 150  # characters


def heed_limits(sentences: list[Sentence], ledger: Ledger) -> None:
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
