"""Whole posts, each with the canonical lines that it must be read as. They are model-written and model-labelled."""

import random
import re

import pytest

from tests.orders.measure import score
from tests.orders.position import CASES, lines, load_cases, read_case

FILES = ["orders.jsonl", *sorted(file.name for file in CASES.glob("posts-*.jsonl"))]
POSTS = [case for file in FILES for case in load_cases(file)]

RETYPINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "lower case": str.lower,
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "zero-width spaces": lambda text: text.replace(" ", " \u200b").replace("a", "a\u200b"),
    "curly quotes": lambda text: text.replace("'", "’").replace(' "', " “").replace('"', "”"),
    "byte-order mark": lambda text: "\ufeff" + text,
}


def misses(cases, retype=str, cased=str):
    found = []
    for case in cases:
        reading = read_case(case, retype(case["text"]))
        same = list(map(cased, lines(reading))) == list(map(cased, case["expect"]))
        if not same or bool(reading.problems) != case["problem"]:
            found.append(f"{case['id']}: {case['text']!r} read as {lines(reading)}, {reading.problems}")
    return "\n".join(found)


@pytest.mark.parametrize("file", FILES)
def test_posts_read_as_labelled(file):
    cases = load_cases(file)
    assert cases
    assert misses(cases) == ""


@pytest.mark.parametrize("file", ["fresh.jsonl", "fresh-hard.jsonl", "fresh-changes.jsonl"])
def test_the_last_fresh_batches_read_as_well_as_the_manual_says(file):
    found = score(load_cases(file))
    manual = (CASES.parents[1] / "docs" / "reader.md").read_text(encoding="utf-8")
    stated = re.search(rf"`{file}` \| ([\d,]+) of ([\d,]+) posts", manual).groups()
    exact, total = (int(number.replace(",", "")) for number in stated)
    assert found.total() == total
    assert found["exact"] >= exact


@pytest.mark.parametrize("name", RETYPINGS)
def test_posts_read_the_same_however_they_were_typed(name):
    retype = RETYPINGS[name]
    changed = [case for case in POSTS if retype(case["text"]) != case["text"]]
    cased = str.lower if name.endswith("case") else str  # a nation's name keeps its letters
    assert misses(random.Random(name).sample(changed, 150), retype, cased) == ""
