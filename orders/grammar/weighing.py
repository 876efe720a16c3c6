"""Whether a draft is an order. The more words in it that the reader does not know, the more it must spell out."""

from enum import Enum, auto

from orders.grammar.drafts import THERE, Draft
from orders.language.sayings import Spoken
from orders.language.tokens import Kind
from orders.names import Place


class Verdict(Enum):
    ORDER = auto()
    IF_POSSIBLE = auto()  # an order if the board allows it, and else talk about someone else's land
    UNSURE = auto()  # a problem if the board allows it, and else talk
    TALK = auto()


_PLAIN_VERBS = ("reinf", "reenf", "fortif", "deploy", "bolster", "strengthen")
_ONLY_IN_ORDERS = ("move", "place", "deploy", "reinforce", "expand")
_NEED_A_TARGET = ("attack", "invade", "reinforce", "expand")
_PLACING = ("to", "on", "into", "onto", "->")
_OWN_UNITS = {Kind.ME, Kind.UNITS, Kind.FRESH}
_SUBSTANCE = {Kind.UNITS, Kind.FRESH, Kind.SURVIVORS, Kind.THEM, Kind.KEEP, Kind.BUT_FOR}


def weigh(draft: Draft, among_orders: bool) -> Verdict:
    """`among_orders`: it stands under an Orders heading, or next to an order."""
    if draft.spoken:
        return _weigh_phrase(draft, draft.spoken)
    places = draft.places
    if draft.colon and not draft.ends()[1] and draft.verb_text.endswith("s") and Kind.WITH not in draft.kinds:
        return Verdict.TALK  # "Two attacks from Siam:"
    if Kind.NAME in draft.kinds and draft.first is not Kind.NAME and len(draft.lead) <= 2:
        return Verdict.ORDER
    if draft.lacks_its_verb and (among_orders or draft.mentions):
        return Verdict.ORDER
    if draft.onward and draft.mentions[0].preposition == "->":
        return Verdict.ORDER
    if not any(place.territories or place is THERE for place in places):
        return _weigh_placeless(draft, among_orders)
    if _is_sum(draft) or _is_rallying_cry(draft) or _points_at_nothing(draft, places, among_orders):
        return Verdict.TALK
    goes_on = draft.joints & {Kind.THEN, Kind.ONCE_TAKEN} or draft.sense == "onward"
    if draft.first is Kind.THEM and not draft.amount and not goes_on:
        return Verdict.UNSURE
    if not draft.verb_text:
        return _weigh_verbless(draft, among_orders)
    breaks_off = (
        draft.kinds == {Kind.PLACE, Kind.VERB} and draft.verb_text in ("attacks", "invades") and not draft.colon
    )
    return Verdict.ORDER if breaks_off and among_orders and not draft.ends()[1] else _weigh_with_verb(draft)


def _points_at_nothing(draft: Draft, places: list[Place], among_orders: bool) -> bool:
    """ "It" and "they" need an order nearby to stand for something of the writer's."""
    unnamed = all(place is THERE or not place.territories for place in places)
    if among_orders:
        return unnamed and not _has_substance(draft)
    others = draft.first is Kind.THEM and (draft.sense == "attack" or not draft.amount)
    return unnamed or others or draft.first is Kind.THERE


def _has_substance(draft: Draft) -> bool:
    return draft.amount is not None or bool(draft.kinds & _SUBSTANCE)


def _weigh_phrase(draft: Draft, spoken: Spoken) -> Verdict:
    extra = draft.kinds - {Kind.PHRASE, Kind.ME, Kind.WILL, Kind.WISH, Kind.ALSO, Kind.EDIT, Kind.FIX}
    if draft.lead and not ((draft.ours or _is_a_nation(draft, spoken)) and not spoken.saying.alone):
        return Verdict.UNSURE if Kind.ME in draft.kinds and draft.first is not Kind.ME else Verdict.TALK
    if spoken.from_module and Kind.WORD in extra and draft.last is not Kind.PHRASE:
        return Verdict.UNSURE  # "We play World Peace at home with the kids"
    if not spoken.saying.alone or not extra or spoken.words[0] in ("attack", "hit", "invade"):
        return Verdict.ORDER
    prefaced = draft.last is Kind.PHRASE and Kind.ME in draft.kinds  # "With a heavy heart I resign"
    return (
        Verdict.ORDER
        if prefaced or (draft.first is Kind.ME and extra == {Kind.WORD} and len(spoken.words) > 1)
        else Verdict.TALK
    )


