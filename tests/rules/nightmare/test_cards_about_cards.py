import pytest

from gamemaster.engine.events import Paused
from gamemaster.engine.position import Side
from tests.rules.nightmare.games import THREE, WIN, active, decks, discards, income, nightmare, played, units

DOOMED = {"Red": "Brazil 1", "Blue": "Peru 9", "Green": "Japan 1, China 1", "Gold": "Alaska 2"}


@pytest.mark.parametrize(
    ("card", "play", "goes"),
    [
        ("Place Where The Sun Does Not Shine", "Time Machine on Peru", True),
        ("Sanctions", "Time Machine on Peru", False),
        ("Sanctions", "Monsoon", True),
        ("American Treaty Signature", "Fog", True),
        ("American Treaty Signature", "Quicksand on Alaska", True),
        ("American Treaty Signature", "Blockade between Alaska and Kamchatka", False),
        ("American Treaty Signature", "The Bermuda Triangle", False),
    ],
)
def test_what_each_discarder_can_discard(card, play, goes):
    victim = play.split(" on ")[0].split(" between ")[0]
    game = nightmare(victim, card).play(Red=f"play {play}").play(Blue=f"play {card} on {victim}")
    assert (active(game), game.hand("Blue")) == (([], []) if goes else ([victim], [card]))


def test_incompetent_bookkeeping_cancels_a_card():
    game = nightmare("Tornado", "Incompetent Bookkeeping")
    game.play(Red="play Tornado on China", Blue="if anyone plays Tornado play Incompetent Bookkeeping")
    assert (units(game, "China"), sorted(discards(game))) == ({"Blue": 9}, ["Incompetent Bookkeeping", "Tornado"])


def test_an_answer_can_be_answered():
    game = nightmare("Tornado", "Incompetent Bookkeeping", "Inconvenient Memories", board=THREE)
    answers = {"Blue": "if Red plays any card play Incompetent Bookkeeping"}
    game.play(Red="play Tornado on China", Green="if Blue plays any card play Inconvenient Memories", **answers)
    assert (units(game, "China"), len(played(game))) == ({"Blue": 4}, 3)


def test_inconvenient_memories_lets_a_lasting_card_by():
    game = nightmare("Fog, Tornado", "Inconvenient Memories")
    game.play(Red="play Fog\nplay Tornado on China", Blue="if anyone plays any card play Inconvenient Memories")
    assert (active(game), units(game, "China")) == (["Fog"], {"Blue": 9})


def test_not_our_problem_spares_a_continent_and_goes_with_the_card():
    game = nightmare("Global Warming", "Not Our Problem")
    game.play(Red="play Global Warming", Blue="if anyone plays Global Warming play Not Our Problem on Asia")
    assert (game.land("Blue"), active(game)) == ("China 9, Japan 1, North Africa 2", [])


@pytest.mark.parametrize(
    ("card", "rest", "is_spared"),
    [
        ("Seismic Encounter", " on Argentina", lambda game: units(game, "Argentina")),
        ("Globalization", "", lambda game: income(game, "Red") == 5),
        ("Bromidrosis", " on Brazil\nmove 3 Peru -> Brazil", lambda game: not game.voids),
    ],
)
def test_not_our_problem_waits_for_a_card_to_come(card, rest, is_spared):
    board = {"Red": "Peru 9, Brazil 1, Argentina 1, Venezuela 1", "Blue": "Japan 1"}
    game = nightmare(f"Not Our Problem, {card}", board=board)
    assert is_spared(game.play(Red=f"play Not Our Problem on South America against {card}\nplay {card}{rest}"))


def test_winter_is_no_harm():
    game = nightmare("Not Our Problem, Winter", board={"Red": "China 2", "Blue": "Ural 1"})
    orders = "play Not Our Problem on Asia against Winter\nplay Winter\nmove 1 China -> Ural"
    assert game.play([4, 3], Red=orders).land("Blue") == "Ural 1"


