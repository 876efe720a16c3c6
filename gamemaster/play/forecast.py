"""What one side's orders would do if nobody else acted and every attack went well. The engine itself works it out."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from gamemaster.engine.battle import Attack, Casualties, Fight
from gamemaster.engine.cards import UNSEEN, DrawCard
from gamemaster.engine.dice import SeededDice
from gamemaster.engine.effects import Effect, Stage, intercepts, modifies
from gamemaster.engine.events import Event
from gamemaster.engine.position import RISK, Card, Position
from gamemaster.engine.questions import Acting, Foreseeing, LeftOutOfOdds, Openings
from gamemaster.engine.rules import Rules, Submission
from gamemaster.engine.table import Table
from gamemaster.engine.terms import NO_LOSSES, Outcome, Terms
from gamemaster.engine.turn import resolve
from gamemaster.engine.units import EndGame, lift
from orders.types import Move, Redeem


class Prospect(Event, frozen=True):
    """A battle that an order would bring about."""

    source: str
    attackers: int
    defenders: int
    terms: Terms
    retreat_at: int
    openings: tuple[Outcome, ...]
    left_out: tuple[str, ...]


class Unforeseen(Event, frozen=True):
    """Fighting that an order would bring about, and that has no odds to give."""


class Foresight(Effect):
    """Stands in for the dice and the other players. It is never in a stored position."""

    @modifies(Acting, Stage.LIMIT)
    def alone(self, table: Table, question: Acting, sides: list[str]) -> list[str]:
        return [side for side in sides if side == self.owner]

    @modifies(Foreseeing, Stage.REPLACE)
    def own_up(self, table: Table, question: Foreseeing, answer: bool) -> bool:
        return True

    @intercepts(Attack, Stage.LIMIT)
    def weigh(self, table: Table, attack: Attack) -> Attack | None:
        battle = attack.battle
        table.announce(
            Prospect(
                battle.source,
                battle.force,
                battle.defenders(table),
                battle.terms(table),
                battle.retreat_at,
                table.ask(Openings(battle), NO_LOSSES),
                table.ask(LeftOutOfOdds(battle), ()),
            )
        )
        later = [waiting.move for waiting in table.waiting]
        later += [order for order in table.pending.get(battle.attacker, {}).values() if isinstance(order, Move)]
        following = next((move for move in later if battle.target in (move.source, move.target)), None)
        if following is None or following.source == battle.target:
            return attack
        # A second wave is there in case the first fails, so its odds are against the defenders as published.
        lift(table, battle.source, battle.attacker, battle.force)
        return None

    @intercepts(Fight, Stage.PREEMPT)
    def win_unharmed(self, table: Table, fight: Fight) -> Casualties:
        battle = fight.battle
        if battle.source == battle.target:
            table.announce(Unforeseen())
        if battle.defender == self.owner:
            return Casualties(battle, battle.force, 0)
        return Casualties(battle, 0, battle.defenders(table))

    @intercepts(DrawCard)
    @intercepts(EndGame)
    def play_on(self, table: Table, action: DrawCard | EndGame) -> None:
        return None


def forecast(rules: Rules, seen: Position, own: Submission, earlier: Sequence[Submission] = ()) -> list[Event]:
    """`seen` is a view, so that a forecast can give nothing away."""
    if own.side in seen.sides:
        seen, own = _trusting(seen, own)
    rules = dataclasses.replace(rules, effects=(*rules.effects, Foresight(owner=own.side)))
    return resolve(rules, seen, [*earlier, own], SeededDice("forecast", "forecast"))[1]


def _trusting(seen: Position, own: Submission) -> tuple[Position, Submission]:
    """Cards that this viewer cannot see are taken to make the sets that their holder redeems."""
    side, hidden = seen.sides[own.side], Card("", deck=RISK)
    if hidden not in side.hand:
        return seen, own
    side = replace(side, hand=tuple(UNSEEN if card == hidden else card for card in side.hand))
    orders = tuple(Redeem() if isinstance(order, Redeem) else order for order in own.orders)
    return replace(seen, sides=seen.sides | {own.side: side}), replace(own, orders=orders)
