import pytest

from gamemaster.engine.events import SetRedeemed
from tests.rules.nightmare.games import WIN, active, decks, income, nightmare, units

SOUTH = {"Red": "Peru 9, Brazil 1, Argentina 1, Venezuela 1", "Blue": "North Africa 1, Japan 1"}
CHINA = {"Red": "China 9, Peru 9", "Blue": "Siam 1, Brazil 1, Japan 1"}


@pytest.mark.parametrize(
    ("cards", "total"),
    [("Cocaine Trade", 6), ("Globalization", 4), ("Cocaine Trade, Globalization", 5), ("To Serve Man", 4)],
)
def test_cards_that_change_everyones_income(cards, total):
    game = nightmare(cards, board=SOUTH).play(Red="\n".join(f"play {name}" for name in cards.split(", ")))
    assert income(game, "Red") == total


def test_conscientious_objectors_stop_one_income_but_not_sets():
    game = nightmare("Conscientious Objectors", "cavalry, cavalry, cavalry").play(
        Red="play Conscientious Objectors on Blue"
    )
    assert units(game.play(Blue="redeem\nreinforce rest Japan"), "Japan") == {"Blue": 5}
    assert income(game, "Blue") == 3


def test_public_relations_advisors_reward_war_and_income_falls_below_its_minimum():
    game = nightmare("World Peace, Public Relations Advisors, To Serve Man")
    game.play(WIN, Red="move 3 Peru -> Brazil\nplay World Peace\nplay Public Relations Advisors\nplay To Serve Man")
    assert (income(game, "Red"), income(game, "Blue"), "World Peace" in active(game)) == (4, 0, False)
    assert income(game.play().play(), "Red") == 0


@pytest.mark.parametrize(
    ("card", "values"),
    [
        ("Escalation", [4, 6, 8, 10, 12, 14]),
        ("Nuclear Escalation", [4, 6, 8, 10, 12, 15]),
        ("Armories", [6] * 6),
        ("Multi-faceted Attacks", [4] * 6),
    ],
)
def test_a_set_rule_starts_afresh(card, values):
    game = nightmare(card + ", infantry" * 18).amend(sets_redeemed=9).play(Red=f"play {card}" + "\nredeem" * 6)
    assert [event.units for event in game.told(SetRedeemed)] == values


@pytest.mark.parametrize(("turns", "orders"), [("sequential", "redeem\nplay {}"), ("simultaneous", "play {}\nredeem")])
def test_a_new_set_rule_replaces_the_last_but_not_for_a_set_already_declared(turns, orders):
    game = nightmare("Armories, Escalation" + ", artillery" * 3, turns=turns).play(Red="play Armories").play()
    game.play(Red=orders.format("Escalation"))
    assert ([event.units for event in game.told(SetRedeemed)], active(game)) == ([10], ["Escalation"])


@pytest.mark.parametrize(
    ("orders", "earned"),
    [
        (["move 3 Peru -> Brazil"], []),
        (["move 3 Peru -> Brazil", "move 3 China -> Siam"], ["risk", "nightmare"]),
        (["play World Peace", "move 3 Peru -> Brazil"], ["risk"]),
    ],
)
def test_sphere_of_influence(orders, earned):
    game = nightmare("Sphere of Influence" + ", World Peace" * ("play World Peace" in orders), board=CHINA)
    game.play(WIN * sum("->" in order for order in orders), Red="\n".join(["play Sphere of Influence", *orders]))
    assert decks(game, "Red") == earned


def test_owning_all_of_chinas_neighbours_earns_a_card():
    board = {"Red": "China 1, Siam 1, India 1, Afghanistan 1, Ural 1, Siberia 1, Mongolia 1", "Blue": "Japan 1"}
    assert decks(nightmare("Sphere of Influence", board=board).play(Red="play Sphere of Influence"), "Red") == ["risk"]
