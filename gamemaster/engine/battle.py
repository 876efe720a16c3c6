"""A battle, from the first roll to the capture."""

from dataclasses import dataclass, field

from msgspec import Struct

from gamemaster.engine.cards import DrawCard
from gamemaster.engine.dice import Roller
from gamemaster.engine.effects import Action
from gamemaster.engine.events import BattleFought, Captured, Roll
from gamemaster.engine.position import RISK
from gamemaster.engine.questions import Defenders, DieBonus, DieFaces, EarnsCard, ExtraDice, MostDice, TieWinner
from gamemaster.engine.table import Table
from gamemaster.engine.terms import STANDARD, Arms, Role, Terms
from gamemaster.engine.units import March, eliminate_if_gone, hand_over, lift, settle


@dataclass(eq=False)
class Battle:
    """A battle as it stands. The attackers stay in the source until they have won."""

    attacker: str
    defender: str
    source: str
    target: str
    force: int  # attackers still fighting
    retreat_at: int = 0
    using: tuple[str, ...] = ()
    rolls: list[Roll] = field(default_factory=list)
    fallen: dict[tuple[str, str], int] = field(default_factory=dict)  # (place, side) -> units lost to the dice
    next_wave: int | None = None  # only so many of the attackers take part in the next roll
    broken_off: bool = False

    def side(self, role: Role) -> str:
        return self.attacker if role == "attacker" else self.defender

    def defenders(self, table: Table) -> int:
        return table.ask(Defenders(self), table.units(self.target, self.defender))

    def goes_on(self, table: Table) -> bool:
        return self.is_pressed(table) and self.defenders(table) > 0

    def is_pressed(self, table: Table) -> bool:
        """Whether the attacker would roll again, if anyone were left to defend."""
        return self.force > self.retreat_at and not (self.broken_off or table.over)

    def is_won(self, table: Table) -> bool:
        return self.force > 0 and not self.defenders(table)

    def fell(self, table: Table, place: str, side: str, count: int) -> int:
        """Up to `count` units fall to the dice. Returns how many did."""
        dead = lift(table, place, side, count).count
        self.fallen[place, side] = self.fallen.get((place, side), 0) + dead
        return dead

    def terms(self, table: Table) -> Terms:
        ties = table.ask(TieWinner(self), STANDARD.ties)
        return Terms(self._arms(table, "attacker", 3), self._arms(table, "defender", 2), ties)

    def _arms(self, table: Table, role: Role, usual: int) -> Arms:
        extra = table.ask(ExtraDice(self, role), 0)
        count = table.ask(MostDice(self, role), usual) + max(0, extra)
        ranks = range(count) if table.is_heard(DieBonus) else ()
        bonus = tuple([table.ask(DieBonus(self, role, rank), 0) for rank in ranks])
        return Arms(table.ask(DieFaces(self, role), (6,) * count), extra, bonus if any(bonus) else ())


class BattleOver(Struct, frozen=True):
    """A moment: an attack has been fought, and its places have their owners."""

    battle: Battle


class Attack(Action, frozen=True):
    """A battle for a territory, which the winner takes."""

    battle: Battle

    def apply(self, table: Table) -> None:
        battle = self.battle
        places = {battle.source, battle.target} - table.contested
        table.contested |= places
        table.do(Fight(battle))
        won = battle.is_won(table)
        if won:
            table.do(Capture(battle))
        table.contested -= places
        settle(table, battle.source, battle.attacker)
        settle(table, battle.target, battle.defender)
        if won:
            settle(table, battle.target, battle.attacker)
        table.signal(BattleOver(battle))


class Fight(Action, frozen=True):
    """The dice are rolled until one side has no units, or the attacker retreats."""

    battle: Battle

    def apply(self, table: Table) -> None:
        battle = self.battle
        key = table.stream_key("battle", battle.attacker, battle.source, battle.target)
        dice = table.dice.rolls(key)
        defenders = left = _before_roll(table, battle, battle.defenders(table))
        attackers = battle.force
        opening = terms = battle.terms(table)
        while left > 0 and battle.is_pressed(table):
            seen = len(table.events)
            left = _before_roll(table, battle, _roll(table, battle, terms, dice, left))
            # Terms change only when something happens, and asking is most of the cost of a roll.
            if len(table.events) != seen:
                terms = battle.terms(table)
        table.announce(
            BattleFought(
                attacker=battle.attacker,
                defender=battle.defender,
                source=battle.source,
                target=battle.target,
                attackers=attackers,
                defenders=defenders,
                retreat_at=battle.retreat_at,
                terms=opening,
                stream=key,
                rolls=tuple(battle.rolls),
                fallen=tuple((place, side, -count) for (place, side), count in battle.fallen.items() if count),
                survivors=battle.force,
                won=battle.is_won(table),
                broken_off=battle.broken_off,
            )
        )


class BeforeRoll(Action, frozen=True):
    """Nothing happens: this is where effects step in between rolls."""

    battle: Battle

    def apply(self, table: Table) -> None:
        pass


class Casualties(Action, frozen=True):
    """What one roll costs each side."""

    battle: Battle
    attackers: int
    defenders: int

    def apply(self, table: Table) -> None:
        battle = self.battle
        if self.attackers:
            battle.force -= battle.fell(table, battle.source, battle.attacker, min(self.attackers, battle.force))
        if self.defenders:
            battle.fell(table, battle.target, battle.defender, self.defenders)


class Capture(Action, frozen=True):
    battle: Battle

    def apply(self, table: Table) -> None:
        battle = self.battle
        side = battle.attacker
        due = table.settings.cards_per == "capture" or all(event.side != side for event in table.happened(Captured))
        hand_over(table, battle.target, side)
        if battle.source != battle.target:
            table.do(March(side, battle.source, battle.target, battle.force))
        table.announce(Captured(side, battle.target, battle.defender))
        if table.ask(EarnsCard(side, battle.target), due and RISK in table.decks):
            table.do(DrawCard(side))
        eliminate_if_gone(table, battle.defender, by=side)


def _before_roll(table: Table, battle: Battle, defenders: int) -> int:
    """Lets effects step in. Returns the defenders that are then left."""
    if table.is_heard(BeforeRoll) and battle.goes_on(table):
        table.do(BeforeRoll(battle))
        defenders = battle.defenders(table)
    battle.force = min(battle.force, table.units(battle.source, battle.attacker))
    return defenders


def _roll(table: Table, battle: Battle, terms: Terms, dice: Roller, defenders: int) -> int:
    """Returns the defenders that are left."""
    force = battle.force
    wave, battle.next_wave = force if battle.next_wave is None else min(force, battle.next_wave), None
    if not wave:
        return defenders
    attack, defence = dice.throw(terms.attacker.dice(wave)), dice.throw(terms.defender.dice(defenders))
    lost, killed = terms.losses(terms.attacker.score(attack), terms.defender.score(defence))
    table.do(Casualties(battle, lost, killed))
    left = battle.defenders(table)
    battle.rolls.append(Roll(attack, defence, force - battle.force, defenders - left))
    return left
