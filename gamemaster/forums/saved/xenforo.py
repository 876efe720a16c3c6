"""XenForo 2: threads and conversations."""

from datetime import datetime

from selectolax.lexbor import LexborNode

from gamemaster.forums.saved.bodies import SIGNATURES, take_body
from gamemaster.forums.saved.dates import exact
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Member, Page
from gamemaster.forums.saved.nodes import (
    addresses,
    attribute,
    capture,
    first,
    outermost,
    page_among,
    page_by_neighbours,
    page_of,
    remove,
    words,
)

_PRIVATE = ".message--conversationMessage"
_POSTS = f":is(.message--post, .js-post[data-content^='post-'], {_PRIVATE}):not(.message--deleted)"
_PUBLISHED = "[itemprop=datePublished]"
_THREAD_ID = r"(?:threads|conversations|direct-messages)/(?:[^/]*\.)?(\d+)"


def posts(root: LexborNode) -> list[LexborNode]:
    return outermost(root, _POSTS)


def read_post(post: LexborNode) -> Found | None:
    remove(post, SIGNATURES)
    body = first(post, ".message-body .bbWrapper", ".message-body", ".message-userContent .bbWrapper", ".bbWrapper")
    if body is None:
        return None
    lines, doubts = take_body(body)
    anchor = first(post, "[id^='convMessage-']", "[data-lb-id]", "[id^='post-']")
    labels = (attribute(post, "data-content"), attribute(post, "id"), attribute(anchor, "id"))
    user = first(post, ".message-name [data-user-id]", ".message-cell--user [data-user-id]", ".message-name")
    user = user or first(post, ".message-user [data-user-id]", "header [data-user-id]")
    edit = first(post, ".message-lastEdit")
    edited = _time(first(edit, "time") or edit) if edit else None
    remove(post, ".message-lastEdit, .message-cell--user, .message-userExtras")
    return Found(
        id=capture(r"-(\d+)$", *labels, attribute(anchor, "data-lb-id")),
        author=_member(user, attribute(post, "data-author")),
        time=_time(first(post, ".message-attribution-main time", ".message-attribution time", _PUBLISHED, "time")),
        edited=edited,
        lines=lines,
        doubts=doubts,
    )


def read_frame(root: LexborNode, address: str) -> Page:
    private = root.css_first(_PRIVATE) is not None
    links = (address, *addresses(root, "form.js-quickReply, .pageNav-page a, .message-attribution a"))
    nav = first(root, ".pageNav-main")
    numbered = (
        page_among(first(nav, ".pageNav-page--current"), nav.css(".pageNav-page")) if nav else page_by_neighbours(root)
    )
    number, count = page_of(words(first(root, ".pageNavSimple-el--current"))) or numbered
    account = first(root, ".p-navgroup-link--user")
    name = words(first(account, ".p-navgroup-linkText")) or attribute(account, "title")
    members = root.css(".p-body-sidebar .contentRow-main > .username") if private else []
    remove(root, "h1 .label")
    return Page(
        software="XenForo",
        private=private,
        thread_id=capture(r"-(\d+)$", attribute(root, "data-content-key")) or capture(_THREAD_ID, *links),
        title=words(first(root, "h1.p-title-value", "h1")),
        members=tuple(map(_member, members)),
        number=number,
        count=count,
        # The token starts with the time at which the page was made; MHTML keeps it, but drops the scripts.
        saved=exact(capture(r"^(\d+),", attribute(root, "data-csrf")) or _script_time(root)),
        viewer=_member(first(account, "[data-user-id]"), name) if account else None,
    )


def _script_time(root: LexborNode) -> str:
    return capture(r"time:\s*\{\s*now:\s*(\d+)", *(script.text() for script in root.css("script")))


def _member(user: LexborNode | None, name: str = "") -> Member:
    linked = capture(r"members/(?:[^/]*\.)?(\d+)/", attribute(first(user, "a"), "href"))
    return Member(name or words(user), capture(r"^[1-9]\d*$", attribute(user, "data-user-id")) or linked)


def _time(node: LexborNode | None) -> datetime | str:
    values = (exact(attribute(node, name)) for name in ("data-timestamp", "data-time", "datetime", "content"))
    return next(filter(None, values), attribute(node, "title") or words(node))
