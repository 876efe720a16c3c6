"""Reading who holds what from the table of a game that was run by hand."""

import re
from typing import NamedTuple

from gamemaster.play.edits import MAX_UNITS
from maps.board import Board
from maps.tables import Row, TableError, read_table
from orders.names import Place, gazetteer
from orders.words import key_of

MAX_NAME = 40

_COLUMNS = {
    "Territory": ("territory name", "country", "province", "land"),
    "Owner": ("player", "nation", "held by", "owned by", "holder", "side", "faction", "controller"),
    "Units": ("armies", "troops", "unit count", "number of units", "count", "strength", "forces"),
}
_NOBODY = ("", "-", "–", "—", "n/a", "none", "nobody", "unclaimed", "empty", "free")
_TOTALS = ("total", "totals", "sum", "subtotal", "grand total")
_UNITS = re.compile(r"\+?(\d{1,9}|\d{1,3}(?:[, '’]\d{3}){1,2})(?:[.,]0{1,2})?(?: ?(?:units?|armies|army|troops?))?")


class HoldingsError(ValueError):
    """`mistakes` has a sentence for each thing that the GM must mend."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


class Holding(NamedTuple):
    territory: str
    owner: str  # as first spelled
    units: int


def read_holdings(data: bytes | str, board: Board) -> list[Holding]:
    """In the table's order, less the unclaimed. Raises HoldingsError with every mistake at once."""
    holdings, mistakes = [], []
    lines: dict[str, int] = {}
    owners: dict[str, str] = {}
    for row in _rows(data):
        try:
            holding = _holding(row, board)
        except ValueError as mistake:
            mistakes.append(f"Line {row.line}: {mistake}")
            continue
        if holding is None:
            continue
        if (first := lines.setdefault(holding.territory, row.line)) != row.line:
            mistakes.append(f"Line {row.line}: {holding.territory} is on line {first} already.")
        elif holding.owner:
            holdings.append(holding._replace(owner=owners.setdefault(holding.owner.casefold(), holding.owner)))
    if not mistakes and len(owners) < 2:
        mistakes.append("A game needs two nations that hold land, and the table has fewer.")
    if mistakes:
        raise HoldingsError(mistakes)
    return holdings


def _rows(data: bytes | str) -> list[Row]:
    try:
        return read_table(data, _COLUMNS, _COLUMNS)
    except TableError as error:
        # Cells are often copied without their headings.
        if isinstance(data, str) and (bare := re.match(r"\s*[^\t;,|\n]+([\t;,|])[^\t;,|\n]*\1 *\d+ *(\r|\n|$)", data)):
            return [row._replace(line=row.line - 1) for row in _rows(f"{bare[1].join(_COLUMNS)}\n{data}")]
        raise HoldingsError([str(error)]) from None


def _holding(row: Row, board: Board) -> Holding | None:
    """None for a total, a continent's heading or a remark. Raises ValueError."""
    name, owner, units = (" ".join(row.cells[column].split()) for column in _COLUMNS)
    place = _place(name, board)
    if place is None or place.region or len(place.territories) != 1:
        if not (name or owner) or name.casefold().rstrip(":") in _TOTALS or not (owner or units):
            return None
        if not name:
            raise ValueError("no territory is named.")
        near = place.territories[:4] if place and place.territories else gazetteer(board).suggestions(name)
        hint = f" Is it {' or '.join(near)}?" if near else ""
        raise ValueError(f"there is no territory “{name[:60]}” on this board.{hint}")
    [territory], count = place.territories, _count(units)
    if owner.casefold() in _NOBODY or (owner.casefold() == "neutral" and not count):
        if count:
            raise ValueError(f"{territory} has units and no owner.")
        return Holding(territory, "", 0)
    if not count:
        raise ValueError(f"{territory} has an owner, so it needs at least one unit.")
    if len(owner) > MAX_NAME:
        raise ValueError(f"a nation's name can have {MAX_NAME} characters.")
    return Holding(territory, owner, count)


def _place(name: str, board: Board) -> Place | None:
    words = key_of(name[:100])
    return next((place for end, place in gazetteer(board).places_at(words, 0) if end == len(words)), None)


def _count(cell: str) -> int:
    if cell.casefold() in _NOBODY:
        return 0
    found = _UNITS.fullmatch(cell.casefold())
    if found is None or (count := int(re.sub(r"\D", "", found[1]))) > MAX_UNITS:
        raise ValueError(f"“{cell[:40]}” is not a number of units. Write it in plain digits, up to {MAX_UNITS}.")
    return count
