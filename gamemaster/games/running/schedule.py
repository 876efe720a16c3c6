"""When a turn ends."""

from datetime import datetime, timedelta

from gamemaster.games import clock
from gamemaster.games.models import Game, Turn

OVERDUE_AFTER = timedelta(minutes=5)
FORUM_LAG = timedelta(seconds=15)  # it dates a post before storing it, and its clock may be behind ours


def next_deadline(game: Game) -> datetime | None:
    """For a turn that opens now. None if the clock is stopped."""
    if game.status != Game.Status.RUNNING or game.waits_for_people:
        return None
    pace, now, last = game.load_pace(), clock.now(), game.current_turn()
    on_time = last and last.deadline and last.cutoff == last.deadline and now - last.deadline <= pace.leeway
    return pace.deadline(now, (last.usual_deadline or last.deadline) if last and on_time else None)


def start_clock(game: Game, turn: Turn) -> bool:
    """Give an open turn of a running game its full length from now. Says whether it was such a turn."""
    if game.status != Game.Status.RUNNING or turn.state != Turn.State.OPEN:
        return False
    turn.usual_deadline = None
    set_deadline(turn, game.load_pace().deadline(clock.now()))
    return True


def set_deadline(turn: Turn, deadline: datetime | None) -> None:
    turn.deadline, turn.alarm = deadline, clock.now()
    turn.save(update_fields=["deadline", "usual_deadline", "alarm"])


def has_run_out(turn: Turn) -> bool:
    return turn.state == Turn.State.OPEN and turn.deadline is not None and turn.deadline <= clock.now()


def may_still_show_posts(game: Game, turn: Turn) -> bool:
    """Whether the forum could yet show a post that it dates before the closed turn's cut-off."""
    return turn.cutoff is not None and clock.now() < turn.cutoff + FORUM_LAG and game.venue == Game.Venue.FORUM


def is_overdue(turn: Turn) -> bool:
    end = turn.released_at or turn.cutoff or turn.deadline
    unfinished = (turn.is_undecided and not turn.held) or turn.state == Turn.State.RESOLVED
    return unfinished and end is not None and clock.now() - end >= OVERDUE_AFTER
