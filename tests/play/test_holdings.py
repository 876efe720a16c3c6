from io import BytesIO

import openpyxl
import pytest

from gamemaster.play.holdings import HoldingsError, read_holdings
from maps.board import load_board

BOARD = load_board("world45")
HELD = [("Alaska", "Zoë", 3), ("North Africa", "Blue", 1200), ("Peru", "Zoë", 1)]
CONTINENTAL = (
    "War;;\n\nArmies;Country;Player\n3;Alaska;Zoë\n;Africa;\n1 200;North Africa;Blue\n1,00;Peru;Zoë\n1204;Total;"
)


def workbook():
    book, saved = openpyxl.Workbook(), BytesIO()
    for row in [("Turn 12",), (), ("Territory", "Owner", "Units"), *HELD]:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "table",
    [
        "Territory,Owner,Units\nAlaska,Zoë,3\nNorth Africa,Blue,1200\nPeru,Zoë,1",
        "Alaska\tZoë\t3\r\nN. Africa\tBlue\t1,200\r\nperu\tZOË\t1.0\r\nJapan\t\t\r\n",
        CONTINENTAL.encode("cp1252"),
        "Territory\tOwner\tUnits\nAlaska\tZoë\t3\nNorth Africa\tBlue\t1200\nPeru\tZoë\t1".encode("utf-16"),
        workbook(),
    ],
    ids=["plain", "pasted without headings", "continental", "utf-16", "workbook"],
)
def test_a_table_reads_the_same_however_it_was_saved(table):
    assert read_holdings(table, BOARD) == HELD


def test_every_mistake_is_named_at_once_with_its_line():
    rows = ["Territory,Owner,Units", "Alsaka,Red,3", "Peru,Red,1.200", "Japan,,4", "Siam,Red,", "Ural,A,1", "Ural,B,1"]
    with pytest.raises(HoldingsError) as caught:
        read_holdings("\n".join([*rows, ",Red,4"]), BOARD)
    told = ["Is it Alaska?", "“1.200” is not", "no owner", "at least one unit", "on line 6 already", "no territory"]
    assert [mistake[:6] for mistake in caught.value.mistakes] == [f"Line {n}" for n in (2, 3, 4, 5, 7, 8)]
    assert all(words in mistake for words, mistake in zip(told, caught.value.mistakes, strict=True))
