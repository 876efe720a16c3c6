"""Queueing what we have to say. Call these under the game's lock, in the transaction that gives the cause."""

from datetime import timedelta

import msgspec
from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.games import clock
from gamemaster.games.models import Game, Outgoing, Player, PostVersion, Result
from gamemaster.reports.document import Document

BETWEEN_RECEIPTS = timedelta(minutes=5)  # in a thread on another forum


def queue_opening(game: Game) -> None:
    game.outbox.create(kind=Outgoing.Kind.OPENING, marker=marker_for(game, "start"))


def queue_report(game: Game, result: Result) -> None:
    marker = marker_of_report(game, result.turn.number, result.revision)
    game.outbox.create(kind=Outgoing.Kind.REPORT, marker=marker, result=result)
    _untried_receipts(game).update(not_before=clock.now())


def queue_notice(game: Game, document: Document, result: Result | None = None) -> Outgoing:
    """A notice about a result is cancelled with that result's report."""
    marker = marker_for(game, f"n{game.outbox.filter(kind=Outgoing.Kind.NOTICE).count()}")
    return game.outbox.create(kind=Outgoing.Kind.NOTICE, marker=marker, result=result, document=storage.dump(document))


def queue_receipt(game: Game, version: PostVersion, document: Document, *, private: bool) -> None:
    """On another forum it joins any receipts that are still waiting to go the same way."""
    post, due = version.post, clock.now()
    to = post.player.account if private else ""
    if game.venue == Game.Venue.FORUM:
        if _add_to_waiting(game, to, document):
            return
        last = game.outbox.filter(kind=Outgoing.Kind.RECEIPT, to="").last()
        if last and not private:
            due = max(due, min(last.sent_at or due, due) + BETWEEN_RECEIPTS)
    wording = post.versions.filter(pk__lte=version.pk).count()
    game.outbox.create(
        kind=Outgoing.Kind.RECEIPT,
        marker=marker_for(game, f"{'p' if private else 'r'}{wording}{version.verdict[0]}", post.forum_id),
        to=to,
        answers=post.forum_id,
        document=storage.dump(document),
        not_before=due,
    )


def queue_unasked_receipt(game: Game, to: str, document: Document) -> None:
    """One that answers no post."""
    marker = marker_for(game, f"c{game.outbox.count()}")
    game.outbox.create(kind=Outgoing.Kind.RECEIPT, marker=marker, to=to, document=storage.dump(document))


def queue_news(game: Game, result: Result, player: Player, document: Document) -> None:
    marker = marker_for(game, f"t{result.turn.number}r{result.revision}{player.side}")
    game.outbox.create(
        kind=Outgoing.Kind.NEWS, marker=marker, result=result, to=player.account, document=storage.dump(document)
    )


def queue_alarm(game: Game, document: Document) -> None:
    marker = marker_for(game, "a", str(game.ticket), clock.now().isoformat())
    game.outbox.create(kind=Outgoing.Kind.ALARM, marker=marker, document=storage.dump(document))


def has_ready(game: Game) -> bool:
    """Whether `next_announcement` or `ready_letters` would give anything, in one query."""
    pending = game.outbox.pending().values_list("kind", "not_before")
    announcements = [time for kind, time in pending if kind in Outgoing.ANNOUNCEMENTS]
    letters = [time for kind, time in pending if kind not in Outgoing.ANNOUNCEMENTS]
    return any(time <= clock.now() for time in announcements[:1] + letters)


def next_announcement(game: Game) -> Outgoing | None:
    """The oldest that is unsent, if it may be tried now."""
    first = game.outbox.pending().filter(kind__in=Outgoing.ANNOUNCEMENTS).first()
    return first if first and first.not_before <= clock.now() else None


def ready_letters(game: Game) -> QuerySet[Outgoing]:
    return game.outbox.pending().exclude(kind__in=Outgoing.ANNOUNCEMENTS).filter(not_before__lte=clock.now())


def marker_of_report(game: Game, turn: int, revision: int) -> str:
    return marker_for(game, f"t{turn}r{revision}")


def marker_of_part(game: Game, post: Outgoing, number: int) -> str:
    return post.marker if number == 1 else marker_for(game, f"o{number}", post.marker)


def _untried_receipts(game: Game) -> QuerySet[Outgoing]:
    return game.outbox.pending().filter(kind=Outgoing.Kind.RECEIPT, attempts=0)


def _add_to_waiting(game: Game, to: str, document: Document) -> bool:
    untried = _untried_receipts(game).filter(to=to)
    waiting = untried.last()
    if waiting is None:
        return False
    both = Document(msgspec.convert(waiting.document, Document).blocks + document.blocks)
    # A sender may have claimed it just now.
    return bool(untried.filter(pk=waiting.pk).update(document=storage.dump(both)))


def marker_for(game: Game, label: str, *about: str) -> str:
    """Not from a row's id, so that after a restore the same post gets the same marker again."""
    return f"gm{label}x{game.secret(' '.join(('marker', label, *about)))[:16]}"
