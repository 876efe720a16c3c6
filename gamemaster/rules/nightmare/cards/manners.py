"""Cards about the game and those who play it."""

from gamemaster.engine.effects import Effect, reacts
from gamemaster.engine.events import Event, Paused
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import EndGame
from gamemaster.rules.cardplay.aims import PLAYER, RIVAL
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.nightmare.card import NightmareCard
from gamemaster.rules.nightmare.turn import DeadlinePassed
from gamemaster.rules.standing import Occasion
from maps.colours import free_colours, hex_of, too_close

# As orders name them. A bare colour would turn every mention of one into the name of a rule.
COLOURS = tuple(f"colour {name}" for name in free_colours((), 24))
FIRST_ROUNDS, ROUNDS_AFTER_PAUSE = 8, 3


class ColourChanged(Event, frozen=True):
    side: str


class InvolvementPropaganda(NightmareCard):
    name, code = "U.S. Involvement Propaganda", "CW"
    places = ("Western United States", "Eastern United States")
    text = "Reports call whoever owns both United States territories “the defender”, even in attack. That is all."

    def titles(self, table: Table) -> dict[str, str]:
        west, east = map(table.owner, self.touches(table))
        return {west: "the defender"} if west and west == east else {}


class ChangeOfColours(NightmareCard):
    name, code, aim = "Change of Colours", "C*", PLAYER
    text = (
        "One player gets another colour while this lasts: “play Change of Colours on Blue, colour teal”. Unless you"
        " say, it is the first free one."
    )

    colour: str = ""  # the one that they are not wearing

    def detail(self, table: Table) -> str:
        return table.sides[self.rival].name if self.rival else ""

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        super().take_aim(table, order, occasion)
        named = [name.removeprefix("colour ") for name in order.on if name in COLOURS]
        self.colour = next(map(hex_of, named or free_colours(_worn(table), 1)), "")
        if not _is_free(table, self.colour):
            raise Void("it needs a free colour")

    def begun(self, table: Table) -> None:
        if self.rival and _is_free(table, self.colour):
            old = table.sides[self.rival].colour
            table.amend(self.rival, colour=self.colour)
            self.colour = old
            table.announce(ColourChanged(self.rival))

    undo = begun

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return next((Play(cls.name, on=(name,)) for name in RIVAL.choices(table, side)), None)


def _worn(table: Table) -> list[str]:
    return [colour for side in table.living() if (colour := table.sides[side].colour)]


def _is_free(table: Table, colour: str) -> bool:
    return bool(colour) and not any(too_close(colour, worn) for worn in _worn(table))


class Patience(Effect):
    """Knows how long play has gone on without a break."""

    public = True

    paused_in: int | None = None  # the round

    @reacts(Paused)
    @reacts(DeadlinePassed)
    def note_pause(self, table: Table, moment: Paused | DeadlinePassed) -> None:
        if isinstance(moment, Paused) or table.silent_turns >= table.settings.silent_turns:
            self.paused_in = round_number(table)


class ThisGameSucks(NightmareCard):
    name, code = "This Game Sucks", "1W"
    text = (
        f"The game ends, and everyone wins, even the eliminated, except you. Not in the first {FIRST_ROUNDS} rounds,"
        f" nor within {ROUNDS_AFTER_PAUSE} rounds of a pause."
    )

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        now, paused = round_number(table), table.find(Patience)[0].paused_in
        if now <= FIRST_ROUNDS:
            raise Void(f"it cannot be played in the first {FIRST_ROUNDS} rounds")
        if paused is not None and now - paused < ROUNDS_AFTER_PAUSE:
            raise Void(f"it cannot be played within {ROUNDS_AFTER_PAUSE} rounds of a pause")

    def take_effect(self, table: Table) -> None:
        others = tuple(side for side in table.sides if side != self.side)
        table.do(EndGame(others, f"because {table.sides[self.side].name} has had enough"))

    @classmethod
    def is_wise(cls, table: Table, side: str) -> bool:
        return 8 * len(table.land(side)) < len(table.board.territories)
