"""The rules for moves between a side's own territories."""

from typing import Literal

from gamemaster.engine.effects import Effect, Question, Stage, intercepts, modifies
from gamemaster.engine.questions import FreeToMove, MayMove, Reaches, Refusal
from gamemaster.engine.steps.movement import Advance
from gamemaster.engine.table import Table
from orders.types import Move

Rule = Literal["free", "single", "adjacent", "connected"]


class FortifyRule(Question[Rule], frozen=True):
    """The game's `fortify`."""

    side: str


class _Made(list[Advance]):
    """This turn's fortifications."""


class Fortification(Effect):
    """In force in every game, as a card can change the rule at any time."""

    public = True

    @intercepts(Advance, Stage.LIMIT)
    def count(self, table: Table, advance: Advance) -> Advance:
        if advance.purpose == "fortify":
            table.scratch(_Made).append(advance)
        return advance

    @modifies(MayMove, Stage.FORBID)
    def only_one(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        single = question.purpose == "fortify" and fortify_rule(table, question.side) == "single"
        # A nuke and the like move no units, and use up no move.
        if single and question.move.amount and any(made.side == question.side for made in table.scratch(_Made)):
            return "only one move between one's own territories is allowed in a turn"
        return why

    @modifies(FreeToMove, Stage.LIMIT)
    def one_border_each(self, table: Table, question: FreeToMove, free: int) -> int:
        if question.purpose != "fortify" or fortify_rule(table, question.side) != "adjacent":
            return free
        side, source = question.side, question.move.source
        arrived = sum(made.count for made in table.scratch(_Made) if (made.side, made.move.target) == (side, source))
        return min(free, table.units(source, side) - arrived - table.committed(source, side))

    @modifies(Reaches, Stage.ALLOW)
    def through_own_land(self, table: Table, question: Reaches, reaches: bool) -> bool:
        if reaches or question.purpose != "fortify" or fortify_rule(table, question.side) != "connected":
            return reaches
        return question.move.target in connected(table, question.side, question.move.source)


def fortify_rule(table: Table, side: str) -> Rule:
    return table.ask(FortifyRule(side), table.rules.options["fortify"])


def connected(table: Table, side: str, start: str, dead_end: str | None = None) -> list[str]:
    """The side's territories that its units can reach from `start` without leaving its land, nearest first.

    They may enter `dead_end`, but not pass through it.
    """
    reached = [start]
    for name in reached:
        for other in table.board.neighbours.get(name, ()) if name == start or name != dead_end else ():
            if other not in reached and table.owner(other) == side and _is_open(table, side, Move(0, name, other)):
                reached.append(other)
    return reached[1:]


def _is_open(table: Table, side: str, step: Move) -> bool:
    return not table.ask(MayMove(side, step, "fortify"), None)
