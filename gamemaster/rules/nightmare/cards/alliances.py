"""Cards by which units defend more than the territory that they stand in."""

from typing import ClassVar

from gamemaster.engine.battle import Battle
from gamemaster.engine.effects import Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Event
from gamemaster.engine.questions import Garrison, StaysHeld
from gamemaster.engine.steps.movement import make_move
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import March
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import is_sequential
from gamemaster.rules.nightmare.away import TOWER, Away
from gamemaster.rules.nightmare.battlefield import Allies, holder_of
from gamemaster.rules.nightmare.card import NightmareCard, battle_of
from gamemaster.rules.nightmare.harm import Loss
from gamemaster.rules.nightmare.land import (
    BoardChanged,
    Origins,
    Stirred,
    barred,
    border_named,
    border_now,
    by_strength,
    calm,
    muster,
    own_up_to_cut,
    spare,
    unstuck,
    upheaval,
)
from gamemaster.rules.nightmare.showdown import ShowdownBegins
from gamemaster.rules.nightmare.turn import postpone, with_the_attacks
from gamemaster.rules.standing import Occasion, Response
from orders.types import Move, Order


class SendHelp(Order, frozen=True):
    """By standing order: whether one's units in a union defend in this battle."""

    helps: bool

    @property
    def line(self) -> str:
        return "send help" if self.helps else "send no help"


class HelpSent(Event, frozen=True):
    side: str
    territory: str


class _Answers(dict[tuple[Battle, str], bool]):
    """(battle, side) -> whether it helps, where it has said."""


class Union(NightmareCard):
    code = "C*"
    rule: ClassVar[str] = (
        " may defend one another, leaving one unit in each. Yours defend your own land, unless you order “if attacked"
        " send no help”, and another's if you order “if anyone attacks {} send help”."
    )

    @modifies(Allies, Stage.ADD)
    def rally(self, table: Table, question: Allies, allies: tuple[Loss, ...]) -> tuple[Loss, ...]:
        battle, members = question.battle, self.touches(table)
        invaded = battle.source != battle.target and battle.target in members
        if not invaded or not table.units(battle.target, battle.defender):
            return allies
        for name in members:
            side = table.owner(name)
            if side and name != battle.target and table.scratch(_Answers).get((battle, side), side == battle.defender):
                allies += (Loss(side, name, max(0, table.units(name, side) - table.ask(Garrison(side, name), 1))),)
        return allies

    @obeys(SendHelp, Phase.RESPONSE)
    def answer_the_call(self, table: Table, side: str, response: Response) -> None:
        battle = battle_of(response.occasion)
        members = next((card.touches(table) for card in table.find(Union) if battle.target in card.touches(table)), [])
        if side == battle.attacker or all(table.owner(name) != side or name == battle.target for name in members):
            raise Void("there is no help to send")
        table.scratch(_Answers)[battle, side] = response.order.helps
        if response.order.helps:
            table.announce(HelpSent(side, battle.target))


class EuropeanUnion(Union):
    name, badge = "European Union", "EU"
    places = ("Scandinavia", "Great Britain", "Northern Europe", "Western Europe", "Southern Europe")
    text = f"Units in {', '.join(places[:-1])} and {places[-1]}{Union.rule.format(places[0])}"


class SovietUnion(Union):
    name, badge = "Soviet Union", "SU"
    places = ("Ukraine", "Ural", "Siberia", "Irkutsk", "Yakutsk", "Kamchatka")
    text = f"Units in {', '.join(places[:-1])} and {places[-1]}{Union.rule.format(places[0])}"


class TowerMove(Order, frozen=True):
    count: int
    territory: str
    inward: bool
    using: tuple[str, ...] = ()

    @property
    def line(self) -> str:
        route = f"{self.territory} -> Watchtower" if self.inward else f"Watchtower -> {self.territory}"
        return f"move {self.count} {route}" + "".join(f" with {name}" for name in self.using)


