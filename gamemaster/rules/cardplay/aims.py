"""What a card can be aimed at. The same list checks an order, gives a default, and advises a bot."""

from collections.abc import Callable
from dataclasses import dataclass

from gamemaster.engine.table import Table, Void


@dataclass(frozen=True)
class Aim:
    what: str  # completes "must be played on ..."
    choices: Callable[[Table, str], list[str]]  # for a side, as orders name them, the most sensible first

    def check(self, table: Table, side: str, named: str | None) -> str:
        """The choice that an order names. If it names none, there must be only one."""
        choices = self.choices(table, side)
        if named is None and len(choices) == 1:
            return choices[0]
        if named is None or named not in choices:
            raise Void(f"it must be played on {self.what}")
        return named

    def __or__(self, other: "Aim") -> "Aim":
        return Aim(
            f"{self.what}, or {other.what}", lambda table, side: self.choices(table, side) + other.choices(table, side)
        )


def side_named(table: Table, name: str) -> str | None:
    """Orders name a nation; the engine knows its key."""
    return next((key for key, side in table.sides.items() if side.name == name), None)


def _own_land(table: Table, side: str) -> list[str]:
    return sorted(table.land(side), key=lambda name: (not table.faces_others(name, side), -table.units(name, side)))


def _enemy_land(table: Table, side: str) -> list[str]:
    land = [name for name in table.board.territories if table.owner(name) not in (side, None)]
    return sorted(land, key=lambda name: -table.place(name).units)


def _rivals(table: Table, side: str) -> list[str]:
    rivals = sorted((other for other in table.living() if other != side), key=lambda other: -len(table.land(other)))
    return [table.sides[other].name for other in rivals]


OWN_LAND = Aim("one of your territories", _own_land)
ENEMY_LAND = Aim("another player's territory", _enemy_land)
ANY_LAND = Aim("a territory", lambda table, side: _enemy_land(table, side) + table.land(None) + table.land(side))
RIVAL = Aim("another player", _rivals)
PLAYER = Aim("a player", lambda table, side: [table.sides[side].name, *_rivals(table, side)])
