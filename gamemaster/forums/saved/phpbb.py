"""phpBB 3, with prosilver or a style made from it: topics and private messages."""

import re
from datetime import tzinfo
from zoneinfo import ZoneInfo

from selectolax.lexbor import LexborNode

from gamemaster.forums.saved.bodies import SIGNATURES, take_body
from gamemaster.forums.saved.dates import exact, stated_zone
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Member, Page
from gamemaster.forums.saved.nodes import (
    addresses,
    attribute,
    capture,
    first,
    outermost,
    page_among,
    page_of,
    remove,
    words,
)

_NAME = ":is(.username, .username-coloured, a[href*='viewprofile'])"
_POST_ID = r"^(?:p|post-|post_content|profile)(\d+)$"


def posts(root: LexborNode) -> list[LexborNode]:
    """Not the earlier messages that are listed under a private one: they have pages of their own."""
    remove(root, "#topicreview")
    return outermost(root, ".post:has(.postbody)")


def read_post(post: LexborNode) -> Found | None:
    remove(post, SIGNATURES)
    body = first(post, ".postbody .content", ".content")
    if body is None:
        return None
    lines, doubts = take_body(body)
    byline = first(post, "p.author", ".author")
    author = _author(post, byline)
    notices = [notice for notice in post.css(".notice") if not _is_bump(notice)]
    return Found(
        id=capture(_POST_ID, *(attribute(node, "id") for node in (post, *post.css("[id]")))),
        author=author,
        time=exact(attribute(first(byline, "time"), "datetime")) or _without_names(byline).rpartition("»")[2].strip(),
        edited=_without_names(notices[0]) if notices else None,
        lines=lines,
        doubts=doubts,
    )


def read_frame(root: LexborNode, address: str) -> Page:
    message = first(root, ".post.pm")
    links = (*addresses(root, "h2 a, .pagination a, a[href*='mode=reply']"), address)
    topic = capture(r"[?&;]t=(\d+)|-t(\d+)(?:[-./]|$)", *links)
    number, count = (1, 1) if message else _page(first(root, ".pagination"))
    account = first(root, "#username_logged_in")
    profile = attribute(first(account, "a[href*='viewprofile']"), "href")
    name = words(first(account, ".username, .username-coloured"))
    name = name or capture(r"\[ (.+) \]", words(first(root, "a[href*='mode=logout']")))
    return Page(
        software="phpBB",
        private=message is not None,
        thread_id=capture(_POST_ID, attribute(message, "id")) if message else topic,
        title=words(first(message, "h3") or first(root, "h2.topic-title", "h2:has(a[href*='viewtopic'])", "h2")),
        members=tuple(map(_member, message.css(f".author {_NAME}"))) if message else (),
        number=number,
        count=count,
        saved=exact(attribute(first(root, "input[name=creation_time]"), "value")),
        zone=_zone(root),
        viewer=Member(name, _user_id(profile)) if name else None,
    )


def _author(post: LexborNode, byline: LexborNode | None) -> Member:
    names = [*post.css(f".postprofile dt {_NAME}"), *post.css(f".author {_NAME}"), *post.css(f".postprofile {_NAME}")]
    return _member(next((node for node in names if words(node)), first(byline, "strong")))


def _member(name: LexborNode | None) -> Member:
    return Member(words(name), _user_id(attribute(name, "href")))


def _user_id(address: str) -> str:
    return capture(r"[?&;]u=(\d+)|-u(\d+)(?:[./]|$)", address)


def _is_bump(notice: LexborNode) -> bool:
    return words(notice).startswith("Last bumped")


def _without_names(node: LexborNode | None) -> str:
    """A name, or the reason for an edit, may look like a date."""
    if node is None:
        return ""
    parts = (part for part in node.iter(include_text=True) if not _is_typed(part))
    return " ".join(" ".join(part.text() for part in parts).split())


def _is_typed(node: LexborNode) -> bool:
    return node.is_element_node and (node.tag in ("em", "strong") or node.css_first(_NAME) is not None)


def _page(nav: LexborNode | None) -> tuple[int, int]:
    if nav is None:
        return 1, 1
    return page_of(words(nav)) or page_among(first(nav, ".active", "span > strong"), nav.css("a"))


def _zone(root: LexborNode) -> tzinfo | None:
    """The zone's name, where the footer has it, also knows about summer time."""
    for span in root.css("li > span[title*='/']"):
        if re.match("UTC|GMT", words(span)):
            try:
                return ZoneInfo(attribute(span, "title"))
            except (KeyError, ValueError, OSError):
                break
    return stated_zone(words(root))
