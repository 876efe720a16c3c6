"""The grammar across sentences: a terse order borrows what it leaves out from its heading, or the order before it."""

from copy import copy

from orders.grammar.clauses import Sentence
from orders.grammar.drafts import Draft, Mention
from orders.grammar.joining import CHANGES, completes, is_opener, joined
from orders.grammar.loose_ends import doubt_limited_moves
from orders.grammar.parser import parse
from orders.grammar.references import name_antecedents
from orders.language.tokens import Kind, Verb
from orders.names import Place

_NO_HEADING = {Kind.NOT, Kind.OTHER, Kind.SAID, Kind.MAYBE}
_HEADS_A_LIST = ("attack", "inva", "offens", "mov", "transfer", "fortif", "reinf", "deploy", "plac", "build", "recruit")


def drafts_of(sentences: list[Sentence]) -> list[Draft]:
    found: list[Draft] = []
    verb: Verb | None = None  # what the heading above says the lines are
    topic: list[Place] = []
    changes: set[Kind] = set()  # "Correction:" on a line of its own
    others = any(Kind.OTHER in clause.kinds for sentence in sentences for clause in sentence.clauses)
    name_antecedents(sentences)
    for number, sentence in enumerate(sentences):
        drafts = joined(sentence, number)
        if found and drafts and found[-1].sentence == number - 1 and completes(found[-1], drafts[0]):
            del drafts[0]
        for draft in drafts:
            draft.aloud = others
        below = sentences[number + 1 : number + 2]
        if not topic and _heads_placements(drafts, below):
            drafts[0].colon = True
        if _names_a_front(sentence, drafts, below):
            topic = drafts[0].places if Kind.FRESH in drafts[0].kinds else drafts.pop().places
        elif _heads_orders(sentence, drafts) or _is_title(sentence, drafts):
            verb, topic = _heading(drafts[0], verb)
            drafts[0].colon |= bool(below)
        elif sentence.clauses[0].colon and sentence.starts_line and not (topic and _is_entry(drafts)):
            label = sentence.clauses[0]
            verb, topic = None if label.kinds & _NO_HEADING else _heading(parse(label)[0], verb)[0], []
        repeats = bool(found and drafts) and _says_the_same(drafts[0])
        _lend(drafts, verb, topic, found[-1] if repeats else None)
        changes = _spread_changes(drafts, changes)
        found += drafts
    found = _with_stated_strengths(_with_common_targets(_with_common_amounts(found)))
    doubt_limited_moves(sentences, found)
    return found


def _says_the_same(draft: Draft) -> bool:
    """ "Same from Peru", "Siam does the same", "Ural joins in"."""
    if draft.verb_text.startswith("join") and draft.sense == "send":
        return True
    return draft.first is Kind.EACH or "the same" in draft.opening or (draft.odd_amount and Kind.EACH in draft.kinds)


def _with_common_amounts(drafts: list[Draft]) -> list[Draft]:
    """ "One each on:", above a list of names."""
    heading: Draft | None = None
    for draft in drafts:
        if heading and draft.kinds == {Kind.PLACE}:
            draft.amount, draft.verb, draft.borrowed = copy(heading.amount), Verb("put"), True
            draft.kinds |= {Kind.EACH}
        else:
            heading = (
                draft if draft.colon and draft.counted and Kind.EACH in draft.kinds and not draft.mentions else None
            )
    return drafts


def _with_stated_strengths(drafts: list[Draft]) -> list[Draft]:
    """ "The 7th Cavalry, 5 armies strong, rides from Alaska to Alberta"."""
    kept: list[Draft] = []
    for draft in drafts:
        if not draft.measured and not draft.onward and draft.routed:
            strengths = [at for at in range(len(kept))[-3:] if _is_strength_of(kept[at], draft)]
            if len(strengths) == 1:
                draft.amount = kept.pop(strengths[0]).amount
        kept.append(draft)
    return kept


