"""How a bot uses Nightmare cards: whatever it can play, it soon does."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamemaster.engine.dice import Stream
from gamemaster.engine.questions import MayMove
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.cards.alliances import TowerMove, Watchtower
from gamemaster.rules.nightmare.cards.combat import TheCavalry
from gamemaster.rules.nightmare.cards.counters import Canceller
from gamemaster.rules.nightmare.cards.journeys import BermudaTriangle, EnterTriangle
from gamemaster.rules.nightmare.cards.negotiation import AcceptDeal, Negotiate
from gamemaster.rules.nightmare.cards.oz import LeaveOz, Oz
from gamemaster.rules.nightmare.cards.peace import OpenLand, WorldPeace
from gamemaster.rules.nightmare.choices import Preference
from gamemaster.rules.nightmare.dealer import FULL_HAND, Trade
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.hands import held, obligations
from gamemaster.rules.nightmare.land import OZ, by_strength, on_ocean, spare
from gamemaster.rules.nightmare.occupation import PASSPORTS, is_welcome
from gamemaster.rules.nightmare.phrases import as_written
from gamemaster.rules.standing import Standing, StandingOrders, Trigger
from orders.types import Move, Order


def advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    if not round_number(table):
        return [*plan, Preference("ban", (lots.pick(list(CARDS)),))]
    if not table.land(side):
        return plan
    hand = [card.name for card in held(table, side)]
    cards = [CARDS[name] for name in (*hand, *(each.card for each in obligations(table, side) if each.outside))]
    plays = [play for card in cards if (play := _sound_play(table, side, card))]
    idle = [name for name in hand if all(play.card != name for play in plays) and name != TheCavalry.name]
    trades = [Trade(tuple(idle[:3]))] if len(idle) >= FULL_HAND else []
    plan = _with_battle_cards(table, side, _unbarred(table, side, plan), cards)
    standing = [each.order for each in table.find(StandingOrders)[0].kept]
    lasting = [order for order in _reactions(cards, lots) if order not in standing]
    return [*plays, *trades, *plan, *_use_the_board(table, side, lots), *lasting]


def _sound_play(table: Table, side: str, card: type[NightmareCard]) -> Play | None:
    play = card.suggest(table, side) if "turn" in card.timing and card.is_wise(table, side) else None
    if play is None:
        return None
    trial = card(owner=side)
    try:
        trial.take_aim(table, trial.choose_world(table, play), None)
    except Void:
        return None
    return as_written(play)


def _unbarred(table: Table, side: str, plan: list[Order]) -> list[Order]:
    """Leaves out the moves that a card forbids, and those that would have gone on from them."""
    reached, kept = set(table.land(side)), []
    for order in plan:
        if isinstance(order, Move):
            if order.source not in reached or table.ask(MayMove(side, order, "march"), None):
                continue
            reached.add(order.target)
        kept.append(order)
    return kept


def _with_battle_cards(table: Table, side: str, plan: list[Order], cards: list[type[NightmareCard]]) -> list[Order]:
    riders = tuple(card.name for card in cards if card.timing == ("attack",))
    attacks = [order for order in plan if isinstance(order, Move) and table.owner(order.target) not in (side, None)]
    hardest = max(attacks, key=lambda move: table.place(move.target).units, default=None)
    return [replace(hardest, using=hardest.using + riders) if hardest and order is hardest else order for order in plan]


def _reactions(cards: list[type[NightmareCard]], lots: Stream) -> Iterator[Standing]:
    for card in cards:
        if issubclass(card, Canceller):
            yield Standing(Trigger("plays"), Play(card.name))
        elif "standing" in card.timing and ("turn" not in card.timing or card.code[0] == "1"):
            yield Standing(Trigger("attacked"), as_written(Play(card.name)))
    if lots.roll(12) == 1:
        yield Standing(Trigger("plays", card=Negotiate.name), AcceptDeal())


def _use_the_board(table: Table, side: str, lots: Stream) -> Iterator[Order]:
    land = by_strength(table, side)
    if table.find(Oz) and (units := table.units(OZ, side)):
        yield LeaveOz(units, land[0])
    for tower in table.find(Watchtower):
        if tower.side == side and not table.faces_others(tower.territory, side):
            yield TowerMove(tower.aboard(table), tower.ends[1], inward=False)
    coasts = [name for name in table.board.territories if on_ocean(table.board, name, "Atlantic") and name not in land]
    for gate in (name for card in table.find(BermudaTriangle) for name in card.touches(table)):
        if coasts and gate in land and not table.faces_others(gate, side) and spare(table, side, gate) > 1:
            yield EnterTriangle(spare(table, side, gate), gate, lots.pick(coasts))
    if table.find(WorldPeace):
        yield OpenLand((lots.pick(land),))
    visits = ((own, name) for own in land for name in table.board.neighbours[own] if name not in land)
    if visit := next((pair for pair in visits if is_welcome(table, side, pair[1])), None):
        yield Move(2, *visit, using=(PASSPORTS,))
