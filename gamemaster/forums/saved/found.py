"""Posts as a forum's reader finds them, before their dates are settled."""

from collections.abc import Sequence
from datetime import datetime
from html import escape
from typing import Literal, NamedTuple

from msgspec import Struct

from gamemaster.forums.saved.dates import Calendar
from gamemaster.forums.saved.model import Doubt, Member, Post

_AS_HTML = {"said": "{}<br>", "quoted": "<blockquote>{}</blockquote>", "title": "<h6>{}:</h6>"}


class Line(NamedTuple):
    text: str
    kind: Literal["said", "quoted", "title"] = "said"  # a title is a spoiler's


class Found(Struct, kw_only=True):
    id: str = ""
    author: Member
    time: datetime | str  # exact, or as shown
    edited: datetime | str | None = None
    lines: Sequence[Line]
    doubts: list[Doubt] = []

    @property
    def shown_dates(self) -> list[str]:
        return [date for date in (self.time, self.edited) if isinstance(date, str)]

    def settle(self, calendar: Calendar) -> Post:
        time, questions = calendar.read(self.time)
        edited = None
        if self.edited is not None:
            edited, more = calendar.read(self.edited)
            questions += [f"About the edit: {question}" for question in more if question not in questions]
        if time and edited:
            edited = max(time, edited)  # an edit is shown to the minute, a post often to the second
        doubts = [*self.doubts, *(Doubt("time", question) for question in questions)]
        if not self.author.name:
            doubts.append(Doubt("author", "The page shows no name for this post. Who wrote it?"))
        body = "".join(_AS_HTML[line.kind].format(escape(line.text, quote=False)) for line in self.lines)
        text = "\n".join(line.text for line in self.lines if line.kind == "said").strip()
        return Post(self.id, self.author.name, self.author.id, time, edited, body, text, tuple(dict.fromkeys(doubts)))
