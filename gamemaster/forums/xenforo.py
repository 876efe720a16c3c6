"""XenForo 2.1 and later, through its REST API."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import count

from msgspec import Struct

from gamemaster.forums.connector import Connector, Identity, at, back_to
from gamemaster.forums.protocol import Draft, ForumError, Manners, Message, RejectedError, Sent, ThrottledError, Upload
from gamemaster.forums.site import Answer
from gamemaster.reports import dialects

_SCOPES = ("thread:read", "thread:write", "conversation:read", "conversation:write", "attachment:write")


class _Post(Struct):
    post_id: int
    user_id: int
    username: str
    post_date: int
    message: str
    message_state: str
    last_edit_date: int = 0


class _Letter(Struct):
    message_id: int
    user_id: int
    username: str
    message_date: int
    message: str


class _Conversation(Struct):
    conversation_id: int
    title: str
    user_id: int
    recipient_count: int
    start_date: int
    first_message_id: int
    last_message_date: int
    recipients: dict[str, str] | list[str] = {}  # names by id; PHP writes an empty one as a list
    can_reply: bool = True


class _Pagination(Struct):
    last_page: int


class _Page(Struct):
    pagination: _Pagination
    posts: list[_Post] = []
    messages: list[_Letter] = []
    conversations: list[_Conversation] = []


class _User(Struct):
    user_id: int = 0
    username: str = ""


class _Key(Struct):
    allow_all_scopes: bool
    scopes: dict[str, bool] | list[str] = []


class _Thread(Struct):
    can_reply: bool


class _Attachment(Struct):
    attachment_id: int


class _Uploaded(Struct):
    key: str
    attachment: _Attachment


class _Error(Struct):
    code: str
    message: str


class XenForo(Connector):
    title = "XenForo"
    example = "https://forum.example/threads/the-long-war.123/"
    needs = f"A user key, which only a super administrator can make, with the scopes {', '.join(_SCOPES)}."
    manners = Manners(dialect=dialects.XenForo(), longest=10_000, longest_private=10_000, pace=timedelta(seconds=31))
    _address = r"(?P<root>/(?:[^?]*?/)??)(?:index\.php\?)?threads/(?:[^/]*\.)?(?P<id>\d+)(?:[/?&]|$)"

    def upload(self, name: str, png: bytes) -> Upload:
        form = {"type": "post", "context[thread_id]": self._thread.id}
        files = {"attachment": (f"{name}.png", png, "image/png")}
        uploaded = self._site.post("api/attachments/new-key", data=form, files=files).shaped(_Uploaded)
        return Upload(f"{dialects.ATTACHED}{uploaded.attachment.attachment_id}", uploaded.key)

    def _headers(self) -> dict[str, str]:
        return {"XF-Api-Key": self._credentials.secret}

    def _identify(self) -> Identity:
        me = self._site.get("api/me/").field("me", _User)
        if not me.user_id:
            raise RejectedError("The key acts as a guest. Ask for one of the type “user key”.")
        return Identity(str(me.user_id), me.username)

    def _hindrances(self) -> Iterator[str]:
        key = self._site.get("api/index/").field("key", _Key)
        if not key.allow_all_scopes:
            yield from (f"The key lacks the scope {scope}." for scope in _SCOPES if scope not in key.scopes)
        if not self._site.get(f"api/threads/{self._thread.id}/").field("thread", _Thread).can_reply:
            yield "The account may not reply in the thread. Is it locked?"

    def _posts(self, since: datetime) -> list[Message]:
        pages = self._last_first(f"api/threads/{self._thread.id}/posts")
        return back_to(since, ([_message(p) for p in page.posts if p.message_state != "deleted"] for page in pages))

    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        found = []
        for talk in self._conversations():
            if at(talk.last_message_date) < since:
                break
            pages = self._last_first(f"api/conversations/{talk.conversation_id}/messages")
            found += back_to(since, ([_letter(talk, letter) for letter in page.messages] for page in pages))
        return found

    def _post(self, draft: Draft) -> Sent:
        form = {"thread_id": self._thread.id, "message": draft.text}
        if draft.upload:
            form["attachment_key"] = draft.upload.key
        post = _message(self._site.post("api/posts/", data=form).field("post", _Post))
        return Sent(post.id, post.time, post.held)

    def _write(self, draft: Draft) -> Sent:
        if talk := next((talk for talk in self._conversations() if _suits(talk, draft)), None):
            form = {"conversation_id": str(talk.conversation_id), "message": draft.text}
            letter = _letter(talk, self._site.post("api/conversation-messages/", data=form).field("message", _Letter))
            return Sent(letter.id, letter.time)
        form = {"recipient_ids[]": draft.to, "title": draft.subject, "message": draft.text}
        talk = self._site.post("api/conversations/", data=form).field("conversation", _Conversation)
        return Sent(f"m{talk.conversation_id}-{talk.first_message_id}", at(talk.start_date))

    def _conversations(self) -> Iterator[_Conversation]:
        """The one last written in comes first."""
        for number in count(1):
            page = self._site.get("api/conversations/", page=number).shaped(_Page)
            yield from page.conversations
            if number >= page.pagination.last_page:
                return

    def _last_first(self, path: str) -> Iterator[_Page]:
        first = self._site.get(path, page=1).shaped(_Page)
        for number in range(first.pagination.last_page, 1, -1):
            yield self._site.get(path, page=number).shaped(_Page)
        yield first if first.pagination.last_page <= 1 else self._site.get(path, page=1).shaped(_Page)

    def _refusal(self, answer: Answer) -> ForumError:
        errors = answer.maybe("errors", list[_Error]) or []
        words = " ".join(error.message for error in errors)
        if answer.status == 401:
            return self._login_refused(words)
        if any("must_wait" in error.code for error in errors):
            return ThrottledError(self._quoted(words), self.manners.pace)
        return self._refused(answer, words)


def _suits(talk: _Conversation, draft: Draft) -> bool:
    is_theirs = talk.recipient_count == 2 and (draft.to in talk.recipients or draft.to == str(talk.user_id))
    is_about_it = talk.title == draft.subject or draft.answers.startswith(f"m{talk.conversation_id}-")
    return is_theirs and is_about_it and talk.can_reply


def _message(post: _Post) -> Message:
    return Message(
        id=f"p{post.post_id}",
        author_id=str(post.user_id or ""),
        author=post.username,
        text=post.message,
        markup="bbcode",
        time=at(post.post_date),
        edited=at(post.last_edit_date) if post.last_edit_date else None,
        held=post.message_state == "moderated",
    )


def _letter(talk: _Conversation, letter: _Letter) -> Message:
    return Message(
        id=f"m{talk.conversation_id}-{letter.message_id}",
        author_id=str(letter.user_id or ""),
        author=letter.username,
        text=letter.message,
        markup="bbcode",
        time=at(letter.message_date),
        private=True,
        subject=talk.title,
    )
