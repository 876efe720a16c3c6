"""Which clauses are talk: questions, threats, offers, negations, the past, later turns and what others do."""

from itertools import pairwise, takewhile

from orders.grammar.bargains import bargained
from orders.grammar.clauses import Clause, Sentence
from orders.grammar.doubts import ONLY_A_PLAN, doubt_about, mark_conditions
from orders.grammar.governors import UNKNOWN_GOVERNOR, is_governed
from orders.grammar.labels import disclaimed, heads_talk, is_label, may_head_orders
from orders.grammar.reach import Reach, framed_from_behind, is_reached, is_sequel, reach_of, says_it_is_doing
from orders.grammar.signs import ACTS, sign_words, signs_of
from orders.language.tokens import AMOUNTS, Kind, Token

_OPENS_A_QUESTION = {Kind.BE, Kind.ASKS, Kind.MAYBE, Kind.STATE, Kind.WILL, Kind.PAST, Kind.IF}
_ASKS_WITH_NO_MARK = ("do you", "how do", "how can", "is it", "anyone know", "does anyone")
_JOKES = {"jk", "just kidding", "kidding", "joking", "not", "psych", "academic", "hypothetical", "rejected"}
_MOST_SIGNS = 20  # that a clause remembers, which keeps the time linear


def mark_talk(sentences: list[Sentence]) -> None:
    """Sets `talk` and `doubt` on the clauses."""
    muted: Sentence | None = None  # a line such as "Next turn:", whose list is talk
    muting: list[Token] = []  # its signs of talk
    reach, last = Reach.NONE, None
    for sentence in sentences:
        if muted and last and (is_label(sentence) or (last is not muted and sentence.paragraph != last.paragraph)):
            muted = None
        if sentence.clauses[0].colon and sentence.clauses[0].kinds in ({Kind.WILL}, {Kind.RECAP}):
            muted = None
        goes_on = reach is Reach.SENTENCE and last is not None and _goes_on(last, sentence)
        goes_on |= Kind.OR in sentence.clauses[0].joints and last is not None and _is_an_ultimatum(last, sentence)
        under = muting if muted else _sign_words(last.clauses) if goes_on and last else []
        reach = _mark_sentence(sentence, Reach.SENTENCE if muted or goes_on else Reach.NONE, under)
        if muted and may_head_orders(muted.clauses[-1]) and Kind.LATER not in muted.clauses[0].kinds:
            _doubt_commands(sentence.clauses)
        if is_label(sentence) and (reach is Reach.SENTENCE or _heads_talk(sentence)):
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
    return (
        heads_talk(label.clauses[-1])
        or any(
            Kind.EARLIER in clause.kinds for clause in label.clauses[-2:-1] if Kind.BUT not in label.clauses[-1].joints
        )
        or (label.clauses[0].opening.startswith("things ") and Kind.NOT in label.clauses[0].kinds)
    )


def _is_an_ultimatum(demand: Sentence, sentence: Sentence) -> bool:
    """ "Get out of India. Otherwise ..."."""
    addressed = any(clause.kinds & {Kind.YOU, Kind.OTHER} for clause in demand.clauses)
    return addressed or {Kind.ME, Kind.WILL} <= sentence.clauses[0].kinds


def _is_only_a_joke(sentence: Sentence) -> bool:
    scoffs = Kind.BECAUSE in sentence.clauses[-1].joints and sentence.clauses[-1].opening.strip() == "if"  # "Ha, as if"
    first = [token.text for token in sentence.clauses[0].tokens[:2]]
    opens = (first[0] == "sike" and first[-1] != "is") or (
        first[0] == "jk" and first[-1] in ("lmao", "lmfao", "rofl", "xd")
    )
    return scoffs or opens or all(token.text in _JOKES for clause in sentence.clauses for token in clause.tokens)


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


