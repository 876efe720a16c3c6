"""Receipts: what was understood, and what is likely to come of it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from gamemaster.engine import events as ev
from gamemaster.engine.position import Position
from gamemaster.engine.rules import Submission
from gamemaster.play.forecast import Prospect, Unforeseen
from gamemaster.reports.document import Block, Bold, Bullets, Code, Line, Paragraph, joined, paragraph
from gamemaster.reports.words import counted, listed, odds_told, time_told
from orders.reading import Problem
from orders.types import Join


class Noted(Struct, frozen=True):
    line: str
    note: str = ""  # an attack's chance


class Receipt(Struct, frozen=True, kw_only=True):
    by: str
    turn: int
    orders: tuple[str, ...] = ()  # read from this post, as written
    problems: tuple[Problem, ...] = ()
    warnings: tuple[str, ...] = ()
    standing: tuple[Noted, ...] = ()  # the player's whole set, and their lasting orders
    time: datetime | None = None  # of the set
    replaced: tuple[str, ...] = ()
    changed: bool = False

    @property
    def is_talk(self) -> bool:
        return not (self.orders or self.problems or self.warnings or self.changed)


class Outlook:
    """A forecast, sorted into what a receipt says."""

    def __init__(self, seen: Position, own: Submission, events: Sequence[ev.Event]) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[str] = []
        self._notes: dict[int, str] = {}
        self._seen, self._own = seen, own
        for event in events:
            if event.cause.side == own.side and event.cause.order is not None:
                self._note_outcome(event.cause.order, event)
            elif isinstance(event, ev.LeftUnplaced) and event.side == own.side:
                self._note_unplaced(event)

    def standing(self) -> tuple[Noted, ...]:
        return tuple(Noted(order.line, self._notes.get(number, "")) for number, order in enumerate(self._own.orders))

    def _note_outcome(self, number: int, event: ev.Event) -> None:
        order = self._own.orders[number]
        match event:
            case ev.OrderVoid(why) if isinstance(order, Join):
                self.problems.append(Problem(order.line, f"This sign-up will be refused: {why}."))
                self._notes[number] = "will be refused"
            case ev.OrderVoid(why):
                self.warnings.append(f"“{order.line}” will be void: {why}.")
            case ev.OrderCut(asked, got):
                self.warnings.append(f"“{order.line}” will be cut from {asked} to {got}.")
            case ev.DiceRolled() | Unforeseen():
                self._notes[number] = "depends on dice, so the numbers after it are only a guide"
            case ev.Joined(_, territory):
                self._notes[number] = f"you start in {territory}, if nobody moves in first"
            case ev.WaitListed(_, place_in_line):
                self.warnings.append(f"No seat is free: you will be number {place_in_line} on the waiting list.")
            case Prospect(source, attackers, defenders, terms, retreat_at, openings, left_out):
                held = source in self._seen.places and self._seen.places[source].owner == self._own.side
                odds = odds_told(attackers, defenders, terms, retreat_at, openings)
                odds += f" (leaving out {listed(left_out)})" if left_out else ""
                self._notes[number] = f"{'' if held else 'at best '}{attackers} against {defenders}, {odds}"

    def _note_unplaced(self, event: ev.LeftUnplaced) -> None:
        spread = listed([f"{count} to {name}" for name, count in event.spread])
        fate = {"spread": f"will be spread, {spread}", "bank": "will be banked", "forfeit": "will be lost"}[event.fate]
        self.warnings.append(f"{counted(event.count, 'unit')} left unplaced {fate}.")


def receipt_blocks(receipt: Receipt, addressee: Line, zone: str) -> Iterator[Block]:
    when = f" as of {time_told(receipt.time, zone, seconds=True)}" if receipt.time else ""
    if receipt.standing:
        state = f"your orders for turn {receipt.turn}{when}" if receipt.turn else "your sign-up"
        yield paragraph(*addressee, f", {state}{'' if receipt.changed else ', unchanged'}:")
        yield Bullets(tuple((Code(n.line), f" — {n.note}") if n.note else (Code(n.line),) for n in receipt.standing))
    else:
        yield paragraph(*addressee, f", you have no orders here for turn {receipt.turn}.")
    if receipt.replaced:
        yield Paragraph(("No longer ordered: ", *joined([(Code(line),) for line in receipt.replaced], "; ")))
    if receipt.problems:
        yield paragraph(Bold("Please look again:"))
        yield Bullets(tuple(_problem(problem) for problem in receipt.problems))
    if receipt.warnings:
        yield paragraph(Bold("Take note:"))
        yield Bullets(tuple((warning,) for warning in receipt.warnings))


def _problem(problem: Problem) -> Line:
    line: Line = (str(Problem(problem.quote, problem.why)),)
    if problem.readings:
        line += (" Did you mean ", *joined([(Code(reading),) for reading in problem.readings], " or "), "?")
    return line
