import pytest

from gamemaster.engine.events import CardPlayed
from gamemaster.play.inbox import Inbox
from tests.turns import Game

BOARD = {"Red": "Peru 12", "Blue": "Brazil 3, Venezuela 3", "Green": "Japan 1"}
ANSWER = "play Reinforcement on Venezuela"


def game_with(blue=("Reinforcement",), green=(), red=()):
    return Game(BOARD, cards={"Red": list(red), "Blue": list(blue), "Green": list(green)}, preset="dvorak")


def played(game):
    return [event.side for event in game.told(CardPlayed)]


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ("If I am attacked in Brazil, play Reinforcement", "if attacked in Brazil play Reinforcement"),
        ("if Brazil gets attacked by Red then I play Reinforcement", "if attacked in Brazil by Red play Reinforcement"),
        ("when Red attacks me, activate my Tanks", "if attacked by Red activate Tanks"),
        ("if attacked with 8 or more and down to 2 set Spy", "if attacked with 8 or more and down to 2 set Spy"),
        ("If anyone attacks Japan, set Spy.", "if anyone attacks Japan set Spy"),
        ("if someone plays Nuclear Weapon, activate Anti-Nuke", "if anyone plays Nuclear Weapon activate Anti-Nuke"),
        ("if Red plays any card set Spy", "if Red plays any card set Spy"),
        ("Cancel standing order 2", "cancel standing 2"),
    ],
)
def test_a_standing_order_is_read_and_its_line_reads_back(written, line):
    game = game_with()
    for text in (written, line):
        assert [order.line for order in Inbox(game.match, game.position).read("Blue", text, "text").orders] == [line]


@pytest.mark.parametrize(
    ("trigger", "fires"),
    [
        ("if attacked", True),
        ("if attacked in Brazil by Red with 8 or more", True),
        ("if attacked in Venezuela", False),
        ("if attacked by Green", False),
        ("if attacked with 9 or more", False),
        ("if anyone attacks Brazil", True),
        ("if anyone plays Commando", False),
    ],
)
def test_it_fires_only_when_all_of_its_trigger_fits(trigger, fires):
    game = game_with().play(None, Red="move 8 Peru -> Brazil", Blue=f"{trigger} {ANSWER}")
    assert bool(played(game)) == fires


def test_it_can_wait_between_rolls_until_the_defenders_are_few():
    blue = "if attacked and down to 1 play Reinforcement"
    game = game_with().play([6, 6, 6, 1, 1, 3, 1, 1, 1, 6, 6], Red="move 3 Peru -> Brazil retreat at 1", Blue=blue)
    assert game.table.units("Brazil", "Blue") == 4


def test_it_stays_until_it_fires_and_then_is_gone_and_only_its_owner_ever_sees_it():
    game = game_with(["Reinforcement"] * 2).play(Blue=f"if attacked {ANSWER}")
    assert f"Standing order 1: if attacked {ANSWER}" in game.news("Blue")
    assert "Reinforcement" not in game.report() + repr(game.match.view(game.position, "Red"))
    game.play().play().play(None, Red="move 1 Peru -> Brazil\nmove 1 Peru -> Brazil")
    assert (played(game), game.hand("Blue")) == (["Blue"], ["Reinforcement"])


def test_one_that_cannot_be_carried_out_waits():
    game = game_with(blue=[]).play(None, Red="move 1 Peru -> Brazil", Blue=f"if attacked {ANSWER}")
    assert "Standing order 1: " in game.news("Blue")


def test_it_can_be_cancelled_by_its_number():
    game = game_with().play(Blue=f"if attacked {ANSWER}").play(Blue="cancel standing 2\ncancel standing 1")
    assert game.voids == ["there is no standing order 2"]
    assert not played(game.play().play(None, Red="move 1 Peru -> Brazil"))


def test_the_earliest_sent_goes_first():
    game = game_with(green=["Reinforcement"])
    green = "if anyone attacks Brazil play Reinforcement on Japan"
    assert played(game.play(None, Green=green, Blue=f"if attacked {ANSWER}", Red="1 Peru -> Brazil")) == [
        "Green",
        "Blue",
    ]
