"""The GM's table: territories, continents and sea lanes."""

import difflib
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from maps import lettering
from maps.board import Border
from maps.geometry import Point
from maps.style import RGB, rgb
from maps.tables import Row, TableError, read_table

MAX_TERRITORIES = 150
MAX_CONTINENTS = 30
MAX_LANES = 200
MAX_NAME = 40
MAX_BONUS = 999
_MOST_LISTED = 20  # in one cell

_COLUMNS = {
    "Territory": ("name", "territory name", "country", "province", "land"),
    "Colour": ("color", "hex", "rgb", "fill", "hex colour", "hex color", "colour code", "color code"),
    "Point": ("position", "pixel", "xy", "coordinates", "coords", "location"),
    "X": (),
    "Y": (),
    "Continent": ("continent name", "region", "group"),
    "Bonus": ("continent bonus", "bonuses", "region bonus", "value", "armies", "bonus armies"),
    "Sea lanes": ("lanes", "sea routes", "routes", "links", "connections", "sea lanes to", "sea links"),
    "Aliases": ("alias", "other names", "also called", "also known as", "aka", "nicknames", "abbreviations"),
}
_NOT_LAND = ("sea", "ocean", "water", "ignore")
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal")
_BLANKS = ("-", "–", "—", "n/a", "none")


class Entry(NamedTuple):
    """A territory, or a stretch of sea."""

    line: int
    name: str
    continent: str
    colour: RGB | None  # it has this or points, unless its row has a mistake
    points: tuple[Point, ...]
    aliases: tuple[str, ...]


class Roster(NamedTuple):
    entries: list[Entry]
    seas: list[Entry]
    bonuses: dict[str, int]  # by continent
    lanes: list[Border]


def read_roster(table: bytes | str, mistakes: list[str]) -> Roster:
    """Adds to `mistakes` and reads on. Raises TableError if there is nothing to go on with."""
    rows = [_blanked(row) for row in read_table(table, _COLUMNS, ("Territory", "Continent"))]
    seas = [row for row in rows if _key(row.cells["Territory"]) in _NOT_LAND]
    rows = _with_continents([row for row in rows if row not in seas and not _is_total(row)])
    lands = [row for row in rows if _is_land(row, mistakes)]
    if not 2 <= len(lands) <= MAX_TERRITORIES or len(seas) > _MOST_LISTED:
        raise TableError(
            f"A board has 2 to {MAX_TERRITORIES} territories and at most {_MOST_LISTED} rows of sea. "
            f"The table has {len(lands)} and {len(seas)}."
        )
    entries = _distinct([_entry(row, mistakes) for row in lands], mistakes)
    mistakes += [f"Line {entry.line}: {entry.name} has no continent." for entry in entries if not entry.continent]
    bonuses = _bonuses(rows, entries, mistakes)
    return Roster(entries, [_entry(row, mistakes) for row in seas], bonuses, _lanes(lands, entries, mistakes))


