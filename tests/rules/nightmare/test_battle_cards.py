import pytest

from gamemaster.engine.events import BattleFought
from tests.rules.nightmare.games import LOSE, THREE, WIN, active, dice_counts, discards, nightmare, played, units

SEA = {"Red": "Alaska 12, Scandinavia 1", "Blue": "Kamchatka 1, Japan 1"}
EUROPE = {"Red": "Iceland 9", "Blue": "Scandinavia 1, Western Europe 3", "Green": "Southern Europe 4"}
TOWER = {"Red": "Ural 7, China 1, Peru 4, Brazil 1", "Blue": "Siam 9, Afghanistan 1"}


def test_retreat():
    game = nightmare(blue="Retreat")
    game.play(Red="move 3 Peru -> Brazil", Blue="if attacked in Brazil play Retreat to North Africa")
    assert (units(game, "Brazil"), units(game, "North Africa")) == ({"Red": 3}, {"Blue": 4})


def test_some_can_retreat_between_rolls():
    game = nightmare(blue="Retreat", board={"Red": "Peru 9", "Blue": "Brazil 5, Venezuela 1"})
    game.play([6, 6, 6, 1, 1, *WIN], Red="move 3 Peru -> Brazil", Blue="if attacked and down to 3 play Retreat with 2")
    assert game.land("Blue") == "Venezuela 3"


def test_crusade():
    game = nightmare("Crusade", board={"Red": "Peru 9", "Blue": "Brazil 3, Japan 1"})
    assert dice_counts(game.play([6] * 4 + [1] * 3, Red="play Crusade\nmove 8 Peru -> Brazil")) == [(4, 3)]


def test_demoralizing_propaganda_resumes_on_the_same_border_and_ends_with_the_turn():
    game = nightmare("Demoralizing Propaganda", board={"Red": "Peru 9", "Blue": "Brazil 2, Japan 1"})
    orders = "move 1 Peru -> Brazil with Demoralizing Propaganda\nmove 3 Peru -> Brazil"
    game.play([1, 6, *WIN, 1, 1, 1], Red=orders)
    assert dice_counts(game) == [(1, 1), (3, 1), (3, 0)]
    assert (active(game), discards(game)) == ([], ["Demoralizing Propaganda"])


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize("orders", ["play {}\nmove 3 Peru -> Brazil", "move 3 Peru -> Brazil\nplay {} on Brazil"])
def test_a_battle_card_can_be_written_beside_its_attack(orders, turns):
    game = nightmare("Demoralizing Propaganda", turns=turns)
    assert dice_counts(game.play([1, 1, 1], Red=orders.format("Demoralizing Propaganda"))) == [(3, 0)]


def test_a_battle_card_with_no_attack_is_kept():
    game = nightmare("Airdrop").play(Red="play Airdrop")
    assert (game.hand("Red"), game.voids) == (["Airdrop"], ["no attack came for it to serve, so the card is kept"])


def test_defection_gives_an_unharmed_defender_the_edge_in_their_next_turn():
    game = nightmare(blue="Defection", board={"Red": "Peru 4, Japan 1", "Blue": "Brazil 5"})
    game.play([1, 6, 6, 6, 6, 6, 6], Red="move 2 Peru -> Brazil", Blue="if attacked play Defection")
    assert dice_counts(game) == [(1, 3), (0, 3)]
    assert dice_counts(game.play([6] * 4 + [1] + [6] * 4, Blue="move 4 Brazil -> Peru")) == [(4, 1), (4, 0)]


def test_defection_leaves_no_edge_if_the_attacker_kills_again():
    game = nightmare(blue="Defection", board={"Red": "Peru 3, Japan 1", "Blue": "Brazil 5"})
    game.play([6, 1, 1, 1, 1, 6, 6, 6, 6, 6, 6], Red="move 2 Peru -> Brazil", Blue="if attacked play Defection")
    assert dice_counts(game.play(WIN, Blue="move 3 Brazil -> Peru")) == [(3, 1)]


def test_nobody_rolls_more_than_five_dice_or_four():
    game = nightmare("Crusade, Crusade, Crusade", board={"Red": "Peru 9", "Blue": "Brazil 4, Japan 1"})
    game.play([6] * 5 + [1] * 4, Red="play Crusade\n" * 3 + "move 8 Peru -> Brazil")
    assert dice_counts(game) == [(5, 4)]


def test_airdrop_leaps_one_territory_and_no_more():
    game = nightmare("Airdrop").play(Red="move 3 Peru -> China with Airdrop")
    assert (game.voids, game.hand("Red")) == (["Peru does not border China"], ["Airdrop"])
    game.play().play([6, 6, 6, 1, 1, *WIN], Red="move 3 Peru -> North Africa with Airdrop")
    assert units(game, "North Africa") == {"Red": 3}


