"""How Dvorak cards are dealt, played, set and activated."""

from collections import Counter

from msgspec.structs import replace

from gamemaster.engine.battle import Attack, Capture
from gamemaster.engine.cards import DrawCard, put_on_discards, take_from_hand
from gamemaster.engine.effects import Effect, Phase, intercepts, obeys, reacts
from gamemaster.engine.events import CardPlayed, Eliminated, Event, Joined, TurnEnds, TurnStarts
from gamemaster.engine.position import Deck
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.card import in_hand, play_card
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.start import ArmiesPlaced
from gamemaster.rules.dvorak import agents, forces, weapons
from gamemaster.rules.dvorak.vocabulary import (
    DECK,
    SKY,
    DvorakCard,
    Operation,
    SetCard,
    SpecialUnit,
    holdings,
    set_cards,
)
from gamemaster.rules.standing import Occasion, Response, offer
from orders.types import Order

CARDS: dict[str, type[DvorakCard]] = {card.name: card for card in (*agents.CARDS, *weapons.CARDS, *forces.CARDS)}
SUPPORT = tuple(name for name, card in CARDS.items() if card.kind_of_card == "support unit")
PLAYS_A_TURN = 2


class SetFaceDown(Order, frozen=True):
    secret = True
    card: str

    @property
    def line(self) -> str:
        return f"set {self.card}"


class CardSet(Event, frozen=True):
    side: str


class NoSupport(Event, frozen=True):
    why: str


class _Plays(Counter[str]):
    """Side -> cards that it has played or set from its hand in its own turn."""


class _Conquerors(set[str]):
    """The sides that took a territory by an ordinary attack."""


class Dealer(Effect):
    public = True

    @reacts(ArmiesPlaced)
    @reacts(Joined)
    def deal(self, table: Table, event: ArmiesPlaced | Joined) -> None:
        for side in [event.side] if isinstance(event, Joined) else table.sides:
            for _ in range(*table.roll("starting cards", side)):
                table.do(DrawCard(side, DECK))

    @intercepts(DrawCard)
    def shuffle_spent_cards_back(self, table: Table, draw: DrawCard) -> DrawCard:
        deck = table.decks[DECK]
        table.decks[DECK] = Deck(deck.stock + deck.discards)
        return draw

    @intercepts(Capture)
    def note_conquest(self, table: Table, capture: Capture) -> Capture:
        if capture.battle.source != SKY:
            table.scratch(_Conquerors).add(capture.battle.attacker)
        return capture

    @reacts(TurnEnds)
    def reward_conquest(self, table: Table, moment: TurnEnds) -> None:
        if moment.side in table.scratch(_Conquerors) and table.is_living(moment.side):
            table.do(DrawCard(moment.side, DECK))

    @reacts(TurnStarts)
    def make_ready(self, table: Table, moment: TurnStarts) -> None:
        lying = set_cards(table)
        lying.cards = tuple(replace(card, ready=True) if card.side == moment.side else card for card in lying.cards)

    @reacts(Eliminated)
    def clear_away(self, table: Table, event: Eliminated) -> None:
        for each in holdings(table, event.side, "set", "active"):
            put_on_discards(table, each.lift(table))

    @obeys(SetFaceDown, Phase.ABILITY)
    def set_in_own_turn(self, table: Table, side: str, order: SetFaceDown) -> None:
        in_hand(table, side, order.card, DECK)
        _count_play(table, side)
        _set(table, side, order.card)

    @obeys(SetFaceDown, Phase.RESPONSE)
    def set_in_answer(self, table: Table, side: str, response: Response) -> None:
        _set(table, side, response.order.card)

    @obeys(Play, Phase.ABILITY)
    def use_in_own_turn(self, table: Table, side: str, order: Play) -> None:
        _use(table, side, order, None)

    @obeys(Play, Phase.RESPONSE)
    def use_in_answer(self, table: Table, side: str, response: Response) -> None:
        if CARDS[response.order.card].kind_of_card in ("action", "special unit"):
            raise Void("it can be used only in one's own turn")
        _use(table, side, response.order, response.occasion)

    @intercepts(Attack)
    def bring_support(self, table: Table, attack: Attack) -> Attack:
        battle = attack.battle
        for name in battle.using:
            if name in SUPPORT:
                try:
                    _use(table, battle.attacker, Play(name), Occasion(battle.attacker, battle))
                except Void as void:
                    table.announce(NoSupport(str(void)))
        return attack


def _count_play(table: Table, side: str) -> None:
    if table.scratch(_Plays)[side] >= PLAYS_A_TURN:
        raise Void(f"only {PLAYS_A_TURN} cards can be played or set in one's own turn")
    table.scratch(_Plays)[side] += 1


def _set(table: Table, side: str, name: str) -> None:
    take_from_hand(table, side, in_hand(table, side, name, DECK))
    set_cards(table).cards += (SetCard(side, name),)
    table.announce(CardSet(side))


def _use(table: Table, side: str, order: Play, occasion: Occasion | None) -> None:
    """Whichever verb the order has, the card comes from wherever it can."""
    kind = CARDS[order.card]
    card = kind(owner=side)
    if isinstance(card, SpecialUnit):
        _send(table, card, order)
        return
    card.take_aim(table, order, occasion)
    playable = kind.kind_of_card in ("action", "instant")
    in_the_hand = any(held.name == card.name for held in table.sides[side].hand)
    if playable and (not _ready(table, side, card.name) or (order.verb == "play" and in_the_hand)):
        held = in_hand(table, side, card.name, DECK)
        if occasion is None:
            _count_play(table, side)
        take_from_hand(table, side, held)
    else:
        _turn_up(table, side, card.name)
    play_card(table, card, occasion)


def _send(table: Table, fresh: SpecialUnit, order: Play) -> None:
    """One that is active acts before another copy is turned up. With no target it is only activated."""
    side, aimed = fresh.side, bool(order.on or order.target)
    active = [unit for unit in table.find(type(fresh)) if unit.owner == side]
    unit = next((unit for unit in active if aimed and unit.acted_in != table.turn), fresh)
    if unit is fresh and active and not _ready(table, side, fresh.name):
        raise Void(f"{fresh.name} acts once a turn" if aimed else f"{fresh.name} is active already, and needs a target")
    if aimed:
        unit.place = unit.rival = None
        unit.take_aim(table, order, None)
    if unit is fresh:
        _turn_up(table, side, fresh.name)
        table.begin(unit)
    table.announce(CardPlayed(side, unit.name))
    if aimed:
        unit.acted_in = table.turn
        offer(table, Occasion(side, card=unit.name, effect=unit))
        table.do(Operation(unit))
        unit.after_acting(table)


def _ready(table: Table, side: str, name: str) -> SetCard | None:
    """In a public forecast a face-down card may be any, and is taken on trust."""
    return next((c for c in set_cards(table).cards if c.side == side and c.ready and c.name in (name, "")), None)


def _turn_up(table: Table, side: str, name: str) -> None:
    card = _ready(table, side, name)
    if card is None:
        raise Void(f"{name} must have been set before this turn began")
    set_cards(table).remove(card)
