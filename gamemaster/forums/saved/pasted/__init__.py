"""Text copied from a page with select-all. It has no ids or quote ends, and a player can type a post's header."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from gamemaster.forums.saved import limits
from gamemaster.forums.saved.dates import Calendar, stated_zone
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Doubt, Hints, Page, Post, SavedPageError
from gamemaster.forums.saved.nodes import check_count
from gamemaster.forums.saved.pasted import phpbb, vbulletin, xenforo
from gamemaster.forums.saved.pasted.quotes import mark_quotes

_UNSEEN = re.compile("[\ufeff\u200e\u200f]|^\u200b+|\u200b+$")
_SPOILER = re.compile(r"Spoiler(?::.*)?", re.IGNORECASE)
_WARNING = "Pasted text does not show what was struck out or where a signature starts. A saved page does."


def read_paste(text: str, hints: Hints, earlier: Sequence[Post]) -> tuple[Page, list[Found]]:
    lines = _lines(text)
    # A player can type another forum's header, but the page's own comes first.
    readings = [reading for read in (phpbb.read, xenforo.read, vbulletin.read) if (reading := read(lines))]
    if not readings:
        raise SavedPageError(
            "No posts were found in this text. Open the thread on XenForo 2, phpBB or vBulletin, press Ctrl+A and "
            "Ctrl+C, and paste all of it; or save the page with Ctrl+S."
        )
    copy = min(readings, key=lambda reading: reading.start)
    check_count(len(copy.posts))
    warnings = (*copy.page.warnings, _WARNING)
    if not copy.page.number:
        warnings += ("The text does not show which page it is.",)
    page = replace(copy.page, pasted=True, zone=stated_zone(copy.footer), warnings=warnings)
    _make_up_ids(page, copy.posts, replace(hints, zone=page.zone or hints.zone))
    mark_quotes(copy.posts, earlier)
    _ask_about_spoilers(copy.posts)
    _ask_about_signatures(copy.posts)
    return page, copy.posts


def _lines(text: str) -> list[str]:
    lines = text.splitlines() if len(text) <= limits.PASTED_CHARACTERS else None
    if lines is None or len(lines) > limits.PASTED_LINES:
        limit = f"{limits.PASTED_CHARACTERS:,} characters or {limits.PASTED_LINES:,} lines"
        raise SavedPageError(f"The text is over {limit}. Paste a page at a time.")
    return [" ".join(_UNSEEN.sub("", line).split()) for line in lines]


def _make_up_ids(page: Page, posts: list[Found], hints: Hints) -> None:
    """From what neither an edit nor the passing days change: the post's number if it shows one, or else its time."""
    calendar = Calendar(hints, (date for post in posts for date in post.shown_dates))
    seen = Counter[str]()
    for post in posts:
        time, _ = calendar.read(post.time)
        shown = f"{time.astimezone(hints.zone or time.tzinfo):%F %R}" if time else str(post.time)
        # Two posts of one minute may lie on two pages.
        place = post.id or f"{shown} page {page.number}"
        if page.private and not post.id:  # messages have no number, and XenForo drops the hour after a week
            day = shown[:10] if time and page.software == "XenForo" else shown
            place = " ".join([day, *(line.text for line in post.lines if line.text)])
        key = f"{page.software}\n{post.author.name}\n{place}"
        seen[key] += 1
        post.id = "pasted-" + hashlib.sha256(f"{key}\n{seen[key]}".encode()).hexdigest()[:16]


def _ask_about_spoilers(posts: list[Found]) -> None:
    for post in posts:
        if any(line.kind == "said" and _SPOILER.fullmatch(line.text) for line in post.lines):
            post.doubts.append(Doubt("text", "A closed spoiler is not copied. Is all of this post's spoiler here?"))


def _ask_about_signatures(posts: list[Found]) -> None:
    """An ending that repeats may as well be a standing order, so it stays in."""
    texts: dict[str, list[tuple[Found, tuple[str, ...]]]] = {}
    for post in posts:
        said = tuple(line.text for line in post.lines if line.text and line.kind == "said")
        texts.setdefault(post.author.name, []).append((post, said))
    for own in texts.values():
        endings = {said[-1] if len(said) > 1 else "" for _, said in own}
        if len({said for _, said in own}) > 1 and len(endings) == 1 and (ending := endings.pop()):
            for post, _ in own:
                question = f"Each post by {post.author.name} ends with “{ending[:60]}”. Is that a signature?"
                post.doubts.append(Doubt("text", question))
