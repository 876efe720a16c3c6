"""Which clauses are talk: questions, threats, offers, negations, the past, later turns and what others do."""

from enum import Enum

from orders.grammar.bargains import bargained
from orders.grammar.clauses import Clause, Sentence
from orders.grammar.doubts import ONLY_A_PLAN, doubt_about, mark_conditions
from orders.grammar.signs import ACTS, signs_of
from orders.language.tokens import AMOUNTS, Kind

_UNREAL = {Kind.MAYBE, Kind.LATER, Kind.YOU, Kind.OTHER, Kind.DEAL, Kind.ASKS}
_OPENS_A_QUESTION = {Kind.BE, Kind.ASKS, Kind.MAYBE, Kind.STATE, Kind.WILL, Kind.EARLIER, Kind.IF}
_UNFINISHED = {"plan", "asked", "not final", "probably", "tentative", "provisional"}
_JOKES = {"jk", "just kidding", "kidding", "joking", "not", "psych"}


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
        for at, label in enumerate(sentence.clauses[:2]):
            if label.colon and _may_head_orders(label):
                _doubt_commands(sentence.clauses[at + 1 :])
        if last and last.line == sentence.line and _is_only_a_joke(sentence):
            _silence(last.clauses)
        last = sentence


def _is_only_a_joke(sentence: Sentence) -> bool:
    return all(token.text in _JOKES for clause in sentence.clauses for token in clause.tokens)


def _silence(clauses: list[Clause]) -> None:
    for clause in clauses:
        clause.talk = True


def _may_head_orders(label: Clause) -> bool:
    """ "My plan:" and "You asked for it:" head orders as often as talk."""
    texts = {token.text for token in label.tokens}
    return not label.kinds & {Kind.LATER, Kind.EARLIER, Kind.IF, Kind.OTHER} and bool(texts & _UNFINISHED)


def _doubt_commands(clauses: list[Clause]) -> None:
    for clause in clauses:
        if clause.talk and not signs_of(clause) and Kind.NUMBER in clause.kinds and Kind.PLACE in clause.kinds:
            clause.doubt = ONLY_A_PLAN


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
    signs = signs_of(last)
    if last.kinds & {Kind.FRESH, Kind.NUMBER} and not signs & {Kind.IF, Kind.LATER, Kind.OTHER, Kind.YOU}:
        return False  # "I should have 6 reinforcements:"
    if Kind.SPARE in signs:
        return False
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
    _silence(_asked(sentence) + bargained(clauses) + _travels(clauses))
    for at, clause in enumerate(clauses):
        exclaims = at > 0 and clauses[0].kinds == {Kind.WOW} and not clause.kinds & ACTS and Kind.FROM in clause.kinds
        clause.talk |= exclaims
        if not _is_reached(clause, reach) or (at == 1 and _is_told(clauses[0], clause)):
            reach = _Reach.NONE
        signs = signs_of(clause)
        if not clause.talk and not reach.value and signs:
            clause.doubt = doubt_about(clause, signs)
        clause.talk |= bool(signs or reach.value or Kind.BECAUSE in clause.joints)
        if signs or Kind.BECAUSE in clause.joints:
            reach = max(reach, _reach(clause, signs, first=at == 0), key=lambda each: each.value)
    if len(clauses) > 1 and clauses[-1].kinds == {Kind.LATER} and clauses[-1].joints <= {Kind.COMMA, Kind.OPEN}:
        clauses[-2].talk = True  # "I take India, eventually"
    if clauses[-1].kinds in ({Kind.THEM, Kind.SAID}, {Kind.OTHER, Kind.SAID}, {Kind.YOU, Kind.SAID}):
        _silence(clauses)  # "Attack India, they said"
    mark_conditions(sentence)
    return reach


def _is_told(address: Clause, clause: Clause) -> bool:
    """ "Green, I'm attacking India with 9" gives Green no advice."""
    is_name = address.kinds == {Kind.OTHER} and not address.colon
    return (
        is_name and clause.tokens[0].kind is Kind.ME and Kind.WILL not in clause.kinds and bool(clause.kinds & AMOUNTS)
    )


def _reach(clause: Clause, signs: set[Kind], first: bool) -> _Reach:
    if (Kind.BECAUSE not in clause.joints or Kind.IF in signs) and _frames_sentence(clause, signs, first):
        return _Reach.SENTENCE
    if clause.kinds & {*AMOUNTS, Kind.SPARE} and Kind.PLACE in clause.kinds:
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
    recalls = clause.tokens[0].text in ("recap", "last turn")
    if clause.colon and (recalls or signs & {Kind.SAID, Kind.LATER, Kind.DEAL}):
        return True
    return Kind.SAID in signs and bool(clause.kinds & {Kind.PLACE, *ACTS})


def _is_reached(clause: Clause, reach: _Reach) -> bool:
    fresh_start = Kind.BUT in clause.joints or clause.tokens[0].text in ("instead", "actually")
    if fresh_start or reach is _Reach.NONE:
        return False
    if reach is _Reach.SENTENCE:
        return True
    if Kind.ME in clause.kinds and clause.kinds & ACTS:
        return False
    joined = bool(clause.joints & {Kind.AND, Kind.OR, Kind.THEN}) and not clause.joints & {Kind.COMMA, Kind.CLOSE}
    listed = reach is _Reach.LIST and not clause.kinds & {*ACTS, Kind.FRESH} and Kind.CLOSE not in clause.joints
    return joined or listed


def _asked(sentence: Sentence) -> list[Clause]:
    """A question runs from the clause that opens it, so "6 on Siam, is that right?" still places 6."""
    if not sentence.question:
        first = sentence.clauses[0].tokens
        return sentence.clauses if [token.kind for token in first[:2]] == [Kind.WILL, Kind.ME] else []
    opens = (at for at, clause in enumerate(sentence.clauses) if clause.tokens[0].kind in _OPENS_A_QUESTION)
    start = next(opens, 0)
    return sentence.clauses[0 if Kind.OR in sentence.clauses[start].joints else start :]


def _travels(clauses: list[Clause]) -> list[Clause]:
    """ "Off to Iceland, back in 5 days" is about the player, who has no units."""
    if not any(Kind.AWAY in clause.kinds for clause in clauses):
        return []
    return [clause for clause in clauses if _is_journey(clause)]


def _is_journey(clause: Clause) -> bool:
    attacks = any(token.kind is Kind.VERB and token.value.sense == "attack" for token in clause.tokens)
    places = sum(token.kind is Kind.PLACE for token in clause.tokens)
    return places == 1 and not attacks and not clause.kinds & {*AMOUNTS, Kind.PHRASE, Kind.FRESH, Kind.UNITS}
