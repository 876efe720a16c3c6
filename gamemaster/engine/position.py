"""A position: everything about a game between two turns, as plain data."""

from collections.abc import Mapping

from msgspec import Struct

from gamemaster.engine.effects import Effect
from orders.types import Join

Tags = dict[str, int]


class Stack(Struct, frozen=True, omit_defaults=True):
    """One side's units in one place. Each tag belongs to an effect, and travels with the units."""

    side: str
    count: int
    tags: Tags = {}


class Place(Struct, frozen=True, omit_defaults=True):
    """A territory, or somewhere off the board. A side has at most one stack here, and never an empty one."""

    owner: str | None = None
    stacks: tuple[Stack, ...] = ()

    def stack_of(self, side: str | None) -> Stack | None:
        for stack in self.stacks:
            if stack.side == side:
                return stack
        return None

    def with_stack(self, stack: Stack) -> "Place":
        """This place with the stack instead of what its side had here."""
        others = self.stacks
        if others:
            is_alone = len(others) == 1 and others[0].side == stack.side  # as at nearly every roll
            others = () if is_alone else tuple([other for other in others if other.side != stack.side])
        return Place(self.owner, (*others, stack) if stack.count else others)

    @property
    def units(self) -> int:
        """The owner's units."""
        stack = self.stack_of(self.owner)
        return stack.count if stack else 0


EMPTY = Place()
RISK = "risk"


class Card(Struct, frozen=True, omit_defaults=True):
    name: str  # for a Risk card, its kind
    territory: str | None = None
    deck: str = RISK

    def face_down(self) -> "Card":
        return Card("", deck=self.deck)


class Deck(Struct, frozen=True, omit_defaults=True):
    """The stock has no order: each draw is a secret lot, so a position gives no draw away."""

    stock: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()


class Side(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str = ""
    hand: tuple[Card, ...] = ()
    banked: int = 0
    votes_to_end: bool = False
    resigned: bool = False
    missed_turns: int = 0  # in a row
    sign_ups: int = 1


class Applicant(Struct, frozen=True):
    side: str
    sign_up: Join


class Position(Struct, frozen=True):
    turn: int = 0  # the one that is open
    places: dict[str, Place] = {}  # a place that is not listed is empty and unclaimed
    sides: dict[str, Side] = {}  # in sign-up order; the eliminated stay listed
    decks: dict[str, Deck] = {}
    sets_redeemed: int = 0
    effects: tuple[Effect, ...] = ()  # in the order they began
    effects_begun: int = 0
    waiting_list: tuple[Applicant, ...] = ()
    silent_turns: int = 0  # in a row, with no orders from anyone
    over: bool = False
    winners: tuple[str, ...] = ()


def headcount(places: Mapping[str, Place], side: str) -> int:
    """All of a side's units, on the board or off it."""
    return sum(stack.count for place in places.values() for stack in place.stacks if stack.side == side)
