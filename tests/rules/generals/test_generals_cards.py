import pytest

from gamemaster.engine.events import BattleFought, IncomeCounted, SetRedeemed
from gamemaster.rules.capitals import Capitals
from gamemaster.rules.generals.effect_cards import CARDS
from gamemaster.rules.generals.teams import GENERALS
from tests.rules.generals.war import AIR, GUNNER, SEA_DOG, SPECIALIST, WIN, d8s, wait, war

VICTORIES = [f"{general}'s victory" for general in GENERALS]
PLAIN = (SPECIALIST, GUNNER)  # Red attacks and Blue defends with d6
BOTH_KINDS_OF_TURN = pytest.mark.parametrize("turns", ["sequential", "simultaneous"])


def holding(card, *more, **setting):
    return war(cards={"Red": [card, *more]}, **setting)


def victories(game, side="Red"):
    return [name for name in game.hand(side) if name in VICTORIES]


def income(game):
    return next(event.total for event in game.told(IncomeCounted) if event.side == "Red")


def next_turn(game, **orders):
    return wait(game, game.match.options["turns"] == "sequential").play(**orders)


def test_a_commander_who_takes_land_earns_that_generals_card_if_the_team_lacks_it():
    game = war(blue="Brazil 1, Argentina 1, Venezuela 1, Japan 1", first=(GUNNER, AIR))
    game.play(WIN * 2, Red="move 1 Peru -> Brazil\nmove 1 Peru -> Argentina")
    assert victories(game) == ["Gunner's victory"]
    game.play().play(WIN, Red="move 1 Peru -> Venezuela")
    assert victories(game) == ["Gunner's victory", "Air General's victory"]


def test_all_four_buy_one_effect_card_which_only_the_team_sees():
    game = holding(*VICTORIES).play(Red="buy effect card\nbuy an effect card")
    (card,) = game.hand("Red")
    assert (card in CARDS, card in game.news("Red"), card in game.report()) == (True, True, False)


def test_three_buy_nothing():
    assert "all four" in holding(*VICTORIES[:3]).play(Red="buy effect card").voids[0]


def test_the_effect_cards_all_differ_so_they_can_run_out():
    game = war(cards={"Red": VICTORIES, "Blue": list(CARDS)}).play(Red="buy effect card")
    assert ("every effect card" in game.voids[0], victories(game)) == (True, VICTORIES)


@pytest.mark.parametrize(("hand", "built"), [(["infantry"] * 3 + VICTORIES, True), (["infantry"] * 6, False)])
def test_a_capital_costs_a_set_and_the_four_victory_cards(hand, built):
    game = war("Peru 9, Ural 1", cards={"Red": hand}, modules=["capitals", "generals"]).play(Red="build capital Ural")
    assert ("Ural" in game.table.find(Capitals)[0].guards) == built
    assert (game.hand("Red"), game.told(SetRedeemed)) == ([] if built else hand[:5], [])


def test_a_public_receipt_takes_face_down_cards_on_trust():
    game = war("Peru 9, Ural 1", cards={"Red": ["wild"] * 3 + VICTORIES}, modules=["capitals", "generals"])
    for order in ("build capital Ural", "buy effect card"):
        assert game.receipt("Red", f"{order}\nreinforce rest Peru", private=False).warnings == ()


def test_a_team_holds_five_risk_cards_and_discards_the_newest():
    hand = ["infantry", "infantry", "cavalry", "cavalry", "wild"]
    game = holding(*hand).play(WIN, Red="move 1 Peru -> Brazil")
    assert game.hand("Red") == [*hand, "Air General's victory"]
    assert "Discards 1 Risk card" in game.report()


def test_the_limits_hold_for_the_cards_of_an_eliminated_team():
    cards = {"Red": ["infantry"] * 2, "Blue": ["wild", "cavalry", "infantry", "infantry", VICTORIES[0], "Dig In"]}
    game = war(blue="Brazil 1", cards=cards).play(WIN, Red="move 1 Peru -> Brazil")
    assert game.hand("Red")[:3] == ["infantry", "infantry", VICTORIES[0]]
    assert game.hand("Red")[4:] == ["wild", "cavalry", "Dig In"]


def test_total_war_adds_to_the_highest_attack_die_and_takes_from_the_highest_defence_die():
    game = holding("Total War", blue="Brazil 2, Venezuela 9", first=PLAIN)
    game.play([3, 3, 3, 3], Red="play Total War\nmove 2 Peru -> Brazil retreat at 1")
    assert game.land("Blue") == "Brazil 1, Venezuela 9"
    game.play([4, 4, 4, 4], Blue="move 2 Venezuela -> Peru retreat at 1")
    assert game.told(BattleFought)[0].rolls[0].defenders_lost == 1


