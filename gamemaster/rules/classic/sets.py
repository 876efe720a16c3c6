"""What sets are worth, the bonus for a card's own territory, and sets that must be redeemed."""

from collections.abc import Sequence
from itertools import product

from gamemaster.engine.cards import FIRST_SET, KINDS, SET_STEP, WILD, RedeemSet, best_set
from gamemaster.engine.effects import Effect, Stage, modifies, reacts
from gamemaster.engine.events import AboutToPlace, Event, SetRedeemed
from gamemaster.engine.position import RISK, Card
from gamemaster.engine.questions import MayRedeem, Number, SetValue
from gamemaster.engine.steps.reinforcement import set_aside
from gamemaster.engine.table import Table

TERRITORY_BONUS = 2
FULL_HAND = 5
_BY_KIND = {
    "fixed": {"infantry": 4, "cavalry": 6, "artillery": 8, "mixed": 10},
    "armories": {"mixed": 4, "infantry": 6, "cavalry": 8, "artillery": 10},
}


def worth(rule: str, redeemed: int, cards: Sequence[Card]) -> int:
    """A set's worth under one of the `set_values`, after `redeemed` others. With no cards, the best set's."""
    if rule in _BY_KIND:
        # A wild counts as whatever pays most.
        ways = product(*(KINDS if name == WILD else [name] for name in [card.name for card in cards] or [WILD] * 3))
        return max(_BY_KIND[rule][way[0] if len(set(way)) == 1 else "mixed"] for way in ways if len(set(way)) != 2)
    if rule == "redrisk":
        return FIRST_SET + SET_STEP * redeemed
    return 5 * redeemed - 10 if rule == "rulebook" and redeemed >= 5 else 4 + 2 * redeemed


class SetValues(Effect):
    public = True

    @modifies(SetValue, Stage.REPLACE)
    def by_the_chosen_rule(self, table: Table, question: SetValue, value: Number) -> Number:
        return worth(table.rules.options["set_values"], table.sets_redeemed, question.cards)


class TerritoryShown(Event, frozen=True):
    side: str
    territory: str


class TerritoryBonus(Effect):
    public = True

    @reacts(SetRedeemed)
    def reward(self, table: Table, event: SetRedeemed) -> None:
        shown = [card.territory for card in event.cards if card.territory and table.owner(card.territory) == event.side]
        if shown and all(earlier.side != event.side for earlier in table.happened(TerritoryShown)):
            territory = max(shown, key=lambda name: table.faces_others(name, event.side))
            table.announce(TerritoryShown(event.side, territory))
            set_aside(table, event.side, territory, TERRITORY_BONUS)


class ForcedSets(Effect):
    public = True

    @reacts(AboutToPlace)
    def redeem_down(self, table: Table, moment: AboutToPlace) -> None:
        side = moment.side
        while sum(card.deck == RISK for card in table.sides[side].hand) >= FULL_HAND:
            cards = best_set(table, side)
            if cards is None or table.ask(MayRedeem(side), None):
                return
            table.do(RedeemSet(side, cards))
