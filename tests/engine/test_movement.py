import pytest

from gamemaster.engine.dice import DiceError
from gamemaster.engine.events import BattleFought, OrderCut, OrdersSent
from orders.types import AllBut, Move
from tests.turns import Game


def test_moves_that_cannot_be_made_are_void_with_the_reason():
    game = Game({"Red": "Peru 3, Ural 1", "Blue": "Brazil 1"})
    moves = [(1, "Peru", "Egypt"), (1, "Congo", "Egypt"), (1, "Ural", "China"), (AllBut(5), "Peru", "Brazil")]
    game.play(Red=[Move(*move) for move in [*moves, (1, "Peru", "Mordor"), (1, "Peru", "Peru")]])
    assert game.voids == [
        "Peru does not border Egypt",
        "Red does not hold Congo",
        "Ural has no units to spare",
        "it moves no units",
        "Mordor is not on the board",
        "Peru does not border Peru",
    ]


def test_without_chains_units_that_arrived_cannot_leave():
    game = Game({"Red": "Peru 5", "Blue": "Japan 1"})
    game.play(Red=[Move("all", "Peru", "Brazil"), Move("all", "Brazil", "North Africa")])
    assert game.land("Red") == "Brazil 4, Peru 1"
    assert game.voids == ["the units in Brazil have had their move this turn"]


def test_with_chains_units_march_on_through_empty_land():
    game = Game({"Red": "Peru 5", "Blue": "Japan 1"}, chains=True)
    game.play(Red=[Move("all", "Peru", "Brazil"), Move("all", "Brazil", "North Africa")])
    assert game.land("Red") == "Brazil 1, North Africa 3, Peru 1"


def test_a_follow_up_is_void_when_its_first_leg_fails():
    game = Game({"Red": "Peru 2", "Blue": "Brazil 1"}, chains=True)
    game.play([1, 1], Red=[Move("all", "Peru", "Brazil"), Move("all", "Brazil", "Venezuela")])
    assert game.voids == ["Brazil was not taken"]


def test_a_follow_up_ignores_what_the_beaten_owner_had_committed():
    game = Game({"Red": "Peru 5", "Blue": "Brazil 2, Japan 1"}, chains=True)
    red = [Move("all", "Peru", "Brazil"), Move("all", "Brazil", "Venezuela")]
    game.play([6, 6, 6, 1, 1], Red=red, Blue=[Move(1, "Brazil", "Peru")])
    assert game.land("Red") == "Brazil 1, Peru 1, Venezuela 3"


def test_an_attack_is_cut_to_what_survived_in_its_source():
    game = Game({"Red": "Peru 3", "Blue": "Brazil 4"})
    game.play([6, 1, 5, 5, 1, 6, 6, 6, 6, 1], Red=[Move(2, "Peru", "Brazil")], Blue=[Move(3, "Brazil", "Peru")])
    assert [(cut.asked, cut.got) for cut in game.told(OrderCut)] == [(3, 2)]
    assert game.land("Blue") == "Brazil 1, Peru 2"


def test_retreat_has_no_say_where_units_walk_in():
    game = Game({"Red": "Peru 3", "Blue": "Japan 1"}).play(Red=[Move(2, "Peru", "Brazil", retreat_at=5)])
    assert game.land("Red") == "Brazil 2, Peru 1"


def test_a_battle_records_every_roll():
    game = Game({"Red": "Peru 5", "Blue": "Brazil 3, Japan 1"})
    game.play([6, 3, 2, 4, 4, 5, 5, 2, 2, 1], Red=[Move(4, "Peru", "Brazil")])
    rolls = game.told(BattleFought)[0].rolls
    assert [(r.attack, r.defence, r.attackers_lost, r.defenders_lost) for r in rolls] == [
        ((6, 3, 2), (4, 4), 1, 1),
        ((5, 5, 2), (2, 1), 0, 2),
    ]


@pytest.mark.parametrize(("dice", "why"), [([6], "too few dice"), ([7, 1], "faces 1 to 6")])
def test_scripted_dice_must_fit(dice, why):
    with pytest.raises(DiceError, match=why):
        Game({"Red": "Peru 2", "Blue": "Brazil 1"}).play(dice, Red=[Move(1, "Peru", "Brazil")])


@pytest.mark.parametrize(("turn", "first"), [(1, "Red"), (2, "Blue"), (3, "Red"), (4, "Red")])
def test_rotating_priority_shifts_by_one_each_turn(turn, first):
    game = Game({"Red": "Peru 2", "Blue": "Venezuela 2", "Green": "Japan 1"}, turn=turn, priority="rotating")
    game.play([1, 1], Blue=[Move(1, "Venezuela", "Brazil")], Red=[Move(1, "Peru", "Brazil")])
    assert game.table.owner("Brazil") == first


def test_random_priority_comes_from_the_seed_and_not_from_scripted_dice():
    def first(seed):
        game = Game({"Red": "Peru 2", "Blue": "Venezuela 2"}, priority="random").play(
            seed=seed, Red="hold", Blue="hold"
        )
        return game.told(OrdersSent)[0].side

    firsts = [first(str(seed)) for seed in range(12)]
    assert set(firsts) == {"Red", "Blue"}
    assert firsts == [first(str(seed)) for seed in range(12)]
