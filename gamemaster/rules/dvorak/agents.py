"""Spies and their like, and the service that stops them."""

from gamemaster.engine.cards import give
from gamemaster.engine.effects import intercepts
from gamemaster.engine.events import CardsSeen, CardsTaken
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Recruit
from gamemaster.rules.cardplay.aims import ANY_LAND, ENEMY_LAND, RIVAL
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import for_a_round
from gamemaster.rules.dvorak.vocabulary import (
    Check,
    DvorakCard,
    Operation,
    SpecialUnit,
    Truce,
    at_random,
    holdings,
    kill,
)
from gamemaster.rules.standing import Occasion


class Agent(SpecialUnit):
    """Takes a check each time that it acts, and is destroyed if it fails."""

    def act(self, table: Table) -> None:
        if result := self.check(table):
            self.succeed(table, result is Check.OVERPASS)
        else:
            self.destroy(table)

    def succeed(self, table: Table, overpass: bool) -> None:
        raise NotImplementedError


class Spy(Agent):
    name = "Spy"
    text = "Check. Pass: see a random card of an opponent's hand or set cards. Overpass: see them all. Fail: destroyed."
    aim = RIVAL

    def succeed(self, table: Table, overpass: bool) -> None:
        hidden = holdings(table, self.rival, "hand", "set")
        if seen := hidden if overpass else at_random(table, self, hidden):
            table.confide(CardsSeen(seen[0].side, tuple(each.card for each in seen)), self.side)


class Terrorist(Agent):
    name = "Terrorist"
    text = (
        "Check. Pass: destroy a random card of an opponent's hand or active cards, and the Terrorist too."
        " Overpass: destroy up to two of their hand, set or active cards, and the Terrorist stays. Fail: destroyed."
    )
    aim = RIVAL

    def succeed(self, table: Table, overpass: bool) -> None:
        cards = holdings(table, self.rival, "hand", "active") + (holdings(table, self.rival, "set") if overpass else [])
        for each in at_random(table, self, cards, 2 if overpass else 1):
            each.destroy(table)
        if not overpass:
            self.destroy(table)


class Thief(Agent):
    name = "Thief"
    text = "Check. Pass: take a random card of an opponent's hand, set or active cards into your hand. Fail: destroyed."
    aim = RIVAL

    def succeed(self, table: Table, overpass: bool) -> None:
        for each in at_random(table, self, holdings(table, self.rival, "hand", "set", "active")):
            card = each.lift(table)
            shown = give(table, self.side, [card])
            table.announce(CardsTaken(self.side, each.side, (card,) if each.public_name else shown))
            table.confide(CardsTaken(self.side, each.side, (card,)), each.side)


class Saboteur(Agent):
    name = "Saboteur"
    text = "Check. Pass: kill one unit in any territory. Overpass: kill 1d6. Fail: destroyed."
    aim = ANY_LAND

    def succeed(self, table: Table, overpass: bool) -> None:
        kill(table, self.territory, self.roll(table) if overpass else 1)


class Diplomat(SpecialUnit):
    name = "Diplomat"
    text = (
        "On a player: they cannot attack you with units until your next turn; not the same player twice running."
        " On an opponent's territory, check. Pass: it loses all its units and becomes yours, with 1d6. Fail: nothing."
    )
    aim = ENEMY_LAND | RIVAL

    last_truce: str | None = None

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        super().take_aim(table, order, occasion)
        if self.place is None and self.rival == self.last_truce:
            raise Void("a Diplomat cannot hold off the same player twice running")

    def act(self, table: Table) -> None:
        self.last_truce = self.rival if self.place is None else None
        if self.place is None:
            table.begin(Truce(self.side, self.rival, expiry=for_a_round(table, self.side)))
        elif self.check(table):
            kill(table, self.place, table.place(self.place).units)
            table.do(Recruit(self.side, self.place, self.roll(table)))


class DefenceService(DvorakCard):
    name = "Defence Service"
    kind_of_card = "building"
    text = (
        "When an opponent uses a Spy, Terrorist, Thief or Saboteur against you, check. Pass: it has no effect."
        " Overpass: it is destroyed as well."
    )

    @intercepts(Operation)
    def catch(self, table: Table, operation: Operation) -> Operation | None:
        agent = operation.unit
        if not (isinstance(agent, Agent) and agent.rival == self.side != agent.side):
            return operation
        result = self.check(table)
        if result is Check.OVERPASS:
            agent.destroy(table)
        return None if result else operation


CARDS = (Spy, Terrorist, Thief, Saboteur, Diplomat, DefenceService)
