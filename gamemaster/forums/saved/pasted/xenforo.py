"""A pasted XenForo page: the name, a title, statistics, the date, "#N", the body and a row of buttons."""

import re
from itertools import pairwise
from typing import NamedTuple

from gamemaster.forums.saved.dates import is_date
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Doubt, Member, Page
from gamemaster.forums.saved.nodes import capture
from gamemaster.forums.saved.pasted.layout import (
    Copy,
    ask_if_typed,
    before,
    body,
    check_numbers,
    matching,
    page_by_links,
    page_number,
)

_NUMBER = re.compile(r"#(\d[\d,]{0,8})")
_BADGE = re.compile(r"|New|Add bookmark|Thread starter|Share|Author|Staff|OP", re.IGNORECASE)
_BANNER = re.compile(r"Staff member|Supporter|Premium(?: member)?|Thread starter", re.IGNORECASE)
_STATISTIC = re.compile(r"(?:Joined|Messages|Posts|Reaction score|Points|Location):? ?(?:[A-Z\d].{0,40})?")
_OWN_STATISTICS = ("Messages", "Reaction score")  # the other forums have neither
_BUTTONS = re.compile(
    r"(?:(?:Like|Unlike|\+? ?Quote|Reply|Report|Edit|Delete|History|Multi-?quote|Share|Upvote \d+|Downvote) ?)+"
    r"|Reactions: ?.*"
)
_EDITED = re.compile(r"Last edited(?: by a moderator)?: (.+)")
_PAGE_END = re.compile(
    r"You must log in or register to reply here\.|Write your reply.*|Post reply|Not open for further replies\.|Share:"
    r"|(?:Conversation|Direct message) info|Similar threads"
)
_PRIVATE = re.compile(r"(?:Conversation|Direct message) (?:info|participants)")
_PAGE_LINK = re.compile(r"\d{1,5}|…|\.\.\.|Prev|Next|First|Last|Go to page|Go|\d+ of \d+|")
_PROFILE_LINES = 20


class _Header(NamedTuple):
    date: int  # the line that has it
    end: int
    number: str


def read(lines: list[str]) -> Copy | None:
    private = bool(matching(_PRIVATE, lines))
    headers = [header for at in range(len(lines)) if (header := _header(lines, at, private))]
    if not headers:
        return None
    floors = [0, *(header.end for header in headers)]
    profiles = [_profile(lines, floor, header.date) for floor, header in zip(floors, headers, strict=False)]
    ends = [*(start for start, _ in profiles[1:]), len(lines)]
    posts = []
    for header, (start, sure), end in zip(headers, profiles, ends, strict=True):
        said = _last_body(lines[header.end :]) if end == len(lines) else lines[header.end : end]
        posts.append(_post(_name(lines[start : header.date]), sure, lines[header.date], header.number, said))
    check_numbers(posts)
    for post in posts:
        if post.id and any(line.text == f"#{int(post.id) + 1}" for line in post.lines):
            ask_if_typed([post], "The text holds the next post's number")
    return Copy(_page(lines[: profiles[0][0]], posts, private), posts, headers[0].date)


def _header(lines: list[str], date: int, private: bool) -> _Header | None:
    if _BADGE.fullmatch(lines[date]):
        return None
    end = date + 1
    while end < min(len(lines), date + 8) and _BADGE.fullmatch(lines[end]):
        end += 1
    above = [line for line in lines[max(date - 8, 0) : date] if line]
    if end < len(lines) and (number := _NUMBER.fullmatch(lines[end])):
        # A date in a form that we do not know must not cost the post.
        known = is_date(lines[date]) or any(line.startswith(_OWN_STATISTICS) for line in above)
        return _Header(date, end + 1, number[1].replace(",", "")) if known else None
    # Messages in a conversation have no number, so they are known by the profile above the date.
    if private and is_date(lines[date]) and matching(_STATISTIC, above):
        return None if above[-1].rstrip(":") in ("Joined", "Last reply date") else _Header(date, end, "")
    return None


def _profile(lines: list[str], floor: int, date: int) -> tuple[int, bool]:
    """The line on which the profile starts, and whether that is sure."""
    near = [at for at in range(max(floor, date - _PROFILE_LINES), date) if lines[at]]
    buttons = [at for at in near if _BUTTONS.fullmatch(lines[at])]
    near = [at for at in near if at > max(buttons, default=-1)]
    statistics = next((at for at in near if _STATISTIC.fullmatch(lines[at])), date)
    near = [at for at in near if at < statistics][-6:]
    for avatar, name in reversed(list(pairwise(near))):
        if _is_avatar(lines[avatar], lines[name]):
            return avatar, True
    if buttons and near and floor:
        return near[0], len(near) <= 3
    near = [at for at in near if not _BANNER.fullmatch(lines[at])]
    return (near[-2:] or [date])[0], False


def _is_avatar(line: str, name: str) -> bool:
    """An avatar is copied as its member's name, or as the initial that stands in for a picture."""
    return not line.isdigit() and line in (name, name[0].upper())


def _name(profile: list[str]) -> str:
    first, second = [*filter(None, profile), "", ""][:2]
    return second if second and _is_avatar(first, second) else first


def _last_body(lines: list[str]) -> list[str]:
    lines = before(_PAGE_END, lines)
    if buttons := matching(_BUTTONS, lines):
        return lines[: buttons[-1]]
    links = _page_links(lines)
    return lines[: len(lines) - len(links)] if {"Prev", "Next"} & set(links) else lines


def _page_links(lines: list[str]) -> list[str]:
    start = len(lines)
    while start and _PAGE_LINK.fullmatch(lines[start - 1]):
        start -= 1
    return lines[start:]


def _post(name: str, sure: bool, time: str, number: str, lines: list[str]) -> Found:
    while lines and (not lines[-1] or matching(_BUTTONS, lines[-1:])):
        lines.pop()
    edits = matching(_EDITED, lines)
    return Found(
        id=number,
        author=Member(name),
        time=time,
        edited=capture(_EDITED.pattern, lines[edits[-1]]) if edits else None,
        lines=body(lines[: edits[-1]] if edits else lines),
        doubts=[] if sure else [Doubt("author", f"The name is hard to tell from the lines around it. Is it {name}?")],
    )


def _page(heading: list[str], posts: list[Found], private: bool) -> Page:
    number, count = page_number(heading) or page_by_links(heading)
    if not number and posts[-1].id:  # a page in the middle is full
        number = min(int(posts[-1].id) // len(posts), count)
    private = private and not all(post.id for post in posts)
    return Page(software="XenForo", private=private, number=number, count=count)
