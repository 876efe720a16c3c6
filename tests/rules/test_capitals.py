import pytest

from gamemaster.engine.events import BattleFought
from gamemaster.engine.units import Kill
from gamemaster.rules.capitals import Capitals, NameCapital
from maps.scene import Marker
from orders.types import Join
from tests.turns import Game

KILL_TWO = [6, 6, 6, 1, 1]
STORM = KILL_TWO * 3  # one unit and the five guards


def with_capitals(red="Peru 9, Ural 1", blue="Brazil 1, Japan 1", seats=("Ural", "Brazil"), **options):
    """Blue's capital gets its extra unit before any attack, so these tests play one turn at a time."""

    def found(table):
        capitals = table.find(Capitals)[0]
        capitals.guards, capitals.founded = dict.fromkeys(seats, 5), ("Red", "Blue")

    return Game({"Red": red, "Blue": blue}, modules=["capitals"], turns="sequential", **options).change(found)


def guards(game):
    return game.table.find(Capitals)[0].guards


def test_a_capital_is_named_or_else_is_the_strongest_territory_and_gets_an_extra_unit():
    game = Game({"Red": "Peru 9, Ural 1", "Blue": "Brazil 1, Japan 2"}, modules=["capitals"]).play(Red="capital Ural")
    assert (game.land("Red"), game.land("Blue")) == ("Peru 9, Ural 2", "Brazil 1, Japan 3")
    assert Marker("Japan", "★", "capital, with 5 more defenders") in game.scene().markers
    assert "must be built" in game.play(Red="My capital is Peru").voids[0]


def test_a_capital_can_be_named_out_of_turn_and_the_last_name_stands():
    board = {"Red": "Peru 9, Ural 1", "Blue": "Brazil 1, Japan 2, Siam 3", "Green": "Egypt 1"}
    game = Game(board, modules=["capitals"], turns="sequential").play(Blue="capital Japan\ncapital Brazil")
    assert list(guards(game)) == ["Brazil", "Peru", "Egypt"]


def test_with_a_sign_up_start_the_starting_territory_is_the_capital():
    game = Game({}, turn=0, modules=["capitals"]).play(Ann=[Join("Jade", ("Japan",), "#00a86b")])
    assert guards(game) == {"Japan": 5}


def test_on_a_dealt_board_capitals_are_named_in_the_placement_turn():
    game = Game({}, turn=0, preset="classic", modules=["capitals"])
    game.play(A=[Join("A", (), "#ff0000")], B=[Join("B", (), "#0000ff")])
    home = game.table.land("A")[-1]
    assert [game.table.owner(name) for name in guards(game.play(A=[NameCapital(home)]))] == ["A", "B"]
    assert home in guards(game)


def test_the_guards_count_for_dice_fall_last_hold_the_land_and_come_back():
    game = with_capitals().play([*KILL_TWO, 1, 1, 1, 6, 6], Red="move 3 Peru -> Brazil retreat at 1")
    assert game.told(BattleFought)[0].defenders == 6
    assert (game.land("Blue"), guards(game)["Brazil"]) == ("Brazil 0, Japan 1", 5)


def test_cards_cannot_kill_the_guards():
    game = with_capitals().change(lambda table: table.do(Kill("Blue", "Brazil", 99)))
    assert (game.table.owner("Brazil"), guards(game)["Brazil"]) == ("Blue", 5)


def test_whoever_takes_a_capital_has_it_at_five_and_the_loser_gets_no_reinforcements():
    game = with_capitals(cards={"Blue": ["wild"] * 3}).play(STORM, Red="move 8 Peru -> Brazil")
    assert (guards(game), game.table.owner("Brazil")) == ({"Ural": 5, "Brazil": 5}, "Red")
    assert "Blue has no capital" in game.report()
    game.play(Blue="redeem\nreinforce rest Japan")
    assert (game.land("Blue"), len(game.hand("Blue"))) == ("Japan 1", 3)


@pytest.mark.parametrize(("choice", "kept"), [("hold", "Peru"), ("keep new capital", "Brazil")])
def test_of_two_capitals_on_a_continent_one_is_razed(choice, kept):
    game = with_capitals(seats=("Peru", "Brazil")).play(STORM, Red=f"move 8 Peru -> Brazil\n{choice}")
    assert list(guards(game)) == [kept]


def test_building_costs_two_sets_which_give_no_units_and_restores_the_income():
    game = with_capitals(seats=("Brazil",), cards={"Red": ["infantry"] * 7})
    game.play(Red="Build a capital in Peru\nreinforce rest Peru")
    assert (game.land("Red"), game.hand("Red"), game.position.sets_redeemed) == ("Peru 13, Ural 1", ["infantry"], 0)


@pytest.mark.parametrize(
    ("hand", "site", "why"), [(5, "Peru", "not in the hand"), (6, "Ural", "at most one capital on a continent")]
)
def test_building_is_refused_without_the_cards_or_beside_another(hand, site, why):
    game = with_capitals(cards={"Red": ["infantry"] * hand}).play(Red=f"build capital {site}")
    assert (why in game.voids[0], len(game.hand("Red"))) == (True, hand)


def test_the_receipts_odds_count_the_guards():
    assert with_capitals().receipt("Red", "move 8 Peru -> Brazil").standing[0].note.startswith("8 against 6")
