"""One document, written as text, Markdown, BBCode or HTML."""

import html
import re
from collections.abc import Iterable
from urllib.parse import quote

from gamemaster.reports.document import (
    Block,
    Bold,
    Bullets,
    Code,
    Document,
    Grid,
    Heading,
    Line,
    Link,
    Listing,
    Name,
    Paragraph,
    Picture,
    Span,
    Spoiler,
    joined,
)
from orders.reading import Markup

GAP = "\u200b"  # unseen, and keeps a forum from taking what follows for a tag, a mention or an emoji
_PATCH = "■"


class Text:
    """Plain text. The other markups override what they have a way to say."""

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(self.block(block) for block in blocks)

    def block(self, block: Block) -> str:
        match block:
            case Heading(text, level):
                return self.heading(self.escape(text), level)
            case Paragraph(line):
                return self.paragraph(self.line(line))
            case Bullets(items):
                return self.bullets([self.line(item) for item in items])
            case Grid():
                return self.grid(block)
            case Listing(lines):
                return self.listing("\n".join(lines))
            case Picture(url, alt):
                return self.picture(_address(url), self.escape(alt))
            case Spoiler(title, blocks):
                return self.spoiler(title, self.blocks(blocks))

    def line(self, line: Line) -> str:
        return "".join(self.span(span) for span in line)

    def span(self, span: Span) -> str:
        match span:
            case Bold(text):
                return self.bold(self.escape(text))
            case Code(text):
                return self.code(text)
            case Name(text, colour):
                patch = self.patch(colour) if re.fullmatch("#[0-9a-f]{6}", colour) else ""
                return patch + self.bold(self.escape(text))
            case Link(text, url):
                return self.link(self.escape(text), _address(url))
            case _:
                return self.escape(span)

    def escape(self, text: str) -> str:
        return one_line(text)

    def bold(self, text: str) -> str:
        return text

    def code(self, text: str) -> str:
        return self.escape(text)

    def patch(self, colour: str) -> str:
        return ""

    def link(self, text: str, url: str) -> str:
        return f"{text} ({url})"

    def heading(self, text: str, level: int) -> str:
        return f"{text}\n{('=' if level == 1 else '-') * len(text)}"

    def paragraph(self, text: str) -> str:
        return text

    def bullets(self, items: list[str]) -> str:
        return "\n".join(f"- {item}" for item in items)

    def grid(self, grid: Grid) -> str:
        def told(row: tuple[Span, ...]) -> Line:
            cells = [(f"{name.lower()} ", cell) for name, cell in zip(grid.header[1:], row[1:], strict=True) if cell]
            return (row[0], ": ", *joined(list(cells), ", "))

        return self.bullets([self.line(told(row)) for row in grid.rows])

    def listing(self, text: str) -> str:
        return "\n".join(f"    {line}" for line in text.split("\n"))

    def picture(self, url: str, alt: str) -> str:
        return f"{alt}: {url}"

    def spoiler(self, title: str, body: str) -> str:
        """Alone of all these, it is given its title unescaped, as that may go where other rules hold."""
        return f"{self.heading(self.escape(title), 2)}\n\n{body}"


class Markdown(Text):
    def escape(self, text: str) -> str:
        # Backslashes stop formatting, but not mentions, emoji or bare links.
        return _defuse(re.sub(r"([\\`*_\[\]<>|~&#$])", r"\\\1", super().escape(text)))

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def code(self, text: str) -> str:
        text = one_line(text)
        fence, pad = _fence(text, 1), " " if "`" in text else ""
        return f"{fence}{pad}{text}{pad}{fence}"

    def link(self, text: str, url: str) -> str:
        return f"[{text}]({url})"

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * (level + 1)} {text}"

    def grid(self, grid: Grid) -> str:
        rows = [[self.span(cell) for cell in row] for row in (grid.header, *grid.rows)]
        rows.insert(1, ["---"] * len(grid.header))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def listing(self, text: str) -> str:
        return f"{_fence(text, 3)}\n{text}\n{_fence(text, 3)}"

    def picture(self, url: str, alt: str) -> str:
        return f"![{alt}]({url})"

    def spoiler(self, title: str, body: str) -> str:
        return f"<details>\n<summary>{html.escape(one_line(title))}</summary>\n\n{body}\n\n</details>"


