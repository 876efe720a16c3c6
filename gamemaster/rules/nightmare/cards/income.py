"""Cards that change income, the worth of sets, and who earns a Risk card."""

from fractions import Fraction
from typing import ClassVar

from gamemaster.engine.effects import Effect, Stage, modifies, reacts
from gamemaster.engine.events import Eliminated, IncomeCounted, TurnEnds
from gamemaster.engine.position import RISK
from gamemaster.engine.questions import ContinentBonus, EarnsCard, Income, Number, SetValue
from gamemaster.engine.table import Table
from gamemaster.rules.cardplay.aims import PLAYER, RIVAL, Aim
from gamemaster.rules.classic.sets import worth
from gamemaster.rules.classic.time import is_sequential
from gamemaster.rules.nightmare.card import NightmareCard, in_play
from gamemaster.rules.nightmare.cards.peace import WorldPeace
from gamemaster.rules.nightmare.harm import Spared
from gamemaster.rules.nightmare.turn import Awards, Chronicle, has_earned_risk_card


class CocaineTrade(NightmareCard):
    name, code, places = "Cocaine Trade", "C*", ("South America",)
    text = "South America is worth 1 more."

    @modifies(ContinentBonus, Stage.ADD)
    def enrich(self, table: Table, question: ContinentBonus, bonus: Number) -> Number:
        return bonus + (question.continent == self.at(table, self.places[0]))


class Globalization(NightmareCard):
    name, code, discards = "Globalization", "CW", ("Isolationism",)
    text = "Continent bonuses are halved, rounded up. Discards Isolationism."

    @modifies(ContinentBonus, Stage.MULTIPLY)
    def halve(self, table: Table, question: ContinentBonus, bonus: Number) -> Number:
        return bonus if table.ask(Spared(self.name, question.continent), False) else Fraction(bonus) / 2


class ToServeMan(NightmareCard):
    name, code = "To Serve Man", "CW"
    text = "Everyone's income is 1 less."

    @modifies(Income, Stage.ADD)
    def take_one(self, table: Table, question: Income, income: Number) -> Number:
        return income - 1


class ConscientiousObjectors(NightmareCard):
    name, code = "Conscientious Objectors", "1*"
    aim = Aim(PLAYER.what, lambda table, side: [*RIVAL.choices(table, side), table.sides[side].name])
    text = "One player gets no income the next time that it is counted. Their sets still pay."

    def take_effect(self, table: Table) -> None:
        table.begin(Objection(owner=self.rival))


class Objection(Effect):
    public = True

    @modifies(Income, Stage.LIMIT)
    def refuse_to_serve(self, table: Table, question: Income, income: Number) -> Number:
        return 0 if question.side == self.owner else income

    @reacts(IncomeCounted)
    @reacts(Eliminated)
    def relent(self, table: Table, event: IncomeCounted | Eliminated) -> None:
        if event.side == self.owner:
            table.end(self)


class PublicRelationsAdvisors(NightmareCard):
    name, code, discards = "Public Relations Advisors", "CW", ("World Peace",)
    text = (
        "Whoever attacked another player in their last turn gets 2 more income, and others 2 less. Discards World"
        " Peace."
    )

    @modifies(Income, Stage.ADD)
    def reward_war(self, table: Table, question: Income, income: Number) -> Number:
        return income + (2 if question.side in table.find(Chronicle)[0].warlike else -2)


class SetCardRule(NightmareCard):
    code = "CW"
    rule: ClassVar[str]

    since: int | None = None  # the sets redeemed before it took over; None until it has

    def begun(self, table: Table) -> None:
        # Where everyone writes at once, this turn's sets were declared before it was played.
        if is_sequential(table):
            self.take_over(table)

    @reacts(TurnEnds)
    def take_over(self, table: Table, moment: TurnEnds | None = None) -> None:
        if self.since is None:
            self.since = table.sets_redeemed
            for card in in_play(table):
                if isinstance(card, SetCardRule) and card.id < self.id:
                    card.discard(table)

    @modifies(SetValue, Stage.REPLACE)
    def revalue(self, table: Table, question: SetValue, value: Number) -> Number:
        return value if self.since is None else worth(self.rule, table.sets_redeemed - self.since, question.cards)


class Escalation(SetCardRule):
    name, rule = "Escalation", "escalating"
    text = "From now on sets are worth 4, 6, 8, and so on. Replaces the last such rule."


class NuclearEscalation(SetCardRule):
    name, rule = "Nuclear Escalation", "rulebook"
    text = "From now on sets are worth 4, 6, 8, 10, 12, 15, 20, 25, and so on. Replaces the last such rule."


class Armories(SetCardRule):
    name, rule = "Armories", "armories"
    text = "Sets are worth 4 if mixed, 6 for infantry, 8 for cavalry and 10 for artillery. Replaces the last such rule."


class MultiFacetedAttacks(SetCardRule):
    name, rule = "Multi-faceted Attacks", "fixed"
    text = "Sets are worth 4 for infantry, 6 for cavalry, 8 for artillery and 10 if mixed. Replaces the last such rule."


class SphereOfInfluence(NightmareCard):
    name, code, places, badge = "Sphere of Influence", "CT", ("China",), "Sph"
    text = (
        "China's owner earns a Risk card only by taking a neighbour of China, or by owning them all as their turn ends."
        " Idle during World Peace."
    )

    def sphere(self, table: Table, side: str) -> tuple[str, ...]:
        """China's neighbours, if the side is bound to them."""
        china = self.at(table, self.places[0])
        return table.board.neighbours[china] if table.owner(china) == side and not table.find(WorldPeace) else ()

    @modifies(EarnsCard, Stage.REPLACE)
    def only_nearby(self, table: Table, capture: EarnsCard, earns: bool) -> bool:
        if not (sphere := self.sphere(table, capture.side)) or capture.territory in self.touches(table):
            return earns
        return capture.territory in sphere and (earns or not has_earned_risk_card(table, capture.side))

    @modifies(Awards, Stage.ADD)
    def for_owning_all(self, table: Table, question: Awards, decks: tuple[str, ...]) -> tuple[str, ...]:
        sphere = self.sphere(table, question.side)
        owns_all = sphere and all(table.owner(name) == question.side for name in sphere)
        return (RISK, *decks) if owns_all and not has_earned_risk_card(table, question.side) else decks
