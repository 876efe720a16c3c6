"""The grammar across the clauses of a sentence: the pieces of one order are put together."""

from itertools import takewhile

from orders.grammar.clauses import Clause, Sentence
from orders.grammar.doubts import CHOICE
from orders.grammar.drafts import THERE, Draft, Mention
from orders.grammar.parser import TWO_AMOUNTS, parse
from orders.grammar.vagueness import TOO_VAGUE
from orders.language.tokens import AMOUNTS, Kind, Verb
from orders.names import Place

_MOVING = ("move", "send", "attack", "onward")
CHANGES = {Kind.FIX, Kind.EDIT, Kind.CANCEL, Kind.ALSO}


def joined(sentence: Sentence, number: int) -> list[Draft]:
    drafts: list[Draft] = []
    has_talk = any(clause.talk or clause.kinds <= {Kind.WORD, Kind.ME, Kind.OTHER} for clause in sentence.clauses)
    touching = False  # no talk stands between the last draft and the next
    for clause in sentence.clauses:
        if clause.talk and not clause.doubt:
            touching &= bool(clause.joints & {Kind.OPEN})
            continue
        for draft in [_doubted(clause)] if clause.talk else parse(clause):
            draft.sentence, draft.line, draft.beside_talk = number, sentence.line, has_talk
            draft.lifted, draft.named = clause.lifted, clause.named
            if not (touching and drafts and _absorb(drafts[-1], draft)) and not _resumes(drafts, draft):
                drafts.append(draft)
            touching = True
    for draft in drafts:
        _read_as_row(draft)
        if draft.kinds == {Kind.PLACE, Kind.KEEP} and len(draft.places) == 1 and not draft.keep_in:
            draft.keep_in, draft.mentions = draft.places[0], []  # "Alaska: keep 2"
    _share_source(drafts)
    _share_amounts(drafts)
    halves = [draft for draft in drafts if draft.amount and draft.amount.text.endswith("half")]
    for draft in halves if len(halves) == 2 else ():
        draft.kinds.add(Kind.SPLIT)
    return drafts


def completes(old: Draft, new: Draft) -> bool:
    """Takes a sentence into the move before it, if it gives only what that lacks: "I attack Siberia. From Ural." """
    leads = new.first in (Kind.FROM, Kind.WITH) or (new.first is Kind.NUMBER and new.line == old.line)
    fragment = new.clean and not new.verb and not new.colon and not new.ends()[1] and leads
    lacks_it = bool(old.verb_text) and old.sense in _MOVING and bool(old.ends()[1]) and not old.colon
    if not (fragment and lacks_it and new.has("source") and not old.measured and _absorb(old, new)):
        return False
    old.line, old.sentence = new.line, new.sentence
    return True


def _resumes(drafts: list[Draft], new: Draft) -> bool:
    """Takes up an order again after an aside: "Move 4 from Egypt, my pride and joy, to East Africa"."""
    old = next((draft for draft in drafts[:-4:-1] if draft.mentions or draft.amount), None)
    goes_on = new.first in (Kind.TO, Kind.WITH, Kind.FROM, Kind.IN) and not new.verb
    return old is not None and goes_on and new.joints <= {Kind.COMMA, Kind.CLOSE} and _absorb(old, new)


def _read_as_row(draft: Draft) -> None:
    """ "Siam, India, 9" gives source, target and amount."""
    if len(draft.mentions) != 1 or len(draft.places) != 2 or draft.last not in (*AMOUNTS, Kind.UNITS):
        return
    shares = draft.kinds & {Kind.AND, Kind.EACH, Kind.SPLIT, Kind.FRESH, Kind.WITH}
    if not shares and not draft.mentions[0].preposition and draft.sense not in ("put", "get"):
        source, target = draft.places
        draft.mentions = [Mention("source", [source]), Mention("target", [target])]


def _doubted(clause: Clause) -> Draft:
    return Draft(clause.tokens[0].start, clause.tokens[-1].end, kinds={Kind.IF}, doubt=clause.doubt)