def _is_strength_of(draft: Draft, move: Draft) -> bool:
    near = draft.sentence == move.sentence or (Kind.FIELD in draft.kinds and draft.is_next_to(move))
    counts_units = bool(draft.kinds & {Kind.UNITS, Kind.FIELD}) or draft.verb_text == "move"
    placeless = not any(place.territories for place in draft.places) and Kind.FRESH not in draft.kinds
    return near and draft.counted and counts_units and placeless and draft.sense in ("", "move") and not draft.spoken


def _with_common_targets(drafts: list[Draft]) -> list[Draft]:
    """ "Attack on China:" is no order, but gives its target to the "9 from Siam" and "3 from Ural" below it."""
    kept: list[Draft] = []
    heading: Draft | None = None
    for draft in drafts:
        if not (_lacks_target(draft) and kept and draft.line - kept[-1].line <= 4):
            heading = None
        elif _names_only_a_target(kept[-1], draft):
            heading = kept.pop()
        if heading:
            draft.mentions.append(Mention("target", heading.ends()[1], "to"))
        kept.append(draft)
    return kept


def _lacks_target(draft: Draft) -> bool:
    sources, targets = draft.ends()
    attacks = draft.sense == "attack" and draft.clean and not draft.mentions
    return (bool(sources) or attacks) and not targets and draft.measured


def _names_only_a_target(draft: Draft, below: Draft) -> bool:
    sources, targets = draft.ends()
    is_name = (
        draft.kinds - {Kind.TO} == {Kind.PLACE} and not draft.borrowed
    )  # "Kamchatka, here I come. Attacking with 5."
    is_title = draft.colon or is_name or (draft.clean and draft.line < below.line and bool(below.mentions))
    is_title &= draft.first is not Kind.RATHER_THAN
    return is_title and len(targets) == 1 and bool(targets[0].territories) and not sources and not draft.measured


def _heads_placements(drafts: list[Draft], below: list[Sentence]) -> bool:
    """ "Deploy 6", above a list."""
    if len(drafts) != 1 or drafts[0].sense != "put" or drafts[0].mentions or not below:
        return False
    verbs = [token.value.sense for token in below[0].clauses[0].tokens if token.kind is Kind.VERB]
    return not drafts[0].counted or not {"attack", "move"} & set(verbs)


def _names_a_front(sentence: Sentence, drafts: list[Draft], below: list[Sentence]) -> bool:
    """A territory alone on its line, above lines such as "5 to India"."""
    bare = [draft.kinds for draft in drafts] in (
        [{Kind.PLACE}],
        [{Kind.PLACE, Kind.BRACKETED}],
        [{Kind.PLACE, Kind.FRESH, Kind.NUMBER}],
    )
    alone = sentence.starts_line and sentence.ends_line and bare
    if not alone or not below or len(drafts[0].places) > 1 or drafts[0].places[0].region:
        return False
    kinds = [token.kind for token in below[0].clauses[0].tokens]
    if below[0].clauses[0].tokens[0].own or (Kind.REST in kinds and any(t.own for t in below[0].clauses[0].tokens)):
        return False
    lacks_an_end = kinds.count(Kind.PLACE) == 1 and Kind.FROM not in kinds and bool({Kind.TO, Kind.VERB} & set(kinds))
    return lacks_an_end or (
        Kind.PLACE not in kinds and Kind.NUMBER in kinds and bool({Kind.FRESH, Kind.VERB} & set(kinds))
    )


def _heads_orders(sentence: Sentence, drafts: list[Draft]) -> bool:
    """ "Siam:" does, and "Iceland: stormy" does not."""
    if not drafts or not drafts[0].colon or not is_opener(drafts[0]):
        return False
    rest = [clause.kinds for clause in sentence.clauses[1:]]
    return drafts[0].kinds != {Kind.PLACE} or not rest or not all(kinds == {Kind.WORD} for kinds in rest)


def _is_entry(drafts: list[Draft]) -> bool:
    """ "Venezuela: 4"."""
    return len(drafts) == 1 and drafts[0].kinds - {Kind.UNITS} == {Kind.PLACE, Kind.NUMBER} and not drafts[0].routed


