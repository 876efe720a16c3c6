import pytest

from gamemaster.engine.events import Captured
from tests.rules.nightmare.games import WIN, active, dice_counts, discards, nightmare, units

CHAIN = {"Red": "Argentina 6, Peru 1, Venezuela 1", "Blue": "Brazil 1, Japan 1"}
SHIP, MACHINE = "the Explorer's ship", "the Time Machine"


def test_monorails():
    game = nightmare("Monorails", board=CHAIN).play(Red="play Monorails\nmove 5 Argentina -> Venezuela")
    assert game.land("Red") == "Argentina 1, Peru 1, Venezuela 6"


def test_stay_put_replaces_the_last_fortify_rule():
    game = nightmare("Monorails, Stay Put", board=CHAIN, fortify="free")
    game.play(Red="play Monorails\nplay Stay Put\nmove 2 Argentina -> Peru\nmove 2 Argentina -> Peru")
    assert (units(game, "Peru"), active(game)) == ({"Red": 3}, ["Stay Put"])


def test_slow_motion():
    game = nightmare("Slow Motion", board=CHAIN)
    game.play(Red="play Slow Motion\nmove 2 Argentina -> Peru\nmove 2 Argentina -> Peru\nmove 4 Peru -> Venezuela")
    assert game.land("Red") == "Argentina 2, Peru 4, Venezuela 2"


@pytest.mark.parametrize(
    ("amount", "land"), [("6", "Peru 7, Venezuela 1"), ("all", "Argentina 1, Peru 6, Venezuela 1")]
)
def test_wastelands_empties_land_only_by_number(amount, land):
    game = nightmare("Wastelands", board=CHAIN).play(Red=f"play Wastelands\nmove {amount} Argentina -> Peru")
    assert game.land("Red") == land


def test_wastelands_gives_no_more_dice():
    game = nightmare("Wastelands", board={"Red": "Peru 3", "Blue": "Brazil 1, Japan 1"})
    game.play([6, 6, 1], Red="play Wastelands\nmove 3 Peru -> Brazil")
    assert (dice_counts(game), game.land("Red")) == ([(2, 1)], "Brazil 3")


def test_teleporters_fight_to_the_end():
    game = nightmare("Teleporters").play([1, 6, 6], Red="play Teleporters from Peru to Japan")
    assert game.land("Red") == "Argentina 1, Japan 2, Peru 7"
    assert [event.loser for event in game.told(Captured)] == ["Blue"]


def test_teleporters_must_beat_the_peasants():
    assert units(nightmare("Teleporters").play([1, 1, 2], Red="play Teleporters from Peru to Ural"), "Ural") == {
        "Red": 1
    }


@pytest.mark.parametrize(("turns", "wait"), [("sequential", 3), ("simultaneous", 1)])
def test_time_machine_returns_in_the_second_turn_after_reinforcement(turns, wait):
    game = nightmare("Time Machine", turns=turns).play(Red="play Time Machine on Peru with 9")
    for _ in range(wait):
        assert units(game.play(), MACHINE) == {"Red": 5}
    game.play(WIN, Red="reinforce 3 Peru\nmove 11 Peru -> Brazil")
    assert (units(game, "Brazil"), discards(game)) == ({"Red": 11}, ["Time Machine"])


def test_the_receipt_warns_when_a_card_takes_fewer_units_than_asked():
    warnings = nightmare("Time Machine").receipt("Red", "play Time Machine on Peru with 9").warnings
    assert "“play Time Machine on Peru with 9” will be cut from 9 to 5." in warnings


def test_nobody_wins_while_a_rival_is_away_in_time():
    game = nightmare("Time Machine", board={"Red": "Peru 6", "Blue": "Brazil 4"}).play(Red="play Time Machine on Peru")
    assert not game.play(WIN, Blue="move 3 Brazil -> Peru").play().play().position.over
    assert game.play([1, 1, 6, 6, 1, 6, 6]).land("Red") == "Peru 5"


