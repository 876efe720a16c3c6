"""How a team of bots uses its generals and cards."""

from collections.abc import Iterator

from gamemaster.engine.cards import best_set
from gamemaster.engine.dice import Stream
from gamemaster.engine.table import Table
from gamemaster.rules.capitals import Capitals
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.generals.effect_cards import CARDS, EFFECTS, DigIn, JointCommand, WarBonds
from gamemaster.rules.generals.hands import BuyEffectCard, PlayTeamCard, all_four, effect_cards_left
from gamemaster.rules.generals.powers import BringIn, shared_oceans, two_borders_away
from gamemaster.rules.generals.staff import SetRota
from gamemaster.rules.generals.teams import AIR_GENERAL, GENERALS, SEA_DOG, SPECIALIST, powers, team_of
from gamemaster.rules.generals.theft import Sneak, Thefts
from gamemaster.rules.standing import Standing, StandingOrders, Trigger
from orders.types import Move, Order, Redeem, Reinforce

_CALL_FOR_HELP = Standing(Trigger("attacked", at_least=3), BringIn())


def advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    """The whole team's orders. Those that are not the commander's say whose they are."""
    team = team_of(table, side)
    if not round_number(table):
        return [*plan, SetRota(tuple(lots.shuffled(GENERALS)), by=team.captain)]
    card = _card_to_play(table, side, plan)
    if card and card.card == DigIn.name:
        plan = [order for order in plan if not _is_attack(table, side, order)]
    else:
        borrowed = card.on if card else ()
        plan = _with_far_attack(table, side, plan, (*borrowed, *powers(table, side)))
    if team.player_of(SPECIALIST) and all(kept.order != _CALL_FOR_HELP for kept in table.find(StandingOrders)[0].kept):
        plan = [*plan, _CALL_FOR_HELP]
    return [*filter(None, [card]), *_purchase(table, side), *plan, *_sneaks(table, side, lots)]


def _is_attack(table: Table, side: str, order: Order) -> bool:
    return isinstance(order, Move) and table.owner(order.target) != side


def _card_to_play(table: Table, side: str, plan: list[Order]) -> PlayTeamCard | None:
    for held in table.sides[side].hand:
        if held.deck != EFFECTS or held.name not in CARDS:
            continue
        if held.name == JointCommand.name:
            return PlayTeamCard(held.name, on=(SEA_DOG if AIR_GENERAL in powers(table, side) else AIR_GENERAL,))
        if held.name != WarBonds.name or (best_set(table, side) and Redeem() in plan):
            return PlayTeamCard(held.name)
    return None


def _purchase(table: Table, side: str) -> Iterator[Order]:
    """A team with no capital saves its victory cards for one."""
    homeless = any(capitals.is_without(table, side) for capitals in table.find(Capitals))
    if all_four(table, side) and not homeless and effect_cards_left(table):
        yield BuyEffectCard()


def _with_far_attack(table: Table, side: str, plan: list[Order], able: tuple[str, ...]) -> list[Order]:
    """The strongest army first sends a raid at the weakest territory that only a power can reach."""
    home = next((o.territory for o in plan if isinstance(o, Reinforce) and o.amount == "rest"), None)
    first = next((order for order in plan if isinstance(order, Move) and order.source == home), None)
    if home is None or first is None or not isinstance(first.amount, int):
        return plan
    board, reach = table.board, []
    if AIR_GENERAL in able:
        reach += two_borders_away(board, home)
    if SEA_DOG in able:
        reach += [name for name in board.territories if shared_oceans(board, home, name)]
    taken = {home, *board.neighbours[home], *(order.target for order in plan if isinstance(order, Move))}
    guarded = {name for capitals in table.find(Capitals) for name in capitals.guards}
    targets = [name for name in reach if name not in taken | guarded and table.owner(name) not in (side, None)]
    target = min(targets, key=lambda name: table.place(name).units, default=None)
    if target is None:
        return plan
    raiders = table.place(target).units + 2
    if first.amount - raiders < table.place(first.target).units + 2:
        return plan
    at = plan.index(first)
    return [*plan[:at], Move(raiders, home, target), Move(first.amount - raiders, home, first.target), *plan[at + 1 :]]


def _sneaks(table: Table, side: str, lots: Stream) -> Iterator[Order]:
    rivals = [other for other in table.living() if other != side]
    if not rivals or not table.rules.options["stealing"]:
        return
    leader = table.sides[max(rivals, key=lambda other: len(table.land(other)))].name
    for general in table.find(Thefts)[0].free_to_try(table, side):
        if person := team_of(table, side).player_of(general):
            yield Sneak("spy on" if lots.roll(3) == 1 else "steal from", leader, by=person)
