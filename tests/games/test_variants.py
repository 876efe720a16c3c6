from gamemaster.games import acts
from gamemaster.games.records import export
from gamemaster.play.record import load_record
from gamemaster.play.verifying import verify
from gamemaster.rules.nightmare.cards.manners import Patience
from tests.games.stage import Stage, receipts


def test_a_game_on_two_worlds_is_played_through_the_thread(gm, clock_):
    stage = Stage.start(gm, clock_, {"worlds": 2}, bots=2)
    stage.post("red", "Name: Red\nStarting territory: Kamchatka A or Alaska B\nColour: maroon")
    stage.finish_turn()
    post = stage.post("red", "3 on Kamchatka, then 6 from Kamchatka to Alaska")
    assert "move 6 Kamchatka A -&gt; Alaska B" in receipts(post)[0]
    stage.finish_turn()
    assert "Alaska B is claimed" in stage.reports(1)[0].text


def test_a_classic_game_is_dealt_placed_and_played_in_turn_through_the_thread(gm, clock_):
    stage = Stage.start(gm, clock_, {"preset": "classic"}, bots=1)
    stage.post("red", "Name: Red\nColour: maroon")
    stage.finish_turn()
    home = stage.game.territories.filter(side=stage.side("red")).first().name
    stage.post("red", f"Everything on {home}")
    stage.finish_turn()
    assert stage.game.territories.get(name=home).units == 22
    answers = []
    for _ in range(2):
        answers += receipts(stage.post("red", "hold"))
        stage.finish_turn()
    assert sorted("not your turn" in answer for answer in answers) == [False, True]


def test_the_rules_hear_of_a_pause_and_the_record_still_verifies(gm, clock_):
    stage = Stage.start(gm, clock_, {"preset": "nightmare"}, bots=2)
    for _ in range(2):
        stage.finish_turn()
    acts.pause(stage.id, gm, stage.turn.number)
    acts.resume(stage.id, gm, stage.turn.number)
    stage.finish_turn()
    assert stage.game.load_match().table_for(stage.game.load_position()).find(Patience)[0].paused_in == 1
    assert verify(load_record(export.encoded(stage.game))).faults == []
