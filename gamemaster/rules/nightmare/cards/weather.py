"""Lasting cards that change the dice, and those who shrug them off."""

from fractions import Fraction

from gamemaster.engine.effects import Question, Stage, modifies
from gamemaster.engine.questions import DieBonus, MostDice, TieWinner
from gamemaster.engine.table import Table
from gamemaster.engine.terms import Role
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.land import continent_name, origins


class SurvivesWreck(Question[Fraction], frozen=True):
    """The share of a crossing that survives a shipwreck: half."""

    source: str
    target: str


class Crusade(NightmareCard):
    name, code = "Crusade", "CW"
    text = "Attackers roll up to 4 dice, and defenders up to 3."

    @modifies(MostDice, Stage.ADD)
    def one_more(self, table: Table, dice: MostDice, most: int) -> int:
        return most + 1


class Fog(NightmareCard):
    name, code = "Fog", "CW"
    text = "Ties kill nobody, and the most attack dice is one fewer. Half as many survive a Shipwreck."

    @modifies(TieWinner, Stage.REPLACE)
    def nobody(self, table: Table, question: TieWinner, winner: Role | None) -> None:
        return None

    @modifies(MostDice, Stage.ADD)
    def one_fewer(self, table: Table, dice: MostDice, most: int) -> int:
        return most - (dice.role == "attacker")

    @modifies(SurvivesWreck, Stage.MULTIPLY)
    def hide_the_rocks(self, table: Table, crossing: SurvivesWreck, share: Fraction) -> Fraction:
        return share / 2


class Winter(NightmareCard):
    name, code, places, badge = "Winter", "C*", ("Arctic",), "❄"
    text = "Each die that attacks an Arctic territory counts 1 less. Half as many survive a Shipwreck between two."

    @modifies(DieBonus, Stage.ADD)
    def numb(self, table: Table, die: DieBonus, bonus: int) -> int:
        battle = die.battle
        invades = die.role == "attacker" and battle.source != battle.target and battle.target in self.touches(table)
        return bonus - (invades and not is_viking(table, battle.attacker))

    @modifies(SurvivesWreck, Stage.MULTIPLY)
    def freeze(self, table: Table, crossing: SurvivesWreck, share: Fraction) -> Fraction:
        return share / 2 if {crossing.source, crossing.target} <= set(self.touches(table)) else share


class Vikings(NightmareCard):
    name, code, places, badge = "Vikings", "CT", ("Scandinavia",), "Vik"
    text = "Whoever owns Scandinavia ignores Winter and Shipwreck."


class Isolationism(NightmareCard):
    name, code, discards = "Isolationism", "CW", ("Globalization",)
    text = "Each die that attacks from one continent into another counts 1 less. Discards Globalization."

    @modifies(DieBonus, Stage.ADD)
    def hinder_invaders(self, table: Table, die: DieBonus, bonus: int) -> int:
        homes = [continent_name(table.board, name) for name in origins(table, die.battle.source)]
        return bonus - (die.role == "attacker" and continent_name(table.board, die.battle.target) not in homes)


def is_viking(table: Table, side: str) -> bool:
    return any(table.owner(name) == side for card in table.find(Vikings) for name in card.touches(table))
