"""Settling names against the board: one possible meaning is followed, and two are never guessed between."""

from collections.abc import Iterable, Sequence
from typing import Literal

from orders.names import Place, gazetteer
from orders.reading import MOST_READINGS, Context, UnsettledError
from orders.settling.amounts import whole_number
from orders.types import Amount, Move, Reinforce

NOT_HELD = "You do not hold"


def either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


class Land:
    """The board as one writer sees it: what they hold, and what their moves so far aim at."""

    def __init__(self, context: Context) -> None:
        self.board = context.board
        self.held = context.holdings
        self.income = context.income
        self.chains = context.chains or context.special_moves
        self.special_moves = context.special_moves
        self.aimed_at: set[str] = set()
        self.reinforced: list[str] = []  # by this post

    def known(self, place: Place) -> tuple[str, ...]:
        if place.territories:
            return place.territories
        close = gazetteer(self.board).suggestions(place.said)
        hint = f" The nearest name is {either(close)}." if close else ""
        raise UnsettledError(f"No territory is called “{place.said[:60]}”.{hint}")

    def one(self, place: Place, own: bool) -> str:
        names = [name for name in self.known(place) if not own or name in self.held]
        if not names:
            raise UnsettledError(f"{NOT_HELD} {either(place.territories)}.")
        if len(names) > 1:
            raise UnsettledError(f"“{place.said}” could be {either(names)}.")
        return names[0]

    def placement(self, amount: int | str, place: Place) -> Reinforce:
        units: int | Literal["rest"] = "rest" if amount == "rest" else whole_number(amount)
        try:
            return Reinforce(units, self.one(place, own=True))
        except UnsettledError as error:
            readings = [f"reinforce {units} {name}" for name in place.territories if name in self.held]
            raise UnsettledError(error.why, readings[:MOST_READINGS]) from None

    def move(self, amount: Amount, source: Place | None, target: Place, attack: bool = False) -> Move:
        """With no source, it is the one territory of the writer's that borders the target."""
        targets = self.known(target)
        if attack and len(targets) > 1:
            targets = tuple(name for name in targets if name not in self.held) or targets
        sources: Sequence[str] = self.known(source) if source else self.board.territories
        routes = [(one, two) for two in targets for one in self.board.neighbours[two] if one in sources]
        usable = [route for route in routes if route[0] in self.held]
        usable = usable or [route for route in routes if route[0] in self.aimed_at]
        if not usable and source and self.special_moves:
            starts = [name for name in sources if name in self.held or name in self.aimed_at]
            usable = [(one, two) for one in starts for two in targets if one != two]
        if len(usable) > 1:
            readings = [Move(amount, *route).line for route in usable[:MOST_READINGS]]
            raise UnsettledError(self._why_several(usable, target), readings)
        if not usable:
            raise self._no_route(amount, source, targets)
        if usable[0][0] not in self.held and not self.chains:
            why = f"You do not hold {usable[0][0]} yet, and this game has no chains: a unit crosses one border a turn."
            raise UnsettledError(why)
        return Move(amount, *usable[0])

    def _why_several(self, routes: list[tuple[str, str]], target: Place) -> str:
        sources, targets = (sorted(set(names)) for names in zip(*routes, strict=True))
        if len(targets) > 1:
            return f"“{target.said}” could be {either(targets)}."
        return f"It could start from {either(sources)}."

    def _no_route(self, amount: Amount, source: Place | None, targets: tuple[str, ...]) -> UnsettledError:
        borders = [(one, two) for two in targets for one in self.board.neighbours[two] if one in self.held]
        readings = [Move(amount, *route).line for route in borders[:MOST_READINGS]]
        goal = either(targets) if len(targets) < 4 else "any territory there"
        if source is None:
            return UnsettledError(f"None of your territories borders {goal}.")
        mine = [name for name in source.territories if name in self.held or name in self.aimed_at]
        if not mine:
            return UnsettledError(f"{NOT_HELD} {either(source.territories)}.", readings)
        return UnsettledError(f"{either(mine)} does not border {goal}.", readings)

    def borders(self, source: str, target: Place) -> bool:
        return any(self.board.touches(source, name) for name in target.territories)

    def holds(self, place: Place) -> bool:
        return any(name in self.held for name in place.territories)

    def may_start_from(self, place: Place) -> bool:
        return any(name in self.held or name in self.aimed_at for name in place.territories)

    def can_reach(self, place: Place) -> bool:
        return any(self.borders(name, place) for name in self.held)
