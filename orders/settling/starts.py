"""Where a move that names no source starts, if the words before it say so."""

from orders.grammar.drafts import Draft
from orders.language.tokens import Kind
from orders.names import Place, place_of
from orders.reading import UnsettledError
from orders.settling.setting import Setting
from orders.types import Move, Reinforce


def implied_start(setting: Setting, target: Place) -> Place | None:
    draft, last = setting.draft, setting.last
    if draft.keep_in:
        return draft.keep_in
    bases = draft.just_named(own=True)
    if draft.keep is not None and len(bases) == 1:
        return bases[0]
    start = None
    if isinstance(last, Reinforce):
        start = _after_placement(setting, last, target)
    elif isinstance(last, Move) and setting.before:
        start = _after_move(setting, setting.before.draft, last, target)
    elif setting.before and last is None:
        start = _after_problem(setting)
    part = draft.counted or (draft.measured and Kind.THEM in draft.kinds)
    plain = part and draft.clean and Kind.AND not in draft.joints and not start and not draft.topic
    if plain and len(bases) == 1 and setting.land.borders(bases[0].territories[0], target):
        return bases[0]
    return start or (draft.topic[0] if draft.topic else None)


def _goes_on(draft: Draft) -> bool:
    return draft.goes_on or draft.sense == "onward" or Kind.SURVIVORS in draft.kinds


def _after_placement(setting: Setting, last: Reinforce, target: Place) -> Place | None:
    """ "Put 6 in Siam and send them to India", "Siam gets 6 and attacks China"."""
    placed = setting.companion
    is_subject = placed is not None and placed.first is Kind.PLACE and (placed.verb_text or not placed.joints)
    is_subject = is_subject or (
        placed is not None
        and setting.draft.first is Kind.VERB
        and not placed.verb
        and setting.draft.verb_text.endswith("s")
    )
    verb, is_near = setting.draft.verb, setting.land.borders(last.territory, target)
    same_subject = is_subject and verb is not None and verb.form == "third" and bool(setting.draft.verb_text)
    if (
        Kind.THEM in setting.draft.kinds
        or (placed is not None and setting.draft.amount is not None and setting.draft.amount.text == "it all")
        or (setting.draft.keep is not None and is_near)
        or (placed is not None and setting.draft.amount is not None and setting.draft.amount.text.endswith(" stack"))
        or same_subject
        or (placed is not None and setting.draft.first is Kind.VERB and setting.draft.is_third_person and is_near)
        or (is_subject and is_near)
    ):
        return place_of(last.territory)
    return None


def _after_problem(setting: Setting) -> Place | None:
    draft = setting.draft
    if _goes_on(draft) or Kind.ONCE_TAKEN in draft.joints or (Kind.THEN in draft.joints and not draft.amount):
        raise UnsettledError("It goes on from a move that could not be read.")
    sources = setting.companion.ends()[0] if setting.companion and not draft.verb_text else []
    return sources[0] if sources else None


def _after_move(setting: Setting, earlier: Draft, last: Move, target: Place) -> Place | None:
    """The next move may go on from the last one's target, or start again from its source."""
    draft = setting.draft
    front, home = place_of(last.target), place_of(last.source)
    onward, again = (setting.land.borders(name, target) for name in (last.target, last.source))
    emptied = last.amount == "all"
    then = Kind.THEN in draft.joints
    of_the_same = draft.counted and Kind.THEM in earlier.kinds & draft.kinds  # "5 of them ..., and 4 of them"
    of_the_same |= draft.corrects and draft.count == last.amount  # "Send those 10 to China instead"
    if again and (of_the_same or (Kind.EACH in draft.kinds and not draft.verb_text)):
        return home  # "Same again into China"
    if draft.onward or (onward and (_goes_on(draft) or Kind.ONCE_TAKEN in draft.joints)):
        return front
    if then and onward and not draft.counted and (not draft.amount or emptied or not again):
        if again and not emptied:
            readings = [Move("all", start, target.territories[0]).line for start in (last.source, last.target)]
            raise UnsettledError(f"It could start from {last.source} or {last.target}.", readings)
        return front
    terse = setting.companion is not None and not draft.verb_text
    passes = any(mention.preposition in ("through", "via") for mention in earlier.mentions)
    left_over = draft.amount_kind is Kind.REST and not again
    if onward and (left_over or (terse and passes and not draft.amount)):
        return front
    alike = earlier.first is draft.first is Kind.NUMBER and earlier.verb_text == draft.verb_text
    source_leads = alike or earlier.first in (Kind.PLACE, Kind.FROM) or earlier.borrowed or not earlier.verb
    if again and (draft.amount_kind is Kind.REST or terse or (setting.companion and source_leads)):
        return front if emptied and onward and not draft.amount else home
    return front if terse and then and onward and earlier.ends()[0] else None
