"""The grammar across clauses: the pieces of one order are put together, and a terse one borrows what it leaves out."""

from itertools import pairwise

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.drafts import Draft, Mention
from orders.grammar.parser import parse
from orders.language.tokens import AMOUNTS, Kind, Verb
from orders.names import Place

_MOVING = ("move", "send", "attack", "onward")
_CHANGES = {Kind.FIX, Kind.EDIT, Kind.CANCEL, Kind.ALSO}


def drafts_of(sentences: list[Sentence]) -> list[Draft]:
    found: list[Draft] = []
    verb: Verb | None = None  # what the heading above says the lines are
    topic: list[Place] = []
    changes: set[Kind] = set()  # "Correction:" on a line of its own
    _name_antecedents(sentences)
    for number, sentence in enumerate(sentences):
        drafts = _joined(sentence, number)
        if len(drafts) == 1 and drafts[0].sense == "put" and not drafts[0].mentions and sentence is not sentences[-1]:
            drafts[0].colon = True  # "Deploy 6" heads the list below it
        if (drafts and drafts[0].colon and _is_opener(drafts[0])) or _is_title(sentence, drafts):
            verb, topic = _heading(drafts[0], verb)
        elif sentence.clauses[0].colon and sentence.starts_line:
            verb, topic = _heading(parse(sentence.clauses[0])[0], verb)[0], []
        repeats = bool(found and drafts) and drafts[0].first is Kind.EACH  # "Same from Peru."
        _lend(drafts, verb, topic, found[-1] if repeats else None)
        changes = _spread_changes(drafts, changes)
        found += drafts
    return found


def _name_antecedents(sentences: list[Sentence]) -> None:
    """ "India looks weak. Attack it with 9": the place was named in the talk just before."""
    for (line, talk), (same, clause) in pairwise((each.line, clause) for each in sentences for clause in each.clauses):
        named = [token.value for token in talk.tokens if token.kind is Kind.PLACE]
        acts = Kind.VERB in clause.kinds or Kind.BUT in clause.joints
        if line == same and talk.talk and len(named) == 1 and acts and clause.kinds & AMOUNTS:
            for token in clause.tokens[Kind.BUT not in clause.joints :]:
                if token.kind is Kind.THERE:
                    token.kind, token.value = Kind.PLACE, named[0]
                    break


def _is_title(sentence: Sentence, drafts: list[Draft]) -> bool:
    alone = sentence.starts_line and sentence.ends_line and len(drafts) == 1
    return (
        alone and _is_opener(drafts[0]) and (not drafts[0].mentions or drafts[0].has("source")) and not drafts[0].amount
    )


def _heading(draft: Draft, verb: Verb | None) -> tuple[Verb | None, list[Place]]:
    topic = [place for mention in draft.mentions for place in mention.places if place.territories]
    all_orders = draft.sense == "send" or (draft.verb_text == "moves" and verb is None)  # "My moves:"
    if draft.verb and not all_orders:
        return draft.verb._replace(form="base"), topic
    return Verb("put") if Kind.FRESH in draft.kinds else verb if topic else None, topic


def _joined(sentence: Sentence, number: int) -> list[Draft]:
    drafts: list[Draft] = []
    touching = False  # no talk stands between the last draft and the next
    for clause in sentence.clauses:
        if clause.talk and not clause.doubt:
            touching &= bool(clause.joints & {Kind.OPEN})
            continue
        for draft in [_doubted(clause)] if clause.talk else parse(clause):
            draft.sentence, draft.line = number, sentence.line
            if not (touching and drafts and _absorb(drafts[-1], draft)):
                drafts.append(draft)
            touching = True
    _share_amounts(drafts)
    halves = [draft for draft in drafts if draft.amount and draft.amount.text.endswith("half")]
    for draft in halves if len(halves) == 2 else ():
        draft.kinds.add(Kind.SPLIT)
    return drafts


def _doubted(clause: Clause) -> Draft:
    return Draft(clause.tokens[0].start, clause.tokens[-1].end, kinds={Kind.IF}, doubt=clause.doubt)


