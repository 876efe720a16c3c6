import pytest

from gamemaster.engine.events import Captured
from gamemaster.rules.capitals import Capitals
from gamemaster.rules.nightmare.cards.oz import Oz
from gamemaster.rules.nightmare.hands import Obligation
from maps.render import render_png
from tests.rules.nightmare.games import BOARD, WIN, active, discards, income, nightmare, played, station, units

AFRICA = {"Red": "South Africa 7", "Blue": "Madagascar 9, Congo 1"}
ASIA = {"Red": "China 9, Ural 1, Siberia 1, Yakutsk 1, Irkutsk 1, Mongolia 1", "Blue": "Siam 1, Peru 9"}


@pytest.mark.parametrize(
    ("wish", "lane"),
    [("hold", ("Western Australia", "Madagascar")), ("send turtles to Argentina", ("Eastern Australia", "Argentina"))],
)
def test_endangered_turtles_go_where_australias_strongest_wants(wish, lane):
    game = nightmare("Endangered Turtles", board=BOARD | {"Green": "Indonesia 2"})
    assert game.play(Red="play Endangered Turtles on Madagascar", Green=wish).table.board.is_sea_lane(*lane)


def test_seismic_encounter_raises_land_that_is_not_needed_and_takes_it_back():
    board = {"Red": "Indonesia 1, New Guinea 1, Western Australia 5, Eastern Australia 1", "Blue": "Japan 1"}
    game = nightmare("Seismic Encounter", "Sanctions", board=board).play(Red="play Seismic Encounter on Tasmania")
    assert (income(game, "Red"), game.table.board.oceans_of("Tasmania")) == (5, ("Indian", "Pacific"))
    assert units(game.play().play([2, 1, 1], Red="move 3 Western Australia -> Tasmania"), "Tasmania") == {"Red": 3}
    assert render_png(game.scene())
    game.play(Blue="play Sanctions on Seismic Encounter")
    assert "Tasmania" not in {*game.position.places, *game.table.board.territories}


def test_seismic_encounter_sinks_land_with_its_units():
    board = {"Red": "Peru 1, Brazil 1, Venezuela 1", "Blue": "Argentina 9, Japan 1"}
    game = nightmare("Seismic Encounter", "Sanctions", board=board).play(Red="play Seismic Encounter on Argentina")
    assert (game.land("Blue"), income(game, "Red")) == ("Japan 1", 5)
    assert "Argentina" in game.play(Blue="play Sanctions").table.land(None)


def test_a_marker_lets_its_card_come_round_and_the_same_again_does_nothing():
    game = nightmare("Quicksand, Quicksand, Quicksand")
    game.play(Red="play Quicksand on Peru\nplay Quicksand on Peru\nplay Quicksand on China")
    assert (active(game), discards(game)) == (["Quicksand"] * 2, ["Quicksand"] * 3)


@pytest.mark.parametrize(("wish", "land"), [("", "Kalahari 4, Natal 3"), ("keep 6 in Natal", "Kalahari 1, Natal 6")])
def test_partition(wish, land):
    game = nightmare("Partition", board=AFRICA).play(Red=f"play Partition\n{wish}")
    assert game.land("Red") == land
    assert game.table.board.neighbours["Natal"] == ("Kalahari", "Madagascar")
    assert game.table.board.neighbours["Kalahari"] == ("Congo", "East Africa", "Natal")


def test_rivals_in_the_halves_fight_for_the_whole():
    game = nightmare("Partition, Sanctions", board=AFRICA).play(Red="play Partition\nkeep 1 in Natal")
    game.play(WIN, Blue="move 3 Madagascar -> Natal").play([6, 6, 6, 1, 1, *WIN], Red="play Sanctions on Partition")
    assert (game.land("Red"), game.land("Blue")) == ("South Africa 6", "Congo 1, Madagascar 6")


def test_a_capital_survives_a_partition():
    game = nightmare("Partition", board=AFRICA, modules=["capitals"]).play(Red="play Partition")
    assert game.table.find(Capitals)[0].of(game.table, "Red") == ["Kalahari"]


def oz(whim, red="", board=ASIA):
    """Red has three in Oz, and is about to start a turn on this roll."""
    game = nightmare(", ".join(filter(None, ["Oz", red])), board=board).play(Red="play Oz").play()

    def crown(table):
        table.find(Oz)[0].ruler = "Red"

    station(game, "Oz", Red=3).change(crown)
    return lambda dice=(), **orders: game.play([whim, *dice], **orders)


