"""Which clauses are talk: questions, threats, offers, negations, the past, later turns and what others do."""

from enum import Enum
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.language.tokens import AMOUNTS, Kind, Token

_SIGNS = {
    Kind.IF, Kind.NOT, Kind.MAYBE, Kind.LATER, Kind.EARLIER, Kind.SAID, Kind.STATE, Kind.ASKS, Kind.DEAL, Kind.STATUS,
    Kind.BE, Kind.YOU,
}  # fmt: skip
_ACTS = {Kind.VERB, Kind.PHRASE}
_UNREAL = {Kind.MAYBE, Kind.LATER, Kind.YOU, Kind.OTHER, Kind.DEAL, Kind.ASKS}
_OPENS_A_QUESTION = {Kind.BE, Kind.ASKS, Kind.MAYBE, Kind.STATE, Kind.WILL, Kind.EARLIER, Kind.IF}
_TAKES_IT_BACK = {"in return", "in exchange", "i dare you", "jk", "just kidding"}
_GIVES_UP = ("retreat", "stop", "withdraw", "pull", "fall", "abort", "call")
_RETREAT = "A retreat is given by the units that are left, as in “retreat at 2”."
_CONDITIONAL = "An order cannot depend on a condition, other than winning the battle before it."
_MIXED = "This begins like an order and goes on like talk. Please give the order in a sentence of its own."


class _Reach(Enum):
    """How far a clause's talk carries into the clauses after it."""

    NONE = 0
    AND = 1  # "I won't attack Ontario and take Quebec"
    LIST = 2  # "Green has 2 in Japan, 2 in Kamchatka"
    SENTENCE = 3  # "If you move, I attack"


def mark_talk(sentences: list[Sentence]) -> None:
    """Sets `talk` and `doubt` on the clauses."""
    muted: Sentence | None = None  # a line such as "Next turn:", whose list is talk
    reach, last = _Reach.NONE, None
    for sentence in sentences:
        if muted and last and (_is_label(sentence) or (last is not muted and sentence.paragraph != last.paragraph)):
            muted = None
        if sentence.clauses[0].colon and sentence.clauses[0].kinds == {Kind.WILL}:
            muted = None
        goes_on = reach is _Reach.SENTENCE and last is not None and _goes_on(last, sentence)
        reach = _mark_sentence(sentence, _Reach.SENTENCE if muted or goes_on else _Reach.NONE)
        if muted and _may_head_orders(muted.clauses[-1]):
            _doubt_commands(sentence.clauses)
        if _is_label(sentence) and _heads_talk(sentence, reach):
            muted = sentence
        if sentence.clauses[0].colon and _may_head_orders(sentence.clauses[0]):
            _doubt_commands(sentence.clauses[1:])
        last = sentence


def _may_head_orders(label: Clause) -> bool:
    """ "My plan:" and "You asked for it:" head orders as often as talk."""
    texts = {token.text for token in label.tokens}
    return not label.kinds & {Kind.LATER, Kind.EARLIER, Kind.IF, Kind.OTHER} and bool(texts & {"plan", "asked"})


def _doubt_commands(clauses: list[Clause]) -> None:
    for clause in clauses:
        if clause.talk and not _signs(clause) and Kind.NUMBER in clause.kinds and Kind.PLACE in clause.kinds:
            clause.doubt = "It may be only a plan. To order it, post it under an “Orders” heading."


def _is_label(sentence: Sentence) -> bool:
    """A line that heads the lines below it."""
    if not sentence.ends_line:
        return False
    last = sentence.clauses[-1]
    alone = sentence.starts_line and len(sentence.clauses) == 1 and len(last.tokens) <= 3
    return last.colon or (
        alone and last.kinds <= {Kind.VERB, Kind.FRESH, Kind.STATUS, Kind.LATER, Kind.EARLIER, Kind.MAYBE, Kind.TO}
    )


