import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gamemaster.play.scenario import adjudicate, adjudicate_all

ROOT = Path(__file__).parents[2]
EXAMPLE = {
    "id": "example",
    "position": {"Green": {"Peru": 2}, "Blue": {"Brazil": 3, "Alaska": 1}},
    "cards": {"Green": ["infantry"]},
    "posts": [{"by": "Green", "text": "3 on Peru, attack Brazil with 4"}],
    "dice": [6, 3, 2, 4, 4, 5, 5, 2, 2, 1],
}


@pytest.fixture
def run(tmp_path):
    def run(*words, stdin=b""):
        env = os.environ | {"GAMEMASTER_DATA": str(tmp_path / "data")}
        done = subprocess.run([sys.executable, ROOT / "manage.py", *words], input=stdin, capture_output=True, env=env)
        assert not (tmp_path / "data").exists()
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_scenario_gives_an_error_and_the_others_still_run(run, encoding):
    lines = ['{"id": "torn", "posi', "", json.dumps(EXAMPLE)]
    status, out, _ = run("adjudicate", "-", stdin="\r\n".join(lines).encode(encoding))
    bad, good = map(json.loads, out.splitlines())
    assert status == 1
    assert bad["error"].startswith("line 1 is not JSON")
    assert good["position"] == {"Green": {"Peru": 1, "Brazil": 3}, "Blue": {"Alaska": 4}}
    assert good["receipts"] == [
        {"by": "Green", "orders": ["reinforce 3 Peru", "move 4 Peru -> Brazil"], "problems": [], "warnings": []}
    ]


def test_a_scenario_may_run_over_several_lines():
    assert [result["id"] for result in adjudicate_all(json.dumps(EXAMPLE, indent=2) * 2)] == ["example"] * 2


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"position": {"Green": {"Peroo": 2}}}, "no territory “Peroo” on this board; is it Peru?"),
        ({"position": {"Green": {"Peru": 2}, "Blue": {"Peru": 1}}}, "Peru is listed for two players"),
        ({"position": {"Green": {"Peru": 0}}}, "from 1 to 100,000, not 0"),
        ({"position": {"Green": {"Peru": 10**12}}}, "from 1 to 100,000"),
        ({"position": {"Green": {"Peru": True}}}, "whole number"),
        ({"cards": {"Green": ["joker"]}}, "no card “joker”"),
        ({"cards": {"Pink": ["wild"]}}, "Pink, who is not in the position"),
        ({"rules": {"preset": "chess"}}, "preset cannot be 'chess'"),
        ({"rules": {"chain": True}}, "no option “chain”"),
        ({"rules": {"chains": 1}}, "choose from false, true"),
        ({"rules": {"absent_after": 0}}, "from 1 to 99"),
        ({"rules": {"modules": ["magic"]}}, "modules cannot be 'magic'"),
        ({"posts": [{"by": "Green"}]}, "`text`"),
        ({"dice": [6]}, "too few dice"),
        ({"die": []}, "unknown field `die`"),
    ],
)
def test_a_broken_scenario_names_its_fault(change, why):
    result = adjudicate(EXAMPLE | change)
    assert result.keys() == {"id", "error"}
    assert why in result["error"]


def test_a_missing_file_is_named(run):
    status, _, err = run("adjudicate", "nowhere.jsonl")
    assert (status, "Cannot read nowhere.jsonl" in err) == (1, True)


def test_odds_are_a_decimal(run):
    assert float(run("odds", "4", "3")[1]) == pytest.approx(0.641623, abs=1e-6)
    assert "defenders must number from 1" in run("odds", "4", "0")[2]
    assert "estimate" in run("odds", "50000", "50000")[2]


def test_simulate_plays_games_to_their_end(run):
    status, out, _ = run("simulate", "--preset", "redrisk", "--modules", "fatigue", "--games", "3", "--seed", "1")
    tally = json.loads(out)
    assert (status, tally["games"], tally["finished"], tally["errors"]) == (0, 3, 3, 0)
    assert tally["turns"] > 15
