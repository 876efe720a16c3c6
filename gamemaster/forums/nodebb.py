"""NodeBB, with a member's own password. An API token would not do, as it cannot upload."""

import html
import re
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import count
from typing import Any
from urllib.parse import quote

from msgspec import Struct, field
from msgspec.structs import replace

from gamemaster.forums.connector import Connector, Identity, at, back_to
from gamemaster.forums.pictures import fitted
from gamemaster.forums.protocol import Draft, ForumError, Manners, Message, RejectedError, Sent, ThrottledError, Upload
from gamemaster.forums.site import Answer
from gamemaster.reports import dialects

_ROOMS_A_PAGE = _LINES_A_PAGE = 50
# All refusals have the same status and code, so only their words tell a flood limit from the rest.
_IN_ENGLISH = {"lang": "en-GB"}
_TOO_SOON = re.compile(r"(\d+) second|too many messages|already posting")


class _Config(Struct, rename={"logged_in": "loggedIn"}):
    logged_in: bool
    csrf_token: str | bool = ""


class _User(Struct):
    uid: int | str = 0
    username: str = ""
    reputation: int = 0


class _Post(Struct):
    pid: int | str
    uid: int | str
    timestamp: int
    user: _User
    edited: int = 0
    deleted: bool | int = False


class _Pagination(Struct, rename="camel"):
    page_count: int


class _Privileges(Struct):
    can_reply: bool = field(name="topics:reply", default=True)


class _Topic(Struct, rename="camel"):
    logged_in: bool
    posts: list[_Post]
    pagination: _Pagination
    locked: bool | int = False
    privileges: _Privileges | None = None


class _Line(Struct, rename="camel"):
    mid: int | str
    fromuid: int | str
    timestamp: int
    from_user: _User
    edited: int = 0
    deleted: bool | int = False
    system: bool | int = False


class _Teaser(Struct):
    timestamp: int


class _Room(Struct, rename="camel"):
    room_id: int
    user_count: int = 0
    users: list[_User] = []
    public: bool | int = False
    teaser: _Teaser | None = None


class _Image(Struct):
    url: str


class _Status(Struct):
    message: str