def test_a_card_lasts_one_round_and_then_goes_back():
    game = holding("Total War").play(Red="play Total War").play()
    assert "has Total War in play" in game.report()
    assert "Total War" not in game.play().report()
    assert [card.name for card in game.position.decks["effect"].discards] == ["Total War"]


def test_dig_in_adds_to_every_defence_die_and_forbids_attacks():
    game = holding("Dig In", blue="Brazil 9", first=(GUNNER, SPECIALIST)).play(Red="play Dig In\nmove 1 Peru -> Brazil")
    assert game.voids == ["the team has dug in"]
    assert game.play([4, 4, 3, 3], Blue="move 2 Brazil -> Peru").land("Blue") == "Brazil 7"


@BOTH_KINDS_OF_TURN
def test_conscription_doubles_the_income_and_takes_the_next(turns):
    game = holding("Conscription", turns=turns).play(Red="play Conscription")
    assert [income(game), income(next_turn(game)), income(next_turn(game))] == [6, 0, 3]


@pytest.mark.parametrize("card", ["Conscription", "War Bonds"])
def test_a_card_that_comes_too_late_to_do_any_good_is_kept(card):
    game = holding(card).play(Red=f"reinforce 3 Peru\nplay {card}")
    assert ("written first" in game.voids[0], game.hand("Red")) == (True, [card])


def test_forced_march_goes_any_distance_before_attacking_and_each_move_loses_a_unit():
    game = holding("Forced March", red="Argentina 6, Peru 1, Venezuela 1", blue="Central America 1, Japan 1")
    orders = "move 4 Argentina -> Venezuela\nmove 1 Argentina -> Peru\nmove 3 Venezuela -> Central America"
    game.play([6, 6, 6, 1], Red=f"play Forced March\n{orders}")
    assert game.land("Red") == "Argentina 1, Central America 3, Peru 1, Venezuela 1"


@pytest.mark.parametrize(("force", "left"), [(5, 3), (2, 1), (1, 1)])
def test_scorched_earth_costs_a_conqueror_two_more_units_but_never_the_last(force, left):
    game = holding("Scorched Earth", red="Peru 1, Ural 1", blue="Brazil 9").play(Red="play Scorched Earth")
    game.play([*[6] * min(3, force), 1], Blue=f"move {force} Brazil -> Peru")
    assert game.table.units("Peru", "Blue") == left


@BOTH_KINDS_OF_TURN
def test_scorched_earth_takes_the_next_rounds_continent_bonuses(turns):
    game = holding("Scorched Earth", red="Peru 1, Brazil 1, Argentina 1, Venezuela 1", blue="Ural 1", turns=turns)
    game.play(Red="play Scorched Earth")
    assert [income(game), income(next_turn(game)), income(next_turn(game))] == [5, 3, 5]


@pytest.mark.parametrize(("named", "target"), [("on Sea Dog", "Japan"), ("", "Central America")])
def test_joint_command_lends_a_second_power_and_earns_no_victory_card(named, target):
    game = holding("Joint Command", blue="Japan 1, Central America 1", first=(GUNNER, GUNNER))
    game.play(WIN, Red=f"play Joint Command {named}\nmove 1 Peru -> {target}")
    assert (game.table.owner(target), d8s(game), victories(game)) == ("Red", (3, 0), [])


@pytest.mark.parametrize("general", [GUNNER, SEA_DOG])
def test_joint_command_needs_another_general_who_has_a_power(general):
    game = holding("Joint Command", first=(SEA_DOG, AIR)).play(Red=f"play Joint Command with the {general}")
    assert (len(game.voids), game.hand("Red")) == (1, ["Joint Command"])


@BOTH_KINDS_OF_TURN
def test_open_books_shows_every_hand_and_ones_own(turns):
    game = war(cards={"Red": ["Open Books", "cavalry"], "Blue": ["Dig In"]}, turns=turns).play(Red="play Open Books")
    assert ("Dig In" in game.news("Red"), "Dig In" in game.report(), "cavalry" in game.report()) == (True, False, True)
    assert next_turn(game).match.view(game.position, "Red").sides["Blue"].hand[0].name == ""


def test_war_bonds_doubles_the_next_set_and_discards_the_other_risk_cards():
    game = holding("War Bonds", *["infantry"] * 3, "cavalry", VICTORIES[0]).play(Red="play War Bonds\nredeem")
    assert (game.told(SetRedeemed)[0].units, game.hand("Red")) == (16, [VICTORIES[0]])


def test_a_card_must_be_in_the_hand():
    assert war().play(Red="play Total War").voids == ["Total War is not in the hand"]
