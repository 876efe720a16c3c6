"""Checking a record, as far as its revealed seeds allow."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from gamemaster.engine import events as ev
from gamemaster.engine import storage
from gamemaster.engine.audit import audit
from gamemaster.engine.dice import Stream, commitment
from gamemaster.engine.position import Position, headcount
from gamemaster.play.match import Match
from gamemaster.play.record import Data, Record, Seed, TurnRecord
from gamemaster.play.rerun import RerunDice
from gamemaster.play.rolls import wrong_dice, wrong_losses

MOST_UNITS = 5_000_000  # on the board; a replay rolls for each
SHOWN = 90  # characters of a value that differs


@dataclass
class Verdict:
    faults: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)


def verify(record: Record) -> Verdict:
    return _Check(record).run()


class _Check:
    def __init__(self, record: Record) -> None:
        self.record, self.verdict = record, Verdict()
        self.is_whole = record.cards.seed is not None
        self.where = ""

    def run(self) -> Verdict:
        self.part("The game", self.game)
        for earlier, turn in zip([None, *self.record.turns], self.record.turns, strict=False):
            self.part(f"Before turn {turn.number}", self.between, earlier, turn.before, turn.options)
            self.part(f"Turn {turn.number}", self.turn, turn)
        last = self.record.turns[-1] if self.record.turns else None
        self.part("The final position", self.between, last, self.record.position, self.record.options)
        return self.verdict

    def part(self, where: str, check: Any, *arguments: object) -> None:
        self.where = where
        try:
            check(*arguments)
        except Exception as error:  # A forged file can trip the engine anywhere. The other turns are still checked.
            self.fault(f"it is damaged and cannot be checked ({type(error).__name__}: {error})")

    def fault(self, what: str) -> None:
        self.verdict.faults.append(f"{self.where}: {what}.")

    def leave(self, what: str) -> None:
        self.verdict.unchecked.append(f"{self.where}: {what}.")

    def game(self) -> None:
        if self.is_whole:
            self.seed(self.record.cards, "the seed that dealt the cards")
        elif storage.load_position(self.record.position).over:
            self.fault("it is over, but the seed that dealt the cards is missing")
        else:
            self.leave("card draws, and that the events follow from the orders, need the seed revealed at its end")

    def seed(self, seed: Seed, name: str) -> None:
        self.verdict.checked["seeds"] += 1
        if seed.seed is None:
            self.fault(f"{name} is missing")
        elif commitment(seed.seed) != seed.hash:
            self.fault(f"{name} has the hash {commitment(seed.seed)}, not the published {seed.hash}")

    def between(self, earlier: TurnRecord | None, data: Data, options: Data) -> None:
        """Whatever changed between two turns must be an act of the GM's."""
        match, found = Match(options, self.record.board), storage.load_position(data)
        left = storage.load_position(earlier.after) if earlier else match.opening()
        acts = [act for act in self.record.acts if act.turn == found.turn and not act.undone]
        kinds = {act.kind for act in acts}
        events = [event for act in acts for event in storage.load_events(act.events)]
        if not earlier and found.turn and "start" in kinds:
            self.leave(f"the record starts at turn {found.turn}, from a position that the GM gave")
            return
        if found.turn != left.turn:
            self.fault(f"the record skips from turn {left.turn} to turn {found.turn}")
            return
        if earlier and earlier.options != options:
            change = _difference(earlier.options, options)
            if "options" not in kinds:
                self.fault(f"the rules changed with no act of the GM's: {change}")
            elif not self.is_whole:
                # The public may now see more of the position, or less.
                left = replace(found, places=left.places)
        elif not earlier and not self.is_whole:
            left = match.view(left)
        self.edits(match, match.after_pause(left) if "resume" in kinds else left, found, events)

    def edits(self, match: Match, left: Position, found: Position, events: Sequence[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.GameEnded):
                left = replace(left, over=True, winners=event.winners)
        if left == found:
            return
        if all(isinstance(event, ev.GameEnded) for event in events):
            change = _difference(storage.dump(left), storage.dump(found))
            self.fault(f"the position changed with no act of the GM's: {change}")
            return
        for fault in audit(match.rules, left, (), found, events):
            self.fault(f"after the GM's acts, {fault}")
        if replace(left, places=found.places) != found:
            self.leave("the GM's acts changed more than land and units, which is taken as announced")

    def turn(self, turn: TurnRecord) -> None:
        before, after = storage.load_position(turn.before), storage.load_position(turn.after)
        events, match = storage.load_events(turn.events), Match(turn.options, self.record.board)
        if (before.turn, after.turn) != (turn.number, turn.number + 1):
            self.fault(f"its positions are those of turns {before.turn} and {after.turn}")
        self.seed(turn.dice, "the seed")
        self.kept(turn)
        for fault in audit(match.rules, before, (), after, events):
            self.fault(fault)
        self.battles(turn, events, is_plain=not match.options["modules"])
        if self.is_whole:
            self.replay(turn, match, before, [storage.dump(events), storage.dump(after)])

    def kept(self, turn: TurnRecord) -> None:
        for seed in turn.kept:
            self.seed(seed, "the seed of an earlier revision")
        if not turn.kept:
            return
        if turn.revision > 1 and any(act.kind == "rollback" and act.turn == turn.number for act in self.record.acts):
            self.leave("it was resolved again; which battles rightly kept their dice shows only in the earlier report")
        else:
            self.fault("it uses a second seed, though the GM never rolled it back")

    def battles(self, turn: TurnRecord, events: Sequence[ev.Event], is_plain: bool) -> None:
        fought: Counter[str] = Counter()
        stirred = False  # whether a rule has stepped in since the last battle, and so may have changed this one's terms
        for event in events:
            if isinstance(event, ev.BattleFought):
                key = f"{turn.number}|battle|{event.attacker}|{event.source}|{event.target}"
                fought[key] += 1
                self.battle(turn, event, f"{key}|{fought[key]}", stirred, is_plain)
                stirred = False
            elif event.cause.effect or isinstance(event, ev.CardPlayed):
                stirred = not is_plain
            if isinstance(event, ev.DiceRolled):
                self.throw(turn, event)
            elif hasattr(event, "stream") and not isinstance(event, ev.BattleFought) and not self.is_whole:
                self.leave(f"the dice with the key {event.stream} are a rule's own, which only a replay can check")

    def throw(self, turn: TurnRecord, throw: ev.DiceRolled) -> None:
        self.verdict.checked["dice"] += len(throw.dice)
        stream = Stream(self.dice(turn).seed_of(throw.stream), throw.stream)
        if list(throw.dice) != (due := [stream.roll(throw.faces) for _ in throw.dice]):
            self.fault(f"the dice for {throw.purpose} are {list(throw.dice)}, but the seed gives {due}")

    def battle(self, turn: TurnRecord, battle: ev.BattleFought, key: str, stirred: bool, is_plain: bool) -> None:
        name = f"in the battle from {battle.source} to {battle.target}"
        if battle.stream != key:
            self.fault(f"{name}, the dice have the key {battle.stream}, not {key}")
        self.verdict.checked["battles"] += 1
        self.verdict.checked["dice"] += sum(len(roll.attack) + len(roll.defence) for roll in battle.rolls)
        for fault, may_be_a_rule in (
            (next(wrong_dice(battle, self.dice(turn).seed_of(battle.stream)), ""), stirred),
            (next(wrong_losses(battle), ""), not is_plain),
        ):
            if fault and not may_be_a_rule:
                self.fault(f"{name}, {fault}")
            elif fault and not self.is_whole:
                self.leave(f"{name}, {fault}; a rule in play may explain it, which only a replay can show")

    def dice(self, turn: TurnRecord) -> RerunDice:
        kept = {key: old.seed or "" for old in turn.kept for key in old.streams}
        return RerunDice(turn.dice.seed or "", self.record.cards.seed or "", kept)

    def replay(self, turn: TurnRecord, match: Match, before: Position, recorded: list[Any]) -> None:
        if turn.orders is None:
            self.fault("its orders are missing")
            return
        if sum(headcount(before.places, side) for side in before.sides) > MOST_UNITS:
            self.leave(f"it has more than {MOST_UNITS:,} units, which is too many to play again")
            return
        after, events = match.resolve(before, storage.load_submissions(turn.orders), self.dice(turn))
        self.verdict.checked["turns played again"] += 1
        for name, ours, theirs in zip(
            ("events", "position"), map(storage.dump, (events, after)), recorded, strict=True
        ):
            if ours != theirs:
                self.fault(f"played again, it differs: {_difference(ours, theirs, name)}")


def _difference(due: Any, found: Any, path: str = "") -> str:
    """The first place at which two unequal JSON values differ."""
    pairs: list[tuple[str, Any, Any]] = []
    if isinstance(due, dict) and isinstance(found, dict):
        pairs = [(f"{path}.{key}".lstrip("."), due.get(key), found.get(key)) for key in due | found]
    elif isinstance(due, list) and isinstance(found, list):
        pairs = [(f"{path}[{index}]", *pair) for index, pair in enumerate(zip_longest(due, found))]
    for inner, one, other in pairs:
        if one != other:
            return _difference(one, other, inner)
    return f"{path} is {found!r:.{SHOWN}}, and should be {due!r:.{SHOWN}}"
