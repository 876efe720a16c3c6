"""Buying nukes, moving them, and losing them. A nuke belongs to whoever holds its territory."""

from collections import Counter
from dataclasses import dataclass, field

from gamemaster.engine.effects import Effect, Phase, Stage, intercepts, modifies, obeys, reacts
from gamemaster.engine.events import Abandoned, Captured, Cause, Claimed, Event, TurnEnds
from gamemaster.engine.questions import MayMove, Refusal
from gamemaster.engine.steps.movement import Advance, check_route
from gamemaster.engine.table import Table, Void
from gamemaster.rules.classic.fortify import fortify_rule
from gamemaster.rules.classic.time import is_sequential, round_number
from orders.types import Move, Order, Part

NUKE = "nuke"
PRICE = 3
FIRST_ROUND = 4


class BuyNuke(Order, frozen=True):
    part = Part.REINFORCEMENT
    territory: str

    @property
    def line(self) -> str:
        return f"buy nuke {self.territory}"


class MoveNuke(Order, frozen=True):
    source: str
    target: str

    @property
    def line(self) -> str:
        return f"move nuke {self.source} -> {self.target}"


class NukeBought(Event, frozen=True):
    side: str
    territory: str


class NukeMoved(Event, frozen=True):
    source: str
    target: str


class NukesDestroyed(Event, frozen=True):
    territory: str
    count: int


@dataclass
class ThisTurn:
    fired: Counter[str] = field(default_factory=Counter)  # territory -> its nukes that have been used
    moved: Counter[str] = field(default_factory=Counter)  # territory -> its nukes that may not move again
    waiting: list[tuple[Cause, str, MoveNuke]] = field(default_factory=list)


class Arsenal(Effect):
    public = True

    nukes: dict[str, int] = {}  # territory -> how many

    def ready(self, table: Table, territory: str) -> bool:
        return self.nukes.get(territory, 0) > table.scratch(ThisTurn).fired[territory]

    def destroy(self, table: Table, territory: str, count: int) -> None:
        """Those that have been fired go first, as it is in use that a nuke is lost."""
        self._add(territory, -count)
        fired = table.scratch(ThisTurn).fired
        fired[territory] = max(0, fired[territory] - count)
        table.announce(NukesDestroyed(territory, count))

    @obeys(BuyNuke, Phase.REINFORCEMENT)
    def buy(self, table: Table, side: str, order: BuyNuke) -> None:
        if round_number(table) < FIRST_ROUND:
            raise Void(f"nukes can be bought from round {FIRST_ROUND}")
        table.require_held(side, order.territory)
        if any(event.side == side for event in table.happened(NukeBought)):
            raise Void("only one nuke can be bought in a turn")
        if table.purse[side] < PRICE:
            raise Void(f"a nuke costs {PRICE} reinforcements, and {table.purse[side]} are left")
        table.purse[side] -= PRICE
        self._add(order.territory, 1)
        table.announce(NukeBought(side, order.territory))

    @obeys(MoveNuke, Phase.MOVEMENT)
    def move_or_wait(self, table: Table, side: str, order: MoveNuke) -> None:
        """A nuke goes when units would: with the army that takes its target, or else in fortification."""
        if order.target in _won(table, side) or (table.owner(order.target) == side and not is_sequential(table)):
            self._move(table, side, order)
        else:
            table.scratch(ThisTurn).waiting.append((table.cause, side, order))

    @reacts(Captured)
    @reacts(Abandoned)
    def lose_with_the_land(self, table: Table, event: Captured | Abandoned) -> None:
        if count := self.nukes.get(event.territory):
            self.destroy(table, event.territory, count)

    @reacts(Captured, Stage.LIMIT)
    @reacts(Claimed)
    @reacts(TurnEnds)
    def move_the_waiting(self, table: Table, event: Captured | Claimed | TurnEnds) -> None:
        waiting = table.scratch(ThisTurn).waiting
        for cause, side, order in list(waiting):
            if side == event.side and (isinstance(event, TurnEnds) or event.territory == order.target):
                waiting.remove((cause, side, order))
                table.attempt(cause, self._move, side, order)

    @modifies(MayMove, Stage.FORBID)
    def no_nuke_to_take(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        move = question.move
        if NUKE in move.using and question.purpose == "fortify" and move.source not in self.nukes:
            return f"{move.source} has no nuke"
        return why

    @intercepts(Advance)
    def carry_along(self, table: Table, advance: Advance) -> Advance:
        """Where there is nobody to fire at, "with nuke" can only mean taking it along."""
        move = advance.move
        if NUKE in move.using and advance.purpose != "attack":
            self._require_movable(table, move.source)
            self._carry(table, advance.side, move.source, move.target)
        return advance

    def _move(self, table: Table, side: str, order: MoveNuke) -> None:
        for name in (order.source, order.target):
            table.require_held(side, name)
        self._require_movable(table, order.source)
        route = Move(0, order.source, order.target)
        check_route(table, side, route, "fortify")
        table.require(MayMove(side, route, "fortify"))
        self._carry(table, side, order.source, order.target)

    def _require_movable(self, table: Table, territory: str) -> None:
        if self.nukes.get(territory, 0) <= table.scratch(ThisTurn).moved[territory]:
            raise Void(f"{territory} has no nuke that can move")

    def _carry(self, table: Table, side: str, source: str, target: str) -> None:
        turn = table.scratch(ThisTurn)
        if not self.ready(table, source):
            turn.fired[source] -= 1
            turn.fired[target] += 1
        fortifies = table.owner(target) == side and target not in _won(table, side)
        if not table.settings.chains or (fortifies and fortify_rule(table, side) in ("single", "adjacent")):
            turn.moved[target] += 1
        self._add(source, -1)
        self._add(target, 1)
        table.announce(NukeMoved(source, target))

    def _add(self, territory: str, count: int) -> None:
        self.nukes[territory] = self.nukes.get(territory, 0) + count
        if not self.nukes[territory]:
            del self.nukes[territory]


def _won(table: Table, side: str) -> list[str]:
    return [event.territory for event in table.events if isinstance(event, Captured | Claimed) and event.side == side]
