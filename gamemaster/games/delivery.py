"""Getting each post of the outbox into its forum, once.

A sender claims the row and commits that before it goes near the forum. Whoever comes after an earlier attempt looks
for the marker before sending. Forums are called, and maps drawn, outside any transaction.
"""

import logging
from datetime import datetime

import msgspec

from gamemaster.engine import storage
from gamemaster.forums.protocol import Draft, Forum, Sent
from gamemaster.games import bulletins, clock, jobs, outbox, thread, turns
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Turn
from gamemaster.reports.document import Document
from gamemaster.reports.markup import render

log = logging.getLogger(__name__)


def deliver_announcements(game_id: int) -> None:
    """Send reports and notices in order, as far as they will go now."""
    while post := outbox.next_announcement(game := Game.objects.get(pk=game_id)):
        if not _attempt(game, post):
            return


def deliver_letters(game_id: int) -> None:
    """Send receipts and private news."""
    game = Game.objects.get(pk=game_id)
    for post in outbox.ready_letters(game):
        _attempt(game, post)


def _attempt(game: Game, post: Outgoing) -> bool:
    forum = thread.forum_of(game)
    claim = Outgoing.objects.pending().filter(pk=post.pk, attempts=post.attempts)
    if not claim.update(attempts=post.attempts + 1, not_before=clock.now() + forum.patience):
        return False
    mine = Outgoing.objects.pending().filter(pk=post.pk, attempts=post.attempts + 1)
    try:
        sent = forum.find(_draft(post, "")) if post.attempts else None
        if sent is None:
            document, deadline = _compose(game, post, forum)
            with locked(game.pk):
                # Drawing takes time. If it outlasted the claim, the post is somebody else's now.
                if not mine.update(document=storage.dump(document), not_before=clock.now() + forum.patience):
                    return False
                _fix_deadline(game, post, deadline)
            sent = forum.send(_draft(post, render(document, forum.markup)))
    except Exception as error:
        log.exception("Game %s: %s was not delivered and will be tried again", game.pk, post)
        pause = max(forum.patience, jobs.pause_after(post.attempts))
        mine.update(error=jobs.reason_for(error), not_before=clock.now() + pause)
        return False
    _record(game.pk, post, sent)
    return True


def _draft(post: Outgoing, text: str) -> Draft:
    return Draft(text, post.marker, to=post.to, answers=post.answers)


def _compose(game: Game, post: Outgoing, forum: Forum) -> tuple[Document, datetime | None]:
    if post.kind in Outgoing.BULLETINS:
        return bulletins.compose(game, post, forum)
    return msgspec.convert(post.document, Document), None


def _fix_deadline(game: Game, post: Outgoing, deadline: datetime | None) -> None:
    # Stored before sending, so that if the answer is lost the deadline is still the one that players were told.
    if post.kind in Outgoing.BULLETINS:
        game.turns.filter(state=Turn.State.COMING).update(deadline=deadline)


def _record(game_id: int, post: Outgoing, sent: Sent) -> None:
    with locked(game_id) as game:
        pending = game.outbox.pending().filter(pk=post.pk)
        is_news = pending.update(state=Outgoing.State.SENT, forum_id=sent.id, sent_at=sent.time, error="")
        if is_news and post.kind in Outgoing.BULLETINS:
            turns.open_next(game, post.result, sent.time)
