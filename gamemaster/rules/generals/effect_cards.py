"""The eight effect cards. Each has a good side and a bad one, and lasts a round."""

from gamemaster.engine.cards import discard
from gamemaster.engine.effects import Effect, Expiry, Stage, intercepts, modifies, reacts
from gamemaster.engine.events import Captured, CardsSeen, Event, IncomeCounted, SetRedeemed
from gamemaster.engine.position import RISK
from gamemaster.engine.questions import (
    ContinentBonus,
    DieBonus,
    Income,
    MayMove,
    Number,
    Refusal,
    SeesCard,
    SetValue,
)
from gamemaster.engine.steps.movement import Advance
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Kill
from gamemaster.rules.cardplay.card import EffectCard
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.fortify import FortifyRule, Rule
from gamemaster.rules.classic.time import for_a_round
from gamemaster.rules.classic.turns import FortifiesAtOnce
from gamemaster.rules.generals.teams import AIR_GENERAL, SEA_DOG, SPECIALIST, Powers, ShowsCard, commanding
from gamemaster.rules.standing import Occasion

EFFECTS = "effect"  # the deck


class RiskCardsDiscarded(Event, frozen=True):
    side: str
    count: int
    why: str


class TeamCard(EffectCard):
    deck = EFFECTS

    def take_effect(self, table: Table) -> None:
        self.expiry = for_a_round(table, self.side)
        table.begin(self)


class OpeningCard(TeamCard):
    """One that could do its player no good once they have been reinforced."""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        if any(income.side == self.side for income in table.happened(IncomeCounted)):
            raise Void(f"{self.name} must be written first, to count before the reinforcements")


class Aftermath(Effect):
    """The price of a card, which is paid in its owner's next turn."""

    public = True

    played_in: int = 0  # the turn

    @classmethod
    def follow(cls, table: Table, side: str) -> None:
        table.begin(cls(owner=side, expiry=Expiry(side, "end", skip=1), played_in=table.turn))

    def is_due(self, table: Table) -> bool:
        return table.turn != self.played_in


class NoConscriptsLeft(Aftermath):
    @modifies(Income, Stage.MULTIPLY)
    def nothing(self, table: Table, question: Income, income: Number) -> Number:
        return 0 if question.side == self.owner and self.is_due(table) else income


class BurntFields(Aftermath):
    @modifies(ContinentBonus, Stage.LIMIT)
    def nothing(self, table: Table, question: ContinentBonus, bonus: Number) -> Number:
        continent = next(each for each in table.board.continents if each.name == question.continent)
        held = all(table.owner(name) == self.owner or name in continent.optional for name in continent.territories)
        return 0 if held and self.is_due(table) else bonus


class TotalWar(TeamCard):
    name = "Total War"
    text = "+1 on your highest attack die, and −1 on your highest defence die."

    @modifies(DieBonus, Stage.ADD)
    def all_out(self, table: Table, die: DieBonus, bonus: int) -> int:
        if die.rank or die.battle.side(die.role) != self.side:
            return bonus
        return bonus + (1 if die.role == "attacker" else -1)


