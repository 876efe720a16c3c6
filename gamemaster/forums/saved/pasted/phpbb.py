"""A pasted phpBB page: the profile, the subject, "Post by NAME » DATE", the body and "Top"."""

import re
from itertools import pairwise

from gamemaster.forums.saved.found import Found
from gamemaster.forums.saved.model import Member, Page
from gamemaster.forums.saved.nodes import capture
from gamemaster.forums.saved.pasted.layout import Copy, ask_if_typed, before, body, matching, page_by_links, page_number

_BYLINE = re.compile(
    r"(?:#\d+ ?)?(?:(?:Unread post|Post|Beitrag|Message) ?)?(?:by|von|par) (.{1,60}?) » (.*\d.*|.* ago)"
)
_SENT = re.compile(r"Sent: (.*\d.*)")
_TOP = re.compile(r"Top|Nach oben|Haut")
_EDITED = re.compile(r"Last edited by .+ on (.+), edited \d+ times? in total\.")
_ATTACHMENTS = re.compile(r"Attachments")
_FILE = re.compile(r"(.+) \([\d.]+ \w+\) (?:Viewed|Downloaded) \d+ times?")
_CODE_LABEL = re.compile(r"code: select all", re.IGNORECASE)
_STATISTIC = re.compile(r"(?:Posts|Joined): .+")
_FOOTER = re.compile(r"\d+ posts? • Page .*|Return to .*|Display posts from previous.*")


def read(lines: list[str]) -> Copy | None:
    bylines, sent = matching(_BYLINE, lines), matching(_SENT, lines)
    if sent and sent[0] < min(bylines, default=len(lines)) and (message := _private_message(lines, sent[0])):
        return message
    if not bylines:
        return None
    # A real header comes after the last post's "Top", in styles that have one.
    has_tops = bool(matching(_TOP, lines[bylines[0] :]))
    starts = bylines[:1] + [at for last, at in pairwise(bylines) if not has_tops or matching(_TOP, lines[last:at])]
    spans = list(pairwise([*starts, len(lines)]))
    posts = [_post(lines[start:end], "".join(lines[end : end + 1])) for start, end in spans]
    heading = lines[: starts[0]]
    number, count = page_number(heading) or page_by_links(heading)
    total = capture(r"\b(\d{1,6}) posts? ?(?:•|Page|$)", *heading)
    if total and count == 1 and len(posts) > int(total):
        ask_if_typed(posts, f"The page counts {total} posts but shows {len(posts)}")
    elif count > 1:
        _check_count(posts, int(total or 0), number, count)
    footer = lines[starts[-1] + _end(lines[starts[-1] :], "") :]
    short = total and count == 1 and len(posts) < int(total)
    warnings = (f"The page counts {total} posts, but only {len(posts)} were found.",) if short else ()
    return Copy(
        Page(software="phpBB", number=number, count=count, warnings=warnings), posts, starts[0], " ".join(footer)
    )


def _check_count(posts: list[Found], total: int, number: int, count: int) -> None:
    """Forums put a multiple of five posts on each page but the last."""
    on_full_pages = total - len(posts) if number == count else len(posts)
    if total and on_full_pages % 5:
        ask_if_typed(posts, f"{len(posts)} posts are an odd number for a page of this topic")


def _post(lines: list[str], next_byline: str) -> Found:
    byline = _BYLINE.fullmatch(lines[0])
    assert byline
    post = _found(byline[1], byline[2], lines[1 : _end(lines, next_byline)])
    said = [line.text for line in post.lines]
    if matching(_BYLINE, said) or (matching(_TOP, said) and matching(_STATISTIC, said)):
        ask_if_typed([post], "The text holds another post's header")
    return post


def _end(lines: list[str], next_byline: str) -> int:
    if tops := matching(_TOP, lines):
        return tops[-1]
    following = _BYLINE.fullmatch(next_byline)
    return _profile_start(lines, following[1]) if following else len(before(_FOOTER, lines))


def _profile_start(lines: list[str], name: str) -> int:
    near_end = range(max(len(lines) - 15, 0), len(lines))
    starts = (at for at in near_end if lines[at] == name and matching(_STATISTIC, lines[at:]))
    return next(starts, len(lines))


def _found(author: str, time: str, lines: list[str]) -> Found:
    lines = lines[: _profile_start(lines, author)]  # phpBB 3.0 puts it after the body
    edits = matching(_EDITED, lines)
    said = lines[: edits[-1]] if edits else lines
    if files := {capture(_FILE.pattern, said[at]) for at in matching(_FILE, said)}:
        said = [line for line in before(_ATTACHMENTS, said) if line not in files and not _FILE.fullmatch(line)]
    return Found(
        author=Member(author),
        time=time,
        edited=capture(_EDITED.pattern, lines[edits[-1]]) if edits else None,
        lines=body(line for line in said if not _CODE_LABEL.fullmatch(line)),
    )


def _private_message(lines: list[str], start: int) -> Copy | None:
    sent, sender, to = [*lines[start : start + 3], "", ""][:3]
    if not (sender.startswith("From: ") and to.startswith(("To: ", "Recipient: "))):
        return None
    said = before(_TOP, lines[start + 3 :])
    post = _found(sender.removeprefix("From: "), sent.removeprefix("Sent: "), said)
    return Copy(Page(software="phpBB", private=True), [post], start, " ".join(lines[start + 3 + len(said) :]))
