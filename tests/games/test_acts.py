from datetime import timedelta

import pytest

from gamemaster.games import acts, clock
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game
from gamemaster.games.people import seats
from gamemaster.games.setup import first_start
from gamemaster.web.joining import JoinForm
from tests.games.stage import Stage


def test_a_pause_stops_the_clock_but_not_the_orders(stage):
    acts.pause(stage.id, stage.gm, 1, "Holidays <b>")
    stage.wait(days=5)
    stage.post("red", "move 2 Brazil -> Peru")
    stage.wait()
    assert "Holidays &lt;b&gt;" in stage.said()
    assert (stage.turn.number, stage.turn.deadline) == (1, None)
    acts.resume(stage.id, stage.gm, 1)
    assert stage.turn.deadline >= clock.now() + timedelta(days=1)
    stage.finish_turn()
    assert stage.owner("Peru") == "red"
    assert [act.kind for act in stage.game.acts.all()] == ["start", "pause", "resume"]


def test_a_pause_after_the_deadline_does_not_reopen_the_turn(stage):
    stage.sleep_until_deadline(seconds=5)
    acts.pause(stage.id, stage.gm, 1)
    stage.post("red", "move 2 Brazil -> Peru")
    stage.wait()
    assert stage.turn.number == 1
    acts.resume(stage.id, stage.gm, 1)
    stage.wait()
    assert (stage.turn.number, stage.owner("Peru")) == (2, None)


@pytest.mark.parametrize("act", [acts.resolve_now, acts.pause, acts.end])
def test_an_act_is_done_once_however_often_it_is_sent(stage, act):
    act(stage.id, stage.gm, 1)
    with pytest.raises(RefusedError):
        act(stage.id, stage.gm, 1)
    assert stage.game.acts.count() == 2


def test_only_the_games_own_gm_can_act(stage):
    with pytest.raises(RefusedError, match="Only the game's GM"):
        acts.pause(stage.id, stage.user("red"), 1)


def test_ending_the_game_gives_it_to_the_most_territories(stage):
    stage.post("red", "move 2 Brazil -> Peru")
    stage.finish_turn()
    acts.end(stage.id, stage.gm, 2)
    stage.wait(days=3)
    assert (stage.game.status, stage.results(2).count()) == ("finished", 0)
    assert "win: Red" in stage.said()
    assert stage.game.card_seed in stage.said()


def test_a_bot_takes_an_absent_seat_and_plays_that_turn(stage):
    blue = stage.side("blue")
    for _ in range(3):
        with pytest.raises(RefusedError, match="absent or resigned"):
            acts.fill_seat(stage.id, stage.gm, stage.turn.number, blue, None)
        stage.post("red", "hold")
        stage.finish_turn()
    acts.fill_seat(stage.id, stage.gm, 4, blue, None)
    stage.wait()
    assert stage.owner("Argentina") == "Bot 1"
    orders = stage.orders("Bot 1")
    assert orders
    stage.post("blue", "hold")
    assert stage.orders("Bot 1") == orders


def test_an_absent_player_who_has_written_again_keeps_the_seat(stage):
    for _ in range(3):
        stage.post("red", "hold")
        stage.finish_turn()
    stage.post_unseen("blue", "hold")
    with pytest.raises(RefusedError, match="absent or resigned"):
        acts.fill_seat(stage.id, stage.gm, 4, stage.side("blue"), None)


def test_a_waiting_player_takes_a_resigned_seat_and_not_also_new_land(gm, clock_):
    stage = Stage.start(gm, clock_)
    stage.post("grey", 'join "Grey" Japan #808080')
    stage.seat_red_and_blue()
    stage.post("blue", "resign")
    stage.finish_turn()
    stage.post("green", 'join "Green" Alaska #008000')
    [green] = seats.waiting(stage.game)
    acts.fill_seat(stage.id, stage.gm, 2, stage.side("blue"), green.pk)
    stage.post("green", "move 2 Argentina -> Peru")
    stage.finish_turn()
    assert (stage.owner("Peru"), stage.owner("Alaska")) == ("green", None)
    assert "seat of Blue to green" in stage.said()


def test_bots_sign_up_and_send_orders_as_text_in_the_thread(gm, clock_):
    stage = Stage.start(gm, clock_, bots=3)
    stage.finish_turn()
    assert len(stage.game.load_position().sides) == 3
    assert stage.game.thread.filter(author="Bot 2").count() == 2
    assert stage.orders("Bot 2")


def test_the_sample_game_still_has_room_after_hours_and_runs_when_someone_joins(db, quick, clock_):
    game = first_start.furnish()
    assert game.current_turn().number == first_start.SAMPLE_TURNS
    assert game.current_turn().deadline > clock.now()
    assert first_start.furnish() is None
    stage = Stage(game, clock_)
    for _ in range(30):
        stage.wait(minutes=10)
    free = stage.game.territories.filter(side="")
    assert (stage.game.status, stage.turn.deadline) == (Game.Status.RUNNING, None)
    assert free.count() >= 5
    stage.post("newcomer", f'join "Newcomers" {JoinForm(stage.game, "").initial["territory"]} #fafad2')
    stage.wait(minutes=3)
    assert stage.game.territories.filter(side=stage.side("newcomer")).exists()
