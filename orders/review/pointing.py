"""A post that points to orders somewhere else gets a problem, since its writer believes that they are in."""

from orders.grammar.clauses import Sentence
from orders.grammar.drafts import Draft
from orders.language.patterns import compile_pattern
from orders.language.spans import after_opening, says
from orders.language.tokens import Kind
from orders.reading import UnsettledError
from orders.review.limits import unused_clauses
from orders.settling.ledger import Ledger
from orders.settling.requests import ELSEWHERE
from orders.types import Move, Reinforce

_BIDS = compile_pattern("""[just | please | then]* (do | execute | carry out | repeat | follow | run) (whatever
    | what | the (same | plan | attack | attacks | moves | orders | ones) | plan | those | it as | (one | some) of
    | my (old | last | usual))""")
_NAMES_THEM = compile_pattern("""(my | our) (orders | moves) [[for] this (turn | round)] are (whatever | what
    | the (ones | same | usual) | in the | as) | (reinforcements | attacks | moves | placements) : (same | as in)
    | same (placements | attacks | moves | orders) as""")
_SOURCE = compile_pattern("""told | tells | said | say | says | pm | dm | vc | discord | chat | post | posted | thread
    | attached | discussed | agreed | proposed | described | earlier | usually | did | usual | shown | drawn
    | old orders""")
_NOT_NOW = {Kind.IF, Kind.LATER, Kind.NOT, Kind.DEAL}
_LONGEST = 300  # characters of a sentence


def ask_about_pointers(sentences: list[Sentence], ledger: Ledger) -> None:
    if ledger.problems or {Move, Reinforce} <= set(map(type, ledger.orders)):
        return
    heeded = ledger.heeded()
    for sentence in sentences:
        spare = unused_clauses([sentence], heeded)
        if not spare or sentence.question or any(clause.kinds & _NOT_NOW for clause in sentence.clauses):
            continue
        start = _start_of(spare[0].tokens[0].start, ledger.text)
        said = ledger.text[start : spare[-1].tokens[-1].end][:_LONGEST]
        parts = (part.strip() for part in said.lower().replace(" and ", ",").replace("turn ", "turn,").split(","))
        bids = any(after_opening(_BIDS, part) != part for part in parts) and not _goes_on_to_spell_out(sentence, heeded)
        if (bids or says(_NAMES_THEM, said)) and says(_SOURCE, said) and "what you" not in said.lower():
            ledger.object_to(Draft(start, start + len(said)), UnsettledError(ELSEWHERE))
            return


def _start_of(first_word: int, text: str) -> int:
    """Where its sentence begins, with the words that the grammar passes over."""
    floor = max(first_word - 60, 0)
    return max(floor, *(text.rfind(mark, floor, first_word) + 1 for mark in ".!?\n"))


def _goes_on_to_spell_out(sentence: Sentence, heeded: set[int]) -> bool:
    """ "Do what I said: 6 on Siam"."""
    return sentence.clauses[-1].tokens[-1].start in heeded or sentence.clauses[-1].colon
