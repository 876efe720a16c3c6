import pytest
from msgspec.structs import replace

from gamemaster.engine.events import Captured
from gamemaster.play.match import Match
from gamemaster.play.scenario import adjudicate
from gamemaster.rules.nightmare.card import DECK
from gamemaster.rules.nightmare.deck import CARDS
from maps.board import load_board
from orders.types import Join
from tests.rules.nightmare.games import WIN, active, decks, nightmare
from tests.turns import Game

JOINS = {"A": [Join("A", ("Peru",), "#ff0000")], "B": [Join("B", ("Japan",), "#0000ff")]}
TWO = "move 3 Peru -> Brazil\nmove 1 Peru -> Venezuela"


def stock(position):
    return {card.name for card in position.decks[DECK].stock}


def test_the_deck_has_67_cards_less_those_whose_places_the_board_lacks():
    assert len(stock(Match({"preset": "nightmare"}).opening())) == 67
    small = Match({"preset": "nightmare"}, load_board("world42").without(["Scandinavia"]))
    assert set(CARDS) - stock(small.opening()) == {"Vikings", "European Union"}


@pytest.mark.parametrize("preset", ["classic", "redrisk"])
def test_each_player_bans_three_and_is_dealt_one(preset):
    game = Game({}, turn=0, preset=preset, modules=["nightmare"]).play(**JOINS)
    game.play(A="ban Fog, Oz, Swap, Smite, Winter, Crusade, Tornado", B="ban Fog and Oz")
    gone = set(CARDS) - stock(game.position) - {*game.hand("A"), *game.hand("B")}
    assert {"Fog", "Oz", "Swap", "Smite"} <= gone
    assert len(gone) in (4, 5)
    assert decks(game, "A") == decks(game, "B") == [DECK]
    assert CARDS[game.hand("A")[0]].text in game.news("A")


def test_a_ban_after_the_deal_is_void():
    assert nightmare().play(Red="ban Fog").voids == ["the cards have been dealt, so it is too late to ban any"]


def test_beating_peasants_is_a_capture_and_two_captures_earn_a_card():
    game = nightmare().play([*WIN, 2], Red=TWO)
    assert ([event.loser for event in game.told(Captured)], decks(game, "Red")) == (
        ["Blue", "the peasants"],
        ["risk", DECK],
    )


def test_peasants_win_a_tie():
    assert nightmare().play([1], Red="move 1 Peru -> Venezuela").land("Red") == "Argentina 1, Peru 8"


def test_on_a_board_that_began_empty_only_emptied_land_has_peasants():
    game = Game({"Red": "Peru 9", "Blue": "Brazil 1, Japan 1"}, {"Red": ["Tornado"]}, modules=["nightmare"])
    game.play([2, 2, 2], Red=f"play Tornado on Brazil\n{TWO}")
    assert [event.territory for event in game.told(Captured)] == ["Brazil"]


def test_a_full_hand_earns_no_more():
    assert decks(nightmare("Fog, Oz, Swap, Smite, Winter").play([*WIN, 2], Red=TWO), "Red").count(DECK) == 5


@pytest.mark.parametrize("deck", ["risk", DECK])
def test_any_three_cards_buy_one_from_either_deck(deck):
    game = nightmare("Fog, cavalry, Oz").play(Red=f"trade Fog, cavalry and Oz for a {deck} card")
    assert (decks(game, "Red"), "cavalry" in game.report()) == ([deck], False)


@pytest.mark.parametrize(
    ("hand", "name", "left"),
    [
        ("", "The Cavalry", []),
        (", cavalry", "cavalry", ["The Cavalry"]),
        (", cavalry", "Nightmare Cavalry", ["cavalry"]),
    ],
)
def test_the_two_cavalries_can_be_told_apart(hand, name, left):
    game = nightmare(f"Fog, Oz, The Cavalry{hand}").play(Red=f"trade {name}, Fog, Oz for a Risk card")
    assert game.hand("Red")[:-1] == left


def test_an_empty_deck_is_refilled_from_its_discards():
    game = nightmare("Tornado")
    game.amend(decks=game.position.decks | {DECK: replace(game.position.decks[DECK], stock=())})
    assert "Tornado" in game.play([*WIN, 2], Red=f"play Tornado on China\n{TWO}").hand("Red")


