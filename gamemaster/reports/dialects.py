"""What each forum makes of Markdown or BBCode, as it is shipped."""

import re

from gamemaster.reports.document import Grid
from gamemaster.reports.markup import GAP, BBCode, Markdown, Text, one_line

ATTACHED = "attachment:"  # begins the address of a picture that goes with the post


class XenForo(BBCode):
    def code(self, text: str) -> str:
        return f"[icode]{one_line(text).replace('[', f'[{GAP}')}[/icode]"

    def grid(self, grid: Grid) -> str:
        head = "".join(f"[th]{self.escape(name)}[/th]" for name in grid.header)
        rows = ("".join(f"[td]{self.span(cell)}[/td]" for cell in row) for row in grid.rows)
        return "[table]\n" + "".join(f"[tr]{row}[/tr]\n" for row in (head, *rows)) + "[/table]"

    def picture(self, url: str, alt: str) -> str:
        if url.startswith(ATTACHED):
            return f"[attach=full]{url.removeprefix(ATTACHED)}[/attach]"
        return super().picture(url, alt)

    def spoiler(self, title: str, body: str) -> str:
        return f'[spoiler="{_option(title)}"]\n{body}\n[/spoiler]'


class PhpBB(BBCode):
    def picture(self, url: str, alt: str) -> str:
        if url.startswith(ATTACHED):
            return f"[attachment=0]{url.removeprefix(ATTACHED)}[/attachment]"
        return super().picture(url, alt)

    def spoiler(self, title: str, body: str) -> str:
        return Text.spoiler(self, title, body)


class _ForumMarkdown(Markdown):
    def escape(self, text: str) -> str:
        # At the start of a line, these would begin a list or draw a rule.
        return re.sub(r"^(\s*)([-+=])", r"\1\\\2", super().escape(text))

    def grid(self, grid: Grid) -> str:
        # A bar ends a cell even inside a code span.
        cells = (cell for row in grid.rows for cell in row)
        return Text.grid(self, grid) if any("|" in self.span(cell) for cell in cells) else super().grid(grid)

    def spoiler(self, title: str, body: str) -> str:
        return Text.spoiler(self, title, body)


class Discourse(_ForumMarkdown):
    def escape(self, text: str) -> str:
        # Links to categories and tags are made after backslashes have been taken out.
        return super().escape(text).replace("#", f"#{GAP}")

    def spoiler(self, title: str, body: str) -> str:
        return f'[details="{_option(title)}"]\n{body}\n[/details]'

    def listing(self, text: str) -> str:
        # A line that closes a [details] does so even inside a fence.
        return super().listing(text.replace("[", f"[{GAP}"))


class NodeBB(_ForumMarkdown):
    pass


class Discord(_ForumMarkdown):
    """Its fences cannot be made longer, so no backtick may stand inside one."""

    def code(self, text: str) -> str:
        return f"`{_fenced(one_line(text))}`"

    def listing(self, text: str) -> str:
        return f"```\n{_fenced(text)}\n```"

    def grid(self, grid: Grid) -> str:
        return Text.grid(self, grid)

    def picture(self, url: str, alt: str) -> str:
        return f"{alt} is attached." if url.startswith(ATTACHED) else url


def _option(text: str) -> str:
    """For between the quotes of a tag, where nothing can be escaped."""
    return re.sub(r"[^\w ,()-]", " ", text)


def _fenced(text: str) -> str:
    return text.replace("`", "ˋ").replace("@", f"@{GAP}")
