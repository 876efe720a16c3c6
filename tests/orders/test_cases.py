"""Whole posts, each with the canonical lines that it must be read as. They are model-written and model-labelled."""

import pytest

from tests.orders.position import lines, load_cases, read_case

CASES = load_cases("orders.jsonl") + load_cases("posts-*.jsonl")

RETYPINGS = {
    "as written": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "zero-width spaces": lambda text: text.replace(" ", " \u200b").replace("a", "a\u200b"),
    "curly quotes": lambda text: text.replace("'", "’").replace(' "', " “").replace('"', "”"),
    "byte-order mark": lambda text: "\ufeff" + text,
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_post_reads_as_labelled_however_it_was_typed(case):
    versions = {retype(case["text"]): name for name, retype in reversed(RETYPINGS.items())}
    for text, name in versions.items():
        reading = read_case(case, text)
        cased = str.lower if name.endswith("case") else str  # a nation's name keeps its letters
        assert [cased(line) for line in lines(reading)] == [cased(line) for line in case["expect"]], name
        assert bool(reading.problems) == case["problem"], (name, reading.problems)
