"""Phase 1: income, sets and placements."""

import heapq
import math
from collections import Counter

from gamemaster.engine.cards import RedeemSet, best_set, is_set, pick_cards
from gamemaster.engine.effects import Phase
from gamemaster.engine.events import AboutToPlace, IncomeCounted, LeftUnplaced, OrderCut, Placed
from gamemaster.engine.questions import ContinentBonus, FateOfUnplaced, Income, MayRedeem
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Recruit
from maps.board import Continent
from orders.types import Redeem, Reinforce

MIN_INCOME = 3


def continent_bonus(table: Table, continent: Continent) -> int:
    return math.ceil(table.ask(ContinentBonus(continent.name), continent.bonus))


def count_income(table: Table, side: str) -> IncomeCounted:
    """What a side would get if its turn began now."""
    land = set(table.land(side))
    for_land = max(MIN_INCOME, len(land) // table.settings.income_divisor)
    continents = tuple(
        (continent.name, continent_bonus(table, continent))
        for continent in table.board.continents
        if continent.territories and land.union(continent.optional).issuperset(continent.territories)
    )
    income = max(0, math.floor(table.ask(Income(side), for_land + sum(bonus for _, bonus in continents))))
    banked = table.sides[side].banked
    return IncomeCounted(side, income + banked, for_land, continents, banked)


def reinforce(table: Table) -> None:
    for side in [side for side in table.in_order() if table.is_living(side)]:
        income = count_income(table, side)
        table.amend(side, banked=0)
        table.purse[side] += income.total
        table.announce(income)
        table.carry_out(side, {Redeem: _redeem})
        table.signal(AboutToPlace(side))
        _place_units(table, side)


def _place_units(table: Table, side: str) -> None:
    """Empty a side's purse onto the board."""
    rests = {
        number: order
        for number, order in table.pending.get(side, {}).items()
        if isinstance(order, Reinforce) and order.amount == "rest" and table.owner(order.territory) == side
    }
    causes = [table.take(side, number) for number in rests]
    table.carry_out(side, {Reinforce: _place}, Phase.REINFORCEMENT)
    for done, (cause, order) in enumerate(zip(causes, rests.values(), strict=True)):
        share = math.ceil(table.purse[side] / (len(rests) - done))
        table.attempt(cause, _place, side, Reinforce(share, order.territory))
    _deal_with_unplaced(table, side)
    # One delivery for each territory, since rules may treat all that it gets as one group.
    for territory, count in table.placements.pop(side, {}).items():
        table.do(Recruit(side, territory, count))


def set_aside(table: Table, side: str, territory: str, count: int) -> None:
    """These units will arrive with the side's other reinforcements."""
    table.placements[side][territory] += count
    table.announce(Placed(side, territory, count))


def _redeem(table: Table, side: str, order: Redeem) -> None:
    table.require(MayRedeem(side))
    if order.cards and not is_set(order.cards):
        raise Void("those cards are not a set")
    cards = pick_cards(table, side, order.cards) if order.cards else best_set(table, side)
    if cards is None:
        raise Void("those cards are not in the hand" if order.cards else "there is no set in the hand")
    table.do(RedeemSet(side, cards))


def _place(table: Table, side: str, order: Reinforce) -> None:
    table.require_held(side, order.territory)
    wanted = table.purse[side] if order.amount == "rest" else order.amount
    count = min(wanted, table.purse[side])
    if not count:
        raise Void("it places no units" if table.purse[side] else "there are no units left to place")
    if count < wanted:
        table.announce(OrderCut(wanted, count))
    table.purse[side] -= count
    set_aside(table, side, order.territory, count)


def _deal_with_unplaced(table: Table, side: str) -> None:
    count = table.purse.pop(side, 0)
    if not count:
        return
    land = table.land(side)
    fate = table.ask(FateOfUnplaced(side), table.settings.unplaced) if land else "forfeit"
    spread: Counter[str] = Counter()
    if fate == "bank":
        table.amend(side, banked=count)
    elif fate == "spread":
        placed = table.placements[side]
        front = [name for name in land if table.faces_others(name, side)]
        weakest = sorted((table.units(name, side) + placed.get(name, 0), name) for name in front or land)
        for _ in range(count):
            units, name = weakest[0]
            heapq.heapreplace(weakest, (units + 1, name))
            spread[name] += 1
            placed[name] += 1
    table.announce(LeftUnplaced(side, count, fate, tuple(sorted(spread.items()))))
