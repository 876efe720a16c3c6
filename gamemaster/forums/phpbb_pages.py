"""Reading phpBB's pages by their structure alone, as their words come in the board's language."""

import html
import re
from datetime import datetime
from typing import Literal
from urllib.parse import parse_qs, urlsplit

from selectolax.lexbor import LexborHTMLParser, LexborNode

from gamemaster.forums.connector import at
from gamemaster.forums.protocol import Message, RejectedError

# The name is matched strictly, as the sender's own words may follow on the same line and imitate the rest.
_QUOTED_LETTER = re.compile(r"""\[quote=("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s\]]+)((?: \w+=\d+)+)\]""")


class Page:
    def __init__(self, body: bytes) -> None:
        self._tree = LexborHTMLParser(body.decode(errors="replace"))

    def has(self, selector: str) -> bool:
        return self._tree.css_first(selector) is not None

    @property
    def is_logged_in(self) -> bool:
        return self.has('a[href*="mode=logout"]')

    @property
    def is_success(self) -> bool:
        """Good news and bad come in the same box, but only good news leads on to another page."""
        return self.has("#message") and self.has('meta[http-equiv="refresh"]')

    @property
    def complaint(self) -> str:
        node = self._tree.css_first("form .error") or self._tree.css_first("#message p")
        return node.text(separator=" ") if node else ""

    def hidden_fields(self, form: str) -> dict[str, str]:
        inputs = self._tree.css(f"form#{form} input[type=hidden][name]")
        return {each.attributes["name"] or "": each.attributes.get("value") or "" for each in inputs}

    def neighbour(self, side: Literal["previous", "next"]) -> int | None:
        """The `start` of the page on that side of this one, if there is one."""
        link = self._tree.css_first(f".pagination li.{side} a[href]")
        return _number(link, "start") if link else None

    def posts(self) -> list[Message]:
        nodes = [node for node in self._tree.css("div.post[id]") if re.fullmatch(r"p\d+", node.id or "")]
        if not nodes:
            raise RejectedError(f"The page shows no posts. {self.complaint}".strip())
        return [_post(node) for node in nodes if "deleted" not in (node.attributes["class"] or "").split()]

    def letters(self) -> list[tuple[int, str]]:
        """The ids and subjects in a folder of private messages, newest first."""
        links = self._tree.css('.pmlist a.topictitle[href*="mode=view"]')
        return [(_number(link, "p"), link.text()) for link in links]

    def quoted_letter(self, letter_id: int, subject: str) -> Message:
        """From the form for answering it, which alone has its exact time and its text as typed."""
        area = self._tree.css_first("textarea[name=message]")
        text = area.text().strip() if area else ""
        head = _QUOTED_LETTER.match(text)
        facts = dict(pair.split("=") for pair in head[2].split()) if head else {}
        if head is None or "time" not in facts:
            raise RejectedError(f"A private message could not be opened. {self.complaint}".strip())
        name = re.sub(r"\\(.)", r"\1", head[1][1:-1]) if head[1][0] in "\"'" else head[1]
        return Message(
            id=f"m{letter_id}",
            author_id=facts.get("user_id", ""),  # a deleted member has none
            author=html.unescape(name),
            text=text[head.end() :].removesuffix("[/quote]").strip(),
            markup="bbcode",
            time=at(int(facts["time"])),
            private=True,
            subject=subject,
        )


def _post(node: LexborNode) -> Message:
    name = node.css_first(".postprofile .username, .postprofile .username-coloured")
    time, content = node.css_first("p.author time[datetime]"), node.css_first(".postbody .content")
    if name is None or time is None or content is None:
        raise RejectedError("The posts cannot be made out. Set the account's board style to prosilver, 3.3 or later.")
    # What the board adds changes between visits, and is none of the author's words.
    for added in reversed(content.css(".codebox > p, .inline-attachment")):
        added.decompose()
    for picture in content.css("img.smilies, img.emoji"):
        picture.replace_with(picture.attributes.get("alt") or "")
    return Message(
        id=node.id or "",
        author_id=str(_number(name, "u") or ""),
        author=name.text(),
        text=re.sub(r"(&amp;|\?)sid=[0-9a-f]{32}", "", content.html or ""),
        markup="html",
        time=datetime.fromisoformat(time.attributes["datetime"] or ""),
        reworded=node.css_first(".postbody .notice") is not None,
        held=node.css_first(".post-notice.unapproved") is not None,
    )


def _number(link: LexborNode, name: str) -> int:
    value = parse_qs(urlsplit(link.attributes.get("href") or "").query).get(name, [""])[0]
    return int(value) if value.isdecimal() else 0