def _is_a_nation(draft: Draft, spoken: Spoken) -> bool:
    """ "The Republic votes to end the game"."""
    return len(draft.lead) <= 3 and draft.opening.startswith("the ") and not spoken.from_module


def is_earnest(draft: Draft) -> bool:
    """Whether it is worth a problem when the board does not allow it. A scrap of prose that names no territory is not."""
    named = [place for place in draft.places if place.territories]
    if len(named) == len(draft.places) or draft.spoken:
        return True
    commands = draft.verb is not None and draft.verb.form == "base" and not draft.borrowed
    in_prose = draft.beside_talk or draft.opening.startswith("from the ")
    return draft.counted and (commands or bool(draft.kinds & _OWN_UNITS)) or not in_prose or (commands and bool(named))


def is_plain_order(draft: Draft) -> bool:
    """Whether it is an order whatever stands around it."""
    return bool(draft.mentions) and weigh(draft, among_orders=False) is Verdict.ORDER


def _weigh_placeless(draft: Draft, among_orders: bool) -> Verdict:
    """ "Put 3 in Narnia" and "Attack with 5" are orders gone wrong. "I put 2 hours into this" is not."""
    amount = draft.amount
    if _leaves_it_to_the_gm(draft) or (draft.cut_short and draft.counted and draft.clean and among_orders):
        return Verdict.ORDER

    if draft.counted and Kind.FRESH in draft.kinds and draft.sense == "put" and draft.mentions:
        return Verdict.ORDER
    if draft.first is Kind.FROM and not draft.verb_text and not draft.counted:
        return Verdict.TALK
    if amount is None or amount.kind is Kind.VAGUE or draft.lead or draft.sense == "get":
        defends = draft.vague and draft.verb_text in ("reinforce", "fortify")
        unnamed = (defends or (among_orders and draft.verb_text in _NEED_A_TARGET)) and draft.first is Kind.VERB
        sets_out = draft.sense in ("move", "attack", "onward") and draft.first is Kind.VERB and draft.clean
        next_step = among_orders and sets_out and Kind.THEN in draft.joints
        aimless = unnamed and (draft.inner or draft.vague or Kind.AND in draft.joints or Kind.OTHER in draft.kinds)
        return Verdict.ORDER if next_step or aimless else Verdict.TALK
    measured = draft.counted or bool(draft.kinds & {Kind.UNITS, Kind.FRESH, Kind.REST})
    if not measured and not draft.verb_text.startswith(("attack", "invade")):
        return Verdict.TALK
    if not draft.verb_text:
        return Verdict.ORDER if among_orders and _names_an_unknown_place(draft) else Verdict.TALK
    armed = Kind.WITH in draft.kinds and len(draft.inner) <= 3
    plain = draft.first is Kind.VERB and draft.verb_text in (*_ONLY_IN_ORDERS, "put", "send")
    whole = draft.clean and bool(draft.mentions or Kind.UNITS in draft.kinds or plain)
    misnamed = plain and len(draft.inner) <= 2 and (among_orders or draft.verb_text in _ONLY_IN_ORDERS)
    return Verdict.ORDER if (armed or whole or misnamed) and not draft.colon else Verdict.TALK


def _names_an_unknown_place(draft: Draft) -> bool:
    if not draft.clean or not draft.mentions or draft.mentions[0].preposition == "for":
        return False
    return all(len(place.said.split()) <= 3 for mention in draft.mentions for place in mention.places)


def _leaves_it_to_the_gm(draft: Draft) -> bool:
    """ "Spread my troops along the borders"."""
    if draft.first not in (Kind.SPLIT, Kind.VERB) or draft.colon:
        return False
    commands = draft.verb is not None and draft.verb.form == "base"
    anywhere = commands and (Kind.VAGUE in draft.kinds or (draft.sense == "put" and Kind.IN in draft.kinds))
    if commands and draft.verb_text in _ONLY_IN_ORDERS and draft.kinds & {Kind.UNITS, Kind.ALL} and not draft.inner:
        return True
    if commands and draft.sense == "attack" and draft.amount and draft.amount.text.startswith(("wherever", "as m")):
        return True
    units = draft.kinds & {Kind.UNITS, Kind.FRESH} or (draft.counted and Kind.VAGUE in draft.kinds)
    return (Kind.SPLIT in draft.kinds or anywhere) and bool(units)


def _is_sum(draft: Draft) -> bool:
    """Income being worked out: "I get 2 for South America", "+2 from Australia"."""
    first = draft.mentions[0]
    if draft.sense == "get" and draft.verb_text:
        return not first.subject and first.preposition not in ("in", "on", "to", "into")
    if first.subject and first.places[0].region and draft.verb_text.startswith("give"):
        return True
    bonus = first.role == "source" or first.preposition == "for" or "bonus" in draft.tail + draft.inner
    return len(draft.mentions) == 1 and first.places[0].region and bonus and not draft.verb_text


