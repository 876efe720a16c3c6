"""From one draft to its moves or placements, with what it leaves out taken from the board and the order before it."""

from itertools import pairwise

from msgspec.structs import replace

from orders import limits
from orders.grammar.drafts import BOTH, THERE, Draft
from orders.language.tokens import Kind, Token
from orders.names import Place, place_of, territories_of
from orders.reading import UnsettledError
from orders.settling.amounts import amount_of, retreat_of, whole_number
from orders.settling.land import Land
from orders.settling.ledger import Before
from orders.settling.placing import is_placement
from orders.settling.setting import Setting
from orders.settling.starts import implied_start
from orders.types import Amount, Move, Reinforce

NO_TARGET = "It does not say where the units go."
NO_AMOUNT = "It is not clear how many units are meant: please give a number."
_SHARES = (Kind.NUMBER, Kind.BRACKETED, Kind.REST)  # several "rest" lines share evenly
_NOT_SHARED = "It does not say how the units are shared. Say “each”, or give each its own number."


def orders_of(draft: Draft, land: Land, before: Before | None) -> tuple[list[Move | Reinforce], list[UnsettledError]]:
    """The orders that a draft gives, and why any others cannot be settled."""
    try:
        settling = _Settling(Setting(draft, land, before))
        parts = settling.parts()
    except UnsettledError as error:
        return [], [error]
    orders: list[Move | Reinforce] = []
    errors: dict[str, UnsettledError] = {}
    for source, target in parts[: limits.ORDERS + 1]:
        try:
            orders.append(settling.order(source, target))
        except UnsettledError as error:
            errors[error.why] = error
    return orders, list(errors.values())