class Watchtower(Away):
    name, code, leaves_marker = "Watchtower", "C*", True
    text = (
        "Stands on a border between two of your territories, with units from the first: “play Watchtower between Ural"
        " and China with 4” (half, unless you say). They hold and defend both. More enter by “move 2 Ural ->"
        " Watchtower”. They leave in fortification, which costs you no move, by “move 2 Watchtower -> China”, and"
        " attack only by Airdrop or Blitzkrieg. Discarded when empty."
    )

    sallied: int = 0  # its units that are down in a fight inside one of its territories

    @property
    def ends(self) -> tuple[str, ...]:
        return self.territory, self.other or ""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        self.place, self.other = border_named(table, order)
        if any(table.owner(name) != self.side for name in self.ends):
            raise Void("it stands between two of your territories")
        wanted = order.count or max(1, table.units(self.place, self.side) // 2)
        self.count = _watchmen(table, self.side, self.place, wanted)

    def begun(self, table: Table) -> None:
        self.set_out(table, f"{TOWER} between {self.place} and {self.other}")

    def undo(self, table: Table) -> None:
        super().undo(table)
        calm(table, self.ends, [self.side] if table.is_living(self.side) else [])

    def guards(self, table: Table, side: str | None, name: str) -> bool:
        return side == self.side and name in self.ends and table.units(self.berth, side) > 0

    @modifies(Allies, Stage.ADD)
    def defend(self, table: Table, question: Allies, allies: tuple[Loss, ...]) -> tuple[Loss, ...]:
        if self.guards(table, question.battle.defender, question.battle.target):
            return *allies, Loss(self.side, self.berth, table.units(self.berth, self.side))
        return allies

    @modifies(StaysHeld, Stage.ALLOW)
    def occupy(self, table: Table, question: StaysHeld, held: bool) -> bool:
        return held or self.guards(table, table.owner(question.territory), question.territory)

    @modifies(Origins, Stage.REPLACE)
    def stand_in_both(self, table: Table, question: Origins, places: tuple[str, ...]) -> tuple[str, ...]:
        return self.ends if question.place == self.berth else places

    @reacts(ShowdownBegins)
    def come_down(self, table: Table, moment: ShowdownBegins) -> None:
        if self.guards(table, self.side, moment.territory):
            self.sallied = table.units(self.berth, self.side)
            table.do(March(self.side, self.berth, moment.territory, self.sallied))

    @reacts(BoardChanged)
    @reacts(Stirred, Stage.LIMIT)
    def keep_watch(self, table: Table, moment: BoardChanged | Stirred) -> None:
        if not self.berth or table.contested.intersection((*self.ends, self.berth)):
            return
        if self.sallied and isinstance(moment, Stirred) and moment.place in self.ends:
            survivors, self.sallied = self.sallied, 0
            with upheaval(table, [self.berth, *self.ends]):
                table.do(March(self.side, moment.place, self.berth, survivors))
        elif not self.sallied:
            self._stand_or_fall(table)

    def _stand_or_fall(self, table: Table) -> None:
        border = border_now(table.board, *self.ends)
        self.place, self.other = border or self.ends
        own = [name for name in self.ends if table.owner(name) == self.side]
        if not (border and len(own) == 2 and table.units(self.berth, self.side)):
            with upheaval(table, [self.berth, *own]):
                for name in own[:1]:
                    table.do(March(self.side, self.berth, name, table.units(self.berth, self.side)))
                self.discard(table)

    @obeys(TowerMove, Phase.MOVEMENT)
    def man(self, table: Table, side: str, order: TowerMove) -> None:
        if order.inward:
            berth = _tower_for(table, side, order.territory).berth
            count = _watchmen(table, side, order.territory, order.count)
            table.do(March(side, order.territory, berth, own_up_to_cut(table, order.count, count)))
        elif table.owner(order.territory) != side:
            with_the_attacks(table, _sortie, side, order)
        elif is_sequential(table):
            postpone(table, _step_down, side, order)
        else:
            _step_down(table, side, order)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        front = [name for name in by_strength(table, side) if table.faces_others(name, side)]
        pairs = ((one, two) for one in front for two in front if table.board.touches(one, two))
        return next((Play(cls.name, on=pair) for pair in pairs if spare(table, side, pair[0])), None)


def _watchmen(table: Table, side: str, source: str, wanted: int) -> int:
    """The tower holds the territory, so none need stay but a waiting attack and the unit that it leaves behind."""
    if why := barred(table, side, source, TOWER):
        raise Void(why)
    committed = table.committed(source, side)
    count = min(wanted, unstuck(table, side, source) - (committed + 1 if committed else 0))
    if count <= 0:
        raise Void(f"{source} has no units to put in it")
    return count


def _tower_for(table: Table, side: str, name: str) -> Watchtower:
    tower = next((each for each in table.find(Watchtower) if each.side == side and name in each.ends), None)
    if tower is None:
        raise Void(f"{table.sides[side].name} has no Watchtower at {name}")
    return tower


def _step_down(table: Table, side: str, order: TowerMove) -> None:
    berth = _tower_for(table, side, order.territory).berth
    count = muster(table, side, berth, order.territory, order.count)
    table.do(March(side, berth, order.territory, own_up_to_cut(table, order.count, count)))


def _sortie(table: Table, side: str, order: TowerMove) -> None:
    towers = [each for each in table.find(Watchtower) if each.side == side]
    tower = next((t for t in towers if any(table.board.touches(end, order.territory) for end in t.ends)), None)
    if tower is None or holder_of(table, order.territory) in (side, None):
        raise Void(f"no Watchtower of {table.sides[side].name} can attack {order.territory}")
    make_move(table, side, Move(order.count, tower.berth, order.territory, using=order.using), "attack")
