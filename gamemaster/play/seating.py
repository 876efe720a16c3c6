"""Where a writer sits: whose land their posts are about, and which of their orders count."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from gamemaster.engine.questions import Refusal
from gamemaster.engine.table import Table
from gamemaster.rules import seats
from gamemaster.rules.seats import AboutTeammate, Enlist, Leave, MayOrder, Personal
from orders.types import Join, Order, Resign


class Seat:
    def __init__(self, table: Table, person: str, names: Mapping[str, str]) -> None:
        """`names` are the forum's names for people; someone who has none goes by their key."""
        self._table = table
        self.person = person
        self.side = seats.side_of(table, person)
        self.in_team = self.side in seats.rosters(table)
        self.roster = seats.roster_of(table, self.side)
        self._by_name = {names.get(each, each): each for each in self.roster.people} if self.in_team else {}

    @property
    def speaks(self) -> bool:
        """Whether the side's orders for the turn are this person's to give."""
        return not self.in_team or self.person == self.roster.speaker

    @property
    def addressee(self) -> str:
        return seats.handle(self.person) if self.in_team else self.side

    @property
    def own_names(self) -> tuple[str, ...]:
        """What stands for “I” in their posts."""
        nation = [self._table.sides[self.side].name] if self.side in self._table.sides else []
        role = filter(None, [self.roster.roles.get(self.person)])
        return *nation, *role, *(name for name, person in self._by_name.items() if person == self.person)

    @property
    def other_names(self) -> tuple[str, ...]:
        nations = (side.name for key, side in self._table.sides.items() if key != self.side)
        return *nations, *(name for name, person in self._by_name.items() if person != self.person)

    def signed(self, orders: Sequence[Order]) -> tuple[Order, ...]:
        """With the people of each personal order filled in. What is said of anyone outside the team is talk."""
        filled = map(self._sign, orders)
        return tuple(order for order in filled if not isinstance(order, AboutTeammate) or order.whom)

    def _sign(self, order: Order) -> Order:
        # One of several who resigns gives up only their own seat.
        if isinstance(order, Resign) and len(self.roster.people) > 1:
            order = Leave()
        if isinstance(order, AboutTeammate):
            oneself = self.person if order.name in ("", *self.own_names) else ""
            order = replace(order, whom=self._by_name.get(order.name, oneself))
        return replace(order, by=self.person) if isinstance(order, Personal) else order

    def refusal(self, order: Order) -> Refusal:
        return self._table.ask(MayOrder(self.side, self.person, order), None) if self.in_team else None

    def counting(self, orders: Sequence[Order]) -> tuple[Order, ...]:
        """Those that are this person's to give. Of founding a team and enlisting in one, the last wish stands."""
        dropped = [order for order in orders if is_sign_up(order)][:-1]
        return tuple(order for order in orders if order not in dropped and not self.refusal(order))


def is_sign_up(order: Order) -> bool:
    return isinstance(order, Join | Enlist)
