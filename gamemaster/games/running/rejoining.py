"""After a restore, a game on another forum must catch up with its thread, which has gone on since the backup.

Until it has, each post is looked for before it is sent, and each turn that the thread reports is played again from the
posts before that report.
"""

from datetime import datetime, timedelta

from django.db.models import F

from gamemaster.forums.protocol import Draft
from gamemaster.games import clock
from gamemaster.games.incoming import intake
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Part, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.running import schedule, turns
from gamemaster.games.threads import thread

USUAL_DELAY = timedelta(minutes=15)  # from a deadline to its report; after a longer one, the GM had extended the turn


def note_restore(backup_time: datetime) -> None:
    Game.objects.update(queued_until=None, queued_since=None, working=False)
    connected = Game.objects.filter(venue=Game.Venue.FORUM).exclude(status=Game.Status.FINISHED)
    # One that had not yet caught up after an earlier restore keeps the earlier time.
    behind = connected.filter(restored_from__isnull=False, rejoined_at=None)
    connected.exclude(pk__in=behind).update(restored_from=backup_time, rejoined_at=None)


def rejoin(game_id: int) -> None:
    """Play one reported turn again; or, if there is none, take up play."""
    game = Game.objects.get(pk=game_id)
    turn = game.current_turn()
    if turn is None or game.restored_from is None or game.rejoined_at:
        return
    marker = outbox.marker_of_report(game, turn.number, turn.results.count() + 1)
    report = turn.is_undecided and thread.forum_of(game).find(Draft(text="", marker=marker, since=game.restored_from))
    if report:
        _close(game_id, turn.number, report.time)
        turns.resolve(game_id, turn.number, until=report.time)
    else:
        intake.collect(game_id, whole_turn=True)
        _take_up(game_id)


def _close(game_id: int, number: int, reported: datetime) -> None:
    with locked(game_id) as game:
        turn = game.turns.get(number=number)
        if not turn.is_undecided:
            return
        kept_time = turn.deadline and turn.deadline <= reported <= turn.deadline + USUAL_DELAY
        turn.cutoff = turn.cutoff or (turn.deadline if kept_time else reported)
        turn.state, turn.held, game.status = Turn.State.CLOSED, False, Game.Status.RUNNING
        turn.save(update_fields=["cutoff", "state", "held"])
        game.save(update_fields=["status"])
        turns.cancel_reminder(turn)


def _take_up(game_id: int) -> None:
    with locked(game_id) as game:
        game.rejoined_at = clock.now()
        # Reminders that fell due meanwhile may have been posted.
        game.turns.filter(state=Turn.State.OPEN).update(reminded_at=clock.now())
        bulletins = Part.objects.filter(post__game=game, post__kind__in=Outgoing.BULLETINS)
        found = bulletins.filter(sent_at__gt=game.restored_from, sent_at__lt=F("written_at"))
        turn = game.current_turn()
        if turn and found.exists():
            # What never passed through the forum is lost, so the board may differ from the one that was posted.
            if turn.state == Turn.State.OPEN:
                game.status = Game.Status.PAUSED
                schedule.set_deadline(turn, None)
            outbox.queue_alarm(game, notices.restored(game))
        game.save(update_fields=["rejoined_at", "status"])
