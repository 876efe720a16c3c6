from itertools import product

import pytest

from gamemaster.engine.dice import DiceError
from gamemaster.engine.events import BattleFought
from gamemaster.rules.generals.teams import GENERALS
from tests.rules.generals.war import AIR, GUNNER, LOSE, SEA_DOG, SPECIALIST, WIN, d8s, wait, war

# Attacker -> the d8 of attacker and defender against an Air General, a Gunner, a Sea Dog and a Specialist.
INLAND = {
    AIR: [(2, 1), (0, 2), (2, 0), (2, 2)],
    GUNNER: [(3, 1), (3, 0), (3, 0), (3, 2)],
    SEA_DOG: [(0, 1), (0, 0), (0, 0), (0, 2)],
    SPECIALIST: [(0, 1), (0, 0), (0, 0), (0, 2)],
}
BY_SEA_LANE = {
    AIR: [(2, 1), (0, 2), (2, 1), (2, 2)],
    GUNNER: [(3, 1), (3, 0), (3, 1), (3, 2)],
    SEA_DOG: [(1, 1), (2, 0), (1, 1), (0, 2)],
    SPECIALIST: [(0, 1), (0, 0), (0, 1), (0, 2)],
}
BY_AIR = [(1, 1), (0, 2), (1, 0), (1, 2)]


def fight(attacker, defender, source, target, expected):
    """Every die shows its top face, which a die with fewer faces could not."""
    attack, defence = [8] * expected[0] + [6] * (3 - expected[0]), [8] * expected[1] + [6] * (2 - expected[1])
    game = war(f"{source} 4", f"{target} 9", (attacker, defender))
    unharmed = attack[0] > defence[0] and attack[1] > defence[1]
    game.play([*attack, *defence, *[1] * 5 * unharmed], Red=f"move 3 {source} -> {target} retreat at 2")
    assert d8s(game) == expected


@pytest.mark.parametrize(("attacker", "defender"), list(product(GENERALS, GENERALS)))
def test_every_pairing_by_land_and_by_sea_lane(attacker, defender):
    column = GENERALS.index(defender)
    fight(attacker, defender, "China", "Afghanistan", INLAND[attacker][column])
    fight(attacker, defender, "China", "India", INLAND[attacker][column])
    fight(attacker, defender, "Brazil", "North Africa", BY_SEA_LANE[attacker][column])


@pytest.mark.parametrize("defender", GENERALS)
def test_every_defender_against_an_air_strike_and_a_voyage(defender):
    fight(AIR, defender, "India", "Ural", BY_AIR[GENERALS.index(defender)])
    fight(SEA_DOG, defender, "Peru", "Japan", BY_SEA_LANE[SEA_DOG][GENERALS.index(defender)])


def test_with_fewer_dice_than_upgrades_all_are_d8():
    game = war(first=(GUNNER, GUNNER)).play([8, 7, 6], Red="move 2 Peru -> Brazil")
    assert game.land("Red") == "Brazil 2, Peru 7"
    assert "Gunner (3 d8) against Gunner (d6 only)" in game.report()


def test_a_die_that_is_not_upgraded_has_six_faces():
    with pytest.raises(DiceError, match="die number 3 is 8"):
        war().play([8, 8, 8, 1], Red="move 3 Peru -> Brazil")


def test_an_empty_seats_round_is_fought_with_d6_and_no_power():
    game = war(first=(None, None)).play(WIN, Red="move 1 Peru -> Brazil\nmove 1 Peru -> Central America")
    assert (d8s(game), game.hand("Red")[1:]) == ((0, 0), [])
    assert "does not border" in game.voids[0]
    assert "commands in the Air General's round, with no powers" in game.report()


def test_a_generals_dice_last_for_the_round_in_attack_and_defence():
    game = war("Peru 9", "Brazil 9", (SPECIALIST, GUNNER)).play()
    assert d8s(game.play([1, 8, 8], Blue="move 1 Brazil -> Peru")) == (3, 2)
    assert d8s(game.play([1, 8, 6], Red="move 1 Peru -> Brazil")) == (2, 1)  # both have their Air General now


def test_an_air_strike_reaches_two_borders_away_and_no_further():
    game = war("India 9", "Ural 1, Yakutsk 1, China 5")
    game.play(WIN, Red="air strike on Yakutsk from India with 1\nair strike on Ural from India with 1")
    assert (game.land("Red"), game.voids) == ("India 8, Ural 1", ["India does not border Yakutsk"])
    assert "Air strike. Air General (1 d8)" in game.report()


@pytest.mark.parametrize("general", [GUNNER, SEA_DOG, SPECIALIST])
def test_only_the_air_general_makes_air_strikes(general):
    assert war("India 9", "Ural 1", (general, AIR)).play(Red="move 1 India -> Ural").voids


def test_powers_are_for_attacks_only():
    assert len(war("India 9, Ural 1").play(Red="move 1 India -> Ural\nmove 1 India -> Ukraine").voids) == 2


