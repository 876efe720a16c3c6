"""A team's hand: victory cards and what they buy, effect cards, and the limit on Risk cards."""

from gamemaster.engine.cards import DrawCard, discard, give, take_from_hand
from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Captured, CardDrawn, CardsTaken, Event, TurnEnds
from gamemaster.engine.position import RISK, Card, Deck
from gamemaster.engine.table import Table, Void
from gamemaster.rules.capitals import CapitalPrice
from gamemaster.rules.cardplay.card import in_hand, play_card
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.generals.effect_cards import CARDS, EFFECTS, JointCommand, RiskCardsDiscarded, TeamCard
from gamemaster.rules.generals.teams import GENERALS, commanding
from gamemaster.rules.generals.theft import CardCameBack, pocketed
from orders.types import Order, Part

VICTORY = "victory"  # the deck
VICTORY_CARDS = {general: Card(f"{general}'s victory", deck=VICTORY) for general in GENERALS}
MOST_RISK_CARDS = 5


class BuyEffectCard(Order, frozen=True):
    part = Part.REINFORCEMENT

    @property
    def line(self) -> str:
        return "buy effect card"


class PlayTeamCard(Play, frozen=True):
    """An order of its own kind, as another deck in the same game obeys Play."""


class VictoryCardEarned(Event, frozen=True):
    side: str
    general: str


class EffectCardBought(Event, frozen=True):
    side: str


class TeamHands(Effect):
    public = True

    @reacts(Captured)
    def earn(self, table: Table, event: Captured) -> None:
        side, general = event.side, commanding(table, event.side)
        if not general or any(card.owner == side for card in table.find(JointCommand)):
            return
        if VICTORY_CARDS[general] not in (*table.sides[side].hand, *pocketed(table, side)):
            # There is one for every team that earns it, so spent ones need no pile.
            table.decks[VICTORY] = Deck(tuple(VICTORY_CARDS.values()))
            give(table, side, [VICTORY_CARDS[general]])
            table.announce(VictoryCardEarned(side, general))

    @reacts(CardDrawn)
    @reacts(CardsTaken)
    @reacts(CardCameBack)
    @reacts(TurnEnds)
    def keep_to_the_limits(self, table: Table, event: CardDrawn | CardsTaken | CardCameBack | TurnEnds) -> None:
        side, hand = event.side, table.sides[event.side].hand
        excess = [at for at, card in enumerate(hand) if card.deck == RISK][MOST_RISK_CARDS:]
        doubles = [at for at, card in enumerate(hand) if card.deck == VICTORY and card.name and card in hand[:at]]
        if gone := excess + doubles:
            discard(table, side, [hand[at] for at in gone])
            # Of two equal cards, `discard` takes the older.
            table.amend(side, hand=tuple(card for at, card in enumerate(hand) if at not in gone))
        if excess:
            table.announce(RiskCardsDiscarded(side, len(excess), f"as a team holds at most {MOST_RISK_CARDS}"))

    @modifies(CapitalPrice, Stage.REPLACE)
    def four_victories(self, table: Table, question: CapitalPrice, price: object) -> tuple[Card, ...] | None:
        return all_four(table, question.side)

    @obeys(BuyEffectCard, Phase.OPENING)
    def buy(self, table: Table, side: str, order: BuyEffectCard) -> None:
        price = all_four(table, side)
        if price is None:
            raise Void("an effect card costs all four victory cards")
        if not effect_cards_left(table):
            raise Void("every effect card is in a hand or in play")
        discard(table, side, price)
        table.announce(EffectCardBought(side))
        table.do(DrawCard(side, EFFECTS))

    @obeys(PlayTeamCard, Phase.ABILITY)
    def play(self, table: Table, side: str, order: PlayTeamCard) -> None:
        held, card = in_hand(table, side, order.card, EFFECTS), CARDS[order.card](owner=side)
        card.take_aim(table, order, None)
        take_from_hand(table, side, held)
        play_card(table, card)


def all_four(table: Table, side: str) -> tuple[Card, ...] | None:
    """The team's four victory cards, if it has them. A forecast may see them only face down."""
    held = [card for card in table.sides[side].hand if card.deck == VICTORY]
    different = [card for at, card in enumerate(held) if not card.name or card not in held[:at]]
    return tuple(different) if len(different) == len(GENERALS) else None


def effect_cards_left(table: Table) -> bool:
    """Counted from the cards that are out, since a forecast sees no deck."""
    held = [card for key, side in table.sides.items() for card in (*side.hand, *pocketed(table, key))]
    return sum(card.deck == EFFECTS for card in held) + len(table.find(TeamCard)) < len(CARDS)
