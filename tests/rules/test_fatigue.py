import pytest

from gamemaster.engine.units import tag
from gamemaster.rules.fatigue import level
from maps.scene import Marker
from tests.turns import Game

WIN = [6, 6, 6, 1]


def game_with(red, blue="Japan 1", **levels):
    """`levels` are those that the armies will have once the turn has begun and they have gained one."""
    game = Game({"Red": red, "Blue": blue}, modules=["fatigue"], chains=True)
    return game.change(lambda table: [tag(table, name, "Red", "fatigue", n - 1) for name, n in levels.items()])


def levels(game, *names):
    return [level(game.table.place(name).stack_of("Red")) for name in names]


def test_an_army_conquers_three_territories_and_no_more():
    game = game_with("Argentina 20", "Peru 1, Venezuela 1, Brazil 1, North Africa 1")
    game.play(WIN * 3, Red="Argentina -> Peru -> Venezuela -> Brazil -> North Africa")
    assert levels(game, "Argentina", "Peru", "Venezuela", "Brazil") == [3, 2, 1, 0]
    assert game.voids == ["the army in Brazil is fatigued, and cannot attack"]
    assert Marker("Brazil", "F0", "fatigued") in game.scene().markers
    assert "The army there is moderately rested." in game.report()
    assert levels(game.play(), "Argentina", "Peru", "Venezuela", "Brazil") == [3, 3, 2, 1]


def test_failing_defending_and_claiming_cost_nothing():
    game = game_with("Peru 9", "Brazil 2")
    game.play([1, 6, 6, 1, 6, 6], Red="move 1 Peru -> Brazil\nmove 2 Peru -> Argentina", Blue="move 1 Brazil -> Peru")
    assert levels(game, "Peru", "Argentina") == [3, 3]


def test_a_fatigued_army_may_still_claim_empty_land():
    assert game_with("Peru 3", Peru=0).play(Red="move 2 Peru -> Brazil").land("Red") == "Brazil 2, Peru 1"


@pytest.mark.parametrize(
    ("arriving", "their_level", "staying", "its_level", "joined"),
    [(5, 0, 6, 2, 2), (4, 3, 6, 0, 0), (4, 3, 4, 1, 1), (7, 3, 6, 0, 3)],
)
def test_joined_units_take_the_level_of_the_larger_group_or_the_lower(
    arriving, their_level, staying, its_level, joined
):
    game = game_with(f"Peru {arriving + 1}, Brazil {staying}", Peru=their_level, Brazil=its_level)
    assert levels(game.play(Red="move all Peru -> Brazil"), "Brazil") == [joined]


def test_two_reinforcements_do_not_refresh_three_fatigued():
    assert levels(game_with("Peru 3", Peru=0).play(Red="reinforce 2 Peru"), "Peru") == [0]


def test_all_of_a_turns_reinforcements_are_one_group():
    game = game_with("Peru 2", Peru=0).play(Red="reinforce 1 Peru\nreinforce 1 Peru\nreinforce rest Peru")
    assert levels(game, "Peru") == [3]


def test_the_receipt_warns_of_a_leg_that_the_army_will_be_too_tired_for():
    receipt = game_with("Peru 9", "Brazil 1, North Africa 1", Peru=1).receipt("Red", "Peru -> Brazil -> North Africa")
    assert any("Brazil is fatigued" in warning for warning in receipt.warnings)
