"""A post before it has a markup. Every string in it is plain text, so players' words can never become markup."""

from msgspec import Struct


class Part(Struct, frozen=True, tag=str.lower):
    pass


class Bold(Part, frozen=True):
    text: str


class Code(Part, frozen=True):
    """Text to copy: an order, a seed."""

    text: str


class Name(Part, frozen=True):
    """A nation's name, with a patch of its colour."""

    text: str
    colour: str = ""


class Link(Part, frozen=True):
    text: str
    url: str


Span = str | Bold | Code | Name | Link
Line = tuple[Span, ...]


class Heading(Part, frozen=True):
    text: str
    level: int = 2  # 1 is the post's title


class Paragraph(Part, frozen=True):
    line: Line


class Bullets(Part, frozen=True):
    items: tuple[Line, ...]


class Grid(Part, frozen=True):
    """A table. A markup without tables gives each row as a line, its cells named by the header."""

    header: tuple[str, ...]
    rows: tuple[tuple[Span, ...], ...]


class Listing(Part, frozen=True):
    """Lines to copy, kept as they are."""

    lines: tuple[str, ...]


class Picture(Part, frozen=True):
    url: str
    alt: str


class Spoiler(Part, frozen=True):
    title: str
    blocks: tuple["Block", ...]


Block = Heading | Paragraph | Bullets | Grid | Listing | Picture | Spoiler


class Document(Struct, frozen=True):
    blocks: tuple[Block, ...]


def paragraph(*spans: Span) -> Paragraph:
    return Paragraph(spans)


def joined(lines: list[Line], between: str = " ") -> Line:
    return tuple(span for index, line in enumerate(lines) for span in ((between, *line) if index else line))
