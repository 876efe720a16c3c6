"""Victory by domination: no vote can end the game."""

from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys
from gamemaster.engine.questions import Agenda
from gamemaster.engine.rules import Step
from gamemaster.engine.steps.closing import count_votes
from gamemaster.engine.table import Table, Void
from orders.types import Vote


class Domination(Effect):
    """The last side standing wins under any rules, so this only takes the other ending away."""

    public = True

    @modifies(Agenda, Stage.ADD)
    def no_count(self, table: Table, question: Agenda, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(step for step in steps if step is not count_votes)

    @obeys(Vote, Phase.ANY_TURN)
    def no_vote(self, table: Table, side: str, order: Vote) -> None:
        raise Void("this game is won by holding all the land, and not by a vote")
