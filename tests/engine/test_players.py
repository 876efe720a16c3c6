import pytest

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import MissedTurn, VotesLapsed, WaitListed
from maps.board import load_board
from orders.types import Hold, Join, Move, Reinforce, Resign, Vote
from tests.turns import Game

WORLD = load_board("world45").territories
END = [Vote("end")]


def join(name, *territories, colour="#00a86b"):
    return [Join(name, territories, colour)]


def two_thirds(**options):
    return Game(
        {"Red": dict.fromkeys(WORLD[:30], 1), "Blue": "Japan 1", "Green": "Siam 1", "Grey": "India 1"}, **options
    )


def test_turn_zero_takes_sign_ups_only():
    game = Game({"Red": "Peru 3"}, turn=0).play(Red=[Move(1, "Peru", "Brazil")], Ann=join("Jade", "Japan"))
    assert (game.land("Red"), game.land("Ann")) == ("Peru 3", "Japan 5")
    assert game.voids == ["turn 0 takes sign-ups only"]


def test_a_sign_up_falls_back_on_its_second_choice():
    game = Game({}, turn=0).play(Ann=join("Jade", "Japan"), Bo=join("Amber", "Japan", "Peru", colour="#ffbf00"))
    assert game.land("Bo") == "Peru 5"


def test_the_earlier_sign_up_wins_whatever_the_priority():
    game = Game({"Red": "Peru 1"}, priority="random")
    assert game.play(Bo=join("Amber", "Japan", colour="#ffbf00"), Ann=join("Jade", "Japan")).land("Bo") == "Japan 5"


def test_a_taken_name_and_a_near_colour_are_refused_together_with_free_ones():
    game = Game({}, turn=0)
    game.play(Ann=join("Jade", "Japan", colour="#008000"), Bo=join("JADE", "Peru", colour="#228b22"))
    assert list(game.position.sides) == ["Ann"]
    assert "“JADE 2” is free" in game.voids[0]
    assert "cannot be told from that of Jade (free: red, " in game.voids[0]


def test_navy_and_black_can_be_told_apart():
    game = Game({}, turn=0).play(Ann=join("A", "Japan", colour="#000080"), Bo=join("B", "Peru", colour="#000000"))
    assert not game.voids


def test_a_player_with_land_cannot_sign_up():
    assert Game({"Red": "Peru 1"}).play(Red=join("Jade", "Japan")).voids == ["a player who holds land cannot sign up"]


def test_an_eliminated_player_may_sign_up_once_more():
    game = Game({"Red": "Peru 20", "Blue": "Brazil 1", "Green": "Japan 1"})
    game.play([6, 1], Red=[Move(1, "Peru", "Brazil")]).play(Blue=join("Back", "Argentina"))
    assert game.land("Blue") == "Argentina 5"
    game.play([6, 6, 6, 1, 1] * 2 + [6, 6, 6, 1], Red=[Move(9, "Peru", "Argentina")]).play(Blue=join("Again", "Ural"))
    assert game.voids == ["an eliminated player may sign up again only once"]


def test_with_no_land_left_sign_ups_wait_in_line_for_a_seat():
    game = Game({"Red": dict.fromkeys(WORLD[:20], 1), "Blue": dict.fromkeys(WORLD[20:], 1)})
    game.play(Ann=join("Jade", "Japan"), Bo=join("Amber", "Peru"), Blue=[Resign()]).play(Ann=join("Jade II", "Japan"))
    assert [event.place_in_line for event in game.told(WaitListed)] == [1]
    position, _ = game.match.reseat(game.position, "Blue", applicant="Ann")
    assert [applicant.side for applicant in position.waiting_list] == ["Bo"]
    assert game.match.awaited(position) == ["Red", "Blue"]


def test_a_resigned_player_has_no_income_or_orders_but_still_defends():
    game = Game({"Red": "Peru 2", "Blue": "Brazil 2"}, unplaced="spread")
    game.play([1, 6, 6], Blue=[Reinforce(3, "Brazil"), Resign()], Red=[Move(1, "Peru", "Brazil")])
    assert game.land("Blue") == "Brazil 2"
    assert game.voids == ["this player has resigned"]
    assert game.match.awaited(game.position) == ["Red"]


def test_only_the_silent_miss_a_turn():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1", "Green": "Ural 1", "Grey": ""})
    game.play(Red=[Hold()], Blue=[Reinforce(3, "Japan")])
    assert [event.side for event in game.told(MissedTurn)] == ["Green"]


def test_a_player_is_absent_after_three_silent_turns_until_they_write():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"})
    assert [game.play(Red=[Hold()]).told(MissedTurn)[0].absent for _ in range(3)] == [False, False, True]
    assert game.play(Blue=[Hold()]).position.sides["Blue"].missed_turns == 0


def test_the_game_pauses_after_each_three_turns_without_any_orders():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"})
    assert [game.match.fallen_silent(game.play().position) for _ in range(6)] == [False, False, True] * 2


def test_half_of_the_votes_is_not_enough_and_votes_stand():
    game = two_thirds().play(Red=END, Blue=END)
    assert not game.position.over
    assert game.play(Green=END).position.winners == ("Red",)


def test_a_vote_can_be_changed():
    game = two_thirds().play(Red=END, Blue=END).play(Blue=[Vote("continue")], Green=END)
    assert not game.position.over


def test_the_absent_and_the_resigned_have_no_say():
    assert two_thirds(absent_after=1).play(Red=END, Blue=[Resign()]).position.winners == ("Red",)


def test_a_resigned_leader_cannot_win():
    assert not two_thirds().play(Red=[Resign()], Blue=END, Green=END, Grey=END).position.over


def test_votes_lapse_when_nobody_holds_two_thirds():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}).play(Red=END)
    assert game.told(VotesLapsed)
    assert not game.position.sides["Red"].votes_to_end


def test_two_thirds_of_the_classic_board_is_twenty_eight():
    land = dict.fromkeys(load_board("world42").territories[:28], 1)
    assert Game({"Red": land, "Blue": "Siam 1"}, map="world42").play(Red=END, Blue=END).position.winners == ("Red",)


def test_the_last_capture_ends_the_game_at_once():
    game = Game({"Red": "Peru 3", "Blue": "Brazil 1"}, chains=True)
    game.play([6, 6, 1], Red=[Move(2, "Peru", "Brazil"), Move(1, "Brazil", "Venezuela")], Ann=join("Jade", "Japan"))
    assert game.voids == ["the game had ended"] * 2
    with pytest.raises(ValueError, match="over"):
        game.match.resolve(game.position, [], SeededDice("", ""))


@pytest.mark.parametrize(
    ("blue", "winners"), [("Japan 9", ("Red",)), ("Japan 1, Siam 3", ("Blue",)), ("Japan 1, Siam 2", ("Red", "Blue"))]
)
def test_by_silence_most_land_wins_then_most_units_then_it_is_shared(blue, winners):
    game = Game({"Red": "Peru 2, Brazil 1", "Blue": blue})
    assert game.match.end_by_silence(game.position)[0].winners == winners
