"""Sides own units, and people fill seats. Unless a rule says otherwise, a side has one seat and its player's key."""

from typing import NamedTuple

from gamemaster.engine.effects import Question
from gamemaster.engine.questions import Refusal
from gamemaster.engine.table import Table
from orders.types import Order, Part

_PERSON = "@"


class Roster(NamedTuple):
    people: tuple[str, ...]  # the captain first
    speaker: str  # whose orders are due
    roles: dict[str, str]  # person -> what they play


class SeatsPerSide(Question[int], frozen=True):
    """One."""


class Rosters(Question[dict[str, Roster]], frozen=True):
    """The sides that several people may share: none."""


class MayOrder(Question[Refusal], frozen=True):
    """Whether one of a side's people may give an order now: yes."""

    side: str
    person: str
    order: Order


class Personal(Order, frozen=True, kw_only=True):
    """An order of one person, and not of their side. Whoever gathers the orders fills in `by`."""

    part = Part.LASTING
    by: str = ""


class AboutTeammate(Personal, frozen=True, kw_only=True):
    """It names a teammate as the forum does; with no name, its writer. Their key is filled in as `whom`."""

    name: str = ""
    whom: str = ""


class Enlist(Personal, frozen=True):
    team: str = ""  # a nation's name; none: whichever has the fewest people
    role: str = ""  # a wish

    @property
    def line(self) -> str:
        team = f'"{self.team}"' if self.team else "any team"
        return f"enlist in {team}{f' as {self.role}' if self.role else ''}"


class Leave(Personal, frozen=True):
    @property
    def line(self) -> str:
        return "leave the team"


class Roles(Question[tuple[str, ...]], frozen=True):
    """What someone who enlists may wish to play: nothing."""


def has_teams(table: Table) -> bool:
    return table.ask(SeatsPerSide(), 1) > 1


def rosters(table: Table) -> dict[str, Roster]:
    return table.ask(Rosters(), {})


def roster_of(table: Table, side: str) -> Roster:
    return rosters(table).get(side) or Roster((side,), side, {})


def side_of(table: Table, person: str) -> str:
    """The side whose secrets a person shares. For someone with no seat, a key that no team has."""
    teams = rosters(table)
    for side, roster in teams.items():
        if person in roster.people:
            return side
    # A team keeps the key of a founder who has left it.
    while person in teams:
        person = handle(person)
    return person


def handle(person: str) -> str:
    """The key under which reports name a person, since a founder's own key names their team."""
    return _PERSON + person


def person_behind(key: str) -> str:
    return key.lstrip(_PERSON)
