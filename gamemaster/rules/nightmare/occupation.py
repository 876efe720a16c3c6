"""Territories that several sides share: who may be a guest, who owns the place, and when it comes to a fight."""

from collections import Counter

from gamemaster.engine.battle import Attack, Battle, BattleOver
from gamemaster.engine.effects import Effect, Phase, Question, Stage, intercepts, modifies, obeys, reacts
from gamemaster.engine.events import Abandoned, Event, UnitsGained, UnitsLost, UnitsMoved
from gamemaster.engine.questions import FreeToMove, Garrison, Holder, MayMove, Reaches, Refusal
from gamemaster.engine.steps.movement import Advance
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import March, hand_over
from gamemaster.rules.nightmare.battlefield import PEASANTS, holder_of
from gamemaster.rules.nightmare.land import Stirred, Stuck, calm, occupants, unstuck, upheaval
from gamemaster.rules.nightmare.showdown import Showdown
from gamemaster.rules.nightmare.turn import Aggression, with_the_attacks
from orders.types import Order

PASSPORTS = "passports"  # in Move.using: the units come in peace


class Welcome(Question[bool], frozen=True):
    """Whether a territory is open to a side's units: no."""

    side: str
    territory: str


class Expel(Order, frozen=True):
    territory: str

    @property
    def line(self) -> str:
        return f"attack guests in {self.territory}"


class ChangedHands(Event, frozen=True):
    """Peacefully."""

    side: str
    territory: str


class GuestsAttacked(Event, frozen=True):
    territory: str


class _Visitors(Counter[tuple[str, str]]):
    """(side, territory) -> its units that have come as guests in this turn."""


class Occupation(Effect):
    public = True

    @modifies(Holder, Stage.LIMIT)
    def come_in_peace(self, table: Table, question: Holder, holder: str | None) -> str | None:
        return question.side if PASSPORTS in question.move.using else holder

    @modifies(MayMove, Stage.FORBID)
    def behave(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        side, source, target = question.side, question.move.source, question.move.target
        if question.purpose == "attack" and table.owner(source) not in (side, None):
            return "guests cannot attack from another player's land"
        if question.purpose == "fortify" and table.owner(target) != side and not is_welcome(table, side, target):
            return f"{target} is not open to {table.sides[side].name}"
        return why

    @modifies(Reaches, Stage.FORBID)
    def one_border(self, table: Table, question: Reaches, reaches: bool) -> bool:
        ends = question.move.source, question.move.target
        visits = question.purpose == "fortify" and any(table.owner(name) != question.side for name in ends)
        return table.board.touches(*ends) if visits else reaches

    @modifies(Garrison, Stage.REPLACE)
    def guests_hold_nothing(self, table: Table, question: Garrison, garrison: int) -> int:
        return garrison if table.owner(question.territory) == question.side else 0

    @intercepts(Advance, Stage.LIMIT)
    def count_visitors(self, table: Table, advance: Advance) -> Advance:
        if advance.purpose == "fortify" and table.owner(advance.move.target) != advance.side:
            table.scratch(_Visitors)[advance.side, advance.move.target] += advance.count
        return advance

    @modifies(Stuck, Stage.LIMIT)
    def stay_the_night(self, table: Table, question: Stuck, stuck: int) -> int:
        return max(stuck, table.scratch(_Visitors)[question.side, question.place])

    @modifies(FreeToMove, Stage.LIMIT)
    def leave_the_stuck(self, table: Table, question: FreeToMove, free: int) -> int:
        side, source = question.side, question.move.source
        return min(free, unstuck(table, side, source) - table.committed(source, side))

    @obeys(Expel, Phase.MOVEMENT)
    def expel(self, table: Table, side: str, order: Expel) -> None:
        with_the_attacks(table, _expel, side, order)

    @reacts(UnitsMoved, Stage.LIMIT)
    @reacts(UnitsGained, Stage.LIMIT)
    @reacts(UnitsLost, Stage.LIMIT)
    def look_again(self, table: Table, event: Event) -> None:
        for name, _, _ in event.changes():
            # Land that is nobody's is about to be claimed in the ordinary way.
            if name not in table.contested and (table.owner(name) or name not in table.board.neighbours):
                table.signal(Stirred(name))

    @reacts(Abandoned, Stage.LIMIT)
    def after_abandonment(self, table: Table, event: Abandoned) -> None:
        calm(table, [event.territory])

    @reacts(BattleOver, Stage.LIMIT)
    def after_battle(self, table: Table, moment: BattleOver) -> None:
        battle = moment.battle
        places = [battle.source, battle.target, *(place for place, _ in battle.fallen)]
        calm(table, places, [side for (_, side), count in battle.fallen.items() if count])

    @reacts(Stirred)
    def settle(self, table: Table, moment: Stirred) -> None:
        name, owner = moment.place, table.owner(moment.place)
        guests = [stack.side for stack in table.place(name).stacks if stack.side != owner]
        if not guests or name not in table.board.neighbours:
            return
        if owner is None or not all(is_welcome(table, side, name) for side in guests):
            table.do(Showdown(name))
            return
        # The owner's strength counts whatever else would hold the place in a fight.
        strength = {side: Battle(owner, side, name, name, 0).defenders(table) for side in (owner, *guests)}
        if (leader := leader_of(strength, owner)) != owner and leader:
            hand_over(table, name, leader)
            table.announce(ChangedHands(leader, name))


def is_welcome(table: Table, side: str, territory: str) -> bool:
    return table.ask(Welcome(side, territory), False)


def leader_of(strength: dict[str, int], leader: str | None) -> str | None:
    """Whoever has most. A tie changes nothing, unless the last leader has nobody left."""
    most = max(strength.values(), default=0)
    first = [side for side, units in strength.items() if units == most > 0]
    if len(first) == 1:
        return first[0]
    return leader if leader is None or strength.get(leader) else next(iter(first), None)


def appear(table: Table, side: str, source: str, target: str, count: int) -> None:
    """Units turn up inside a territory, and fight there if they must."""
    peasants = holder_of(table, target) == PEASANTS
    with upheaval(table, [target]):
        table.do(March(side, source, target, count))
        if peasants and table.units(target, side):
            table.do(Showdown(target, peasants=True))


def land(table: Table, side: str, source: str, target: str, count: int) -> None:
    """Units come ashore, and attack to the last unit if they must."""
    holder = holder_of(table, target)
    if holder is None or holder == side or is_welcome(table, side, target):
        table.do(March(side, source, target, count))
    else:
        table.do(Attack(Battle(side, holder, source, target, count)))


def _expel(table: Table, side: str, order: Expel) -> None:
    name = order.territory
    guests = [other for other in occupants(table, name) if other != side]
    if table.owner(name) != side or not guests:
        raise Void(f"{table.sides[side].name} has no guests in {name}")
    table.signal(Aggression(side, guests[0], name))
    table.announce(GuestsAttacked(name))
    table.do(Showdown(name))