@pytest.mark.parametrize(("orders", "land"), [("hold", "Argentina 1, Peru 4"), ("play Tornado on Argentina", "Peru 9")])
def test_pact_has_a_card_played_by_order_or_by_default(orders, land):
    game = nightmare("Pact with Malevolent Being", "Tornado, cavalry").play(
        Red="play Pact with Malevolent Being on Blue"
    )
    assert "Blue must play Tornado" in game.report()
    assert (game.play(Blue=orders).land("Red"), game.hand("Blue")) == (land, ["cavalry"])


def test_a_pact_for_a_reaction_waits_for_its_occasion():
    game = nightmare("Pact with Malevolent Being", "Retreat").play(Red="play Pact with Malevolent Being").play()
    assert played(game.play(Red="move 3 Peru -> Brazil")) == ["Retreat"]


def test_swap():
    game = nightmare("Swap, Fog, Oz", "cavalry, infantry", "Smite, Winter", board=THREE)
    game.play(Red="play Swap", Green="swap away Winter")
    assert [game.hand(side) for side in THREE] == [["Oz", "Winter"], ["infantry", "Fog"], ["Smite", "cavalry"]]
    assert "Fog" not in game.report() + game.news("Green")


def test_bull_market():
    game = nightmare("Bull Market, Fog", "Oz, Smite, Swap, Winter, Crusade").play(Red="play Bull Market")
    assert (decks(game, "Red"), decks(game, "Blue")[5:]) == (["nightmare"], ["risk", "nightmare"])


def test_bear_market():
    game = nightmare("Bear Market, Fog, Oz", "cavalry, wild, Swap, Winter, Crusade").play(Red="play Bear Market")
    assert (decks(game, "Red"), decks(game, "Blue")) == (["nightmare"], ["risk", "nightmare", "nightmare"])


def test_ancient_tomb_costs_a_unit_that_never_goes_to_oz():
    game = nightmare("Oz, Ancient Tomb")
    game.play(Red="play Oz\nplay Ancient Tomb on Argentina for Oz\nplay Ancient Tomb on Peru for Oz")
    assert (game.land("Red"), game.hand("Red"), len(game.voids)) == ("Argentina 1, Peru 8", ["Oz"], 1)


@pytest.mark.parametrize(
    ("will", "heir"),
    [
        ("Gold", "Gold"),
        ("most territories, Gold", "Gold"),
        ("Red, fewest territories", "Gold"),
        ("fewest units", "Blue"),
    ],
)
def test_bequeath_falls_back_past_ties_and_the_dead(will, heir):
    game = nightmare("Bequeath, Fog", board=DOOMED).play(Red=f"bequeath my cards to {will}")
    assert "will" not in game.report()
    assert "Fog" in game.play(WIN, Blue="move 3 Peru -> Brazil").hand(heir)


def test_us_involvement_propaganda_changes_only_the_report():
    board = {"Red": "Western United States 9, Eastern United States 1", "Blue": "Alberta 1, Japan 1"}
    game = nightmare("U.S. Involvement Propaganda", board=board)
    game.play(WIN, Red="play U.S. Involvement Propaganda\nmove 3 Western United States -> Alberta")
    assert "Red “the defender” takes Alberta from Blue." in game.report()


def test_change_of_colours_needs_a_free_one_and_is_undone():
    game = nightmare("Change of Colours", "Sanctions")
    game.change(lambda table: table.sides.update(Blue=Side("Blue", "#ff0000", table.sides["Blue"].hand)))
    game.play(Red="play Change of Colours on Blue, colour red\nplay Change of Colours on Blue, colour teal")
    assert (game.voids, game.position.sides["Blue"].colour) == (["it needs a free colour"], "#008080")
    assert game.play(Blue="play Sanctions").position.sides["Blue"].colour == "#ff0000"


@pytest.mark.parametrize(("turn", "paused", "winners"), [(8, False, ()), (9, True, ()), (9, False, ("Blue", "Green"))])
def test_this_game_sucks(turn, paused, winners):
    game = nightmare("This Game Sucks", board={"Red": "Peru 1", "Blue": "Japan 1", "Green": ""}, turn=turn)
    game.change(lambda table: paused and table.signal(Paused()))
    assert game.play(Red="play This Game Sucks").position.winners == winners