def test_an_airdrop_written_before_its_attack_leaps_too():
    game = nightmare("Airdrop").play([6, 6, 6, 1, 1, *WIN], Red="play Airdrop\nmove 3 Peru -> North Africa")
    assert units(game, "North Africa") == {"Red": 3}


def test_a_cancelled_airdrop_goes_nowhere():
    game = nightmare("Airdrop", "Inconvenient Memories")
    game.play(Red="move 3 Peru -> North Africa with Airdrop", Blue="if Red plays Airdrop play Inconvenient Memories")
    assert game.voids == ["Peru does not border North Africa"]


def test_smite():
    game = nightmare("Smite", board={"Red": "Peru 9", "Blue": "Brazil 5, Japan 1"})
    assert "leaving out" in game.receipt("Red", "play Smite\nmove 3 Peru -> Brazil").standing[1].note
    game.play([6, 6, 6, 1, 1, *WIN], Red="play Smite\nmove 3 Peru -> Brazil")
    assert [roll.defenders_lost for roll in game.told(BattleFought)[0].rolls] == [4, 1]
    assert active(game) == []


def test_nuclear_headgear_is_in_the_odds_and_goes_off_before_the_dice():
    game = nightmare("Nuclear Headgear", board={"Red": "Peru 9", "Blue": "Brazil 8, Japan 1"})
    order = "move 2 Peru -> Brazil with Nuclear Headgear"
    assert "2 against 8, 50.5% chance" in game.receipt("Red", order).standing[0].note
    assert game.play([4, 4], Red=order).land("Red") == "Brazil 1, Peru 7"


def test_the_cavalry_rides_for_any_defender():
    game = nightmare(green="The Cavalry, cavalry", board=THREE)
    game.play([1, 6, 6], Red="move 1 Peru -> Brazil", Green="if Red attacks Brazil play The Cavalry")
    assert (units(game, "Brazil"), game.hand("Green")) == ({"Blue": 5}, [])


def test_the_cavalry_waits_for_a_cavalry_card():
    game = nightmare(blue="The Cavalry").play(WIN, Red="move 3 Peru -> Brazil", Blue="if attacked play The Cavalry")
    assert game.hand("Blue") == ["The Cavalry"]


def test_self_destruct():
    game = nightmare(blue="Self-destruct", board={"Red": "Peru 9", "Blue": "Brazil 3, Japan 1"})
    game.play(Red="move 4 Peru -> Brazil", Blue="if attacked play Self-destruct")
    assert (game.land("Red"), game.land("Blue")) == ("Peru 3", "Japan 1")


def test_self_destruct_outside_a_battle_kills_only_ones_own():
    assert nightmare("Self-destruct").play(Red="play Self-destruct on Peru").land("Red") == "Argentina 1"


def test_shipwreck_hits_the_next_roll_and_its_survivors_roll_alone():
    game = nightmare(blue="Shipwreck", board=SEA)
    game.play([1, 6, *WIN], Red="move 9 Alaska -> Kamchatka", Blue="if attacked play Shipwreck")
    assert (dice_counts(game), units(game, "Kamchatka")) == ([(1, 1), (3, 1)], {"Red": 6})


@pytest.mark.parametrize(("first", "rider"), [("play Vikings\n", ""), ("", " with Airdrop")])
def test_shipwreck_misses_vikings_and_airdrops(first, rider):
    game = nightmare("Vikings, Airdrop", "Shipwreck", board=SEA)
    game.play(WIN, Red=f"{first}move 9 Alaska -> Kamchatka{rider}", Blue="if attacked play Shipwreck")
    assert game.hand("Blue") == ["Shipwreck"]


@pytest.mark.parametrize(("weather", "left"), [("Crusade", 2), ("Fog", 1), ("Winter", 1), ("Fog, Winter", 0)])
def test_fog_and_winter_each_halve_the_survivors_of_a_shipwreck(weather, left):
    game = nightmare(f"Explorer, wild, {weather}", "Shipwreck", board={"Red": "Alaska 9", "Blue": "Japan 1"})
    orders = "".join(f"play {name}\n" for name in weather.split(", ")) + "play Explorer from Alaska to Ural with 5"
    game.play(Red=orders, Blue="if anyone plays Explorer play Shipwreck")
    assert (sum(units(game, "the Explorer's ship").values()), game.land("Red")) == (left, "Alaska 4")


def test_fog():
    game = nightmare("Fog").play([4, 1, 4, 5, 1, 4], Red="play Fog\nmove 5 Peru -> Brazil")
    assert (dice_counts(game), units(game, "Brazil")) == ([(2, 1), (2, 1)], {"Red": 5})


@pytest.mark.parametrize(("cards", "taken"), [(["Winter"], False), (["Winter", "Vikings"], True)])
def test_winter_and_the_vikings_who_ignore_it(cards, taken):
    game = nightmare("Winter, Vikings", board=SEA)
    game.play([4, 3], Red="".join(f"play {name}\n" for name in cards) + "move 1 Alaska -> Kamchatka")
    assert ("Red" in units(game, "Kamchatka")) == taken


