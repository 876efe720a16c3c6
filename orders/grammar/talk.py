"""Which clauses are talk: questions, threats, offers, negations, the past, later turns and what others do."""

from enum import Enum

from orders.grammar.bargains import bargained
from orders.grammar.clauses import Clause, Sentence
from orders.grammar.doubts import ONLY_A_PLAN, doubt_about, mark_conditions
from orders.grammar.labels import disclaimed, heads_talk, is_label, may_head_orders
from orders.grammar.signs import ACTS, sign_words, signs_of
from orders.language.tokens import AMOUNTS, Kind, Token

_UNREAL = {Kind.MAYBE, Kind.LATER, Kind.YOU, Kind.OTHER, Kind.DEAL, Kind.ASKS}
_OPENS_A_QUESTION = {Kind.BE, Kind.ASKS, Kind.MAYBE, Kind.STATE, Kind.WILL, Kind.PAST, Kind.IF}
_OVER_A_DEED = {Kind.IF, Kind.LATER, Kind.DEAL, Kind.MAYBE, Kind.SAID, Kind.YOU, Kind.STATUS, Kind.DISCLAIMER}
_ANOTHER_TURN = {Kind.EARLIER, Kind.LATER}
_SUBJECTS = {Kind.ME, Kind.OTHER, Kind.YOU, Kind.PLACE, Kind.THEM, Kind.NUMBER}
_JOKES = {"jk", "just kidding", "kidding", "joking", "not", "psych", "academic", "hypothetical"}
_MOST_SIGNS = 20  # that a clause remembers, which keeps the time linear


class _Reach(Enum):
    """How far a clause's talk carries into the clauses after it."""

    NONE = 0
    COMMENT = 1  # "because India is weak and China is not"
    AND = 2  # "I won't attack Ontario and take Quebec"
    LIST = 3  # "Green has 2 in Japan, 2 in Kamchatka"
    SENTENCE = 4  # "If you move, I attack"


def mark_talk(sentences: list[Sentence]) -> None:
    """Sets `talk` and `doubt` on the clauses."""
    muted: Sentence | None = None  # a line such as "Next turn:", whose list is talk
    muting: list[Token] = []  # its signs of talk
    reach, last = _Reach.NONE, None
    for sentence in sentences:
        if muted and last and (is_label(sentence) or (last is not muted and sentence.paragraph != last.paragraph)):
            muted = None
        if sentence.clauses[0].colon and sentence.clauses[0].kinds in ({Kind.WILL}, {Kind.RECAP}):
            muted = None
        goes_on = reach is _Reach.SENTENCE and last is not None and _goes_on(last, sentence)
        goes_on |= Kind.OR in sentence.clauses[0].joints and last is not None and _is_addressed(last)
        under = muting if muted else _sign_words(last.clauses) if goes_on and last else []
        reach = _mark_sentence(sentence, _Reach.SENTENCE if muted or goes_on else _Reach.NONE, under)
        if muted and may_head_orders(muted.clauses[-1]):
            _doubt_commands(sentence.clauses)
        if is_label(sentence) and (reach is _Reach.SENTENCE or _heads_talk(sentence)):
            muted, muting = sentence, _sign_words(sentence.clauses)
        for at, label in enumerate(sentence.clauses[:2]):
            if label.colon and may_head_orders(label) and Kind.LATER not in sentence.clauses[0].kinds:
                _doubt_commands(sentence.clauses[at + 1 :])
        if last and (last.line == sentence.line or _gives_up(last)) and _is_only_a_joke(sentence):
            _silence(last.clauses)
        last = sentence
    for sentence in disclaimed(sentences):
        _doubt_orders(sentence.clauses)


def _heads_talk(label: Sentence) -> bool:
    return heads_talk(label.clauses[-1]) or any(
        Kind.EARLIER in clause.kinds for clause in label.clauses[-2:-1] if Kind.BUT not in label.clauses[-1].joints
    )


def _is_addressed(sentence: Sentence) -> bool:
    """ "Get out of India. Otherwise ..."."""
    return any(clause.kinds & {Kind.YOU, Kind.OTHER} for clause in sentence.clauses)


