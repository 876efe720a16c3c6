"""Whether an order that names no source places new units, or moves old ones."""

from orders.language.tokens import AMOUNTS, Kind
from orders.names import Place, territories_of
from orders.settling.setting import Setting
from orders.types import Move, Reinforce

_INTO = ("to", "into", "->", "onto", "on to", "in to", "against", "upon", "at")


def is_placement(setting: Setting, target: Place) -> bool:
    draft = setting.draft
    preposition = draft.mentions[-1].preposition
    mine = setting.land.holds(target)
    marches = draft.onward or Kind.SURVIVORS in draft.kinds or draft.keep is not None or draft.retreat is not None
    from_topic = draft.topic and not set(draft.topic[0].territories) <= set(target.territories)
    out_of_reach = mine and not any(setting.land.borders(name, target) for name in territories_of(draft.topic))
    if marches or (from_topic and Kind.FRESH not in draft.kinds and not (out_of_reach and not preposition)):
        return False
    if Kind.FRESH in draft.kinds and (mine or not draft.verb_text or draft.sense == "put"):
        return True
    if draft.verb_text == "take" and mine and draft.counted and preposition in ("in", "on"):
        return True  # "I'll take my 6 in Siam"
    if draft.borrowed and not mine and (draft.lead or (setting.follows_move and preposition in _INTO)):
        return False  # it has a verb of its own, though an unknown one, or goes on a list of moves
    if draft.sense in ("put", "get"):
        goes_on = Kind.THEN in draft.joints or (draft.joints == {Kind.COMMA} and setting.follows_move)
        return mine or not ((draft.borrowed or Kind.WITH in draft.kinds) and goes_on and preposition in _INTO)
    return _on_own_land(setting, target, preposition) if mine else _on_foreign_land(setting, preposition)


def _is_more_than_could_come(setting: Setting, target: Place) -> bool:
    """ "Bring 6 to Brazil" opens the post, and no neighbour has 6 to spare."""
    land, count = setting.land, setting.draft.count
    spare = [units - 1 for name, units in land.held.items() if land.borders(name, target)]
    return setting.before is None and isinstance(count, int) and bool(spare) and count > max(spare)


def _on_foreign_land(setting: Setting, preposition: str) -> bool:
    """ "3 on India" is a placement gone wrong, and no attack."""
    draft = setting.draft
    placed = setting.list_mate if isinstance(setting.last, Reinforce) and Kind.THEN not in draft.joints else None
    all_placed = isinstance(setting.last, Reinforce) and setting.last.amount in ("rest", setting.land.income)
    named = placed.mentions[-1:] if placed and not all_placed else []
    listed = any(mention.preposition in _INTO for mention in named)  # "3 to Siam, 3 to India"
    if draft.sense == "send" and preposition == "on" and draft.count == setting.land.income and not setting.before:
        return True  # "Chuck all 6 on India"
    if draft.verb_text in ("go", "goes") and preposition in ("in", "on") and Kind.WITH not in draft.kinds:
        return draft.first in AMOUNTS
    all_in = draft.amount is not None and draft.amount.text == "all in on"
    goes_on = Kind.THEN in draft.joints and isinstance(setting.last, Move) and not draft.amount
    bare = not draft.verb and not draft.kinds & {Kind.WITH, Kind.FIELD} and not all_in and not goes_on
    return bare and not setting.follows_move and (listed or preposition not in _INTO)


def _on_own_land(setting: Setting, target: Place, preposition: str) -> bool:
    draft, land, last = setting.draft, setting.land, setting.last
    if setting.follows_move and isinstance(last, Move) and land.borders(last.source, target):
        return preposition == "on" and not draft.verb_text
    goes_on = Kind.THEN not in draft.joints or not draft.verb_text
    listed = setting.companion is not None and isinstance(last, Reinforce) and goes_on
    if not draft.verb or (draft.borrowed and (listed or preposition in ("on", "in"))):
        return True
    if draft.verb_text == "moves" and draft.first is Kind.VERB and last is None:
        return True  # "Moves:" heads the whole turn
    if Kind.WITH not in draft.kinds and _is_more_than_could_come(setting, target):
        return True
    if draft.sense == "fortify":
        return preposition not in _INTO
    cut_off = not land.can_reach(target)  # so that no move can be meant
    if draft.sense == "send":
        if draft.amount is not None and " who " in draft.amount.text:
            return False  # "Everyone who can leave goes to Alaska"
        every_unit = draft.first is Kind.UNITS and draft.amount_kind is Kind.ALL
        leads = draft.first in (*AMOUNTS, Kind.THEM) or (draft.first in (Kind.WILL, Kind.ALSO) and draft.measured)
        goes = (leads or every_unit) and draft.verb_text.startswith("go")
        return preposition in ("on", "in") or cut_off or goes
    return preposition == "on" and cut_off
