"""The moments that Nightmare adds to a turn, and what it remembers of one."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec import Struct

from gamemaster.engine.battle import Attack
from gamemaster.engine.cards import DrawCard
from gamemaster.engine.effects import Effect, Question, Stage, intercepts, modifies, reacts
from gamemaster.engine.events import Captured, CardDrawn, Cause, TurnEnds, TurnStarts
from gamemaster.engine.position import RISK
from gamemaster.engine.questions import Agenda
from gamemaster.engine.rules import Step
from gamemaster.engine.steps.opening import take_lasting_orders
from gamemaster.engine.steps.reinforcement import reinforce
from gamemaster.engine.table import Handler, Table
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import is_sequential


class DeadlinePassed(Struct, frozen=True):
    """A moment: lasting orders are in, and nothing else has happened yet."""


class Reinforced(Struct, frozen=True):
    """A moment: the turn's reinforcements are on the board."""


class Aggression(Struct, frozen=True):
    """A moment: a side attacks of its own free will."""

    side: str
    victim: str
    territory: str


class Awards(Question[tuple[str, ...]], frozen=True):
    """The decks that a side draws from as its turn ends: the Nightmare deck, after two captures."""

    side: str


@dataclass
class Diary:
    attacks: list[Aggression] = field(default_factory=list)
    windfalls: Counter[str] = field(default_factory=Counter)  # side -> Risk cards drawn that it did not earn
    readied: list[tuple[Cause, str, Play]] = field(default_factory=list)  # battle cards written before their attack
    postponed: list[tuple[Cause, Handler, str, Any]] = field(default_factory=list)


class Chronicle(Effect):
    public = True

    warlike: tuple[str, ...] = ()  # the sides that attacked another in their last turn

    @modifies(Agenda, Stage.LIMIT)
    def add_moments(self, table: Table, question: Agenda, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        after: dict[Step, Struct] = {take_lasting_orders: DeadlinePassed(), reinforce: Reinforced()}
        agenda: list[Step] = []
        for step in steps:
            agenda += [step, partial(Table.signal, happening=after[step])] if step in after else [step]
        return tuple(agenda)

    @intercepts(Attack, Stage.LIMIT)
    def see_attack(self, table: Table, attack: Attack) -> Attack:
        table.signal(Aggression(attack.battle.attacker, attack.battle.defender, attack.battle.target))
        return attack

    @reacts(Aggression)
    def note_attack(self, table: Table, attack: Aggression) -> None:
        table.scratch(Diary).attacks.append(attack)

    @reacts(TurnEnds, Stage.PREEMPT)
    def close_the_turn(self, table: Table, moment: TurnEnds) -> None:
        diary = table.scratch(Diary)
        while diary.postponed:
            table.attempt(*diary.postponed.pop(0))
        others = tuple(side for side in self.warlike if side != moment.side)
        attacked = any(each.side == moment.side and each.victim in table.sides for each in diary.attacks)
        self.warlike = (*others, moment.side) if attacked else others


class ThroughNextTurn(Effect):
    """Lasts until its owner's next turn ends."""

    public = True

    due: bool = False  # that turn has started

    @reacts(TurnStarts, Stage.PREEMPT)
    def fall_due(self, table: Table, moment: TurnStarts) -> None:
        self.due |= moment.side == self.owner

    @reacts(TurnEnds, Stage.LIMIT)
    def run_out(self, table: Table, moment: TurnEnds) -> None:
        if self.due and moment.side == self.owner:
            table.end(self)


def postpone(table: Table, handler: Handler, side: str, order: object) -> None:
    """The order being carried out waits until the turn's other moves are made."""
    table.scratch(Diary).postponed.append((table.cause, handler, side, order))


def with_the_attacks(table: Table, handler: Handler, side: str, order: object) -> None:
    """Where everyone moves at once, no battle is fought before all have moved."""
    if is_sequential(table):
        handler(table, side, order)
    else:
        postpone(table, handler, side, order)


def on_behalf_of(table: Table, side: str) -> None:
    """Reports tell the rest of what this hook does as that side's doing."""
    if table.cause.order is None:
        table.cause = Cause(side, None, table.cause.effect)


def captures(table: Table, side: str) -> int:
    return sum(event.side == side for event in table.happened(Captured))


def draw_unearned(table: Table, side: str, deck: str) -> None:
    table.scratch(Diary).windfalls[side] += deck == RISK
    table.do(DrawCard(side, deck))


def has_earned_risk_card(table: Table, side: str) -> bool:
    drawn = sum(event.side == side and event.card.deck == RISK for event in table.happened(CardDrawn))
    return drawn > table.scratch(Diary).windfalls[side]