def _is_only_a_joke(sentence: Sentence) -> bool:
    scoffs = Kind.BECAUSE in sentence.clauses[-1].joints and sentence.clauses[-1].opening == "if "  # "Ha, as if"
    return scoffs or all(token.text in _JOKES for clause in sentence.clauses for token in clause.tokens)


def _gives_up(sentence: Sentence) -> bool:
    return all(clause.kinds <= {Kind.ME, Kind.PHRASE} for clause in sentence.clauses)


def _silence(clauses: list[Clause]) -> None:
    for clause in clauses:
        clause.talk = clause.framed = clause.silenced = True


def _sign_words(clauses: list[Clause]) -> list[Token]:
    return [token for clause in clauses for token in (*clause.under, *sign_words(clause))][-_MOST_SIGNS:]


def _doubt_orders(clauses: list[Clause]) -> None:
    """Beside a disclaimer, only a plain command is worth asking about."""
    for clause in clauses:
        commands = clause.tokens[0].is_base_verb and Kind.NUMBER in clause.kinds
        clause.doubt = ONLY_A_PLAN if commands and Kind.PLACE in clause.kinds and not clause.talk else ""
    _silence(clauses)


def _doubt_commands(clauses: list[Clause]) -> None:
    for clause in clauses:
        if clause.talk and not signs_of(clause) and Kind.NUMBER in clause.kinds and Kind.PLACE in clause.kinds:
            clause.doubt = ONLY_A_PLAN


def _goes_on(last: Sentence, sentence: Sentence) -> bool:
    """Whether a sentence continues the plan or offer before it: "Next turn India. Then China." """
    first = sentence.clauses[0]
    if last.line != sentence.line or not any(clause.kinds & {Kind.PLACE, Kind.DEAL} for clause in last.clauses):
        return False
    offer = any(clause.kinds & {Kind.YOU, Kind.DEAL} for clause in last.clauses)
    plain = not any(clause.kinds & {*AMOUNTS, Kind.PHRASE} for clause in sentence.clauses)
    scores = Kind.STATUS in last.clauses[0].kinds and all(
        each.kinds <= {Kind.PLACE, Kind.NUMBER} for each in sentence.clauses[:2]
    )
    return (
        scores
        or bool(first.joints & {Kind.THEN, Kind.ONCE_TAKEN, Kind.OR})
        or (offer and plain and Kind.ME in first.kinds)
    )


def _mark_sentence(sentence: Sentence, reach: _Reach, under: list[Token]) -> _Reach:
    clauses = sentence.clauses
    _silence(_asked(sentence) + bargained(clauses) + _travels(clauses) + _statistics(clauses))
    for at, clause in enumerate(clauses):
        exclaims = at > 0 and clauses[0].kinds == {Kind.WOW} and not clause.kinds & ACTS and Kind.FROM in clause.kinds
        clause.talk |= exclaims
        clause.under = under
        if not _is_reached(clause, reach) or (at == 1 and _is_told(clauses[0], clause)):
            reach, under = _Reach.NONE, under if Kind.BECAUSE in clause.joints else []
        signs, clause.under = signs_of(clause), under
        under = _sign_words([clause])
        if not clause.talk and not reach.value and signs:
            clause.doubt = doubt_about(clause, signs)
        if clause.ours and {Kind.FRESH, Kind.VERB, Kind.PLACE} <= clause.kinds and not signs:
            clause.joints.discard(Kind.BECAUSE)  # "... because my new units go to Siam"
        clause.talk |= bool(signs or reach.value or Kind.BECAUSE in clause.joints)
        clause.framed |= reach is _Reach.SENTENCE or (reach is not _Reach.NONE and _is_hard(clauses[at - 1]))
        if (signs or Kind.BECAUSE in clause.joints) and not _is_an_aside(clauses, at):
            reach = max(reach, _reach(clause, signs, first=at == 0), key=lambda each: each.value)
    if len(clauses) > 1 and clauses[-1].kinds == {Kind.LATER} and clauses[-1].joints <= {Kind.COMMA, Kind.OPEN}:
        clauses[-2].talk = True  # "I take India, eventually"
    if clauses[-1].kinds in ({Kind.THEM, Kind.SAID}, {Kind.OTHER, Kind.SAID}, {Kind.YOU, Kind.SAID}):
        _silence(clauses)  # "Attack India, they said"
    mark_conditions(sentence)
    return reach


