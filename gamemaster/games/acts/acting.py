"""What all acts share: the checks before them, and the record after."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from django.contrib.auth.models import User

from gamemaster.engine import storage
from gamemaster.engine.events import Event
from gamemaster.forums.protocol import ForumError
from gamemaster.games.incoming import intake
from gamemaster.games.locking import RefusedError, locked_by_gm
from gamemaster.games.models import Game, Turn
from gamemaster.games.outgoing import notices, outbox


class At(NamedTuple):
    """What the GM was looking at. After a rollback a turn's number comes round again, but not the game's revision."""

    turn: int
    revision: int


When = At | int  # a turn's number alone stands for whichever revision is current


@dataclass
class Acting:
    """An act under way, with the game's lock held."""

    game: Game
    by: User
    number: int
    reason: str

    @property
    def is_draft(self) -> bool:
        return self.game.status == Game.Status.DRAFT

    def record(
        self, kind: str, text: str, changes: Iterable[str] = (), events: Sequence[Event] = (), fingerprint: str = ""
    ) -> None:
        """Log it, and announce it unless the game has no thread yet."""
        act = self.game.acts.create(
            by=self.by,
            turn=self.number,
            kind=kind,
            text=text,
            reason=self.reason,
            changes=list(changes),
            events=storage.dump(events),
            fingerprint=fingerprint,
        )
        if not self.is_draft:
            outbox.queue_notice(self.game, notices.of_act(act))

    def set_status(self, status: Game.Status) -> None:
        self.game.status = status
        self.game.save(update_fields=["status"])


@contextmanager
def acting_on_game(game_id: int, by: User, number: When, reason: str) -> Iterator[Acting]:
    """For what can also be done to a game that has not started. Its turn may be in any state."""
    with locked_by_gm(game_id, by) as game:
        if game.status == Game.Status.FINISHED:
            raise RefusedError("The game is over.")
        meant = number if isinstance(number, At) else At(number, game.revision)
        turn = game.load_position().turn
        if meant.turn != turn:
            raise RefusedError(f"That was meant for turn {meant.turn}, but this is turn {turn}. Nothing was done.")
        if meant.revision != game.revision:
            raise RefusedError("The game has been rolled back since you opened that page. Nothing was done.")
        yield Acting(game, by, turn, reason)


@contextmanager
def acting(game_id: int, by: User, number: When, reason: str) -> Iterator[tuple[Acting, Turn]]:
    """For what needs a turn that is not yet resolved."""
    with acting_on_game(game_id, by, number, reason) as act:
        yield act, undecided_turn(act.game)


def undecided_turn(game: Game) -> Turn:
    turn = game.current_turn()
    if turn is None:
        raise RefusedError("The game has not started yet.")
    if not turn.is_undecided:
        raise RefusedError(f"Turn {turn.number} is resolved, and its report is on its way. Nothing was done.")
    return turn


def read_thread_first(game_id: int, by: User) -> None:
    """For an act that must not overlook a post made a moment ago."""
    try:
        if Game.objects.filter(pk=game_id, gm=by).exists():
            intake.collect(game_id)
    except ForumError as error:
        raise RefusedError(f"The thread must be read first, and that failed: {error}") from None
