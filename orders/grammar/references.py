"""An order may point back at talk: "India looks weak. Attack it with 9", "Egypt is at 7. Add 6"."""

from collections import deque
from dataclasses import replace
from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.language.tokens import AMOUNTS, Kind, Token

_REACH = 6  # clauses
_FORMER_AND_LATTER = ("former", "latter")
_AN_ARM = [Kind.PLACE, Kind.WITH, Kind.NUMBER]
_NOT_NOW = {Kind.NOT, Kind.IF, Kind.LATER, Kind.EARLIER}
_SAYS_NOTHING = (Kind.ME, Kind.WILL, Kind.WISH, Kind.UNITS, Kind.WITH, Kind.FRESH, Kind.IN, Kind.TO)


def name_antecedents(sentences: list[Sentence]) -> None:
    """Puts the territory that was talked about in the place of the word, or the gap, that stands for it."""
    _join_answers(sentences)
    _name_former_and_latter(sentences)
    for sentence in sentences:
        _name_subjects(sentence)
        _name_a_pincers_target(sentence)
    _note_what_was_named(sentences)
    _name_the_only_one(sentences)
    topic: Clause | None = None
    paragraph = since = 0
    for sentence in sentences:
        for clause in sentence.clauses:
            since += 1
            if topic and not clause.talk and since <= _REACH and sentence.paragraph == paragraph:
                _complete(clause, topic, adjacent=since == 1)
            if _places_in(clause):
                topic, paragraph, since = clause if _only_mentions(clause) else None, sentence.paragraph, 0


def _places_in(clause: Clause) -> list[Token]:
    """One that is ruled out, as in "not China", is what no pronoun stands for."""
    ruled_out = clause.tokens[0].kind is Kind.RATHER_THAN
    return [] if ruled_out else [token for token in clause.tokens if token.kind is Kind.PLACE]


def _note_what_was_named(sentences: list[Sentence]) -> None:
    """ "I have 10 in Siam. 7 attack China": what the talk has only just named may settle a pronoun or a source."""
    named: list[Token] = []
    for sentence in sentences:
        named, fresh = [] if sentence.starts_line else named, True
        for clause in sentence.clauses:
            clause.named = named
            if places := _places_in(clause):
                ordered = (clause.kinds & {*AMOUNTS, Kind.FRESH} and not clause.talk) or Kind.OR in clause.joints
                listed = not fresh and Kind.AND in clause.joints
                ordered = ordered or (listed and not named)  # "3 each on Brazil and Peru"
                named, fresh = [] if ordered else (named[-3:] if listed else []) + places[:4], False


def _name_the_only_one(sentences: list[Sentence]) -> None:
    """However far back it was named, only a rival's land is attacked, and only the writer's is reinforced."""
    named: dict[bool, dict[tuple[str, ...], Token]] = {True: {}, False: {}}
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        for at, token in enumerate(clause.tokens):
            if token.kind is Kind.PLACE and not token.value.region:
                named[token.own][token.value.territories] = token
            elif token.kind is Kind.THERE and not clause.talk:
                own = _must_be_own(clause, at)
                if own is not None and len(named[own]) == 1:
                    (place,) = named[own].values()
                    clause.tokens[at] = replace(place, start=token.start, end=token.end)
                    clause.kinds.add(Kind.PLACE)


def _must_be_own(clause: Clause, pronoun: int) -> bool | None:
    before, text = clause.tokens[max(pronoun - 1, 0)], clause.tokens[pronoun].text
    if text == "it" and before.kind is Kind.VERB and before.value.sense == "attack":
        return False if Kind.WITH in clause.kinds and clause.kinds & {*AMOUNTS, Kind.BUT_FOR} else None
    if (text != "there" and before.text != "on") or clause.kinds & {Kind.FROM, Kind.PLACE}:
        return None
    places = Kind.FRESH in clause.kinds or any(token.text.startswith("all ") for token in clause.tokens[:8])
    return True if places else None


def _name_subjects(sentence: Sentence) -> None:
    """ "Siam, against all advice, attacks China": the subject stands before the aside."""
    subject = sentence.clauses[0]
    if subject.kinds - {Kind.UNITS} != {Kind.PLACE} or not subject.tokens[0].own:
        return
    for aside, clause in pairwise(sentence.clauses[1:8]):
        verb = clause.tokens[0]
        if aside.kinds & {Kind.PLACE, Kind.IF, Kind.LATER, Kind.EARLIER}:
            return
        if verb.kind is Kind.VERB and verb.value.form == "third" and Kind.FROM not in clause.kinds:
            clause.tokens.insert(0, replace(subject.tokens[0], start=verb.start, end=verb.start))
            return


def _name_a_pincers_target(sentence: Sentence) -> None:
    """ "Ontario gets it from two sides: Alberta with 2, Western US with 7"."""
    first, *arms = sentence.clauses
    targets = _places_in(first)
    listed = all([token.kind for token in arm.tokens] == _AN_ARM and arm.tokens[0].own and not arm.talk for arm in arms)
    acts = Kind.VERB in first.kinds or first.tokens[0].text == "pincer"
    if (
        len(arms) < 2
        or not (listed and acts)
        or first.talk
        or first.kinds & AMOUNTS
        or len(targets) != 1
        or targets[0].own
    ):
        return
    first.talk = True
    for arm in arms:
        end = arm.tokens[0].end
        arm.tokens[1:1] = [Token(Kind.TO, "to", end, end), replace(targets[0], start=end, end=end)]
        arm.kinds.add(Kind.TO)


