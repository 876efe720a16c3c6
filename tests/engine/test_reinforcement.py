from itertools import combinations, combinations_with_replacement

import pytest

from gamemaster.engine.cards import best_set, is_set
from gamemaster.engine.events import IncomeCounted, SetRedeemed
from gamemaster.engine.position import RISK, Card, Deck
from orders.types import Redeem, Reinforce
from tests.turns import Game

SOUTH_AMERICA = "Venezuela 1, Peru 1, Brazil 1, Argentina 1"


def test_income_names_its_parts():
    game = Game({"Red": SOUTH_AMERICA, "Blue": "Japan 1"}).play()
    income = game.told(IncomeCounted)[0]
    assert (income.total, income.for_land, income.continents) == (5, 3, (("South America", 2),))


def test_rest_lines_share_evenly_and_the_earlier_take_the_odd_units():
    game = Game({"Red": SOUTH_AMERICA, "Blue": "Japan 1"})
    game.play(Red=[Reinforce("rest", name) for name in ("Peru", "Japan", "Brazil", "Argentina")])
    assert game.land("Red") == "Argentina 2, Brazil 3, Peru 3, Venezuela 1"
    assert game.voids == ["Red does not hold Japan"]


def test_a_placement_with_nothing_left_is_void():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}).play(Red=[Reinforce(3, "Peru"), Reinforce(1, "Peru")])
    assert game.land("Red") == "Peru 4"
    assert game.voids == ["there are no units left to place"]


def test_banked_units_come_with_the_next_income():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}, unplaced="bank").play(Red=[Reinforce(1, "Peru")])
    assert game.play(Red=[Reinforce("rest", "Peru")]).land("Red") == "Peru 7"
    assert (game.position.sides["Red"].banked, game.position.sides["Blue"].banked) == (0, 6)


def test_spreading_counts_what_was_just_placed_and_breaks_ties_by_name():
    game = Game({"Red": "Peru 1, Brazil 1, Ural 1", "Blue": "Japan 1"}, unplaced="spread")
    assert game.play(Red=[Reinforce(2, "Brazil")]).land("Red") == "Brazil 3, Peru 2, Ural 1"


@pytest.mark.parametrize(
    ("hand", "left"),
    [
        ("infantry infantry infantry wild", "wild"),
        ("infantry wild wild", ""),
        ("infantry cavalry wild wild", "wild"),
        ("infantry infantry infantry cavalry cavalry cavalry artillery", "artillery cavalry cavalry cavalry"),
    ],
)
def test_a_plain_redeem_spares_wilds_and_further_sets(hand, left):
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}, cards={"Red": hand.split()}).play(Red=[Redeem()])
    assert sorted(game.hand("Red")) == left.split()


def test_the_best_set_agrees_with_trying_every_way_on_all_small_hands():
    def sets(hand):
        return {trio for trio in combinations(hand, 3) if is_set(trio)}

    def less(hand, trio):
        hand = list(hand)
        for kind in trio:
            hand.remove(kind)
        return tuple(hand)

    def most_sets(hand):
        return max((1 + most_sets(less(hand, trio)) for trio in sets(hand)), default=0)

    table = Game({"Red": "Peru 1"}).table
    for hand in combinations_with_replacement(("infantry", "cavalry", "artillery", "wild"), 9):
        table.amend("Red", hand=tuple(map(Card, hand)))
        picked = tuple(card.name for card in best_set(table, "Red"))
        merits = {trio: (-trio.count("wild"), most_sets(less(hand, trio))) for trio in sets(hand)}
        assert merits[picked] == max(merits.values())


def test_named_cards_must_be_a_set_and_in_the_hand():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}, cards={"Red": ["infantry"] * 3 + ["wild", "cavalry"]})
    named = [("infantry", "infantry", "cavalry"), ("artillery",) * 3, ("infantry", "infantry", "wild")]
    game.play(Red=[*map(Redeem, named), Redeem()])
    assert game.voids == ["those cards are not a set", "those cards are not in the hand", "there is no set in the hand"]
    assert sorted(game.hand("Red")) == ["cavalry", "infantry"]


def test_two_sets_in_a_turn_are_worth_eight_and_ten():
    game = Game({"Red": "Peru 1", "Blue": "Japan 1"}, cards={"Red": ["infantry"] * 6}).play(Red=[Redeem(), Redeem()])
    assert [event.units for event in game.told(SetRedeemed)] == [8, 10]


def test_the_deck_has_a_card_for_each_territory_and_two_wilds():
    names = [card.name for card in Game({}).position.decks[RISK].stock]
    assert [names.count(kind) for kind in ("infantry", "cavalry", "artillery", "wild")] == [15, 15, 15, 2]


@pytest.mark.parametrize(("discards", "stock_left"), [((Card("wild"),), 0), ((), 46)])
def test_an_empty_deck_takes_back_the_discards_or_else_is_made_anew(discards, stock_left):
    game = Game({"Red": "Peru 2", "Blue": "Brazil 1, Japan 1"}).amend(decks={RISK: Deck((), discards)})
    game.play([6, 1], Red="move 1 Peru -> Brazil")
    assert len(game.hand("Red")) == 1
    assert (len(game.position.decks[RISK].stock), game.position.decks[RISK].discards) == (stock_left, ())