class DigIn(TeamCard):
    name = "Dig In"
    text = "+1 on every defence die of yours, and you make no attacks."

    @modifies(DieBonus, Stage.ADD)
    def entrench(self, table: Table, die: DieBonus, bonus: int) -> int:
        return bonus + (die.role == "defender" and die.battle.defender == self.side)

    @modifies(MayMove, Stage.FORBID)
    def no_attacks(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        return "the team has dug in" if question.side == self.side and question.purpose == "attack" else why


class Conscription(OpeningCard):
    name = "Conscription"
    text = "Your income is doubled, and you get none in the next round. Write it first."

    def take_effect(self, table: Table) -> None:
        super().take_effect(table)
        NoConscriptsLeft.follow(table, self.side)

    @modifies(Income, Stage.MULTIPLY)
    def double(self, table: Table, question: Income, income: Number) -> Number:
        return 2 * income if question.side == self.side else income


class ForcedMarch(TeamCard):
    name = "Forced March"
    text = "Any number of moves through your own land, at any distance, also before attacking. Each loses one unit."

    @modifies(FortifyRule, Stage.REPLACE)
    def any_distance(self, table: Table, question: FortifyRule, rule: Rule) -> Rule:
        return "connected" if question.side == self.side else rule

    @modifies(FortifiesAtOnce, Stage.ALLOW)
    def before_attacking(self, table: Table, question: FortifiesAtOnce, at_once: bool) -> bool:
        return at_once or question.side == self.side

    @intercepts(Advance)
    def lose_a_straggler(self, table: Table, advance: Advance) -> Advance:
        if advance.side != self.side or advance.purpose != "fortify":
            return advance
        table.do(Kill(self.side, advance.move.source, 1))
        return Advance(advance.side, advance.move, advance.purpose, advance.count - 1)


class ScorchedEarth(TeamCard):
    name = "Scorched Earth"
    text = "Whoever takes your land loses 2 more units, never the last. You get no continent bonuses in the next round."

    def take_effect(self, table: Table) -> None:
        super().take_effect(table)
        BurntFields.follow(table, self.side)

    @reacts(Captured)
    def burn(self, table: Table, event: Captured) -> None:
        if event.loser == self.side:
            table.do(Kill(event.side, event.territory, min(2, table.units(event.territory, event.side) - 1)))


class JointCommand(TeamCard):
    name = "Joint Command"
    text = (
        "Also use the power, but not the dice, of the general that you play it on: by default the first of Air General,"
        " Sea Dog and Specialist who is not commanding. You earn no victory card while it lasts."
    )

    general: str = ""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        able = [
            general
            for general in (AIR_GENERAL, SEA_DOG, SPECIALIST)
            if general != commanding(table, self.side) and table.ask(ShowsCard(self.side, general), True)
        ]
        self.general = next((general for general in order.on or able if general in able), "")
        if not self.general:
            raise Void("it needs a general who has a power and their card, and is not commanding")

    @modifies(Powers, Stage.ADD)
    def second_power(self, table: Table, question: Powers, powers: tuple[str, ...]) -> tuple[str, ...]:
        lent = question.side == self.side and table.ask(ShowsCard(self.side, self.general), True)
        return (*powers, self.general) if lent else powers


class OpenBooks(TeamCard):
    name = "Open Books"
    text = "You see every team's hand, and everyone sees yours."

    def take_effect(self, table: Table) -> None:
        super().take_effect(table)
        # Where all play at once the card is over with the turn, so what it shows must be told.
        for side in table.living():
            if hand := table.sides[side].hand:
                if side == self.side:
                    table.announce(CardsSeen(side, hand))
                else:
                    table.confide(CardsSeen(side, hand), self.side)

    @modifies(SeesCard, Stage.ALLOW)
    def show(self, table: Table, question: SeesCard, sees: bool) -> bool:
        return sees or self.side in (question.viewer, question.holder)


class WarBonds(OpeningCard):
    name = "War Bonds"
    text = "Your next set is worth double, and your other Risk cards are then discarded. Write it first."

    @modifies(SetValue, Stage.MULTIPLY)
    def double(self, table: Table, question: SetValue, value: Number) -> Number:
        return 2 * value if question.side == self.side else value

    @reacts(SetRedeemed)
    def call_in(self, table: Table, event: SetRedeemed) -> None:
        if event.side == self.side:
            if rest := [card for card in table.sides[self.side].hand if card.deck == RISK]:
                discard(table, self.side, rest)
                table.announce(RiskCardsDiscarded(self.side, len(rest), "for War Bonds"))
            table.end(self)


CARDS: dict[str, type[TeamCard]] = {
    card.name: card
    for card in (TotalWar, DigIn, Conscription, ForcedMarch, ScorchedEarth, JointCommand, OpenBooks, WarBonds)
}
