"""The deck's own rules: bans, the deal, earning and trading cards, the end of a stalemate, and who has won."""

from gamemaster.engine.cards import DrawCard, without
from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Captured, Event, Joined, TurnEnds, TurnStarts
from gamemaster.engine.position import RISK, Card, Deck
from gamemaster.engine.questions import SeesCard, SeesDiscards
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import EndGame
from gamemaster.rules.classic.start import ArmiesPlaced
from gamemaster.rules.classic.time import round_number, seating
from gamemaster.rules.nightmare.card import DECK, in_play
from gamemaster.rules.nightmare.cards.journeys import TimeMachine
from gamemaster.rules.nightmare.choices import preference
from gamemaster.rules.nightmare.hands import held, lose_cards, named_cards
from gamemaster.rules.nightmare.turn import Awards, captures, draw_unearned
from orders.types import Order, Part

BANS = 3
FULL_HAND = 5
QUIET_ROUNDS = 5


class Trade(Order, frozen=True):
    part = Part.REINFORCEMENT
    secret = True
    cards: tuple[str, ...]
    deck: str = DECK

    @property
    def line(self) -> str:
        return f"trade {', '.join(self.cards)} for a {'Risk' if self.deck == RISK else 'Nightmare'} card"


class CardBanned(Event, frozen=True):
    side: str
    name: str


class StalemateBroken(Event, frozen=True):
    pass


class _Traders(set[str]):
    """The sides that have traded in this turn."""


class NightmareDealer(Effect):
    public = True

    undealt: bool = False  # a game with no placement turn takes its bans in turn 1
    banned: tuple[str, ...] = ()
    last_capture: int | None = None  # the round

    @reacts(Joined)
    def welcome(self, table: Table, event: Joined) -> None:
        if table.turn:
            table.do(DrawCard(event.side, DECK))
        else:
            self.undealt = True

    @reacts(TurnStarts, Stage.PREEMPT)
    @reacts(ArmiesPlaced)
    def ban_and_deal(self, table: Table, moment: ArmiesPlaced | TurnStarts) -> None:
        if isinstance(moment, TurnStarts) and not self.undealt:
            return
        self.undealt = False
        for side in seating(table) * BANS:
            deck = table.decks[DECK]
            wishes = (Card(name, deck=DECK) for name in preference(table, side, "ban").picks)
            if card := next((card for card in wishes if card in deck.stock), None):
                table.decks[DECK] = Deck(without(deck.stock, [card]), deck.discards)
                self.banned += (card.name,)
                table.announce(CardBanned(side, card.name))
        for side in seating(table):
            table.do(DrawCard(side, DECK))

    @modifies(SeesDiscards, Stage.ALLOW)
    def face_up(self, table: Table, question: SeesDiscards, seen: bool) -> bool:
        return seen or question.deck == DECK

    @modifies(SeesCard, Stage.FORBID)
    def hide_those_of_leavers(self, table: Table, question: SeesCard, seen: bool) -> bool:
        return seen and (question.viewer == question.holder or not table.sides[question.holder].resigned)

    @obeys(Trade, Phase.OPENING)
    def trade(self, table: Table, side: str, order: Trade) -> None:
        if side in table.scratch(_Traders):
            raise Void("cards can be traded once a turn")
        lose_cards(table, side, named_cards(table, side, order.cards))
        table.scratch(_Traders).add(side)
        draw_unearned(table, side, order.deck)

    @reacts(TurnEnds)
    def award(self, table: Table, moment: TurnEnds) -> None:
        side = moment.side
        if side in table.acting and table.is_living(side) and not table.over:
            for deck in table.ask(Awards(side), (DECK,) if captures(table, side) >= 2 else ()):
                if deck != DECK or len(held(table, side)) < FULL_HAND:
                    table.do(DrawCard(side, deck))

    @reacts(Captured)
    def note_capture(self, table: Table, event: Captured) -> None:
        self.last_capture = round_number(table)

    @reacts(TurnStarts, Stage.REPLACE)
    def break_stalemate(self, table: Table, moment: TurnStarts) -> None:
        past = round_number(table) - 1
        if self.last_capture is None:
            self.last_capture = past
        if past - self.last_capture >= QUIET_ROUNDS:
            self.last_capture = past
            if lasting := [card for card in in_play(table) if card.code[0] == "C" or card.leaves_marker]:
                table.announce(StalemateBroken())
                for card in reversed(lasting):
                    card.discard(table)

    @reacts(TurnEnds, Stage.LIMIT)
    def crown(self, table: Table, moment: TurnEnds) -> None:
        """Rivals may still have units in Oz, at sea or as guests."""
        owners = {table.owner(name) for name in table.board.territories} - {None}
        if table.rules.options["victory"] != "domination" or len(owners) != 1 or len(table.living()) < 2:
            return
        (side,) = filter(None, owners)
        away = any(each.side != side and each.returns_to_the_board(table) for each in table.find(TimeMachine))
        if not away and not table.sides[side].resigned:
            table.do(EndGame((side,), "by owning every occupied territory"))
