"""The words that Dvorak cards are written in: their kinds, checks, and the cards that a side has."""

from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.cards import put_on_discards, take_from_hand, without
from gamemaster.engine.effects import Action, Effect, Stage, modifies
from gamemaster.engine.events import Event
from gamemaster.engine.position import Card
from gamemaster.engine.questions import MayMove, Refusal
from gamemaster.engine.table import Table
from gamemaster.engine.units import Kill
from gamemaster.rules.cardplay.card import EffectCard

DECK = "dvorak"
SKY = "the sky"  # off the board: where commandos and fighters set out from
Kind = Literal["action", "instant", "building", "special unit", "support unit"]
Pile = Literal["hand", "set", "active"]


class Check(IntEnum):
    FAIL = 0
    PASS = 1
    OVERPASS = 2


class Checked(Event, frozen=True):
    card: str
    result: Check


class CardDestroyed(Event, frozen=True):
    side: str
    name: str  # empty for one that was face down


class DvorakCard(EffectCard):
    deck = DECK
    kind_of_card: ClassVar[Kind]

    def check(self, table: Table) -> Check:
        """3d6: all different fails, a pair passes, three alike overpasses."""
        result = Check(3 - len(set(table.roll(f"check of {self.name}", self.side, 3))))
        table.announce(Checked(self.name, result))
        return result

    def roll(self, table: Table, count: int = 1, faces: int = 6) -> int:
        return sum(table.roll(self.name, self.side, count, faces))

    def destroy(self, table: Table) -> None:
        if table.in_force(self):
            table.announce(CardDestroyed(self.side, self.name))
            table.end(self)


class SpecialUnit(DvorakCard):
    """Stays until destroyed, and acts once a turn."""

    kind_of_card = "special unit"

    acted_in: int = 0  # the turn

    def act(self, table: Table) -> None:
        raise NotImplementedError

    def after_acting(self, table: Table) -> None:
        """Also when a building has stopped it."""


class Operation(Action, frozen=True):
    """A special unit acts, unless a building stops it."""

    unit: SpecialUnit

    def apply(self, table: Table) -> None:
        self.unit.act(table)


class Truce(Effect):
    """`rival`, or with none everybody, cannot attack `shielded` with units."""

    public = True

    shielded: str = ""
    rival: str | None = None

    @modifies(MayMove, Stage.FORBID)
    def keep_the_peace(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        at_shielded = question.purpose == "attack" and table.owner(question.move.target) == self.shielded
        if at_shielded and self.rival in (None, question.side):
            return f"a truce shields {table.sides[self.shielded].name}"
        return why


class SetCard(Struct, frozen=True):
    side: str
    name: str  # empty, as others see it
    ready: bool = False  # its owner's next turn has started


class SetCards(Effect):
    """The cards that lie face down."""

    cards: tuple[SetCard, ...] = ()

    def seen_by(self, viewer: str | None) -> Self:
        return replace(self, cards=tuple(c if c.side == viewer else replace(c, name="") for c in self.cards))

    def remove(self, card: SetCard) -> None:
        at = self.cards.index(card)
        self.cards = self.cards[:at] + self.cards[at + 1 :]


def set_cards(table: Table) -> SetCards:
    return table.find(SetCards)[0]


@dataclass
class Holding:
    """One card of a side's, wherever it lies."""

    side: str
    where: Card | SetCard | DvorakCard

    @property
    def card(self) -> Card:
        return Card(self.where.name, deck=DECK)

    @property
    def public_name(self) -> str:
        return self.where.name if isinstance(self.where, DvorakCard) else ""

    def lift(self, table: Table) -> Card:
        """Take it from where it lies. The caller must put it somewhere."""
        if isinstance(self.where, Card):
            take_from_hand(table, self.side, self.where)
        elif isinstance(self.where, SetCard):
            set_cards(table).remove(self.where)
        else:
            table.end(self.where)
            deck = table.decks[DECK]
            table.decks[DECK] = replace(deck, discards=without(deck.discards, [self.card]))
        return self.card

    def destroy(self, table: Table) -> None:
        put_on_discards(table, self.lift(table))
        table.announce(CardDestroyed(self.side, self.public_name))
        if not self.public_name:
            table.confide(CardDestroyed(self.side, self.card.name), self.side)


def holdings(table: Table, side: str | None, *piles: Pile) -> list[Holding]:
    if side is None:
        return []
    found: dict[Pile, list[Card | SetCard | DvorakCard]] = {
        "hand": [card for card in table.sides[side].hand if card.deck == DECK],
        "set": [card for card in set_cards(table).cards if card.side == side],
        "active": [card for card in table.find(DvorakCard) if card.owner == side and card.kind_of_card != "action"],
    }
    return [Holding(side, card) for pile in piles for card in found[pile]]


def at_random(table: Table, card: DvorakCard, cards: list[Holding], count: int = 1) -> list[Holding]:
    return table.dice.secret_lots(table.stream_key(card.name, card.side)).shuffled(cards)[:count]


def kill(table: Table, territory: str, count: int) -> None:
    if (owner := table.owner(territory)) is not None:
        table.do(Kill(owner, territory, count))
