"""World Peace, battles inside one territory, and Negotiate."""

import pytest

from gamemaster.engine.events import BattleFought
from gamemaster.rules.nightmare.showdown import lowest
from tests.rules.nightmare.games import THREE, WIN, active, decks, income, nightmare, played, station, units

NEAR = {"Red": "Peru 3, Argentina 1", "Blue": "Brazil 9, Japan 1", "Green": "Venezuela 9"}
FRONT = {"Red": "Peru 9, Argentina 1", "Blue": "Brazil 2, North Africa 3", "Green": "Japan 1"}


def peace(red="", **options):
    game = nightmare(", ".join(filter(None, ["World Peace", red])), board=NEAR, **options)
    return game.play(Red="play World Peace\nopen Peru, Argentina")


def test_world_peace_rewards_a_quiet_turn_and_a_single_capture():
    game = peace()
    assert decks(game, "Red") == ["nightmare"]
    assert decks(game.play([6], Blue="move 1 Japan -> Mongolia\nmove 1 Brazil -> North Africa"), "Blue") == ["risk"]
    game.play([6, 6, 6], Green="move 2 Venezuela -> Central America\nmove 1 Central America -> Eastern United States")
    assert decks(game, "Green") == []


@pytest.mark.parametrize(("guests", "owner"), [(3, "Red"), (4, "Blue")])
def test_whoever_has_most_units_owns_open_land(guests, owner):
    game = peace().play(Blue=f"move {guests} Brazil -> Peru with passports")
    assert (units(game, "Peru"), game.table.owner("Peru"), len(game.scene().guests)) == (
        {"Red": 3, "Blue": guests},
        owner,
        1,
    )
    assert not game.play(Green="move 1 Venezuela to Peru as guests").voids


def test_guests_go_one_border_into_open_land_only_and_cannot_attack_from_it():
    game = peace(fortify="free")
    visits = ["Brazil -> Venezuela", "Brazil -> Peru", "Peru -> Argentina"]
    game.play(Blue="\n".join(f"move 1 {route} with passports" for route in visits))
    assert game.voids == ["Venezuela is not open to Blue", "the units in Peru have had their move this turn"]
    game.play().play().play(Blue="move 1 Peru -> Argentina with passports")
    assert units(game, "Argentina") == {"Red": 1, "Blue": 1}


@pytest.mark.parametrize("limit", [{"chains": False, "fortify": "free"}, {"fortify": "adjacent"}])
def test_guests_do_not_use_up_the_moves_of_their_hosts(limit):
    game = peace(turns="simultaneous", **limit)
    game.play(Blue="move 2 Brazil -> Peru with passports", Red="move 2 Peru -> Argentina")
    assert (units(game, "Argentina"), units(game, "Peru")) == ({"Red": 3}, {"Red": 1, "Blue": 2})


def test_attacking_open_land_makes_a_rogue_and_a_capture_closes_it():
    game = peace().play(WIN, Blue="move 3 Brazil -> Argentina")
    assert (income(game, "Blue"), [marker.territory for marker in game.scene().markers]) == (2, ["Peru"])


def test_attacking_ones_guests_makes_a_rogue():
    game = peace().play(Blue="move 1 Brazil -> Peru with passports").play().play(WIN, Red="attack guests in Peru")
    assert (units(game, "Peru"), income(game, "Red")) == ({"Red": 3}, 2)


def test_when_peace_ends_the_owner_attacks_the_weakest_first_or_as_ordered():
    def victims(wish):
        game = station(peace("Sanctions").play().play(), "Peru", Blue=2, Green=1).play(
            None, Red=f"play Sanctions\n{wish}"
        )
        assert len(units(game, "Peru")) == 1
        return game.told(BattleFought)[0].defender

    assert (victims(""), victims("fight Blue first")) == ("Green", "Blue")


def test_with_fewer_than_half_all_roll_together_and_the_land_changes_hands_at_the_end():
    game = station(peace("Sanctions").play().play(), "Argentina", Blue=1, Green=1)
    game.play([3, 3, 3, 1, 5, 4, 2, 6], Red="play Sanctions on World Peace")
    assert (units(game, "Argentina"), game.table.owner("Argentina")) == ({"Green": 1}, "Green")


@pytest.mark.parametrize(
    ("dice", "losers"),
    [
        ({"Owner": (3, 3), "A": (3, 3)}, ["A", "A"]),
        ({"Owner": (6, 1), "A": (5,), "B": (4, 4)}, ["B"]),
        ({"Owner": (6, 6), "A": (5, 2), "B": (4, 2)}, ["A", "B"]),
        ({"Owner": (6, 1), "A": (5, 2), "B": (4, 2)}, ["Owner"]),
    ],
)
def test_the_lowest_of_the_pool_cost_a_unit(dice, losers):
    assert list(lowest(dice, "Owner")) == losers


