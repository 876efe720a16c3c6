import pytest

from gamemaster.engine.events import BattleFought, CardPlayed
from gamemaster.play.match import Match
from gamemaster.rules.dvorak.dealer import CARDS
from gamemaster.rules.dvorak.vocabulary import DECK, DvorakCard, SetCard, set_cards
from gamemaster.rules.options import OptionError
from orders.types import Join
from tests.turns import Game

FAIL, PASS, OVER = [1, 2, 3], [2, 2, 5], [4, 4, 4]
WIN = [6, 6, 6, 1]
BOARD = {"Red": "Peru 9, Argentina 1", "Blue": "Brazil 1, North Africa 1, China 9, Japan 1"}


def dvorak(hands=None, lying=None, active=None, board=BOARD, **options):
    """`lying` are cards set in an earlier turn, and `active` those in play, by side."""

    def lay(table):
        for side, names in (lying or {}).items():
            set_cards(table).cards += tuple(SetCard(side, name, ready=True) for name in names)
        for side, names in (active or {}).items():
            for name in names:
                table.begin(CARDS[name](owner=side))

    return Game(board, cards=hands, preset="dvorak", **options).change(lay)


def active(game, side="Red"):
    return [card.name for card in game.table.find(DvorakCard) if card.owner == side]


def lying(game, side):
    return [card.name for card in set_cards(game.table).cards if card.side == side]


def china(game):
    return game.table.place("China").units


def test_the_deck_replaces_the_risk_cards_and_each_player_starts_with_a_die_of_cards():
    game = Game({}, turn=0, preset="dvorak", copies=2)
    assert {name: len(deck.stock) for name, deck in game.position.decks.items()} == {DECK: 36}
    game.play(A=[Join("A", (), "#ff0000")], B=[Join("B", (), "#0000ff")]).play([2, 5])
    assert (len(game.hand("A")), len(game.hand("B"))) == (2, 5)
    assert CARDS[game.hand("A")[0]].text in game.news("A")


@pytest.mark.parametrize("other", ["capitals", "generals", "nightmare"])
def test_it_is_refused_with_rules_that_need_risk_cards(other):
    with pytest.raises(OptionError, match=f"dvorak cannot be played with {other}"):
        Match({"preset": "dvorak", "modules": [other]})


def test_a_turn_with_captures_earns_one_card():
    game = dvorak(board={"Red": "Peru 9", "Blue": "Brazil 1, Venezuela 1, Japan 1"})
    game.play(WIN * 2, Red="move 3 Peru -> Brazil\nmove 3 Peru -> Venezuela")
    assert [card.deck for card in game.position.sides["Red"].hand] == [DECK]


def test_two_cards_a_turn_are_set_in_secret_and_wait_for_the_next_turn():
    game = dvorak({"Red": ["Spy", "Thief", "Tanks"]}).play(Red="set Spy\nset Thief\nset Tanks\nactivate Spy")
    assert (lying(game, "Red"), game.hand("Red")) == (["Spy", "Thief"], ["Tanks"])
    assert game.voids == [
        "only 2 cards can be played or set in one's own turn",
        "Spy must have been set before this turn began",
    ]
    assert "Red has 2 cards set." in game.report()
    assert not any(name in game.report() for name in ("Thief", "Tanks"))
    assert active(game.play().play(Red="activate Spy\nactivate Thief")) == ["Spy", "Thief"]


def test_a_card_can_be_set_in_anothers_turn_by_standing_order():
    game = dvorak({"Blue": ["Spy"]}).play(WIN, Red="move 3 Peru -> Brazil", Blue="if attacked set Spy")
    assert active(game.play(Blue="activate Spy"), "Blue") == ["Spy"]


@pytest.mark.parametrize(("check", "seen", "left"), [(FAIL, 0, []), (PASS, 1, ["Spy"]), (OVER, 2, ["Spy"])])
def test_spy(check, seen, left):
    game = dvorak({"Blue": ["Thief"]}, {"Red": ["Spy"], "Blue": ["Tanks"]}).play(check, Red="activate Spy on Blue")
    assert (sum(name in game.news("Red") for name in ("Thief", "Tanks")), active(game)) == (seen, left)
    assert not any(name in game.report() for name in ("Thief", "Tanks"))


def test_a_special_unit_acts_once_a_turn_and_again_in_the_next():
    game = dvorak(active={"Red": ["Saboteur"]}).play(PASS, Red="activate Saboteur on China\nactivate Saboteur on China")
    assert (china(game), game.voids) == (8, ["Saboteur acts once a turn"])
    assert china(game.play().play(PASS, Red="use the Saboteur on China")) == 7


