"""What the readers of each forum's pasted text share."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct

from gamemaster.forums.saved.found import Found, Line
from gamemaster.forums.saved.model import Doubt, Page
from gamemaster.forums.saved.nodes import page_of


class Copy(Struct, frozen=True):
    page: Page
    posts: list[Found]  # the id of each is its number in the thread, if it shows one
    start: int  # the line of the first header
    footer: str = ""  # what follows the last post


def matching(pattern: re.Pattern[str], lines: Sequence[str]) -> list[int]:
    return [index for index, line in enumerate(lines) if len(line) < 300 and pattern.fullmatch(line)]


def before(pattern: re.Pattern[str], lines: list[str]) -> list[str]:
    """The lines up to the first that matches."""
    return lines[: min(matching(pattern, lines), default=len(lines))]


def body(lines: Iterable[str]) -> list[Line]:
    return [Line(line) for line in re.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip()).split("\n")]


def page_number(heading: Iterable[str]) -> tuple[int, int] | None:
    return next(filter(None, (page_of(line) for line in heading if re.search(r"Page \d|^\d+ of \d+$", line))), None)


def page_by_links(heading: list[str]) -> tuple[int, int]:
    """Nothing in a copied row of links marks the current page, so one in the middle has the number 0."""
    back, forward = bool({"Prev", "Previous"} & set(heading)), "Next" in heading
    if not (back or forward):
        return 1, 1
    start = max(at for at, line in enumerate(heading) if line == ("Next" if forward else "Prev") or line == "Previous")
    row = heading[max(start - 15, 0) : start] if forward else heading[start : start + 15]
    count = max((int(line) for line in row if line.isdecimal() and len(line) <= 5), default=1)
    return (0 if back and forward else count if back else 1), count


def ask_if_typed(posts: Iterable[Found], reason: str) -> None:
    for post in posts:
        question = f"{reason}, so a header may have been typed by a player. Did {post.author.name} post just this?"
        post.doubts.append(Doubt("author", question))


def check_numbers(posts: list[Found]) -> None:
    """A typed header takes a number that a real post has too, or breaks the run."""
    for index, (post, following) in enumerate(pairwise(posts)):
        pinned = index == 0 and post.id == "1" and following.id != "1"
        if post.id and following.id and int(following.id) != int(post.id) + 1 and not pinned:
            ask_if_typed(posts[max(index - 1, 0) : index + 2], f"Post #{following.id} follows #{post.id}")
