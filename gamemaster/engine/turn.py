"""Resolving a turn."""

from collections.abc import Sequence

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import Event
from gamemaster.engine.position import Position
from gamemaster.engine.questions import Agenda
from gamemaster.engine.rules import Rules, Step, Submission
from gamemaster.engine.table import Table

Outcome = tuple[Position, list[Event]]


def resolve(rules: Rules, position: Position, submissions: Sequence[Submission], dice: SeededDice) -> Outcome:
    """Pure: the same arguments give the same outcome in any process. Submissions come in order of time."""
    if position.over:
        raise ValueError("the game is over")
    table = Table(rules, position, submissions, dice)
    if len(table.pending) != len(submissions):
        raise ValueError("a side has more than one submission")
    for step in table.ask(Agenda(), rules.steps if position.turn else rules.sign_up_steps):
        step(table)
    if not position.turn:
        table.dismiss(table.pending, "turn 0 takes sign-ups only")
    outsiders = [side for side, left in table.pending.items() if left and not table.is_living(side)]
    table.dismiss(outsiders, "this player is not in the game")
    table.dismiss(table.pending, "no rule carries it out in this turn")
    table.turn += 1
    return table.position(), table.events


def intervene(rules: Rules, position: Position, act: Step) -> Outcome:
    """Change a position between turns, as the GM may, with events that say how."""
    table = Table(rules, position)
    act(table)
    return table.position(), table.events
