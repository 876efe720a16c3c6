"""Finds the sentences that may change an order above them, and which order each speaks of."""

from collections.abc import Iterator
from typing import NamedTuple

from orders.revising.hints import hint_in
from orders.revising.outlines import Outline, Part, outlines
from orders.revising.wordings import CHAT, NO_NEW_PART, NOT_NOW, RULED_OUT, WORDINGS, Deed
from orders.settling.corrections import ends_of, recounts_talk
from orders.settling.ledger import Ledger
from orders.types import Move, Reinforce

_RANKS = {"first": 0, "second": 1, "third": 2, "last": -1}
_KINDS: dict[str, type[Move | Reinforce]] = {
    **dict.fromkeys(("attack", "attacking", "move", "leg", "invasion", "assault", "stop"), Move),
    **dict.fromkeys(("party", "target"), Move),
    **dict.fromkeys(("placement", "reinforcements", "share"), Reinforce),
}


class Remark(NamedTuple):
    start: int
    end: int
    deed: Deed
    about: list[Part]  # the words that say which order; none for the last
    news: list[Part]  # the words after them, without what they rule out


def remarks(ledger: Ledger) -> Iterator[Remark]:
    """Those that the grammar has not carried out. An order in the same sentence is no part of them."""
    first = min((draft.end for draft in ledger.given.values()), default=None)
    if first is None:
        return
    for outline in outlines(ledger.text, ledger.context):
        remark = (_worded(outline, ledger) or _hinted(outline, ledger)) if outline.end > first else None
        if remark and not _is_carried_out(remark, ledger):
            yield remark


def _worded(outline: Outline, ledger: Ledger) -> Remark | None:
    matches = ((deed, found) for deed, wording in WORDINGS if (found := wording.search(outline.shape)))
    deed, found = next(matches, (Deed.UNKNOWN, None))
    if found is None or NOT_NOW.search(outline.shape):
        return None
    cue = outline.between(found.start())[0].start
    start = max([outline.start, *(draft.end for draft in ledger.given.values() if draft.end <= cue)])
    about, news = outline.within(found, "order"), _news(outline, found.end())
    is_talk_of_its_own = not about and any(start <= part.start < cue and part.value for part in outline.parts[1:])
    is_idle = NO_NEW_PART.search(outline.shape, found.end()) or not any(part.value for part in news)
    if is_talk_of_its_own or (deed is Deed.CHANGE and is_idle):
        return None
    if deed is Deed.DROP and [part.shape for part in about] in (["P"], ["those", "N"]):
        about = [Part("move", 0, 0), *about]
    return Remark(start, outline.end, deed, about, news)


def _news(outline: Outline, at: int) -> list[Part]:
    chat = CHAT.search(outline.shape, at)
    ruled_out = [part for each in RULED_OUT.finditer(outline.shape, at) for part in outline.within(each)]
    return [part for part in outline.between(at, chat.start() if chat else None) if part not in ruled_out]


def _hinted(outline: Outline, ledger: Ledger) -> Remark | None:
    """Only the words after the sentence's last order are looked at."""
    given = [(order, draft) for order, draft in ledger.given.items() if isinstance(order, Move | Reinforce)]
    start = max([outline.start, *(draft.end for _, draft in given if outline.start < draft.end <= outline.end)])
    rest = [part for part in outline.parts if part.start >= start]
    hint = hint_in(Outline(rest), [order for order, draft in given if draft.end <= start]) if rest else None
    is_bare = hint is not None and not hint[1] and len(hint[2]) == 1
    if hint is None or (is_bare and recounts_talk(ledger, start, hint[2][0].value)):
        return None
    return Remark(start, outline.end, *hint)


def _is_carried_out(remark: Remark, ledger: Ledger) -> bool:
    asked = (draft for problem, draft in ledger.objected.items() if problem in ledger.problems)
    changed = ledger.changed_within(remark.start, remark.end)
    return changed and not any(remark.start < draft.end and draft.start < remark.end for draft in asked)


def spoken_of(remark: Remark, ledger: Ledger) -> list[Move | Reinforce]:
    """The orders above that fit all that it says."""
    found = ledger.above(remark.start)
    words = [part.shape for part in remark.about]
    if words[:1] == ["number"]:
        return [order for number, order in enumerate(found, 1) if number == remark.about[1].value]
    for part in remark.about:
        found = _narrowed(found, part)
    if words == ["those"]:
        return found[-2:]
    if "middle" in words:
        return found[1:2] if len(found) == 3 else found
    if rank := [_RANKS[word] for word in words if word in _RANKS]:
        return found[rank[0] :][:1]
    if not words and any(part.shape == "N" for part in remark.news):
        return _narrowed(found, Part("move", 0, 0))[-1:] or found[-1:]
    is_the_last = not words or (words[0] in ("that", "this") and "P" not in words)
    return found[-1:] if is_the_last else found


def _narrowed(found: list[Move | Reinforce], part: Part) -> list[Move | Reinforce]:
    if part.shape == "N":
        return [order for order in found if order.amount == part.value]
    if part.shape == "P":  # a move is known by its target, before its source
        aimed = [order for order in found if ends_of(order)[1] == part.value]
        sent = [order for order in found if ends_of(order)[0] == part.value]
        return aimed + sent if not any(isinstance(order, Move) for order in aimed) else aimed
    return [order for order in found if isinstance(order, _KINDS.get(part.shape, Move | Reinforce))]
