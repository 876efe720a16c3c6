"""From tokens to sentences, and from those to clauses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from orders.grammar.pairs import paired_off
from orders.grammar.run_ons import LOOK_AHEAD, starts_afresh
from orders.language.tokens import AMOUNTS, FRAMES, Kind, Token

_SENTENCE_ENDS = {Kind.STOP, Kind.LINE, Kind.QUESTION}
_JOINTS = {
    Kind.COMMA, Kind.COLON, Kind.OPEN, Kind.CLOSE, Kind.AND, Kind.OR, Kind.THEN, Kind.ONCE_TAKEN, Kind.BUT,
    Kind.BECAUSE,
}  # fmt: skip
_GOES_ON = {Kind.TO, Kind.FROM, Kind.IN, Kind.WITH, Kind.VERB}
_MATTERS_IN_BRACKETS = {
    Kind.PLACE, Kind.KEEP, Kind.BUT_FOR, Kind.RETREAT, Kind.RIDER, Kind.FRESH, Kind.IF, Kind.MAYBE, Kind.LATER,
    Kind.EARLIER, Kind.PAST, Kind.FIX,
}  # fmt: skip


@dataclass(slots=True)
class Clause:
    joints: set[Kind]  # what stands between it and the clause before
    tokens: list[Token] = field(default_factory=list)  # without fillers
    kinds: set[Kind] = field(default_factory=set)
    opening: str = ""  # its first words, with fillers
    ours: bool = False  # it begins with "my" or "our"
    now: bool = False  # it says "now" or "this turn"
    colon: bool = False  # one follows it
    talk: bool = False
    framed: bool = False  # it is talk because of a question, a condition, a label or the like
    under: list[Token] = field(default_factory=list)  # the signs of talk in other clauses that reach it
    silenced: bool = False  # it is part of a question, a bargain or a joke
    named: list[Token] = field(default_factory=list)  # the territories in the talk just before it
    lifted: bool = False  # it was taken out of talk, at a second look
    doubt: str = ""  # why it is not followed, though it looks like an order

    @property
    def from_module(self) -> bool:
        """Whether it has an order of a rule module."""
        return any(token.kind is Kind.PHRASE and token.value.from_module for token in self.tokens)


@dataclass(slots=True)
class Sentence:
    clauses: list[Clause]
    question: bool
    line: int
    paragraph: int
    starts_line: bool
    ends_line: bool


def sentences(tokens: list[Token]) -> list[Sentence]:
    found: list[Sentence] = []
    line = paragraph = 0
    run: list[Token] = []
    last = Kind.LINE
    for token in [*tokens, Token(Kind.LINE, "\n", 0, 0)]:
        if token.kind not in _SENTENCE_ENDS:
            run.append(token)
        else:
            if clauses := list(_clauses(paired_off(_without_asides(_without_insertions(run))))):
                starts_line = not found or found[-1].line != line
                ends_line = token.kind is Kind.LINE
                found.append(Sentence(clauses, False, line, paragraph, starts_line, ends_line))
            if (
                token.kind is Kind.QUESTION
                and found
                and not _decides(found[-1])
                and (clauses or (not run and last is Kind.STOP))
            ):
                found[-1].question = True
            run = []
        if token.kind is Kind.LINE:
            line += 1
            paragraph += last is Kind.LINE
        last = token.kind
    return found


def _decides(sentence: Sentence) -> bool:
    """ "I guess I'll put 6 on Ural?" only sounds unsure."""
    first = sentence.clauses[0]
    return "guess i will" in first.opening or (
        first.opening.startswith("i guess ") and first.tokens[0].kind is Kind.NUMBER
    )


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Brackets that only remark on an order do not break it: "from Egypt (mine) to East Africa (Green's)"."""
    kept: list[Token] = []
    opened = None
    for at, token in enumerate(tokens):
        kept.append(token)
        if token.kind is Kind.OPEN:
            opened = len(kept) - 1
        elif token.kind is Kind.CLOSE and opened:
            goes_on = any(each.kind in _GOES_ON for each in tokens[at + 1 : at + 2])
            kinds = {each.kind for each in kept[opened:]}
            on_the_number = kept[opened - 1].kind is Kind.NUMBER and not kinds & {Kind.PLACE, Kind.FIX, Kind.IF}
            idle = on_the_number or not kinds & _MATTERS_IN_BRACKETS or (Kind.BE in kinds and not kinds & FRAMES)
            if goes_on and idle:
                counts = [each.kind for each in kept[opened + 1 : opened + 3]] == [Kind.NUMBER, Kind.UNITS]
                named = on_the_number or kept[opened - 1].kind is Kind.PLACE
                kept[opened:] = kept[opened + 1 : opened + 3] if counts and not named else []  # "(6 units, Gen. Ali)"
            opened = None
    return kept