def _is_an_aside(clauses: list[Clause], at: int) -> bool:
    """Talk in brackets stays there, unless they end a label: "Draft (not final):"."""
    ends_label = any(Kind.COLON in after.joints for after in clauses[at + 1 : at + 2])
    return at > 0 and Kind.OPEN in clauses[at].joints and not ends_label


def _is_hard(clause: Clause) -> bool:
    return clause.framed or not signs_of(clause) <= {Kind.BE, Kind.STATE}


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
    whole = clause.kinds & {Kind.NUMBER, Kind.PLACE, Kind.NOT} or Kind.BECAUSE in clause.joints
    if (clause.colon or Kind.OPEN in clause.joints) and not whole and heads_talk(clause):
        return _Reach.SENTENCE
    if not clause.kinds & {Kind.VERB, Kind.PLACE} and not _recalls_a_deed(clause):
        return _Reach.NONE
    return _Reach.COMMENT if Kind.BECAUSE in clause.joints else _Reach.AND


def _recalls_a_deed(clause: Clause) -> bool:
    """ "I cashed a set on turn 9 and put it all in Peru"."""
    return [token.kind for token in clause.tokens[:2]] == [Kind.ME, Kind.PAST] and bool(clause.kinds & _ANOTHER_TURN)


def _frames_sentence(clause: Clause, signs: set[Kind], first: bool) -> bool:
    """Whether all that follows is supposed, reported, or set in another time."""
    if Kind.MAYBE in signs and clause.tokens[0].kind in (Kind.ME, Kind.YOU) and Kind.PLACE in clause.kinds:
        return True  # "I'd do a turn in China, ..."
    acts = Kind.PHRASE in clause.kinds or any(t.kind is Kind.VERB and t.value.form != "past" for t in clause.tokens)
    if any(token.text.startswith("oh ") for token in clause.tokens):
        return True  # sarcasm
    of_the_game = bool(clause.kinds & {Kind.PLACE, Kind.PHRASE, Kind.NUMBER, Kind.OTHER, Kind.YOU, Kind.THERE})
    if _opens_a_condition(clause) or (signs & _UNREAL and acts and (of_the_game or Kind.NOT not in signs)):
        return True
    bare = (
        signs != {Kind.YOU}
        and clause.kinds <= signs | {Kind.ME, Kind.TO, Kind.IN, Kind.WILL}
        and not signs & {Kind.NOT, Kind.STATE}
    )
    if (
        bare
        and signs & (_UNREAL | {Kind.EARLIER, Kind.SAID})
        and (first or Kind.LATER in signs or (clause.colon and signs != {Kind.OTHER}))
    ):
        return True  # "Next turn, ...", "Green, ..."
    recalls = clause.tokens[0].text in ("recap", "last turn")
    if clause.colon and (recalls or signs & {Kind.SAID, Kind.LATER, Kind.DEAL, Kind.STATUS}):
        return True
    if any(token.text == "used to" for token in clause.tokens) or clause.opening.startswith("should have "):
        return True
    if Kind.STATUS in signs:
        return len(clause.tokens) <= 3
    return Kind.SAID in signs and (bool(clause.kinds & ACTS) or {Kind.NUMBER, Kind.PLACE} <= clause.kinds)


def _opens_a_condition(clause: Clause) -> bool:
    """A "when" deep in a statement speaks only of that. "Should Green attack" is an "if"."""
    first = clause.tokens[0]
    if first.text in ("should", "were", "had") and len(clause.tokens) > 2:
        return clause.tokens[1].kind in _SUBJECTS or clause.opening.startswith("should the ")
    at = next((at for at, token in enumerate(clause.tokens) if token.kind is Kind.IF), None)
    return at is not None and (at < 3 or bool(clause.kinds & {Kind.PLACE, Kind.YOU, Kind.OTHER, Kind.PHRASE}))


