import re
from collections import Counter
from pathlib import Path

import pytest

from gamemaster.engine.dice import Stream, commitment
from gamemaster.engine.events import BattleFought
from gamemaster.engine.odds import chance, estimated_chance, exact_chance, roll_outcomes
from gamemaster.engine.terms import STANDARD, Arms, Terms
from orders.types import Move
from tests.turns import Game


def test_one_roll_of_three_against_two():
    outcomes = {(lost, killed): share * 7776 for lost, killed, share in roll_outcomes(STANDARD, 3, 2)}
    assert outcomes == pytest.approx({(0, 2): 2890, (1, 1): 2611, (2, 0): 2275})


@pytest.mark.parametrize(
    ("attackers", "defenders", "known"),
    [(1, 1, 5 / 12), (2, 1, 1955 / 2592), (2, 2, 235 / 648), (4, 3, 0.641623), (10, 10, 0.567593), (20, 20, 0.633432)],
)
def test_whole_battles_have_the_published_odds(attackers, defenders, known):
    assert chance(attackers, defenders) == pytest.approx(known, abs=1e-6)


@pytest.mark.parametrize(("attackers", "defenders"), [(0, 0), (0, 3), (3, 0), (1, 9), (37, 41), (200, 1), (200, 200)])
def test_the_table_of_usual_battles_agrees_with_following_each_one(attackers, defenders):
    assert chance(attackers, defenders) == pytest.approx(exact_chance(attackers, defenders), abs=1e-12)


def test_odds_allow_for_a_retreat():
    assert chance(2, 1, retreat_at=1) == pytest.approx(125 / 216)
    assert chance(2, 1, retreat_at=2) == 0


def test_odds_allow_for_ties_that_kill_nobody_and_for_a_side_without_dice():
    assert chance(1, 1, Terms(ties=None)) == pytest.approx(0.5)
    assert chance(1, 1, Terms(defender=Arms((6, 6), extra=-1))) == pytest.approx(1)


@pytest.mark.parametrize(("attackers", "defenders"), [(201, 230), (170, 201), (300, 400), (400, 3), (3, 400)])
def test_the_estimate_is_within_a_point_of_the_exact_chance(attackers, defenders):
    assert estimated_chance(attackers, defenders) == pytest.approx(exact_chance(attackers, defenders), abs=0.01)


@pytest.mark.parametrize("faces", [6, 8, 200, 300])
def test_every_face_is_as_likely(faces):
    stream, each = Stream("seed", "key"), 400
    counts = Counter(stream.roll(faces) for _ in range(faces * each))
    assert set(counts) == set(range(1, faces + 1))
    chi_square = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_square < faces + 4 * (2 * faces) ** 0.5


def test_the_checker_in_the_docs_gives_the_dice_of_a_battle():
    page = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
    checker = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], checker)
    game = Game({"Red": "Peru 90", "Blue": "Brazil 90"}).play(None, "a seed", Red=[Move("all", "Peru", "Brazil")])
    battle = game.told(BattleFought)[0]
    rolled = [die for roll in battle.rolls for die in (*roll.attack, *roll.defence)]
    assert battle.stream == "1|battle|Red|Peru|Brazil|1"
    assert checker["dice"]("a seed", battle.stream, len(rolled)) == rolled
    assert checker["hash_of"]("a seed") == commitment("a seed")


def test_a_battle_keeps_its_dice_when_other_orders_change():
    def rolls(*others):
        game = Game({"Red": "Peru 9, Ural 9", "Blue": "Brazil 6, China 6"})
        return game.play(None, "s", Red=[*others, Move(8, "Peru", "Brazil")]).told(BattleFought)[-1].rolls

    assert rolls() == rolls(Move(8, "Ural", "China"))


def test_a_second_attack_across_a_border_gets_dice_of_its_own():
    game = Game({"Red": "Peru 9", "Blue": "Brazil 99"}).play(None, "s", Red=[Move(4, "Peru", "Brazil")] * 2)
    assert [battle.stream[-2:] for battle in game.told(BattleFought)] == ["|1", "|2"]
