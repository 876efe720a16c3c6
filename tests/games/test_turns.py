from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.games import acts, clock, tasks
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Turn
from gamemaster.games.running import jobs, schedule, turns
from gamemaster.play.match import Match
from tests.games.stage import Stage, receipts


def test_a_turn_resolves_at_its_deadline_and_not_before(stage):
    stage.post("red", "move 3 Brazil -> Peru")
    stage.sleep_until_deadline(seconds=-1)
    stage.wait()
    assert (stage.turn.number, stage.owner("Peru")) == (1, None)
    stage.wait(seconds=1)
    assert (stage.turn.number, stage.owner("Peru")) == (2, "red")
    assert stage.turn.opened_at == stage.reports(1)[0].time


def test_nothing_shows_until_the_report_is_out(stage):
    stage.post("red", "move 3 Brazil -> Peru")
    acts.resolve_now(stage.id, stage.gm, 1)
    turns.resolve(stage.id, 1)
    assert (stage.turn.state, stage.owner("Peru"), stage.game.load_position().turn) == ("resolved", None, 1)
    stage.wait()
    assert stage.owner("Peru") == "red"


def test_a_seed_is_promised_when_its_turn_opens_and_shown_with_its_result(stage):
    seed = stage.turn.seed
    assert commitment(seed) in stage.said()
    assert seed not in stage.said()
    stage.finish_turn()
    assert seed in stage.reports(1)[0].text
    assert stage.turn.seed not in stage.said()
    assert stage.game.card_seed not in stage.said()


def test_a_stored_result_replays(stage):
    stage.post("red", "move 4 Brazil -> Argentina")
    stage.finish_turn()
    result, game = stage.results(1).get(), stage.game
    after, events = game.load_match(result.options).resolve(
        storage.load_position(result.before),
        storage.load_submissions(result.submissions),
        result.dice(),
    )
    assert (storage.dump(after), storage.dump(events)) == (result.after, result.events)


def test_a_result_cannot_be_changed_or_doubled(stage):
    result = stage.results(0).get()
    with pytest.raises(TypeError):
        result.save()
    result.pk, result.revision, result._state.adding = None, 2, True
    with pytest.raises(IntegrityError), transaction.atomic():
        result.save()


def test_tasks_delivered_again_and_a_stale_button_leave_the_next_turn_open(stage):
    stage.finish_turn()
    with pytest.raises(RefusedError, match="meant for turn 1"):
        acts.resolve_now(stage.id, stage.gm, 1)
    for task in (tasks.close_turn, tasks.resolve_turn, tasks.publish, tasks.play_bots, tasks.read_thread) * 2:
        task(stage.id, 1, stage.game.ticket)
    assert (stage.results(1).count(), len(stage.reports(1))) == (1, 1)
    assert (stage.turn.number, stage.turn.state) == (2, Turn.State.OPEN)


def test_a_queued_job_is_not_queued_again_until_its_lease_runs_out(stage):
    stage.sleep_until_deadline()
    assert jobs.lease_due() == [("close_turn", stage.id, 1, stage.game.ticket)]
    assert jobs.lease_due() == []
    # The broker has lost that job.
    stage.wait(seconds=jobs.LEASE.total_seconds())
    assert stage.turn.number == 2


def test_after_an_early_turn_the_next_keeps_to_the_deadline_in_the_database(stage):
    old_deadline = stage.turn.deadline
    stage.sleep(hours=2)
    acts.resolve_now(stage.id, stage.gm, 1)
    stage.wait()
    acts.extend(stage.id, stage.gm, 2, stage.turn.deadline, timedelta(hours=9))
    assert stage.turn.deadline > old_deadline + timedelta(hours=9)
    stage.sleep_until_deadline(seconds=-1)
    stage.wait()
    tasks.close_turn(stage.id, 2, stage.game.ticket)
    assert (stage.turn.number, stage.turn.state) == (2, Turn.State.OPEN)
    stage.sleep_until_deadline(minutes=4)
    assert not schedule.is_overdue(stage.turn)
    stage.sleep(minutes=1)
    assert schedule.is_overdue(stage.turn)
    stage.wait()
    assert stage.turn.number == 3


def test_after_fifty_hours_down_the_backlog_is_read_and_one_turn_resolves(stage):
    stage.sleep_until_deadline(seconds=-5)
    stage.post_unseen("red", "move 2 Brazil -> Venezuela")
    stage.sleep_until_deadline(seconds=1)
    late = stage.post_unseen("blue", "move 2 Argentina -> Peru")
    stage.wait(hours=50)
    stage.wait(minutes=0)
    assert (stage.turn.number, stage.owner("Venezuela"), stage.owner("Peru")) == (2, "red", None)
    assert "after the deadline" in receipts(late)[0]
    assert stage.turn.deadline >= clock.now() + timedelta(days=1)
    assert stage.orders("blue") == []


def test_a_failing_game_is_set_aside_and_delays_no_other(gm, clock_, monkeypatch):
    broken, sound = Stage.start(gm, clock_, {"chains": True}), Stage.start(gm, clock_)
    resolve = Match.resolve

    def fail_with_chains(match, *arguments):
        if match.options["chains"]:
            raise ValueError("secret orders")
        return resolve(match, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Match, "resolve", fail_with_chains)
        sound.finish_turn()
    assert (broken.turn.number, sound.turn.number) == (0, 1)
    assert "ValueError" in broken.game.trouble
    assert "secret orders" not in broken.game.trouble
    assert jobs.lease_due() == []
    broken.wait(minutes=1)
    assert (broken.turn.number, broken.game.trouble) == (1, "")


def test_a_silent_game_pauses_and_asks_the_gm(stage):
    for _ in range(3):
        stage.finish_turn()
    assert (stage.game.status, stage.turn.number, stage.turn.deadline) == ("paused", 4, None)
    assert "Nobody has sent orders" in stage.said()


def test_taking_the_last_rival_ends_the_game_and_reveals_the_secret_seed(stage):
    stage.post("blue", "resign")
    while stage.game.status != "finished":
        assert stage.turn.number < 30
        units = stage.game.territories.get(name="Brazil").units
        stage.post("red", "reinforce rest Brazil" + "\nmove all Brazil -> Argentina" * (units > 12))
        stage.finish_turn()
    assert stage.game.load_position().winners == (stage.side("red"),)
    assert stage.game.card_seed in stage.said()
    assert "over" in receipts(stage.post("red", "reinforce 1 Brazil"))[0]
    stage.sleep(days=9)
    assert jobs.lease_due() == []