@pytest.mark.parametrize(("check", "kept", "left"), [(FAIL, 2, []), (PASS, 1, []), (OVER, 0, ["Terrorist"])])
def test_terrorist(check, kept, left):
    game = dvorak({"Blue": ["Thief"]}, {"Red": ["Terrorist"], "Blue": ["Tanks"]})
    game.play(check, Red="activate Terrorist on Blue")
    assert (len(game.hand("Blue") + lying(game, "Blue")), active(game)) == (kept, left)
    assert lying(game, "Blue") == (["Tanks"] if kept else [])


@pytest.mark.parametrize("where", ["hands", "lying", "active"])
def test_thief(where):
    cards = {"hands": {}, "lying": {}, "active": {"Red": ["Thief"]}}
    cards[where]["Blue"] = ["Hospital"]
    game = dvorak(**cards).play(PASS, Red="activate Thief on Blue")
    assert (game.hand("Red"), game.hand("Blue") + lying(game, "Blue") + active(game, "Blue")) == (["Hospital"], [])
    assert game.position.decks[DECK].discards == ()


@pytest.mark.parametrize(
    ("dice", "units", "left"), [(FAIL, 9, []), (PASS, 8, ["Saboteur"]), ([*OVER, 5], 4, ["Saboteur"])]
)
def test_saboteur(dice, units, left):
    game = dvorak(active={"Red": ["Saboteur"]}).play(dice, Red="activate Saboteur on China")
    assert (china(game), active(game)) == (units, left)


@pytest.mark.parametrize(("dice", "owner", "units"), [(FAIL, "Blue", 9), ([*PASS, 4], "Red", 4)])
def test_diplomat_on_a_territory(dice, owner, units):
    game = dvorak(active={"Red": ["Diplomat"]}).play(dice, Red="activate Diplomat on China")
    assert (game.table.owner("China"), china(game), active(game), game.hand("Red")) == (owner, units, ["Diplomat"], [])


def test_diplomat_holds_off_a_player_but_not_twice_running():
    game = dvorak(active={"Red": ["Diplomat"]}).play(Red="activate Diplomat on Blue")
    assert game.play(Blue="3 on Brazil\nmove 3 Brazil -> Argentina").voids == ["a truce shields Red"]
    assert "twice running" in game.play(Red="activate Diplomat on Blue").voids[0]
    assert game.play(WIN, Blue="move 3 Brazil -> Argentina").table.owner("Argentina") == "Blue"


@pytest.mark.parametrize(("dice", "units"), [([*FAIL, 1, 1], 9), ([*PASS, 1, 2, 1, 1], 6), ([*OVER, 1, 1], 0)])
def test_nuclear_weapon_and_its_contamination(dice, units):
    game = dvorak(lying={"Red": ["Nuclear Weapon"]}).play(dice, Red="activate Nuclear Weapon on China")
    assert (china(game), active(game), game.scene().markers[0].territory) == (units, [], "China")
    assert [china(game.play().play()) for _ in range(3)] == [max(0, units - dead) for dead in (2, 4, 4)]


@pytest.mark.parametrize(("dice", "units"), [([*FAIL, 1], 9), ([*PASS, 3, 1], 6), ([*OVER, 7, 1], 2)])
def test_biological_weapon_and_its_contamination(dice, units):
    game = dvorak(lying={"Red": ["Biological Weapon"]}).play(dice, Red="activate Biological Weapon on China")
    assert [china(game), china(game.play().play()), china(game.play().play())] == [units, units - 1, units - 1]


@pytest.mark.parametrize(("weapon", "shelter"), [("Biological Weapon", "Hospital"), ("Nuclear Weapon", "Anti-Nuke")])
def test_a_shelter_stops_its_weapon_and_the_contamination_also_when_activated_in_answer(weapon, shelter):
    game = dvorak(lying={"Red": [weapon], "Blue": [shelter]})
    game.play(PASS, Red=f"activate {weapon} on China", Blue=f"if anyone plays {weapon} activate {shelter}")
    assert (china(game.play().play()), active(game), active(game, "Blue")) == (9, [], [shelter])


def test_a_shelter_that_fails_its_check_or_is_the_wrong_one_stops_nothing():
    game = dvorak(lying={"Red": ["Nuclear Weapon"]}, active={"Blue": ["Hospital", "Anti-Nuke"]})
    assert china(game.play([*FAIL, *PASS, 1, 1, 1, 1], Red="activate Nuclear Weapon on China")) == 7


