import pytest

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import OrderVoid
from gamemaster.play.bots import plan, write_post
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game
from tests.turns import post


@pytest.mark.parametrize("options", [{}, {"chains": True, "map": "world42", "hands": "secret", "modules": ["fatigue"]}])
def test_bots_posts_read_back_as_their_plans_all_through_a_game(options):
    match = Match(options)
    turns = list(play_game(match, "posts", players=5))
    for turn in turns:
        inbox = Inbox(match, turn.before)
        for seat, side in enumerate(match.awaited(turn.before) or ["Ann", "Bo"]):
            reading = inbox.read(side, write_post(match, turn.before, side, "s", seat), "text")
            assert (list(reading.orders), reading.problems) == (plan(match, turn.before, side, "s", seat), ())
    assert turns[-1].after.winners


def test_a_bot_for_every_territory_can_sign_up_at_once():
    match = Match({})
    inbox = Inbox(match, match.opening())
    for seat in range(45):
        post(inbox, f"bot {seat}", write_post(match, match.opening(), f"bot {seat}", "seed", seat))
    position, events = match.resolve(match.opening(), inbox.submissions(), SeededDice("", ""))
    assert (len(position.sides), [event for event in events if isinstance(event, OrderVoid)]) == (45, [])
