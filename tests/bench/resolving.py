"""Resolving a turn, by the one path that every game takes."""

from itertools import islice

from gamemaster.engine.audit import audit
from gamemaster.engine.events import BattleFought
from tests.bench import samples
from tests.bench.timing import Finding, guard, medians, timed

TURNS_A_ROUND = 20


class Turns:
    def __init__(self):
        self._turns = (turn for turn in samples.turns("turns") if 22 <= samples.orders_in(turn) <= 32)
        self._done = self._orders = self._rolls = 0

    def resolve(self):
        turns, match = list(islice(self._turns, TURNS_A_ROUND)), samples.MATCH
        seconds, outcomes = timed(lambda: [match.resolve(turn.before, turn.submissions, turn.dice) for turn in turns])
        for turn, (after, events) in zip(turns, outcomes, strict=True):
            faults = audit(match.rules, turn.before, turn.submissions, after, events)
            guard(not faults, f"a turn does not account for its orders and units: {faults}")
            self._done += 1
            self._orders += samples.orders_in(turn)
            self._rolls += sum(len(event.rolls) for event in events if isinstance(event, BattleFought))
        guard(self._rolls, "no dice were rolled")
        return seconds / TURNS_A_ROUND

    def __str__(self):
        return f"{self._orders / self._done:.0f} orders and {self._rolls / self._done:.0f} rolls a turn"


def measure(yardstick, rounds):
    turns = Turns()
    ours, theirs = medians(rounds, turns.resolve, yardstick.resolve_phase)
    yield Finding(f"yardstick, {yardstick.orders_a_phase:.0f} orders and no dice: {theirs * 1000:.2f} ms")
    ratio = ours / theirs
    yield Finding(f"{turns}: {ours * 1000:.2f} ms, {ratio:.2f} times as long", "2 times", ratio <= 2)
