"""Cards that kill outright, and the one that raises the dead."""

import math
from collections import Counter
from typing import Self

from msgspec.structs import replace

from gamemaster.engine.cards import UNSEEN, put_on_discards, take_from_hand
from gamemaster.engine.effects import Effect, reacts
from gamemaster.engine.events import AboutToPlace, BattleFought, Eliminated, Event, UnitsLost, UnitsMoved
from gamemaster.engine.position import RISK, Card
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.aims import ANY_LAND, Aim, side_named
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.away import enters
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.hands import held
from gamemaster.rules.nightmare.harm import everyone_in, slay, up_to
from gamemaster.rules.nightmare.land import INLAND, is_coast, successors
from gamemaster.rules.nightmare.showdown import MeleeFought
from gamemaster.rules.standing import Occasion


class MinesWentOff(Event, frozen=True):
    territory: str


class DeadRose(Event, frozen=True):
    side: str
    count: int


def _next_door(table: Table, side: str) -> list[str]:
    near = {other for name in table.land(side) for other in table.board.neighbours[name]}
    return [name for name in ANY_LAND.choices(table, side) if name in near]


class Fireball(NightmareCard):
    name, code = "Fireball", "1T"
    aim = Aim("a territory that borders one of yours", _next_door)
    text = "Up to 3 units die in a territory that borders one of yours: its owner's first, unless you name a guest."

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        super().take_aim(table, order, occasion)
        self.count = min(3, order.count or 3)
        self.rival = side_named(table, order.on[1]) if order.on[1:] else self.rival

    def take_effect(self, table: Table) -> None:
        there = sorted(everyone_in(table, self.territory), key=lambda loss: loss.side != self.rival)
        targets = [loss for loss in there if loss.side != self.side or loss.side == self.rival]
        slay(table, self.name, up_to(self.count, targets))


class Tornado(NightmareCard):
    name, code, aim = "Tornado", "1T", ANY_LAND
    text = "Half of each side's units in a territory die, rounded up. Not in Oz."

    def take_effect(self, table: Table) -> None:
        halves = [loss._replace(units=math.ceil(loss.units / 2)) for loss in everyone_in(table, self.territory)]
        slay(table, self.name, halves, escape=2)


class GlobalWarming(NightmareCard):
    name, code, places = "Global Warming", "1W", INLAND
    text = "Everyone loses a unit in each territory but Afghanistan, Irkutsk and Oz."

    def take_effect(self, table: Table) -> None:
        board = table.board
        coasts = [name for name in board.territories if is_coast(board, name) and board.world_of(name) == self.world]
        slay(table, self.name, [loss._replace(units=1) for name in coasts for loss in everyone_in(table, name)])


class Minefields(NightmareCard):
    name, code, secret = "Minefields", "CT", True
    text = (
        "Hide a territory's Risk card from your hand under this one: “play Minefields on Ural”. When anyone's units"
        " next enter that territory, up to 10 units there die, the newcomers first, and both cards are discarded."
    )

    hidden: Card | None = None

    def seen_by(self, viewer: str | None) -> Self:
        return self if viewer == self.owner else replace(self, hidden=None)

    def detail(self, table: Table) -> str:
        return (self.hidden and self.hidden.territory) or ""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        named = self.named_in(order, None)
        cards = held(table, self.side, RISK)
        self.hidden = next((c for c in cards if c == UNSEEN or named in successors(table.board, c.territory)), None)
        if self.hidden is None or named is None:
            raise Void("it must be played on a territory whose Risk card you hold")

    def begun(self, table: Table) -> None:
        assert self.hidden is not None
        take_from_hand(table, self.side, self.hidden)

    def undo(self, table: Table) -> None:
        if self.hidden:  # a rival's forecast cannot see it
            put_on_discards(table, self.hidden)

    @reacts(UnitsMoved)
    def go_off(self, table: Table, event: UnitsMoved) -> None:
        if self.hidden and enters(table, event, self.hidden.territory):
            table.announce(MinesWentOff(event.target))
            there = sorted(everyone_in(table, event.target), key=lambda loss: loss.side != event.side)
            slay(table, self.name, up_to(10, there))
            table.end(self)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        shown = [name for card in held(table, side, RISK) for name in successors(table.board, card.territory)]
        shown.sort(key=lambda name: table.faces_others(name, side) != (table.owner(name) == side))
        return next((Play(cls.name, on=(name,)) for name in shown), None)


class JudgmentDay(NightmareCard):
    name, code, untouchable = "Judgment Day", "RW", True
    text = (
        "For a round, every unit that dies returns as a reinforcement in its side's next turn; not those lost to the"
        " Triangle, or with no land to go to. It cannot be cancelled or discarded."
    )

    @reacts(UnitsLost)
    @reacts(BattleFought)
    @reacts(MeleeFought)
    def count_the_dead(self, table: Table, event: Event) -> None:
        dead: Counter[str] = Counter()
        for _, side, change in event.changes():
            dead[side] -= change
        for side, count in dead.items():
            graves = [each for each in table.find(Graves) if (each.owner, each.turn) == (side, table.turn)]
            if graves:
                graves[0].count += count
            elif count and table.is_living(side):
                table.begin(Graves(count, table.turn, owner=side))


class Graves(Effect):
    public = True

    count: int = 0
    turn: int = 0  # in which they died

    @reacts(AboutToPlace)
    def rise(self, table: Table, moment: AboutToPlace) -> None:
        if moment.side == self.owner and table.turn > self.turn:
            if table.land(moment.side):
                table.purse[moment.side] += self.count
                table.announce(DeadRose(moment.side, self.count))
            table.end(self)

    @reacts(Eliminated)
    def rest(self, table: Table, event: Eliminated) -> None:
        if event.side == self.owner:
            table.end(self)
