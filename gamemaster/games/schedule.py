"""When a turn ends."""

from datetime import datetime, timedelta

from gamemaster.games import clock
from gamemaster.games.models import Game, Turn

OVERDUE_AFTER = timedelta(minutes=5)


def full_turn(game: Game) -> datetime:
    """A whole turn from now, rounded up to the minute, since posts name a deadline to the minute."""
    end = clock.now() + game.turn_length
    return end + timedelta(seconds=-end.second, microseconds=-end.microsecond) % timedelta(minutes=1)


def next_deadline(game: Game) -> datetime | None:
    """For a turn that opens now. None if the clock is stopped."""
    return full_turn(game) if game.status == Game.Status.RUNNING and not game.waits_for_people else None


def start_clock(game: Game, turn: Turn) -> bool:
    """Give an open turn of a running game its full length from now. Says whether it was such a turn."""
    if game.status != Game.Status.RUNNING or turn.state != Turn.State.OPEN:
        return False
    turn.deadline = full_turn(game)
    turn.save(update_fields=["deadline"])
    return True


def has_run_out(turn: Turn) -> bool:
    return turn.state == Turn.State.OPEN and turn.deadline is not None and turn.deadline <= clock.now()


def is_overdue(turn: Turn) -> bool:
    end = turn.cutoff or turn.deadline
    unfinished = turn.is_undecided or turn.state == Turn.State.RESOLVED
    return unfinished and end is not None and clock.now() - end >= OVERDUE_AFTER
