from io import BytesIO

import openpyxl
import pytest

from maps.tables import TableError, read_table

COLUMNS = {"Territory": ("name",), "Bonus": (), "Aliases": ("alias",)}
CLEAN = "Territory,Bonus\nQuébec,3\nPeru,\n"
CELLS = [{"Territory": "Québec", "Bonus": "3", "Aliases": ""}, {"Territory": "Peru", "Bonus": "", "Aliases": ""}]


def read(data):
    return read_table(data, COLUMNS, ("Territory", "Bonus"))


@pytest.mark.parametrize(
    "data",
    [
        *(
            CLEAN.encode(each)
            for each in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850")
        ),
        *(CLEAN.replace(",", separator) for separator in ";\t|"),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", ",,\n,,,\n")),
        "sep=;\nMy map, second try;\n\n;BONUS (units);Notes; Names \n;3;a, b;Que\u0301bec\u00a0\n;;;Peru",
        'Territories,Bonus\n"Québec","=""3"""\nTerritories,Bonus\nPeru',
        "```\n| Territory | Bonus |\n|---|--:|\n| Québec | 3 |\n| Peru | |\n```",
    ],
)
def test_a_table_reads_alike_however_it_was_saved(data):
    assert [row.cells for row in read(data)] == CELLS


@pytest.mark.parametrize(("name", "encoding"), [("Сибирь", "cp1251"), ("Łódź", "cp1250"), ("King’s Åland", "cp1252")])
def test_old_encodings_are_told_apart(name, encoding):
    assert read(f"Territory;Bonus\n{name};1".encode(encoding))[0].cells["Territory"] == name


def test_a_workbook_is_read_from_the_sheet_with_the_headings():
    book, file = openpyxl.Workbook(), BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (["My map"], [], [None, "Name", "Bonus"], [None, "Québec", 3], [None, "Peru"]):
        sheet.append(row)
    book.save(file)
    assert read(file.getvalue()) == list(zip((4, 5), CELLS, strict=True))


def test_rows_have_the_line_numbers_of_an_editor():
    assert [row.line for row in read('Title\n\nTerritory,Bonus\n"Two\nlines",1\n\nPeru,2')] == [4, 7]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no line of headings"),
        ("Title\nTerritory;Colour\nPeru;red", "Line 2: the headings have no “Bonus”"),
        ("Name,Territory,Bonus", "Line 1: “Name” and “Territory” both mean Territory"),
        (CLEAN + "Brazil,1,2", "Line 4: “2” has no heading"),
        (CLEAN + "Peru,1\n" * 2000, "Line 2001: a table can have 2000 lines"),
        (CLEAN + '"' + "x" * 200_000, "Line 4: a cell is far too long"),
        ("x" * 1_000_001, "larger than 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 99, "not a table"),
        (b"PK\x03\x04 broken", "Save it as .xlsx or CSV"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_table_is_refused_with_its_cause(data, message):
    with pytest.raises(TableError, match=message):
        read(data)
