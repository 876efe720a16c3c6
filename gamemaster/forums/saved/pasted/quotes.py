"""Where a pasted quote ends: the copy does not say, but the post that it quotes may."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gamemaster.forums.saved import limits
from gamemaster.forums.saved.found import Found, Line
from gamemaster.forums.saved.model import Doubt, Post, SavedPageError

_OPENING = re.compile(
    r"(?P<name>.{1,60}?) (?:said:$|(?:wrote|hat geschrieben|a écrit ?):)"
    r"|(?:Quote:? )?Originally [Pp]osted by (?P<vbulletin>.{1,60}?)(?: View Post)?$"
)
_CLOSING = re.compile(r"Click to (?:expand|shrink)(?:\.\.\.|…)")
_ONLY_A_DATE = re.compile(r"[↑ ]*(?:.{0,30}\d:\d\d(?: ?[ap]m)?)?", re.IGNORECASE)
_SOURCES_TRIED = 20  # of each member, from the newest
_TELLING_LENGTH = 20  # shorter text may well be said twice


class _Source(NamedTuple):
    lines: list[str]
    edited: bool


def mark_quotes(posts: list[Found], earlier: Sequence[Post]) -> None:
    """Mark the quoted lines of each post, and add a doubt where a quote's end is a guess."""
    if sum(bool(_OPENING.match(line.text)) for post in posts for line in post.lines) > limits.PASTED_QUOTES:
        raise SavedPageError(f"The text has over {limits.PASTED_QUOTES:,} quotes. Paste a page at a time, or save it.")
    sources: dict[str, list[_Source]] = {}
    first_said: dict[str, str] = {}  # a post's first line -> its author

    def remember(author: str, said: list[str], whole: list[str], edited: bool) -> None:
        # XenForo leaves out the quotes inside a quoted post; phpBB keeps them.
        for version in (said, whole) if said != whole else (said,):
            sources.setdefault(author, []).append(_Source(list(filter(None, version)), edited))
        if said and len(said[0]) >= _TELLING_LENGTH:
            first_said.setdefault(said[0], author)

    for known in earlier:
        remember(known.author, known.text.split("\n"), known.text.split("\n"), known.edited is not None)
    for post in posts:
        whole = [line.text for line in post.lines]
        _mark(post, whole, sources)
        said = [line.text for line in post.lines if line.kind == "said" and line.text]
        if copied := next((line for line in said if first_said.get(line, post.author.name) != post.author.name), ""):
            question = f"“{copied[:60]}” was first posted by {first_said[copied]}. Is it a quote here?"
            post.doubts.append(Doubt("quote", question))
        remember(post.author.name, said, whole, post.edited is not None)


def _mark(post: Found, texts: list[str], sources: dict[str, list[_Source]]) -> None:
    lines = list(post.lines)
    filled = [at for at, text in enumerate(texts) if text]
    texts = [texts[at] for at in filled]
    done = 0
    while done < len(texts):
        opening = _OPENING.match(texts[done])
        if not opening:
            done += 1
            continue
        name = opening["name"] or opening["vbulletin"]
        end, sure = _end(texts, done, texts[done][opening.end() :].strip(), sources.get(name, [])[-_SOURCES_TRIED:])
        if not sure:
            question = f"The quote of {name} was taken to end with “{texts[end - 1][-60:]}”. Where does it end?"
            post.doubts.append(Doubt("quote", question))
        for at in filled[done:end]:
            lines[at] = Line(lines[at].text, "quoted")
        done = end
    post.lines = lines


def _end(texts: list[str], opening: int, rest: str, sources: list[_Source]) -> tuple[int, bool]:
    """The index after the quote's last line, and whether that is sure."""
    start = opening + 1
    for at in range(start, len(texts)):
        if _CLOSING.fullmatch(texts[at]):
            return at + 1, True
        if _OPENING.match(texts[at]):
            break
    inline = [] if _ONLY_A_DATE.fullmatch(rest) else [rest]  # older phpBB starts the text on the same line
    runs = (_run([*inline, *texts[start : start + len(source.lines)]], source) for source in sources)
    length, whole = max(runs, default=(0, False))
    end = min(start + max(length, 1) - len(inline), len(texts))
    if end < len(texts) and _CLOSING.fullmatch(texts[end]):
        return end + 1, True
    return end, whole or (end == len(texts) and length > 0)


def _run(texts: list[str], source: _Source) -> tuple[int, bool]:
    """How many of the lines come from the source, in its order, and whether they are surely all that is quoted."""
    remaining = iter(source.lines)
    length = next((at for at, text in enumerate(texts) if not any(text in line for line in remaining)), len(texts))
    # A post that was edited may have been longer when it was quoted.
    return length, length > 0 and texts[length - 1] == source.lines[-1] and not source.edited
