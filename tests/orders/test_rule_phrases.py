"""The ways to write standing orders and to buy nukes."""

import pytest

from gamemaster.rules.cardplay.orders import play_phrase
from gamemaster.rules.nukes.book import NUKES
from gamemaster.rules.standing import standing_phrases
from tests.orders.position import lines, read

CARDS = ("Smite", "Fog")
PLAY = play_phrase(CARDS)
PHRASES = (PLAY, *standing_phrases(PLAY, CARDS), *NUKES.phrases)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("play Smite if attacked in Peru", ["if attacked in Peru play Smite"]),
        ("I'll play Smite, if anyone plays Fog", ["if anyone plays Fog play Smite"]),
        ("play Fog, if attacked in Peru play Smite", ["play Fog", "if attacked in Peru play Smite"]),
        ("buy 1 nuke in Peru", ["buy nuke Peru"]),
    ],
)
def test_a_condition_may_come_last_and_a_nuke_be_counted(text, expected):
    reading = read(text, phrases=PHRASES)
    assert (lines(reading), reading.problems) == (expected, ())


@pytest.mark.parametrize(("text", "why"), [("buy a nuke", "which territory"), ("buy 2 nukes in Peru", "Only one")])
def test_a_nuke_that_cannot_be_bought_so_is_a_problem(text, why):
    reading = read(text, phrases=PHRASES)
    assert reading.orders == ()
    assert why in reading.problems[0].why


def test_an_unknown_card_after_unknown_words_gives_no_order():
    assert read("Half a dozen fresh troops to on play Siam,", phrases=PHRASES).orders == ()
