"""The dice of a turn that is resolved again, when its old seed is known to all.

A battle between the same forces keeps its dice, and so does any other draw that was made before. The rest take a new
seed. A result stores `kept`, the old seed of each stream that kept its dice, and replays with `RerunDice`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamemaster.engine.dice import SeededDice, Stream
from gamemaster.engine.events import BattleFought, Event
from gamemaster.engine.position import Position
from gamemaster.engine.rules import Submission
from gamemaster.play.match import Match


class RerunDice(SeededDice):
    """With nothing kept, these are the dice of an ordinary turn."""

    def __init__(self, seed: str, secret_seed: str, kept: Mapping[str, str]) -> None:
        super().__init__(seed, secret_seed)
        self.kept = kept
        self.drawn: dict[str, str] = {}  # the key of each stream used so far -> its seed

    def seed_of(self, key: str) -> str:
        return self.kept.get(key, self._seed)

    def lots(self, key: str) -> Stream:
        self.drawn[key] = self.seed_of(key)
        return Stream(self.drawn[key], key)


class Run(NamedTuple):
    """One resolution of a turn."""

    after: Position
    events: Sequence[Event]
    drawn: Mapping[str, str]


def resolve_again(
    match: Match,
    position: Position,
    submissions: Sequence[Submission],
    seed: str,
    secret_seed: str,
    earlier: Sequence[Run],
) -> Run:
    """Pure. Every earlier run counts, so undoing a correction brings back the old dice and not a third throw."""
    fought = {_forces(battle): run.drawn[battle.stream] for run in earlier for battle in _battles(run.events)}
    kept = {key: old for run in earlier for key, old in run.drawn.items()}
    while True:
        dice = RerunDice(seed, secret_seed, kept)
        after, events = match.resolve(position, submissions, dice)
        due = ((battle.stream, fought.get(_forces(battle), seed)) for battle in _battles(events))
        # A battle's forces depend on the dice of those before it, so only the first that is wrong can be put right.
        wrong = next(((key, right) for key, right in due if dice.seed_of(key) != right), None)
        if wrong is None:
            return Run(after, events, dice.drawn)
        kept[wrong[0]] = wrong[1]


def _battles(events: Sequence[Event]) -> list[BattleFought]:
    return [event for event in events if isinstance(event, BattleFought)]


def _forces(battle: BattleFought) -> tuple[str, str, int, int]:
    """The stream's key names the attacker, the source and the target."""
    return battle.stream, battle.defender, battle.attackers, battle.defenders
