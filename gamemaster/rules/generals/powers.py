"""The generals' powers: air strikes, attacks across an ocean, and the Specialist's help."""

from typing import Literal

from gamemaster.engine.battle import Attack, Battle
from gamemaster.engine.effects import Effect, Phase, Stage, intercepts, modifies, obeys
from gamemaster.engine.events import Event
from gamemaster.engine.questions import Garrison, MayMove, Reaches, Refusal
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import March
from gamemaster.rules.classic.fortify import connected
from gamemaster.rules.classic.time import for_a_round, round_number
from gamemaster.rules.generals.teams import AIR_GENERAL, SEA_DOG, SPECIALIST, powers
from gamemaster.rules.standing import Response
from maps.board import Board
from orders.types import Move, Order

# What a move goes "with", where it could go more than one way.
AIR_STRIKE, SHIPS = "air strike", "ships"
Route = Literal["land", "sea lane", "ocean", "air"]


class BringIn(Order, frozen=True):
    """By standing order: units come to the territory that is attacked."""

    count: int | None = None  # None: all that can be spared
    source: str | None = None  # None: wherever most can be spared

    @property
    def line(self) -> str:
        return f"bring in {self.count or 'all'}{f' from {self.source}' if self.source else ''}"


class BroughtIn(Event, frozen=True):
    side: str
    source: str


class Grounded(Effect):
    """Its owner has made an air strike, and an Air General's defence is the weaker for it."""

    public = True


class _Oceans(dict[str, set[str]]):
    """Side -> the oceans that all its voyages of this turn have in common."""


class _Answered(list[Battle]):
    """The battles to which help has come."""


class FarAttacks(Effect):
    public = True

    @modifies(Reaches, Stage.ALLOW)
    def by_air_or_sea(self, table: Table, question: Reaches, reaches: bool) -> bool:
        attack = question.purpose == "attack"
        return reaches or (attack and route_of(table, question.side, question.move) in ("air", "ocean"))

    @modifies(MayMove, Stage.FORBID)
    def one_ocean(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        sailed, move = table.scratch(_Oceans).get(question.side), question.move
        sails = sailed and question.purpose == "attack" and route_of(table, question.side, move) == "ocean"
        if sailed and sails and not sailed & shared_oceans(table.board, move.source, move.target):
            return f"the fleet sails one ocean a turn, and is on the {min(sailed)}"
        return why

    @intercepts(Attack)
    def set_out(self, table: Table, attack: Attack) -> Attack:
        battle, side = attack.battle, attack.battle.attacker
        route = route_of(table, side, battle)
        if route == "ocean":
            oceans = shared_oceans(table.board, battle.source, battle.target)
            table.scratch(_Oceans)[side] = oceans & table.scratch(_Oceans).get(side, oceans)
        elif route == "air" and not is_grounded(table, side):
            table.begin(Grounded(owner=side, expiry=for_a_round(table, side)))
        return attack


class SpecialistsHelp(Effect):
    public = True

    helped: dict[str, tuple[str, int]] = {}  # territory -> whose it was, and the round

    def pins(self, table: Table, territory: str) -> bool:
        return territory in self.helped and self.helped[territory] == (table.owner(territory), round_number(table))

    @modifies(MayMove, Stage.FORBID)
    def stay_put(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        source = question.move.source
        # A move of no units only asks whether the way is open.
        if question.move.amount and self.pins(table, source):
            return f"{source} had the Specialist's help, and sends no units until the next round"
        return why

    @obeys(BringIn, Phase.RESPONSE)
    def bring_in(self, table: Table, side: str, response: Response) -> None:
        battle, order = response.occasion.battle, response.order
        if battle is None or battle.rolls or battle.defender != side or battle in table.scratch(_Answered):
            raise Void("help comes once, as an attack on the team begins")
        if SPECIALIST not in powers(table, side) or route_of(table, battle.attacker, battle) == "air":
            raise Void("only the Specialist brings help, and not against an air strike")
        sources = [name for name in connected(table, side, battle.target) if order.source in (None, name)]
        spare = {name: _spare(table, side, name) for name in sources if not self.pins(table, name)}
        source = max(spare, key=spare.__getitem__, default=None)
        if source is None or spare[source] <= 0:
            raise Void("no units can come")
        table.scratch(_Answered).append(battle)
        self.helped[battle.target] = (side, round_number(table))
        table.announce(BroughtIn(side, source))
        table.do(March(side, source, battle.target, min(order.count or spare[source], spare[source])))


def route_of(table: Table, side: str, attack: Move | Battle) -> Route:
    """How an attack gets there: across a border if it can, else by the commander's power, else by a borrowed one."""
    board, source, target = table.board, attack.source, attack.target
    borders = board.touches(source, target)
    if borders and board.is_sea_lane(source, target):
        return "sea lane"
    if borders and SHIPS not in attack.using:
        return "land"
    ways: list[Route] = []
    for general in powers(table, side):
        if general == SEA_DOG and source != target and shared_oceans(board, source, target):
            ways.append("ocean")
        elif general == AIR_GENERAL and target in two_borders_away(board, source):
            ways.append("air")
    wished = "ocean" if SHIPS in attack.using else "air" if AIR_STRIKE in attack.using else None
    return min(ways, key=lambda way: way != wished, default="land")


def shared_oceans(board: Board, one: str, other: str) -> set[str]:
    return set(board.oceans_of(one)) & set(board.oceans_of(other))


def two_borders_away(board: Board, source: str) -> list[str]:
    near = board.neighbours.get(source, ())
    beyond = dict.fromkeys(name for between in near for name in board.neighbours[between])
    return [name for name in beyond if name != source and name not in near]


def is_grounded(table: Table, side: str) -> bool:
    return any(each.owner == side for each in table.find(Grounded))


def _spare(table: Table, side: str, name: str) -> int:
    return table.units(name, side) - table.committed(name, side) - table.ask(Garrison(side, name), 1)
