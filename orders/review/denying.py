"""A change of mind that changed nothing must not leave the order that it names standing.

The grammar knows many wordings of a correction. This asks only whether one took effect, so it holds for the others too.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise

from orders.grammar.clauses import Sentence
from orders.grammar.drafts import Draft
from orders.grammar.loose_ends import ODD_CORRECTION
from orders.language.tokens import Kind, Token
from orders.names import Place
from orders.reading import Problem, UnsettledError
from orders.settling.corrections import ends_of, rewritten
from orders.settling.ledger import Ledger
from orders.types import Move, Reinforce

_MARKS = {Kind.FIX, Kind.EDIT, Kind.CANCEL}
_BEFORE_A_PART = {Kind.TO, Kind.IN, Kind.WITH, Kind.FROM}
_IDLE_MARKS = ("actually", "change", "changes", "changing", "instead", "oops", "whoops", "er", "erm", "update", "eta")
_STOPS = {
    "no wait", "wait no", "wait , no", "actually no", "actually , no", "on second thought", "on second thoughts",
    "i take that back",
}  # fmt: skip
_NEXT_TO = 12  # characters
_DESCRIBES = (Kind.BE, Kind.STATE, Kind.WORD)
_UNSETTLES = {Kind.IF, Kind.LATER, Kind.EARLIER, Kind.MAYBE, Kind.YOU, Kind.OTHER, Kind.PAST, Kind.NOT}
_MOST_CHANGES = 10  # of one post, which keeps the time linear
_LONGEST = 30  # tokens

_Standing = Move | Reinforce


def heed_denials(sentences: list[Sentence], ledger: Ledger) -> None:
    for change in list(_changes(sentences))[:_MOST_CHANGES]:
        said = Draft(change[0].start, change[-1].end)
        if ledger.changed_within(said.start, said.end) or _recounts(change, said, ledger):
            continue
        if denied := _denied(change, said, ledger):
            _withdraw(denied, said, ledger)
    for sentence in [each for each in sentences if not each.question and _contrasts(each)][:_MOST_CHANGES]:
        _heed_contrast([token for clause in sentence.clauses for token in clause.tokens][:_LONGEST], ledger)


def _contrasts(sentence: Sentence) -> bool:
    unreal = any(clause.kinds & ({*_UNSETTLES, Kind.STATE} - {Kind.NOT}) for clause in sentence.clauses)
    return not unreal and any(Kind.RATHER_THAN in clause.kinds for clause in sentence.clauses)


def _heed_contrast(tokens: list[Token], ledger: Ledger) -> None:
    """ "That's 14 on Siam, not 6" needs no word such as "edit", if it names the order's territory."""
    said = Draft(tokens[0].start, tokens[-1].end)
    if ledger.changed_within(said.start, said.end) or _gives_an_order(said, ledger):
        return
    names = {name for token in tokens if token.kind is Kind.PLACE for name in token.value.territories}
    for word, part in pairwise(tokens):
        found = [order for order in ledger.above(said.start) if _is_part_of(part, order)]
        commands = part.kind is Kind.NUMBER or tokens[0].is_base_verb or tokens[0].text == "make"
        if word.kind is Kind.RATHER_THAN and commands and len(found) == 1 and names & set(ends_of(found[0])):
            _withdraw(found, said, ledger)


def _gives_an_order(said: Draft, ledger: Ledger) -> bool:
    return any(said.start <= ledger.given[order].start < said.end for order in ledger.above(len(ledger.text)))


def _changes(sentences: list[Sentence]) -> Iterator[list[Token]]:
    """In each line, the words from its first sign of a change on."""
    for _, line in groupby(sentences, lambda sentence: sentence.line):
        tokens = [token for each in line if not each.question for clause in each.clauses for token in clause.tokens]
        first = next((at for at, token in enumerate(tokens) if token.kind in _MARKS), None)
        if first is not None and not any(token.kind in _UNSETTLES for token in tokens[max(first - 1, 0) : first]):
            yield tokens[first : first + _LONGEST]


def _is_part_of(token: Token, order: _Standing) -> bool:
    """Whether it is the order's amount, or where its units go."""
    if token.kind is Kind.NUMBER:
        return token.value == order.amount and token.text != "one"
    return token.kind is Kind.PLACE and token.value.territories == ends_of(order)[1:]