def _without_insertions(tokens: list[Token]) -> list[Token]:
    """ "Send 9 from Siam - elephants and all - into China"."""
    dashes = [at for at, token in enumerate(tokens) if token.kind is Kind.COMMA and token.text == "-"]
    commas = [at for at, token in enumerate(tokens[:-1]) if token.kind is Kind.COMMA and token.text == ","]
    appositions = [pair for pair in pairwise(commas) if _is_an_apposition(tokens, *pair)]
    idle: set[int] = set()
    for opening, closing in (*zip(dashes[::2], dashes[1::2], strict=False), *appositions):
        kinds = {token.kind for token in tokens[opening:closing]}
        goes_on = any(token.kind in _GOES_ON for token in tokens[closing + 1 : closing + 2])
        if goes_on and Kind.WORD in kinds and not kinds & {*_MATTERS_IN_BRACKETS, Kind.NUMBER, Kind.VERB}:
            idle.update(range(opening, closing + 1))
    return [token for at, token in enumerate(tokens) if at not in idle]


def _is_an_apposition(tokens: list[Token], opening: int, closing: int) -> bool:
    """ "From Egypt, that most ancient of kingdoms, to the Middle East"."""
    named = opening > 1 and (tokens[opening - 2].kind, tokens[opening - 1].kind) == (Kind.FROM, Kind.PLACE)
    return named and tokens[closing + 1].kind is Kind.TO


def _clauses(tokens: list[Token]) -> Iterator[Clause]:
    clause = Clause(set())
    for at, token in enumerate(tokens):
        if token.kind is Kind.THEN and _is_subject(clause) and _is_verb(tokens[at + 1 : at + 2]):
            clause.joints.add(Kind.THEN)  # "Egypt then sends 5"
            continue
        if clause.tokens and (token.kind in _JOINTS or _runs_on(clause, tokens[at : at + LOOK_AHEAD])):
            clause.colon = token.kind is Kind.COLON
            yield clause
            clause = Clause(set() if token.kind in _JOINTS else {Kind.COMMA})
        if token.kind not in _JOINTS and len(clause.tokens) < 3 and len(clause.opening) < 80:
            clause.opening += token.text + " "
        if token.kind in _JOINTS:
            # "So, ..." and "As ever: ..." comment on nothing.
            clause.joints = (clause.joints - {Kind.BECAUSE}) | {token.kind}
        elif token.kind in (Kind.FILLER, Kind.VOUCH):
            clause.ours |= not clause.tokens and token.text in ("my", "our")
            clause.now |= token.text.endswith(("now", "this turn", "this round", "today"))
        else:
            clause.tokens.append(token)
            clause.kinds.add(token.kind)
    if clause.tokens:
        yield clause


def _is_verb(tokens: list[Token]) -> bool:
    return any(token.kind is Kind.VERB for token in tokens)


def _is_subject(clause: Clause) -> bool:
    ends_an_entry = clause.kinds <= {Kind.NUMBER, Kind.UNITS} and Kind.COLON in clause.joints  # "Alaska: 6 then"
    if ends_an_entry or clause.kinds & {Kind.VERB, Kind.TO, Kind.PHRASE, Kind.FRESH}:
        return False
    if [token.kind for token in clause.tokens[-2:]] == [Kind.PLACE, Kind.UNITS] or _is_a_whole_army(clause):
        return True  # "Half the Siam garrison"
    return Kind.PLACE not in clause.kinds or not clause.kinds & AMOUNTS or bool(clause.kinds & {Kind.FROM, Kind.OF})


def _is_a_whole_army(clause: Clause) -> bool:
    """ "Alaska's whole army", but not "Alaska all"."""
    return [token.kind for token in clause.tokens] == [Kind.PLACE, Kind.ALL] and " " in clause.tokens[1].text


def _runs_on(clause: Clause, ahead: list[Token]) -> bool:
    said = clause.tokens
    if len(said) > 2 * LOOK_AHEAD:
        said = said[:LOOK_AHEAD] + said[-LOOK_AHEAD:]  # its two ends tell enough, and keep the time linear
    return starts_afresh(said, clause.kinds, Kind.BECAUSE in clause.joints, ahead)
