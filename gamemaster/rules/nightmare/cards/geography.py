"""Cards that redraw the board."""

from collections.abc import Iterable
from typing import ClassVar

from gamemaster.engine.effects import Stage, modifies
from gamemaster.engine.events import Abandoned, Change, Event
from gamemaster.engine.questions import TheBoard
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import hand_over, lift, put
from gamemaster.rules.capitals import Capitals
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.card import NightmareCard, NoEffect
from gamemaster.rules.nightmare.choices import preference
from gamemaster.rules.nightmare.harm import Slay, everyone_in, slay, spared
from gamemaster.rules.nightmare.land import HALVES, WHOLE, BoardChanged, upheaval
from gamemaster.rules.nukes.arsenal import Arsenal
from gamemaster.rules.standing import Occasion
from maps.board import Board

LANES = {"Madagascar": "Western Australia", "Argentina": "Eastern Australia"}
ISLANDS = {
    "California Island": ("Western United States", "Central America"),
    "Atlantis": ("Western Europe", "Great Britain"),
    "Tasmania": ("Western Australia", "Eastern Australia"),
}
SINKABLE = ("Japan", "Madagascar", "Argentina")

# Every table asks for the board, and a new one works its neighbours out afresh. Each entry keeps its key's board alive.
_redrawn: dict[tuple[object, ...], tuple[Board, Board]] = {}
_MOST_BOARDS = 256


class BoardRedrawn(Event, frozen=True):
    how: str
    moved: tuple[Change, ...] = ()

    def changes(self) -> Iterable[Change]:
        return self.moved


class Redrawing(NightmareCard):
    code, leaves_marker = "CT", True
    options: ClassVar[tuple[str, ...]] = ()  # what it can be played on

    def redraw(self, board: Board) -> Board:
        raise NotImplementedError

    @modifies(TheBoard, Stage.ADD)
    def change_the_board(self, table: Table, question: TheBoard, board: Board) -> Board:
        key = (id(board), self.name, self.world, self.place)
        if (found := _redrawn.get(key)) is None:
            if len(_redrawn) >= _MOST_BOARDS:
                _redrawn.clear()
            found = _redrawn[key] = board, self.redraw(board)
        return found[1]

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        named = [table.board.base_name(name) for name in (*order.on, order.target or "")]
        chosen = next((name for name in named if name in self.options), None)
        if self.options and chosen is None:
            raise Void(f"it must be played on {', '.join(self.options[:-1])} or {self.options[-1]}")
        self.place = chosen and self.at(table, chosen)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        board = table.board
        named = [board.in_world(name, world) for world in board.worlds or [""] for name in cls.options]
        possible = [name for name in named if (name in board.neighbours) != (board.base_name(name) in ISLANDS)]
        # No choice is better than another, so the turn's number makes it.
        return Play(cls.name, on=(possible[table.turn % len(possible)],) if possible else ())


class EndangeredTurtles(Redrawing):
    name, options, places = "Endangered Turtles", tuple(LANES), ("Australia", *LANES, *LANES.values())
    text = (
        "A new sea lane: “on Madagascar” from Western Australia, or “on Argentina” from Eastern Australia. Whoever has"
        " most units in Australia may overrule you, by having ordered “send turtles to Argentina”."
    )

    def take_effect(self, table: Table) -> None:
        board = table.board
        australia = next(each for each in board.continents if each.name == self.at(table, "Australia")).territories
        units = {side: sum(table.units(name, side) for name in australia) for side in table.sides}
        first = [side for side in units if units[side] == max(units.values())]
        picks = [board.base_name(name) for name in preference(table, first[0], "turtles").picks if len(first) == 1]
        goal = next(name for name in (*picks, board.base_name(self.territory)) if name in LANES)
        self.place, self.other = self.at(table, goal), self.at(table, LANES[goal])
        super().take_effect(table)

    def begun(self, table: Table) -> None:
        table.announce(BoardRedrawn(f"A sea lane now joins {self.other} and {self.place}"))

    def undo(self, table: Table) -> None:
        table.signal(BoardChanged())

    def redraw(self, board: Board) -> Board:
        return board.with_lane(self.other or "", self.territory) if self.place in board.neighbours else board