def _heads_talk(sentence: Sentence, reach: _Reach) -> bool:
    last = sentence.clauses[-1]
    signs = _signs(last)
    if last.kinds & {Kind.FRESH, Kind.NUMBER} and not signs & {Kind.IF, Kind.LATER, Kind.OTHER, Kind.YOU}:
        return False  # "I should have 6 reinforcements:"
    holdings = Kind.STATE in signs and last.tokens[-1].text in ("have", "has", "hold", "own", "control")
    for_a_rival = Kind.OTHER in last.kinds and Kind.ME not in last.kinds
    return reach is _Reach.SENTENCE or holdings or for_a_rival or bool(signs & (_UNREAL | {Kind.EARLIER, Kind.STATUS}))


def _goes_on(last: Sentence, sentence: Sentence) -> bool:
    """Whether a sentence continues the plan or offer before it: "Next turn India. Then China." """
    first = sentence.clauses[0]
    if last.line != sentence.line or not any(clause.kinds & {Kind.PLACE, Kind.DEAL} for clause in last.clauses):
        return False
    offer = any(clause.kinds & {Kind.YOU, Kind.DEAL} for clause in last.clauses)
    plain = not any(clause.kinds & {*AMOUNTS, Kind.PHRASE} for clause in sentence.clauses)
    return bool(first.joints & {Kind.THEN, Kind.ONCE_TAKEN, Kind.OR}) or (offer and plain and Kind.ME in first.kinds)


def _mark_sentence(sentence: Sentence, reach: _Reach) -> _Reach:
    clauses = sentence.clauses
    for clause in _asked(sentence) + _bargained(clauses):
        clause.talk = True
    for at, clause in enumerate(clauses):
        exclaims = at > 0 and clauses[0].kinds == {Kind.WOW} and not clause.kinds & _ACTS and Kind.FROM in clause.kinds
        clause.talk |= exclaims
        if not _is_reached(clause, reach):
            reach = _Reach.NONE
        signs = _signs(clause)
        if not clause.talk and not reach.value and signs:
            clause.doubt = _doubt(clause, signs)
        clause.talk |= bool(signs or reach.value or Kind.BECAUSE in clause.joints)
        if signs or Kind.BECAUSE in clause.joints:
            reach = max(reach, _reach(clause, signs, first=at == 0), key=lambda each: each.value)
    if len(clauses) > 1 and clauses[-1].kinds == {Kind.LATER} and clauses[-1].joints <= {Kind.COMMA, Kind.OPEN}:
        clauses[-2].talk = True  # "I take India, eventually"
    _mark_conditions(sentence)
    return reach


def _signs(clause: Clause) -> set[Kind]:
    signs = clause.kinds & _SIGNS
    acted = False
    for token in clause.tokens:
        if token.kind is Kind.VERB and token.value.form == "past":
            signs.add(Kind.EARLIER)
        elif token.kind is Kind.OTHER and not acted:  # after the verb a rival is its object: "attack Blue in India"
            signs.add(Kind.OTHER)
        acted |= token.kind in _ACTS or token.kind in AMOUNTS
    if Kind.OTHER in clause.kinds and _rival_acts(clause.tokens):
        signs.add(Kind.OTHER)
    return signs


def _rival_acts(tokens: list[Token]) -> bool:
    return any(one.kind is Kind.OTHER and two.kind is Kind.VERB for one, two in pairwise(tokens))


def _reach(clause: Clause, signs: set[Kind], first: bool) -> _Reach:
    if (Kind.BECAUSE not in clause.joints or Kind.IF in signs) and _frames_sentence(clause, signs, first):
        return _Reach.SENTENCE
    if clause.kinds & AMOUNTS and Kind.PLACE in clause.kinds:
        return _Reach.LIST
    whole = clause.kinds & {Kind.NUMBER, Kind.PLACE, Kind.NOT}
    if clause.colon and signs & {Kind.OTHER, Kind.MAYBE, Kind.EARLIER} and not whole:
        return _Reach.SENTENCE
    return _Reach.AND if clause.kinds & {Kind.VERB, Kind.PLACE} else _Reach.NONE


