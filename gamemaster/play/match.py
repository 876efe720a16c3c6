"""A game's rules, gathered from its options and ready to play."""

from collections.abc import Sequence
from functools import cached_property, partial

import msgspec
from msgspec.structs import replace

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import Paused
from gamemaster.engine.position import RISK, Card, Deck, Position
from gamemaster.engine.rules import Rules, Settings, Submission
from gamemaster.engine.steps import closing
from gamemaster.engine.table import Table
from gamemaster.engine.turn import Outcome, intervene, resolve
from gamemaster.engine.view import view
from gamemaster.rules import redrisk, seats
from gamemaster.rules.modules import books_for
from gamemaster.rules.options import OptionError, settle_options
from gamemaster.rules.presets import PRESETS
from gamemaster.rules.rulebook import Options
from gamemaster.rules.standing import standing_phrases
from maps.board import Board, load_board
from maps.worlds import several_worlds
from orders.phrases import Phrase, Rider


class Match:
    def __init__(self, options: Options, board: Board | None = None) -> None:
        """`board` is the one frozen when the game began. Raises OptionError."""
        self.options = settle_options(options)
        self.board = board or self.in_worlds(self._preset_board())
        self.books = books_for(self.options)
        self.rules = Rules(
            board=self.board,
            settings=msgspec.convert(self.options, Settings),
            options=self.options,
            sign_up_steps=redrisk.SIGN_UP_STEPS,
            steps=redrisk.STEPS,
            effects=tuple(effect for book in self.books for effect in book.effects(self.options)),
        )

    def opening(self) -> Position:
        """Turn 0, on an empty board."""
        decks: dict[str, list[Card]] = {}
        for book in self.books:
            for card in book.cards(self.board, self.options):
                decks.setdefault(card.deck, []).append(card)
        gone = [name for book in self.books for name in book.replaces_decks]
        stocked = {name: Deck(tuple(cards)) for name, cards in decks.items() if name not in gone}
        return Table(self.rules, Position(decks=stocked)).position()

    @cached_property
    def phrases(self) -> tuple[Phrase | Rider, ...]:
        """What the reader must know beyond the base game's orders."""
        decks = self.opening().decks
        cards = tuple(dict.fromkeys(card.name for name in decks if name != RISK for card in decks[name].stock))
        responses = [response for book in self.books for response in book.responses]
        standing = [phrase for response in responses for phrase in standing_phrases(response, cards)]
        return *standing, *(phrase for book in self.books for phrase in book.phrases)

    def resolve(self, position: Position, submissions: Sequence[Submission], dice: SeededDice) -> Outcome:
        return resolve(self.rules, position, submissions, dice)

    def view(self, position: Position, viewer: str | None = None) -> Position:
        return view(self.rules, position, viewer)

    def table_for(self, position: Position, viewer: str | None = None) -> Table:
        """A table to ask questions at, with only what the viewer may know on it."""
        return Table(self.rules, self.view(position, viewer))

    def awaited(self, position: Position) -> list[str]:
        """The sides whose orders are due."""
        return [] if position.over or not position.turn else Table(self.rules, position).acting

    def rosters(self, position: Position) -> dict[str, seats.Roster]:
        """The teams, by side. In a game without teams there are none, and each player's key is their side's."""
        return seats.rosters(Table(self.rules, position))

    def side_of(self, position: Position, person: str) -> str:
        """The side whose secrets a person shares. If they have no seat, it is not one that holds any."""
        return seats.side_of(Table(self.rules, position), person)

    def speakers(self, position: Position) -> list[str]:
        """The people whose orders are due."""
        table = Table(self.rules, position)
        return [seats.roster_of(table, side).speaker for side in self.awaited(position)]

    def fallen_silent(self, position: Position) -> bool:
        """Whether to pause and ask the GM. One who plays on is asked again after as many silent turns."""
        return position.silent_turns > 0 and position.silent_turns % self.rules.settings.silent_turns == 0

    def after_pause(self, position: Position) -> Position:
        """The same position, unless some rule takes note that play has stood still."""
        paused, _ = intervene(self.rules, position, lambda table: table.signal(Paused()))
        return position if paused == Table(self.rules, position).position() else paused

    def end_by_silence(self, position: Position) -> Outcome:
        return intervene(self.rules, position, closing.end_by_silence)

    def reseat(self, position: Position, side: str, applicant: str | None = None) -> Outcome:
        """Someone new takes over a side. If they come from the waiting list, `applicant` is their key on it."""
        return intervene(self.rules, position, partial(closing.reseat, side=side, applicant=applicant))

    def in_worlds(self, board: Board) -> Board:
        """As many copies of the board as the options ask for. Raises OptionError."""
        try:
            return several_worlds(board, self.options["worlds"], self.options["world_link"])
        except ValueError as error:
            raise OptionError(str(error)) from error

    def _preset_board(self) -> Board:
        board, bonuses = load_board(self.options["map"]), PRESETS[self.options["preset"]].bonuses
        continents = tuple(replace(each, bonus=bonuses.get(each.name, each.bonus)) for each in board.continents)
        return replace(board, continents=continents)
