"""Words whose meaning depends on their whole sentence, line or post: "ME", a quotation, "could you", an asterisk."""

from collections.abc import Collection
from itertools import groupby, pairwise, takewhile

from orders.context.address import mark_address
from orders.context.glosses import mark_glosses
from orders.context.options import mark_options
from orders.context.spots import DETERMINERS, EDGE, ENDS, QUANTITIES, Spot
from orders.language.tokens import Kind, Token, Verb
from orders.language.vocabulary.lists import COMPLAINTS, PRONOUNS

_BEFORE_A_PLACE = {Kind.TO, Kind.FROM, Kind.IN, Kind.VIA, Kind.VERB, Kind.NUMBER, Kind.FIELD, Kind.FRESH}
_AFTER_A_PLACE = {Kind.TO, Kind.VERB, Kind.NUMBER, Kind.FRESH, Kind.COLON, Kind.FROM, Kind.UNITS}
_BEFORE_A_VERB = ("i", "still", "only", "never")
_OF_A_DATE = {Kind.COMMA, Kind.OPEN, Kind.CLOSE, Kind.AWAY, Kind.LATER, Kind.WORD, Kind.FILLER}
_OF_AN_AGREEMENT = {Kind.BECAUSE, Kind.WORD, Kind.FILLER, Kind.WITH, Kind.OTHER, Kind.DEAL, Kind.NUMBER, Kind.COMMA}


def mark_stretches(tokens: list[Token]) -> None:
    _mark_telegram(tokens)
    _mark_exclaimed_asides(tokens)
    vouched = any(token.kind is Kind.VOUCH for token in tokens)
    rival_named = False
    for _, run in groupby(tokens, lambda token: token.kind in ENDS):
        sentence = list(run)
        _name_shy_places(sentence)
        mark_address(sentence, rival_named)
        rival_named |= any(token.kind is Kind.OTHER and token.text not in PRONOUNS for token in sentence)
        mark_glosses(sentence)
        _mark_idle_also(sentence)
        _mark_adjectives(sentence)
        _mark_second_thought(sentence)
    for _, run in groupby(tokens, lambda token: token.kind is Kind.LINE):
        line = list(run)
        _mark_quotations(line, vouched)
        _mark_complaint(line)
    _mark_addressee(tokens)
    _mark_history(tokens)
    _mark_idle_labels(tokens)
    mark_options(tokens)
    _mark_stars(tokens)
    _mark_numbering([token for token in tokens if token.text != "#"])


def _mark_telegram(tokens: list[Token]) -> None:
    stops = [token for token in tokens if token.text == "stop"]
    for token in stops if len(stops) > 2 else ():
        token.kind = Kind.STOP


def _mark_exclaimed_asides(tokens: list[Token]) -> None:
    """ "Attack India (at last!) from Siam" is one sentence."""
    for mark, close, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if mark.text == "!" and close.kind is Kind.CLOSE and after.kind in _BEFORE_A_PLACE - {Kind.VERB, Kind.NUMBER}:
            mark.kind = Kind.FILLER


def _name_shy_places(sentence: list[Token]) -> None:
    shy = [at for at, token in enumerate(sentence) if token.kind in (Kind.WORD, Kind.ME) and token.value]
    kinds = {token.kind for token in sentence}
    has_place = Kind.PLACE in kinds or sum(sentence[at].kind is Kind.WORD for at in shy) > 1
    routed = has_place or any(sentence[at].kind is Kind.WORD for at in shy)
    for at in shy:
        spot = Spot(sentence, at)
        if spot.token.kind is Kind.ME:
            named = routed and _stands_for_a_place(spot, sentence)
        else:
            fits = spot.before.kind in _BEFORE_A_PLACE or spot.after.kind in _AFTER_A_PLACE or spot.after.text in "(-"
            fits |= (
                spot.before.kind in (Kind.AND, Kind.COMMA) and spot.after.kind is Kind.WITH and len(spot.token.text) < 7
            )
            fits &= spot.before.kind not in ENDS or spot.right.text not in DETERMINERS  # "Per my last post"
            named = fits and spot.after.kind is not Kind.WORD and (has_place or bool(kinds & {*QUANTITIES, Kind.VERB}))
        if named:
            spot.token.kind = Kind.PLACE