def _is_rallying_cry(draft: Draft) -> bool:
    """ "Everyone attack India!", "I will conquer Asia"."""
    sources, targets = draft.ends()
    if draft.amount and draft.first is Kind.ALL and draft.amount.text in ("everyone", "everybody"):
        return not sources and (draft.verb_text != "" or draft.beside_talk)
    boast = bool(draft.kinds & {Kind.WILL, Kind.WISH}) and all(place.region for place in targets)
    return boast and not sources and not _has_substance(draft)


def _weigh_verbless(draft: Draft, among_orders: bool) -> Verdict:
    routed = draft.routed
    vague = draft.vague
    if draft.clean:
        return Verdict.ORDER if _is_terse_order(draft, among_orders) else Verdict.TALK
    if draft.amount is None or vague:
        return Verdict.UNSURE if routed and draft.has("target") and not draft.lead and among_orders else Verdict.TALK
    if _is_subject_of_a_statement(draft):
        return Verdict.TALK
    if has_a_new_verb(draft) or (among_orders and is_set_among_orders(draft)):
        return Verdict.IF_POSSIBLE
    if routed and not draft.lead:
        if draft.has("target") or draft.has("source"):
            return Verdict.ORDER
        one_verb = draft.first is Kind.PLACE and Kind.WITH in draft.kinds  # "Alaska clobbers Kamchatka with 5"
        return Verdict.IF_POSSIBLE if one_verb else Verdict.UNSURE
    preposition = draft.mentions[-1].preposition
    placed = preposition in _PLACING or (preposition == "for" and among_orders) or Kind.FRESH in draft.kinds
    if draft.counted and Kind.WITH in draft.kinds and len(draft.lead) in (1, 2, 3):  # "I'll obliterate India with 9"
        return Verdict.IF_POSSIBLE if draft.first in (Kind.ME, Kind.WISH) and not draft.tail else Verdict.UNSURE
    if not draft.lead and (placed or draft.borrowed):
        named_units = Kind.UNITS in draft.kinds or Kind.FRESH in draft.kinds or not draft.inner or draft.borrowed
        if named_units:
            return Verdict.ORDER
        return Verdict.IF_POSSIBLE if among_orders else Verdict.UNSURE
    musters = draft.first is Kind.NUMBER and Kind.UNITS in draft.kinds and len(draft.inner) == 1
    measured = draft.counted or (among_orders and draft.amount_kind is Kind.REST and placed)
    return Verdict.UNSURE if measured and (routed or placed or musters or among_orders) else Verdict.TALK


def _is_subject_of_a_statement(draft: Draft) -> bool:
    """ "The 3 on Alberta overlaps the border"."""
    verb = next(iter(draft.tail), "")
    return draft.opening.startswith(("the ", "my ", "those ")) and verb.endswith("s") and not draft.lead


def is_set_among_orders(draft: Draft) -> bool:
    """ "Whip out 6 units in Alaska" and "Beeline India with 12" need no known verb, if orders stand beside them."""
    if not draft.counted or draft.tail or len(draft.inner) > 2 or len(draft.lead) > 3:
        return False
    if not draft.lead:  # "6 frog knights hatch in Peru"
        return draft.first is Kind.NUMBER and draft.mentions[-1].preposition == "in" and " more " in draft.opening
    commands = len(draft.lead) == 1 and not draft.lead[0].endswith(("ed", "s", "ing")) and draft.first is Kind.WORD
    placed = draft.mentions[-1].preposition in (*_PLACING, "in") and not draft.routed
    return (placed and (commands or Kind.FRESH in draft.kinds)) or (commands and Kind.WITH in draft.kinds)


def has_a_new_verb(draft: Draft) -> bool:
    """ "Yeet 9 from Siam into China": all else is spelt out, so one unknown word in the verb's place is the verb."""
    if len(draft.lead) != 1 or draft.inner or draft.tail or draft.lead[0].endswith(("ed", "s")):
        return False
    has_subject = Kind.ME in draft.kinds or not draft.lead[0].endswith("ing")
    places = draft.counted and has_subject and draft.mentions[-1].preposition in ("on", "onto", "into")
    return places or (draft.routed and (draft.has("target") or (draft.counted and draft.has("source"))))


