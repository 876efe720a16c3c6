"""A draft of a team's orders, checked for its next turn and for whoever commands then."""

import dataclasses
from copy import copy
from datetime import UTC, datetime

from gamemaster.engine.effects import Effect, Stage, modifies
from gamemaster.engine.position import Position
from gamemaster.engine.questions import Acting, Round
from gamemaster.engine.table import Table
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.receipts import Receipt
from gamemaster.rules.classic.time import seating
from gamemaster.rules.seats import roster_of
from orders.sets import Entry

_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class TurnBroughtForward(Effect):
    """Skips to its owner's next turn, on the board as it is. It is never in a stored position."""

    rounds: int = 0

    @modifies(Acting, Stage.ADD)
    def own_turn(self, table: Table, question: Acting, sides: list[str]) -> list[str]:
        return [side for side in table.living() if side == self.owner]

    @modifies(Round, Stage.ADD)
    def that_round(self, table: Table, question: Round, number: int) -> int:
        return number + self.rounds


class Drafts:
    def __init__(self, match: Match, position: Position, side: str) -> None:
        table = match.table_for(position)
        order = seating(table)
        has_played = side in order and all(order.index(side) < order.index(other) for other in table.acting)
        forward = TurnBroughtForward(owner=side, rounds=int(has_played and bool(table.acting)))
        self._match, self._position = copy(match), position
        self._match.rules = dataclasses.replace(match.rules, effects=(*match.rules.effects, forward))
        self.commander = roster_of(self._match.table_for(position), side).speaker

    def check(self, text: str) -> Receipt:
        """It shows the side's secrets."""
        inbox = Inbox(self._match, self._position)
        reading = inbox.read(self.commander, f"Orders\n{text}", "text", private=True)
        inbox.add(self.commander, Entry(reading, _ANY_TIME, private=True))
        return inbox.receipt(self.commander, private=True)