def _is_reached(clause: Clause, reach: _Reach) -> bool:
    completes = clause.tokens[0].kind is Kind.TO  # "no choice but to attack"
    fresh_start = (Kind.BUT in clause.joints and not completes) or clause.tokens[0].text in ("instead", "actually")
    if fresh_start or reach is _Reach.NONE:
        return False
    if reach is _Reach.SENTENCE:
        return not _is_being_done(clause)
    if Kind.ME in clause.kinds and clause.kinds & ACTS:
        return False
    sends_the_rest = clause.tokens[0].is_base_verb and Kind.REST in clause.kinds
    if reach is _Reach.COMMENT and (sends_the_rest or (Kind.THEN in clause.joints and Kind.NUMBER in clause.kinds)):
        return False
    joined = bool(clause.joints & {Kind.AND, Kind.OR, Kind.THEN}) and not clause.joints & {Kind.COMMA, Kind.CLOSE}
    goes_on = reach is _Reach.LIST or (
        reach is _Reach.AND and Kind.THEN in clause.joints and Kind.FROM not in clause.kinds
    )
    listed = goes_on and not clause.kinds & {*ACTS, Kind.FRESH} and Kind.CLOSE not in clause.joints
    return joined or listed


def _is_being_done(clause: Clause) -> bool:
    """ "I am sending 8" is a deed, unless a condition, a bargain or another time stands over it."""
    said = clause.opening.startswith(("i am ", "we are ")) and Kind.NUMBER in clause.kinds and not signs_of(clause)
    if clause.kinds == {Kind.ME, Kind.PHRASE} and Kind.COLON in clause.joints and not clause.from_module:
        return all(
            token.text in ("proposal", "poll", "offer") for token in clause.under
        )  # "On the proposal: I vote yes"
    doing = said and clause.tokens[1].kind is Kind.VERB
    return doing and not any(token.kind in _OVER_A_DEED for token in clause.under) and bool(clause.under)


def _asked(sentence: Sentence) -> list[Clause]:
    """A question runs from the clause that opens it, so "6 on Siam, is that right?" still places 6."""
    if not sentence.question:
        first = [token for token in sentence.clauses[0].tokens if token.kind is not Kind.FIX][:2]
        inverted = len(first) == 2 and first[1].text in ("i", "we") and first[0].kind in _OPENS_A_QUESTION - {Kind.IF}
        inverted |= len(first) == 2 and first[0].text in ("do", "does") and first[1].kind in (Kind.UNITS, Kind.PLACE)
        return sentence.clauses if inverted and first[0].kind is not Kind.MAYBE else []
    opens = (at for at, clause in enumerate(sentence.clauses) if clause.tokens[0].kind in _OPENS_A_QUESTION)
    start = next(opens, 0)
    return sentence.clauses[0 if Kind.OR in sentence.clauses[start].joints else start :]


def _statistics(clauses: list[Clause]) -> list[Clause]:
    """A row that ends in a percentage gives odds or a poll, unless it spells out a whole order."""
    last = clauses[-1]
    if len(last.tokens) != 1 or not last.tokens[0].text.endswith("%") or Kind.OPEN in last.joints:
        return []
    return [] if any({Kind.VERB, Kind.WITH} <= clause.kinds for clause in clauses) else clauses


def _travels(clauses: list[Clause]) -> list[Clause]:
    """ "Off to Iceland, back in 5 days" is about the player, who has no units."""
    away = [token.text for clause in clauses for token in clause.tokens if token.kind is Kind.AWAY]
    if not away or any(text.endswith(("topic", "unrelated")) for text in away):
        return clauses if away else []
    if any(clause.kinds & AMOUNTS and any(token.own for token in clause.tokens) for clause in clauses[:1]):
        return []
    return [clause for clause in clauses if _is_journey(clause)]


def _is_journey(clause: Clause) -> bool:
    attacks = any(token.kind is Kind.VERB and token.value.sense == "attack" for token in clause.tokens)
    places = sum(token.kind is Kind.PLACE for token in clause.tokens)
    goes = places == 1 or (places == 2 and Kind.ME in clause.kinds)
    return (
        goes
        and Kind.OR not in clause.joints
        and not attacks
        and not clause.kinds & {*AMOUNTS, Kind.PHRASE, Kind.FRESH, Kind.UNITS}
    )
