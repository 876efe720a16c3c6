"""Sequential turns: one side reinforces, attacks and fortifies, and then the next."""

from gamemaster.engine.effects import Effect, Phase, Question, Stage, modifies, reacts
from gamemaster.engine.events import Event
from gamemaster.engine.questions import Acting, Agenda, Round
from gamemaster.engine.rules import Step
from gamemaster.engine.steps.closing import count_votes, take_attendance
from gamemaster.engine.steps.joining import take_sign_ups
from gamemaster.engine.steps.movement import make_move, purpose_of
from gamemaster.engine.steps.opening import (
    end_turn,
    hold,
    open_orders,
    start_turn,
    take_lasting_orders,
    take_resignations,
)
from gamemaster.engine.steps.reinforcement import reinforce
from gamemaster.engine.table import Table, WaitingMove
from gamemaster.rules.classic.time import Seating
from orders.types import Hold, Move, Part


class OrderRolled(Event, frozen=True):
    sides: tuple[str, ...]


class FortifiesAtOnce(Question[bool], frozen=True):
    """Whether a side's moves between its own territories are made where they are written: no, they wait."""

    side: str


class TurnOrder(Effect):
    public = True

    rolled: tuple[str, ...] = ()  # latecomers follow these, in sign-up order
    seat: int = 0
    round: int = 0  # 0 until a turn has been played

    @reacts(OrderRolled)
    def remember(self, table: Table, event: OrderRolled) -> None:
        self.rolled, self.round = event.sides, 1

    @modifies(Seating, Stage.REPLACE)
    def seat_as_rolled(self, table: Table, question: Seating, sides: list[str]) -> list[str]:
        return self._seats(table)

    @modifies(Acting, Stage.REPLACE)
    def one_at_a_time(self, table: Table, question: Acting, able: list[str]) -> list[str]:
        seats = self._seats(table)
        return [side for side in seats[self.seat :] + seats[: self.seat] if side in able][:1]

    @modifies(Round, Stage.MULTIPLY)
    def count_rounds(self, table: Table, question: Round, number: int) -> int:
        return self.round or number

    @modifies(Agenda, Stage.REPLACE)
    def sequential_steps(self, table: Table, question: Agenda, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if not table.turn:
            return (*steps, roll_order)
        return (
            open_orders,
            self._take_seat,
            take_resignations,
            take_lasting_orders,
            self._open_turn,
            reinforce,
            _act,
            _fortify,
            lambda table: end_turn(table, self._seats(table)[self.seat]) if table.sides else None,
            take_attendance,
            count_votes,
            take_sign_ups,
            self._pass_on,
        )

    def _seats(self, table: Table) -> list[str]:
        return [*self.rolled, *(side for side in table.sides if side not in self.rolled)]

    def _take_seat(self, table: Table) -> None:
        """The seat is right already, unless its side was put out of the game between turns."""
        self.round = self.round or table.turn
        for side in table.acting:
            self.seat = self._seats(table).index(side)

    def _open_turn(self, table: Table) -> None:
        for side in self._seats(table)[self.seat : self.seat + 1]:
            start_turn(table, side)
        table.dismiss([side for side in table.living() if side not in table.acting], "it is another player's turn")
        for side in table.acting:
            table.carry_out(side, {Hold: hold}, Phase.OPENING)
            # An ability comes before income only if it is written first.
            for number, order in list(table.pending.get(side, {}).items()):
                if handler := table.obeyer(order, Phase.ABILITY):
                    table.attempt(table.take(side, number), handler, side, order)
                elif order.part is not Part.LASTING:
                    break

    def _pass_on(self, table: Table) -> None:
        seats = self._seats(table)
        for _ in seats:
            self.seat = (self.seat + 1) % len(seats)
            self.round += not self.seat
            side = seats[self.seat]
            if table.over or (table.is_living(side) and not table.sides[side].resigned):
                return
            # Durations run on where an eliminated or resigned side's turn would have been.
            start_turn(table, side)
            end_turn(table, side)


def roll_order(table: Table) -> tuple[str, ...]:
    sides = tuple(table.dice.lots(table.stream_key("turn order")).shuffled(table.sides))
    if sides:
        table.announce(OrderRolled(sides))
    return sides


def _act(table: Table) -> None:
    for side in table.acting:
        table.carry_out(side, {Move: _move_or_wait}, Phase.ABILITY, Phase.MOVEMENT)


def _move_or_wait(table: Table, side: str, move: Move) -> None:
    if purpose_of(table, side, move) == "fortify" and not table.ask(FortifiesAtOnce(side), False):
        table.waiting.append(WaitingMove(table.cause, side, move, None))
    else:
        _move(table, side, move)


def _fortify(table: Table) -> None:
    while table.waiting:
        waiting = table.waiting.pop(0)
        table.attempt(waiting.cause, _move, waiting.side, waiting.move)


def _move(table: Table, side: str, move: Move) -> None:
    make_move(table, side, move, purpose_of(table, side, move))
