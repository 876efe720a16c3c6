"""Cards: decks, hands, and the sets that Risk cards make."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, cycle

from gamemaster.engine.effects import Action
from gamemaster.engine.events import CardDrawn, CardsSeen, CardsTaken, SetRedeemed
from gamemaster.engine.position import RISK, Card, Deck
from gamemaster.engine.questions import SeesCard, SetValue
from gamemaster.engine.table import Table
from maps.board import Board

KINDS = ("infantry", "cavalry", "artillery")
WILD = "wild"
UNSEEN = Card(WILD, "")  # in a forecast, a face-down card: it is taken to be whatever its holder needs
FIRST_SET, SET_STEP = 8, 2


def risk_deck(board: Board) -> tuple[Card, ...]:
    wilds = [Card(WILD)] * 2 * max(1, len(board.worlds))
    return (*(Card(kind, name) for name, kind in zip(board.territories, cycle(KINDS))), *wilds)


class DrawCard(Action, frozen=True):
    side: str
    deck: str = RISK

    def apply(self, table: Table) -> None:
        if card := draw(table, self.side, self.deck):
            table.announce(CardDrawn(self.side, *give(table, self.side, [card])))


class TakeHand(Action, frozen=True):
    side: str
    loser: str

    def apply(self, table: Table) -> None:
        if cards := table.sides[self.loser].hand:
            table.amend(self.loser, hand=())
            table.announce(CardsTaken(self.side, self.loser, give(table, self.side, cards)))


class RedeemSet(Action, frozen=True):
    side: str
    cards: tuple[Card, ...]

    def apply(self, table: Table) -> None:
        units = set_value(table, self.side, self.cards)
        discard(table, self.side, self.cards)
        table.sets_redeemed += 1
        table.purse[self.side] += units
        table.announce(SetRedeemed(self.side, self.cards, units))


def draw(table: Table, side: str, name: str) -> Card | None:
    """Take a card out of a deck by secret lot, with no event. The caller must put it somewhere."""
    deck = table.decks.get(name, Deck())
    if not deck.stock:
        deck = Deck(deck.discards or (risk_deck(table.rules.board) if name == RISK else ()))
    if not deck.stock:
        return None
    card = table.dice.secret_lots(table.stream_key("draw", side, name)).pick(deck.stock)
    table.decks[name] = Deck(without(deck.stock, [card]), deck.discards)
    return card


def give(table: Table, side: str, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Put cards in a hand, tell their holder what they are, and return them as the public sees them."""
    table.amend(side, hand=(*table.sides[side].hand, *cards))
    shown = as_seen(table, None, side, cards)
    if shown != tuple(cards):
        table.confide(CardsSeen(side, tuple(cards)), side)
    return shown


def take_from_hand(table: Table, side: str, *cards: Card) -> None:
    table.amend(side, hand=without(table.sides[side].hand, cards))


def put_on_discards(table: Table, card: Card) -> None:
    deck = table.decks.get(card.deck, Deck())
    table.decks[card.deck] = Deck(deck.stock, (*deck.discards, card))


def discard(table: Table, side: str, cards: Sequence[Card]) -> None:
    take_from_hand(table, side, *cards)
    for card in cards:
        put_on_discards(table, card)


def as_seen(table: Table, viewer: str | None, holder: str, cards: Iterable[Card]) -> tuple[Card, ...]:
    def visible(card: Card) -> bool:
        is_open = card.deck == RISK and table.settings.hands == "open"
        return table.ask(SeesCard(viewer, holder, card), is_open or viewer == holder)

    return tuple(card if visible(card) else card.face_down() for card in cards)


def without(cards: Sequence[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def set_value(table: Table, side: str | None = None, cards: tuple[Card, ...] = ()) -> int:
    return math.floor(table.ask(SetValue(side, cards), FIRST_SET + SET_STEP * table.sets_redeemed))


def is_set(kinds: Sequence[str]) -> bool:
    return len(kinds) == 3 and (WILD in kinds or len(set(kinds)) != 2)


_SETS = {kinds: Counter(kinds) for kinds in combinations_with_replacement((*KINDS, WILD), 3) if is_set(kinds)}


def pick_cards(table: Table, side: str, kinds: Sequence[str]) -> tuple[Card, ...] | None:
    """Risk cards of these kinds from the hand, if it has them; first those that show the side's own land."""
    hand = [card for card in table.sides[side].hand if card.deck == RISK]
    hand.sort(key=lambda card: table.owner(card.territory or "") != side)
    picked = []
    for kind in kinds:
        card = next((card for card in hand if card.name == kind), None)
        if card is None:
            return None
        hand.remove(card)
        picked.append(card)
    return tuple(picked)


def best_set(table: Table, side: str) -> tuple[Card, ...] | None:
    """The set that spends the fewest wilds, then leaves the most further sets, then is worth most."""
    held = tuple(sorted([card.name for card in table.sides[side].hand if card.deck == RISK]))
    sets = filter(None, (pick_cards(table, side, kinds) for kinds in _thriftiest_sets(held)))
    return max(sets, key=lambda cards: set_value(table, side, cards), default=None)


@lru_cache(maxsize=1024)
def _thriftiest_sets(names: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Of the sets in a hand, those that spend the fewest wilds and then leave the most further sets."""
    held = Counter(names)
    thrift = {kinds: (-kinds.count(WILD), _count_sets(held - spent)) for kinds, spent in _SETS.items() if spent <= held}
    best = max(thrift.values(), default=None)
    return [kinds for kinds in thrift if thrift[kinds] == best]


def _count_sets(held: Counter[str]) -> int:
    counts = [held[kind] for kind in KINDS]
    # Three mixed sets use the same cards as three of a kind each, so two is the most worth trying.
    natural = max(mixed + sum((n - mixed) // 3 for n in counts) for mixed in range(min(2, *counts) + 1))
    return min(held.total() // 3, natural + held[WILD])
