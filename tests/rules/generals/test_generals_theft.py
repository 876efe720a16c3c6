import pytest

from gamemaster.engine.view import witnessed
from gamemaster.rules.generals.teams import GENERALS
from gamemaster.rules.generals.theft import Pocketed, Sneak, Thefts, pocketed
from tests.rules.generals.war import AIR, GUNNER, WIN, by_post, d8s, wait, war

GUNNERS, SPECIALISTS = "Red 2", "Red 4"
HAND = ["cavalry", "Gunner's victory", "Dig In"]


def steal(seed="", **setting):
    game = war(cards={"Blue": HAND}, **setting).play([6], seed, Red=[Sneak("steal from", "Blue", by=GUNNERS)])
    return game, pocketed(game.table, "Blue")[0].name


def robbed_of(name, **setting):
    return next(game for game, card in (steal(str(n), **setting) for n in range(99)) if card == name)


@pytest.mark.parametrize(
    ("person", "die", "works"),
    [(GUNNERS, 5, False), (GUNNERS, 6, True), (SPECIALISTS, 4, False), (SPECIALISTS, 5, True)],
)
def test_spying_shows_the_cards_on_a_six_or_for_the_specialist_a_five(person, die, works):
    game = war(cards={"Blue": HAND})
    by_post(game, [(person, "spy on Blue")], [die])
    assert ("Dig In" in game.news("Red")) == works
    assert ("spy" in game.report(), "Dig In" in game.report(), game.news("Blue")) == (False, False, "")


def test_a_thief_takes_any_one_of_the_risk_victory_effect_and_generals_cards():
    assert {steal(str(seed))[1] for seed in range(40)} == {*HAND, *GENERALS}


@pytest.mark.parametrize(("turns", "rest_of_rotation"), [("sequential", 7), ("simultaneous", 3)])
def test_nobody_can_use_a_stolen_card_until_the_rotation_ends(turns, rest_of_rotation):
    game = robbed_of("Dig In", turns=turns)
    assert (game.hand("Red"), game.play(Blue="play Dig In").voids) == ([], ["Dig In is not in the hand"])
    assert "Dig In" not in wait(game, rest_of_rotation - 2).hand("Blue")
    assert "Dig In" in game.play().hand("Blue")


def test_the_two_teams_are_told_the_card_and_nobody_is_told_the_thief():
    game = robbed_of("Dig In")
    assert ("Dig In" in game.news("Red"), "Dig In" in game.news("Blue")) == (True, True)
    assert ("is robbed of 1 card," in game.report(), "Dig In" in game.report()) == (True, False)
    assert "Red" not in repr([event for event in witnessed(game.events, "Blue") if isinstance(event, Pocketed)])
    assert "Red" not in repr(game.match.table_for(game.position, "Blue").find(Thefts))


def test_a_commander_who_cannot_show_their_card_has_no_powers():
    game = robbed_of(AIR, red="Peru 1, Central America 1", blue="Brazil 9", first=(AIR, AIR))
    game.play([6, 1], Blue="move 1 Brazil -> Central America\nmove 1 Brazil -> Peru")
    assert (d8s(game), game.voids) == ((0, 1), ["Brazil does not border Central America"])


def test_a_victory_card_that_was_stolen_is_not_earned_again():
    game = robbed_of("Gunner's victory", red="Peru 1, Ural 1", blue="Brazil 9", first=(AIR, GUNNER))
    assert "Gunner's victory" not in game.play(WIN, Blue="move 1 Brazil -> Peru").hand("Blue")


def test_each_general_tries_once_a_rotation_in_anyones_turn_and_not_while_commanding():
    game = war().play()
    by_post(game, [("Red", "steal from Blue"), (SPECIALISTS, "spy on Blue\nsteal from Blue")], [1])
    assert game.voids == ["a general cannot steal or spy while commanding", "each general may try once in a rotation"]
    by_post(wait(game, 6), [(SPECIALISTS, "spy on Blue")], [1])
    assert game.voids == []


def test_a_game_may_have_no_stealing():
    (warning,) = war(stealing=False).receipt(GUNNERS, "steal from Blue").warnings
    assert "no stealing or spying" in warning
