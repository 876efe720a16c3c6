"""Who stands where, for the report and for the map's legend."""

import string
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import product

from msgspec import Struct

from gamemaster.engine.cards import KINDS, set_value
from gamemaster.engine.position import RISK, Card, Side, headcount
from gamemaster.engine.steps.closing import is_absent
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.table import Table


class Standing(Struct, frozen=True):
    side: str
    tag: str
    land: tuple[tuple[str, int], ...]  # territory, units
    abroad: tuple[tuple[str, int], ...]  # likewise, in places that are not its own
    units: int
    income: int  # next turn's, as things stand
    hand: tuple[Card, ...]
    note: str


def standings(table: Table) -> list[Standing]:
    """The living sides, the leader first."""
    tags = tags_for(table.sides)
    rows = [
        Standing(
            side=side,
            tag=tags[side],
            land=tuple((name, table.units(name, side)) for name in table.land(side)),
            abroad=tuple(
                (name, units)
                for name in sorted(table.places)
                if table.owner(name) != side and (units := table.units(name, side))
            ),
            units=headcount(table.places, side),
            income=0 if table.sides[side].resigned else count_income(table, side).total,
            hand=table.sides[side].hand,
            note=_note(table, side),
        )
        for side in table.living()
    ]
    return sorted(rows, key=lambda row: (-len(row.land), -row.units))


def next_set(table: Table) -> str:
    """What the next set is worth; nothing in a game without Risk cards."""
    if RISK not in table.decks:
        return ""
    values = {set_value(table, None, tuple(map(Card, kinds))) for kinds in (KINDS, *([kind] * 3 for kind in KINDS))}
    return f"{min(values)} to {max(values)}" if len(values) > 1 else str(*values)


def tags_for(sides: Mapping[str, Side]) -> dict[str, str]:
    """A letter or two for each side. They are given out in sign-up order, so a newcomer changes nobody's."""
    tags: dict[str, str] = {}
    for key, side in sides.items():
        tags[key] = next(tag for tag in _tags_like(side.name) if tag not in tags.values())
    return tags


def _tags_like(name: str) -> Iterator[str]:
    words = unicodedata.normalize("NFKD", name).upper().removeprefix("THE ").split()
    words = [kept for word in words if (kept := "".join(c for c in word if c in string.ascii_uppercase))]
    if words:
        first = words[0][0]
        yield first
        yield from (first + word[0] for word in words[1:])
        yield from (first + letter.lower() for letter in words[0][1:])
    yield from string.ascii_uppercase
    yield from map("".join, product(string.ascii_uppercase, string.digits))


def _note(table: Table, side: str) -> str:
    if side in table.winners:
        return "winner"
    if table.sides[side].resigned:
        return "resigned"
    return "absent" if is_absent(table, side) else ""
