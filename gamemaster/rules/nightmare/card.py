"""What every Nightmare card has: a code, the times when it can be played, and a way in and out of play."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.battle import Battle
from gamemaster.engine.cards import put_on_discards
from gamemaster.engine.effects import Stage, reacts
from gamemaster.engine.events import Event, TurnEnds
from gamemaster.engine.position import Card
from gamemaster.engine.table import Table, Void
from gamemaster.engine.terms import Role
from gamemaster.rules.cardplay.card import EffectCard
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import for_a_round
from gamemaster.rules.standing import Occasion
from maps.board import Board

DECK = "nightmare"
# Among one's own orders, with one's own attack, or by standing order.
Timing = Literal["turn", "attack", "standing"]


class CardGone(Struct, frozen=True):
    """A moment: a card has done all that it will do."""

    name: str


class CardDiscarded(Event, frozen=True):
    name: str


class NoEffect(Event, frozen=True):
    card: str
    why: str


class NightmareCard(EffectCard):
    deck = DECK
    # How long it lasts: 1 once, B a battle, P this turn, R a round, C until discarded, * in its own way.
    # Then what it acts on: T a territory, W the world, * something else.
    code: ClassVar[str]
    timing: ClassVar[tuple[Timing, ...]] = ("turn",)
    places: ClassVar[tuple[str, ...]] = ()  # that it names; a board must have them all
    discards: ClassVar[tuple[str, ...]] = ()
    leaves_marker: ClassVar[bool] = False  # the card itself joins the discards at once
    secret: ClassVar[bool] = False  # no report shows the order that plays it
    untouchable: ClassVar[bool] = False  # cannot be cancelled or discarded

    world: str = ""
    other: str | None = None  # a second place
    count: int = 0

    @classmethod
    def fits(cls, board: Board) -> bool:
        known = {*board.territories, *board.oceans, *(continent.name for continent in board.continents)}
        return {board.base_name(name) for name in known}.issuperset(cls.places)

    @classmethod
    def is_wise(cls, table: Table, side: str) -> bool:
        """Whether a bot would play its suggestion unforced."""
        return True

    def choose_world(self, table: Table, order: Play) -> Play:
        """The world that the order names or aims at, else where the side has most units. Returns the rest of it."""
        board = table.board
        worlds = {f"world {letter}": letter for letter in board.worlds}
        if board.worlds and self.places:
            named = [worlds.get(name) or board.world_of(name) for name in order.on]
            armies = [board.world_of(name) for name in table.land(self.side) for _ in range(table.place(name).units)]
            self.world = next(filter(None, named), None) or max(board.worlds, key=armies.count)
        return replace(order, on=tuple(name for name in order.on if name not in worlds))

    def at(self, table: Table, name: str) -> str:
        """A place that the card names, in its own world."""
        return table.board.in_world(name, self.world)

    def touches(self, table: Table) -> list[str]:
        """The territories that it is known to bear on."""
        board, found = table.board, [name for name in (self.place, self.other) if name]
        continents = {continent.name: continent.territories for continent in board.continents}
        for name in () if found else (self.at(table, name) for name in self.places):
            found += board.oceans.get(name) or continents.get(name) or [name]
        return found

    def marks(self, table: Table) -> list[str]:
        """Where the map shows its badge."""
        return self.touches(table)

    def detail(self, table: Table) -> str:
        """What sets this one apart, for reports."""
        return " and ".join(filter(None, (self.place, self.other))) or (self.world and f"world {self.world}")

    def take_effect(self, table: Table) -> None:
        """By default it stays in force, for as long as its code says."""
        if self.leaves_marker and any(self._repeats(card) for card in table.find(type(self))):
            table.announce(NoEffect(self.name, "the very same effect is in play"))
            return
        for card in in_play(table):
            if card.name in self.discards:
                card.discard(table)
        if self.code[0] == "R":
            self.expiry = for_a_round(table, self.side)
        table.begin(self)
        if self.leaves_marker:
            put_on_discards(table, Card(self.name, deck=DECK))
        self.begun(table)

    def begun(self, table: Table) -> None:
        """What happens as it comes into force."""

    def undo(self, table: Table) -> None:
        """What happens as it goes out of force."""

    def discard(self, table: Table) -> None:
        if table.in_force(self):
            table.announce(CardDiscarded(self.name))
            table.end(self)

    def ended(self, table: Table) -> None:
        self.undo(table)
        self.put_away(table)

    def put_away(self, table: Table) -> None:
        if not (self.leaves_marker and self.id):
            super().put_away(table)
        table.signal(CardGone(self.name))

    def _repeats(self, card: "NightmareCard") -> bool:
        return (card.world, {card.place, card.other}) == (self.world, {self.place, self.other})


class Fleeting(NightmareCard):
    """Lasts for the rest of the current turn, whoever's that is."""

    @reacts(TurnEnds, Stage.LIMIT)
    def lapse(self, table: Table, moment: TurnEnds) -> None:
        table.end(self)


class BattleCard(Fleeting):
    """Played in a battle. If it stays in force, it holds whenever that border is attacked again in the turn."""

    roles: ClassVar[tuple[Role, ...]] = ()  # who may play it; with none, anyone

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        battle = battle_of(occasion)
        if not battle.goes_on(table):
            raise Void("the battle is over")
        if self.roles and all(battle.side(role) != self.side for role in self.roles):
            raise Void(f"it is played by the {' or the '.join(self.roles)}")
        self.other, self.place = battle.source, battle.target
        self.rival = battle.defender if battle.attacker == self.side else battle.attacker
        self.aim_in(table, order, battle)

    def aim_in(self, table: Table, order: Play, battle: Battle) -> None:
        """As `take_aim`, for whatever else it needs."""

    def serves(self, battle: Battle) -> bool:
        sides = (battle.attacker, battle.defender)
        return (battle.source, battle.target) == (self.other, self.place) and self.side in sides


def battle_of(occasion: Occasion | None) -> Battle:
    if occasion is None or occasion.battle is None:
        raise Void("it is played in a battle")
    return occasion.battle


def in_play(table: Table) -> list[NightmareCard]:
    """The active cards and markers. A card that is played once is not one, even while it waits to go off."""
    return [card for card in table.find(NightmareCard) if card.code[0] != "1"]