def test_isolationism_hinders_only_across_a_continents_edge():
    game = nightmare("Globalization, Isolationism", board={"Red": "Brazil 9", "Blue": "Peru 1, North Africa 1"})
    orders = "play Globalization\nplay Isolationism\nmove 1 Brazil -> Peru\nmove 1 Brazil -> North Africa"
    assert (game.play([4, 3, 4, 3], Red=orders).land("Blue"), active(game)) == ("North Africa 1", ["Isolationism"])


def test_european_union_has_ones_own_units_defend_and_leaves_one_in_each():
    game = nightmare("European Union", board=EUROPE)
    game.play([6, 6, 6, 1, 1, *WIN], Red="play European Union\nmove 3 Iceland -> Scandinavia")
    assert (game.land("Blue"), game.land("Green")) == ("Western Europe 1", "Southern Europe 4")


@pytest.mark.parametrize(
    ("orders", "defenders"),
    [({"Green": "if anyone attacks Scandinavia send help"}, 6), ({"Blue": "if attacked send no help"}, 1)],
)
def test_a_standing_order_changes_who_helps(orders, defenders):
    game = nightmare("European Union", board=EUROPE)
    game.play(None, Red="play European Union\nmove 1 Iceland -> Scandinavia", **orders)
    assert game.told(BattleFought)[0].defenders == defenders


def test_under_wastelands_a_union_leaves_nobody_behind():
    game = nightmare("European Union, Wastelands", board=EUROPE)
    game.play([6, 6, 6, 1, 1] * 2, Red="play European Union\nplay Wastelands\nmove 3 Iceland -> Scandinavia")
    assert game.table.living() == ["Red", "Green"]


def test_soviet_union_counts_for_self_destruct():
    game = nightmare("Soviet Union", "Self-destruct", board={"Red": "China 12", "Blue": "Ural 2, Kamchatka 3"})
    game.play(Red="play Soviet Union\nmove 10 China -> Ural", Blue="if attacked play Self-destruct")
    assert (game.land("Red"), game.land("Blue")) == ("China 2, Ural 2", "Kamchatka 1")


def tower(red="", blue=""):
    game = nightmare(", ".join(filter(None, ["Watchtower", red])), blue, board=TOWER)
    return game.play(Red="play Watchtower between Ural and China with 2\nmove 1 China -> Watchtower")


def test_watchtower_holds_and_defends_both_sides_until_it_is_empty():
    game = tower()
    assert (game.land("Red"), discards(game)) == ("Brazil 1, China 0, Peru 4, Ural 5", ["Watchtower"])
    assert [(sign.between, sign.forces[0].units) for sign in game.scene().border_signs] == [(("Ural", "China"), 3)]
    game.play([6, 6, 6, 1, 1, *WIN], Blue="move 3 Siam -> China")
    assert (units(game, "China"), active(game)) == ({"Blue": 3}, [])


def test_units_leave_a_watchtower_in_fortification_at_no_cost():
    game = tower().play().play(Red="move 3 Watchtower -> China\nmove 1 Peru -> Brazil")
    assert (game.land("Red"), active(game)) == ("Brazil 2, China 3, Peru 3, Ural 5", [])


def test_units_committed_to_an_attack_do_not_enter_a_watchtower():
    game = nightmare("Watchtower", board=TOWER, turns="simultaneous")
    game.play(Red="play Watchtower between Ural and China with 2")
    game.play(WIN, Red="move 3 Ural -> Afghanistan\nmove 5 Ural -> Watchtower")
    assert units(game, "the Watchtower between Ural and China") == {"Red": 3}
    assert units(game, "Afghanistan") == {"Red": 3}


def test_a_watchtower_attacks_only_over_a_territory():
    game = tower("Airdrop").play()
    game.play(WIN, Red="move 3 Watchtower -> Afghanistan\nmove 3 Watchtower -> Afghanistan with Airdrop")
    assert (len(game.voids), units(game, "Afghanistan")) == (1, {"Red": 3})


def test_a_watchtower_fights_inside_and_its_survivors_go_back_up():
    game = tower(blue="Teleporters").play([6, 6, 1, 6, 1, 6, 6, 1], Blue="play Teleporters from Siam to China")
    assert (units(game, "the Watchtower between Ural and China"), game.table.owner("China")) == ({"Red": 2}, "Red")


def test_a_card_that_is_not_in_the_hand_is_not_played():
    game = nightmare().play([*LOSE, 6, 6, 1], Red="play Fog\nmove 3 Peru -> Brazil with Defection")
    assert (played(game), game.voids) == ([], ["Fog is not in the hand"])
    assert "Defection does nothing: Defection is not in the hand." in game.report()