def is_opener(draft: Draft) -> bool:
    """Whether it waits for more: "From Siam:", "Take 5 from Alaska", "Attack:", "Egypt -"."""
    if draft.first is Kind.RATHER_THAN or (draft.first is Kind.EACH and draft.kinds == {Kind.EACH, Kind.PLACE}):
        return False
    if draft.spoken or draft.doubt or draft.lead or draft.tail or (draft.inner and not draft.has("source")):
        return False
    bare = not draft.verb and not draft.amount and all(mention.role == "loose" for mention in draft.mentions)
    return bare or not draft.ends()[1]


def _absorb(old: Draft, new: Draft) -> bool:
    """Takes the new draft into the old one, if it is a piece of the same order."""
    if old.doubt == TWO_AMOUNTS and new.counted and new.clean and not new.mentions:
        old.doubt, old.amount = "", None  # those in brackets were the garrisons
    if old.spoken or old.doubt or new.spoken or new.doubt:
        return False
    if old.colon and not old.has("source") and not old.verb and new.mentions and _names_only_regions(old):
        return False  # "Asia: 2 on Siam"
    if new.first is Kind.RATHER_THAN and (old.mentions or old.amount):
        old.instead_of, old.end = new, new.end
        return True
    if doubt := _surplus(old, new):
        old.doubt, old.end = doubt, new.end
        return True
    if (
        old.counted
        and not new.mentions
        and (new.kinds == {Kind.ALL} or (new.kinds == {Kind.NUMBER} and new.count == old.count))
    ):
        return True  # "Put 6, all I have, in Siam"
    takes = old.verb_text in ("take", "takes", "taking") and new.joints == {Kind.AND}
    if (takes or (old.first is Kind.WITH and not old.verb)) and old.amount and new.sense in _MOVING:
        _take_from(old)
    _pick_up(old, new)
    _add_up(old, new)
    _name_unknown_place(old, new)
    changes = new.kinds & (CHANGES - {Kind.ALSO}) and old.mentions
    if old.sense == "attack" and new.first is Kind.WITH and Kind.OF in new.kinds and len(new.mentions) == 1:
        new.mentions[0].role = "source"  # "..., using 7 of my soldiers in Brazil"
    if _continues_list(old, new):
        old.mentions[-1].places += new.mentions.pop(0).places
        old.kinds |= new.joints & {Kind.AND}
    elif new.lead or changes or not (_follows_opener(old, new) or _fills_gap(old, new)):
        return False
    _merge(old, new)
    return True


def _names_only_regions(draft: Draft) -> bool:
    return bool(draft.places) and not draft.amount and all(place.region for place in draft.places)


def _take_from(draft: Draft) -> None:
    """In "Take half the men in Siam and attack India", Siam is not what is taken."""
    if len(draft.mentions) == 1 and draft.mentions[0].preposition == "in":
        draft.mentions[0].role = "source"


def _pick_up(old: Draft, new: Draft) -> None:
    """ "Embark 4 at Great Britain and land them in Iceland" is one move."""
    sets_down = Kind.THEM in new.kinds and new.verb is not None and len(new.places) == 1 and not new.amount
    lifts = (
        old.counted and len(old.places) == 1 and (old.has("source") or old.verb_text.startswith(("embark", "detach")))
    )
    if sets_down and lifts and new.joints == {Kind.AND} and not old.lead:
        old.mentions[0].role, new.mentions[0].role = "source", "target"
        old.verb = new.verb = Verb("move")


def _add_up(old: Draft, new: Draft) -> None:
    """ "Put the 8 plus my usual 6 in Ural"."""
    one_placement = old.sense == "put" and not old.mentions and not new.verb and len(new.places) == 1
    summed = new.amount and isinstance(old.count, int) and isinstance(new.count, int) and new.joints == {Kind.AND}
    if one_placement and summed and old.amount and new.amount:
        old.amount.value, new.amount = old.amount.value + new.amount.value, None


