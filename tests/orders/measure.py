"""How the reader does on a batch of labelled posts: `python -m tests.orders.measure tests/cases/fresh.jsonl`."""

import json
import sys
from collections import Counter
from pathlib import Path

from tests.orders.position import lines, read_case


def outcome(case):
    reading = read_case(case, case["text"])
    read, meant = Counter(lines(reading)), Counter(case["expect"])
    if lines(reading) == case["expect"] and bool(reading.problems) == case["problem"]:
        return "exact"
    if read - meant:
        return "an order that was not meant"
    if reading.problems:
        return "a problem, where there was a plain order or only talk"
    return "something left out in silence" if meant - read or case["problem"] else "the right orders, in another order"


def score(cases):
    return Counter(map(outcome, cases))


if __name__ == "__main__":
    rows = [row for name in sys.argv[1:] for row in Path(name).read_text(encoding="utf-8").split("\n") if row]
    for what, count in score(map(json.loads, rows)).most_common():
        print(f"{count:6} {count / len(rows):6.1%}  {what}")
