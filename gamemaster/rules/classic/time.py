"""Words of time that mean the right thing under either kind of turn."""

from gamemaster.engine.effects import Expiry, Question
from gamemaster.engine.events import IncomeCounted
from gamemaster.engine.questions import Round
from gamemaster.engine.table import Table


class Seating(Question[list[str]], frozen=True):
    """Every side, in the order in which play goes round: sign-up order."""


def is_sequential(table: Table) -> bool:
    return bool(table.rules.options["turns"] == "sequential")


def round_number(table: Table) -> int:
    return table.ask(Round(), table.turn)


def for_a_round(table: Table, side: str) -> Expiry:
    """Also "until your next turn"."""
    if is_sequential(table):
        return Expiry(side, "start")
    return Expiry(side, "end", skip=int(bool(table.happened(IncomeCounted))))


def seating(table: Table) -> list[str]:
    """The living sides, in the order in which play goes round."""
    living = table.living()
    return [side for side in table.ask(Seating(), list(table.sides)) if side in living]
