"""The built-in thread as the service sees it: one more forum."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.db.models import Q

from gamemaster.forums.protocol import Draft, Forum, Message, Sent, Upload
from gamemaster.games import clock
from gamemaster.games.models import Game, Picture, ThreadPost, connection_of
from gamemaster.games.threads.remote import RemoteThread


def forum_of(game: Game) -> Forum:
    if game.venue == Game.Venue.SAVED:
        return Tray(game.pk)
    connection = connection_of(game)
    return RemoteThread(connection) if connection else BuiltInThread(game.pk)


class BuiltInThread:
    patience = timedelta(seconds=30)

    def __init__(self, game_id: int) -> None:
        self._game_id = game_id
        self._posts = ThreadPost.objects.filter(game_id=game_id)

    def read(self, since: datetime, players: Collection[str] = ()) -> Sequence[Message]:
        return [
            Message(
                id=str(post.pk),
                author_id=post.account,
                author=post.author,
                text=post.text,
                markup="markdown",
                time=post.time,
                edited=post.edited,
                private=bool(post.private_to),
            )
            for post in self._posts.exclude(account="").filter(Q(time__gte=since) | Q(edited__gte=since))
        ]

    def send(self, draft: Draft) -> Sent:
        post, _ = ThreadPost.objects.get_or_create(
            game_id=self._game_id,
            marker=draft.marker,
            defaults={
                "author": "Gamemaster",
                "text": draft.text,
                "time": clock.now(),
                "private_to": draft.to,
                "answers_id": draft.answers or None,
            },
        )
        return Sent(str(post.pk), post.time)

    def find(self, draft: Draft) -> Sent | None:
        post = self._posts.filter(account="", marker=draft.marker).first()
        return Sent(str(post.pk), post.time) if post else None

    def upload(self, name: str, png: bytes) -> Upload:
        """The service's own copy is the one that this thread shows."""
        return Upload(Picture(game_id=self._game_id, name=name).get_absolute_url())


class Tray(BuiltInThread):
    """For a game run by saved pages. A post is out once it lies ready for the GM, and only the bots write here."""

    def send(self, draft: Draft) -> Sent:
        return Sent("", clock.now())
