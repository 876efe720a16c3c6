"""Several pages put together, and our own posts found among them."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from gamemaster.forums.saved.model import Doubt, Page, Post, Thread
from orders.markup import UNCLOSED, visible_text
from orders.reading import UnreadableError

_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_TWO_TEXTS = Doubt("text", "Two pages show different text for this post, and neither is known as newer. Is this right?")


def merge(pages: Iterable[Page]) -> list[Thread]:
    """One Thread for each thread or conversation among the pages, with each post once, in its newest version."""
    groups: dict[object, list[Page]] = {}
    for page in pages:
        known_by = page.thread_id or (page.title, frozenset(page.members))
        groups.setdefault((page.software, page.private, page.pasted, known_by), []).append(page)
    return [_thread(sorted(group, key=lambda page: page.number)) for group in groups.values()]


def _thread(pages: list[Page]) -> Thread:
    versions: dict[str, list[tuple[Post, Page]]] = {}
    for page in pages:
        for post in page.posts:
            versions.setdefault(post.id, []).append((post, page))
    posts = [_newest(seen) for seen in versions.values()]
    if not pages[0].pasted and all(post.time and not post.doubts for post in posts):
        posts.sort(key=lambda post: post.time or _LONG_AGO)  # a deletion between two saves shifts the pages
    given = {page.number for page in pages}
    return Thread(
        software=pages[0].software,
        private=pages[0].private,
        id=pages[0].thread_id,
        title=pages[-1].title,
        members=tuple(dict.fromkeys(member for page in pages for member in page.members)),
        posts=tuple(posts),
        pages=tuple(pages),
        missing=tuple(number for number in range(1, max(page.count for page in pages) + 1) if number not in given),
    )


def _newest(versions: list[tuple[Post, Page]]) -> Post:
    dated = all(page.saved for _, page in versions)
    aged = [((post.edited or _LONG_AGO, page.saved if dated else None), post) for post, page in versions]
    latest = max(age for age, _ in aged)
    rivals = [post for age, post in aged if age == latest]
    post = min(reversed(rivals), key=lambda rival: len(rival.doubts))
    return (
        post if all(rival.text == post.text for rival in rivals) else replace(post, doubts=(*post.doubts, _TWO_TEXTS))
    )


def find_marker(posts: Iterable[Post], marker: str, author: str = "") -> Post | None:
    """The first post that carries the marker outside any quote; with `author` (a name), only that member's."""
    word = re.compile(rf"(?<![^\W_]){re.escape(marker)}(?![^\W_])", re.IGNORECASE)
    for post in posts:
        if author and post.author.casefold() != author.casefold():
            continue
        may_be_quoted = any(doubt.about == "quote" for doubt in post.doubts)
        if word.search(post.text) and not may_be_quoted and word.search(_outside_typed_quotes(post)):
            return post
    return None


def _outside_typed_quotes(post: Post) -> str:
    """A quote tag that the forum left as it was typed is still a quote."""
    try:
        # Lines of dashes are left out: our marker may stand under one, where a signature would.
        return visible_text(re.sub(r"--|__", "", post.body), "html").partition(UNCLOSED)[0]
    except UnreadableError:
        return ""