def _surplus(old: Draft, new: Draft) -> str:
    """Why the old draft cannot be followed, if the new one is only a part too many of it."""
    fragment = new.clean and not new.verb and not new.onward and not (new.amount and new.mentions)
    broken_off = old.has("source") and not old.ends()[1] and not new.verb and not new.routed
    second_number = old.counted and old.sense in _MOVING and new.kinds == {Kind.NUMBER} and Kind.AND in new.joints
    second_number |= Kind.SPLIT in old.kinds and len(old.places) > 1 and new.kinds == {Kind.NUMBER} and not old.evenly
    if second_number or ((fragment or broken_off) and Kind.FILLER in new.joints):
        return "It has more names or numbers than one order can use."
    if Kind.SPLIT in old.kinds and new.vague and new.first is Kind.PLACE and not new.verb:
        return TOO_VAGUE  # "Spread 6 over Ural and Peru as you think best"
    if Kind.OR in new.joints and old.mentions and (new.mentions or new.amount):
        return CHOICE
    return ""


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
    if not new.joints & {Kind.AND, Kind.COMMA} or new.joints & {Kind.THEN, Kind.ONCE_TAKEN, Kind.COLON, Kind.BUT}:
        return False
    bare = not old.verb and not old.amount and len(old.mentions) == 1 and not old.has("target")
    bare &= Kind.FRESH not in old.kinds
    if new.colon:
        return bare and new.kinds == {Kind.PLACE}  # "Brazil and Peru: 3 each"
    if new.verb or new.has("target"):
        listing_sources = bare or (old.mentions[-1].role == "source" and not old.ends()[1])
        return listing_sources and Kind.AND in new.joints
    if new.amount and (old.amount or not (Kind.AND in new.joints or Kind.EACH in new.kinds)):
        return False
    return len(new.mentions) == 1 or (new.has("source") and not old.ends()[0])


def _follows_opener(old: Draft, new: Draft) -> bool:
    if old.verb and old.has("source") and not old.ends()[1] and not new.verb and new.first is Kind.TO:
        return not (old.amount and new.amount)  # "... out of Brazil and into Argentina"
    if old.lead and old.verb and old.counted and old.has("source") and not old.ends()[1] and new.joints == {Kind.AND}:
        return new.sense in _MOVING and len(new.mentions) == 1 and not new.amount and not new.has("source")
    if not is_opener(old) or (old.amount and new.amount) or len(old.mentions) + len(new.mentions) > 2:
        return False
    if Kind.THEN in new.joints and not old.verb and old.mentions and not old.has("source"):
        return False  # "..., then Yakutsk, then Kamchatka"
    cancels = Kind.CANCEL in old.kinds and (not old.colon or "that" in old.opening.split())
    if old.keep is not None or old.retreat is not None or cancels:
        return False
    if old.amount and not old.mentions and not old.verb and new.verb and not old.kinds & {Kind.FRESH, Kind.WITH}:
        return False  # a stray number
    if old.mentions and not old.verb and not old.has("source") and not old.colon and new.verb:
        return new.sense in ("put", "fortify") and new.counted and not new.mentions  # not "India, prepare to fall"
    return not (old.has("source") and new.has("source"))


def _fills_gap(old: Draft, new: Draft) -> bool:
    """ "Brazil to Venezuela, 6", "Attack India, from Siam"."""
    if not old.mentions or new.joints & {Kind.THEN, Kind.ONCE_TAKEN, Kind.BUT} or (old.amount and new.amount):
        return False
    if not new.mentions:
        sends = not new.verb or (new.sense in _MOVING and old.sense in (*_MOVING, "") and new.amount is not None)
        sends |= not old.verb and new.kinds == {Kind.VERB} and new.verb_text == "attack"  # "India, 5 armies, attack"
        sends &= not (old.onward and new.noun)  # "(two hops)"
        plain = not new.inner or (new.verb is not None and bool(new.kinds & {Kind.OF, Kind.UNITS}))
        apart = new.retreat is not None and new.opening.endswith(("leg ", "legs "))  # it is for the whole chain
        return sends and plain and not apart and (new.keep is None or Kind.BUT_FOR in new.kinds)
    moving = old.sense in _MOVING or bool(old.kinds & {Kind.FIELD, Kind.EACH}) or Kind.OPEN in new.joints
    moving |= (
        old.counted
        and old.has("target")
        and new.kinds == {Kind.FROM, Kind.PLACE}
        and new.last is Kind.PLACE
        and Kind.FRESH not in old.kinds
    )
    only_source = len(new.mentions) == 1 and new.has("source") and new.mentions[0].places[0].said != "there"
    apart = (
        new.colon
        or Kind.AND in new.joints
        or new.opening.startswith("both ")
        or (new.verb is not None and new.verb.form != "gerund")
    )
    return moving and only_source and not apart and not old.ends()[0]