class SeismicEncounter(Redrawing):
    name, options = "Seismic Encounter", (*ISLANDS, *SINKABLE)
    places = (*SINKABLE, *(name for shores in ISLANDS.values() for name in shores))
    text = (
        "Land rises or sinks. Play it on California Island, Atlantis or Tasmania to raise that land, with peasants on"
        " it; or on Japan, Madagascar or Argentina to sink it with all its units. Neither kind is needed for a"
        " continent. Undone when discarded."
    )

    def sinks(self, board: Board) -> bool:
        return board.base_name(self.territory) in SINKABLE

    def take_effect(self, table: Table) -> None:
        if self.sinks(table.board) and spared(table, self.name, self.territory):
            table.announce(NoEffect(self.name, f"{self.place} is spared"))
        else:
            super().take_effect(table)

    def begun(self, table: Table) -> None:
        table.announce(BoardRedrawn(f"{self.place} {'sinks' if self.sinks(table.board) else 'rises from the sea'}"))
        with upheaval(table, [self.territory]):
            slay(table, self.name, everyone_in(table, self.territory))
            self._disown(table)

    def undo(self, table: Table) -> None:
        table.announce(BoardRedrawn(f"{self.place} {'rises again' if self.sinks(table.board) else 'sinks'}"))
        with upheaval(table, [self.territory]):
            table.do(Slay(tuple(everyone_in(table, self.territory))))
            self._disown(table)

    def _disown(self, table: Table) -> None:
        if owner := table.owner(self.territory):
            hand_over(table, self.territory, None)
            table.announce(Abandoned(owner, self.territory))
        table.signal(BoardChanged())

    def redraw(self, board: Board) -> Board:
        if self.sinks(board):
            return board.without([self.territory])
        shores = [board.in_world(name, self.world) for name in ISLANDS[board.base_name(self.territory)]]
        oceans = {ocean for name in shores for ocean in board.oceans_of(name)}
        return board.with_territory(self.territory, shores, board.continent_of[shores[0]].name, oceans, optional=True)


class Partition(Redrawing):
    name, places = "Partition", (WHOLE, "Madagascar", "Congo", "East Africa")
    text = (
        "South Africa becomes Natal, which has the lane to Madagascar, and Kalahari, which borders Congo and East"
        " Africa. Its units are shared evenly, unless its owner has ordered “keep 3 in Natal”. If it is discarded,"
        " rivals in the two halves fight for the whole."
    )

    def touches(self, table: Table) -> list[str]:
        return [self.at(table, name) for name in HALVES]

    def redraw(self, board: Board) -> Board:
        whole, coast, *inland = (board.in_world(name, self.world) for name in self.places)
        kalahari, natal = (board.in_world(name, self.world) for name in HALVES)
        return board.split(whole, {natal: [coast], kalahari: inland})

    def begun(self, table: Table) -> None:
        whole, (kalahari, natal) = self.at(table, WHOLE), self.touches(table)
        owner, moves = table.owner(whole), []
        for side, _, units in everyone_in(table, whole):
            wanted = preference(table, side, "partition").count if side == owner else None
            share = units // 2 if wanted is None else min(wanted, units)
            moves += [(side, whole, natal, share), (side, whole, kalahari, units - share)]
        _redivide(table, f"{whole} is split into {natal} and {kalahari}", [whole], [kalahari, natal], owner, moves)

    def undo(self, table: Table) -> None:
        whole, halves = self.at(table, WHOLE), self.touches(table)
        owner = table.owner(max(halves, key=lambda name: (table.owner(name) is not None, table.place(name).units)))
        moves = [(side, name, whole, units) for name in halves for side, _, units in everyone_in(table, name)]
        _redivide(table, f"{whole} is whole again", halves, [whole], owner, moves)


def _redivide(
    table: Table, how: str, old: list[str], new: list[str], owner: str | None, moves: list[tuple[str, str, str, int]]
) -> None:
    """The same land under new names. Nobody enters or leaves anything."""
    with upheaval(table, new):
        changes: list[Change] = []
        for side, source, target, units in moves:
            put(table, target, lift(table, source, side, units))
            changes += [(source, side, -units), (target, side, units)]
        for name in old:
            _carry_over(table, name, new[0], keep=table.owner(name) == owner)
            hand_over(table, name, None)
        for name in new:
            hand_over(table, name, owner)
        table.announce(BoardRedrawn(how, tuple(changes)))
    table.signal(BoardChanged())


def _carry_over(table: Table, old: str, new: str, keep: bool) -> None:
    """Capitals and nukes are kept by their territory's name."""
    for kept in (*(each.guards for each in table.find(Capitals)), *(each.nukes for each in table.find(Arsenal))):
        if (count := kept.pop(old, 0)) and keep:
            kept[new] = kept.get(new, 0) + count