def _join_answers(sentences: list[Sentence]) -> None:
    """ "Where do my 6 go? Egypt." """
    for question, answer in pairwise(sentences):
        asked, said = question.clauses[-1], answer.clauses[0]
        amount = next((token for token in asked.tokens if token.kind in (Kind.NUMBER, Kind.FRESH)), None)
        names_own = said.kinds <= {Kind.PLACE, Kind.IN, Kind.TO} and said.tokens[-1].own and not answer.question
        if question.question and Kind.BECAUSE in asked.joints and amount and names_own and len(answer.clauses) == 1:
            said.talk = False
            said.tokens.insert(0, replace(amount, start=said.tokens[0].start))


def _name_former_and_latter(sentences: list[Sentence]) -> None:
    pair: deque[Token] = deque(maxlen=2)
    awaited = False  # one of the two has been spoken of, and the other may follow
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        for at, token in enumerate(clause.tokens):
            if token.kind is Kind.PLACE and not awaited:
                pair.append(token)
            elif token.text in _FORMER_AND_LATTER and len(pair) == 2:
                named = pair[_FORMER_AND_LATTER.index(token.text)]
                clause.tokens[at], awaited = replace(named, start=token.start, end=token.end), not awaited


def _only_mentions(clause: Clause) -> bool:
    war = any(token.text.endswith(" war") for token in clause.tokens)
    chats = Kind.WISH in clause.kinds or war or (Kind.WORD in clause.kinds and Kind.VERB not in clause.kinds)
    chats |= clause.opening.startswith("to ") and clause.tokens[-1].text.endswith((" target", " objective"))
    chats |= clause.kinds == {Kind.PLACE} and not clause.tokens[0].own and Kind.THEN not in clause.joints
    chats |= Kind.VAGUE in clause.kinds and clause.colon
    return clause.talk or (chats and not clause.kinds & {*AMOUNTS, Kind.FROM, Kind.FRESH})


def _complete(clause: Clause, topic: Clause, adjacent: bool) -> None:
    tokens = clause.tokens
    senses = {token.value.sense for token in tokens if token.kind is Kind.VERB}
    pronoun = next((at for at, token in enumerate(tokens) if _is_pronoun(token, clause)), None)
    if pronoun is not None:
        terse = tokens[0].kind in AMOUNTS and len(tokens) <= 4
        if (terse or senses) and (clause.kinds & {*AMOUNTS, Kind.FROM, Kind.FRESH} or senses == {"attack"}):
            place = _named(topic, _is_own(tokens, pronoun, senses))
            alike = {
                each.value.territories
                for each in clause.named
                if place and each.own is place.own and not each.value.region
            }
            if place and len(alike) < 2 and (pronoun or senses == {"get"} or Kind.BUT in clause.joints):
                tokens[pronoun] = replace(tokens[pronoun], kind=Kind.PLACE, value=place.value, own=place.own)
                clause.kinds.add(Kind.PLACE)
    elif adjacent and Kind.THERE not in clause.kinds and not topic.kinds & _NOT_NOW and not clause.colon:
        _fill_gap(clause, topic, senses)


def _is_pronoun(token: Token, clause: Clause) -> bool:
    part_of_them = token.kind is Kind.THEM and {Kind.OF, Kind.NUMBER} <= clause.kinds and Kind.FROM not in clause.kinds
    is_plural = ("them" in token.text or token.text == "they") and (Kind.EACH in clause.kinds or token.text != "them")
    return (token.kind is Kind.THERE and not is_plural) or part_of_them


def _is_own(tokens: list[Token], pronoun: int, senses: set[str]) -> bool | None:
    """Whether the pronoun stands for the writer's land. None if it may be either."""
    if senses & {"put", "get"} or tokens[pronoun].kind is Kind.THEM or tokens[pronoun - 1].kind is Kind.FROM:
        return True
    return False if "attack" in senses and tokens[pronoun - 1].kind in (Kind.VERB, Kind.IN) else None


def _named(topic: Clause, own: bool | None) -> Token | None:
    places = [token for token in topic.tokens if token.kind is Kind.PLACE]
    fitting = {
        token.value.territories: token for token in places if own in (None, token.own) or (own and len(places) == 1)
    }
    return next(iter(fitting.values())) if len(fitting) == 1 else None


def _fill_gap(clause: Clause, topic: Clause, senses: set[str]) -> None:
    """ "Add 6" and "9 from Siam are going in" lack only their target."""
    kinds = [token.kind for token in clause.tokens if token.kind not in _SAYS_NOTHING]
    if kinds == [Kind.VERB, Kind.NUMBER]:
        fits = Kind.WISH in topic.kinds or senses <= {"put", "attack"}
    else:
        fits = [kind for kind in kinds if kind is not Kind.VERB] == [Kind.NUMBER, Kind.FROM, Kind.PLACE]
    place = _named(topic, True if "put" in senses else None)
    if fits and place and clause.joints <= {Kind.BUT, Kind.COLON, Kind.COMMA} and Kind.YOU not in topic.kinds:
        end = clause.tokens[-1].end
        if clause.tokens[-1].kind in (Kind.IN, Kind.TO):
            clause.tokens.pop()
        clause.tokens += [Token(Kind.TO, "to", end, end), replace(place, text="", start=end, end=end)]
