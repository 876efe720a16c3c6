"""One attempt to get a post of the outbox into its forum.

The sender holds a claim on the post, and renews it before each step that changes anything. Whoever comes after an
attempt looks for the marker before sending. Forums are called, and maps drawn, outside any transaction.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import msgspec

from gamemaster.engine import storage
from gamemaster.forums.protocol import PictureRejectedError, RejectedError, Sent, ThrottledError
from gamemaster.games import clock
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Part, Turn, connection_of
from gamemaster.games.outgoing import bulletins
from gamemaster.games.outgoing.parts import Writer
from gamemaster.games.threads import thread
from gamemaster.reports.document import Document

FRESH = timedelta(minutes=5)  # a report that has waited longer is made again, with a later deadline

State = Part.State

_WHY_IT_WAITS = {
    State.HELD: "The forum holds it for a moderator's approval.",
    State.DOUBTFUL: "We cannot tell whether the forum took it, and will not send it again unless you say so.",
}


class LostClaimError(Exception):
    """The post was cancelled, or is somebody else's now."""


class WaitingError(Exception):
    """Only a moderator or the GM can move the post on."""


class Sender:
    def __init__(self, game: Game, post: Outgoing) -> None:
        self._game, self._post = game, post
        self._connection, self._forum = connection_of(game), thread.forum_of(game)
        self._writer = Writer(game, self._connection, post)
        self._is_first = post.attempts == 0  # so the post has no parts yet
        self._mine = Outgoing.objects.pending().filter(pk=post.pk, attempts=post.attempts + 1)

    def claim(self) -> bool:
        post, now = self._post, clock.now()
        free = Outgoing.objects.pending().filter(pk=post.pk, attempts=post.attempts, not_before__lte=now)
        if not free.update(attempts=post.attempts + 1, claimed=True, not_before=now + self._forum.patience):
            return False
        post.refresh_from_db()
        return True

    def release(self, pause: timedelta, error: str, *, failed: bool) -> None:
        """Leave the post for later; and if an answer was lost, until the forum has surely done with it."""
        lost = self._post.parts.filter(state=State.SENDING).exists()
        self._mine.update(
            claimed=lost,
            error=error,
            failures=self._post.failures + failed,
            not_before=clock.now() + (max(pause, self._forum.patience) if lost else pause),
        )

    def send(self) -> None:
        """Returns once every part is out."""
        parts, began = [] if self._is_first else list(self._post.parts.all()), clock.now()
        may_be_out = self._post.may_be_out(self._game)
        if may_be_out and not parts:
            parts = self._write(parts)
        for part in parts:
            # After a failure the GM has been offered the text, and may have pasted it.
            if part.state != State.OUT and (part.state != State.UNSENT or self._post.failures or may_be_out):
                self._look_for(part)
        if all(part.state == State.UNSENT and clock.now() - part.written_at > FRESH for part in parts):
            parts = self._write(parts)
        for part in parts:
            if part.state == State.UNSENT:
                self._send(part)
            if part.state != State.OUT:
                Part.objects.filter(pk=part.pk).exclude(state=State.OUT).update(unseen_at=began)
                raise WaitingError(_WHY_IT_WAITS[State(part.state)])

    def _look_for(self, part: Part) -> None:
        if sent := self._forum.find(self._writer.draft(part)):
            _note(part, sent)
        elif part.state == State.SENDING:
            with self._still_mine():
                part.losses += 1
                part.state = State.UNSENT if self._may_repeat(part) else State.DOUBTFUL
                part.save(update_fields=["losses", "state"])

    def _may_repeat(self, part: Part) -> bool:
        """It is not in the forum. But it may lie unseen in a moderator's queue, or be stored where we do not look."""
        return self._connection is None or (part.losses == 1 and self._connection.account.unmoderated)

    def _write(self, old: list[Part]) -> list[Part]:
        game, post = self._game, self._post
        is_bulletin = post.kind in Outgoing.BULLETINS
        if is_bulletin:
            document, deadline = bulletins.compose(game, post, self._forum)
        else:
            document, deadline = msgspec.convert(post.document, Document), None
        parts = self._writer.cut(document)
        with self._still_mine(document=storage.dump(document)):
            if old:
                post.parts.all().delete()
            if is_bulletin:
                # Stored before sending, so that if the answer is lost it is still the one that players were told.
                game.turns.filter(state=Turn.State.COMING).update(deadline=deadline)
            return Part.objects.bulk_create(parts)

    def _send(self, part: Part) -> None:
        draft, row = self._writer.draft(part), Part.objects.filter(pk=part.pk)
        with self._still_mine():
            row.update(state=State.SENDING)
        try:
            sent = self._forum.send(draft)
        except RejectedError as error:
            row.filter(state=State.SENDING).update(state=State.UNSENT)
            if not (draft.upload and isinstance(error, PictureRejectedError)):
                raise
            self._game.pictures.filter(name=self._post.marker).update(upload=None)
            raise ThrottledError(str(error), timedelta(seconds=5)) from None
        _note(part, sent)

    @contextmanager
    def _still_mine(self, **changes: object) -> Iterator[None]:
        with locked(self._game.pk, "id"):
            if not self._mine.update(not_before=clock.now() + self._forum.patience, **changes):
                raise LostClaimError
            yield


def _note(part: Part, sent: Sent) -> None:
    """Whoever holds the claim by now, this is what happened."""
    part.state = State.HELD if sent.held else State.OUT
    unsettled = Part.objects.filter(pk=part.pk).exclude(state=State.OUT)
    unsettled.update(state=part.state, forum_id=sent.id, sent_at=sent.time)
