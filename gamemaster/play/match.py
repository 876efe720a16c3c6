"""A game's rules, gathered from its options and ready to play."""

from collections.abc import Sequence
from functools import partial

import msgspec

from gamemaster.engine.cards import risk_deck
from gamemaster.engine.dice import SeededDice
from gamemaster.engine.position import RISK, Deck, Position
from gamemaster.engine.rules import Rules, Settings, Submission
from gamemaster.engine.steps import closing
from gamemaster.engine.table import Table
from gamemaster.engine.turn import Outcome, intervene, resolve
from gamemaster.engine.view import view
from gamemaster.rules import redrisk
from gamemaster.rules.modules import MODULES
from gamemaster.rules.options import settle_options
from gamemaster.rules.rulebook import Options
from maps.board import Board, load_board


class Match:
    def __init__(self, options: Options, board: Board | None = None) -> None:
        """`board` is the one frozen when the game began. Raises OptionError."""
        self.options = settle_options(options)
        self.board = board or load_board(self.options["map"])
        self.books = (redrisk.REDRISK, *(MODULES[name] for name in self.options["modules"]))
        self.rules = Rules(
            board=self.board,
            settings=msgspec.convert(self.options, Settings),
            options=self.options,
            sign_up_steps=redrisk.SIGN_UP_STEPS,
            steps=redrisk.STEPS,
            effects=tuple(effect for book in self.books for effect in book.effects),
        )

    def opening(self) -> Position:
        """Turn 0, on an empty board."""
        return Table(self.rules, Position(decks={RISK: Deck(risk_deck(self.board))})).position()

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

    def fallen_silent(self, position: Position) -> bool:
        """Whether to pause and ask the GM. One who plays on is asked again after as many silent turns."""
        return position.silent_turns > 0 and position.silent_turns % self.rules.settings.silent_turns == 0

    def end_by_silence(self, position: Position) -> Outcome:
        return intervene(self.rules, position, closing.end_by_silence)

    def reseat(self, position: Position, side: str, applicant: str | None = None) -> Outcome:
        """Someone new takes over a side. If they come from the waiting list, `applicant` is their key on it."""
        return intervene(self.rules, position, partial(closing.reseat, side=side, applicant=applicant))
