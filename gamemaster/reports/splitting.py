"""Cutting a document into posts that a forum will take, each of them whole in its own markup."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gamemaster.reports.document import (
    Block,
    Bold,
    Bullets,
    Code,
    Document,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Span,
    Spoiler,
    joined,
    paragraph,
)

Fits = Callable[[Sequence[Block]], bool]


def split(document: Document, fits: Fits) -> list[Document]:
    """Between blocks if it can, else between items, and within a line only if that is too long for a post.

    Nothing is left out, a heading stays with what it heads, and a table repeats its header.
    Raises ValueError if a post has no room for even a letter.
    """
    if fits(document.blocks):
        return [document]
    posts, rest = [], deque(document.blocks)
    while rest:
        posts.append(Document(tuple(_take(rest, fits))))
    return posts


def _take(rest: deque[Block], fits: Fits) -> list[Block]:
    """One post's worth, from the front."""
    taken: list[Block] = []
    while rest:
        block = rest.popleft()
        if fits([*taken, block]):
            taken.append(block)
            continue
        body = len(taken)
        while body and _leads_in(taken[body - 1]):
            body -= 1
        if body and fits([*taken[body:], block]):
            head = None
        else:
            head, block = _cut(block, lambda part: fits([*taken, part]))
        if head:
            rest.appendleft(block)
            return [*taken, head]
        if body or (taken and fits([block])):
            rest.extendleft(reversed([*taken[body or len(taken) :], block]))
            return taken[: body or len(taken)]
        try:
            rest.extendleft(reversed(_finer(block, lambda blocks: fits([*taken, *blocks]))))
        except ValueError:
            if not taken:
                raise
            rest.appendleft(block)
            break
    return taken


def _leads_in(block: Block) -> bool:
    last = block.line[-1] if isinstance(block, Paragraph) and block.line else ""
    return isinstance(block, Heading) or _text_of(last).rstrip().endswith(":")


def _cut(block: Block, fits: Callable[[Block], bool]) -> tuple[Block | None, Block]:
    """As many of its items as fit, if any do, and the rest."""
    field = {Bullets: "items", Grid: "rows", Listing: "lines", Paragraph: "line"}.get(type(block))
    items = getattr(block, field) if field else ()

    def only(chosen: Sequence[object]) -> Block:
        return replace(block, **{field or "": chosen})

    most = bisect_left(range(1, len(items)), True, key=lambda count: not fits(only(items[:count])))
    return (only(items[:most]), only(items[most:])) if most else (None, block)


def _finer(block: Block, fits: Fits) -> list[Block]:
    """The same words, in a form that has more places to cut at."""
    match block:
        case Spoiler(title, blocks) if blocks:
            parts = split(Document(blocks), lambda inner: fits([Spoiler(title, tuple(inner))]))
            return [Spoiler(title, part.blocks) for part in parts]
        case Heading(text):
            return [paragraph(Bold(text))]
        case Bullets((first, *others)):
            return [Paragraph(first), *([Bullets(tuple(others))] if others else [])]
        case Listing((line, *lines)):
            return [paragraph(Code(line)), *([Listing(tuple(lines))] if lines else [])]
        case Grid(header, (row, *rows)):
            cells = Paragraph(joined([(cell,) for cell in row], ", "))
            return [cells, *([Grid(header, tuple(rows))] if rows else [])]
        case Paragraph((span, *spans)) if len(text := _text_of(span)) > 1:
            middle = text.rfind(" ", 0, len(text) - 1) + 1 or len(text) // 2
            halves = text[:middle], text[middle:]
            return [
                paragraph(*(half if isinstance(span, str) else replace(span, text=half) for half in halves), *spans)
            ]
    raise ValueError("A post has too little room.")


def _text_of(span: Span) -> str:
    return span if isinstance(span, str) else span.text
