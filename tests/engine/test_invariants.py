import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gamemaster.engine.audit import audit
from gamemaster.engine.events import UnitsMoved
from gamemaster.engine.position import Place
from gamemaster.engine.rules import Submission
from gamemaster.engine.storage import dump
from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game
from maps.board import load_board
from orders.types import AllBut, Hold, Join, Move, Redeem, Reinforce, Resign, Vote
from tests.turns import Game

# A corner of the board, so that orders collide.
CORNER = ["Peru", "Brazil", "Venezuela", "Argentina", "North Africa", "Central America"]
SIDES = ["Red", "Blue", "Green"]
ROUTES = [(a, b) for a in CORNER for b in load_board("world45").neighbours[a]]

places, numbers = st.sampled_from(CORNER), st.integers(0, 12)
amounts = numbers | st.sampled_from(["all", "half"]) | st.builds(AllBut, numbers)
moves = st.builds(lambda n, route, k: Move(n, *route, k), amounts, st.sampled_from(ROUTES), st.none() | numbers)
others = st.one_of(
    st.builds(Reinforce, numbers | st.just("rest"), places),
    st.sampled_from([Redeem(), Hold(), Resign(), Vote("end"), Join("New", ("Peru", "Ural"), "#123456")]),
)
turns = st.dictionaries(
    st.sampled_from([*SIDES, "Ann"]), st.tuples(st.lists(others, max_size=3), st.lists(moves, max_size=8))
)
options = st.fixed_dictionaries(
    {
        "chains": st.booleans(),
        "unplaced": st.sampled_from(["spread", "bank", "forfeit"]),
        "priority": st.sampled_from(["submission", "rotating", "random"]),
        "hands": st.sampled_from(["open", "secret"]),
        "modules": st.sampled_from([[], ["fatigue"]]),
    }
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.dictionaries(places, st.tuples(st.sampled_from(SIDES), st.integers(1, 12))), options, st.lists(turns, max_size=3)
)
def test_any_orders_conserve_units_leave_no_held_land_empty_and_are_accounted_for(board, options, turns):
    land = {side: {name: units for name, (owner, units) in board.items() if owner == side} for side in SIDES}
    game = Game(land, cards={"Red": ["wild"] * 4}, **options)
    for number, orders in enumerate(turns):
        if not game.position.over:
            game.play(None, str(number), **{side: first + second for side, (first, second) in orders.items()})
            assert audit(game.match.rules, game.before, [], game.position, game.events) == []


def test_the_audit_notices_each_kind_of_fault():
    order = Move(1, "Peru", "Brazil")
    game = Game({"Red": "Peru 3", "Blue": "Japan 1"}).play(Red=[order])
    events = [event for event in game.events if not isinstance(event, UnitsMoved)]
    after = replace(game.position, places=game.position.places | {"Ural": Place("Red")})
    assert audit(game.match.rules, game.before, [Submission("Red", (order, Hold()))], after, events) == [
        "Red has 1 in Brazil, but the events give 0",
        "Red has 2 in Peru, but the events give 3",
        "Ural is held with no units",
        "nothing came of Red's order “hold”",
    ]


REPLAY = """
import json, sys
from gamemaster.engine.dice import SeededDice
from gamemaster.engine.storage import dump, load_position, load_submissions
from gamemaster.play.match import Match
options, turns = json.load(sys.stdin)
match = Match(options)
outcomes = []
for position, submissions in turns:
    position = load_position(position)
    dice = SeededDice(f"replay|{position.turn}", "replay|secret")
    outcomes.append([dump(part) for part in match.resolve(position, load_submissions(submissions), dice)])
json.dump(outcomes, sys.stdout)
"""


@pytest.mark.parametrize("options", [{}, {"chains": True, "priority": "random", "modules": ["fatigue"]}])
def test_every_turn_of_a_game_replays_identically_in_another_process(options):
    played = list(play_game(Match(options), "replay", players=8))
    # Sorted keys, as a database may hand them back in any order.
    given = json.dumps([options, [[dump(turn.before), dump(turn.submissions)] for turn in played]], sort_keys=True)
    replayed = subprocess.check_output(
        [sys.executable, "-c", REPLAY],
        input=given.encode(),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
    )
    assert played[-1].after.winners
    assert json.loads(replayed) == [[dump(turn.after), dump(turn.events)] for turn in played]
