"""Words for the harm that cards do, and for who is spared it."""

from collections.abc import Iterable
from typing import NamedTuple

from gamemaster.engine.effects import Action, Question
from gamemaster.engine.events import Change, Event
from gamemaster.engine.table import Table
from gamemaster.engine.units import Kill, March, lift
from gamemaster.rules.nightmare.land import continent_name, occupants, upheaval


class Loss(NamedTuple):
    side: str
    place: str
    units: int


class Spared(Question[bool], frozen=True):
    """Whether a continent is safe from a card's harm: no."""

    card: str
    continent: str | None


class UnitsVanished(Event, frozen=True):
    """They are gone, but are no casualties."""

    side: str
    place: str
    count: int

    def changes(self) -> Iterable[Change]:
        return [(self.place, self.side, -self.count)]


class Slay(Action, frozen=True):
    """Units die all at once."""

    losses: tuple[Loss, ...]
    escape: int = 0  # one chance in this many that they find a refuge instead, if there is one; 0 for none
    vanish: bool = False
    refuge: str | None = None

    def apply(self, table: Table) -> None:
        with upheaval(table, [*(loss.place for loss in self.losses), *filter(None, [self.refuge])]):
            for side, place, units in self.losses:
                if self.refuge:
                    table.do(March(side, place, self.refuge, units))
                elif self.vanish:
                    table.announce(UnitsVanished(side, place, lift(table, place, side, units).count))
                else:
                    table.do(Kill(side, place, units))


def spared(table: Table, card: str, place: str) -> bool:
    return table.ask(Spared(card, continent_name(table.board, place)), False)


def slay(table: Table, card: str, losses: Iterable[Loss], escape: int = 6, vanish: bool = False) -> None:
    """A card kills outright."""
    real = (loss for loss in losses if loss.units > 0 and table.units(loss.place, loss.side))
    if harm := tuple(loss for loss in real if not spared(table, card, loss.place)):
        table.do(Slay(harm, escape, vanish))


def everyone_in(table: Table, place: str) -> list[Loss]:
    return [Loss(side, place, table.units(place, side)) for side in occupants(table, place)]


def up_to(most: int, groups: Iterable[Loss]) -> list[Loss]:
    """The first so many units of these groups."""
    taken = []
    for group in groups:
        if units := min(most, group.units):
            taken.append(group._replace(units=units))
            most -= units
    return taken


def one_in(table: Table, chances: int, purpose: str, side: str) -> bool:
    """A d6, on which the low faces are the chance."""
    return table.roll(purpose, side)[0] <= 6 // chances