def test_time_travellers_vanish_with_their_territory_or_reach_oz():
    def ending(die):
        game = nightmare("Time Machine, Oz", "Seismic Encounter", board={"Red": "Japan 6, Peru 1", "Blue": "China 1"})
        game.play(Red="play Oz\nplay Time Machine on Japan").play([6], Blue="play Seismic Encounter on Japan")
        return units(game.play().play().play(die), "Oz")

    assert (ending([4]), ending([3, 2])) == ({}, {"Red": 5})


def test_time_travellers_return_together_to_a_random_half():
    game = nightmare("Time Machine, Partition", board={"Red": "South Africa 7", "Blue": "China 1"})
    game.play(Red="play Time Machine on South Africa\nplay Partition").play().play().play()
    assert game.play([2]).land("Red") == "Kalahari 1, Natal 6"


def test_units_die_with_the_card_that_they_wait_on():
    game = nightmare("Time Machine", "Place Where The Sun Does Not Shine").play(Red="play Time Machine on Peru")
    assert units(game.play(Blue="play Place Where The Sun Does Not Shine on Time Machine"), MACHINE) == {}


@pytest.mark.parametrize("chart", ["Japan", "wild"])
def test_explorer_sails_in_secret_and_lands_next_turn(chart):
    game = nightmare(f"Explorer, {chart}").play(Red="play Explorer from Peru to Japan with 3")
    assert "bound for Japan" not in game.report()
    assert (game.hand("Red"), [place.name for place in game.scene().elsewhere]) == ([], ["Explorer"])
    assert (units(game.play().play(WIN), "Japan"), active(game)) == ({"Red": 3}, [])


def test_explorer_needs_a_chart_and_a_coast():
    game = nightmare("Explorer, Irkutsk").play(
        Red="play Explorer from Peru to Japan\nplay Explorer from Peru to Irkutsk"
    )
    assert len(game.voids) == 2


@pytest.mark.parametrize(("dice", "landed"), [([3], {"Blue": 1}), ([4, *WIN], {"Red": 5})])
def test_an_explorer_with_no_card_tries_the_triangle(dice, landed):
    game = nightmare("Explorer, The Bermuda Triangle")
    game.play(Red="play The Bermuda Triangle\nplay Explorer from Peru to Brazil").play()
    assert units(game.play(dice), "Brazil") == landed


def test_explorers_land_after_time_travellers():
    game = nightmare("Time Machine, Explorer, wild", board={"Red": "Peru 20", "Blue": "Japan 1, China 1"})
    game.play(Red="play Time Machine on Peru").play().play(Red="play Explorer from Peru to Japan").play()
    report = game.play(WIN).report()
    assert report.index("by Time Machine") < report.index("by Explorer")


def test_a_ship_at_sea_can_be_wrecked_or_sanctioned():
    game = nightmare("Explorer, wild", "Shipwreck, Sanctions").play(Red="play Explorer from Peru to Japan")
    start = game.position
    assert units(game.play(Blue="play Shipwreck"), SHIP) == {"Red": 2}
    game.position = start
    assert units(game.play(Blue="play Sanctions on Explorer"), SHIP) == {}


def test_blitzkrieg_reaches_two_borders_but_not_through_a_blockade():
    board = {"Red": "Northern Europe 9", "Blue": "Ural 1, Afghanistan 1, China 1"}
    orders = "play Blitzkrieg\nmove 3 Northern Europe -> Ural\nmove 3 Northern Europe -> China\n"
    orders += "play Blockade between Ukraine and Afghanistan\nmove 3 Northern Europe -> Afghanistan"
    assert nightmare("Blitzkrieg, Blockade", board=board).play(WIN, Red=orders).land("Blue") == "Afghanistan 1, China 1"


