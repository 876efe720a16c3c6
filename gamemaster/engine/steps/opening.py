"""Before reinforcement: who acts first, who has left, and what is settled before income is counted."""

from msgspec.structs import replace

from gamemaster.engine.effects import Phase
from gamemaster.engine.events import Cause, Held, OrderGiven, OrdersSent, Resigned, TurnEnds, TurnStarts, Voted
from gamemaster.engine.table import Table, Void
from orders.types import Hold, Resign, Vote


def open_orders(table: Table) -> None:
    """Put the submissions in order of priority, and on the record."""
    if table.settings.priority != "submission":
        rank = {side: index for index, side in enumerate(_priority(table))}
        # Newcomers come last, still by time: the earlier sign-up gets the land whatever the priority.
        table.submissions.sort(key=lambda sent: rank.get(sent.side, len(rank)))
    for sent in table.submissions:
        if sent.side in table.acting or not all(order.secret for order in sent.orders):
            table.announce(OrdersSent(sent.side, sent.time))
        for number, order in enumerate(sent.orders):
            table.attempt(Cause(sent.side, number), _record, sent.side, order.line)


def take_resignations(table: Table) -> None:
    for sent in table.submissions:
        table.carry_out(sent.side, {Resign: _resign})
    resigned = [key for key, side in table.sides.items() if side.resigned and table.is_living(key)]
    table.dismiss(resigned, "this player has resigned")
    table.acting = [side for side in table.acting if side not in resigned]


def take_lasting_orders(table: Table) -> None:
    for side in [sent.side for sent in table.submissions if table.is_living(sent.side)]:
        table.carry_out(side, {Vote: _vote}, Phase.ANY_TURN)


def start_turns(table: Table) -> None:
    for side in list(table.sides):
        start_turn(table, side)
    for side in table.in_order():
        table.carry_out(side, {Hold: hold}, Phase.OPENING, Phase.ABILITY)


def end_turns(table: Table) -> None:
    for side in list(table.sides):
        end_turn(table, side)


def start_turn(table: Table, side: str) -> None:
    _expire(table, side, "start")
    table.signal(TurnStarts(side))


def end_turn(table: Table, side: str) -> None:
    table.signal(TurnEnds(side))
    _expire(table, side, "end")


def hold(table: Table, side: str, order: Hold) -> None:
    table.announce(Held(side))


def _priority(table: Table) -> list[str]:
    sides = table.acting
    if table.settings.priority == "random":
        return table.dice.lots(table.stream_key("priority")).shuffled(sides)
    shift = (table.turn - 1) % len(sides) if sides else 0
    return sides[shift:] + sides[:shift]


def _record(table: Table, side: str, line: str) -> None:
    table.answer(OrderGiven(line))


def _resign(table: Table, side: str, order: Resign) -> None:
    if not table.is_living(side) or table.sides[side].resigned:
        raise Void("this player is not in the game")
    table.amend(side, resigned=True, votes_to_end=False)
    table.announce(Resigned(side))


def _vote(table: Table, side: str, order: Vote) -> None:
    table.amend(side, votes_to_end=order.choice == "end")
    table.announce(Voted(side, order.choice == "end"))


def _expire(table: Table, side: str, moment: str) -> None:
    for effect in table.effects:
        expiry = effect.expiry
        if expiry and expiry.side == side and expiry.at == moment:
            if expiry.skip:
                effect.expiry = replace(expiry, skip=expiry.skip - 1)
            else:
                table.end(effect)