def _stands_for_a_place(spot: Spot, sentence: list[Token]) -> bool:
    """Whether "me", "we" or "us" is a territory's initials."""
    if spot.after.kind is Kind.VERB:
        return spot.after.value.form == "third" and (spot.token.own or spot.token.text != "we")
    if spot.after.text == "->":
        return True
    if spot.before.kind is Kind.VERB and spot.before.value.sense not in ("attack", "fortify"):
        return False
    if spot.before.kind is Kind.VERB and spot.behind.kind is Kind.COMMA and spot.after.kind in (*ENDS, Kind.CLOSE):
        return False  # "..., fight me"
    if spot.token.text == "me" and not any(token.own for token in sentence):
        return Kind.NUMBER in {token.kind for token in sentence} and spot.before.kind in (Kind.TO, Kind.VERB)
    return spot.before.kind in _BEFORE_A_PLACE and spot.before.text != "for" and spot.after.kind is not Kind.IN


def _mark_idle_also(sentence: list[Token]) -> None:
    """ "I also like cheese" adds to no set of orders."""
    kinds = {token.kind for token in sentence}
    if Kind.WORD in kinds and not kinds & {Kind.PLACE, Kind.PHRASE, Kind.COLON, Kind.THERE}:
        for token in sentence:
            if token.kind is Kind.ALSO and token.text in ("also", "as well", "additional"):
                token.kind = Kind.FILLER


def _mark_adjectives(sentence: list[Token]) -> None:
    """Whatever they are called, "all resulting and ordinary reinforcements" are the writer's."""
    for at, token in enumerate(sentence):
        if token.kind in QUANTITIES or token.text in ("my", "our"):
            ahead = sentence[at + 1 : at + 7]
            words = list(takewhile(lambda each: each.kind in (Kind.WORD, Kind.AND, Kind.FILLER), ahead))
            described = [each.kind for each in ahead[len(words) : len(words) + 1]] == [Kind.FRESH]
            if described and words and Kind.AND not in (words[0].kind, words[-1].kind):
                for word in words:
                    word.kind = Kind.FILLER


def _mark_second_thought(sentence: list[Token]) -> None:
    """ "No, one has to stay behind, so 9": all before the new number only gives the reason."""
    said = [token for token in sentence if token.kind not in (Kind.COMMA, Kind.FILLER)]
    if len(said) < 3 or said[-1].kind is not Kind.NUMBER or said[-2].text != "so":
        return
    if (said[0].text == "no" or said[0].kind is Kind.FIX) and not any(token.kind is Kind.PLACE for token in said):
        for token in sentence[: sentence.index(said[-2])]:
            token.kind = Kind.FILLER
        said[-2].kind = Kind.FIX


def _mark_history(tokens: list[Token]) -> None:
    """Lines labelled "Turn 2:", "Turn 3:" are a record or a plan, since one post orders one turn."""
    runs = zip([EDGE, *tokens], tokens, tokens[1:], tokens[2:], strict=False)
    labels = [
        (word, number)
        for start, word, number, mark in runs
        if start.kind in ENDS
        and word.text in ("turn", "round", "t")
        and number.kind is Kind.NUMBER
        and mark.text == ":"
    ]
    for word, number in labels if len({number.value for _, number in labels}) > 1 else ():
        word.kind, number.kind = Kind.EARLIER, Kind.FILLER


def _mark_idle_labels(tokens: list[Token]) -> None:
    """What stands before the colon of "Edit, two minutes later:" and "As cleared with Blue:" is no sign of talk."""
    for at, (before, token) in enumerate(pairwise([EDGE, *tokens])):
        if before.kind in ENDS and (token.kind is Kind.EDIT or token.text in ("as", "per")):
            idle = _OF_A_DATE if token.kind is Kind.EDIT else _OF_AN_AGREEMENT
            ahead = tokens[at + (token.kind is Kind.EDIT) : at + 9]
            label = ahead[: next((n for n, each in enumerate(ahead) if each.kind not in idle), 0)]
            for each in label if [each.kind for each in ahead[len(label) :][:1]] == [Kind.COLON] else ():
                each.kind = Kind.FILLER