def _merge(old: Draft, new: Draft) -> None:
    if new.verb and not (old.verb and not new.mentions):
        for mention in old.mentions:
            mention.subject = not old.verb or mention.subject
        old.verb, old.verb_text = new.verb, new.verb_text
    if not old.verb and not old.mentions and not old.amount:
        old.first = new.first
    old.amount = old.amount or new.amount
    repeats = old.mentions and new.sense == "put"  # "Alaska: put 3 there"
    old.mentions += [each for each in new.mentions if not (repeats and each.places == [THERE])]
    if new.keep is not None:
        old.keep, old.keep_in = new.keep, new.keep_in
    if new.retreat is not None:
        old.retreat, old.counts_losses = new.retreat, new.counts_losses
    old.using += new.using
    old.names += new.names
    old.kinds |= new.kinds | (new.joints & {Kind.OR})
    old.opening += new.opening
    old.evenly |= new.evenly
    old.odd_amount, old.cut_short = old.odd_amount or new.odd_amount, new.cut_short
    old.noun = old.noun or new.noun
    old.inner += new.inner
    old.tail += new.tail
    old.last, old.end, old.colon = new.last, new.end, new.colon


def _is_joint_subject(draft: Draft, after: Draft) -> bool:
    """ "Siam (9) and Ural (3) attack China": the verb is plural."""
    if draft.verb or len(draft.mentions) != 1 or Kind.FRESH in draft.kinds or Kind.AND not in after.joints:
        return False
    plural = after.commands and after.sense in _MOVING
    if after.routed and after.mentions[-1].preposition == "->" and draft.kinds == {Kind.NUMBER, Kind.PLACE}:
        return after.first is draft.first is Kind.NUMBER and Kind.COMMA not in after.joints and after.counted
    all_of_each = draft.amount_kind is after.amount_kind is Kind.ALL and after.sense == "attack"
    if not (
        after.routed and after.mentions[0].subject and (all_of_each or (plural and draft.counted and after.counted))
    ):
        return False
    same_shape = (draft.first, draft.mentions[0].preposition) == (after.first, after.mentions[0].preposition)
    return same_shape and draft.places[0] != after.places[0]


def _share_source(drafts: list[Draft]) -> None:
    """ "3 to India and 2 to China, both from Siam"."""
    for at, draft in enumerate(drafts):
        only_a_source = draft.kinds - {Kind.ALL} == {Kind.FROM, Kind.PLACE} and len(draft.places) == 1
        if only_a_source and draft.opening.startswith(("all ", "both ")):
            listed = list(takewhile(lambda each: each.counted and len(each.mentions) == 1, drafts[:at][::-1]))
            for each in listed if len(listed) > 1 else ():
                each.mentions.append(draft.mentions[0])
            del drafts[at : at + (len(listed) > 1)]
            return


def _share_amounts(drafts: list[Draft]) -> None:
    """ "A -> B -> C with 5" sends 5 from A, and "3 from Ural and 5 from Siam into China" has one target."""
    first: Draft | None = None
    for at, draft in enumerate(drafts):
        if not draft.onward:
            first = draft
        elif first and not first.amount and draft.amount and not any(each.onward for each in drafts[at + 1 : at + 2]):
            first.amount, draft.amount = draft.amount, None
    for draft, after in zip(drafts[-2::-1], drafts[::-1], strict=False):
        if _is_joint_subject(draft, after):
            draft.mentions[0].role, draft.verb, draft.verb_text = "source", after.verb, after.verb_text
            draft.mentions.append(Mention("target", after.ends()[1], "to"))
    if not drafts or drafts[0].ends()[1]:
        return
    for draft, after in zip(drafts[-2::-1], drafts[::-1], strict=False):
        waits = draft.has("source") and draft.amount is not None and not draft.ends()[1]
        if waits and after.routed and after.joints & {Kind.AND, Kind.COMMA}:
            draft.mentions.append(Mention("target", after.ends()[1], "to"))
