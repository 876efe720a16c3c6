"""What the core asks before it acts. Each docstring gives the answer that stands when no effect modifies it."""

from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from gamemaster.engine.effects import Question
from gamemaster.engine.position import Card, Stack, Tags
from gamemaster.engine.rules import Step
from gamemaster.engine.terms import Outcome, Role
from maps.board import Board
from orders.types import Move

if TYPE_CHECKING:
    from gamemaster.engine.battle import Battle

# Numbers stay exact through every modifier, and are rounded once.
Number = int | Fraction
# Why a thing may not happen, in words for the player; None if it may.
Refusal = str | None
# A march claims empty land, or walks into land that was meant to be attacked.
Purpose = Literal["attack", "march", "fortify"]


class TheBoard(Question[Board], frozen=True):
    """The board that the game began on."""


class Agenda(Question[tuple[Step, ...]], frozen=True):
    """The steps that the rules list for this turn."""


class Acting(Question[list[str]], frozen=True):
    """Whose turn it is: every living side that has not resigned, in sign-up order."""


class Round(Question[int], frozen=True):
    """The number of the turn. It is 0 while the game is being set up."""


class Income(Question[Number], frozen=True):
    """Units for land and continents. Rounded down."""

    side: str


class ContinentBonus(Question[Number], frozen=True):
    """The board's. Rounded up."""

    continent: str


class SetValue(Question[Number], frozen=True):
    """8, and 2 more for each set redeemed so far. Rounded down."""

    side: str | None
    cards: tuple[Card, ...]  # none: the best that any set could bring


class FateOfUnplaced(Question[Literal["spread", "bank", "forfeit"]], frozen=True):
    """By `unplaced`."""

    side: str


class MayRedeem(Question[Refusal], frozen=True):
    """Yes."""

    side: str


class EarnsCard(Question[bool], frozen=True):
    """Whether a capture earns a Risk card: by `cards_per`."""

    side: str
    territory: str


class SeesCard(Question[bool], frozen=True):
    """The holder does; with open hands, everyone sees Risk cards."""

    viewer: str | None
    holder: str
    card: Card


class SeesDiscards(Question[bool], frozen=True):
    """Whether a deck's discards lie face up: no."""

    deck: str


class Holder(Question[str | None], frozen=True):
    """Whose land a move enters: the target's owner. A side fights whoever this is, unless it is itself or nobody."""

    side: str
    move: Move


class Reaches(Question[bool], frozen=True):
    """Whether a move can get from its source to its target: if they share a border."""

    side: str
    move: Move
    purpose: Purpose


class MayMove(Question[Refusal], frozen=True):
    """Yes. Asked as the units are about to leave."""

    side: str
    move: Move
    purpose: Purpose


class Chains(Question[bool], frozen=True):
    """Whether units that have reached a territory in this turn may go on from it: by `chains`."""

    side: str
    territory: str


class FreeToMove(Question[int], frozen=True):
    """How many units may go: all but the garrison, the committed and, without chains, those that had their move."""

    side: str
    move: Move
    purpose: Purpose


class Garrison(Question[int], frozen=True):
    """How many units must stay behind: one."""

    side: str
    territory: str
    move: Move | None = None


class JoinedTags(Question[Tags], frozen=True):
    """The tags of two groups that become one: those of the group that was there."""

    staying: Stack
    arriving: Stack


class StaysHeld(Question[bool], frozen=True):
    """Whether a territory with none of its owner's units is still theirs: no."""

    territory: str


class Defenders(Question[int], frozen=True):
    """The defender's units in the target."""

    battle: "Battle"


class TieWinner(Question[Role | None], frozen=True):
    """The defender."""

    battle: "Battle"


class MostDice(Question[int], frozen=True):
    """3 in attack, 2 in defence."""

    battle: "Battle"
    role: Role


class ExtraDice(Question[int], frozen=True):
    """Dice beyond one for each unit: none."""

    battle: "Battle"
    role: Role


class DieFaces(Question[tuple[int, ...]], frozen=True):
    """Six on each die, best die first."""

    battle: "Battle"
    role: Role


class DieBonus(Question[int], frozen=True):
    """Pips added to a die: none."""

    battle: "Battle"
    role: Role
    rank: int  # 0 is the highest


class Foreseeing(Question[bool], frozen=True):
    """Whether this is a receipt's forecast, whose dice mean nothing: no."""


class Openings(Question[tuple[Outcome, ...]], frozen=True):
    """For a receipt's odds, the ways that a battle may open before its first roll: with no losses."""

    battle: "Battle"


class LeftOutOfOdds(Question[tuple[str, ...]], frozen=True):
    """What may sway a battle that its odds cannot allow for, in words: nothing."""

    battle: "Battle"