def _recounts(change: list[Token], said: Draft, ledger: Ledger) -> bool:
    """Follows "11, not 10" and "from 4 to 7", wherever they stand, if just one order has the old number."""
    numbers = [token for token in change if token.kind is Kind.NUMBER and token.text != "one"]
    if len(numbers) != 2 or any(token.kind in _UNSETTLES for token in change):
        return False
    words = {two.start: one for one, two in pairwise([change[0], *change])}  # the word before each
    first, second = (words[number.start] for number in numbers)
    if second.kind is Kind.RATHER_THAN and first.kind not in _DESCRIBES:
        new, old = numbers
    elif (first.kind, second.kind) == (Kind.FROM, Kind.TO) and words[first.start].kind is Kind.FIX:
        old, new = numbers
    else:
        return False
    found = [order for order in ledger.above(len(ledger.text)) if order.amount == old.value]
    if len(found) != 1 or not isinstance(new.value, int) or not 0 < new.value < 1000:
        return False
    rewritten(ledger, ledger.orders, found[0], amount=new.value)
    asked = _problems_in(said, ledger)
    ledger.problems = [problem for problem in ledger.problems if problem not in asked]
    ledger.taken.append(said)
    return True


def _denied(change: list[Token], said: Draft, ledger: Ledger) -> list[_Standing]:
    """The orders above that the change says are wrong."""
    above = ledger.above(said.start)
    parts = [token for token in change if token.kind not in _BEFORE_A_PART]
    for word, part in pairwise(parts):
        if word.kind is Kind.RATHER_THAN and (found := [order for order in above if _is_part_of(part, order)]):
            return found[-1:]
    in_earnest = any(token.kind is Kind.FIX and token.text not in _IDLE_MARKS for token in change)
    in_earnest |= any((one.text, two.text) == ("should", "read") for one, two in pairwise(change))
    unread = bool(_problems_in(said, ledger)) and any(token.kind is Kind.FIX for token in change)
    if change[0].text in _STOPS and _goes_back(change, above, said, ledger):
        return above[-1:]
    if _gives_an_order(said, ledger) or not (unread or (in_earnest and _has_a_new_part(change, above))):
        return []
    names = {name for token in change if _is_a_name(token) for name in token.value.territories}
    return [order for order in above if names & set(ends_of(order))][-1:]


def _goes_back(change: list[Token], above: list[_Standing], said: Draft, ledger: Ledger) -> bool:
    """ "Wait, no, do that from Ural": right after an order, it goes on to name a territory."""
    is_next = bool(above) and said.start - ledger.given[above[-1]].end < _NEXT_TO
    names = any(token.kind is Kind.PLACE or token.text.endswith(" alone") for token in change[:5])
    names &= not any(token.kind in (Kind.BE, Kind.MAYBE) for token in change[:5])
    names |= change[0].text == "i take that back"
    return is_next and names and not _gives_an_order(Draft(said.start, change[:5][-1].end), ledger)


def _is_a_name(token: Token) -> bool:
    return token.kind is Kind.PLACE or (token.quoted and isinstance(token.value, Place))


def _has_a_new_part(change: list[Token], above: list[_Standing]) -> bool:
    """ "I meant Alberta", or a line given again in quotation marks."""
    parts = (part for mark, part in pairwise(change[-2:]) if mark.kind is Kind.FIX and part.kind is Kind.PLACE)
    is_new = any(not any(_is_part_of(part, order) for order in above) for part in parts)
    return is_new or any(token.quoted and _is_a_name(token) for token in change)


def _problems_in(said: Draft, ledger: Ledger) -> list[Problem]:
    within = (problem for problem, draft in ledger.objected.items() if said.start <= draft.start < said.end)
    return [problem for problem in within if problem in ledger.problems]


def _withdraw(denied: list[_Standing], said: Draft, ledger: Ledger) -> None:
    ledger.changed_at.append(said.start)
    for order in denied:
        ledger.change(ledger.orders, ledger.orders.index(order), None)
    if not _problems_in(said, ledger):
        ledger.object_to(said, UnsettledError(ODD_CORRECTION))
