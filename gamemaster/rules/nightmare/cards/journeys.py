"""Cards that take units where no border leads."""

from typing import Self

from msgspec.structs import replace

from gamemaster.engine.cards import WILD, put_on_discards, take_from_hand
from gamemaster.engine.effects import Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Event, TurnEnds, TurnStarts
from gamemaster.engine.position import RISK, Card
from gamemaster.engine.questions import Foreseeing
from gamemaster.engine.table import Table, Void
from gamemaster.reports.words import counted
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import is_sequential
from gamemaster.rules.nightmare.away import Away
from gamemaster.rules.nightmare.battlefield import holder_of
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.cards.oz import Oz
from gamemaster.rules.nightmare.hands import held, risk_card
from gamemaster.rules.nightmare.harm import Loss, Slay, everyone_in, one_in, slay, spared
from gamemaster.rules.nightmare.land import (
    OZ,
    Origins,
    Stirred,
    barred,
    by_strength,
    is_coast,
    muster,
    on_ocean,
    own_up_to_cut,
    spare,
    successors,
)
from gamemaster.rules.nightmare.occupation import appear, is_welcome, land
from gamemaster.rules.nightmare.turn import Aggression, DeadlinePassed, Reinforced, on_behalf_of, with_the_attacks
from gamemaster.rules.standing import Occasion
from orders.types import Order

PARTY = 5  # the most who travel in time or by ship
TRIANGLE = "The Bermuda Triangle"


class Arrived(Event, frozen=True):
    side: str
    card: str
    territory: str


class KeptAtSea(Event, frozen=True):
    side: str


def _exists(table: Table, name: str | None) -> bool:
    return name in table.board.neighbours or (name == OZ and bool(table.find(Oz)))


def _weakest_of_others(table: Table, side: str, names: list[str]) -> str | None:
    return min((name for name in names if table.owner(name) != side), key=lambda n: table.place(n).units, default=None)


class Teleporters(NightmareCard):
    name, code = "Teleporters", "1T"
    text = (
        "Two of your units go from one territory to any other: “play Teleporters from Peru to Japan”. In another's land"
        " they fight to the end."
    )

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        self.other, self.place = order.source, order.target or next(iter(order.on), None)
        if not (self.other and self.place and _exists(table, self.place)) or self.other == self.place:
            raise Void("it must be played from one territory to another")
        if not _exists(table, self.other) or muster(table, self.side, self.other, self.place, 2, self.name) < 2:
            raise Void(f"{self.other} does not have two units to spare")

    def take_effect(self, table: Table) -> None:
        holder = holder_of(table, self.territory)
        if holder not in (self.side, None) and not is_welcome(table, self.side, self.territory):
            table.signal(Aggression(self.side, holder or "", self.territory))
        appear(table, self.side, self.other or "", self.territory, 2)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        source = next((name for name in by_strength(table, side) if spare(table, side, name) >= 2), None)
        target = _weakest_of_others(table, side, list(table.board.territories))
        return Play(cls.name, source=source, target=target) if source and target else None


class TimeMachine(Away):
    name, code = "Time Machine", "*T"
    text = (
        "Up to 5 units leave a territory, where one must stay: “play Time Machine on Peru with 4”. They return in your"
        " second turn from now, after reinforcement, and fight whoever is there. No rival wins while they are away."
    )

    turns: int = 2  # of its owner's, until they return

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        self.place = order.source or next(iter(order.on), None)
        if self.place is None or not _exists(table, self.place):
            raise Void("it must be played on a territory")
        free = muster(table, self.side, self.place, self.name, min(PARTY, order.count or PARTY), self.name)
        self.count = min(free, table.units(self.place, self.side) - 1)
        if not self.count:
            raise Void(f"one unit must stay in {self.place}")

    def detail(self, table: Table) -> str:
        return f"back in {self.place} in {counted(self.turns, 'turn')}"

    def begun(self, table: Table) -> None:
        self.set_out(table, "the Time Machine")

    def returns_to_the_board(self, table: Table) -> bool:
        return bool(self.aboard(table)) and self.place != OZ and bool(successors(table.board, self.place))

    @reacts(TurnStarts, Stage.PREEMPT)
    @reacts(DeadlinePassed, Stage.PREEMPT)
    def tick(self, table: Table, moment: TurnStarts | DeadlinePassed) -> None:
        # Where all turns start together, explorers must know before any does that they have to wait.
        self.turns -= moment == (TurnStarts(self.side) if is_sequential(table) else DeadlinePassed())

    # A player who has resigned has no reinforcement to wait for.
    @reacts(TurnEnds)
    @reacts(Reinforced)
    def come_back(self, table: Table, moment: Reinforced | TurnEnds) -> None:
        if self.turns > 0 or table.over:
            return
        on_behalf_of(table, self.side)
        if home := OZ if self.place == OZ and table.find(Oz) else self.landfall(table, self.territory):
            table.announce(Arrived(self.side, self.name, home))
            appear(table, self.side, self.berth, home, self.aboard(table))
        else:
            table.do(Slay(tuple(everyone_in(table, self.berth)), escape=2, vanish=True))
        table.end(self)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return next((Play(cls.name, on=(name,)) for name in by_strength(table, side)), None)


