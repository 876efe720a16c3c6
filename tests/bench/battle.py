"""A battle of 10,000 against 10,000: its post read, the receipt, the dice, the stored result and the report."""

from itertools import count

from gamemaster.engine import storage
from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import BattleFought
from gamemaster.engine.position import Place, Position, Side, Stack
from gamemaster.play import telling
from gamemaster.play.inbox import Inbox
from gamemaster.reports.markup import render
from gamemaster.reports.masthead import Masthead
from tests.bench.reading import answer
from tests.bench.samples import MATCH
from tests.bench.timing import Finding, guard, medians, timed

ARMY = 10_000
USUAL_ARMY = 10
MASTHEAD = Masthead(title="The Long War")


class Battles:
    def __init__(self, army):
        self._army, self._seeds = army, count()
        self.longest_report = 0

    def fight(self):
        seconds, (receipt, events, report) = timed(self._from_post_to_report)
        (battle,) = [event for event in events if isinstance(event, BattleFought)]
        guard((battle.attackers, battle.defenders) == (self._army, self._army), "the armies were smaller")
        guard(len(battle.rolls) >= self._army / 2, "not every roll was made")
        guard(f"{self._army} against {self._army}" in receipt and "%" in receipt, "the receipt has no odds")
        guard("Brazil" in report, "the report does not tell of the battle")
        self.longest_report = max(self.longest_report, len(report))
        return seconds

    def _from_post_to_report(self):
        before = _facing(self._army)
        inbox = Inbox(MATCH, before)
        receipt = answer(inbox, "red", f"Place 3 in Alaska. Attack Brazil from Peru with {self._army}.")
        receipt = telling.receipt_post(MATCH, before, [receipt], MASTHEAD)
        after, events = MATCH.resolve(before, inbox.submissions(), SeededDice(str(next(self._seeds)), "secret"))
        events = storage.load_events(storage.dump(events))
        report = telling.turn_report(MATCH, before, after, events, MASTHEAD)
        return render(receipt, "bbcode"), events, render(report, "bbcode")


def _facing(army):
    # Japan is Blue's weakest land, so its income goes there and leaves Brazil's army as it is.
    armies = {"Peru": ("red", army + 1), "Alaska": ("red", 1), "Brazil": ("blue", army), "Japan": ("blue", 1)}
    return Position(
        turn=1,
        places={name: Place(side, (Stack(side, units),)) for name, (side, units) in armies.items()},
        sides={"red": Side("Red", "#ff0000"), "blue": Side("Blue", "#0000ff")},
        decks=MATCH.opening().decks,
    )


def measure(rounds):
    great, usual = Battles(ARMY), Battles(USUAL_ARMY)
    seconds, _ = medians(rounds, great.fight, usual.fight)
    yield Finding(f"from the post to the report: {seconds * 1000:.0f} ms", "1 s", seconds <= 1)
    length, normal = great.longest_report, usual.longest_report
    text = f"report: {length:,} characters, and {normal:,} for {USUAL_ARMY} against {USUAL_ARMY}"
    yield Finding(text, "normal length", length <= 1.5 * normal)
