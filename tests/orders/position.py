"""The position in which the cases are read."""

import json
from pathlib import Path

from maps.board import load_board
from orders.reader import read_post
from orders.reading import Context

CASES = Path(__file__).parent.parent / "cases"
BOARD = load_board("world42")
HOLDINGS = {
    "Alaska": 6, "Alberta": 3, "Northwest Territory": 2, "Western United States": 8, "Brazil": 9, "Peru": 1,
    "Great Britain": 5, "Northern Europe": 4, "Egypt": 7, "Ural": 4, "Siam": 10, "Western Australia": 3,
}  # fmt: skip


def context(**changes):
    return Context(**{"board": BOARD, "holdings": HOLDINGS, "chains": True, "income": 6, "set_value": 8} | changes)


def read(text, markup="text", **changes):
    return read_post(text, markup, context(**changes))


def lines(reading):
    return [order.line for order in reading.orders]


def load_cases(pattern):
    files = sorted(CASES.glob(pattern))
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").split("\n") if line]


def read_case(case, text):
    return read(text, case["format"], **({"holdings": {}} if "join" in case["habit"].split("-") else {}))