def _key(name: str) -> str:
    """Players cannot be asked to tell names apart by case, accents or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def _blanked(row: Row) -> Row:
    return Row(row.line, {column: "" if cell.lower() in _BLANKS else cell for column, cell in row.cells.items()})


def _is_located(row: Row) -> bool:
    return any(row.cells[column] for column in ("Colour", "Point", "X", "Y"))


def _is_total(row: Row) -> bool:
    return _key(next(filter(None, row.cells.values()), "")) in _TOTALS and not _is_located(row)


def _is_land(row: Row, mistakes: list[str]) -> bool:
    if not row.cells["Territory"] and (_is_located(row) or row.cells["Sea lanes"] or row.cells["Aliases"]):
        mistakes.append(f"Line {row.line}: the territory has no name.")
    return bool(row.cells["Territory"])


def _with_continents(rows: list[Row]) -> list[Row]:
    """An empty cell, as merging leaves them, is the continent above. Each is spelt as it was at first."""
    spellings: dict[str, str] = {}
    continent, filled = "", []
    for row in rows:
        if written := " ".join(row.cells["Continent"].split()):
            continent = spellings.setdefault(_key(written), written)
        filled.append(Row(row.line, row.cells | {"Continent": continent}))
    return filled


def _entry(row: Row, mistakes: list[str]) -> Entry:
    def fault(text: str) -> None:
        mistakes.append(f"Line {row.line}: {text}")

    cells = row.cells
    name, aliases = " ".join(cells["Territory"].split()), _listed(cells["Aliases"], row.line)
    for each in (name, *aliases):
        _check_name(each, fault)
    if not _is_located(row):
        fault(f"{name[:MAX_NAME]} needs a colour or a point.")
    points = _points(cells["Point"] or f"{cells['X']} {cells['Y']}".strip(), fault)
    colour = _colour(cells["Colour"], fault) if cells["Colour"] and not points else None
    return Entry(row.line, name[:MAX_NAME], cells["Continent"], colour, points, aliases)


def _check_name(name: str, fault: Callable[[str], None]) -> None:
    if len(name) > MAX_NAME:
        fault(f"“{name[:MAX_NAME]}…” is longer than {MAX_NAME} characters.")
    elif not any(map(str.isalpha, lettering.legible(name))):
        fault(f"the name “{name}” needs a letter that the map can draw.")


def _listed(cell: str, line: int) -> tuple[str, ...]:
    items = tuple(filter(None, map(str.strip, re.split(r"[,;|/\n]", cell))))
    if len(items) > _MOST_LISTED:
        raise TableError(f"Line {line}: a cell can list {_MOST_LISTED} names.")
    return items


def _colour(cell: str, fault: Callable[[str], None]) -> RGB | None:
    text = cell.lower()
    if three := re.fullmatch(r"(?:rgb)?[ (]*(\d{1,3})[ ,;/]+(\d{1,3})[ ,;/]+(\d{1,3})[ )]*", text):
        text = "#" + "".join(f"{int(number):02x}" for number in three.groups())
    text = re.sub(r"^(?:0x)?(?=[0-9a-f]{6}$)", "#", text.replace(" ", ""))
    try:
        return rgb(text)
    except ValueError:
        fault(f"“{cell[:MAX_NAME]}” is not a colour. Write it like #1e90ff; without the #, spreadsheets may alter it.")
        return None


def _points(cell: str, fault: Callable[[str], None]) -> tuple[Point, ...]:
    numbers = [float(number) for number in re.findall(r"-?\d{1,9}(?:\.\d+)?", cell)]
    if cell and (not numbers or len(numbers) % 2 or len(numbers) > 2 * _MOST_LISTED):
        fault(f"“{cell[:MAX_NAME]}” is not a point. Write x and y like 120 340, for at most {_MOST_LISTED} points.")
        return ()
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _distinct(entries: list[Entry], mistakes: list[str]) -> list[Entry]:
    """A second entry of one name stays, under another, so that its land is not reported as well."""
    first = {_key(entry.name): entry for entry in reversed(entries)}
    kept = []
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            if (owner := first.setdefault(_key(name), entry)) is not entry:
                mistakes.append(f"Line {entry.line}: the name {name} is already used on line {owner.line}.")
        is_first = first[_key(entry.name)] is entry
        kept.append(entry if is_first else entry._replace(name=f"{entry.name} (line {entry.line})"))
    return kept


def _bonuses(rows: list[Row], entries: list[Entry], mistakes: list[str]) -> dict[str, int]:
    continents = dict.fromkeys(row.cells["Continent"] for row in rows)
    if len(continents) > MAX_CONTINENTS:
        raise TableError(f"A board has at most {MAX_CONTINENTS} continents. The table has {len(continents)}.")
    bonuses = {}
    for continent in continents:
        own = [row for row in rows if row.cells["Continent"] == continent]
        if continent and not any(entry.continent == continent for entry in entries):
            mistakes.append(f"Line {own[0].line}: the continent {continent[:MAX_NAME]} has no territory.")
        bonuses[continent] = _bonus(continent, own, mistakes) if continent else 0
    return bonuses


def _bonus(continent: str, rows: list[Row], mistakes: list[str]) -> int:
    _check_name(continent, lambda text: mistakes.append(f"Line {rows[0].line}: {text}"))
    given = [(row.line, row.cells["Bonus"]) for row in rows if row.cells["Bonus"]]
    if not given:
        mistakes.append(f"Line {rows[0].line}: the continent {continent[:MAX_NAME]} has no bonus. Write 0 for none.")
    lines: dict[int, int] = {}
    for line, cell in given:
        if number := re.fullmatch(r"\+? ?(\d{1,3})(?:[.,]0{1,2})?", cell):
            lines.setdefault(int(number[1]), line)
        else:
            mistakes.append(f"Line {line}: the bonus “{cell[:MAX_NAME]}” is not a whole number from 0 to {MAX_BONUS}.")
    bonus = next(iter(lines), 0)
    mistakes += [
        f"Line {line}: {continent} has the bonus {other} here, but {bonus} on line {lines[bonus]}."
        for other, line in lines.items()
        if other != bonus
    ]
    return bonus


def _lanes(rows: list[Row], entries: list[Entry], mistakes: list[str]) -> list[Border]:
    known = {_key(name): entry.name for entry in reversed(entries) for name in (entry.name, *entry.aliases)}
    lanes: dict[frozenset[str], Border] = {}
    for row, entry in zip(rows, entries, strict=True):
        cell = row.cells["Sea lanes"]
        for said in (cell,) if cell and _key(cell) in known else _listed(cell, row.line):
            if (other := known.get(_key(said))) is None:
                close = difflib.get_close_matches(_key(said[:MAX_NAME]), known, 1)
                hint = f" Is it {known[close[0]]}?" if close else ""
                mistakes.append(f"Line {row.line}: a sea lane leads to “{said[:MAX_NAME]}”, which has no row.{hint}")
            elif other == entry.name:
                mistakes.append(f"Line {row.line}: {other} has a sea lane to itself.")
            else:
                lanes.setdefault(frozenset((entry.name, other)), (entry.name, other))
    if len(lanes) > MAX_LANES:
        raise TableError(f"A board has at most {MAX_LANES} sea lanes. The table has {len(lanes)}.")
    return list(lanes.values())
