"""Dealt and drafted starts: sign-ups close, the land is shared out, and everyone places their armies at once."""

from itertools import cycle
from typing import Literal

from msgspec import Struct

from gamemaster.engine.dice import Stream
from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys
from gamemaster.engine.events import Event
from gamemaster.engine.position import Side, Stack
from gamemaster.engine.questions import Acting, Agenda, FateOfUnplaced, Income, MayRedeem, Number, Refusal, Round
from gamemaster.engine.rules import Step
from gamemaster.engine.steps.closing import take_attendance
from gamemaster.engine.steps.joining import check_eligible, check_name_and_colour, take_sign_ups, wait_for_seat
from gamemaster.engine.steps.opening import hold, open_orders, take_lasting_orders, take_resignations
from gamemaster.engine.steps.reinforcement import reinforce
from gamemaster.engine.table import Table
from gamemaster.engine.units import hand_over, put
from gamemaster.rules.classic.turns import roll_order
from orders.types import Hold, Join

ARMIES = {2: 40, 3: 35, 4: 30, 5: 25, 6: 20}  # players -> units each


class Enrolled(Event, frozen=True):
    side: str


class TooFewPlayers(Event, frozen=True):
    pass


class LandShared(Event, frozen=True):
    side: str
    territories: tuple[str, ...]  # in the order got, each with one unit

    def changes(self) -> list[tuple[str, str, int]]:
        return [(name, self.side, 1) for name in self.territories]


class ArmiesPlaced(Struct, frozen=True):
    """A moment: the game is set up, and its first round is next."""


class SharedStart(Effect):
    public = True

    stage: Literal["gathering", "placing", "playing"] = "playing"  # a game can also be given to it in progress
    set_up_turns: int = 0  # after turn 0
    wishes: dict[str, tuple[str, ...]] = {}

    def is_gathering(self, table: Table) -> bool:
        return not table.turn or self.stage == "gathering"

    @modifies(Agenda, Stage.LIMIT)
    def set_up_first(self, table: Table, question: Agenda, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if self.is_gathering(table):
            return open_orders, take_sign_ups, self._share_out
        if self.stage == "placing":
            return open_orders, take_resignations, take_lasting_orders, reinforce, take_attendance, self._begin_play
        return steps

    @modifies(Acting, Stage.ADD)
    def all_place_at_once(self, table: Table, question: Acting, sides: list[str]) -> list[str]:
        return [side for side in table.living() if not table.sides[side].resigned] if self.stage == "placing" else sides

    @modifies(Round, Stage.REPLACE)
    def leave_out_set_up(self, table: Table, question: Round, number: int) -> int:
        return number - self.set_up_turns

    @modifies(Round, Stage.LIMIT)
    def no_round_yet(self, table: Table, question: Round, number: int) -> int:
        return number if self.stage == "playing" else 0

    @modifies(Income, Stage.LIMIT)
    def starting_armies(self, table: Table, question: Income, income: Number) -> Number:
        if self.stage != "placing":
            return income
        land = len(table.land(question.side))
        armies = ARMIES.get(len(table.sides), min(ARMIES.values())) * int(table.rules.options["worlds"])
        return max(armies, 2 * land) - land

    @modifies(FateOfUnplaced, Stage.LIMIT)
    def spread_them(self, table: Table, question: FateOfUnplaced, fate: str) -> str:
        return "spread" if self.stage == "placing" else fate

    @modifies(MayRedeem, Stage.FORBID)
    def no_sets_yet(self, table: Table, question: MayRedeem, why: Refusal) -> Refusal:
        return "this turn is for placing the starting armies" if self.stage == "placing" else why

    @obeys(Join, Phase.SIGN_UP)
    def enrol(self, table: Table, side: str, order: Join) -> None:
        check_eligible(table, side)
        full = side not in table.sides and len(table.sides) >= len(table.board.territories)
        if full or not self.is_gathering(table):
            wait_for_seat(table, side, order)
            return
        check_name_and_colour(table, side, order, table.sides)
        table.sides[side] = Side(order.name, order.colour)
        self.wishes[side] = order.territories
        table.announce(Enrolled(side))

    def _share_out(self, table: Table) -> None:
        if len(table.sides) < min(ARMIES):
            self.stage = "gathering"
            table.announce(TooFewPlayers())
            return
        shares: dict[str, list[str]] = {side: [] for side in roll_order(table)}
        lots, free = table.dice.lots(table.stream_key("share out")), table.land(None)
        for side, _ in zip(cycle(shares), range(len(free))):
            drafts = table.rules.options["start"] == "draft"
            name = self._draft(table, side, free, lots) if drafts else lots.pick(free)
            free.remove(name)
            put(table, name, Stack(side, 1))
            hand_over(table, name, side)
            shares[side].append(name)
        for side, names in shares.items():
            table.announce(LandShared(side, tuple(names)))
        self.stage, self.wishes = "placing", {}

    def _draft(self, table: Table, side: str, free: list[str], lots: Stream) -> str:
        """The side's highest wish still free; failing that, land with the most borders on its own."""
        if wished := [name for name in self.wishes.get(side, ()) if name in free]:
            return wished[0]
        borders = {name: sum(table.owner(other) == side for other in table.board.neighbours[name]) for name in free}
        return lots.pick([name for name in free if borders[name] == max(borders.values())])

    def _begin_play(self, table: Table) -> None:
        for side in table.acting:
            table.carry_out(side, {Hold: hold})
        take_sign_ups(table)
        table.dismiss(table.living(), "this turn is for placing the starting armies")
        self.stage, self.set_up_turns = "playing", table.turn
        table.signal(ArmiesPlaced())