@pytest.mark.parametrize(
    ("card", "dice", "in_oz"),
    [("Tornado", [3, 2], 5), ("Tornado", [4], 0), ("Fireball", [1, 2], 3), ("Fireball", [2], 0)],
)
def test_the_dead_may_go_to_oz(card, dice, in_oz):
    game = nightmare(f"Oz, {card}", board={"Red": "Siam 1", "Blue": "China 9"})
    game.play(dice, Red=f"play Oz\nplay {card} on China")
    assert units(game, "Oz").get("Blue", 0) == in_oz
    assert [force.units for force in game.scene().elsewhere[0].forces] == [in_oz][:in_oz]


def test_oz_1_costs_a_unit():
    assert units(oz(1)(), "Oz") == {"Red": 2}


def test_oz_2_helps_in_attack():
    assert oz(2)([3, 3], Red="move 1 China -> Siam").told(Captured)


def test_oz_3_helps_in_defence():
    game = oz(3, board={"Red": "Brazil 1", "Blue": "Peru 9"})()
    assert game.play([4, 3], Blue="move 1 Peru -> Brazil").land("Blue") == "Peru 8"


def test_oz_4_counts_asia_twice():
    assert "Income 4" in oz(4)().report()


def test_oz_5_draws_a_secret_card_outside_the_hand():
    game = oz(5)()
    (owed,) = game.table.find(Obligation)
    assert (game.hand("Red"), owed.card in game.news("Red"), owed.card in game.report()) == ([], True, False)
    game.change(lambda table: setattr(table.find(Obligation)[0], "card", "Fog"))
    assert played(game.play().play([2])) == ["Fog"]


def test_oz_6_lets_units_go_home_also_in_anothers_turn():
    game = oz(6, board={"Red": "Brazil 1", "Blue": "Peru 9"})(Red="move 1 Oz -> Brazil")
    game.play([1, 6, 6], Blue="move 1 Peru -> Brazil", Red="if attacked move 2 Oz -> Brazil")
    assert (game.land("Red"), units(game, "Oz")) == ("Brazil 4", {})


def test_too_large_a_move_out_of_oz_is_reported_as_cut():
    assert "Cut from 9 to 3." in oz(6)(Red="move 9 Oz -> China").report()


def test_otherwise_nobody_leaves_oz():
    assert oz(2)(Red="move 1 Oz -> China").voids == ["units leave Oz only while its last roll is a 6"]


def test_a_tie_in_oz_changes_nothing_and_a_new_owner_rolls():
    game = station(oz(2)(), "Oz", Blue=1)
    game.change(
        lambda table: table.amend("Blue", hand=nightmare("Teleporters, Teleporters").position.sides["Red"].hand)
    )
    assert game.play(Blue="play Teleporters from Peru to Oz").table.find(Oz)[0].ruler == "Red"
    assert game.play([2]).play([3], Blue="play Teleporters from Peru to Oz").table.find(Oz)[0].ruler == "Blue"


def test_all_go_home_when_oz_is_discarded():
    assert units(oz(2, "Sanctions")(Red="play Sanctions on Oz"), "China") == {"Red": 12}


def test_oz_is_not_needed_to_win():
    game = station(nightmare("Oz", board={"Red": "Peru 9", "Blue": "Brazil 1"}), "Oz", Blue=2)
    assert game.play(WIN, Red="play Oz\nmove 3 Peru -> Brazil").position.winners == ("Red",)


def test_reinforcements_with_no_land_may_go_to_oz():
    game = station(nightmare("Oz", board={"Red": "Peru 9", "Blue": "", "Green": "Japan 1"}), "Oz", Blue=2)
    assert units(game.play(Red="play Oz").play([2, 3]), "Oz") == {"Blue": 5}


def test_with_several_worlds_a_card_acts_on_the_board_named():
    board = {"Red": "South Africa A 9, South Africa B 4", "Blue": "Japan A 1, Japan B 1"}
    game = nightmare("Partition, Seismic Encounter", board=board, worlds=2)
    game.play(Red="play Partition on world B\nplay Seismic Encounter on Japan A")
    assert (game.land("Red"), game.land("Blue")) == ("Kalahari B 2, Natal B 2, South Africa A 9", "Japan B 1")