class Explorer(Away):
    name, code, secret = "Explorer", "R*", True
    text = (
        "Up to 5 units sail in secret from a coast to the coast on a Risk card of yours, or to any for a wild: “play"
        " Explorer from Brazil to Japan with 5”. With no such card they may try The Bermuda Triangle, if it is in play."
        " They land as your next turn starts, and fight to the last unit if they must."
    )

    destination: str = ""
    chart: Card | None = None  # none: they sail by the Triangle
    due: bool = False

    def seen_by(self, viewer: str | None) -> Self:
        return self if viewer == self.owner else replace(self, destination="", chart=None)

    def detail(self, table: Table) -> str:
        return f"from {self.place}" + (self.destination and f", bound for {self.destination}")

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        board, named = table.board, [name for name in order.on if name != TRIANGLE]
        self.place, self.destination = order.source or next(iter(named), ""), order.target or ""
        if not (is_coast(board, self.place) and is_coast(board, self.destination)):
            raise Void("it must be played from one coast to another")
        self.count = muster(table, self.side, self.place, self.name, min(PARTY, order.count or PARTY), self.name)
        shown = [card for card in held(table, self.side, RISK) if self.destination in successors(board, card.territory)]
        if TRIANGLE not in order.on:
            self.chart = next(iter(shown), None) or risk_card(table, self.side, WILD)
        if not self.chart and not (table.find(BermudaTriangle) and on_ocean(board, self.destination, "Atlantic")):
            raise Void(f"it needs the card of {self.destination}, a wild, or the Triangle and an Atlantic coast")

    def begun(self, table: Table) -> None:
        self.expiry = None
        if self.chart:
            take_from_hand(table, self.side, self.chart)
        if self.count > 0:
            self.set_out(table, "the Explorer's ship")
        else:
            table.end(self)

    def undo(self, table: Table) -> None:
        super().undo(table)
        if self.chart:
            put_on_discards(table, self.chart)

    @modifies(Origins, Stage.REPLACE)
    def home_port(self, table: Table, question: Origins, places: tuple[str, ...]) -> tuple[str, ...]:
        return (self.territory,) if question.place == self.berth else places

    @reacts(Stirred)
    def founder(self, table: Table, moment: Stirred) -> None:
        if moment.place == self.berth and not self.aboard(table) and not self.due:
            table.end(self)

    @reacts(TurnStarts)
    @reacts(Reinforced, Stage.LIMIT)
    @reacts(TurnEnds, Stage.ADD)
    def sight_land(self, table: Table, moment: TurnStarts | Reinforced | TurnEnds) -> None:
        self.due |= moment == TurnStarts(self.side)
        # Time travellers who return in this turn come first.
        if self.due and not table.over and all(machine.turns > 0 for machine in table.find(TimeMachine)):
            on_behalf_of(table, self.side)
            self._land(table)

    def _land(self, table: Table) -> None:
        coast = self.landfall(table, self.destination)
        if coast and barred(table, self.side, self.berth, coast, self.name):
            self.due = False
            table.announce(KeptAtSea(self.side))
            return
        if coast and (self.chart or _comes_through(table, self.side, self.berth, self.aboard(table))):
            table.announce(Arrived(self.side, self.name, coast))
            land(table, self.side, self.berth, coast, self.aboard(table))
        table.end(self)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        coasts = [name for name in table.board.territories if is_coast(table.board, name)]
        charted = [name for name in coasts if risk_card(table, side, name) or risk_card(table, side, WILD)]
        source = next((name for name in by_strength(table, side) if name in coasts), None)
        target = _weakest_of_others(table, side, charted)
        return Play(cls.name, source=source, target=target) if source and target else None


class EnterTriangle(Order, frozen=True):
    count: int
    source: str
    target: str

    @property
    def line(self) -> str:
        return f"move {self.count} {self.source} -> Triangle -> {self.target}"


class BermudaTriangle(NightmareCard):
    name, code, leaves_marker, badge = TRIANGLE, "CT", True, "▲"
    places = ("Eastern United States", "Venezuela")
    text = (
        "Anyone may enter it from Eastern United States or Venezuela: “move 5 Venezuela -> Triangle -> Congo”. On a 1"
        " in 2 they all vanish. Otherwise they land on the Atlantic coast named, and fight to the last if they must."
    )

    @obeys(EnterTriangle, Phase.MOVEMENT)
    def enter(self, table: Table, side: str, order: EnterTriangle) -> None:
        with_the_attacks(table, _cross_the_triangle, side, order)


def _cross_the_triangle(table: Table, side: str, order: EnterTriangle) -> None:
    source, target = order.source, order.target
    if all(source not in card.touches(table) for card in table.find(BermudaTriangle)):
        raise Void(f"the Triangle cannot be entered from {source}")
    if source == target or not on_ocean(table.board, target, "Atlantic"):
        raise Void("the Triangle leads to another Atlantic coast")
    count = own_up_to_cut(table, order.count, muster(table, side, source, target, order.count, TRIANGLE))
    if _comes_through(table, side, source, count):
        table.announce(Arrived(side, TRIANGLE, target))
        land(table, side, source, target, count)


def _comes_through(table: Table, side: str, place: str, count: int) -> bool:
    if table.ask(Foreseeing(), False) or spared(table, TRIANGLE, place) or not one_in(table, 2, TRIANGLE, side):
        return True
    slay(table, TRIANGLE, [Loss(side, place, count)], escape=2, vanish=True)
    return False
