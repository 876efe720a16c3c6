"""From one draft to its moves or placements, with what it leaves out taken from the board and the order before it."""

from dataclasses import dataclass

from msgspec.structs import replace

from orders.grammar.drafts import THERE, Draft
from orders.language.tokens import AMOUNTS, Kind
from orders.names import Place
from orders.reading import UnsettledError
from orders.settling.land import Land, whole_number
from orders.types import AllBut, Amount, Move, Order, Reinforce

_INTO = ("to", "into", "->", "onto", "on to", "in to", "against", "upon", "at")


@dataclass(frozen=True)
class Before:
    """The draft before this one, and its last order; none if it could not be settled."""

    draft: Draft
    order: Order | None


def place_of(name: str) -> Place:
    return Place(name, (name,))


def all_but(keep: int | str) -> Amount:
    kept = whole_number(keep, least=0)
    return AllBut(kept) if kept > 1 else "all"


def amount_of(draft: Draft) -> Amount:
    """What a move takes. Beside a number, "leaving 4" only works out what is left."""
    if draft.amount and draft.counted:
        return whole_number(draft.amount.value)
    if draft.amount and draft.amount.kind is Kind.HALF:
        return "half"
    return "all" if draft.keep is None else all_but(draft.keep)


class Settling:
    def __init__(self, draft: Draft, land: Land, before: Before | None) -> None:
        self.draft = draft
        self.land = land
        self.before = before
        self.last = before.order if before else None
        self.same_sentence = before is not None and before.draft.sentence == draft.sentence
        self.sources, self.targets = ([self._resolved(place) for place in end] for end in draft.ends())

    def _resolved(self, place: Place) -> Place:
        if place is not THERE:
            return place
        if isinstance(self.last, Reinforce):
            return place_of(self.last.territory)
        if isinstance(self.last, Move):
            # "Twelve of the men there", "from there" and "fortify it" all mean where the last move ended.
            return place_of(self.last.target)
        raise UnsettledError("It is not clear which territory is meant.")

    def parts(self) -> list[tuple[Place | None, Place]]:
        """The source and target of each order that the draft gives."""
        draft = self.draft
        if Kind.NAME in draft.kinds:
            raise UnsettledError("It names something from the rules, but is no order that they know.")
        if draft.amount and draft.amount.kind is Kind.VAGUE:
            raise UnsettledError(f"“{draft.amount.text}” is too vague: please give a number and a territory.")
        if not self.targets:
            if draft.inner:
                self.land.known(Place(" ".join(draft.inner), ()))
            raise UnsettledError("It does not say where the units go.")
        if len(self.sources) > 1 and len(self.targets) > 1:
            raise UnsettledError("It has several sources and several targets. Please give each move by itself.")
        sources: list[Place | None] = [*self.sources] or [None]
        parts = [(source, target) for source in sources for target in self.targets]
        if len(parts) > 1 and draft.amount and draft.counted and Kind.EACH not in draft.kinds:
            self._split(len(parts))
        return parts

    def _split(self, ways: int) -> None:
        assert self.draft.amount is not None
        units = whole_number(self.draft.amount.value)
        if Kind.SPLIT not in self.draft.kinds or units % ways:
            raise UnsettledError("It does not say how the units are shared. Say “each”, or give each its own number.")
        self.draft.amount.value = units // ways

    def order(self, source: Place | None, target: Place) -> Order:
        if source is None and self._is_placement(target):
            return self._placement(target)
        draft = self.draft
        if (
            source is None
            and draft.sense == "attack"
            and all(name in self.land.held for name in self.land.known(target))
        ):
            raise UnsettledError(f"You hold {target.territories[0]} already.")
        source = source or self._source(target)
        if source is None and self._may_be_the_start(target):
            raise UnsettledError("It does not say where the units go.")
        move = self.land.move(self._amount(), source, target, attack=draft.sense == "attack")
        if len(self.targets) > 1 and not draft.counted and move.amount != "half" and self._shares_source(move, target):
            raise UnsettledError("It does not say how the units are shared. Please give each target its own number.")
        retreat = None if draft.retreat is None else whole_number(draft.retreat, least=0)
        return replace(move, retreat_at=retreat, using=draft.using)

    def _may_be_the_start(self, place: Place) -> bool:
        """In "move 2 Peru", the writer's own Peru is as likely the source of an unfinished order."""
        draft = self.draft
        marches = draft.sense in ("move", "send") and bool(draft.verb_text)
        return marches and not draft.mentions[-1].preposition and self.land.holds(place)

    def _shares_source(self, move: Move, target: Place) -> bool:
        others = [other for other in self.targets if other is not target]
        return bool(self.sources) or any(self.land.borders(move.source, other) for other in others)

    def _is_placement(self, target: Place) -> bool:
        draft, land = self.draft, self.land
        preposition = draft.mentions[-1].preposition
        mine = land.holds(target)
        if draft.onward or Kind.SURVIVORS in draft.kinds or draft.keep is not None or draft.retreat is not None:
            return False
        if draft.topic and not all(name in target.territories for name in draft.topic[0].territories):
            return False
        if Kind.FRESH in draft.kinds and (mine or not draft.verb_text or draft.sense == "put"):
            return True
        if draft.sense in ("put", "get"):
            return mine or not (draft.borrowed and Kind.THEN in draft.joints and preposition in _INTO)
        if not mine:
            listed = self.same_sentence and isinstance(self.last, Reinforce) and Kind.THEN not in draft.joints
            bare = not draft.verb and Kind.WITH not in draft.kinds
            return bare and not self._follows_move() and (listed or preposition not in _INTO)
        return self._places_on_own_land(target, preposition)

    def _places_on_own_land(self, target: Place, preposition: str) -> bool:
        draft = self.draft
        if self._follows_move() and isinstance(self.last, Move) and self.land.borders(self.last.source, target):
            return preposition == "on" and not draft.verb_text
        if not draft.verb or (draft.borrowed and preposition in ("on", "in")):
            return True
        if draft.sense == "fortify":
            return not draft.borrowed and preposition not in _INTO
        if draft.sense == "send":  # "Send 6 to Siam" can only be a placement if nothing of theirs borders it
            return (
                preposition in ("on", "in")
                or not self.land.can_reach(target)
                or (draft.first in AMOUNTS and draft.verb_text.startswith("go"))
            )
        return preposition == "on" and not self.land.can_reach(target)

    def _follows_move(self) -> bool:
        return (
            self.same_sentence
            and self.before is not None
            and bool(self.before.draft.ends()[0] or isinstance(self.last, Move))
        )

    def _placement(self, target: Place) -> Reinforce:
        draft = self.draft
        if draft.amount and draft.amount.kind is Kind.HALF and Kind.SPLIT not in draft.kinds:
            raise UnsettledError("Half of your reinforcements is not a number: please give one.")
        return self.land.placement(draft.amount.value if draft.amount and draft.counted else "rest", target)

    def _amount(self) -> Amount:
        draft = self.draft
        if (
            not draft.amount
            and Kind.THEM in draft.kinds
            and isinstance(self.last, Reinforce)
            and self.last.amount != "rest"
        ):
            return self.last.amount  # "Put 6 in Siam and send them to India"
        return amount_of(draft)

    def _source(self, target: Place) -> Place | None:
        """Where a move that names no source starts, if the words before it say so."""
        draft, last = self.draft, self.last
        if draft.keep_in:
            return draft.keep_in
        if isinstance(last, Reinforce) and Kind.THEM in draft.kinds:
            return place_of(last.territory)
        goes_on = draft.onward or draft.sense == "onward" or Kind.SURVIVORS in draft.kinds
        if isinstance(last, Move):
            if goes_on and (draft.onward or self.land.borders(last.target, target)):
                return place_of(last.target)
            if source := self._source_after(last, target):
                return place_of(source)
        elif self.before and last is None and (goes_on or self._is_next_leg()):
            raise UnsettledError("It goes on from a move that could not be read.")
        elif (
            self.before and last is None and self.same_sentence and not draft.verb_text and self.before.draft.ends()[0]
        ):
            return self.before.draft.ends()[0][0]
        return draft.topic[0] if draft.topic else None

    def _is_next_leg(self) -> bool:
        draft = self.draft
        return Kind.ONCE_TAKEN in draft.joints or (Kind.THEN in draft.joints and not draft.amount)

    def _source_after(self, last: Move, target: Place) -> str | None:
        """After a move, the next may go on from its target or start again from its source."""
        assert self.before is not None
        draft, earlier = self.draft, self.before.draft
        onward = self.land.borders(last.target, target)
        again = self.land.borders(last.source, target)
        emptied = last.amount == "all"
        if Kind.ONCE_TAKEN in draft.joints and onward:
            return last.target
        if Kind.THEN in draft.joints and onward and not draft.counted and (not draft.amount or emptied or not again):
            if again and not emptied:
                readings = [Move("all", start, target.territories[0]).line for start in (last.source, last.target)]
                raise UnsettledError(f"It could start from {last.source} or {last.target}.", readings)
            return last.target
        rest = draft.amount is not None and draft.amount.kind is Kind.REST
        opened = earlier.first in (Kind.PLACE, Kind.FROM) or earlier.borrowed or not earlier.verb
        if again and (rest or (self.same_sentence and (not draft.verb_text or opened))):
            return last.target if emptied and onward and not draft.amount else last.source
        terse = self.same_sentence and not draft.verb_text and Kind.THEN in draft.joints and bool(earlier.ends()[0])
        return last.target if terse and onward else None
