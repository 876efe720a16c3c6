"""What the service needs of a forum. Every connector, and the built-in thread, is one of these."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol

from msgspec import Struct

from orders.reading import Markup


class ForumError(Exception):
    """The forum could not be read or written. The GM is shown the message, so it holds no secret."""


class Message(Struct, frozen=True):
    """A post in the thread, or a private message to our account, as it now stands. Times are the forum's own."""

    id: str  # unique among the thread's posts and the private messages
    author_id: str
    author: str
    text: str
    markup: Markup
    time: datetime
    edited: datetime | None = None
    private: bool = False


class Draft(Struct, frozen=True):
    """Something of ours to send."""

    text: str  # in the forum's markup
    marker: str  # letters and digits that the post must carry, so that `find` knows it again
    to: str = ""  # the author_id that gets it privately; nobody for a post in the thread
    answers: str = ""  # the id of the message that it answers


class Sent(Struct, frozen=True):
    id: str
    time: datetime


class Forum(Protocol):
    """One game's thread. Any method may raise ForumError."""

    markup: Markup  # what we write in
    patience: timedelta  # after this long, a send whose answer was lost has either landed or never will

    def read(self, since: datetime) -> Sequence[Message]:
        """Posts and private messages made or edited since then, in the forum's order. Never our own."""

    def send(self, draft: Draft) -> Sent:
        """Post once. After an error the post may be there or not: `find` tells."""

    def find(self, draft: Draft) -> Sent | None:
        """Our own post with this draft's marker. A player's quote of it does not count."""

    def upload(self, name: str, png: bytes) -> str:
        """Store a picture, and give the address that shows it in a post."""
