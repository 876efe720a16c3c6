"""What a turn's post has left over: a number and a territory that no order used, in wording that no rule knows."""

from collections.abc import Iterator
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft
from orders.language.tokens import Kind, Token
from orders.reading import UnsettledError
from orders.settling.budget import adds_up, unplaced
from orders.settling.corrections import ends_of
from orders.settling.ledger import Ledger
from orders.types import Move, Redeem, Reinforce

_RULES_IT_OUT = {
    Kind.IF, Kind.LATER, Kind.EARLIER, Kind.DEAL, Kind.DISCLAIMER, Kind.NOT, Kind.AWAY, Kind.FIX, Kind.CANCEL,
    Kind.RATHER_THAN, Kind.OR, Kind.VAGUE, Kind.PAST, Kind.OTHER, Kind.SAID,
}  # fmt: skip
_STILL_MEANT = ("should", "can", "may", "best")
_BRINGS_UNITS = ("put", "get", "send")


def glean(sentences: list[Sentence], ledger: Ledger) -> None:
    if not ledger.sure and not any(isinstance(order, Move | Reinforce | Redeem) for order in ledger.orders):
        return
    used = ledger.used()
    spare = [list(_spare(sentence, used)) for sentence in sentences]
    for sentence, tokens in zip(sentences, spare, strict=True):
        if not _is_ruled_out(sentence.clauses[0]) and (move := _move(tokens, ledger)):
            if ledger.sure or move.source in ledger.land.reinforced:
                ledger.insert(move, _at_the_number(tokens))
            elif any(token.kind is Kind.FROM for token in tokens):
                ledger.object_to(Draft(tokens[0].start, tokens[-1].end), UnsettledError.unsure([move]))
            tokens.clear()
    left = unplaced(ledger.orders, ledger.context)
    placed_before = any(isinstance(order, Reinforce) for order in ledger.context.earlier)
    if not left or left < 0 or adds_up(ledger) or ledger.adds or placed_before:
        return
    neighbours = (one + two for one, two in pairwise(spare))
    for tokens in (*spare, *neighbours):
        if placement := _placement(tokens, left, ledger):
            ledger.insert(placement, _at_the_number(tokens))
            return


def _spare(sentence: Sentence, used: set[int]) -> Iterator[Token]:
    for clause in sentence.clauses:
        if not _is_ruled_out(clause):
            yield from (token for token in clause.tokens if token.start not in used)


def _is_ruled_out(clause: Clause) -> bool:
    if clause.silenced or clause.doubt or Kind.OR in clause.joints:
        return True
    return any(map(_rules_it_out, (*clause.under, *clause.tokens))) or _looks_back(clause)


def _looks_back(clause: Clause) -> bool:
    did = Kind.ME in clause.kinds and any(token.is_past_verb for token in clause.tokens)
    return did or clause.opening.startswith("should have")


def _rules_it_out(token: Token) -> bool:
    if token.kind is Kind.MAYBE:
        return token.text not in _STILL_MEANT
    return token.kind in _RULES_IT_OUT or (token.is_past_verb and token.value.sense != "put")


def _placement(tokens: list[Token], left: int, ledger: Ledger) -> Reinforce | None:
    """Just the units that are left, one territory of the writer's, and a word that brings them there."""
    counts = any(token.kind is Kind.NUMBER and token.value == left for token in tokens)
    places = {token.value.territories: token for token in tokens if token.kind is Kind.PLACE}
    brings = any(
        token.kind is Kind.FRESH or (token.kind is Kind.VERB and token.value.sense in _BRINGS_UNITS) for token in tokens
    )
    if not counts or not brings or len(places) != 1:
        return None
    try:
        return ledger.land.placement(left, next(iter(places.values())).value)
    except UnsettledError:
        return None


def _move(tokens: list[Token], ledger: Ledger) -> Move | None:
    """A rival's territory, and a number that is "with" it or "from" the writer's."""
    numbers = [at for at, token in enumerate(tokens) if token.kind is Kind.NUMBER]
    places = [token for token in tokens if token.kind is Kind.PLACE]
    own, foreign = ([each.value for each in places if each.own is side] for side in (True, False))
    if len(numbers) != 1 or len(foreign) != 1 or len(own) > 1 or foreign[0].region:
        return None
    at = numbers[0]
    armed = at > 0 and tokens[at - 1].text in ("with", "using")
    sets_out = any(one.kind is Kind.FROM and two.own for one, two in pairwise(tokens[at : at + 5]))
    describes = any(token.kind is Kind.BE for token in tokens[at:]) or _is_a_dare(tokens)
    if not (armed or sets_out) or describes or not isinstance(tokens[at].value, int):
        return None
    try:
        move = ledger.land.move(tokens[at].value, own[0] if own else None, foreign[0], attack=True)
    except UnsettledError:
        return None
    aimed = any(isinstance(each, Move) and ends_of(each) == ends_of(move) for each in ledger.orders)
    return None if aimed or move.source not in ledger.land.held or not move.amount else move


def _is_a_dare(tokens: list[Token]) -> bool:
    """ "... and see how fast 8 arrive", but not "let's see how"."""
    said = [token.text for token in tokens]
    return "see" in said and "let us" not in said


def _at_the_number(tokens: list[Token]) -> Draft:
    start = next(token.start for token in tokens if token.kind is Kind.NUMBER)
    return Draft(start, start)
