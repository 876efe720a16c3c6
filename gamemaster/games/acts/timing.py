"""The GM's hand on the clock."""

from datetime import datetime, timedelta

from django.contrib.auth.models import User

from gamemaster.games import clock
from gamemaster.games.acts.acting import When, acting, acting_on_game
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Turn
from gamemaster.games.outgoing import notices
from gamemaster.games.running import schedule, turns
from gamemaster.games.running.pace import LONGEST_TURN, Pace, span_told
from gamemaster.games.setup import founding


def resolve_now(game_id: int, by: User, number: When, reason: str = "") -> None:
    """Close the turn ahead of its deadline."""
    with acting(game_id, by, number, reason) as (act, turn):
        if act.game.status == Game.Status.PAUSED:
            raise RefusedError("The game is paused. Resume it first.")
        if turn.state != Turn.State.OPEN:
            raise RefusedError(f"Turn {turn.number} is already closed.")
        turns.close(turn)
        act.record("resolve", f"The GM closed turn {turn.number}.")


def pause(game_id: int, by: User, number: When, reason: str = "") -> None:
    """Stop the clock. Orders are still taken, unless the deadline had already passed."""
    with acting(game_id, by, number, reason) as (act, turn):
        if act.game.status == Game.Status.PAUSED:
            raise RefusedError("The game is already paused.")
        if schedule.has_run_out(turn):
            turns.close(turn)
        text = f"The GM paused the game in turn {turn.number}."
        if turn.state == Turn.State.OPEN:
            schedule.set_deadline(turn, None)
            turns.cancel_reminder(turn)
            text += " Orders are still taken."
        act.set_status(Game.Status.PAUSED)
        act.record("pause", text)


def resume(game_id: int, by: User, number: When, reason: str = "") -> None:
    """Go on, with a whole turn's time from now."""
    with acting(game_id, by, number, reason) as (act, turn):
        if act.game.status != Game.Status.PAUSED:
            raise RefusedError("The game is not paused.")
        act.set_status(Game.Status.RUNNING)
        turns.show(act.game, act.game.load_match().after_pause(act.game.load_position()))
        text = "The GM resumed the game."
        if schedule.start_clock(act.game, turn):
            text += f" {notices.deadline_of(act.game, turn)}"
        act.record("resume", text)


def extend(game_id: int, by: User, number: When, deadline: datetime, extra: timedelta, reason: str = "") -> None:
    """Put off `deadline`, which must still be the turn's. Later turns keep their usual hour."""
    with acting(game_id, by, number, reason) as (act, turn):
        if turn.state != Turn.State.OPEN or schedule.has_run_out(turn):
            raise RefusedError(f"Turn {turn.number} has closed. To take more orders, roll it back after its report.")
        if turn.deadline is None:
            raise RefusedError("The clock is stopped, so there is no deadline to extend.")
        if turn.deadline != deadline:
            raise RefusedError(f"The deadline has already been moved. {notices.deadline_of(act.game, turn)}")
        if extra < timedelta(minutes=1) or extra % timedelta(minutes=1):
            raise RefusedError("Extend by a whole number of minutes, hours or days.")
        if deadline + extra - clock.now() > LONGEST_TURN:
            raise RefusedError(f"A deadline is at most {LONGEST_TURN.days} days away. Pause the game instead.")
        turn.usual_deadline = turn.usual_deadline or deadline
        schedule.set_deadline(turn, deadline + extra)
        turns.cancel_reminder(turn)
        act.record("extend", f"The GM extended the turn by {span_told(extra)}. {notices.deadline_of(act.game, turn)}")


def change_pace(game_id: int, by: User, number: When, pace: Pace, reason: str = "") -> None:
    """The deadline that players have been told stands. Reminders and early ends change at once."""
    with acting_on_game(game_id, by, number, reason) as act:
        game, old = act.game, act.game.load_pace()
        game.set_pace(founding.checked(pace))
        if game.load_pace() == old:
            raise RefusedError("The schedule is already so.")
        game.save()
        game.turns.filter(state=Turn.State.OPEN).update(alarm=clock.now())
        turn = game.current_turn()
        stands = [f"Unchanged: {notices.deadline_of(game, turn)}"] if turn and turn.deadline and not turn.cutoff else []
        act.record("schedule", "The GM changed the schedule.", [game.load_pace().told(), *stands])