def test_after_an_air_strike_the_air_general_defends_with_d6_until_the_next_turn():
    game = war("India 9", "Ural 1, China 9", (AIR, GUNNER)).play(LOSE, Red="move 1 India -> Ural")
    assert "defends with d6 only" in game.report()
    assert d8s(game.play([1, 6, 6], Blue="move 1 China -> India")) == (3, 0)
    assert d8s(wait(game, 7).play([1, 8, 6], Blue="move 1 China -> India")) == (3, 1)


def test_the_sea_dog_attacks_any_coast_of_one_ocean_a_turn():
    game = war("Venezuela 9", "Japan 1, China 1, Congo 1, Ural 1", (SEA_DOG, AIR))
    targets = ("Ural", "Japan", "Congo", "China")
    game.play(WIN * 2, Red="\n".join(f"move 1 Venezuela -> {name}" for name in targets))
    assert game.land("Red") == "China 1, Japan 1, Venezuela 7"
    assert game.voids == ["Venezuela does not border Ural", "the fleet sails one ocean a turn, and is on the Pacific"]


def test_a_voyage_that_two_oceans_allow_leaves_both_open_and_a_sea_lane_uses_none():
    game = war("Venezuela 9, Alaska 2", "Argentina 1, Congo 1, Kamchatka 1, Ural 1", (SEA_DOG, AIR))
    game.play(WIN * 3, Red="move 1 Venezuela -> Argentina\nmove 1 Venezuela -> Congo\nmove 1 Alaska -> Kamchatka")
    assert game.land("Blue") == "Ural 1"


@pytest.mark.parametrize(("how", "dice"), [("", (0, 1)), ("by sea", (1, 1))])
def test_across_a_land_border_the_sea_dog_goes_by_sea_only_if_told_to(how, dice):
    game = war("Peru 9", "Argentina 1, Ural 1", (SEA_DOG, AIR))
    assert d8s(game.play(WIN, Red=f"attack Argentina from Peru with 1 {how}")) == dice


def besieged(order, general=SPECIALIST, attacker=GUNNER, red="Peru 9, India 9", **options):
    game = war(red, "Brazil 1, North Africa 1, Egypt 6, Japan 9", (attacker, general), **options)
    return lambda attack, dice: game.play(dice, Red=attack, Blue=order)


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
def test_the_specialist_first_brings_in_units_through_own_land(turns):
    game = besieged("if attacked in Brazil bring in 3 from Egypt", turns=turns)("move 1 Peru -> Brazil", [1, 8, 8])
    assert game.told(BattleFought)[0].defenders == 4
    assert game.land("Blue") == "Brazil 4, Egypt 3, Japan 9, North Africa 1"


def test_with_no_source_named_help_comes_from_where_most_can_be_spared_and_from_one_territory_only():
    game = besieged("if attacked bring in 2\nif attacked bring in all")("move 1 Peru -> Brazil", [1, 8, 8])
    assert game.land("Blue") == "Brazil 3, Egypt 4, Japan 9, North Africa 1"


@pytest.mark.parametrize(
    ("source", "general", "attacker", "attack"),
    [
        ("Japan", SPECIALIST, GUNNER, "move 1 Peru -> Brazil"),
        ("Egypt", GUNNER, GUNNER, "move 1 Peru -> Brazil"),
        ("Egypt", SPECIALIST, AIR, "move 1 Central America -> Brazil"),
    ],
)
def test_no_help_comes_from_cut_off_land_or_without_the_specialist_or_against_an_air_strike(
    source, general, attacker, attack
):
    game = besieged(f"if attacked bring in all from {source}", general, attacker, "Peru 9, Central America 9")
    assert game(attack, WIN).land("Blue") == "Egypt 6, Japan 9, North Africa 1"


def test_a_territory_that_was_helped_sends_no_units_until_the_next_round():
    game = besieged("if attacked bring in all")("move 1 Peru -> Brazil", [1, 8, 8])
    assert ("Brazil", "Help") in [(marker.territory, marker.text) for marker in game.scene().markers]
    assert "sends no units" in game.play(Blue="move 2 Brazil -> North Africa").voids[0]
    assert game.play().play(Blue="move 2 Brazil -> North Africa").voids == []


def test_a_receipts_odds_use_both_generals_dice():
    def note(first):
        return war(first=first).receipt("Red", "move 1 Peru -> Brazil").standing[0].note

    assert "56.2% chance" in note((GUNNER, GUNNER))  # a d8 beats a d6 in 27 of 48 rolls
    assert "31.2% chance" in note((AIR, GUNNER))


def test_the_report_lists_the_oceans_of_a_sea_dog_who_is_next():
    report = war(first=(AIR, SEA_DOG)).play().report()
    assert ("coasts of the Pacific: Alaska" in report, "Indian" in report) == (True, False)


def test_the_map_shows_who_commands():
    markers = war("Peru 9, Ural 1", "Brazil 1, Japan 2", (SEA_DOG, GUNNER)).scene().markers
    assert [(marker.territory, marker.text) for marker in markers] == [("Peru", "Sea"), ("Japan", "Gun")]