def _mark_quotations(line: list[Token], vouched: bool) -> None:
    """Words in quotation marks are someone's speech, unless they are only a name or are the whole line."""
    marks = [at for at, token in enumerate(line) if token.kind is Kind.QUOTE]
    for opening, closing in zip(marks[::2], marks[1::2], strict=False):
        inside = line[opening + 1 : closing]
        if (
            1 < len(inside) < len(line) - 2
            and not vouched
            and not _only(inside, {Kind.PLACE, Kind.FILLER, Kind.NAME, Kind.WORD})
        ):
            of_the_game = any(token.kind in (Kind.PLACE, Kind.PHRASE, Kind.NUMBER) for token in inside)
            for token in inside:
                token.kind, token.quoted = Kind.SAID if of_the_game else Kind.FILLER, True
    for at in marks:
        line[at].kind = Kind.FILLER


def _mark_complaint(line: list[Token]) -> None:
    """ "I put" and "I hit" have no tense of their own. Beside a complaint about the last turn, they are past."""
    complains = any(token.text.startswith("map is") or not COMPLAINTS.isdisjoint(token.text.split()) for token in line)
    complains &= not any(
        who.text in ("i", "and") and verb.text in ("attack", "move", "send") for who, verb in pairwise(line)
    )
    for at, (who, verb) in enumerate(pairwise([EDGE, *line])):
        timeless = verb.kind is Kind.VERB and verb.text in ("put", "hit", "put down")
        if timeless and ((complains and who.kind is Kind.ME) or _goes_on_in_the_past(line[at : at + 16])):
            verb.value = Verb(verb.value.sense, "past")


def _goes_on_in_the_past(tokens: list[Token]) -> bool:
    """ "... put 6 in Egypt, attacked the Middle East"."""
    sentence = (
        token for token in takewhile(lambda token: token.kind not in ENDS, tokens) if token.text not in _BEFORE_A_VERB
    )
    verbs = (two for one, two in pairwise(sentence) if one.kind in (Kind.COMMA, Kind.AND, Kind.THEN))
    return any(token.text == "forgot to" or token.kind is Kind.PAST or token.is_past_verb for token in verbs)


def _mark_addressee(tokens: list[Token]) -> None:
    """In a letter that begins "Dear Iceland", "I am attacking you" names its target."""
    opening = [token for token in tokens[:6] if token.kind is not Kind.LINE][:2]
    if len(opening) < 2 or opening[0].text != "dear" or opening[1].kind is not Kind.PLACE:
        return
    for verb, you in pairwise(tokens):
        if you.text == "you" and verb.kind is Kind.VERB and verb.value.sense == "attack":
            you.kind, you.value = Kind.PLACE, opening[1].value


def _mark_stars(tokens: list[Token]) -> None:
    """A post's only asterisk corrects, if a name or number stands alone with it. Any other is a bullet."""
    stars = [at for at, token in enumerate(tokens) if token.kind is Kind.STAR]
    for at in stars:
        tokens[at].kind = Kind.FILLER
    if len(stars) != 1:
        return
    at, parts = stars[0], (Kind.PLACE, Kind.NUMBER)
    after = [token.kind for token in tokens[at + 1 : at + 5] if token.kind not in (Kind.TO, Kind.FROM, Kind.WITH)]
    before = [token.kind for token in tokens[max(at - 2, 0) : at]]
    if after[:1] and after[0] in parts and (after[1:2] or [Kind.LINE])[0] in (*ENDS, Kind.FILLER, Kind.COMMA):
        tokens[at].kind = Kind.FIX
    elif len(before) == 2 and before[0] in (*ENDS, Kind.WITH) and before[1] in parts:
        tokens[at].kind = Kind.FIX
        tokens[at - 1], tokens[at] = tokens[at], tokens[at - 1]
        for token in takewhile(lambda token: token.kind not in (*ENDS, *parts), tokens[at + 1 :]):
            token.kind = Kind.FILLER


def _mark_numbering(tokens: list[Token]) -> None:
    """ "Attack 1:" and the "Attack 2:" after it count orders, and not units."""
    seen: set[int] = {0}
    for start, label, number, mark in zip([EDGE, *tokens], tokens, tokens[1:], tokens[2:], strict=False):
        is_label = start.kind in ENDS and label.text in ("attack", "move") and mark.text in (":", "-", "\n")
        if is_label and number.kind is Kind.NUMBER and isinstance(number.value, int) and number.value - 1 in seen:
            seen.add(number.value)
            number.kind, mark.kind = Kind.FILLER, Kind.LINE if mark.kind is Kind.LINE else Kind.COLON


def _only(tokens: list[Token], kinds: Collection[Kind]) -> bool:
    return all(token.kind in kinds for token in tokens)
