"""Words for cards in hands, and for those that a side must play."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from gamemaster.engine.cards import KINDS, UNSEEN, WILD, discard, give, put_on_discards, take_from_hand
from gamemaster.engine.effects import Effect
from gamemaster.engine.events import CardsTaken, Event
from gamemaster.engine.position import RISK, Card
from gamemaster.engine.table import Table, Void
from gamemaster.rules.classic.time import seating
from gamemaster.rules.nightmare.card import DECK

# The reader cannot tell "The Cavalry" from "the cavalry", so where either deck may be meant it has a second name.
NIGHTMARE_CAVALRY = "Nightmare Cavalry"


class CardsLost(Event, frozen=True):
    side: str
    cards: tuple[Card, ...]


class Obliged(Event, frozen=True):
    side: str
    card: str  # empty, where it is kept secret


class Obligation(Effect):
    """Its owner must play a card at the first chance: one that they had time to write orders for."""

    card: str = ""
    since: int = 0  # the turn
    outside: bool = False  # it is kept secret here, and not in the hand

    def seen_by(self, viewer: str | None) -> Self:
        return replace(self, card="") if self.outside and viewer != self.owner else self

    def ended(self, table: Table) -> None:
        if self.outside:
            put_on_discards(table, Card(self.card, deck=DECK))


def oblige(table: Table, obligation: Obligation) -> None:
    side = obligation.owner
    assert side is not None
    obligation.since = table.turn
    table.begin(obligation)
    table.announce(Obliged(side, "" if obligation.outside else obligation.card))
    if obligation.outside:
        table.confide(Obliged(side, obligation.card), side)


def obligations(table: Table, side: str) -> list[Obligation]:
    return [each for each in table.find(Obligation) if each.owner == side]


def held(table: Table, side: str, deck: str = DECK) -> list[Card]:
    """Those held longest come first."""
    return [card for card in table.sides[side].hand if card.deck == deck]


def players(table: Table) -> list[str]:
    """Those who still play their cards, in the order in which play goes round."""
    return [side for side in seating(table) if not table.sides[side].resigned]


def risk_card(table: Table, side: str, name: str) -> Card | None:
    """One of a kind, or that shows a territory."""
    cards = held(table, side, RISK)
    return next((card for card in cards if card == UNSEEN or name in (card.name, card.territory)), None)


def meant(name: str, cards: Sequence[Card]) -> str:
    """The name of the card that an order means, among these."""
    no_horse = name == "cavalry" and Card("The Cavalry", deck=DECK) in cards and all(c.name != name for c in cards)
    return "The Cavalry" if no_horse or name == NIGHTMARE_CAVALRY else name


def named_cards(table: Table, side: str, names: Sequence[str]) -> list[Card]:
    """Cards that a side may part with, of either deck. Raises Void. A forecast takes face-down ones on trust."""
    bound = [each.card for each in obligations(table, side) if not each.outside]
    hand, found = list(table.sides[side].hand), []
    for written in names:
        name = meant(written, hand)
        if name in bound:
            raise Void(f"{name} must be played")
        unseen = (UNSEEN, Card("")) if name in (*KINDS, WILD) else (Card("", deck=DECK),)
        card = next((card for card in hand if card.name == name or card in unseen), None)
        if card is None:
            raise Void(f"{name} is not in the hand")
        hand.remove(card)
        found.append(card)
    return found


def lose_cards(table: Table, side: str, cards: Sequence[Card]) -> None:
    """Nightmare cards are discarded face up, and Risk cards face down."""
    discard(table, side, cards)
    shown = tuple(card if card.deck == DECK or table.settings.hands == "open" else card.face_down() for card in cards)
    table.announce(CardsLost(side, shown))
    if shown != tuple(cards):
        table.confide(CardsLost(side, tuple(cards)), side)


def pass_cards(table: Table, giver: str, taker: str, cards: Sequence[Card]) -> None:
    take_from_hand(table, giver, *cards)
    shown = give(table, taker, cards)
    table.announce(CardsTaken(taker, giver, shown))
    if shown != tuple(cards):
        table.confide(CardsTaken(taker, giver, tuple(cards)), giver)
