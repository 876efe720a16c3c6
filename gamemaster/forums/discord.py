"""Discord, as a bot, in a thread or any other channel."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from gamemaster.forums.connector import Connector, Identity
from gamemaster.forums.protocol import (
    Draft,
    ForumError,
    Manners,
    Message,
    PictureRejectedError,
    RejectedError,
    Sent,
    Upload,
)
from gamemaster.forums.site import Answer
from gamemaster.reports import dialects

_API = "api/v10"
_EPOCH = 1_420_070_400_000  # ids begin with the milliseconds since then
_BATCH = 100
_SPOKEN = (0, 19)  # a message and a reply; the other types are notices
_CONTENT_FLAGS = 1 << 18 | 1 << 19
_SUPPRESS_EMBEDS = 1 << 2
_TOO_LARGE, _NO_PERMISSION = 40005, 50013
_CLOSED_DOORS = (10013, 50007, 50033, 50278)  # unknown user, no messages taken, invalid recipient, no server shared
_NO_CONTENT = "Discord hides what players write from the bot. Switch on “Message Content Intent” on its Bot page."


class _User(Struct):
    id: str
    username: str
    global_name: str | None = None


class _Message(Struct):
    id: int
    type: int
    author: _User
    content: str
    timestamp: datetime
    edited_timestamp: datetime | None = None
    webhook_id: str | None = None


class _ThreadState(Struct):
    locked: bool = False


class _Channel(Struct):
    id: str
    last_message_id: str | None = None
    thread_metadata: _ThreadState | None = None


class _ClosedDoorError(RejectedError):
    """Discord opens no private channel to this user."""


class Discord(Connector):
    title = "Discord"
    example = "https://discord.com/channels/123/456"
    needs = (
        "A bot's token. The bot needs the Message Content Intent, and the rights to view the channel, read its history,"
        " send messages (in threads too) and attach files."
    )
    manners = Manners(
        dialect=dialects.Discord(),
        longest=2_000,
        longest_private=2_000,
        pace=timedelta(seconds=1),
        poll=timedelta(seconds=30),
    )
    _address = r"(?P<root>/)channels/\d+/(?:\d+/threads/)?(?P<id>\d+)(?:[/?]|$)"

    def upload(self, name: str, png: bytes) -> Upload:
        """Discord takes a picture only with its message."""
        return Upload(f"{dialects.ATTACHED}{name}.png", f"{name}.png")

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bot {self._credentials.secret}", "User-Agent": "DiscordBot (gamemaster, 1)"}

    def _identify(self) -> Identity:
        me = self._site.get(f"{_API}/users/@me").shaped(_User)
        return Identity(me.id, me.username)

    def _hindrances(self) -> Iterator[str]:
        if not self._sees_content():
            yield _NO_CONTENT
        state = self._channel().thread_metadata
        if state and state.locked:
            yield "The thread is locked."

    def _posts(self, since: datetime) -> list[Message]:
        posts = self._after(self._thread.id, since, private=False)
        # Discord answers a lack of rights with nothing, which would pass for a turn in which nobody wrote.
        if not posts and self._channel().last_message_id and not self._batch(self._thread.id, limit=1):
            raise RejectedError("The bot lacks the right “Read Message History”.")
        if any(post.author_id and not post.text for post in posts) and not self._sees_content():
            raise RejectedError(_NO_CONTENT)
        return posts

    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        found = []
        for player in sorted(players):
            try:
                channel = self._private_channel(player)
            except _ClosedDoorError:
                continue  # a player who has left must not stop the game
            found += self._after(channel, since, private=True)
        return found

    def _post(self, draft: Draft) -> Sent:
        return self._create(self._thread.id, draft)

    def _write(self, draft: Draft) -> Sent:
        return self._create(self._private_channel(draft.to), draft)

    def _create(self, channel: str, draft: Draft) -> Sent:
        payload = {
            "content": draft.text,
            "allowed_mentions": {"parse": []},
            "nonce": draft.marker[-25:],
            "enforce_nonce": True,
            # Or Discord would visit a player's private link for a preview.
            "flags": _SUPPRESS_EMBEDS if draft.to else 0,
        }
        body: dict[str, Any] = {"json": payload}
        if draft.upload:
            files = {"files[0]": (draft.upload.key, draft.png, "image/png")}
            body = {"data": {"payload_json": msgspec.json.encode(payload).decode()}, "files": files}
        message = self._site.post(f"{_API}/channels/{channel}/messages", **body).shaped(_Message)
        return Sent(f"p{message.id}", message.timestamp)

    def _after(self, channel: str, since: datetime, *, private: bool) -> list[Message]:
        found: list[_Message] = []
        cursor = max((int(since.timestamp() * 1000) - _EPOCH << 22) - 1, 0)
        while True:
            batch = sorted(self._batch(channel, after=cursor, limit=_BATCH), key=lambda message: message.id)
            found += batch
            if len(batch) < _BATCH:
                return [_message(each, private) for each in found if each.type in _SPOKEN]
            cursor = batch[-1].id

    def _batch(self, channel: str, **params: int) -> list[_Message]:
        return self._site.get(f"{_API}/channels/{channel}/messages", **params).shaped(list[_Message])

    def _channel(self) -> _Channel:
        return self._site.get(f"{_API}/channels/{self._thread.id}").shaped(_Channel)

    def _private_channel(self, player: str) -> str:
        def fetch() -> str:
            body = {"recipient_id": player}
            return self._site.post(f"{_API}/users/@me/channels", harmless=True, json=body).shaped(_Channel).id

        return self._recall(f"channel {player}", fetch)

    def _sees_content(self) -> bool:
        return bool((self._site.get(f"{_API}/applications/@me").maybe("flags", int) or 0) & _CONTENT_FLAGS)

    def _refusal(self, answer: Answer) -> ForumError:
        code, words = answer.maybe("code", int), answer.maybe("message", str) or ""
        if answer.status == 401:
            return self._login_refused(words)
        refusal = self._refused(answer, words)
        if code in (_TOO_LARGE, _NO_PERMISSION):
            return PictureRejectedError(str(refusal))
        return _ClosedDoorError(str(refusal)) if code in _CLOSED_DOORS else refusal


def _message(message: _Message, private: bool) -> Message:
    author = message.author
    return Message(
        id=f"p{message.id}",
        author_id="" if message.webhook_id else author.id,
        author=author.global_name or author.username,
        text=message.content,
        markup="markdown",
        time=message.timestamp,
        edited=message.edited_timestamp,
        private=private,
        chat=True,
    )
