"""Queueing what we have to say. Call these under the game's lock, in the transaction that gives the cause."""

from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.games import clock
from gamemaster.games.models import Game, Outgoing, Player, PostVersion, Result
from gamemaster.reports.document import Document


def queue_opening(game: Game) -> None:
    game.outbox.create(kind=Outgoing.Kind.OPENING, marker=_marker(game, "start"))


def queue_report(game: Game, result: Result) -> None:
    marker = _marker(game, f"t{result.turn.number}r{result.revision}")
    game.outbox.create(kind=Outgoing.Kind.REPORT, marker=marker, result=result)


def queue_notice(game: Game, document: Document) -> None:
    marker = _marker(game, f"n{game.outbox.filter(kind=Outgoing.Kind.NOTICE).count()}")
    game.outbox.create(kind=Outgoing.Kind.NOTICE, marker=marker, document=storage.dump(document))


def queue_receipt(game: Game, version: PostVersion, document: Document, *, private: bool) -> None:
    post = version.post
    game.outbox.create(
        kind=Outgoing.Kind.RECEIPT,
        marker=_marker(game, f"{'p' if private else 'r'}{version.pk}{version.verdict[0]}"),
        to=post.player.account if private else "",
        answers=post.forum_id,
        document=storage.dump(document),
    )


def queue_news(game: Game, result: Result, player: Player, document: Document) -> None:
    marker = _marker(game, f"t{result.turn.number}r{result.revision}{player.side}")
    game.outbox.create(
        kind=Outgoing.Kind.NEWS, marker=marker, result=result, to=player.account, document=storage.dump(document)
    )


def next_announcement(game: Game) -> Outgoing | None:
    """The oldest that is unsent, if it may be tried now."""
    first = game.outbox.pending().filter(kind__in=Outgoing.ANNOUNCEMENTS).first()
    return first if first and first.not_before <= clock.now() else None


def ready_letters(game: Game) -> QuerySet[Outgoing]:
    return game.outbox.pending().exclude(kind__in=Outgoing.ANNOUNCEMENTS).filter(not_before__lte=clock.now())


def _marker(game: Game, label: str) -> str:
    return f"gm{label}x{game.secret(f'marker {label}')[:16]}"
