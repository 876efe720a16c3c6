"""Cards that change hands of cards."""

from collections.abc import Callable
from itertools import cycle, islice

from gamemaster.engine.cards import TakeHand, give, without
from gamemaster.engine.effects import Effect, intercepts
from gamemaster.engine.events import Event
from gamemaster.engine.position import RISK, Card, Deck, headcount
from gamemaster.engine.questions import Foreseeing
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Eliminate
from gamemaster.rules.cardplay.aims import RIVAL, Aim, side_named
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.card import DECK, NightmareCard
from gamemaster.rules.nightmare.choices import preference
from gamemaster.rules.nightmare.hands import Obligation, held, lose_cards, meant, oblige, pass_cards, players
from gamemaster.rules.nightmare.harm import Loss, slay
from gamemaster.rules.nightmare.land import by_strength
from gamemaster.rules.nightmare.turn import draw_unearned
from gamemaster.rules.standing import Occasion

_MEASURES: dict[str, Callable[[Table, str], int]] = {
    "units": lambda table, side: headcount(table.places, side),
    "territories": lambda table, side: len(table.land(side)),
    "cards": lambda table, side: len(table.sides[side].hand),
}
HEIR_TESTS = tuple(f"{end} {measure}" for measure in _MEASURES for end in ("most", "fewest"))


class CardUnearthed(Event, frozen=True):
    side: str
    name: str


class WillRead(Event, frozen=True):
    side: str
    heir: str


def _a_third(table: Table, side: str) -> list[str]:
    """A deck for each card in a third of the hand, to the nearest card."""
    return list(islice(cycle((RISK, DECK)), (len(table.sides[side].hand) + 1) // 3))


def _with_cards(table: Table, side: str) -> list[str]:
    able = [table.sides[other].name for other in players(table) if held(table, other)]
    return [name for name in RIVAL.choices(table, side) if name in able]


class PactWithMalevolentBeing(NightmareCard):
    name, code = "Pact with Malevolent Being", "**"
    aim = Aim("another player who holds a Nightmare card", _with_cards)
    text = (
        "A random Nightmare card in another player's hand is shown, and they must play it at the first chance. If their"
        " orders do not, it is played for them, with default targets."
    )

    def take_effect(self, table: Table) -> None:
        if self.rival and (cards := held(table, self.rival)):
            card = table.dice.secret_lots(table.stream_key(self.name, self.side)).pick(cards)
            oblige(table, Obligation(card.name, owner=self.rival))


class Swap(NightmareCard):
    name, code = "Swap", "1*"
    text = (
        "Everyone passes a Nightmare card to the next player, or a Risk card if they have none: the one held longest,"
        " unless they have ordered “swap away Fog, Tornado”."
    )

    def take_effect(self, table: Table) -> None:
        ring, gifts = players(table), []
        for giver, taker in zip(ring, ring[1:] + ring[:1], strict=True):
            cards = held(table, giver) or held(table, giver, RISK)
            wishes = [meant(name, cards) for name in preference(table, giver, "swap").picks]
            if cards and giver != taker:
                gifts.append((giver, taker, next((c for name in wishes for c in cards if c.name == name), cards[0])))
        for giver, taker, card in gifts:
            pass_cards(table, giver, taker, [card])


class BullMarket(NightmareCard):
    name, code = "Bull Market", "1*"
    text = "Every hand grows by a third, to the nearest card, with Risk and Nightmare cards in turn, Risk first."

    def take_effect(self, table: Table) -> None:
        for side in players(table):
            for deck in _a_third(table, side):
                draw_unearned(table, side, deck)


class BearMarket(NightmareCard):
    name, code = "Bear Market", "1*"
    text = "Every hand shrinks by a third, to the nearest card: random Risk and Nightmare cards in turn, Risk first."

    def take_effect(self, table: Table) -> None:
        for side in () if table.ask(Foreseeing(), False) else players(table):
            lots = table.dice.secret_lots(table.stream_key(self.name, side))
            for deck in _a_third(table, side):
                lose_cards(table, side, [lots.pick(held(table, side, deck) or table.sides[side].hand)])


class AncientTomb(NightmareCard):
    name, code = "Ancient Tomb", "1*"
    text = (
        "One of your units dies, not a territory's last, and you take any card from the Nightmare discards: “play"
        " Ancient Tomb on Peru for Tornado”. Unless you say, the unit is from your largest army."
    )

    treasure: str = ""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        places = [name for name in order.on if name in table.board.neighbours]
        self.place = next(iter(places or by_strength(table, self.side)), "")
        self.treasure = next((name for name in order.on if name not in places), "")
        if table.units(self.place, self.side) < 2:
            raise Void("it needs a unit that is not the last in its territory")
        if Card(self.treasure, deck=DECK) not in table.decks[DECK].discards:
            raise Void("it must name a card in the Nightmare discards")

    def take_effect(self, table: Table) -> None:
        slay(table, self.name, [Loss(self.side, self.territory, 1)], escape=0)
        deck, card = table.decks[DECK], Card(self.treasure, deck=DECK)
        table.decks[DECK] = Deck(deck.stock, without(deck.discards, [card]))
        give(table, self.side, [card])
        table.announce(CardUnearthed(self.side, card.name))

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return next((Play(cls.name, on=(card.name,)) for card in reversed(table.decks[DECK].discards)), None)


class Bequeath(NightmareCard):
    name, code, secret = "Bequeath", "**", True
    text = (
        "Make a secret will for your cards, with up to four lines, each a player or the one with most or fewest units,"
        " territories or cards: “play Bequeath on Blue, fewest units”. A tie or a dead heir voids a line. Only another"
        " Bequeath changes it."
    )

    heirs: tuple[str, ...] = ()

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        self.heirs = order.on
        if not self.heirs or not all(name in HEIR_TESTS or side_named(table, name) for name in self.heirs):
            raise Void("it must name heirs: players, or tests such as “most units”")

    def take_effect(self, table: Table) -> None:
        for will in table.find(Will):
            if will.owner == self.side:
                table.end(will)
        table.begin(Will(self.heirs, owner=self.side))

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return Play(cls.name, on=("fewest territories", "fewest units"))


class Will(Effect):
    heirs: tuple[str, ...] = ()

    @intercepts(Eliminate)
    def read(self, table: Table, death: Eliminate) -> Eliminate:
        if death.side == self.owner:
            living = [side for side in table.living() if side != death.side]
            if heir := next(filter(None, (_heir(table, line, living) for line in self.heirs)), None):
                table.announce(WillRead(death.side, heir))
                table.do(TakeHand(heir, death.side))
            table.end(self)
        return death


def _heir(table: Table, line: str, living: list[str]) -> str | None:
    found = [side for side in living if table.sides[side].name == line]
    if line in HEIR_TESTS and living:
        end, measure = line.split()
        scores = {side: _MEASURES[measure](table, side) for side in living}
        found = [side for side in living if scores[side] == (max if end == "most" else min)(scores.values())]
    return found[0] if len(found) == 1 else None
