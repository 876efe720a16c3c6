"""Which games need work, and which work. The database is the only truth: losing the broker only costs a lease."""

import logging
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import Q

from gamemaster.forums.protocol import ForumError
from gamemaster.games import clock
from gamemaster.games.incoming import intake
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.running import schedule, watch

LEASE = timedelta(seconds=30)  # for a job in the queue, after which it is queued again
WORK_LEASE = timedelta(minutes=2)  # for one that has begun, after which its worker is taken for dead
ALARM_AFTER = 4  # failures in a row

_LEASE_FIELDS = ("ticket", "working", "queued_since", "queued_until", "failures", "trouble")
# What decides a game's next step.
_STEP_FIELDS = ("status", "venue", "resolves_early", "read_due", "restored_from", "rejoined_at")

_CUT_SHORT = "It did not end: its worker stopped or hung. The service's log has the details."

Step = Literal["publish", "rejoin", "read_thread", "play_bots", "watch_turn", "close_turn", "resolve_turn"]

log = logging.getLogger(__name__)


class Job(NamedTuple):
    step: Step
    game_id: int
    turn: int
    ticket: int


def lease_due() -> list[Job]:
    """The next job of every game that has one and is not leased. A game has one job queued at a time."""
    now = clock.now()
    unleased = Game.objects.filter(Q(queued_until=None) | Q(queued_until__lte=now))
    # Found without locks, which on many games would be held long enough to stall the workers.
    wanting = unleased.filter(_may_have_work(now)).only("ticket", *_STEP_FIELDS)
    found = {game.pk: job for game in wanting if (job := _next_job(game))}
    if not found:
        return []
    with transaction.atomic():
        free = unleased.filter(pk__in=found).only("ticket", "queued_since").select_for_update(skip_locked=True)
        games = [game for game in free if game.ticket == found[game.pk].ticket]
        for game in games:
            game.queued_since = game.queued_since or now
            # The longer a backlog lasts, the less often we add copies to it.
            game.queued_until = now + min(max(LEASE, now - game.queued_since), WORK_LEASE)
        Game.objects.bulk_update(games, ["queued_since", "queued_until"], batch_size=200)
    # Or a queue that is lost again and again would never get as far as the newest games.
    return [found[game.pk] for game in sorted(games, key=lambda game: game.queued_since or now)]


def begin(game_id: int, ticket: int) -> bool:
    """Whether to run this job. Behind a backlog it is queued several times, and only the first to arrive runs."""
    untroubled = Game.objects.filter(pk=game_id, ticket=ticket, working=False, failures=0)
    if untroubled.update(ticket=ticket + 1, working=True, queued_since=None, queued_until=clock.now() + WORK_LEASE):
        return True
    with locked(game_id, *_LEASE_FIELDS) as game:
        if game.ticket != ticket:
            return False
        if game.working:
            log.warning("Game %s: its last job did not end", game_id)
            _count_failure(game, _CUT_SHORT)
        # A job that kills its worker cannot set itself aside, so its pause is added beforehand.
        pause = pause_after(game.failures) if game.failures else timedelta()
        game.ticket, game.working, game.queued_since = ticket + 1, True, None
        game.queued_until = clock.now() + WORK_LEASE + pause
        _save(game)
    return True


def hand_on(game_id: int, ticket: int) -> Job | None:
    """After the job with that ticket has gone well: lease the game for its next one, or let go of it."""
    with locked(game_id, *_LEASE_FIELDS, *_STEP_FIELDS) as game:
        if game.ticket != ticket + 1:
            return None
        job, now = _next_job(game), clock.now()
        game.working, game.queued_since, game.queued_until = False, now if job else None, now + LEASE if job else None
        # Not sooner, or each good read of the thread would hide a turn that cannot be resolved.
        if job is None:
            game.failures, game.trouble = 0, ""
        _save(game)
    return job


def set_aside(game_id: int, ticket: int, error: Exception) -> None:
    """After the job with that ticket has failed: tell the GM, and leave the game alone for longer each time."""
    with locked(game_id) as game:
        if game.ticket != ticket + 1:
            return
        _count_failure(game, reason_for(error), is_ours=not isinstance(error, ForumError))
        game.working, game.queued_since, game.queued_until = False, None, clock.now() + pause_after(game.failures)
        _save(game)


def raise_alarm(game: Game) -> None:
    """Say in the thread that the game is held up, once for each hold-up. Needs the lock."""
    last = game.outbox.filter(kind__in=(Outgoing.Kind.ALARM, *Outgoing.BULLETINS)).last()
    if last is None or last.kind != Outgoing.Kind.ALARM:
        outbox.queue_alarm(game, notices.held_up(game))


def pause_after(failures: int) -> timedelta:
    return timedelta(seconds=min(5 * 2 ** min(failures, 10), 600))


def reason_for(error: Exception) -> str:
    """What the GM may be told. The text of an unforeseen error could hold a seed or somebody's orders."""
    if isinstance(error, ForumError):
        return str(error)
    return f"An internal error ({type(error).__name__}). The service's log has the details."


def _count_failure(game: Game, reason: str, *, is_ours: bool = True) -> None:
    game.failures, game.trouble = game.failures + 1, reason
    # A forum that is down would get the alarm only when there is no more cause for it.
    if is_ours and game.failures >= ALARM_AFTER:
        raise_alarm(game)


def _save(game: Game) -> None:
    game.save(update_fields=_LEASE_FIELDS)


def _may_have_work(now: datetime) -> Q:
    run_out, bots_due = Q(state=Turn.State.OPEN, deadline__lte=now), Q(state=Turn.State.OPEN, bots_due=True)
    closed = Q(state=Turn.State.CLOSED, held=False)
    by_the_clock = ~Q(game__venue=Game.Venue.SAVED) & (run_out | closed | watch.due())
    turns = Turn.objects.filter(by_the_clock | bots_due, game__status=Game.Status.RUNNING)
    posts = Outgoing.objects.pending().filter(not_before__lte=now)
    behind = Q(restored_from__isnull=False, rejoined_at=None)
    return Q(pk__in=turns.values("game")) | Q(pk__in=posts.values("game")) | Q(read_due__lte=now) | behind


def _next_job(game: Game) -> Job | None:
    turn = game.current_turn()
    step = _next_step(game, turn)
    return Job(step, game.pk, turn.number if turn else 0, game.ticket) if step else None


def _next_step(game: Game, turn: Turn | None) -> Step | None:
    now = clock.now()
    if outbox.has_ready(game):
        return "publish"
    if turn is None or turn.state == Turn.State.RESOLVED:
        return None
    if game.restored_from and not game.rejoined_at:
        return None if intake.doubts(turn).exists() else "rejoin"
    if game.read_due and game.read_due <= now:
        return "read_thread"
    if game.status != Game.Status.RUNNING:
        return None
    if game.venue == Game.Venue.SAVED:  # only its GM knows when all the posts are in
        return "play_bots" if turn.bots_due and turn.state == Turn.State.OPEN else None
    if turn.state == Turn.State.CLOSED:
        waits = turn.held or schedule.may_still_show_posts(game, turn) or intake.doubts(turn).exists()
        return None if waits else "resolve_turn"
    if schedule.has_run_out(turn):
        return "close_turn"
    if turn.bots_due and turn.state == Turn.State.OPEN:
        return "play_bots"
    return "watch_turn" if watch.is_due(game, turn) else None
