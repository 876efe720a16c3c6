"""Cards on which units wait, off the board."""

from itertools import count

from gamemaster.engine.events import UnitsMoved
from gamemaster.engine.table import Table
from gamemaster.engine.units import March
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.harm import Slay, everyone_in
from gamemaster.rules.nightmare.land import successors

TOWER = "the Watchtower"


class Away(NightmareCard):
    """The units die if it is discarded."""

    berth: str = ""  # the place that they are in

    def set_out(self, table: Table, name: str) -> None:
        """`count` units leave its territory for a new place of this name."""
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        self.berth = next(each for each in names if not table.place(each).stacks)
        table.do(March(self.side, self.territory, self.berth, self.count))

    def aboard(self, table: Table) -> int:
        return table.units(self.berth, self.side)

    def landfall(self, table: Table, name: str) -> str | None:
        """Where they come to, of a territory that may have been split, joined or sunk since they left."""
        places = successors(table.board, name)
        if len(places) > 1:
            return places[table.roll(f"half of {name}", self.side, faces=len(places))[0] - 1]
        return next(iter(places), None)

    def undo(self, table: Table) -> None:
        if stranded := everyone_in(table, self.berth):
            table.do(Slay(tuple(stranded)))


def enters(table: Table, event: UnitsMoved, territory: str | None) -> bool:
    """Units that come down from a Watchtower were in the territory all along."""
    return event.target in successors(table.board, territory) and not event.source.startswith(TOWER)