class _Settling:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.draft, self.land = setting.draft, setting.land
        self.legs: list[Place] = []  # the later stops, if it is a chain
        self.sources, self.targets = (self._all_resolved(end) for end in self.draft.ends())

    def _all_resolved(self, places: list[Place]) -> list[Place]:
        if BOTH not in places:
            return [self._resolved(place) for place in places]
        if len(named := self.draft.just_named(own=self.draft.sense in ("put", "get"))) == 2:
            return named
        before = self.setting.before
        if before and len(before.draft.ends()[1]) > 1:
            return before.draft.ends()[1]
        if len(self.land.reinforced) != 2 or not isinstance(self.setting.last, Reinforce):
            raise UnsettledError("It is not clear which territories are meant.")
        return [place_of(name) for name in self.land.reinforced]

    def _resolved(self, place: Place) -> Place:
        if place is not THERE:
            return place
        last = self.setting.last
        if self.draft.keep_in:
            return self.draft.keep_in  # "Keep 3 in Siam. Everyone else there attacks"
        if len(self.draft.topic) == 1 and self.draft.sense == "put":
            return self.draft.topic[0]
        attacked = self.draft.sense == "attack" and THERE in self.draft.ends()[1]
        before = self.setting.before
        in_talk = not (before and last and any(token.start < before.draft.end for token in self.draft.named[-1:]))
        named = self.draft.just_named(own=not attacked)
        if len(named) == 1 and (attacked or (self._is_own_land() and in_talk)):
            return named[0]
        if isinstance(last, Reinforce):
            return place_of(last.territory)
        if isinstance(last, Move) and before and THERE in before.draft.ends()[0] and self.draft.counted:
            return place_of(last.source)  # "4 from there to India, 4 from there to China"
        if isinstance(last, Move) and "the same" in self.draft.opening:
            return place_of(last.source if THERE in self.draft.ends()[0] else last.target)
        if isinstance(last, Move):
            # "Twelve of the men there", "from there" and "fortify it" all mean where the last move ended.
            return place_of(last.source if self._starts_again(last) else last.target)
        raise UnsettledError("It is not clear which territory is meant.")

    def _is_own_land(self) -> bool:
        """Whether "there" can only be the writer's."""
        return THERE in self.draft.ends()[0] or self.draft.sense in ("put", "get") or not self.draft.verb

    def _starts_again(self, last: Move) -> bool:
        """ "It also attacks Argentina", "4 to India and 4 to China from there"."""
        draft = self.draft
        if Kind.ALSO in draft.kinds and draft.counted and THERE in draft.ends()[0]:
            return True
        if draft.first is Kind.THERE:
            return not any(self.land.borders(last.target, end) for end in draft.places)
        return draft.first is Kind.NUMBER and draft.last is Kind.THERE and draft.joints == {Kind.AND} and draft.borrowed

    def parts(self) -> list[tuple[Place | None, Place]]:
        """The source and target of each order that the draft gives."""
        draft = self.draft
        if draft.lacks_its_verb:
            raise UnsettledError(f"It does not say what to do with {draft.names[0]}: please begin with a verb.")
        if Kind.NAME in draft.kinds:
            raise UnsettledError("It names something from the rules, but is no order that they know.")
        if draft.amount and draft.vague:
            raise UnsettledError(f"“{draft.amount.text}” is too vague: please give a number and a territory.")
        if draft.odd_amount and not draft.measured and not draft.using:
            raise UnsettledError(NO_AMOUNT)
        self._settle_targets()
        if len(self.sources) > 1 and len(self.targets) > 1:
            raise UnsettledError("It has several sources and several targets. Please give each move by itself.")
        sources: list[Place | None] = [*self.sources] or [None]
        if len(sources) == 1 and self._is_a_path():
            self.legs = self.targets[1:]
            return list(zip([sources[0], *self.targets], self.targets, strict=False))
        parts = [(source, target) for source in sources for target in self.targets]
        if len(parts) > 1 and draft.counted and Kind.EACH not in draft.kinds:
            self._split(len(parts))
        elif len(parts) > 1 and Kind.SPLIT in draft.kinds and draft.amount_kind not in _SHARES and not self.sources:
            self._split_income(len(parts))
        return parts

    def _settle_targets(self) -> None:
        """The talk before it may have named the target: "India looks weak. 7 from Siam"."""
        draft = self.draft
        if not self.targets and self.sources and draft.counted and not draft.cut_short:
            self.targets = named if len(named := draft.just_named(own=False)) == 1 else self._shared_target()
        if not self.targets:
            if draft.inner:
                self.land.known(Place(" ".join(draft.inner), ()))
            raise UnsettledError(NO_TARGET)
        if Kind.EACH not in draft.kinds and len({target.territories or target for target in self.targets}) == 1:
            self.targets = self.targets[:1]  # "Thailand (sorry, Siam)"

    def _shared_target(self) -> list[Place]:
        """ "3 from Ural", listed with another such line."""
        mate, last = self.setting.list_mate, self.setting.last
        alike = mate is not None and not mate.ends()[1] and mate.kinds == self.draft.kinds and self.draft.clean
        return [place_of(last.target)] if alike and isinstance(last, Move) else []

    def _is_a_path(self) -> bool:
        """Whether its targets are the stops of a chain: "Sweep Iceland, Greenland and Quebec"."""
        draft, land, targets = self.draft, self.land, self.targets
        if len(targets) < 2 or draft.kinds & {Kind.EACH, Kind.SPLIT} or draft.sense not in ("attack", "move", "send"):
            return False
        if any(len(stop.territories) != 1 or land.holds(stop) for stop in targets):
            return False
        linked = all(land.borders(one.territories[0], two) for one, two in pairwise(targets))
        starts = territories_of(self.sources) or land.held
        out_of_reach = not any(land.borders(start, targets[-1]) for start in starts)
        return linked and (out_of_reach or Kind.IN_TURN in draft.kinds)

    def _split(self, ways: int) -> None:
        assert self.draft.amount is not None
        units = whole_number(self.draft.amount.value)
        if Kind.SPLIT not in self.draft.kinds or units % ways:
            raise UnsettledError(_NOT_SHARED)
        self.draft.amount.value = units // ways

    def _split_income(self, ways: int) -> None:
        """Only the post's first order can take the whole income for granted."""
        draft = self.draft
        if self.setting.before or not draft.evenly or Kind.FRESH not in draft.kinds or not self.land.income:
            raise UnsettledError(_NOT_SHARED)
        draft.amount = Token(Kind.NUMBER, "", draft.start, draft.end, self.land.income)
        self._split(ways)

    def order(self, source: Place | None, target: Place) -> Move | Reinforce:
        if source is None and is_placement(self.setting, target):
            return self._placement(target)
        draft = self.draft
        amount = "all" if target in self.legs else self._amount()
        move = self.land.move(amount, source or self._start(target), target, attack=draft.sense == "attack")
        if self.legs:
            self.land.aimed_at.add(move.target)
        elif (
            len(self.targets) > 1 and not draft.counted and move.amount != "half" and self._shares_source(move, target)
        ):
            raise UnsettledError("It does not say how the units are shared. Please give each target its own number.")
        return replace(move, retreat_at=retreat_of(draft, move.amount), using=draft.using)

    def _start(self, target: Place) -> Place | None:
        draft = self.draft
        if draft.sense == "attack" and all(name in self.land.held for name in self.land.known(target)):
            raise UnsettledError(f"You hold {target.territories[0]} already.")
        start = implied_start(self.setting, target)
        marches = draft.sense in ("move", "send") and draft.verb_text and not draft.mentions[-1].preposition
        if start is None and marches and self.land.holds(target):
            raise UnsettledError(NO_TARGET)  # in "move 2 Peru", Peru is as likely the start of an unfinished order
        return start

    def _shares_source(self, move: Move, target: Place) -> bool:
        others = [other for other in self.targets if other is not target]
        return bool(self.sources) or any(self.land.borders(move.source, other) for other in others)

    def _placement(self, target: Place) -> Reinforce:
        draft = self.draft
        if draft.amount_kind is Kind.HALF and Kind.SPLIT not in draft.kinds:
            raise UnsettledError("Half of your reinforcements is not a number: please give one.")
        if draft.inner and not draft.amount and Kind.UNITS in draft.kinds and Kind.FRESH not in draft.kinds:
            raise UnsettledError(NO_AMOUNT)  # the unknown word may be the amount
        return self.land.placement("rest" if draft.count is None else draft.count, target)

    def _amount(self) -> Amount:
        draft, last = self.draft, self.setting.last
        if not draft.amount and Kind.THEM in draft.kinds and isinstance(last, Reinforce) and last.amount != "rest":
            return last.amount  # "Put 6 in Siam and send them to India"
        if not draft.amount and Kind.THEM in draft.kinds and last is None and not draft.ends()[0]:
            raise UnsettledError("It is not clear which units are meant. Please give their number and where they are.")
        return amount_of(draft)