def _mark_sentence(sentence: Sentence, reach: Reach, under: list[Token]) -> Reach:
    clauses = sentence.clauses
    _silence(_asked(sentence) + bargained(clauses) + _travels(clauses) + _statistics(clauses))
    for at, clause in enumerate(clauses):
        exclaims = at > 0 and clauses[0].kinds == {Kind.WOW} and Kind.FIX not in clauses[at - 1].kinds
        clause.talk |= exclaims and not clause.kinds & ACTS and Kind.FROM in clause.kinds
        clause.talk |= at > 0 and _goes_on_about_a_rival(clauses[at - 1], clause)
        clause.under = under
        reached = is_reached(clause, reach) or (reach is not Reach.NONE and is_sequel(clauses[at - 1 : at], clause))
        if not reached or (at == 1 and _is_told(clauses[0], clause)):
            reach, under = Reach.NONE, under if Kind.BECAUSE in clause.joints else []
        signs, clause.under = signs_of(clause), under
        under = _sign_words([clause])
        if not clause.talk and not reach.value and signs <= {Kind.BE, Kind.STATE} and is_governed(clause):
            _silence(clauses[at : at + 1 + len(list(takewhile(_is_coordinated, clauses[at + 1 :])))])
            clause.doubt = UNKNOWN_GOVERNOR if Kind.PLACE in clause.kinds and clause.kinds & AMOUNTS else ""
        if not clause.talk and not reach.value and signs:
            clause.doubt = doubt_about(clause, signs)
        if clause.ours and {Kind.FRESH, Kind.VERB, Kind.PLACE} <= clause.kinds and not signs:
            clause.joints.discard(Kind.BECAUSE)  # "... because my new units go to Siam"
        if says_it_is_doing(clause) and Kind.WITH in clause.kinds:
            clause.joints.discard(Kind.BECAUSE)
        clause.talk |= bool(signs or reach.value or Kind.BECAUSE in clause.joints)
        clause.framed |= reach is Reach.SENTENCE or (reach is not Reach.NONE and _is_hard(clauses[at - 1]))
        if (signs or Kind.BECAUSE in clause.joints) and not _is_an_aside(clauses, at):
            reach = max(reach, reach_of(clause, signs, first=at == 0), key=lambda each: each.value)
    if len(clauses) > 1 and clauses[-1].kinds == {Kind.LATER} and clauses[-1].joints <= {Kind.COMMA, Kind.OPEN}:
        clauses[-2].talk = True  # "I take India, eventually"
    _silence(framed_from_behind(clauses))
    clauses[0].talk |= len(clauses) > 1 and _shares_its_subject(*clauses[:2])
    for deed, remark in pairwise(clauses):
        if remark.opening.startswith(("that is for ", "this is for ")) and Kind.LATER in remark.kinds:
            _silence([deed])
    if clauses[-1].kinds in ({Kind.THEM, Kind.SAID}, {Kind.OTHER, Kind.SAID}, {Kind.YOU, Kind.SAID}):
        _silence(clauses)  # "Attack India, they said"
    mark_conditions(sentence)
    return reach


def _shares_its_subject(name: Clause, statement: Clause) -> bool:
    """ "Iceland and Scandinavia have 1 each"."""
    plural = [token.text for token in statement.tokens[1:2]] in (["have"], ["are"])
    return name.kinds == {Kind.PLACE} and statement.talk and Kind.AND in statement.joints and plural


def _goes_on_about_a_rival(before: Clause, clause: Clause) -> bool:
    """ "Blue made the best start, taking Greenland with 4"."""
    first = clause.tokens[0]
    participle = first.kind is Kind.VERB and first.value.form == "gerund" and clause.joints == {Kind.COMMA}
    ours = any(token.own for token in clause.tokens)
    return participle and not ours and before.tokens[0].kind is Kind.OTHER and Kind.PAST in before.kinds


def _is_coordinated(clause: Clause) -> bool:
    return (
        clause.joints - {Kind.COMMA} in ({Kind.AND}, {Kind.THEN}, {Kind.AND, Kind.THEN})
        and clause.tokens[0].is_base_verb
    )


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


def _asked(sentence: Sentence) -> list[Clause]:
    """A question runs from the clause that opens it, so "6 on Siam, is that right?" still places 6."""
    if not sentence.question:
        first = [token for token in sentence.clauses[0].tokens if token.kind is not Kind.FIX][:2]
        inverted = len(first) == 2 and first[1].text in ("i", "we") and first[0].kind in _OPENS_A_QUESTION - {Kind.IF}
        inverted |= " ".join(token.text for token in first) in _ASKS_WITH_NO_MARK
        inverted |= len(first) == 2 and first[0].text in ("do", "does") and first[1].kind in (Kind.UNITS, Kind.PLACE)
        return sentence.clauses if inverted and first[0].kind is not Kind.MAYBE else []
    opens = (at for at, clause in enumerate(sentence.clauses) if clause.tokens[0].kind in _OPENS_A_QUESTION)
    start = next(opens, 0)
    stands = any(clause.kinds & {*AMOUNTS, Kind.FRESH, Kind.PHRASE} for clause in sentence.clauses[:start])
    return sentence.clauses[start if stands and Kind.OR not in sentence.clauses[start].joints else 0 :]


def _statistics(clauses: list[Clause]) -> list[Clause]:
    """A row that ends in a percentage gives odds or a poll, unless it spells out a whole order."""
    last = clauses[-1]
    if len(last.tokens) != 1 or not last.tokens[0].text.endswith("%") or Kind.OPEN in last.joints:
        return []
    return [] if any({Kind.VERB, Kind.WITH} <= clause.kinds for clause in clauses) else clauses


def _travels(clauses: list[Clause]) -> list[Clause]:
    """ "Off to Iceland, back in 5 days" is about the player, who has no units."""
    away = [token.text for clause in clauses for token in clause.tokens if token.kind is Kind.AWAY]
    if not away or any(text.endswith("topic") for text in away):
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
