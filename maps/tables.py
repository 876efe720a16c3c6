"""Reads a table as spreadsheets save or paste it: text with any separator and encoding, or an Excel workbook."""

import codecs
import csv
import re
import unicodedata
import zipfile
from collections.abc import Collection, Iterator, Mapping
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple

MAX_BYTES = 1_000_000
MAX_LINES = 2000
MAX_COLUMNS = 50  # any further to the right are not read
_MOST_UNPACKED = 20_000_000
_MOST_SHEETS = 20

_SEPARATORS = "\t;,|"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)  # fmt: skip
_OLD_ENCODINGS = ("cp1252", "cp1250", "mac_roman", "cp850", "cp1251", "cp1253")
# What a wrong encoding makes of words: signs or capitals inside them, mixed alphabets, and runs of accents.
_GARBLED = re.compile(
    r"[^\w\x00-\x7f\s’‘“”–—…€£°«»·×]|[ªº¹²³¼½¾ƒˆµ\ufffd]|(?<=\w)[‘“”…€£°«»·×](?=\w)|(?<=[a-z])[À-ÞŒŠŽŸ](?![A-Z])"
    r"|[A-Za-z][Ͱ-ӿ]|[Ͱ-ӿ][A-Za-z]|[À-ž](?=[À-ž]{2})"
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))

Lines = Iterator[tuple[int, list[str]]]


class TableError(ValueError):
    """Says what is wrong in words for whoever made the table."""


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet numbers it
    cells: dict[str, str]  # by column, trimmed; "" for a column that the table lacks


def read_table(data: bytes | str, columns: Mapping[str, Collection[str]], required: Collection[str]) -> list[Row]:
    """The rows under the first line that has the required headings. Raises TableError.

    `columns` gives each column's other headings; case, spacing, plurals and remarks in brackets do not matter. Other
    columns, empty rows and repeated headings are left out. Of a workbook, the first sheet with the headings is read.
    """
    if len(data) > MAX_BYTES:
        raise TableError(f"The table is larger than {MAX_BYTES // 10**6} MB.")
    known = {_heading(heading): column for column, others in columns.items() for heading in (*others, column)}
    nearest: tuple[int, set[str]] = (0, set())
    for lines in _readings(data):
        for line, cells in lines:
            headings = [known.get(_heading(cell)) for cell in cells]
            found = {column for column in required if column in headings}
            if len(found) == len(required):
                _refuse_twins(line, cells, headings)
                return list(_rows(lines, cells, headings, columns))
            nearest = max(nearest, (line, found), key=lambda each: len(each[1]))
    missing = " or ".join(f"“{column}”" for column in required if column not in nearest[1])
    if nearest[1]:
        raise TableError(f"Line {nearest[0]}: the headings have no {missing}.")
    raise TableError(f"The table has no line of headings: no cell says {missing}.")


def _heading(cell: str) -> str:
    letters = re.sub(r"[(\[].*|[\W_]", "", cell[:80].casefold())
    return re.sub("ies$", "y", letters).rstrip("s")


def _refuse_twins(line: int, cells: list[str], headings: list[str | None]) -> None:
    for number, column in enumerate(headings):
        if column and (first := headings.index(column)) < number:
            raise TableError(f"Line {line}: “{cells[first]}” and “{cells[number]}” both mean {column}. Rename one.")


def _rows(lines: Lines, header: list[str], headings: list[str | None], columns: Collection[str]) -> Iterator[Row]:
    for line, cells in lines:
        if extra := next(filter(None, cells[len(header) :]), None):
            raise TableError(
                f"Line {line}: “{extra[:40]}” has no heading. Put quotes round a cell that holds the separator."
            )
        named = {column: cell for column, cell in zip(headings, cells, strict=False) if column}
        if any(named.values()) and cells != header:
            yield Row(line, {column: named.get(column, "") for column in columns})


def _readings(data: bytes | str) -> Iterator[Lines]:
    """Each way to see the data as lines of cells: sheet by sheet, or with one separator after another."""
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        yield from map(_limited, _sheets(data))
        return
    text = (data if isinstance(data, str) else _decoded(data)).translate(_INVISIBLE).rstrip("\0")
    if "\0" in text:
        raise TableError("This file is not a table. Save it as CSV or .xlsx.")
    for separator in _SEPARATORS:
        yield _limited(_split(text, separator))


def _limited(lines: Lines) -> Lines:
    for line, cells in lines:
        tidy = [_tidied(cell) for cell in cells[:MAX_COLUMNS]]
        if not any(cell.strip("-:") and not cell.startswith("```") for cell in tidy):  # empty, or Markdown
            continue
        if line > MAX_LINES:
            raise TableError(f"Line {line}: a table can have {MAX_LINES} lines.")
        yield line, tidy


def _tidied(cell: str) -> str:
    """Without stray spaces, or the ="…" and ' by which spreadsheets keep text as text."""
    text = "\n".join(" ".join(part.split()) for part in unicodedata.normalize("NFC", cell).strip().splitlines())
    return text[2:-1] if text.startswith('="') and text.endswith('"') else re.sub(r"^'(?=[-+=@#\d])", "", text)


def _split(text: str, separator: str) -> Lines:
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise TableError(f"Line {line}: a cell is far too long. Is a quotation mark left open?") from None


def _decoded(data: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if marked is None and data.count(0) > len(data) / 5:
        marked = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if marked:
        return data.decode(marked, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return min(
            (data.decode(old, "replace") for old in _OLD_ENCODINGS), key=lambda text: len(_GARBLED.findall(text))
        )


def _sheets(data: bytes) -> list[Lines]:
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise TableError("The workbook holds too much. Copy the table into a new one.")
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = []
        for sheet in book.worksheets[:_MOST_SHEETS]:
            sheet.reset_dimensions()  # some programs write the wrong ones
            rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 2 * MAX_LINES)
            sheets.append([["" if value is None else str(value) for value in row] for row in rows])
    except TableError:
        raise
    except Exception as error:  # a damaged workbook can fail in any of openpyxl's parsers
        raise TableError("This workbook cannot be read. Save it as .xlsx or CSV, without a password.") from error
    return [enumerate(rows, 1) for rows in sheets]
