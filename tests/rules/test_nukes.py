import pytest

from gamemaster.engine.events import BattleFought
from gamemaster.rules.nukes.arsenal import Arsenal
from gamemaster.rules.nukes.strikes import NukeFired
from maps.scene import Marker
from tests.turns import Game

FIRE = "move 4 Peru -> Brazil with nuke"
PLAIN = "move 4 Peru -> Brazil"
ROUT = [1, 1, 1, 6, 6, 1, 1, 6, 6]  # four attackers all fall


def armed(*territories, red="Peru 5, Argentina 1", blue="Brazil 9, Japan 1", turn=4, **options):
    game = Game({"Red": red, "Blue": blue}, turn=turn, modules=["nukes"], **options)
    return game.change(lambda table: table.find(Arsenal)[0].nukes.update(dict.fromkeys(territories, 1)))


def nukes(game):
    return game.table.find(Arsenal)[0].nukes


def test_from_round_four_three_reinforcements_buy_one_nuke_a_turn():
    assert armed(turn=3).play(Red="buy nuke Peru").voids == ["nukes can be bought from round 4"]
    game = armed(cards={"Red": ["wild"] * 3}).play(Red="redeem\nBuild a nuke in Peru\nbuy nuke Argentina\nrest on Peru")
    assert (nukes(game), game.land("Red")) == ({"Peru": 1}, "Argentina 1, Peru 13")
    assert game.voids == ["only one nuke can be bought in a turn"]
    assert game.scene().markers == (Marker("Peru", "☢", "1 nuke"),)
    assert "Nukes: Peru 1." in game.report()


def test_a_nuke_must_be_paid_for():
    assert "and 2 are left" in armed().play(Red="reinforce 1 Peru\nbuy nuke Peru").voids[0]


@pytest.mark.parametrize("preset", ["redrisk", "classic"])
def test_a_nuke_travels_as_a_unit_does_but_uses_up_no_move(preset):
    game = armed("Peru", red="Peru 5, Argentina 1, Venezuela 1", preset=preset, fortify="single")
    game.play(Red="move 2 Peru -> Venezuela\nmove my nuke from Peru to Argentina\nmove nuke Argentina -> Peru")
    assert (nukes(game), game.table.units("Venezuela", "Red")) == ({"Argentina": 1}, 3)
    assert game.voids == ["Argentina has no nuke that can move"]


@pytest.mark.parametrize("turns", ["simultaneous", "sequential"])
def test_a_nuke_follows_the_army_into_land_that_it_takes(turns):
    game = armed("Peru", blue="Brazil 1, Japan 1", turns=turns)
    assert nukes(game.play([6, 6, 6, 1], Red=f"{PLAIN}\nmove nuke Peru -> Brazil")) == {"Brazil": 1}


def test_with_nuke_on_a_march_takes_it_along():
    assert nukes(armed("Peru").play(Red="move 1 Peru -> Venezuela with nuke")) == {"Venezuela": 1}


@pytest.mark.parametrize(("strike", "killed"), [([1, 1, 1, 6, 6], 1), ([4, 1, 1, 4, 2], 2), ([4, 2, 1, 4, 2], 3)])
def test_a_strike_kills_one_more_than_the_pairs_won_with_ties_to_the_striker(strike, killed):
    game = armed("Peru").play([*strike, *ROUT], Red=FIRE)
    assert (game.table.units("Brazil", "Blue"), nukes(game)) == (9 - killed, {"Peru": 1})
    assert game.told(BattleFought)[0].attackers == 4


def test_a_strike_that_empties_a_territory_lets_the_attack_capture_it():
    game = armed("Peru", blue="Brazil 1, Japan 1").play([1, 1, 1, 6], Red=FIRE)
    assert (game.land("Red"), len(game.hand("Red"))) == ("Argentina 1, Brazil 4, Peru 1", 1)


def test_a_nuke_fires_once_a_turn_and_not_for_a_void_attack():
    game = armed("Peru", red="Peru 3, Argentina 1")
    game.play([1, 1, 1, 6, 6] + [1, 6, 6] * 2, Red="\n".join(["move 1 Peru -> Brazil with nuke"] * 3))
    assert len(game.told(NukeFired)) == 1
    assert not armed("Argentina").play(Red="move 1 Argentina -> Brazil with nuke").told(NukeFired)


@pytest.mark.parametrize(
    ("duel", "left", "attackers", "defenders"),
    [([6, 6, 1, 5, 5], {"Peru": 1}, 4, 8), ([6, 5, 1, 5, 5], {}, 4, 9), ([5, 5, 1, 5, 5], {"Brazil": 1}, 3, 9)],
)
def test_in_a_duel_the_first_pair_lost_destroys_the_nuke_and_the_second_a_unit(duel, left, attackers, defenders):
    game = armed("Peru", "Brazil").play([*duel, 1, 1, 1, 6, 6], Red=f"{PLAIN} retreat at 2 with nuke")
    battle = game.told(BattleFought)[0]
    assert (nukes(game), battle.attackers, battle.defenders) == (left, attackers, defenders)


def test_a_defender_strikes_the_attacking_force_first():
    game = armed("Brazil").play([6, 6, 6, 1, 1, 1, 6, 6], Red=PLAIN)
    assert (game.told(NukeFired)[0].side, game.told(BattleFought)[0].attackers) == ("Blue", 1)


def test_an_attacker_answers_a_defenders_strike_with_a_nuke_from_the_source():
    game = armed("Peru", "Brazil").play([6, 5, 1, 5, 5, *ROUT], Red=PLAIN)
    assert [(event.side, event.kind_of_shot) for event in game.told(NukeFired)] == [("Blue", "duel")]


@pytest.mark.parametrize("decline", ["if attacked in Brazil hold fire", "never answer with nukes"])
def test_a_defender_may_decline_and_then_loses_the_nuke_with_the_land(decline):
    game = armed("Brazil", blue="Brazil 1, Japan 1").play([6, 6, 6, 1], Red=PLAIN, Blue=decline)
    assert (game.told(NukeFired), nukes(game)) == ([], {})
    assert decline not in game.report()


def test_the_receipts_odds_allow_for_the_strike():
    def note(text, *territories):
        return armed(*territories, blue="Brazil 3").receipt("Red", text).standing[0].note

    assert note(PLAIN).startswith("4 against 3, 64.2% chance")
    # By a separate count: of the strike's 7776 rolls, 979 kill one, 1981 two and 4816 three.
    assert note(FIRE, "Peru").startswith("4 against 3, 96.6% chance (leaving out standing orders)")
