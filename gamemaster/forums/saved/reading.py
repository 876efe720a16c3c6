"""From one file or one paste to a page."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser, LexborNode

from gamemaster.forums.saved import limits, phpbb, vbulletin, xenforo
from gamemaster.forums.saved.bodies import END_OF_FILE
from gamemaster.forums.saved.dates import Calendar, when_sent
from gamemaster.forums.saved.decoding import HOW_TO_SAVE, Source, decode
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Hints, Member, Page, Post, SavedPageError
from gamemaster.forums.saved.nodes import first, words
from gamemaster.forums.saved.pasted import read_paste

_FORUMS = [(forum.posts, forum.read_post, forum.read_frame) for forum in (xenforo, vbulletin, phpbb)]
_HTML = re.compile(r"[\s\ufeff]*<[!?a-zA-Z]")
_DOCUMENT = re.compile(r"<(?:!doctype )?html[\s>]", re.IGNORECASE)
_ENDED = re.compile(r"</(?:html|body)\s*>|saved with SingleFile", re.IGNORECASE)
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)")
_NEVER_NESTED = {"br", "hr", "img", "input", "link", "meta", "source", "wbr", "path", "use", "p", "li", "option"}
_NO_HINTS = Hints()


def read_page(page: bytes | str, hints: Hints = _NO_HINTS, earlier: Sequence[Post] = ()) -> Page:
    """Read a file's bytes, or pasted text. Raises SavedPageError if it is no forum page or is past a limit.

    `earlier` are posts from the pages before; they show where a pasted quote of one of them ends.
    """
    if len(page) > limits.FILE_BYTES:
        raise SavedPageError(f"The file is over {limits.FILE_BYTES // 2**20} MB. Save the page as “HTML only”.")
    source = decode(page.encode(errors="replace") if isinstance(page, str) else page, hints.encoding)
    if not source.text.strip():
        raise SavedPageError(f"The page is empty. {HOW_TO_SAVE}")
    if _HTML.match(source.text) or _DOCUMENT.search(source.text[:300]):
        frame, found = _read_html(source, hints)
    else:
        frame, found = read_paste(source.text, hints, earlier)
    known = replace(hints, zone=frame.zone or hints.zone, saved=frame.saved or hints.saved)
    calendar = Calendar(known, (date for post in found for date in post.shown_dates))
    posts = tuple({post.id: post.settle(calendar) for post in found}.values())
    members = [*frame.members, *(post.author for post in found)] if frame.private else []
    return replace(frame, posts=posts, members=_distinct(members), warnings=(*source.warnings, *frame.warnings))


def _read_html(source: Source, hints: Hints) -> tuple[Page, list[Found]]:
    _check_shape(source.text)
    whole = _ENDED.search(source.text) is not None
    root = LexborHTMLParser(source.text if whole else f"{source.text}\"'><{END_OF_FILE}>").root
    assert root is not None  # the parser makes one up
    for find_posts, read_post, read_frame in _FORUMS:
        nodes = find_posts(root)
        found = [post for post in map(read_post, nodes) if post and post.id]
        if not found:
            continue
        frame = read_frame(root, source.address)
        warnings = [] if whole else ["The file stops before the end of the page, so posts may be missing."]
        if unread := len(nodes) - len(found):
            warnings.append(f"{unread} of the page's posts could not be read; they may be hidden or deleted.")
        saved = frame.saved or when_sent(words(root), frame.zone, source.saved or hints.saved)
        return replace(frame, saved=saved, warnings=tuple(warnings)), found
    raise SavedPageError(_why_no_posts(root))


def _check_shape(html: str) -> None:
    if html.count("<") > limits.TAGS:
        raise SavedPageError(f"The page has over {limits.TAGS:,} tags. Give the thread a page at a time.")
    depth = 0
    unclosed: dict[str, int] = {}
    for closing, name in _TAG.findall(html.lower()):
        if name not in _NEVER_NESTED and (not closing or unclosed.get(name)):
            step = -1 if closing else 1
            unclosed[name] = unclosed.get(name, 0) + step
            depth += step
        if depth > limits.DEPTH:
            raise SavedPageError(f"The page's tags are nested over {limits.DEPTH:,} deep, which no forum's are.")


def _why_no_posts(root: LexborNode) -> str:
    title = words(first(root, "title"))[:80]
    problem = f"No posts were found in “{title}”." if title else "No posts were found in this page."
    if first(root, "html#XenForo"):
        return f"{problem} It is from XenForo 1, and only XenForo 2 can be read."
    if first(root, "html#XF, body#phpbb, #vbulletin_css, html#vbulletin_html"):
        return f"{problem} It may be a list of threads, or a login page. {HOW_TO_SAVE}"
    return f"{problem} It is not a thread or conversation of XenForo 2, phpBB 3 or vBulletin 3 to 5."


def _distinct(members: list[Member]) -> tuple[Member, ...]:
    return tuple({member.name: member for member in members if member.name}.values())
