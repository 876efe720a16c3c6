"""Phases 2 and 3: marches arrive at once, and attacks wait to be fought in the same order."""

from gamemaster.engine.battle import Attack, Battle
from gamemaster.engine.effects import Phase
from gamemaster.engine.events import OrderCut
from gamemaster.engine.questions import Garrison, MayMove, Reaches
from gamemaster.engine.table import Table, Void, WaitingMove
from gamemaster.engine.units import March
from orders.types import AllBut, Move


def move_units(table: Table) -> None:
    for side in table.in_order():
        table.carry_out(side, {Move: _move}, Phase.MOVEMENT)


def wage_war(table: Table) -> None:
    while table.waiting:
        waiting = table.waiting.pop(0)
        table.attempt(waiting.cause, _go_on, waiting.side, waiting)


def is_attack(table: Table, side: str, move: Move) -> bool:
    return table.owner(move.target) not in (side, None)


def check_route(table: Table, side: str, move: Move) -> None:
    if move.target not in table.board.neighbours:
        raise Void(f"{move.target} is not on the board")
    reaches = Reaches(side, move, is_attack(table, side, move))
    if move.source == move.target or not table.ask(reaches, table.board.touches(move.source, move.target)):
        raise Void(f"{move.source} does not border {move.target}")


def muster(table: Table, side: str, move: Move) -> int:
    """How many units go, if the move is made now."""
    committed = sum(w.committed or 0 for w in table.waiting if w.move.source == move.source and w.side == side)
    present = table.units(move.source, side) - committed
    spare = present - table.ask(Garrison(side, move.source), 1)
    free = spare if table.settings.chains else min(spare, present - table.arrived[move.source])
    match move.amount:
        case "all":
            wanted = spare
        case "half":
            wanted = present // 2
        case AllBut(keep):
            wanted = min(present - keep, spare)
        case number:
            wanted = number
    if free <= 0 < spare:
        raise Void(f"the units in {move.source} have had their move this turn")
    return _cut(table, move, wanted, free)


def advance(table: Table, side: str, move: Move, count: int) -> None:
    """The units walk in, or fight their way in."""
    table.require(MayMove(side, move, is_attack(table, side, move)))
    defender = table.owner(move.target)
    before = table.units(move.target, side)
    if defender is None or defender == side:
        table.do(March(side, move.source, move.target, count))
    else:
        table.do(Attack(Battle(side, defender, move.source, move.target, count, move.retreat_at or 0, move.using)))
    table.arrived[move.target] += max(0, table.units(move.target, side) - before)


def _move(table: Table, side: str, move: Move) -> None:
    holds_source = table.owner(move.source) == side
    if not holds_source:
        if not any(other.side == side and other.move.target == move.source for other in table.waiting):
            raise Void(f"{table.sides[side].name} does not hold {move.source}")
        if not table.settings.chains:
            raise Void(f"{move.source} is yet to be taken, and without chains a unit crosses one border a turn")
    check_route(table, side, move)
    if not holds_source:
        table.waiting.append(WaitingMove(table.cause, side, move, None))
    elif is_attack(table, side, move):
        table.waiting.append(WaitingMove(table.cause, side, move, muster(table, side, move)))
    else:
        advance(table, side, move, muster(table, side, move))


def _go_on(table: Table, side: str, waiting: WaitingMove) -> None:
    move = waiting.move
    if table.owner(move.source) != side:
        raise Void(f"{move.source} {'was not taken' if waiting.committed is None else 'had been lost'}")
    check_route(table, side, move)
    if waiting.committed is None:
        advance(table, side, move, muster(table, side, move))
        return
    spare = table.units(move.source, side) - table.ask(Garrison(side, move.source), 1)
    advance(table, side, move, _cut(table, move, waiting.committed, spare))


def _cut(table: Table, move: Move, wanted: int, free: int) -> int:
    if free <= 0:
        raise Void(f"{move.source} has no units to spare")
    if wanted <= 0:
        raise Void("it moves no units")
    if free < wanted:
        table.announce(OrderCut(wanted, free))
    return min(wanted, free)
