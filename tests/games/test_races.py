"""Real threads on real locks: SQLite's here, and PostgreSQL's when DATABASE_URL is set."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from gamemaster.games import acts
from gamemaster.games.incoming import intake, posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.outgoing import delivery
from gamemaster.games.running import jobs, turns
from tests.games.stage import receipts

pytestmark = pytest.mark.django_db(transaction=True)


def race(*racers):
    line = Barrier(len(racers))

    def run(racer):
        line.wait()
        try:
            return racer()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(racers)) as pool:
        return list(pool.map(run, racers))


def take_turn_1_all_the_way(stage):
    turns.close_if_due(stage.id, 1)
    turns.resolve(stage.id, 1)
    delivery.deliver_announcements(stage.id)


def test_eight_resolvers_and_the_gm_make_one_result_and_one_report(stage):
    def press_resolve():
        with suppress(RefusedError):
            acts.resolve_now(stage.id, stage.gm, 1)

    stage.post("red", "move 4 Brazil -> Argentina")
    stage.sleep_until_deadline()
    race(press_resolve, *[partial(take_turn_1_all_the_way, stage)] * 8)
    stage.wait()
    assert (stage.results(1).count(), len(stage.reports(1))) == (1, 1)
    assert stage.game.outbox.get(result__turn__number=1).attempts == 1
    assert (stage.turn.number, stage.turn.state) == (2, "open")


def test_two_ticks_lease_a_game_once(stage):
    stage.sleep_until_deadline()
    assert sum(map(len, race(*[jobs.lease_due] * 4))) == 1


def test_racing_readers_answer_a_post_once(stage):
    post = stage.post_unseen("red", "hold")
    race(*[partial(intake.collect, stage.id)] * 4)
    stage.wait()
    assert len(receipts(post)) == 1


def test_a_post_that_races_the_cut_off_is_counted_or_its_author_is_told(stage, monkeypatch):
    def close_early():
        acts.resolve_now(stage.id, stage.gm, 1)
        turns.resolve(stage.id, 1)

    def moving_now():
        stage.sleep(microseconds=1)
        return stage._pretence.time

    monkeypatch.setattr("gamemaster.games.clock.now", moving_now)
    lands = ["Alaska", "Japan", "Egypt", "Ural", "India", "Iceland"]
    writers = [partial(posting.write, stage.id, stage.user(land), f'join "{land}ns" {land} #808080') for land in lands]
    _, *posts = race(close_early, *writers)
    stage.wait(seconds=1)
    counted = {sent["side"] for sent in stage.results(1).get().submissions}
    for post in posts:
        [answer] = receipts(post)
        assert (stage.side(post.author) in counted) != ("after the deadline" in answer)
