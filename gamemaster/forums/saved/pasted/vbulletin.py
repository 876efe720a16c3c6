"""A pasted vBulletin page. Its styles differ most, so the GM is asked about every post."""

import re
from itertools import pairwise
from typing import NamedTuple

from gamemaster.forums.saved.dates import is_date
from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Doubt, Member, Page
from gamemaster.forums.saved.nodes import capture
from gamemaster.forums.saved.pasted.layout import Copy, before, body, check_numbers, matching, page_number

_NUMBER = re.compile(r"(?:Link )?#(\d{1,7})(?: \(permalink\))?")
_ICON = re.compile(r"^(?:Old|Unread) ")
_STATISTIC = re.compile(
    r"(Join Date|Location|Posts|Age|Gender|Rep Power|Mentioned|Thanks)((?:: .| ?[A-Z\d]).{0,60})?:?"
)
_PRESENCE = re.compile(r"(.+?)(?: \1)? is (?:offline|online now|invisible)\b.*")
_END = re.compile(
    r"_{8,}|.*Reply With Quote.*|Comment|Quote Flag.*|Likes? \d+|.+ is (?:offline|online now)|All times are .*"
)
_EDITED = re.compile(r"Last edited by .+; (.+?)\.(?: Reason: .*)?")
_UNSURE = Doubt("text", "Text pasted from vBulletin does not show where a post starts and ends. Is this one right?")
_PROFILE_LINES = 25


class _Header(NamedTuple):
    start: int
    end: int
    number: str
    time: str


def read(lines: list[str]) -> Copy | None:
    headers = [header for at, line in enumerate(lines) if "#" in line and (header := _header(lines, at))]
    if not headers or not any(line.startswith(("Join Date", "All times are GMT")) for line in lines):
        return None
    above = lines[max(headers[0].start - 8, 0) : headers[0].start]
    profile_first = any(line.startswith("Join Date") for line in above)  # version 5
    starts = [_profile_above(lines, header.start) if profile_first else header.start for header in headers]
    posts = []
    for header, (start, end) in zip(headers, pairwise([*starts, len(lines)]), strict=True):
        said = lines[header.end : end]
        posts.append(_post(header, lines[start], said) if profile_first else _post(header, *_split_profile(said)))
    check_numbers(posts)
    count_only = capture(r"^Page of (\d{1,5})$", *lines[: starts[0]])  # version 5 has the number in a text box
    number, count = page_number(lines[: starts[0]]) or ((0, int(count_only)) if count_only not in ("", "1") else (1, 1))
    footer = " ".join(lines[headers[-1].end :])
    return Copy(Page(software="vBulletin", number=number, count=count), posts, headers[0].start - 1, footer)


def _header(lines: list[str], at: int) -> _Header | None:
    """The number and the date stand on one line or on two, in either order, perhaps with a title between."""
    number = _NUMBER.search(lines[at][:100])
    if not number:
        return None
    rest = lines[at].replace(number[0], "").strip()
    below = next((line for line in range(at + 1, min(at + 3, len(lines))) if lines[line]), at)
    for line in [at] if rest else [below, max(at - 1, 0), min(below + 1, len(lines) - 1)]:
        time = _ICON.sub("", rest or lines[line])
        if is_date(time) and "," in time and ":" in time and " at " not in time:
            return _Header(min(at, line), max(at, line) + 1, number[1], time)
    return None


def _profile_above(lines: list[str], header: int) -> int:
    near = [at for at in range(max(header - 12, 0), header) if lines[at]]
    joined = max((place for place, at in enumerate(near) if lines[at].startswith("Join Date")), default=len(near))
    return (near[max(joined - 2, 0) :] or [header])[0]


def _split_profile(lines: list[str]) -> tuple[str, list[str]]:
    """The name, and what follows the last of the statistics."""
    lines = lines[next((at for at, line in enumerate(lines) if line), 0) :] or [""]
    name = capture(_PRESENCE.pattern, lines[0][:200]) or lines[0]
    statistics = matching(_STATISTIC, lines[:_PROFILE_LINES])
    if not statistics:
        return name, lines[1:]
    last = next((at for at, following in pairwise(statistics) if following - at > 3), statistics[-1])
    label = _STATISTIC.fullmatch(lines[last])
    return name, lines[last + (1 if label and label[2] else 2) :]


def _post(header: _Header, name: str, lines: list[str]) -> Found:
    edits = matching(_EDITED, lines)
    return Found(
        id=header.number,
        author=Member(name),
        time=header.time,
        edited=capture(_EDITED.pattern + "$", lines[edits[-1]]) if edits else None,
        lines=body(line for line in before(_END, lines[: edits[-1]] if edits else lines) if line != "Quote:"),
        doubts=[_UNSURE],
    )
