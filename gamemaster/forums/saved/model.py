"""What a saved page holds. No markup or address is kept, so neither is a token or a session id."""

from datetime import datetime, tzinfo
from typing import Literal

from msgspec import Struct

Software = Literal["XenForo", "phpBB", "vBulletin"]


class SavedPageError(Exception):
    """The page cannot be read. The message tells the GM why, and what to do."""


class Hints(Struct, frozen=True):
    """What the GM knows. Each is used only where the page does not tell."""

    zone: tzinfo | None = None
    day_first: bool | None = None  # whether 03-04-2026 is in April
    saved: datetime | None = None  # with a zone; settles "Today" and "5 minutes ago"
    encoding: str = ""


class Doubt(Struct, frozen=True):
    about: Literal["time", "author", "quote", "text"]
    question: str  # for the GM; plain text, which may hold a player's words


class Member(Struct, frozen=True):
    name: str
    id: str = ""


class Post(Struct, frozen=True):
    """With doubts, the fields are a best guess that the GM must confirm."""

    id: str  # the forum's own, or made up if pasted; threads and private messages are numbered apart
    author: str
    author_id: str  # empty for a guest, and in pasted text
    time: datetime | None  # None comes with a doubt
    edited: datetime | None
    body: str  # HTML of our own making, for the order reader; safe to show
    text: str  # what the author said: no quotes, struck text or signature
    doubts: tuple[Doubt, ...] = ()


class Page(Struct, frozen=True, kw_only=True):
    software: Software
    private: bool = False
    thread_id: str = ""  # of the thread or conversation; empty if the page does not tell
    title: str = ""
    members: tuple[Member, ...] = ()  # of a conversation
    number: int = 1  # 0 if pasted text does not tell
    count: int = 1  # of pages in the thread
    saved: datetime | None = None  # when the forum sent the page, or failing that when the browser saved it
    zone: tzinfo | None = None  # of the dates as shown, if the page tells
    viewer: Member | None = None  # who was logged in
    pasted: bool = False
    posts: tuple[Post, ...] = ()
    warnings: tuple[str, ...] = ()


class Thread(Struct, frozen=True, kw_only=True):
    """The pages of one thread or conversation, put together."""

    software: Software
    private: bool
    id: str
    title: str
    members: tuple[Member, ...]
    posts: tuple[Post, ...]
    pages: tuple[Page, ...]  # in order
    missing: tuple[int, ...]  # the numbers of the pages that were not given