class NodeBB(Connector):
    title = "NodeBB"
    example = "https://forum.example/topic/123/the-long-war"
    needs = "A member's user name and password."
    logs_in = True
    manners = Manners(dialect=dialects.NodeBB(), longest=32_000, longest_private=1_000, pace=timedelta(seconds=11))
    _address = r"(?P<root>/(?:[^?]*?/)??)topic/(?P<id>\d+)(?:[/?]|$)"
    _token = ""

    def upload(self, name: str, png: bytes) -> Upload:
        files = {"files[]": (f"{name}.png", fitted(png, 2_000_000), "image/png")}
        images = self._submit("api/post/upload", files=files).field("images", list[_Image])
        if not images:
            raise RejectedError("The forum took no picture.")
        # A wide picture is answered with the address of a copy that is too small to read.
        return Upload(re.sub(r"-resized(?=\.\w+$)", "", images[0].url))

    def _log_in(self) -> str:
        """Gives the token for writing. Every call begins here, as a guest would be shown the topic without a word."""
        if self._token:
            return self._token
        config = self._site.get("api/config").shaped(_Config)
        if not config.logged_in:
            login = {"username": self._credentials.username, "password": self._credentials.secret}
            headers = {"x-csrf-token": str(config.csrf_token)}
            self._site.post("api/v3/utilities/login", harmless=True, json=login, headers=headers, params=_IN_ENGLISH)
            config = self._site.get("api/config").shaped(_Config)
            if not config.logged_in:
                raise self._login_refused("")
        self._token = str(config.csrf_token)
        return self._token

    def _get(self, path: str, **params: Any) -> Answer:
        self._log_in()
        return self._site.get(path, **params)

    def _submit(self, path: str, **body: Any) -> Answer:
        headers = {"x-csrf-token": self._log_in()}
        return self._site.post(path, headers=headers, params=_IN_ENGLISH, **body).part("response")

    def _identify(self) -> Identity:
        me = self._get("api/self").shaped(_User)
        return Identity(str(me.uid), html.unescape(me.username))

    def _hindrances(self) -> Iterator[str]:
        topic = self._page(1)
        if topic.locked or (topic.privileges and not topic.privileges.can_reply):
            yield "The account may not reply in the topic. Is it locked?"
        if self._get("api/self").shaped(_User).reputation < 3:
            yield (
                "The account has less than 3 reputation. Unless the forum exempts it, it may post only every"
                " 2 minutes, and with none at all its posts wait for a moderator. A few upvotes mend that."
            )

    def _posts(self, since: datetime) -> list[Message]:
        first = self._page(1)
        last = first.pagination.page_count
        pages = (self._page(number) for number in range(last, 0, -1)) if last > 1 else [first]
        found = back_to(since, ([_message(post) for post in page.posts if not post.deleted] for page in pages))
        return [self._worded(post, f"api/v3/posts/{post.id[1:]}") for post in found if post.time >= since]

    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        found = []
        for room in self._rooms():
            if room.teaser and at(room.teaser.timestamp / 1000) >= since:
                path = f"api/v3/chats/{room.room_id}/messages"
                lines = back_to(since, self._last_first(path))
                found += [self._worded(line, f"{path}/{line.id[1:]}") for line in lines if line.time >= since]
        return found

    def _post(self, draft: Draft) -> Sent:
        answer = self._submit(f"api/v3/topics/{self._thread.id}", json={"content": draft.text})
        if answer.maybe("queued", bool):
            return Sent("", answer.time, held=True)
        post = _message(answer.shaped(_Post))
        return Sent(post.id, post.time)

    def _write(self, draft: Draft) -> Sent:
        # Asking for a room makes a new one each time.
        room = next((room for room in self._rooms() if _is_only_with(room, draft.to)), None)
        room = room or self._submit("api/v3/chats", harmless=True, json={"uids": [draft.to]}).shaped(_Room)
        line = _line(self._submit(f"api/v3/chats/{room.room_id}", json={"message": draft.text}).shaped(_Line))
        return Sent(line.id, line.time)

    def _page(self, number: int) -> _Topic:
        topic = self._get(f"api/topic/{self._thread.id}", page=number, sort="oldest_to_newest").shaped(_Topic)
        if not topic.logged_in:
            raise RejectedError("The forum logged us out.")
        return topic

    def _rooms(self) -> Iterator[_Room]:
        for number in count(1):
            answer = self._get("api/v3/chats", page=number, perPage=_ROOMS_A_PAGE).part("response")
            yield from (rooms := answer.field("rooms", list[_Room]))
            if len(rooms) < _ROOMS_A_PAGE:
                return

    def _last_first(self, path: str) -> Iterator[list[Message]]:
        for start in count(0, _LINES_A_PAGE):
            lines = self._get(path, start=start).part("response").field("messages", list[_Line])
            yield [_line(line) for line in lines if not (line.deleted or line.system)]
            if len(lines) < _LINES_A_PAGE:
                return

    def _worded(self, message: Message, path: str) -> Message:
        """Lists give only HTML, in which a line typed right under a quote has become part of the quote."""

        def fetch() -> str:
            return self._get(f"{path}/raw").part("response").field("content", str)

        return replace(message, text=self._recall(f"{message.id} {message.edited}", fetch))

    def _refusal(self, answer: Answer) -> ForumError:
        status = answer.maybe("status", _Status)
        words = status.message if status else ""
        if answer.path.endswith("/login"):
            return self._login_refused(words)
        if soon := _TOO_SOON.search(words):
            return ThrottledError(self._quoted(words), timedelta(seconds=min(int(soon[1] or 30), 3600)))
        return self._refused(answer, words)


def _is_only_with(room: _Room, uid: str) -> bool:
    return room.user_count == 2 and not room.public and uid in (str(user.uid) for user in room.users)


def _message(post: _Post) -> Message:
    return _unworded(f"p{quote(str(post.pid), safe='')}", post.uid, post.user, post)


def _line(line: _Line) -> Message:
    message = _unworded(f"m{quote(str(line.mid), safe='')}", line.fromuid, line.from_user, line)
    return replace(message, private=True, chat=True)


def _unworded(message_id: str, uid: int | str, user: _User, times: _Post | _Line) -> Message:
    return Message(
        id=message_id,
        author_id="" if uid in (0, "0") else str(uid),
        author=html.unescape(user.username),
        text="",
        markup="markdown",
        time=at(times.timestamp / 1000),
        edited=at(times.edited / 1000) if times.edited else None,
    )
