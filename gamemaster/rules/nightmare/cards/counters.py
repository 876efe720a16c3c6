"""Cards that discard, cancel or ward off other cards."""

from typing import ClassVar

from gamemaster.engine.effects import Stage, modifies, reacts
from gamemaster.engine.events import Event
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.card import CardGone, NightmareCard, in_play
from gamemaster.rules.nightmare.harm import Spared
from gamemaster.rules.nightmare.land import by_strength, continent_name
from gamemaster.rules.standing import Occasion
from orders.kinds import members


class CardCancelled(Event, frozen=True):
    name: str


class Discarder(NightmareCard):
    """Of several markers of one name it takes the oldest, unless the order also names a place."""

    code = "1*"
    what: ClassVar[str]

    victim: int = 0  # its id

    @classmethod
    def can_discard(cls, table: Table, card: NightmareCard) -> bool:
        return True

    @classmethod
    def victims(cls, table: Table) -> list[NightmareCard]:
        return [card for card in in_play(table) if not card.untouchable and cls.can_discard(table, card)]

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        named = [c for c in self.victims(table) if set(order.on) <= {c.name, *c.touches(table)}]
        if len({card.name for card in named}) != 1:
            raise Void(f"it must be played on {self.what}")
        self.victim = named[0].id

    def take_effect(self, table: Table) -> None:
        for card in in_play(table):
            if card.id == self.victim:
                card.discard(table)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        others_first = sorted(cls.victims(table), key=lambda card: (card.side == side, -card.id))
        return next((Play(cls.name, on=(card.name,)) for card in others_first), None)


class PlaceWhereTheSunDoesNotShine(Discarder):
    name, what = "Place Where The Sun Does Not Shine", "a card or marker in play"
    text = "Discard one card or marker in play, of whatever kind."


class Sanctions(Discarder):
    name, what = "Sanctions", "a P, R or C card in play"
    text = "Discard a P, R or C card or marker in play: “play Sanctions on Fog”."

    @classmethod
    def can_discard(cls, table: Table, card: NightmareCard) -> bool:
        return card.code[0] in "PRC"


class AmericanTreatySignature(Discarder):
    name, what = "American Treaty Signature", "a CW card, or a CT or C* card that touches only North America"
    text = f"Discard {what}."

    @classmethod
    def can_discard(cls, table: Table, card: NightmareCard) -> bool:
        board = table.board
        continents = {board.base_name(continent_name(board, name) or "") for name in card.touches(table)}
        return card.code == "CW" or (card.code[0] == "C" and continents == {"North America"})


class Canceller(NightmareCard):
    code, timing = "1*", ("standing",)
    cancels: ClassVar[str]  # the first signs of the codes

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        card = occasion and occasion.effect
        if not isinstance(card, NightmareCard) or card.untouchable or card.code[0] not in self.cancels:
            raise Void("no card that it can cancel is being played")

    def respond(self, table: Table, occasion: Occasion) -> None:
        occasion.stopped = True
        table.announce(CardCancelled(occasion.card or ""))


class IncompetentBookkeeping(Canceller):
    name, cancels = "Incompetent Bookkeeping", "1BPRC*"
    text = "Cancel any card as it is played: “if anyone plays Tornado play Incompetent Bookkeeping”."


class InconvenientMemories(Canceller):
    name, cancels = "Inconvenient Memories", "1B"
    text = "Cancel a 1 or B card as it is played: “if Blue plays any card play Inconvenient Memories”."


class NotOurProblem(NightmareCard):
    name, code, timing = "Not Our Problem", "C*", ("turn", "standing")
    text = (
        "One card kills no units, sinks no land, bars no movement and lowers no bonus on one continent: “play Not Our"
        " Problem on Asia against Tornado”. Discarded with that card. Unless you say, it is the card just played, and"
        " the continent of your largest army."
    )

    ward: str = ""  # the card
    continent: str = ""

    def touches(self, table: Table) -> list[str]:
        return [name for name in table.board.territories if continent_name(table.board, name) == self.continent]

    def detail(self, table: Table) -> str:
        return f"{self.continent} against {self.ward}"

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        board = table.board
        continents = [continent.name for continent in board.continents]
        places = [continent_name(board, name) or name for name in order.on]
        cards = [name for name in places if name not in continents and name in _card_names()]
        if len(cards) + sum(name in continents for name in places) < len(places):
            raise Void("it must be played on a continent, against a card")
        homes = [continent_name(board, name) for name in by_strength(table, self.side)]
        self.continent = next((name for name in (*places, *homes) if name in continents), None) or continents[0]
        self.ward = next(iter(cards), None) or (occasion and occasion.card) or ""
        if not self.ward:
            raise Void("it must name a card")

    @modifies(Spared, Stage.ALLOW)
    def spare(self, table: Table, question: Spared, spared: bool) -> bool:
        return spared or (question.card, question.continent) == (self.ward, self.continent)

    @reacts(CardGone)
    def go_with_it(self, table: Table, moment: CardGone) -> None:
        if moment.name == self.ward:
            self.discard(table)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return Play(cls.name, on=("Tornado",))


def _card_names() -> set[str]:
    return {card.name for card in members(NightmareCard) if "name" in vars(card)}
