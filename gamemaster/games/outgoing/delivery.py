"""Getting each post of the outbox into its forum, once; and the GM's say where we cannot tell."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db.models import F

from gamemaster.forums.protocol import BarredError, ForumError, ThrottledError
from gamemaster.games import clock
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Outgoing, Part, Turn, connection_of
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.outgoing.parts import Writer
from gamemaster.games.outgoing.sending import LostClaimError, Sender, WaitingError
from gamemaster.games.running import jobs, schedule, turns
from gamemaster.games.threads import remote, thread

LOOK_AGAIN = timedelta(minutes=5)  # for a post that is held or doubtful
SLOW = timedelta(minutes=15)  # a post that takes longer than this is not merely waiting its turn

log = logging.getLogger(__name__)


def deliver_announcements(game_id: int) -> None:
    """Send reports and notices in order, as far as they will go now."""
    while post := outbox.next_announcement(Game(pk=game_id)):
        if not _attempt(Game.objects.get(pk=game_id), post):
            return


def deliver_letters(game_id: int) -> None:
    """Send receipts and private news."""
    letters = outbox.ready_letters(Game(pk=game_id))
    if not letters:
        return
    game = Game.objects.get(pk=game_id)
    for post in letters:
        # Under a flood limit, a dozen private messages would hold the report up for minutes.
        if not (post.to and game.venue == Game.Venue.FORUM and outbox.next_announcement(game)):
            _attempt(game, post)


def confirm(game_id: int, part_id: int) -> None:
    """The GM says that this part is in the forum, or need not be."""
    game = Game.objects.get(pk=game_id)
    part, sent = _unsettled(game, part_id), None
    # The next turn opens at the post's own time, if the forum will tell it.
    with suppress(ForumError):
        sent = thread.forum_of(game).find(Writer(game, connection_of(game), part.post).draft(part))
    with locked(game_id) as game:
        part = _unsettled(game, part_id)
        part.state = Part.State.OUT
        part.forum_id, part.sent_at = (sent.id, sent.time) if sent else ("", part.sent_at or clock.now())
        part.save()
        _take_over(part.post)
        _record(game, part.post)


def send_again(game_id: int, part_id: int) -> None:
    """The GM says that this part is not in the forum, and never will be. It is still looked for first."""
    with locked(game_id) as game:
        part = _unsettled(game, part_id)
        if part.state == Part.State.SENDING:
            raise RefusedError("The forum may still be storing it. We look for it within five minutes.")
        part.state, part.losses, part.sent_at = Part.State.UNSENT, 0, None
        part.save()
        _take_over(part.post)


def _unsettled(game: Game, part_id: int) -> Part:
    waiting = Part.objects.filter(post__in=game.outbox.pending().exclude(error="")).exclude(state=Part.State.OUT)
    part = waiting.filter(pk=part_id).first()
    if part is None:
        raise RefusedError("That post has moved on since you loaded the page.")
    return part


def _take_over(post: Outgoing) -> None:
    """Ends any sender's claim. The next one comes at once, unless another part is still on its way."""
    row = Outgoing.objects.filter(pk=post.pk)
    row.update(attempts=F("attempts") + 1, failures=1)
    if not post.parts.filter(state=Part.State.SENDING).exists():
        row.update(not_before=clock.now(), claimed=False)


def _attempt(game: Game, post: Outgoing) -> bool:
    sender = Sender(game, post)
    if not sender.claim():
        return False
    try:
        sender.send()
    except LostClaimError:
        pass
    except WaitingError as why:
        sender.release(LOOK_AGAIN, str(why), failed=True)
    except ThrottledError as error:
        is_slow = clock.now() - post.created_at > SLOW
        sender.release(error.wait, post.error or (str(error) if is_slow else ""), failed=is_slow)
    except Exception as error:
        is_foreseen, reason = isinstance(error, ForumError), jobs.reason_for(error)
        log.warning("Game %s: %s was not delivered: %s", game.pk, post, reason, exc_info=not is_foreseen)
        pause = error.wait if isinstance(error, BarredError) else jobs.pause_after(post.failures)
        sender.release(pause, reason, failed=True)
        if not is_foreseen and post.kind in Outgoing.ANNOUNCEMENTS and post.failures + 1 >= jobs.ALARM_AFTER:
            with locked(game.pk) as game:
                jobs.raise_alarm(game)
    else:
        # Only a bulletin needs the position and the board, which are most of the row.
        fields = () if post.kind in Outgoing.BULLETINS else ("status", "venue", "read_due")
        with locked(game.pk, *fields) as game:
            _record(game, post)
        return True
    return False


def _record(game: Game, post: Outgoing) -> None:
    """If all its parts are out, so is the post. Needs the lock."""
    parts = list(post.parts.defer("document"))
    times = [part.sent_at for part in parts if part.state == Part.State.OUT and part.sent_at]
    if not parts or len(times) < len(parts):
        return
    pending = game.outbox.pending().filter(pk=post.pk)
    sent = {"state": Outgoing.State.SENT, "forum_id": parts[0].forum_id, "sent_at": times[0]}
    if not pending.update(**sent, error="", claimed=False):
        return
    connection = connection_of(game)
    if post.kind in Outgoing.BULLETINS:
        # A post that was held may keep the time at which it was sent, but nobody can have answered it until it showed.
        turns.open_next(game, post.result, max(times[0], parts[0].unseen_at or times[0]))
        if connection and (any(part.unseen_at for part in parts) or max(times) - parts[0].written_at > SLOW):
            _give_full_time(game)
    # Polling begins with the opening post, and again with the notice that reopens a finished game.
    if connection and game.read_due is None:
        game.read_due = remote.next_look(game, connection)
        game.save(update_fields=["read_due"])


def _give_full_time(game: Game) -> None:
    """Players saw the report long after it had fixed their deadline, which may even have passed."""
    turn = game.turns.filter(state=Turn.State.OPEN, deadline__isnull=False).first()
    told = turn.deadline if turn else None
    if turn and schedule.start_clock(game, turn) and turn.deadline != told:
        outbox.queue_notice(game, notices.clock_started(game, turn))