def _frames_sentence(clause: Clause, signs: set[Kind], first: bool) -> bool:
    """Whether all that follows is supposed, reported, or set in another time."""
    acts = Kind.PHRASE in clause.kinds or any(t.kind is Kind.VERB and t.value.form != "past" for t in clause.tokens)
    if signs & {Kind.IF, Kind.STATUS} or (signs & _UNREAL and acts):
        return True
    bare = clause.kinds <= signs | {Kind.ME, Kind.TO, Kind.IN, Kind.WILL} and not signs & {Kind.NOT, Kind.STATE}
    if bare and signs & (_UNREAL | {Kind.EARLIER, Kind.SAID}) and (first or clause.colon or Kind.LATER in signs):
        return True  # "Next turn, ...", "Green, ..."
    if clause.colon and signs & {Kind.SAID, Kind.LATER, Kind.DEAL}:
        return True
    return Kind.SAID in signs and bool(clause.kinds & {Kind.PLACE, *_ACTS})


def _is_reached(clause: Clause, reach: _Reach) -> bool:
    fresh_start = Kind.BUT in clause.joints or clause.tokens[0].text in ("instead", "actually")
    if fresh_start or reach is _Reach.NONE:
        return False
    if reach is _Reach.SENTENCE:
        return True
    if Kind.ME in clause.kinds and clause.kinds & _ACTS:
        return False
    joined = bool(clause.joints & {Kind.AND, Kind.OR, Kind.THEN}) and not clause.joints & {Kind.COMMA, Kind.CLOSE}
    listed = reach is _Reach.LIST and not clause.kinds & {*_ACTS, Kind.FRESH} and Kind.CLOSE not in clause.joints
    return joined or listed


def _asked(sentence: Sentence) -> list[Clause]:
    """A question runs from the clause that opens it, so "6 on Siam, is that right?" still places 6."""
    if not sentence.question:
        first = sentence.clauses[0].tokens
        return sentence.clauses if [token.kind for token in first[:2]] == [Kind.WILL, Kind.ME] else []
    opens = (at for at, clause in enumerate(sentence.clauses) if clause.tokens[0].kind in _OPENS_A_QUESTION)
    start = next(opens, 0)
    return sentence.clauses[0 if Kind.OR in sentence.clauses[start].joints else start :]


def _bargained(clauses: list[Clause]) -> list[Clause]:
    """Threats and offers with no "if" take in their whole sentence."""
    found = any(
        _threatens(before, clause) or _offers(clause) or _narrates(clause) for before, clause in pairwise(clauses)
    )
    opening = clauses[0].kinds  # "One more step and Siam attacks India"
    warns = (
        Kind.WORD in opening and not opening & {Kind.PLACE, Kind.PHRASE, Kind.ME, Kind.FRESH} and not clauses[0].ours
    )
    answer = any(clause.joints == {Kind.AND} and _may_be_a_threat(clause) for clause in clauses[1:2])
    return clauses if found or (warns and answer) else []


def _may_be_a_threat(clause: Clause) -> bool:
    if clause.kinds & AMOUNTS:
        return Kind.VERB in clause.kinds and clause.tokens[0].kind is not Kind.VERB
    return Kind.PHRASE not in clause.kinds


def _narrates(clause: Clause) -> bool:
    """ "... and loses 7": only a story knows how a battle ends."""
    return Kind.AND in clause.joints and clause.tokens[0].text in ("lose", "loses", "wins", "fails", "lost", "won")


def _threatens(before: Clause, clause: Clause) -> bool:
    """ "Touch Alaska and I'll attack", "Leave or I attack", "Take Siam and see what happens"."""
    answers = clause.tokens[0].kind is Kind.ME or clause.ours
    if Kind.AND not in clause.joints:
        return answers and Kind.OR in clause.joints
    if before.ours or before.kinds & {Kind.ME, Kind.NUMBER, Kind.FRESH, Kind.PHRASE, Kind.REST}:
        return False
    return (answers and _commands(before)) or bool(clause.kinds & {Kind.DEAL, Kind.YOU, Kind.WILL} and _signs(clause))