@pytest.mark.parametrize(
    ("order", "dice"),
    [("move 3 Peru -> Brazil with Airdrop", WIN), ("play Teleporters from Peru to Brazil", [1, 6, 6])],
)
def test_blockade_stops_attacks_but_not_leaps_and_goes_when_one_player_has_both_sides(order, dice):
    game = nightmare("Blockade, Airdrop, Teleporters")
    game.play(Red="play Blockade between Peru and Brazil\nmove 3 Peru -> Brazil")
    assert (game.voids, len(game.scene().border_signs)) == (["Blockade bars the way"], 1)
    assert (game.play().play(dice, Red=order).table.owner("Brazil"), active(game)) == ("Red", [])


def test_a_blockade_does_not_stop_a_union():
    board = {"Red": "China 9", "Blue": "Ural 1, Ukraine 3", "Green": "Siberia 3"}
    game = nightmare("Blockade, Soviet Union", board=board)
    orders = "play Soviet Union\nplay Blockade between Ural and Siberia\nmove 1 China -> Ural"
    assert "1 against 5" in game.play([1, 6, 6], Red=orders, Green="if anyone attacks Ural send help").report()


def test_quicksand_holds_newcomers_until_their_next_turn():
    game = nightmare("Quicksand").play(
        WIN, Red="play Quicksand on Brazil\nmove 8 Peru -> Brazil\nmove 3 Brazil -> Peru"
    )
    assert units(game, "Brazil") == {"Red": 8}
    assert units(game.play().play(Red="move 3 Brazil -> Peru"), "Brazil") == {"Red": 5}


def test_monorails_do_not_run_through_quicksand():
    game = nightmare("Monorails, Quicksand", board=CHAIN)
    assert game.play(Red="play Monorails\nplay Quicksand on Peru\nmove 5 Argentina -> Venezuela").voids


def test_hotel_california_moves_to_the_island():
    game = nightmare(
        "Hotel California, Seismic Encounter", board={"Red": "Western United States 5, Alberta 1", "Blue": "Japan 1"}
    )
    leave = "move 2 Western United States -> Alberta"
    assert game.play(Red=f"play Hotel California\n{leave}").voids == ["Hotel California bars the way"]
    assert not game.play().play(Red=f"play Seismic Encounter on California Island\n{leave}").voids
    assert [marker.territory for marker in game.scene().markers] == ["California Island"]


def test_monsoon_shuts_eight_coasts_for_a_round():
    game = nightmare("Monsoon", board={"Red": "China 9, India 4", "Blue": "Siam 5"})
    assert len(game.play(Red="play Monsoon\nmove 3 China -> Siam\nmove 2 India -> China").voids) == 2
    assert len(game.scene().markers) == 8
    assert game.play(Blue="move 3 Siam -> China").voids == ["Monsoon bars the way"]
    assert not game.play(Red="move 2 India -> China").voids


def test_bromidrosis_keeps_everyone_out_for_a_round():
    game = nightmare("Bromidrosis").play(Red="play Bromidrosis on Brazil\nmove 3 Peru -> Brazil")
    assert game.voids == game.play(Blue="move 2 North Africa -> Brazil").voids == ["Bromidrosis bars the way"]
    assert active(game.play()) == []


def test_bromidrosis_can_discard_winter_instead():
    game = nightmare("Winter, Bromidrosis").play(Red="play Winter\nplay Bromidrosis on Winter")
    assert (active(game), discards(game)) == ([], ["Winter", "Bromidrosis"])


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize(("dice", "land"), [([1], "Venezuela 2"), ([4, *WIN], "Congo 4, Venezuela 2")])
def test_the_bermuda_triangle(dice, land, turns):
    game = nightmare("The Bermuda Triangle", board={"Red": "Venezuela 6", "Blue": "Congo 1, Japan 1"}, turns=turns)
    assert game.play(dice, Red="play Bermuda Triangle\nmove 4 Venezuela -> Triangle -> Congo").land("Red") == land
