"""How a bot plays the base game: grow towards whole continents, and attack where it has the numbers."""

from gamemaster.engine.cards import RedeemSet, best_set
from gamemaster.engine.dice import Stream
from gamemaster.engine.steps.closing import land_to_win
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.table import Table
from orders.types import Move, Order, Redeem, Reinforce, Vote


class Campaign:
    """One side's plan for one turn. It uses up the table that it is given."""

    def __init__(self, table: Table, side: str, lots: Stream) -> None:
        self.table, self.side = table, side
        self.neighbours = table.board.neighbours
        self.units = {name: table.units(name, side) for name in table.land(side)}
        self.targets = {name: [n for n in self.neighbours[name] if n not in self.units] for name in self.units}
        self.front = [name for name, targets in self.targets.items() if targets]
        self.land_of = {other: len(table.land(other)) for other in table.living()}
        # A little whim, so that no two bots play alike.
        self.worth = {
            name: self._worth(name) * (0.75 + lots.roll(50) / 100)
            for name in table.board.territories
            if name not in self.units
        }
        self.aimed_at: set[str] = set()

    def orders(self) -> list[Order]:
        return [*self._reinforce(), *self._advance(), *self._bring_up_reserves(), *self._vote()]

    def _worth(self, name: str) -> float:
        continent, owner = self.table.board.continent_of[name], self.table.owner(name)
        missing = sum(other not in self.units for other in continent.territories)
        worth: float = 1 + 2 * continent.bonus / missing**1.5
        if owner is not None:
            worth += 0.5 * continent.bonus * all(self.table.owner(other) == owner for other in continent.territories)
            worth += len(self.table.sides[owner].hand) / self.land_of[owner] if owner in self.land_of else 0
        return worth

    def _cost(self, name: str) -> int:
        """The units that should be enough to take it."""
        defenders = self.table.place(name).units
        return defenders + 1 + min(3, defenders // 2) if defenders else 1

    def _bargain(self, name: str) -> float:
        return self.worth[name] / (2 + self._cost(name))

    def _reinforce(self) -> list[Order]:
        orders: list[Order] = []
        while cards := best_set(self.table, self.side):
            before = self.table.sets_redeemed
            self.table.do(RedeemSet(self.side, cards))
            if self.table.sets_redeemed == before:
                break
            orders.append(Redeem())
        purse = count_income(self.table, self.side).total + self.table.purse[self.side]

        def promise(name: str) -> float:
            strength = self.units[name] + purse
            return sum(self.worth[target] * min(1, strength / self._cost(target) / 2) for target in self.targets[name])

        best, *others = sorted(self.front or self.units, key=promise, reverse=True)
        # A large income does more on two or three fronts than on one.
        share = purse // 4
        for name in others[: 2 if share > 1 else 0]:
            orders.append(Reinforce(share, name))
            self.units[name] += share
            purse -= share
        self.units[best] += purse
        return [*orders, Reinforce("rest", best)] if purse else orders

    def _advance(self) -> list[Order]:
        orders: list[Order] = []
        for source in sorted(self.front, key=self.units.__getitem__, reverse=True):
            spare, sent = self.units[source] - 1, {}
            for target in sorted(self.targets[source], key=self._bargain, reverse=True):
                if target not in self.aimed_at and self._cost(target) <= spare:
                    sent[target] = self._cost(target)
                    spare -= sent[target]
            self.aimed_at.update(sent)
            # Keep some back while an enemy next door is left alone.
            spare -= min(spare // 2, max((self._cost(t) - 1 for t in self.targets[source] if t not in sent), default=0))
            for index, target in enumerate(sent):
                extra = -(-spare // (len(sent) - index))
                spare -= extra
                orders.append(Move(sent[target] + extra, source, target))
                orders += self._press_on(target, sent[target] + extra)
        return orders

    def _press_on(self, place: str, force: int) -> list[Order]:
        orders: list[Order] = []
        while self.table.settings.chains:
            force -= self.table.place(place).units + 1
            ahead = [n for n in self.neighbours[place] if n in self.worth and n not in self.aimed_at]
            target = max((n for n in ahead if self._cost(n) <= force), key=self._bargain, default=None)
            if target is None:
                break
            self.aimed_at.add(target)
            orders.append(Move("all", place, target))
            place = target
        return orders

    def _bring_up_reserves(self) -> list[Order]:
        """Units behind the front take a step towards it, the largest group first."""
        towards: dict[str, str] = {}
        reached = list(self.front)
        for name in reached:
            for other in self.neighbours[name]:
                if other in self.units and other not in reached:
                    towards[other] = name
                    reached.append(other)
        idle = sorted((name for name in towards if self.units[name] > 1), key=self.units.__getitem__, reverse=True)
        return [Move("all", name, towards[name]) for name in idle]

    def _vote(self) -> list[Order]:
        decided = max(self.land_of.values()) >= land_to_win(self.table.board)
        return [Vote("end")] if decided and not self.table.sides[self.side].votes_to_end else []
