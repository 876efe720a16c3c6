"""Cards that are played in a battle."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

from gamemaster.engine.battle import Battle, BeforeRoll
from gamemaster.engine.effects import Stage, intercepts, modifies, reacts
from gamemaster.engine.events import Abandoned, BattleFought, Captured, Event, TurnEnds
from gamemaster.engine.questions import ExtraDice, LeftOutOfOdds, Openings
from gamemaster.engine.table import Table, Void
from gamemaster.engine.terms import Outcome
from gamemaster.engine.units import March, Recruit
from gamemaster.rules.cardplay.aims import OWN_LAND
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.battlefield import Allies, Toll, first_to_fall, rout_peasants
from gamemaster.rules.nightmare.card import BattleCard, Fleeting, NightmareCard, battle_of, in_play
from gamemaster.rules.nightmare.cards.journeys import Explorer
from gamemaster.rules.nightmare.cards.movement import Airdrop
from gamemaster.rules.nightmare.cards.weather import SurvivesWreck, is_viking
from gamemaster.rules.nightmare.hands import lose_cards, risk_card
from gamemaster.rules.nightmare.harm import Loss, slay, spared
from gamemaster.rules.nightmare.land import barred, by_strength, unstuck
from gamemaster.rules.nightmare.occupation import ChangedHands
from gamemaster.rules.nightmare.turn import ThroughNextTurn
from gamemaster.rules.standing import Occasion


class EdgeGained(Event, frozen=True):
    side: str
    source: str
    target: str


def _strike_attackers(table: Table, card: str, battle: Battle, count: int, *others: Loss) -> None:
    """Those who fight die before those who stayed behind."""
    before = table.units(battle.source, battle.attacker)
    slay(table, card, [Loss(battle.attacker, battle.source, count), *others])
    battle.force = max(0, battle.force - before + table.units(battle.source, battle.attacker))


class Retreat(BattleCard):
    name, code, timing, roles = "Retreat", "1T", ("standing",), ("defender",)
    text = (
        "Between rolls, your defenders withdraw to a bordering territory of yours: “play Retreat to China with 3”."
        " Unless you say, all of them go, to your strongest."
    )

    def aim_in(self, table: Table, order: Play, battle: Battle) -> None:
        near = [name for name in by_strength(table, self.side) if table.board.touches(battle.target, name)]
        ways = [name for name in near if not barred(table, self.side, battle.target, name)]
        self.other = order.target or next(iter(order.on or ways), None)
        free = unstuck(table, self.side, battle.target)
        self.count = free if order.count is None else min(free, order.count)
        if self.other not in ways or not self.count:
            raise Void("there is no way out")

    def take_effect(self, table: Table) -> None:
        assert self.other is not None
        table.do(March(self.side, self.territory, self.other, self.count))


class DemoralizingPropaganda(BattleCard):
    name, code, timing, roles = "Demoralizing Propaganda", "BT", ("attack",), ("attacker",)
    text = "In this battle the defender rolls one die fewer. A side with no dice loses a unit each roll."

    @modifies(ExtraDice, Stage.ADD)
    def dishearten(self, table: Table, dice: ExtraDice, extra: int) -> int:
        return extra - (dice.role == "defender" and self.serves(dice.battle))


class Defection(BattleCard):
    name, code, timing, roles = "Defection", "BT", ("attack", "standing"), ("attacker", "defender")
    text = (
        "In this battle you roll one die more, and your opponent one fewer. If you defend and then lose nobody, you"
        " have the same edge when you attack across that border in your next turn, unless either side changed hands."
    )

    since: int = 0  # the rolls that came before it
    avenges: bool = False

    def aim_in(self, table: Table, order: Play, battle: Battle) -> None:
        self.since, self.avenges = len(battle.rolls), battle.defender == self.side

    @modifies(ExtraDice, Stage.ADD)
    def change_sides(self, table: Table, dice: ExtraDice, extra: int) -> int:
        return extra + (1 if dice.battle.side(dice.role) == self.side else -1) * self.serves(dice.battle)

    @reacts(BattleFought)
    def count_the_dead(self, table: Table, fought: BattleFought) -> None:
        if (fought.source, fought.target) == (self.other, self.place):
            self.avenges &= not fought.won and not any(roll.defenders_lost for roll in fought.rolls[self.since :])
            self.since = 0

    @reacts(TurnEnds)
    def keep_the_edge(self, table: Table, moment: TurnEnds) -> None:
        front = self.other or ""
        if self.avenges and (table.owner(self.territory), table.owner(front)) == (self.side, self.rival):
            table.begin(DefectorsEdge(owner=self.side, place=self.place, target=front))
            table.announce(EdgeGained(self.side, self.territory, front))


class DefectorsEdge(ThroughNextTurn):
    target: str = ""

    @modifies(ExtraDice, Stage.ADD)
    def change_sides(self, table: Table, dice: ExtraDice, extra: int) -> int:
        across = (dice.battle.source, dice.battle.target) == (self.place, self.target)
        return extra + (1 if dice.role == "attacker" else -1) * across

    @reacts(Captured)
    @reacts(Abandoned)
    @reacts(ChangedHands)
    def lose_it(self, table: Table, event: Captured | Abandoned | ChangedHands) -> None:
        if event.territory in (self.place, self.target):
            table.end(self)


class Smite(Fleeting):
    name, code, timing = "Smite", "PW", ("turn", "attack", "standing")
    text = "For the rest of this turn, a roll that costs a side two or more units costs it two more."

    @modifies(Toll, Stage.ADD)
    def smite(self, table: Table, toll: Toll, lost: int) -> int:
        return lost + 2 * (toll.lost >= 2 and not spared(table, self.name, toll.place))

    @modifies(LeftOutOfOdds, Stage.ADD)
    def own_up(self, table: Table, question: LeftOutOfOdds, left_out: tuple[str, ...]) -> tuple[str, ...]:
        return *left_out, self.name


class NuclearHeadgear(BattleCard):
    name, code, timing, roles = "Nuclear Headgear", "1T", ("attack",), ("attacker",)
    text = "Before the first roll, one of your attackers dies and takes 2d6 defenders along."

    @intercepts(BeforeRoll)
    def go_off(self, table: Table, roll: BeforeRoll) -> BeforeRoll:
        battle = roll.battle
        if self.serves(battle):
            victims = first_to_fall(table, battle, sum(table.roll(self.name, self.side, 2)))
            _strike_attackers(table, self.name, battle, 1, *victims)
            if not spared(table, self.name, battle.target):
                rout_peasants(table, battle)
            table.end(self)
        return roll

    @modifies(Openings, Stage.ADD)
    def in_the_odds(self, table: Table, question: Openings, ways: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        battle = question.battle
        if not self.serves(battle):
            return ways
        hurts, kills = (not spared(table, self.name, name) for name in (battle.source, battle.target))
        blasts = Counter(kills * sum(dice) for dice in product(range(1, 7), repeat=2)).items()
        return tuple((lost + hurts, dead + more, share * n / 36) for lost, dead, share in ways for more, n in blasts)


class TheCavalry(BattleCard):
    name, code, timing = "The Cavalry", "1T", ("standing",)
    text = "In any battle, spend a cavalry card: the defender, whoever that is, gains 4 units."

    def aim_in(self, table: Table, order: Play, battle: Battle) -> None:
        self.rival = battle.defender
        if self.rival not in table.sides or risk_card(table, self.side, "cavalry") is None:
            raise Void("it needs a cavalry card, and a player to ride to")

    def take_effect(self, table: Table) -> None:
        if self.rival and (horse := risk_card(table, self.side, "cavalry")):
            lose_cards(table, self.side, [horse])
            table.do(Recruit(self.rival, self.territory, 4))


class SelfDestruct(NightmareCard):
    name, code, timing, aim = "Self-destruct", "1T", ("turn", "standing"), OWN_LAND
    text = (
        "All your defenders die, and kill twice their number in the attacking territory. Played on a territory"
        " outside a battle, it only kills your own units there."
    )

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        if occasion is None:
            super().take_aim(table, order, occasion)
        elif battle_of(occasion).defender != self.side:
            raise Void("it is played by the defender")

    def take_effect(self, table: Table) -> None:
        slay(table, self.name, [Loss(self.side, self.territory, table.units(self.territory, self.side))])

    def respond(self, table: Table, occasion: Occasion) -> None:
        battle = battle_of(occasion)
        own = [Loss(self.side, battle.target, table.units(battle.target, self.side))]
        own += [ally for ally in table.ask(Allies(battle), ()) if ally.side == self.side]
        _strike_attackers(table, self.name, battle, 2 * sum(loss.units for loss in own), *own)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return None


class Shipwreck(NightmareCard):
    name, code, timing = "Shipwreck", "1T", ("turn", "standing")
    text = (
        "Half the units crossing the sea die, rounded up. In an attack by sea lane it hits one unit for each die of the"
        " next roll, and the survivors make that roll alone. It hits all who sail by Explorer; while they are at sea,"
        " you may also play it in your own turn."
    )

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        ship, battle = self._ship(table, occasion), occasion and occasion.battle
        if ship:
            self.rival = ship.side
        elif battle and battle.goes_on(table) and table.board.is_sea_lane(battle.source, battle.target):
            flies = any(card.serves(battle) for card in table.find(Airdrop))
            self.rival = None if flies or isinstance(occasion and occasion.effect, Airdrop) else battle.attacker
        if self.rival is None or is_viking(table, self.rival):
            raise Void("nobody whom it could hit is at sea")

    def take_effect(self, table: Table) -> None:
        if ship := self._ship(table, None):
            slay(table, self.name, [Loss(ship.side, ship.berth, self._drowned_of(table, ship))])

    def respond(self, table: Table, occasion: Occasion) -> None:
        ship, battle = self._ship(table, occasion), occasion.battle
        if ship and battle:
            _strike_attackers(table, self.name, battle, self._drowned_of(table, ship))
        elif ship:
            before = table.units(ship.territory, ship.side)
            slay(table, self.name, [Loss(ship.side, ship.territory, self._drowned_of(table, ship))])
            ship.count -= before - table.units(ship.territory, ship.side)
        elif battle:
            wave, force = min(battle.force, len(battle.terms(table).attacker.dice(battle.force))), battle.force
            _strike_attackers(table, self.name, battle, _drowned(table, wave, battle.source, battle.target))
            battle.next_wave = wave - (force - battle.force)

    def _ship(self, table: Table, occasion: Occasion | None) -> Explorer | None:
        """The one that is setting out or landing; in one's own turn, another player's at sea."""
        if occasion and isinstance(occasion.effect, Explorer):
            return occasion.effect
        ships = [card for card in in_play(table) if isinstance(card, Explorer) and card.side != self.side]
        return next((ship for ship in ships if not occasion or ship.berth == battle_of(occasion).source), None)

    def _drowned_of(self, table: Table, ship: Explorer) -> int:
        sailors = table.units(ship.berth, ship.side) if ship.id else ship.count
        return _drowned(table, sailors, ship.territory, ship.destination)


def _drowned(table: Table, sailors: int, source: str, target: str) -> int:
    return math.ceil(sailors * (1 - table.ask(SurvivesWreck(source, target), Fraction(1, 2))))
