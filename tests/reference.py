"""Writes the pages of docs/ that come from the code: python -m tests.reference"""

from collections.abc import Iterator
from pathlib import Path

from gamemaster.rules.modules import MODULES
from gamemaster.rules.options import OPTIONS
from gamemaster.rules.presets import PRESETS

DOCS = Path(__file__).parents[1] / "docs"
_NOTICE = "<!-- Written by `python -m tests.reference`. Change the code, not this page. -->"


def pages() -> dict[Path, str]:
    written = {"cards.md": _cards(), "options.md": _options()}
    return {DOCS / name: "\n".join([_NOTICE, *lines, ""]) for name, lines in written.items()}


def _cards() -> Iterator[str]:
    yield "# Cards"
    for book in MODULES.values():
        if book.reference:
            yield from ("", f"## {book.title}", "", f"{book.summary} {book.credit}".strip(), "")
            yield from ("| Card | What it does |", "|---|---|")
            yield from (f"| {name} | {text} |" for name, text in book.reference.items())


def _options() -> Iterator[str]:
    yield from ("# Options", "", "A GM chooses these when creating a game; a scenario gives them in `rules`.")
    for option in OPTIONS:
        differing = [
            f"`{name}` has {_value(p.options[option.name])}" for name, p in PRESETS.items() if option.name in p.options
        ]
        span = " From {} to {}.".format(*option.range) if option.range else ""
        default = "; ".join([f"The default is {_value(option.default)}", *differing])
        fixed = " It cannot change once the game has begun." if option.fixed else ""
        yield from ("", f"## `{option.name}`: {option.label}", "", f"{option.help}{span} {default}.{fixed}")
        if option.choices:
            yield ""
            yield from (f"- {_value(value)}: {meaning}" for value, meaning in option.choices.items())


def _value(value: object) -> str:
    if isinstance(value, list):
        return " and ".join(map(_value, value)) or "none"
    return f"`{str(value).lower()}`"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