@pytest.mark.parametrize(
    ("dice", "units", "left"), [(FAIL + PASS, 8, ["Saboteur"]), (PASS, 9, ["Saboteur"]), (OVER, 9, [])]
)
def test_defence_service(dice, units, left):
    game = dvorak(active={"Red": ["Saboteur"], "Blue": ["Defence Service"]}).play(
        dice, Red="activate Saboteur on China"
    )
    assert (china(game), active(game)) == (units, left)


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize("named", ["Peru", "Brazil"])
def test_supplies_give_one_more_step(named, turns):
    legs = "move all Peru -> Brazil\nmove all Brazil -> North Africa\nmove all North Africa -> Egypt"
    game = dvorak({"Red": ["Supplies"]}, turns=turns).play(WIN * 2, Red=f"play Supplies on {named}\n{legs}")
    assert (game.land("Red"), len(game.voids)) == ("Argentina 1, Brazil 1, North Africa 7, Peru 1", 1)
    assert not active(game)


def test_negotiate_peace_shields_a_player_from_units_and_commandos_until_the_users_next_turn():
    game = dvorak({"Red": ["Negotiate Peace"], "Blue": ["Commando"]}).play(Red="play Negotiate Peace on Red")
    game.play(Blue="play Commando on Peru\n3 on Brazil\nmove 3 Brazil -> Argentina")
    assert (game.voids, game.hand("Blue")) == (["a truce shields Red"] * 2, ["Commando"])
    assert game.play().play(WIN, Blue="move 3 Brazil -> Argentina").table.owner("Argentina") == "Blue"


def test_reinforcement_in_ones_own_turn_and_by_standing_order():
    game = dvorak({"Red": ["Reinforcement"], "Blue": ["Reinforcement"]})
    red = "play Reinforcement on Argentina\nmove 1 Argentina -> Brazil"
    game.play([2, 4, 1, 6, 6], Red=red, Blue="if attacked in Brazil play Reinforcement")
    assert (game.table.units("Argentina", "Red"), game.told(BattleFought)[0].defenders) == (2, 5)


def test_commandos_fight_for_any_territory_with_support_and_earn_no_card():
    game = dvorak({"Red": ["Commando"]}, {"Red": ["Tanks"]}).play(
        [1, 2, 4, 1, 1, 4], Red="play Commando on Japan with Tanks"
    )
    assert (game.table.units("Japan", "Red"), game.hand("Red")) == (3, [])


def test_fighters_take_no_land_meet_no_support_and_become_units():
    game = dvorak(lying={"Red": ["Fighters"], "Blue": ["Machine Guns"]})
    game.play([2, 2, *WIN], Red="activate Fighters on Japan to Argentina", Blue="if attacked activate Machine Guns")
    assert (game.table.owner("Japan"), game.land("Red"), active(game)) == (None, "Argentina 5, Peru 9", [])
    assert lying(game, "Blue") == ["Machine Guns"]


def test_fighters_retreat():
    game = dvorak(lying={"Red": ["Fighters"]}).play(
        [2, 2, 1, 1, 1, 6, 6], Red="activate Fighters on China retreat at 2"
    )
    assert game.land("Red") == "Argentina 1, Peru 11"


def test_tanks_add_a_pip_in_attack_and_defence_until_their_owners_next_turn():
    game = dvorak(lying={"Red": ["Tanks"]}, board={"Red": "Peru 3", "Blue": "Brazil 1, Venezuela 2"})
    assert game.play([4, 4], Red="move 1 Peru -> Brazil with Tanks").table.owner("Brazil") == "Red"
    assert game.play([5, 4, 1], Blue="move 1 Venezuela -> Peru").table.units("Peru", "Red") == 2
    assert not active(game.play())


def test_artillery_is_one_d8_that_goes_with_the_army():
    game = dvorak(lying={"Red": ["Artillery"]}).play([8, 1, 1, 6], Red="move 3 Peru -> Brazil with Artillery")
    assert game.told(BattleFought)[0].terms.attacker.faces == (8, 6, 6)
    assert [marker.territory for marker in game.scene().markers] == ["Brazil"]


def test_machine_guns_are_one_d8_in_defence_only():
    game = dvorak(lying={"Red": ["Machine Guns"], "Blue": ["Machine Guns"]})
    game.play([6, 7], Red="move 1 Peru -> Brazil with Machine Guns", Blue="if attacked activate Machine Guns")
    assert [event.side for event in game.told(CardPlayed)] == ["Blue"]
    assert game.table.owner("Brazil") == "Blue"


def test_the_receipts_odds_count_support():
    game = dvorak(lying={"Red": ["Tanks"]})
    assert "55.6%" in game.receipt("Red", "move 1 Peru -> Brazil with Tanks").standing[0].note


def test_an_eliminated_players_hand_is_taken_and_their_other_cards_go_back():
    board = {"Red": "Peru 9", "Blue": "Brazil 1", "Green": "Japan 1"}
    game = dvorak({"Blue": ["Spy"]}, {"Blue": ["Tanks"]}, {"Blue": ["Hospital"]}, board).play(
        WIN, Red="3 Peru -> Brazil"
    )
    assert (game.hand("Red")[0], lying(game, "Blue"), active(game, "Blue")) == ("Spy", [], [])