def test_a_capitals_guard_must_be_beaten_from_inside_too():
    game = nightmare("Teleporters", board={"Red": "Peru 9", "Blue": "Japan 1"}, modules=["capitals"]).play().play()
    game.play([1, 1, 6, 6] * 2, Red="play Teleporters from Peru to Japan")
    assert (game.table.owner("Japan"), units(game, "Japan")) == ("Blue", {})


OFFER = "play Negotiate offering Argentina, cavalry asking Brazil, ceasefire\nmove 5 Peru -> Brazil"


def test_negotiate_with_a_matching_acceptance_is_a_deal_at_once():
    game = nightmare("Negotiate, cavalry", board=FRONT)
    game.play(Red=OFFER, Blue="if Red plays Negotiate accept deal offering Brazil, ceasefire asking cavalry")
    assert (game.land("Red"), game.land("Blue"), game.hand("Blue")) == (
        "Brazil 5, Peru 5",
        "Argentina 1, North Africa 4",
        ["cavalry"],
    )
    assert game.play(Blue="move 3 North Africa -> Brazil").voids == ["a ceasefire shields Red"]
    assert not game.play().play().play(None, Blue="move 3 North Africa -> Brazil").voids


def test_otherwise_the_offer_goes_to_the_other_side_until_the_next_deadline():
    game = nightmare("Negotiate, cavalry", board=FRONT)
    game.play(Red=f"{OFFER}\nmove 3 Peru -> Brazil", Blue="if Red plays Negotiate accept asking Peru")
    assert game.voids == ["the battle for Brazil is put off"]
    assert ("cavalry" in game.news("Blue"), "cavalry" in game.report() + game.news("Green")) == (True, False)
    assert game.play(Blue="accept deal").table.owner("Brazil") == "Red"


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
def test_with_no_deal_each_loses_a_unit_and_the_battle_comes_first(turns):
    game = nightmare(blue="Negotiate", board=FRONT, turns=turns)
    game.play(Red="move 5 Peru -> Brazil", Blue="if attacked play Negotiate\nforfeit a unit in Brazil")
    assert game.play(WIN, Blue="reinforce 3 Brazil").land("Red") == "Argentina 1, Brazil 5, Peru 3"
    assert game.voids == ["Blue does not hold Brazil"]


def test_ceded_land_goes_to_the_peasants_and_its_units_die_if_a_blockade_is_in_the_way():
    game = nightmare("Negotiate, Blockade", board={"Red": "Peru 9, Japan 4", "Blue": "Brazil 2, Mongolia 5"})
    orders = "play Blockade between Japan and Mongolia\nplay Negotiate offering Japan\nmove 5 Peru -> Brazil"
    game.play(Red=orders, Blue="if anyone plays Negotiate accept")
    assert (game.land("Red"), game.table.owner("Japan")) == ("Peru 9", None)


def test_under_monorails_a_cession_reaches_any_connected_land():
    game = nightmare(
        "Negotiate, Monorails", board={"Red": "Peru 3, Argentina 7", "Blue": "Brazil 1, North Africa 1, Egypt 5"}
    )
    orders = "play Monorails\nplay Negotiate offering Argentina\nmove 2 Peru -> Brazil"
    game.play(Red=orders, Blue="if anyone plays Negotiate accept\nenter ceded land from Egypt with 3")
    assert (game.land("Red"), units(game, "Argentina")) == ("Peru 10", {"Blue": 3})


def test_a_promised_card_is_played_and_land_opened_by_a_deal_needs_no_peace():
    game = nightmare("Negotiate", "Fog", board=FRONT)
    orders = "play Negotiate offering passage through Peru, outside favour asking playing Fog\nmove 5 Peru -> Brazil"
    assert "outside favour" in game.play(Red=orders, Blue="if anyone plays Negotiate accept").report()
    game.play(Blue="move 1 Brazil -> Peru with passports")
    assert (played(game), active(game), units(game, "Peru")) == (["Fog"], ["Fog"], {"Red": 9, "Blue": 1})


@pytest.mark.parametrize(
    ("term", "agree", "winners"),
    [
        ("drawn game", "Blue Green", ("Red", "Blue", "Green")),
        ("concession", "Blue Green", ("Red",)),
        ("concession", "Blue", ()),
    ],
)
def test_a_deal_settles_the_game_only_if_all_agree(term, agree, winners):
    game = nightmare("Negotiate", board=THREE).play(Red=f"play Negotiate asking {term}\nmove 1 Peru -> Brazil")
    assert game.play(None, **dict.fromkeys(agree.split(), "accept deal")).position.winners == winners