def _is_opener(draft: Draft) -> bool:
    """Whether it waits for more: "From Siam:", "Take 5 from Alaska", "Attack:", "Egypt -"."""
    if draft.spoken or draft.doubt or draft.lead or draft.tail or draft.inner:
        return False
    bare = not draft.verb and not draft.amount and all(mention.role == "loose" for mention in draft.mentions)
    return bare or not draft.ends()[1]


def _absorb(old: Draft, new: Draft) -> bool:
    """Takes the new draft into the old one, if it is a piece of the same order."""
    if old.spoken or old.doubt or new.spoken or new.doubt:
        return False
    if (new.first is Kind.RATHER_THAN and old.mentions) or (new.first is Kind.RATHER_THAN and old.amount):
        old.instead_of, old.end = new, new.end
        return True
    if (
        Kind.FILLER in new.joints
        and not new.verb
        and not new.onward
        and not (new.amount and new.mentions)
        and new.clean
    ):
        old.doubt, old.end = "It has more names or numbers than one order can use.", new.end
        return True
    if Kind.OR in new.joints and old.mentions and (new.mentions or new.amount):
        old.doubt, old.end = "It offers a choice, and a choice is never guessed.", new.end
        return True
    _name_unknown_place(old, new)
    if _continues_list(old, new):
        old.mentions[-1].places += new.mentions.pop(0).places
    elif (
        new.lead
        or (new.kinds & (_CHANGES - {Kind.ALSO}) and old.mentions)
        or not (_follows_opener(old, new) or _fills_gap(old, new))
    ):
        return False
    _merge(old, new)
    return True


def _name_unknown_place(old: Draft, new: Draft) -> None:
    """Unknown words stand for a territory in "3 each in Siam and Atlantis" and in "Siam 3, Atlantis 3"."""
    if not old.mentions or not 1 <= len(new.lead) <= 2 or not new.kinds <= {Kind.WORD, Kind.NUMBER, Kind.FRESH}:
        return
    if new.amount:
        in_place = old.first is Kind.PLACE and not old.verb and len(old.mentions) == 1
    else:
        shared = bool(old.kinds & {Kind.EACH, Kind.SPLIT})
        placed = old.counted and len(new.lead) == 1 and old.mentions[-1].preposition in ("in", "on")
        in_place = old.last is Kind.PLACE and Kind.AND in new.joints and (shared or placed)
    if in_place:
        new.mentions.append(Mention("loose" if old.amount else "target", [Place(" ".join(new.lead), ())]))
        new.first, new.lead = Kind.PLACE, []


def _continues_list(old: Draft, new: Draft) -> bool:
    """ "in Alaska, Egypt and Siam", "from Siam and Ural with everything", "Siam and Ural attack China"."""
    if old.last is not Kind.PLACE or new.first is not Kind.PLACE or not old.mentions or not new.mentions:
        return False
    if not new.joints & {Kind.AND, Kind.COMMA} or new.joints & {Kind.THEN, Kind.COLON, Kind.BUT} or new.colon:
        return False
    bare = not old.verb and not old.amount and len(old.mentions) == 1
    if new.verb or new.has("target"):
        listing_sources = bare or (old.mentions[-1].role == "source" and not old.ends()[1])
        return listing_sources and Kind.AND in new.joints
    if new.amount and (old.amount or not (Kind.AND in new.joints or Kind.EACH in new.kinds)):
        return False
    return len(new.mentions) == 1 or (new.has("source") and not old.ends()[0])


def _follows_opener(old: Draft, new: Draft) -> bool:
    if old.verb and old.has("source") and not old.ends()[1] and not new.verb and new.first is Kind.TO:
        return not (old.amount and new.amount)  # "... out of Brazil and into Argentina"
    if not _is_opener(old) or (old.amount and new.amount) or len(old.mentions) + len(new.mentions) > 2:
        return False
    if Kind.THEN in new.joints and not old.verb and old.mentions and not old.has("source"):
        return False  # "..., then Yakutsk, then Kamchatka"
    if old.keep is not None or old.retreat is not None or (Kind.CANCEL in old.kinds and not old.colon):
        return False
    if old.amount and not old.mentions and not old.verb and new.verb:
        return False  # a stray number
    if old.mentions and not old.verb and not old.has("source") and not old.colon and new.verb:
        return False  # "India, prepare to be taken"
    return not (old.has("source") and new.has("source"))


