"""Battles inside one territory."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from msgspec import Struct

from gamemaster.engine.battle import Battle, Capture, Fight
from gamemaster.engine.effects import Action
from gamemaster.engine.events import Change, Claimed, Event
from gamemaster.engine.questions import Foreseeing
from gamemaster.engine.table import Table
from gamemaster.engine.units import eliminate_if_gone, hand_over, lift
from gamemaster.rules.nightmare.battlefield import PEASANTS, Toll
from gamemaster.rules.nightmare.choices import preferred
from gamemaster.rules.nightmare.land import occupants, upheaval


class ShowdownBegins(Struct, frozen=True):
    """A moment."""

    territory: str


class MeleeFought(Event, frozen=True):
    territory: str
    stream: str
    sides: tuple[str, ...]  # in the order in which they roll
    rolls: tuple[tuple[tuple[int, ...], ...], ...]  # each side's dice, in each roll
    fallen: tuple[Change, ...]

    def changes(self) -> Iterable[Change]:
        return self.fallen


class Showdown(Action, frozen=True):
    """Those who share a territory fight until one is left. Only then does it change hands."""

    territory: str
    peasants: bool = False  # they held it when the others came

    def apply(self, table: Table) -> None:
        name, owner = self.territory, table.owner(self.territory)
        with upheaval(table, [name]):
            table.signal(ShowdownBegins(name))
            fighters = occupants(table, name)
            if owner and 2 * table.units(name, owner) >= sum(table.units(name, side) for side in fighters):
                for rival in _in_turn(table, name, owner):
                    _duel(table, name, owner, rival)
            while len(left := occupants(table, name)) > 1:
                _melee(table, name, left)
            if left and left[0] != owner:
                _take_over(table, name, left[0], PEASANTS if self.peasants else owner)
            for side in fighters:
                eliminate_if_gone(table, side, by=next(iter(occupants(table, name)), None))


def lowest(scores: Mapping[str, tuple[int, ...]], wins_ties: str | None) -> Iterator[str]:
    """The side of each die that costs a unit, when all roll together."""
    room = min(map(len, scores.values()))
    pool = sorted((die, side == wins_ties, side) for side, dice in scores.items() for die in dice[:room])
    for _, group in groupby(pool, key=lambda each: each[:2]):
        tied = [side for *_, side in group]
        if len(tied) > room and len(set(tied)) > 1:
            return
        yield from tied[:room]
        room = max(0, room - len(tied))


def _in_turn(table: Table, name: str, owner: str) -> list[str]:
    weakest = sorted(occupants(table, name)[1:], key=lambda side: table.units(name, side))
    named = {table.sides[side].name: side for side in weakest}
    return [named[each] for each in preferred(table, owner, "fight", list(named))]


def _duel(table: Table, name: str, attacker: str, defender: str) -> Battle:
    battle = Battle(attacker, defender, name, name, table.units(name, attacker))
    if battle.goes_on(table):
        table.do(Fight(battle))
    return battle


def _take_over(table: Table, name: str, victor: str, holder: str | None) -> None:
    if holder is None:
        hand_over(table, name, victor)
        table.announce(Claimed(victor, name))
    # Peasants and a capital's guard are no occupants, but must still be beaten.
    elif (battle := _duel(table, name, victor, holder)).is_won(table):
        table.do(Capture(battle))


def _melee(table: Table, name: str, sides: list[str]) -> None:
    if table.ask(Foreseeing(), False) and not table.over:
        _duel(table, name, *sides[:2])
        return
    terms = {side: Battle(sides[at - 1], side, name, name, 0).terms(table) for at, side in enumerate(sides)}
    wins_ties = table.owner(name) if terms[sides[0]].ties else None
    key = table.stream_key("melee", target=name)
    dice, rolls, fallen = table.dice.rolls(key), [], Counter[str]()
    while len(left := occupants(table, name)) > 1:
        thrown = {side: dice.throw(terms[side].defender.dice(table.units(name, side))) for side in left}
        rolls.append(tuple(thrown.get(side, ()) for side in sides))
        scores = {side: terms[side].defender.score(thrown[side]) for side in left}
        losers = [side for side in left if not thrown[side]] or lowest(scores, wins_ties)
        for side, lost in Counter(losers).items():
            fallen[side] += lift(table, name, side, table.ask(Toll(name, lost), lost)).count
    changes = tuple((name, side, -count) for side, count in fallen.items())
    table.announce(MeleeFought(name, key, tuple(sides), tuple(rolls), changes))
