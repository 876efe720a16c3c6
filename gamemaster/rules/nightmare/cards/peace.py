"""World Peace: open land, guests and rogue nations."""

from gamemaster.engine.effects import Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Abandoned, Captured, Event
from gamemaster.engine.position import RISK
from gamemaster.engine.questions import EarnsCard, Income, Number
from gamemaster.engine.table import Table
from gamemaster.rules.nightmare.card import DECK, NightmareCard
from gamemaster.rules.nightmare.land import calm, occupants, successors
from gamemaster.rules.nightmare.occupation import GuestsAttacked, Welcome
from gamemaster.rules.nightmare.turn import Aggression, Awards, Diary, captures, has_earned_risk_card
from orders.types import Order


class OpenLand(Order, frozen=True):
    territories: tuple[str, ...]

    @property
    def line(self) -> str:
        return f"open {', '.join(self.territories)}"


class LandOpened(Event, frozen=True):
    territories: tuple[str, ...]


class WentRogue(Event, frozen=True):
    side: str


class WorldPeace(NightmareCard):
    name, code, discards, badge = "World Peace", "CW", ("Public Relations Advisors",), "☮"
    text = (
        "The usual awards stop: a turn with no attack earns a Nightmare card, and one with exactly one capture a Risk"
        " card. You may open land to all (“open Peru”), and fortify one border into or within open land (“move 3 Peru"
        " -> Brazil with passports”). Whoever has most units in a territory owns it. Attack open land, or your guests"
        " (“attack guests in Peru”), and you get 1 less income while this lasts. When it ends, all land closes and"
        " shared territories are fought for. Discards Public Relations Advisors."
    )

    opened: tuple[str, ...] = ()
    rogues: tuple[str, ...] = ()

    def marks(self, table: Table) -> list[str]:
        return [now for name in self.opened for now in successors(table.board, name)]

    def detail(self, table: Table) -> str:
        lists = {"open": self.marks(table), "rogue": [table.sides[side].name for side in self.rogues]}
        return "; ".join(f"{label}: {', '.join(names)}" for label, names in lists.items() if names)

    def undo(self, table: Table) -> None:
        calm(table, [name for name in table.board.territories if len(occupants(table, name)) > 1])

    @obeys(OpenLand, Phase.ABILITY)
    def open_up(self, table: Table, side: str, order: OpenLand) -> None:
        for name in order.territories:
            table.require_held(side, name)
        self.opened = tuple(dict.fromkeys((*self.opened, *order.territories)))
        table.announce(LandOpened(order.territories))

    @modifies(Welcome, Stage.ALLOW)
    def welcome_all(self, table: Table, question: Welcome, welcome: bool) -> bool:
        return welcome or question.territory in self.marks(table)

    @reacts(Captured)
    @reacts(GuestsAttacked)
    @reacts(Abandoned)
    def close(self, table: Table, event: Captured | GuestsAttacked | Abandoned) -> None:
        self.opened = tuple(name for name in self.marks(table) if name != event.territory)

    @reacts(Aggression)
    def outlaw(self, table: Table, attack: Aggression) -> None:
        at_peace = attack.territory in self.marks(table) or table.owner(attack.territory) == attack.side
        if at_peace and attack.side not in self.rogues:
            self.rogues += (attack.side,)
            table.announce(WentRogue(attack.side))

    @modifies(Income, Stage.ADD)
    def shun(self, table: Table, question: Income, income: Number) -> Number:
        return income - (question.side in self.rogues)

    @modifies(EarnsCard, Stage.FORBID)
    def not_for_conquest(self, table: Table, question: EarnsCard, earns: bool) -> bool:
        return False

    @modifies(Awards, Stage.REPLACE)
    def reward_restraint(self, table: Table, question: Awards, decks: tuple[str, ...]) -> tuple[str, ...]:
        side = question.side
        peaceful = all(attack.side != side for attack in table.scratch(Diary).attacks)
        measured = captures(table, side) == 1 and not has_earned_risk_card(table, side)
        return (RISK,) * measured + (DECK,) * peaceful
