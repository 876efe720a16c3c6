"""Phases 2 and 3: marches arrive at once, and attacks wait to be fought in the same order."""

from gamemaster.engine.battle import Attack, Battle
from gamemaster.engine.effects import Action, Phase
from gamemaster.engine.events import OrderCut
from gamemaster.engine.questions import Chains, FreeToMove, Garrison, Holder, MayMove, Purpose, Reaches
from gamemaster.engine.table import Table, Void, WaitingMove
from gamemaster.engine.units import March
from orders.types import AllBut, Move


class Advance(Action, frozen=True):
    """A move that has passed every check: its units walk in, or fight their way in."""

    side: str
    move: Move
    purpose: Purpose
    count: int

    def apply(self, table: Table) -> None:
        side, move = self.side, self.move
        defender, before = holder(table, side, move), table.units(move.target, side)
        if self.purpose != "attack" or defender is None:
            table.do(March(side, move.source, move.target, self.count))
        else:
            battle = Battle(side, defender, move.source, move.target, self.count, move.retreat_at or 0, move.using)
            table.do(Attack(battle))
            if table.owner(move.target) == side:
                table.spent[move.target, side] = 0
            elif battle.rolls:
                table.spent[move.source, side] += battle.force
        table.spent[move.target, side] += max(0, table.units(move.target, side) - before)


def move_units(table: Table) -> None:
    for side in table.in_order():
        table.carry_out(side, {Move: _move_or_commit}, Phase.MOVEMENT)


def wage_war(table: Table) -> None:
    while table.waiting:
        waiting = table.waiting.pop(0)
        table.attempt(waiting.cause, _go_on, waiting.side, waiting)


def holder(table: Table, side: str, move: Move) -> str | None:
    return table.ask(Holder(side, move), table.owner(move.target))


def purpose_of(table: Table, side: str, move: Move, on_own_land: Purpose = "fortify") -> Purpose:
    owner = holder(table, side, move)
    return "march" if owner is None else on_own_land if owner == side else "attack"


def make_move(table: Table, side: str, move: Move, purpose: Purpose) -> None:
    """Check a move against the board as it stands, and carry it out now."""
    _require_source(table, side, move)
    check_route(table, side, move, purpose)
    table.require(MayMove(side, move, purpose))
    table.do(Advance(side, move, purpose, _muster(table, side, move, purpose)))


def check_route(table: Table, side: str, move: Move, purpose: Purpose) -> None:
    if move.target not in table.board.neighbours:
        raise Void(f"{move.target} is not on the board")
    borders = table.board.touches(move.source, move.target)
    if move.source == move.target or not table.ask(Reaches(side, move, purpose), borders):
        raise Void(f"{move.source} does not border {move.target}")


def _move_or_commit(table: Table, side: str, move: Move) -> None:
    purpose = purpose_of(table, side, move)
    if table.owner(move.source) != side and _is_aimed_at(table, side, move.source):
        if not _chains(table, side, move):
            raise Void(f"{move.source} is yet to be taken, and without chains a unit crosses one border a turn")
        table.waiting.append(WaitingMove(table.cause, side, move, None))
    elif purpose == "attack":
        _require_source(table, side, move)
        check_route(table, side, move, purpose)
        table.waiting.append(WaitingMove(table.cause, side, move, _muster(table, side, move, purpose)))
    else:
        make_move(table, side, move, purpose)


def _go_on(table: Table, side: str, waiting: WaitingMove) -> None:
    move = waiting.move
    if table.owner(move.source) != side:
        raise Void(f"{move.source} {'was not taken' if waiting.committed is None else 'had been lost'}")
    purpose = purpose_of(table, side, move, on_own_land="march")
    if waiting.committed is None:
        make_move(table, side, move, purpose)
        return
    # The route is the one that the attack was committed to, even where it now walks in.
    check_route(table, side, move, "attack")
    table.require(MayMove(side, move, purpose))
    spare = table.units(move.source, side) - table.ask(Garrison(side, move.source, move), 1)
    table.do(Advance(side, move, purpose, _cut(table, move, waiting.committed, spare)))


def _is_aimed_at(table: Table, side: str, territory: str) -> bool:
    return any(waiting.side == side and waiting.move.target == territory for waiting in table.waiting)


def _chains(table: Table, side: str, move: Move) -> bool:
    return table.ask(Chains(side, move.source), table.settings.chains)


def _require_source(table: Table, side: str, move: Move) -> None:
    if table.owner(move.source) != side and not table.units(move.source, side):
        raise Void(f"{table.sides[side].name} does not hold {move.source}")


def _muster(table: Table, side: str, move: Move, purpose: Purpose) -> int:
    """How many units go, if the move is made now."""
    present = table.units(move.source, side) - table.committed(move.source, side)
    spare = present - table.ask(Garrison(side, move.source, move), 1)
    unspent = spare if _chains(table, side, move) else min(spare, present - table.spent[move.source, side])
    free = table.ask(FreeToMove(side, move, purpose), unspent)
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


def _cut(table: Table, move: Move, wanted: int, free: int) -> int:
    if free <= 0:
        raise Void(f"{move.source} has no units to spare")
    if wanted <= 0:
        raise Void("it moves no units")
    if free < wanted:
        table.announce(OrderCut(wanted, free))
    return min(wanted, free)
