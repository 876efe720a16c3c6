"""Bots play whole games in the engine alone, with the invariants checked after every turn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gamemaster.engine.audit import audit
from gamemaster.engine.dice import SeededDice, Stream
from gamemaster.engine.events import CardPlayed, Event
from gamemaster.engine.position import Position
from gamemaster.engine.rules import Submission
from gamemaster.play.bots import plan
from gamemaster.play.match import Match
from gamemaster.rules.seats import SeatsPerSide

MAX_ROUNDS = 500


class PlayedTurn(NamedTuple):
    before: Position
    submissions: list[Submission]
    dice: SeededDice
    after: Position
    events: list[Event]


def play_game(match: Match, seed: str, players: int | None = None) -> Iterator[PlayedTurn]:
    """Until someone wins, or for MAX_ROUNDS. Three to six sides play, unless `players` says."""
    lots = Stream(seed, "simulation")
    position, rounds = match.opening(), 0.0
    seats = match.table_for(position).ask(SeatsPerSide(), 1)
    bots = [f"Bot {number + 1}" for number in range(seats * (players or 2 + lots.roll(4)))]
    while not position.over and rounds < MAX_ROUNDS:
        writers = [side for side in bots if not position.turn or side in position.sides]
        living = match.table_for(position).living()
        submissions = [
            Submission(side, tuple(orders))
            for side in lots.shuffled(writers)
            if (side in living or not position.turn) and (orders := plan(match, position, side, seed, bots.index(side)))
        ]
        dice = SeededDice(f"{seed}|{position.turn}", f"{seed}|secret")
        after, events = match.resolve(position, submissions, dice)
        yield PlayedTurn(position, submissions, dice, after, events)
        rounds += max(1, len(match.awaited(position))) / max(1, len(living))
        position = after


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    turns: int = 0
    faults: list[str] = field(default_factory=list)
    cards_played: Counter[str] = field(default_factory=Counter)

    def play(self, match: Match, seed: str) -> None:
        self.games += 1
        turn = 0
        try:
            for before, submissions, _, after, events in play_game(match, seed):
                turn = after.turn
                self.turns += 1
                self.finished += bool(after.winners)
                self.cards_played.update(event.name for event in events if isinstance(event, CardPlayed))
                faults = audit(match.rules, before, submissions, after, events)
                self.faults += [f"game {seed}, turn {before.turn}: {fault}" for fault in faults]
        except Exception as error:
            # A crash is what a simulation is there to count; the other games still run.
            self.faults.append(f"game {seed}, turn {turn}: {error!r}")