class BBCode(Text):
    def escape(self, text: str) -> str:
        return _defuse(super().escape(text).replace("[", f"[{GAP}"))

    def bold(self, text: str) -> str:
        return f"[b]{text}[/b]"

    def code(self, text: str) -> str:
        return f"[i]{self.escape(text)}[/i]"

    def patch(self, colour: str) -> str:
        return f"[color={colour}]{_PATCH}[/color] "

    def link(self, text: str, url: str) -> str:
        return f"[url={url}]{text}[/url]"

    def heading(self, text: str, level: int) -> str:
        # Forums disagree on what [size] means.
        return f"[b][u]{text}[/u][/b]" if level == 1 else f"[b]{text}[/b]"

    def bullets(self, items: list[str]) -> str:
        return "[list]\n" + "".join(f"[*]{item}\n" for item in items) + "[/list]"

    def listing(self, text: str) -> str:
        return f"[code]{text.replace('[', f'[{GAP}')}[/code]"

    def picture(self, url: str, alt: str) -> str:
        return f"[img]{url}[/img]"

    def spoiler(self, title: str, body: str) -> str:
        return f"[b]{self.escape(title)}[/b]\n[spoiler]\n{body}\n[/spoiler]"


class HTML(Text):
    def escape(self, text: str) -> str:
        return html.escape(text)

    def bold(self, text: str) -> str:
        return f"<strong>{text}</strong>"

    def code(self, text: str) -> str:
        return f"<code>{self.escape(text)}</code>"

    def patch(self, colour: str) -> str:
        return f'<span class="patch" style="color:{colour}" aria-hidden="true">{_PATCH}</span>&nbsp;'

    def link(self, text: str, url: str) -> str:
        return f'<a href="{self.escape(url)}">{text}</a>'

    def heading(self, text: str, level: int) -> str:
        return f"<h{level + 1}>{text}</h{level + 1}>"

    def paragraph(self, text: str) -> str:
        return f"<p>{text}</p>"

    def bullets(self, items: list[str]) -> str:
        return "<ul>\n" + "".join(f"<li>{item}</li>\n" for item in items) + "</ul>"

    def grid(self, grid: Grid) -> str:
        head = "".join(f'<th scope="col">{self.escape(name)}</th>' for name in grid.header)
        rows = "".join("<tr>" + "".join(f"<td>{self.span(cell)}</td>" for cell in row) + "</tr>\n" for row in grid.rows)
        return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"

    def listing(self, text: str) -> str:
        return f"<pre>{self.escape(text)}</pre>"

    def picture(self, url: str, alt: str) -> str:
        return f'<p><a href="{self.escape(url)}"><img src="{self.escape(url)}" alt="{alt}"></a></p>'

    def spoiler(self, title: str, body: str) -> str:
        return f"<details>\n<summary>{self.escape(title)}</summary>\n{body}\n</details>"


_WRITERS: dict[Markup, Text] = {"text": Text(), "markdown": Markdown(), "bbcode": BBCode(), "html": HTML()}


def render(document: Document, markup: Markup) -> str:
    return _WRITERS[markup].blocks(document.blocks)


def one_line(text: str) -> str:
    return re.sub("[\n\r\v\f\x85\u2028\u2029]", " ", text)


def _defuse(text: str) -> str:
    """Against mentions, emoji and smilies, and whatever a forum would take for an address."""
    return re.sub(r"(@|:(?=[^\s\d])|(?<=\w)\.(?=[^\W\d]{2}))", rf"\1{GAP}", text)


def _fence(text: str, shortest: int) -> str:
    return "`" * max(shortest, *(len(run) + 1 for run in re.findall("`*", text)))


def _address(url: str) -> str:
    """Encodes whatever could end a tag or a link."""
    return quote(url, safe=":/?#&=%+,;@~")
