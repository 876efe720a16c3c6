"""What all connectors share. Each one adds only how its forum lists, posts and uploads."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import ClassVar

import httpx
from msgspec import Struct
from msgspec.structs import replace

from gamemaster.forums.guard import Network
from gamemaster.forums.protocol import BarredError, Draft, ForumError, Manners, Message, RejectedError, Sent, Upload
from gamemaster.forums.site import Answer, Site
from orders.markup import UNCLOSED, visible_text
from orders.reading import UnreadableError

USER_AGENT = "gamemaster (runs games of Risk)"  # with "bot" in it, NodeBB treats a member as a search engine
PATIENCE = timedelta(minutes=5)
_CLOCK_SLACK = timedelta(hours=2)  # how far a forum's clock may be behind ours
_LOGIN_PAUSE = timedelta(minutes=30)  # forums lock an account after a few wrong passwords


class Credentials(Struct, frozen=True):
    username: str
    secret: str  # a password, key or token

    def __repr__(self) -> str:
        return f"Credentials({self.username!r}, ...)"


class Identity(Struct, frozen=True):
    id: str
    name: str


class Memory(Struct):
    """What spares calls from one visit to the next. It is as secret as the credentials, and may be lost at any time."""

    me: Identity | None = None
    cookies: list[tuple[str, str, str, str]] = []  # name, value, domain and path
    notes: dict[str, str] = {}


class Thread(Struct, frozen=True):
    site: str  # the forum's address, ending in a slash
    id: str


class Connector(ABC):
    """A Forum on another site. Close it after use, and keep its memory."""

    title: ClassVar[str]
    example: ClassVar[str]  # of a thread's address
    needs: ClassVar[str]  # what the GM must give
    logs_in: ClassVar[bool] = False  # with a name and a password, and not with a key
    manners: ClassVar[Manners]
    _address: ClassVar[str]  # a pattern for what follows the host, with the groups `root` and `id`

    patience = PATIENCE

    def __init__(self, address: str, credentials: Credentials, memory: Memory, network: Network) -> None:
        self._thread = self.locate(address)
        self._credentials, self._memory, self._network = credentials, memory, network
        if not self.logs_in and not re.fullmatch("[!-~]*", credentials.username + credentials.secret):
            raise RejectedError("The key or its user name has a space or an unusual character in it. Copy it again.")
        self._site = Site(self._thread.site, {"User-Agent": USER_AGENT} | self._headers(), network, self._refusal)
        self._recalled: set[str] = set()
        for cookie in memory.cookies:
            self._site.client.cookies.set(*cookie)

    @classmethod
    def locate(cls, address: str) -> Thread:
        """From the address of any page of the thread, as a browser shows it."""
        try:
            url = httpx.URL(address.strip())
            found = re.match(cls._address, url.raw_path.decode())
        except (httpx.InvalidURL, UnicodeError):
            found = None
        if not found or url.scheme not in ("http", "https") or not url.host or url.userinfo:
            raise RejectedError(f"That is not the address of a thread on {cls.title}. One looks like {cls.example}")
        return Thread(f"{url.scheme}://{url.netloc.decode()}{found['root']}", found["id"])

    def close(self) -> None:
        self._memory.cookies = [(c.name, c.value or "", c.domain, c.path) for c in self._site.client.cookies.jar]
        self._site.client.close()

    @property
    def me(self) -> Identity:
        self._memory.me = self._memory.me or self._identify()
        return self._memory.me

    def read(self, since: datetime, players: Collection[str] = ()) -> Sequence[Message]:
        nobody = (self.me.id, "")  # guests have no id, so one cannot be told from another
        posts = [post for post in self._posts(since) if post.author_id not in nobody]
        letters = self._letters(since, {*players, *(post.author_id for post in posts)})
        self._memory.notes = {key: note for key, note in self._memory.notes.items() if key in self._recalled}
        seen = [each for each in _in_order([*posts, *letters]) if each.author_id not in nobody and not each.held]
        return list(map(_storable, seen))

    def send(self, draft: Draft) -> Sent:
        return self._write(draft) if draft.to else self._post(draft)

    def find(self, draft: Draft) -> Sent | None:
        since = draft.since - _CLOCK_SLACK
        for each in _in_order(self._written(since, draft.to) if draft.to else self._posts(since)):
            if draft.marker in each.text if each.author_id == self.me.id else carries(each, draft.marker):
                return Sent(each.id, each.time, each.held)
        return None

    def check(self) -> list[str]:
        """What would keep a game from running, or hamper it. Posts nothing. Raises if the credentials are refused."""
        self._memory.me = self._identify()
        now, faults = datetime.now(UTC), []
        if self._thread.site.startswith("http:"):
            faults.append("The address begins with http, so the credentials travel unencrypted.")
        trials: dict[str, Callable[[], object]] = {
            "The thread cannot be read.": lambda: self._posts(now),
            "Private messages cannot be read.": lambda: self._letters(now, ()),
            "The account's rights could not be checked.": lambda: faults.extend(self._hindrances()),
        }
        for fault, trial in trials.items():
            try:
                trial()
            except ForumError as error:
                faults.append(f"{fault} {error}")
        return faults

    @abstractmethod
    def upload(self, name: str, png: bytes) -> Upload: ...

    @abstractmethod
    def _identify(self) -> Identity: ...

    @abstractmethod
    def _hindrances(self) -> Iterable[str]:
        """What the forum says that our account lacks."""

    @abstractmethod
    def _posts(self, since: datetime) -> list[Message]:
        """At least those made since then, ours included. All of them or an error, never a guest's view."""

    @abstractmethod
    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        """Likewise, the private messages."""

    def _written(self, since: datetime, to: str) -> list[Message]:
        """Private messages among which are all that we have sent to that player since then."""
        return self._letters(since, [to])

    @abstractmethod
    def _post(self, draft: Draft) -> Sent: ...

    @abstractmethod
    def _write(self, draft: Draft) -> Sent:
        """Send a private message where nobody but its addressee can read it."""

    def _headers(self) -> dict[str, str]:
        return {}

    def _refusal(self, answer: Answer) -> ForumError:
        return self._refused(answer, "")

    def _refused(self, answer: Answer, words: str) -> RejectedError:
        return RejectedError(f"The forum refused (HTTP {answer.status}). {self._quoted(words)}".strip())

    def _login_refused(self, words: str) -> BarredError:
        what = "login" if self.logs_in else "key"
        return BarredError(f"The forum refused the {what}. {self._quoted(words)}".strip(), _LOGIN_PAUSE)

    def _quoted(self, words: str) -> str:
        """The forum's own words, fit to be shown and logged."""
        words = " ".join(words.replace(self._credentials.secret, "…").split())[:300]
        return f"It says: “{words}”" if words else ""

    def _recall(self, key: str, fetch: Callable[[], str]) -> str:
        """Something that never changes, fetched once, and forgotten when a read no longer asks for it."""
        self._recalled.add(key)
        if key not in self._memory.notes:
            self._memory.notes[key] = fetch()
        return self._memory.notes[key]


def carries(message: Message, marker: str) -> bool:
    """Whether the marker stands in it as a word, outside any quote. It is also the name of its map's file."""
    if marker not in message.text:
        return False
    try:
        own_words = visible_text(message.text, message.markup).partition(UNCLOSED)[0]
    except UnreadableError:
        return False
    return re.search(rf"\b{marker}\b(?!\.png)", own_words) is not None


def back_to(since: datetime, pages: Iterable[list[Message]]) -> list[Message]:
    """Takes pages, the last one first, until they reach back to then.

    Read this way round, a post that is removed meanwhile makes another come twice, and none be missed.
    """
    found: list[Message] = []
    for page in pages:
        found = page + found
        # Not by its first post, as some threads repeat their opening post on each page.
        if any(message.time < since for message in page[1:]):
            break
    return found


def at(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _storable(message: Message) -> Message:
    """PostgreSQL refuses a NUL, and one post with it would fail every read of its thread."""
    return replace(message, text=message.text.replace("\0", ""), author=message.author.replace("\0", ""))


def _in_order(messages: Iterable[Message]) -> list[Message]:
    return sorted({message.id: message for message in messages}.values(), key=lambda message: message.time)