def _fills_gap(old: Draft, new: Draft) -> bool:
    """ "Brazil to Venezuela, 6", "Attack India, from Siam"."""
    if not old.mentions or new.joints & {Kind.THEN, Kind.ONCE_TAKEN, Kind.BUT} or (old.amount and new.amount):
        return False
    if not new.mentions:
        sends = not new.verb or (new.sense in _MOVING and old.sense in (*_MOVING, "") and new.amount is not None)
        return sends and not new.inner and (new.keep is None or Kind.BUT_FOR in new.kinds)
    moving = old.sense in _MOVING or Kind.FIELD in old.kinds or Kind.OPEN in new.joints
    only_source = len(new.mentions) == 1 and new.has("source") and new.mentions[0].places[0].said != "there"
    apart = new.colon or Kind.AND in new.joints or (new.verb is not None and new.verb.form != "gerund")
    return moving and only_source and not apart and not old.ends()[0]


def _merge(old: Draft, new: Draft) -> None:
    if new.verb and not (old.verb and not new.mentions):
        for mention in old.mentions:
            mention.subject = not old.verb or mention.subject
        old.verb, old.verb_text = new.verb, new.verb_text
    if not old.verb and not old.mentions and not old.amount:
        old.first = new.first
    old.amount = old.amount or new.amount
    old.mentions += new.mentions
    if new.keep is not None:
        old.keep, old.keep_in = new.keep, new.keep_in
    old.retreat = old.retreat if new.retreat is None else new.retreat
    old.using += new.using
    old.kinds |= new.kinds
    old.inner += new.inner
    old.tail += new.tail
    old.last, old.end, old.colon = new.last, new.end, new.colon


def _share_amounts(drafts: list[Draft]) -> None:
    """ "A -> B -> C with 5" sends 5 from A, and "3 from Ural and 5 from Siam into China" has one target."""
    first: Draft | None = None
    for at, draft in enumerate(drafts):
        if not draft.onward:
            first = draft
        elif first and not first.amount and draft.amount and not any(each.onward for each in drafts[at + 1 : at + 2]):
            first.amount, draft.amount = draft.amount, None
    if not drafts or drafts[0].ends()[1]:
        return
    for draft, after in zip(drafts[-2::-1], drafts[::-1], strict=False):
        waits = draft.has("source") and draft.amount is not None and not draft.ends()[1]
        if waits and all(after.ends()) and after.joints & {Kind.AND, Kind.COMMA}:
            draft.mentions.append(Mention("target", after.ends()[1], "to"))


def _lend(drafts: list[Draft], verb: Verb | None, topic: list[Place], before: Draft | None) -> None:
    for draft in drafts:
        draft.topic = topic
        if not draft.mentions:
            before = draft if draft.verb and draft.counted and draft.clean else before
            continue
        if not draft.verb:
            draft.verb = before.verb if before and before.verb else verb
            draft.borrowed = draft.verb is not None
        if (
            before
            and before.ends()[1]
            and draft.has("source")
            and not draft.ends()[1]
            and (draft.borrowed or not draft.verb)
        ):
            draft.mentions.append(Mention("target", before.ends()[1], "to"))
        if before and Kind.EACH in before.kinds | draft.kinds and not draft.amount and not draft.verb_text:
            draft.amount = before.amount
        before = draft


def _spread_changes(drafts: list[Draft], waiting: set[Kind]) -> set[Kind]:
    """A lone "No wait" or "EDIT:" speaks of the order after it. Returns those that still wait for one."""
    for draft in drafts:
        if draft.mentions or draft.amount or draft.spoken:
            draft.kinds |= waiting
            waiting = set()
        elif draft.clean or draft.kinds & {Kind.ALSO, Kind.EDIT}:
            waiting = waiting | (draft.kinds & (_CHANGES - {Kind.CANCEL}))
    return waiting