def _is_title(sentence: Sentence, drafts: list[Draft]) -> bool:
    alone = sentence.starts_line and sentence.ends_line and len(drafts) == 1
    return (
        alone and is_opener(drafts[0]) and (not drafts[0].mentions or drafts[0].has("source")) and not drafts[0].amount
    )


def _heading(draft: Draft, verb: Verb | None) -> tuple[Verb | None, list[Place]]:
    named = [place for place in draft.places if place.territories]
    topic = named if draft.has("source") else [place for place in named if not place.region]  # "Asia:" only sorts
    all_orders = (
        draft.sense == "send"
        or draft.opening == "my move "
        or (draft.verb_text == "moves" and (verb is None or verb.sense != "put"))
    )  # "My moves:"
    by_chance = not draft.clean and (draft.sense != "put" or Kind.FROM in draft.kinds)
    by_chance &= not draft.verb_text.startswith(_HEADS_A_LIST)  # "From the train:"
    if draft.verb and draft.verb.form != "past" and not all_orders and not by_chance:
        return draft.verb._replace(form="base"), topic
    return Verb("put") if Kind.FRESH in draft.kinds else verb if topic else None, topic


def _places_somewhere(draft: Draft) -> bool:
    places = draft.sense in ("put", "get") or Kind.FRESH in draft.kinds
    return places and draft.amount is not None and draft.clean and not draft.mentions and not draft.colon


def _lend(drafts: list[Draft], verb: Verb | None, topic: list[Place], before: Draft | None) -> None:
    for draft in drafts:
        draft.topic = topic
        if len(topic) == 1 and _places_somewhere(draft):
            draft.mentions.append(Mention("target", topic, "in"))
        if not draft.mentions:
            before = draft if draft.verb and draft.counted and draft.clean else before
            continue
        if not draft.verb and not (before and before.sense == "get" and draft.has("target")):
            draft.verb = before.verb if before and before.verb else verb
            draft.borrowed = draft.verb is not None
        if (
            before
            and before.routed
            and ("does the same" in draft.opening or draft.verb_text == "joins")
            and draft.first is Kind.PLACE
        ):
            draft.mentions[0].role = "source"  # "Siam does the same with 9"
        if before and _is_another_source(before, draft):
            draft.mentions[0].role = "source"
        joins_in = draft.has("source") if not draft.verb_text else draft.sense == "send" and _lacks_target(draft)
        lacks_target = joins_in and not draft.ends()[1] and (draft.measured or Kind.FIX not in draft.kinds)
        if before and before.ends()[1] and lacks_target and not draft.cut_short:
            draft.mentions.append(Mention("target", before.ends()[1], "to"))
        if (
            before
            and Kind.EACH in before.kinds | draft.kinds
            and not draft.amount
            and (draft.odd_amount or not draft.verb_text or draft.sense == "get")
        ):
            draft.amount = before.amount
        before = draft


def _is_another_source(before: Draft, draft: Draft) -> bool:
    """ "Attack India from Siam (6) and China (2)"."""
    listed = before.mentions[-1:] and before.mentions[-1].preposition == "from" and Kind.AND in draft.joints
    return bool(listed) and before.last is Kind.BRACKETED and draft.kinds == {Kind.PLACE, Kind.BRACKETED}


def _spread_changes(drafts: list[Draft], waiting: set[Kind]) -> set[Kind]:
    """A lone "No wait" or "EDIT:" speaks of the order after it. Returns those that still wait for one."""
    corrected = False
    for draft in drafts:
        if draft.mentions or draft.amount or draft.spoken or draft.names:
            draft.kinds |= waiting | ({Kind.EDIT} if corrected and draft.mentions else set())
            waiting, corrected = set(), draft.corrects
        elif draft.clean or draft.kinds & {Kind.ALSO, Kind.EDIT}:
            waiting = waiting | (draft.kinds & (CHANGES - {Kind.CANCEL}))
    return waiting
