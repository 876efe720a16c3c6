"""Which games need work, and which work. The database is the only truth: losing the broker only costs a lease."""

from datetime import timedelta
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import Q

from gamemaster.forums.protocol import ForumError
from gamemaster.games import clock, intake, outbox, schedule, watch
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Turn, saved_forum_of

LEASE = timedelta(seconds=30)

Step = Literal["publish", "read_thread", "play_bots", "watch_turn", "close_turn", "resolve_turn"]


class Job(NamedTuple):
    step: Step
    game_id: int
    turn: int


def lease_due() -> list[Job]:
    """The next job of every game that has one and is not leased. A game has one job queued at a time."""
    now = clock.now()
    run_out, bots_due = Q(state=Turn.State.OPEN, deadline__lte=now), Q(state=Turn.State.OPEN, bots_due=True)
    closed = Q(state=Turn.State.CLOSED, held=False)
    by_the_clock = Q(game__saved_forum=None) & (run_out | closed | watch.due())
    turns = Turn.objects.filter(by_the_clock | bots_due, game__status=Game.Status.RUNNING)
    posts = Outgoing.objects.pending().filter(not_before__lte=now)
    games = Game.objects.filter(
        Q(pk__in=turns.values("game")) | Q(pk__in=posts.values("game")) | Q(read_due__lte=now),
        Q(queued_until=None) | Q(queued_until__lte=now),
    ).only("status", "read_due")
    # Most ticks find nothing, and need not wait for SQLite's write lock to learn that.
    if not games.exists():
        return []
    with transaction.atomic():
        jobs = [job for game in games.select_for_update(skip_locked=True) if (job := _next_job(game))]
        Game.objects.filter(pk__in=[job.game_id for job in jobs]).update(queued_until=now + LEASE)
    return jobs


def hand_on(game_id: int) -> Job | None:
    """After a job has gone well: lease the game for its next one, or let go of it."""
    with locked(game_id) as game:
        job = _next_job(game)
        game.queued_until = clock.now() + LEASE if job else None
        game.failures, game.trouble = 0, ""
        game.save(update_fields=["queued_until", "failures", "trouble"])
    return job


def set_aside(game_id: int, error: Exception) -> None:
    """After a job has failed: tell the GM, and leave the game alone for longer each time."""
    with locked(game_id) as game:
        game.failures += 1
        game.trouble = reason_for(error)
        game.queued_until = clock.now() + pause_after(game.failures)
        game.save(update_fields=["queued_until", "failures", "trouble"])


def pause_after(failures: int) -> timedelta:
    return timedelta(seconds=min(5 * 2 ** min(failures, 10), 600))


def reason_for(error: Exception) -> str:
    """What the GM may be told. The text of an unforeseen error could hold a seed or somebody's orders."""
    if isinstance(error, ForumError):
        return str(error)
    return f"An internal error ({type(error).__name__}). The service's log has the details."


def _next_job(game: Game) -> Job | None:
    turn = game.current_turn()
    step = _next_step(game, turn)
    return Job(step, game.pk, turn.number if turn else 0) if step else None


def _next_step(game: Game, turn: Turn | None) -> Step | None:
    now = clock.now()
    if outbox.next_announcement(game) or outbox.ready_letters(game).exists():
        return "publish"
    if turn is None or turn.state == Turn.State.RESOLVED:
        return None
    if game.read_due and game.read_due <= now:
        return "read_thread"
    if game.status != Game.Status.RUNNING:
        return None
    if saved_forum_of(game):  # only its GM knows when all the posts are in
        return "play_bots" if turn.bots_due and turn.state == Turn.State.OPEN else None
    if turn.state == Turn.State.CLOSED:
        return None if turn.held or intake.doubts(turn).exists() else "resolve_turn"
    if schedule.has_run_out(turn):
        return "close_turn"
    if turn.bots_due and turn.state == Turn.State.OPEN:
        return "play_bots"
    return "watch_turn" if game.turns.filter(watch.due(), pk=turn.pk).exists() else None
