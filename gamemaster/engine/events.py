"""What happened in a turn. Events account for every order, and for every unit gained, lost or moved."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from gamemaster.engine.position import Card
from gamemaster.engine.terms import Terms
from orders.kinds import snake_case

Change = tuple[str, str, int]  # place, side, units gained


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why something happened. With nothing set, it is the ordinary course of the turn."""

    side: str | None = None
    order: int | None = None  # index in that side's submission
    effect: str | None = None  # its kind


ROUTINE = Cause()


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", tag=snake_case):
    """Hidden from everyone, unless it is public or they were told."""

    cause: Cause = ROUTINE
    public: bool = False
    told: tuple[str, ...] = ()

    def changes(self) -> Iterable[Change]:
        return ()


class TurnStarts(Struct, frozen=True):
    """A moment: effects react to it as to an event, but it is not recorded."""

    side: str


class AboutToPlace(Struct, frozen=True):
    """A moment: the side has its income, has redeemed what it chose to, and has placed nothing yet."""

    side: str


class TurnEnds(Struct, frozen=True):
    """A moment."""

    side: str


class Paused(Struct, frozen=True):
    """A moment between turns: play has stood still."""


# Orders


class OrdersSent(Event, frozen=True):
    """These come in the order in which the sides act."""

    side: str
    time: str


class OrderGiven(Event, frozen=True):
    line: str


class OrderVoid(Event, frozen=True):
    why: str


class OrderCut(Event, frozen=True):
    asked: int
    got: int


class Held(Event, frozen=True):
    side: str


class Voted(Event, frozen=True):
    side: str
    to_end: bool


# Reinforcement


class IncomeCounted(Event, frozen=True):
    side: str
    total: int
    for_land: int
    continents: tuple[tuple[str, int], ...]
    banked: int


class SetRedeemed(Event, frozen=True):
    side: str
    cards: tuple[Card, ...]
    units: int


class Placed(Event, frozen=True):
    """Units are set aside for a territory. All that it gets in a turn then arrive together, as UnitsGained."""

    side: str
    territory: str
    count: int


class LeftUnplaced(Event, frozen=True):
    side: str
    count: int
    fate: Literal["spread", "bank", "forfeit"]
    spread: tuple[tuple[str, int], ...] = ()


# Units and land


class UnitsGained(Event, frozen=True):
    side: str
    place: str
    count: int

    def changes(self) -> Iterable[Change]:
        return [(self.place, self.side, self.count)]


class UnitsLost(Event, frozen=True):
    side: str
    place: str
    count: int

    def changes(self) -> Iterable[Change]:
        return [(self.place, self.side, -self.count)]


class UnitsMoved(Event, frozen=True):
    side: str
    source: str
    target: str
    count: int

    def changes(self) -> Iterable[Change]:
        return [(self.source, self.side, -self.count), (self.target, self.side, self.count)]


class Claimed(Event, frozen=True):
    side: str
    territory: str


class Abandoned(Event, frozen=True):
    side: str
    territory: str


class Captured(Event, frozen=True):
    side: str
    territory: str
    loser: str


class Roll(Struct, frozen=True, array_like=True):
    attack: tuple[int, ...]  # as they fell, before any bonus
    defence: tuple[int, ...]
    attackers_lost: int
    defenders_lost: int


class BattleFought(Event, frozen=True):
    attacker: str
    defender: str
    source: str
    target: str
    attackers: int
    defenders: int
    retreat_at: int
    terms: Terms  # as the battle began
    stream: str  # the key of its dice
    rolls: tuple[Roll, ...]
    fallen: tuple[Change, ...]
    survivors: int  # of the attackers
    won: bool
    broken_off: bool = False

    def changes(self) -> Iterable[Change]:
        return self.fallen


class DiceRolled(Event, frozen=True):
    """Dice that a rule called for, other than a battle's."""

    purpose: str
    stream: str
    faces: int
    dice: tuple[int, ...]


# Cards


class CardDrawn(Event, frozen=True):
    side: str
    card: Card  # face down, unless everyone may see it


class CardPlayed(Event, frozen=True):
    side: str
    name: str


class CardsTaken(Event, frozen=True):
    side: str
    loser: str
    cards: tuple[Card, ...]  # likewise


class CardsSeen(Event, frozen=True):
    """Tells a side the cards that others saw only face down."""

    holder: str
    cards: tuple[Card, ...]


# Players


class Joined(Event, frozen=True):
    side: str
    territory: str


class WaitListed(Event, frozen=True):
    side: str
    place_in_line: int


class Resigned(Event, frozen=True):
    side: str


class Reseated(Event, frozen=True):
    side: str


class MissedTurn(Event, frozen=True):
    side: str
    in_a_row: int
    absent: bool


class Eliminated(Event, frozen=True):
    side: str
    by: str | None


class VotesCounted(Event, frozen=True):
    leader: str
    for_end: int
    voters: int


class VotesLapsed(Event, frozen=True):
    pass


class GameEnded(Event, frozen=True):
    winners: tuple[str, ...]
    how: str  # completes "wins ..."