@pytest.mark.parametrize(("turns", "quiet"), [("sequential", 10), ("simultaneous", 5)])
def test_five_rounds_without_a_capture_clear_the_table(turns, quiet):
    game = nightmare("Fog, Hotel California", turns=turns).play(Red="play Fog\nplay Hotel California")
    for _ in range(quiet - 1):
        assert len(active(game.play())) == 2
    assert active(game.play()) == []


def test_a_player_who_leaves_hides_their_cards():
    game = nightmare(blue="cavalry", hands="open").play(Blue="resign")
    assert [card.name for card in game.match.view(game.position).sides["Blue"].hand] == [""]


def test_a_scenario_gives_cards_by_name():
    result = adjudicate(
        {
            "rules": {"preset": "nightmare"},
            "position": {"Red": {"Peru": 7}, "Blue": {"China": 9}},
            "cards": {"Red": ["Tornado", "Time Machine"]},
            "posts": [{"by": "Red", "text": "I play Tornado on China, then use the Time Machine in Peru."}],
            "dice": [],
        }
    )
    assert result["position"] == {"Red": {"Peru": 5}, "Blue": {"China": 4}}
    assert result["abroad"] == {"Red": {"the Time Machine": 5}}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("I cast Tornado at China.", "play Tornado on China"),
        ("Playing my Fog card", "play Fog"),
        ("Attack Brazil from Peru with 5 using Airdrop", "move 5 Peru -> Brazil with Airdrop"),
        ("Use Teleporters from Peru to Oz", "play Teleporters from Peru to Oz"),
        ("play Blockade on Peru and Brazil", "play Blockade on Peru, Brazil"),
        ("When Peru is attacked, I play Retreat to Argentina", "if attacked in Peru play Retreat to Argentina"),
        ("if attacked by Blue with 8 or more play The Cavalry", "if attacked by Blue with 8 or more play The Cavalry"),
        ("Send 4 from Peru through the Bermuda Triangle to Congo", "move 4 Peru -> Triangle -> Congo"),
        ("Bequeath to Blue, or else whoever has most cards", "play Bequeath on Blue, most cards"),
        ("play Negotiate, offering Peru in return for a ceasefire", "play Negotiate offering Peru asking ceasefire"),
        ("I accept the offer", "accept deal"),
        ("Attack Brazil from Peru with 5 infantry", "move 5 Peru -> Brazil"),
        ("Winter is coming. Attack Brazil from Peru with 5", "move 5 Peru -> Brazil"),
    ],
)
def test_natural_wordings_and_their_lines_read_alike(text, line):
    assert nightmare().receipt("Red", text).orders == nightmare().receipt("Red", line).orders == (line,)


@pytest.mark.parametrize("text", ["Should I play Tornado on China?", "I will not play Fog.", "Blue played Crusade."])
def test_talk_of_cards_is_talk(text):
    assert nightmare().receipt("Red", text).orders == ()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("if attacked play Tornado", "Tornado cannot be played by standing order"),
        ("play Negotiate offering Peru, Argentina", "only one territory"),
        ("trade Fog, Oz for a Risk card", "three cards"),
    ],
)
def test_an_order_that_no_rule_allows_is_a_problem(text, why):
    assert why in nightmare().receipt("Red", text).problems[0].why


def test_a_public_receipt_takes_hidden_cards_on_trust_and_a_private_one_checks():
    game = nightmare("Fog, cavalry")
    assert not [w for w in game.receipt("Red", "play Minefields on Ural", private=False).warnings if "void" in w]
    assert "Minefields is not in the hand" in game.receipt("Red", "play Minefields on Ural").warnings[0]


def test_a_receipts_odds_allow_for_the_cards_played():
    def odds(orders):
        return nightmare("Fog, Defection").receipt("Red", orders).standing[-1].note

    plain = "move 1 Peru -> Brazil"
    assert [
        "41.7%" in odds(plain),
        "50.0%" in odds(f"play Fog\n{plain}"),
        "over" in odds(f"{plain} with Defection"),
    ] == [True] * 3
