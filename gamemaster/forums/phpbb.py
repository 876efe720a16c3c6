"""phpBB 3.3, which has no API: we fill in its forms as a member would."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any

import msgspec

from gamemaster.forums.connector import Connector, Identity, back_to
from gamemaster.forums.phpbb_pages import Page
from gamemaster.forums.pictures import fitted
from gamemaster.forums.protocol import Draft, ForumError, Manners, Message, RejectedError, Sent, ThrottledError, Upload
from gamemaster.forums.site import Answer
from gamemaster.reports import dialects

_FORM_PAUSE = 1.1  # seconds; a form that comes back in the second in which it was issued is refused
_PLAIN = {"disable_smilies": "on", "disable_magic_url": "on"}
_HELD_BACK = 'a[href*="release=1"]'


class PhpBB(Connector):
    title = "phpBB"
    example = "https://forum.example/viewtopic.php?t=123"
    needs = "A member's user name and password."
    logs_in = True
    manners = Manners(dialect=dialects.PhpBB(), longest=60_000, longest_private=60_000, pace=timedelta(seconds=16))
    _address = r"(?P<root>/(?:[^?]*/)?)viewtopic\.php\?(?:.*&)?t=(?P<id>\d+)(?:&|$)"

    def upload(self, name: str, png: bytes) -> Upload:
        files = {"fileupload": (f"{name}.png", fitted(png, 256 * 1024), "image/png")}
        page = Page(self._submit("posting.php", self._reply, {"add_file": "1"}, files=files).body)
        fields = {key: value for key, value in page.hidden_fields("postform").items() if "attachment_data" in key}
        if not fields:
            raise RejectedError(f"The forum did not take the picture. {self._quoted(page.complaint)}")
        return Upload(f"{dialects.ATTACHED}{name}.png", msgspec.json.encode(fields).decode())

    @property
    def _reply(self) -> dict[str, str]:
        return {"mode": "reply", "t": self._thread.id}

    def _identify(self) -> Identity:
        self._open("ucp.php")
        return Identity(self._user_id(), self._credentials.username)

    def _hindrances(self) -> Iterator[str]:
        reply = self._open("posting.php", **self._reply)
        if not reply.has("form#postform"):
            yield f"The account may not reply in the topic. {self._quoted(reply.complaint)}"
        elif not reply.has("input[name=fileupload]"):
            yield "The account may not attach files, so maps can only be linked."
        if not self._open("ucp.php", i="pm", mode="compose").has("textarea[name=message]"):
            yield (
                "The account may not send private messages, so it cannot open them either. If it is new,"
                " its posts also wait for a moderator, until 3 of them are approved."
            )

    def _posts(self, since: datetime) -> list[Message]:
        return back_to(since, self._last_first())

    def _last_first(self) -> Iterator[list[Message]]:
        # Past the end comes the last page. The order and the span of days are preferences of the account.
        start: int | None = 10**9
        while start is not None:
            page = self._open("viewtopic.php", t=self._thread.id, start=start, sk="t", sd="a", st=0)
            yield page.posts()
            start = page.neighbour("previous")

    def _letters(self, since: datetime, players: Collection[str]) -> list[Message]:
        # Messages that found the inbox full come in only when asked for.
        if self._folder("inbox").has(_HELD_BACK) and self._folder("inbox", release=1).has(_HELD_BACK):
            raise RejectedError("The account's inbox is full, and messages are held back. Delete some old ones.")
        return self._filed("inbox", since)

    def _written(self, since: datetime, to: str) -> list[Message]:
        # In this order, as a message moves from the one to the other when it is read.
        return self._filed("outbox", since) + self._filed("sentbox", since)

    def _filed(self, folder: str, since: datetime) -> list[Message]:
        found = []
        start: int | None = 0
        while start is not None:
            page = self._folder(folder, start=start)
            for letter_id, subject in page.letters():
                note = self._recall(f"m{letter_id}", partial(self._letter, letter_id, subject))
                found.append(msgspec.json.decode(note, type=Message))
                if found[-1].time < since:
                    return found[-2::-1]
            start = page.neighbour("next")
        return found[::-1]

    def _folder(self, name: str, **params: int) -> Page:
        page = self._open("ucp.php", i="pm", folder=name, sk="t", sd="d", st=0, **params)
        if not page.has("form#viewfolder"):
            raise RejectedError(f"The account's {name} cannot be opened. {self._quoted(page.complaint)}")
        return page

    def _letter(self, letter_id: int, subject: str) -> str:
        # Until it has been viewed, its sender can still change it.
        self._open("ucp.php", i="pm", mode="view", p=letter_id)
        page = self._open("ucp.php", i="pm", mode="compose", action="quote", p=letter_id)
        return msgspec.json.encode(page.quoted_letter(letter_id, subject)).decode()

    def _post(self, draft: Draft) -> Sent:
        attached = msgspec.json.decode(draft.upload.key) if draft.upload else {}
        answer = self._submit("posting.php", self._reply, _filled(draft) | attached)
        if posted := re.search(r"[?&]p=(\d+)", answer.headers.get("location", "")):
            return Sent(f"p{posted[1]}", answer.time)
        self._expect_success(answer)
        return Sent("", answer.time, held=True)

    def _write(self, draft: Draft) -> Sent:
        answer = self._submit("ucp.php", {"i": "pm", "mode": "compose", "u": draft.to}, _filled(draft))
        self._expect_success(answer)
        return Sent("", answer.time)

    def _expect_success(self, answer: Answer) -> None:
        page = Page(answer.body)
        if page.is_success:
            return
        if page.complaint:
            raise RejectedError(f"The forum refused. {self._quoted(page.complaint)}")
        if page.has("form#postform"):
            raise ThrottledError("Somebody else posted at the same moment.", timedelta(seconds=5))
        raise ForumError("The forum's answer did not say whether it took the post.")

    def _submit(self, path: str, params: dict[str, str], fields: dict[str, str], **more: Any) -> Answer:
        page = self._open(path, **params)
        if not page.has("form#postform textarea"):
            raise RejectedError(f"The forum offers no form to write in. {self._quoted(page.complaint)}")
        self._network.sleep(_FORM_PAUSE)
        data = page.hidden_fields("postform") | fields
        return self._site.post(path, may_redirect=True, params=params, data=data, **more)

    def _open(self, path: str, **params: Any) -> Page:
        """The page as our account sees it, after logging in if need be."""
        if self._user_id() and (page := Page(self._site.get(path, **params).body)).is_logged_in:
            return page
        self._log_in()
        page = Page(self._site.get(path, **params).body)
        if not page.is_logged_in:
            raise RejectedError(f"The forum does not keep us logged in. {self._quoted(page.complaint)}")
        return page

    def _log_in(self) -> None:
        self._site.client.cookies.clear()
        form = Page(self._site.get("ucp.php", mode="login").body)
        if not form.has("form#login"):
            raise RejectedError("No login form was found. Is this phpBB 3.3? A bot check in front of it can hide it.")
        self._network.sleep(_FORM_PAUSE)
        login = {"username": self._credentials.username, "password": self._credentials.secret, "login": "1"}
        data = form.hidden_fields("login") | login
        answer = self._site.post("ucp.php", harmless=True, may_redirect=True, params={"mode": "login"}, data=data)
        if not self._user_id():
            raise self._login_refused(Page(answer.body).complaint)

    def _user_id(self) -> str:
        """Blank for a guest, who is user 1."""
        ids = (cookie.value or "" for cookie in self._site.client.cookies.jar if cookie.name.endswith("_u"))
        return next((each for each in ids if each.isdecimal() and each != "1"), "")

    def _refusal(self, answer: Answer) -> ForumError:
        return self._refused(answer, Page(answer.body).complaint)


def _filled(draft: Draft) -> dict[str, str]:
    return {"subject": draft.subject, "message": draft.text, "post": "1", **_PLAIN}
