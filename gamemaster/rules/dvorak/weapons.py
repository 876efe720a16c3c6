"""Weapons of mass destruction, and the buildings that stop them."""

from typing import ClassVar

from gamemaster.engine.effects import Effect, intercepts, reacts
from gamemaster.engine.events import Event, TurnStarts
from gamemaster.engine.table import Table
from gamemaster.rules.cardplay.aims import ANY_LAND
from gamemaster.rules.dvorak.vocabulary import Check, DvorakCard, Operation, SpecialUnit, kill


class Contaminated(Event, frozen=True):
    territory: str
    toll: int
    turns: int


class Contamination(Effect):
    """Kills as each turn of the weapon's user starts, whoever holds the place."""

    public = True

    toll: int = 0
    turns: int = 0

    @reacts(TurnStarts)
    def take_toll(self, table: Table, moment: TurnStarts) -> None:
        if moment.side == self.owner and self.place:
            kill(table, self.place, self.toll)
            self.turns -= 1
            if not self.turns:
                table.end(self)


class Weapon(SpecialUnit):
    aim = ANY_LAND
    potency: ClassVar[int]  # the dice that it kills with and lasts for, and the units that die each turn

    def act(self, table: Table) -> None:
        if result := self.check(table):
            dead = self.overkill(table) if result is Check.OVERPASS else self.roll(table, self.potency)
            kill(table, self.territory, dead)
        turns = self.roll(table, self.potency)
        table.begin(Contamination(self.potency, turns, owner=self.side, place=self.territory))
        table.announce(Contaminated(self.territory, self.potency, turns))

    def overkill(self, table: Table) -> int:
        raise NotImplementedError

    def after_acting(self, table: Table) -> None:
        self.destroy(table)


class NuclearWeapon(Weapon):
    name = "Nuclear Weapon"
    text = (
        "Check on a territory. Pass: 2d6 units die. Overpass: all. Even on a fail it is contaminated: as each of your"
        " next 2d6 turns starts, 2 units there die, whoever holds it. Destroyed on use."
    )
    potency = 2

    def overkill(self, table: Table) -> int:
        return table.place(self.territory).units


class BiologicalWeapon(Weapon):
    name = "Biological Weapon"
    text = (
        "Check on a territory. Pass: 1d6 units die. Overpass: 1d8. Even on a fail it is contaminated: as each of your"
        " next 1d6 turns starts, 1 unit there dies, whoever holds it. Destroyed on use."
    )
    potency = 1

    def overkill(self, table: Table) -> int:
        return self.roll(table, faces=8)


class Shelter(DvorakCard):
    kind_of_card = "building"
    stops: ClassVar[type[Weapon]]

    @intercepts(Operation)
    def shield(self, table: Table, operation: Operation) -> Operation | None:
        hit = isinstance(operation.unit, self.stops) and operation.unit.rival == self.side
        return None if hit and self.check(table) else operation


class Hospital(Shelter):
    name = "Hospital"
    text = "When a Biological Weapon hits your land, check. Pass: it has no effect, and leaves no contamination."
    stops = BiologicalWeapon


class AntiNuke(Shelter):
    name = "Anti-Nuke"
    text = "When a Nuclear Weapon hits your land, check. Pass: it has no effect, and leaves no contamination."
    stops = NuclearWeapon


CARDS = (NuclearWeapon, BiologicalWeapon, Hospital, AntiNuke)
