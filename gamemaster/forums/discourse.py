"""Discourse, with a member's own user API key or a key from an administrator."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import count
from urllib.parse import quote

from msgspec import Struct

from gamemaster.forums.connector import Connector, Identity, back_to
from gamemaster.forums.pictures import fitted
from gamemaster.forums.protocol import Draft, ForumError, Manners, Message, RejectedError, Sent, Upload
from gamemaster.forums.site import Answer
from gamemaster.reports import dialects

_CHUNK = 20
_REGULAR = 1  # the other types of post are notices and whispers


class _Post(Struct):
    id: int
    topic_id: int
    created_at: datetime
    updated_at: datetime
    user_id: int | None = None
    username: str | None = None
    raw: str | None = None
    version: int = 1
    post_type: int = _REGULAR
    hidden: bool = False
    user_deleted: bool = False
    deleted_at: datetime | None = None


class _Stream(Struct):
    posts: list[_Post]
    stream: list[int] | None = None


class _User(Struct):
    id: int
    username: str = ""
    trust_level: int = 1
    staff: bool = False


class _Details(Struct):
    can_create_post: bool = False
    created_by: _User | None = None
    allowed_users: list[_User] = []
    allowed_groups: list[object] = []


class _Topic(Struct):
    id: int
    title: str
    post_stream: _Stream
    details: _Details


class _Participant(Struct):
    user_id: int


class _Listed(Struct):
    id: int
    title: str
    bumped_at: datetime
    participants: list[_Participant] = []


class _TopicList(Struct):
    topics: list[_Listed] = []
    more_topics_url: str | None = None


class Discourse(Connector):
    title = "Discourse"
    example = "https://forum.example/t/the-long-war/123"
    needs = "A member's own key, which the forum gives on request; or an administrator's API key, with its user name."
    # A member's key has 2,880 calls a day, and each conversation costs one at each look.
    manners = Manners(
        dialect=dialects.Discourse(),
        longest=32_000,
        longest_private=32_000,
        pace=timedelta(seconds=6),
        poll=timedelta(minutes=10),
    )
    _address = r"(?P<root>/(?:[^?]*?/)??)t/(?:(?!\d+/)[^/]+/)?(?P<id>\d+)(?:[/?]|$)"

    def upload(self, name: str, png: bytes) -> Upload:
        form = {"upload_type": "composer", "type": "composer", "synchronous": "true"}
        files = {"file": (f"{name}.png", fitted(png, 4_000_000), "image/png")}
        return Upload(self._site.post("uploads.json", data=form, files=files).field("short_url", str))

    def _headers(self) -> dict[str, str]:
        name, key = self._credentials.username, self._credentials.secret
        return {"Accept": "application/json"} | (
            {"Api-Key": key, "Api-Username": name} if name else {"User-Api-Key": key}
        )

    def _identify(self) -> Identity:
        me = self._account()
        return Identity(str(me.id), me.username)

    def _account(self) -> _User:
        return self._site.get("session/current.json").field("current_user", _User)

    def _hindrances(self) -> Iterator[str]:
        me, details = self._account(), self._topic(self._thread.id).details
        if not details.can_create_post:
            yield "The account may not reply in the topic. Is it closed?"
        if not me.staff and me.trust_level == 0:
            yield "The account is at trust level 0: it may reply only 3 times in a topic, and send no messages."
        if not me.staff and (details.created_by is None or details.created_by.id != me.id):
            yield "The account did not start the topic, so Discourse may refuse more than 3 of its replies in a row."

    def _posts(self, since: datetime) -> list[Message]:
        return back_to(since, self._last_first(self._topic(self._thread.id), private=False))

    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        topics = (self._topic(listed.id) for listed in self._conversations(since))
        return [letter for topic in topics for letter in back_to(since, self._last_first(topic, private=True))]

    def _post(self, draft: Draft) -> Sent:
        return self._create(draft, topic_id=self._thread.id)

    def _write(self, draft: Draft) -> Sent:
        for listed in self._conversations(draft.since - timedelta(days=30)):
            is_theirs = listed.title == draft.subject and draft.to in (str(p.user_id) for p in listed.participants)
            if is_theirs or draft.answers.startswith(f"m{listed.id}-"):
                details = self._topic(listed.id).details
                readers = {self.me.id, *(str(user.id) for user in details.allowed_users)}
                if readers == {self.me.id, draft.to} and details.can_create_post and not details.allowed_groups:
                    return self._create(draft, topic_id=str(listed.id))
        # Messages are addressed by name, and a name can pass to somebody else.
        if str(self._site.get(f"u/{quote(draft.to_name, safe='')}.json").field("user", _User).id) != draft.to:
            raise RejectedError(f"The name {draft.to_name} now belongs to another member.")
        return self._create(draft, archetype="private_message", target_recipients=draft.to_name, title=draft.subject)

    def _create(self, draft: Draft, **where: str) -> Sent:
        answer = self._site.post("posts.json", json={"raw": draft.text, **where})
        if answer.maybe("action", str) == "enqueued":
            return Sent("", answer.time, held=True)
        post = answer.maybe("post", _Post) or answer.shaped(_Post)
        return Sent(_id_of(post, private=bool(draft.to)), post.created_at, held=post.hidden)

    def _topic(self, topic_id: str | int) -> _Topic:
        return self._site.get(f"t/{topic_id}.json", include_raw="true").shaped(_Topic)

    def _conversations(self, since: datetime) -> list[_Listed]:
        found: dict[int, _Listed] = {}
        for folder in ("private-messages", "private-messages-sent"):
            for number in count():
                path = f"topics/{folder}/{quote(self.me.name, safe='')}.json"
                page = self._site.get(path, page=number).field("topic_list", _TopicList)
                recent = [listed for listed in page.topics if listed.bumped_at >= since]
                found |= {listed.id: listed for listed in recent}
                if not (page.more_topics_url and recent):
                    break
        return list(found.values())

    def _last_first(self, topic: _Topic, *, private: bool) -> Iterator[list[Message]]:
        ids = topic.post_stream.stream
        if ids is None:
            raise RejectedError("The topic has grown too long for Discourse to list its posts.")
        at_hand = {post.id: post for post in topic.post_stream.posts if post.raw is not None}
        for end in range(len(ids), 0, -_CHUNK):
            chunk = ids[max(end - _CHUNK, 0) : end]
            if all(post_id in at_hand for post_id in chunk):
                posts = [at_hand[post_id] for post_id in chunk]
            else:
                answer = self._site.get(f"t/{topic.id}/posts.json", include_raw="true", **{"post_ids[]": chunk})
                posts = answer.field("post_stream", _Stream).posts
            yield [_message(post, topic, private) for post in posts if _is_shown(post)]

    def _refusal(self, answer: Answer) -> ForumError:
        words = " ".join(answer.maybe("errors", list[str]) or [])
        if answer.status == 403 and answer.path.endswith("/session/current.json"):
            return self._login_refused(words)
        return self._refused(answer, words)


def _is_shown(post: _Post) -> bool:
    return post.post_type == _REGULAR and not (post.user_deleted or post.deleted_at)


def _id_of(post: _Post, *, private: bool) -> str:
    return f"m{post.topic_id}-{post.id}" if private else f"p{post.id}"


def _message(post: _Post, topic: _Topic, private: bool) -> Message:
    if post.raw is None and not post.hidden:
        raise RejectedError("The forum did not give the text of a post.")
    return Message(
        id=_id_of(post, private=private),
        # The site's own bots have ids below 0.
        author_id=str(post.user_id) if post.user_id and post.user_id > 0 else "",
        author=post.username or "",
        text=post.raw or "",
        markup="markdown",
        time=post.created_at,
        # updated_at also moves without an edit.
        edited=post.updated_at if post.version > 1 else None,
        private=private,
        subject=topic.title if private else "",
        held=post.hidden,
    )
