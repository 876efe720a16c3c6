import json
from pathlib import Path

import pytest

from gamemaster.play.scenario import adjudicate

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/redrisk.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_rulebooks_case_holds(case):
    result = adjudicate(case)
    assert "error" not in result
    result["cards"] = {player: len(hand) for player, hand in result["cards"].items()}
    assert {key: result[key] for key in case["expect"]} == case["expect"]