def _is_terse_order(draft: Draft, among_orders: bool) -> bool:
    chained = among_orders and (draft.goes_on or bool(draft.joints & {Kind.THEN, Kind.ONCE_TAKEN}))
    listed = draft.borrowed and not draft.colon and (among_orders or Kind.AND not in draft.joints)
    routed = draft.routed and (draft.has("target") or draft.has("source") or among_orders)
    pointed = draft.has("target") and (bool(draft.topic) or _has_substance(draft))
    return draft.amount is not None or Kind.FRESH in draft.kinds or routed or chained or listed or pointed


def _weigh_with_verb(draft: Draft) -> Verdict:
    assert draft.verb is not None
    routed = draft.routed
    if draft.vague:
        attacks = draft.sense == "attack" and draft.first is Kind.PLACE
        meant = draft.clean or attacks or (routed and len(draft.lead) <= 2 * draft.has("source") and not draft.inner)
        return Verdict.ORDER if meant else Verdict.TALK
    if draft.verb.form == "passive":
        return Verdict.IF_POSSIBLE if draft.amount else Verdict.TALK
    only_a_noun = draft.tail and not routed and not draft.amount and draft.kinds & _SUBSTANCE == {Kind.UNITS}
    if only_a_noun or not _has_substance(draft):
        return _weigh_unmeasured(draft, routed)
    spelt_out = draft.counted or routed or Kind.FRESH in draft.kinds or (draft.amount is not None and not draft.inner)
    if draft.tail and draft.verb.form == "gerund" and Kind.ME not in draft.kinds and draft.first is Kind.VERB:
        return Verdict.UNSURE if spelt_out else Verdict.TALK  # "Sending 5 to India hurt"
    if draft.lead:
        if not spelt_out:
            return Verdict.UNSURE if draft.ours and Kind.UNITS in draft.kinds and not draft.tail else Verdict.TALK
        if _may_look_back(draft):
            return Verdict.UNSURE
        ours = draft.ours or routed or draft.sense in ("put", "get") or bool(draft.kinds & _OWN_UNITS)
        return Verdict.IF_POSSIBLE if ours else Verdict.UNSURE
    if draft.inner and not routed and not draft.kinds & {Kind.UNITS, Kind.FRESH, Kind.WITH}:
        if draft.sense in ("put", "attack") and spelt_out:
            return Verdict.IF_POSSIBLE

        return Verdict.UNSURE if draft.counted else Verdict.TALK  # "We send three elephants to India"
    return Verdict.ORDER


def _may_look_back(draft: Draft) -> bool:
    """Unknown words may set a verb with no tense in the past: "Glad I put 6 there", "I regret sending 9"."""
    if Kind.ME not in draft.kinds or Kind.WILL in draft.kinds:
        return False
    begins_sentence = not draft.joints
    return (
        draft.verb_text.endswith("ing")
        if draft.first is Kind.ME
        else draft.verb_text in ("put", "hit") and begins_sentence
    )


def _weigh_unmeasured(draft: Draft, routed: bool) -> Verdict:
    """A verb and names, but no word of units: the form that most talk takes."""
    assert draft.verb is not None
    commands = draft.verb.form == "base" or Kind.ME in draft.kinds
    if draft.verb_text.endswith(" war"):
        return Verdict.TALK  # a declaration moves nobody
    if draft.lead:
        return Verdict.UNSURE if routed and draft.has("source") and draft.sense == "attack" else Verdict.TALK
    if routed:
        if (draft.inner and draft.sense != "attack") or (draft.tail and not commands):
            return Verdict.UNSURE if draft.sense == "attack" else Verdict.TALK
        return Verdict.IF_POSSIBLE if draft.verb.form == "third" and not draft.clean else Verdict.ORDER
    attacks = commands and draft.sense == "attack"
    if attacks and draft.first is Kind.VERB and draft.has("source") and not draft.ends()[1]:
        return Verdict.ORDER  # "Attack the weakest neighbour from Siam"
    unowned = draft.verb.form == "third" and not draft.joints and not draft.topic and draft.first is not Kind.VERB
    if Kind.WISH in draft.kinds or not draft.ends()[1] or unowned:
        return Verdict.ORDER if attacks and draft.clean and draft.has("source") else Verdict.TALK
    if not draft.clean:
        return Verdict.UNSURE if attacks and len(draft.inner + draft.tail) <= 3 else Verdict.TALK
    if draft.sense in ("put", "fortify", "get"):
        return Verdict.ORDER if draft.verb_text.startswith(_PLAIN_VERBS) else Verdict.TALK
    return Verdict.TALK if draft.sense == "send" and not draft.joints else Verdict.ORDER
