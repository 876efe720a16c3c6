"""An effect card: one class says what it is called, what it does, and what it is aimed at."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from gamemaster.engine.cards import put_on_discards
from gamemaster.engine.effects import Effect
from gamemaster.engine.events import CardPlayed
from gamemaster.engine.position import Card
from gamemaster.engine.table import Table, Void
from gamemaster.reports.document import Bold, Line
from gamemaster.rules.cardplay.aims import Aim, side_named
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.standing import Occasion, offer
from maps.scene import Marker


class EffectCard(Effect):
    """A card as it is played. One that lasts stays in the position as this effect."""

    public = True

    deck: ClassVar[str]
    name: ClassVar[str]
    text: ClassVar[str]  # for players
    aim: ClassVar[Aim | None] = None
    badge: ClassVar[str] = ""  # marks its place on the map while it lasts

    rival: str | None = None  # the side that it is aimed at, or whose land

    @property
    def side(self) -> str:
        assert self.owner is not None
        return self.owner

    @property
    def territory(self) -> str:
        assert self.place is not None
        return self.place

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        """Note what the order aims at, or raise Void. Nothing else may change: the card is not yet spent."""
        if self.aim is not None:
            choice = self.aim.check(table, self.side, self.named_in(order, occasion))
            if choice in table.board.neighbours:
                self.place, self.rival = choice, table.owner(choice)
            else:
                self.rival = side_named(table, choice)

    def named_in(self, order: Play, occasion: Occasion | None) -> str | None:
        """What the order aims at; for a standing order that names nothing, the battlefield or the attacker."""
        if named := (*order.on, order.target)[0]:
            return named
        return occasion.battle.target if occasion and occasion.battle else None

    def take_effect(self, table: Table) -> None:
        """By default it stays in force."""
        table.begin(self)

    def respond(self, table: Table, occasion: Occasion) -> None:
        """As `take_effect`, when it is played in a battle or in answer to a card."""
        self.take_effect(table)

    def ended(self, table: Table) -> None:
        self.put_away(table)

    def put_away(self, table: Table) -> None:
        put_on_discards(table, Card(self.name, deck=self.deck))

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        """A sensible way to play it now, for a bot; None if there is none."""
        if cls.aim is None:
            return Play(cls.name)
        return next((Play(cls.name, on=(choice,)) for choice in cls.aim.choices(table, side)), None)


def play_card(table: Table, card: EffectCard, occasion: Occasion | None = None) -> None:
    """The card is aimed and out of the hand. Standing orders may answer it before it takes effect."""
    table.announce(CardPlayed(card.side, card.name))
    played = Occasion(card.side, occasion.battle if occasion else None, card.name, card)
    offer(table, played)
    if not played.stopped and occasion:
        card.respond(table, occasion)
    elif not played.stopped:
        card.take_effect(table)
    # One that came into force is put away when it ends.
    if not card.id:
        card.put_away(table)


def in_hand(table: Table, side: str, name: str, deck: str) -> Card:
    """Raises Void if it is not there. In a public forecast a face-down card may be any, and is taken on trust."""
    hand = table.sides[side].hand
    for card in (Card(name, deck=deck), Card("", deck=deck)):
        if card in hand:
            return card
    raise Void(f"{name} is not in the hand")


def hand_notes(table: Table, deck: str, texts: Mapping[str, str]) -> Iterator[Line]:
    """What the cards that the viewer can see in hands do."""
    for side in table.sides.values():
        for card in side.hand:
            if card.deck == deck and card.name:
                yield f"In the hand of {side.name}: ", Bold(card.name), f". {texts[card.name]}"


def badges(table: Table, cards: Iterable[EffectCard]) -> Iterator[Marker]:
    return (Marker(c.territory, c.badge, c.name) for c in cards if c.badge and c.place in table.board.neighbours)
