"""Lines labelled "Option A:", "Option B:" are choices. Only the one that the post goes on to pick is ordered."""

from itertools import takewhile

from orders.context.spots import EDGE
from orders.language.tokens import Kind, Token

_LABELS = ("option", "plan", "case")
_NAMES = ("a", "b", "c", "d", "1", "2", "3", "4")
_PICKS = ("going with", "go with", "i pick", "i choose", "picking", "choosing")


def mark_options(tokens: list[Token]) -> None:
    runs = zip([EDGE, *tokens], tokens, tokens[1:], tokens[2:], strict=False)
    starts = {
        name.text: at
        for at, (before, label, name, mark) in enumerate(runs)
        if before.kind is Kind.LINE and label.text in _LABELS and name.text in _NAMES and mark.text in (":", "-")
    }
    if len(starts) < 2:
        return
    lines = {name: _line(tokens, at) for name, at in starts.items()}
    last = max(starts, key=starts.__getitem__)
    picked = _picked(tokens[starts[last] + len(lines[last]) :], set(starts))
    for name, line in lines.items():
        for token in line[:3]:
            token.kind = Kind.FILLER
        for token in line[3:] if name != picked else ():
            token.kind, token.quoted = Kind.FILLER if picked else Kind.WORD, True


def _line(tokens: list[Token], at: int) -> list[Token]:
    return list(takewhile(lambda token: token.kind is not Kind.LINE, tokens[at : at + 80]))


def _picked(below: list[Token], names: set[str]) -> str | None:
    """ "Going with B", "B it is"."""
    said = f" {' '.join(token.text for token in below[:80])} ".replace(" option ", " ").replace(" plan ", " ")
    found = [
        name
        for name in names
        if f" {name} it is " in said or any(f" {pick} {name} {end}" in f"{said}." for pick in _PICKS for end in ".,!")
    ]
    return found[0] if len(found) == 1 and " not " not in said and "?" not in said else None
