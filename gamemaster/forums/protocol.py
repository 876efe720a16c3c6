"""What the service needs of a forum. Every connector, and the built-in thread, is one of these."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Protocol

from msgspec import Struct

from gamemaster.reports.markup import Text
from orders.reading import Markup


class ForumError(Exception):
    """The forum could not be read or written. The GM is shown the message, so it holds no secret."""


class RejectedError(ForumError):
    """It is certain that the forum stored nothing. After any other error, a post may be there or not."""


class PictureRejectedError(RejectedError):
    """The post might be taken without its picture."""


class ThrottledError(RejectedError):
    """The account may not post again so soon."""

    def __init__(self, reason: str, wait: timedelta) -> None:
        super().__init__(reason)
        self.wait = wait


class BarredError(RejectedError):
    """The account must leave the forum alone for a while, reading included, or it risks being locked out."""

    def __init__(self, reason: str, wait: timedelta) -> None:
        super().__init__(reason)
        self.wait = wait


class Message(Struct, frozen=True):
    """A post in the thread, or a private message to our account, as it now stands. Times are the forum's own."""

    id: str  # unique among the thread's posts and the private messages; only the built-in thread's are all digits
    author_id: str
    author: str
    text: str
    markup: Markup
    time: datetime
    edited: datetime | None = None
    private: bool = False
    reworded: bool = False  # the forum says that it was edited, but not when
    chat: bool = False  # from a place where people write a line at a time
    subject: str = ""  # of a private message, or its conversation
    held: bool = False  # for moderation, so players cannot see it


class Upload(Struct, frozen=True):
    url: str  # what a Picture in the forum's dialect shows it by
    key: str = ""  # whatever the forum wants back with the post


class Draft(Struct, frozen=True, kw_only=True):
    """Something of ours to send."""

    text: str  # in the forum's dialect
    marker: str  # letters and digits that the post carries, so that `find` knows it again
    since: datetime  # it cannot have been posted before then
    subject: str = ""
    to: str = ""  # the author_id that gets it privately; nobody for a post in the thread
    to_name: str = ""
    answers: str = ""  # the id of the message that it answers
    upload: Upload | None = None
    png: bytes = b""  # the upload's content, for a forum that takes it only with the post


class Sent(Struct, frozen=True):
    id: str
    time: datetime
    held: bool = False  # taken for moderation: never to be sent again, and not to be seen yet


class Manners(Struct, frozen=True, kw_only=True):
    """How to behave on one kind of forum, as it is shipped."""

    dialect: Text
    longest: int  # characters in a post
    longest_private: int
    pace: timedelta  # between two posts of one account
    poll: timedelta = timedelta(minutes=2)


class Forum(Protocol):
    """One game's thread. Any method may raise ForumError."""

    patience: timedelta  # after this long, a send whose answer was lost has either landed or never will

    def read(self, since: datetime, players: Collection[str] = ()) -> Sequence[Message]:
        """All posts and private messages made since then, and perhaps older ones, but never our own.

        `players` are the author_ids whose private messages matter, for a forum that cannot list them.
        """

    def send(self, draft: Draft) -> Sent:
        """Post once. After an error the post may be there or not: `find` tells."""

    def find(self, draft: Draft) -> Sent | None:
        """The post with this draft's marker, be it sent by us or pasted by the GM. A quote of it does not count."""

    def upload(self, name: str, png: bytes) -> Upload:
        """Store a picture for a post in the thread."""