def _offers(clause: Clause) -> bool:
    """ "I take India, you take China"."""
    shares = clause.tokens[0].kind is Kind.YOU and Kind.PLACE in clause.kinds and Kind.BE not in clause.kinds
    ends = {clause.tokens[0].text, clause.tokens[-1].text}
    return Kind.BECAUSE not in clause.joints and (shares or bool(ends & _TAKES_IT_BACK))


def _commands(clause: Clause) -> bool:
    """Whether it may be addressed to a rival, as "Siam attacks India" is not."""
    return not any(token.kind is Kind.VERB and token.value.form == "third" for token in clause.tokens)


def _is_command(tokens: list[Token]) -> bool:
    """Whether these tokens, by themselves, would plainly order a move or a placement."""
    kinds = [token.kind for token in tokens]
    if Kind.PLACE not in kinds and Kind.THERE not in kinds:
        return False
    if kinds[0] is Kind.VERB:
        return tokens[0].value.form == "base" and (Kind.NUMBER in kinds or Kind.FROM in kinds)
    return kinds[0] in (Kind.PLACE, Kind.NUMBER) and Kind.NUMBER in kinds and kinds.count(Kind.PLACE) > 1


def _doubt(clause: Clause, signs: set[Kind]) -> str:
    """An order that runs on into talk is not followed, but neither is it dropped in silence."""
    if clause.tokens[0].kind is Kind.VERB and {Kind.FRESH, Kind.VAGUE} <= clause.kinds:
        return "It is too vague: please give a number and a territory."
    said = [token.text for token in clause.tokens if token.kind is Kind.YOU]
    if signs == {Kind.YOU} and said == ["your"] and _is_command(clause.tokens[1:]) and clause.tokens[0].kind is Kind.ME:
        return "It may be an order or a threat. Please give the order without addressing a player."
    if signs & {Kind.YOU, Kind.LATER, Kind.DEAL, Kind.IF} or Kind.BECAUSE in clause.joints:
        return ""
    first = next((at for at, token in enumerate(clause.tokens) if token.kind in signs), 0)
    head = clause.tokens[:first]
    acts = any(token.kind is Kind.VERB for token in head)
    return _MIXED if acts and Kind.EARLIER not in signs and _is_command(head) else ""


def _mark_conditions(sentence: Sentence) -> None:
    """An "if" also takes in the clause before it. A command that hangs on one is a problem, and a threat is not."""
    clauses = sentence.clauses
    if not any(Kind.IF in clause.kinds for clause in clauses):
        return
    addressed = sentence.question or any(
        clause.kinds & {Kind.YOU, Kind.MAYBE, Kind.LATER, Kind.SAID} for clause in clauses
    )
    for at, clause in enumerate(clauses):
        after = clauses[at + 1 : at + 3]
        trailing = after and after[0].tokens[0].kind is Kind.IF and not after[0].joints & {Kind.AND, Kind.THEN}
        if trailing and len(after) == 1:
            clause.talk = True
        head = clause.tokens[: next((n for n, token in enumerate(clause.tokens) if token.kind in _SIGNS), None)]
        if clause.talk and head and not addressed and (_is_command(head) or _is_bare_command(head)):
            clause.doubt = _CONDITIONAL
        elif (
            not addressed
            and clause.tokens[0].text.startswith(_GIVES_UP)
            and any(Kind.NUMBER in each.kinds for each in clauses)
        ):
            clause.doubt = _RETREAT


def _is_bare_command(tokens: list[Token]) -> bool:
    first = tokens[0]
    commands = first.kind is Kind.NUMBER or (first.kind is Kind.VERB and first.value.form == "base")
    return commands and any(token.kind is Kind.PLACE for token in tokens)
