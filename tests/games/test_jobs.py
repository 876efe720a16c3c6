"""Jobs that come twice, fail, or never end; and what /healthz makes of it."""

import pytest
from django.db import OperationalError

from gamemaster.games import tasks
from gamemaster.games.incoming import posting
from gamemaster.games.locking import locked
from gamemaster.games.models import Outgoing
from gamemaster.games.operating import health
from gamemaster.games.outgoing import bulletins
from gamemaster.games.running import jobs, turns
from tests.games.stage import Stage

ALARM = "holding this game up"


def fail(*arguments):
    raise ValueError("secret orders")


def test_of_the_copies_of_a_job_that_a_backlog_makes_only_the_first_runs(stage):
    stage.sleep_until_deadline()
    [first] = jobs.lease_due()
    stage.sleep(minutes=1)
    [copy] = jobs.lease_due()
    assert [jobs.begin(stage.id, job.ticket) for job in (first, copy)] == [True, False]


def test_the_job_that_has_waited_longest_is_queued_first(stage, gm, clock_):
    newer = Stage.start(gm, clock_)
    for each in (newer, stage):
        with locked(each.id) as game:
            posting.ask_for_reading(game)
        jobs.lease_due()
        stage.sleep(minutes=3)
    assert [job.game_id for job in jobs.lease_due()] == [newer.id, stage.id]


def test_a_job_that_was_taken_for_dead_leaves_the_game_to_its_successor(stage):
    stage.sleep_until_deadline()
    [slow] = jobs.lease_due()
    jobs.begin(stage.id, slow.ticket)
    stage.sleep(minutes=3)
    [successor] = jobs.lease_due()
    jobs.begin(stage.id, successor.ticket)
    assert jobs.hand_on(stage.id, slow.ticket) is None
    assert jobs.hand_on(stage.id, successor.ticket).step == "close_turn"


def test_a_job_that_kills_its_worker_is_tried_ever_less_often_and_the_gm_is_told(stage, monkeypatch):
    tries = []

    def die(*arguments):
        tries.append(arguments)
        raise KeyboardInterrupt

    stage.sleep_until_deadline()
    with monkeypatch.context() as patch:
        patch.setattr(turns, "resolve", die)
        patch.setattr(tasks, "_enqueue", lambda job: getattr(tasks, job.step)(*job[1:]))
        for _ in range(60):
            stage.sleep(minutes=1)
            try:
                tasks.tick()
            except KeyboardInterrupt:
                continue
    assert jobs.ALARM_AFTER < len(tries) < 12
    assert ("did not end" in stage.game.trouble, stage.said().count(ALARM)) == (True, 1)
    stage.wait(minutes=15)
    assert (stage.turn.number, stage.game.trouble) == (2, "")


@pytest.mark.parametrize("broken", [(turns, "resolve"), (bulletins, "compose")])
def test_a_game_that_keeps_failing_says_so_once_in_its_thread_though_it_can_be_read(stage, monkeypatch, broken):
    with monkeypatch.context() as patch:
        patch.setattr(*broken, fail)
        stage.finish_turn()
        for _ in range(8):
            with locked(stage.id) as game:
                posting.ask_for_reading(game)
            stage.wait(minutes=10)
    assert (stage.said().count(ALARM), "secret orders" in stage.said()) == (1, False)
    stage.wait(minutes=10)
    assert stage.turn.number == 2


def stalled(client):
    answer = client.get("/healthz")
    assert set(answer.json().values()) <= {"ok", "stalled"}
    parts = [part for part, word in answer.json().items() if word != "ok"]
    assert answer.status_code == (503 if parts else 200)
    return parts


def test_health_shows_a_tick_that_has_stopped(stage, client):
    assert stalled(client) == []
    stage.sleep(minutes=2)
    assert stalled(client) == ["tick"]


def test_health_shows_that_no_worker_takes_the_jobs(stage, client, monkeypatch):
    stage.sleep_until_deadline()
    turns.close_if_due(stage.id, 1)
    turns.resolve(stage.id, 1)
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "_enqueue", lambda job: None)
        stage.wait()
        assert stalled(client) == []
        stage.wait(minutes=6)
        assert stalled(client) == ["workers", "outbox"]
    stage.wait(minutes=2)
    assert stalled(client) == []


@pytest.mark.parametrize("broken", [(turns, "resolve"), (bulletins, "compose")])
def test_one_game_in_trouble_is_not_the_services_ill_health(stage, client, monkeypatch, broken):
    monkeypatch.setattr(*broken, fail)
    stage.finish_turn()
    stage.game.outbox.create(kind=Outgoing.Kind.NOTICE, marker="behind", document={"blocks": []})
    for _ in range(30):
        stage.wait(minutes=1)
        assert stalled(client) == []


def test_health_shows_a_lost_database_and_not_its_error(client, monkeypatch):
    def lost():
        raise OperationalError("no route to db.internal")

    monkeypatch.setattr(health, "_ticks", lost)
    assert client.get("/healthz").json() == {"database": "stalled"}
