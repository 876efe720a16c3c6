"""A real `celery worker` and `celery beat`, on PostgreSQL and Redis."""

import os
import sys
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import redis
from django.db import connection

from gamemaster.games import acts, clock
from gamemaster.games.models import Game, Outgoing, Result, Turn
from gamemaster.games.setup import founding
from tests.games.processes import environment, eventually, running

REDIS_URL = os.environ.get("GAMEMASTER_TEST_REDIS_URL")

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(
        not REDIS_URL or connection.vendor != "postgresql",
        reason="needs DATABASE_URL for PostgreSQL, and GAMEMASTER_TEST_REDIS_URL; .ci/run sets both",
    ),
]


def test_a_worker_and_two_beats_play_each_turn_once_though_the_queue_is_lost(gm, tmp_path):
    database = f"postgres://{urlsplit(os.environ['DATABASE_URL']).netloc}/{connection.settings_dict['NAME']}"
    env = environment(tmp_path, DATABASE_URL=database, REDIS_URL=REDIS_URL)
    celery = [sys.executable, "-m", "celery", "-A", "gamemaster"]
    games = [founding.create_game(gm, f"Game {number}", {}, bots=3) for number in range(3)]
    for game in games:
        acts.start(game.pk, gm)

    def all_have_orders_for(number):
        return Turn.objects.filter(number=number).values("game", "orders__side").distinct().count() == 9

    with (
        running([*celery, "worker", "--concurrency", "2"], env),
        running([*celery, "beat", "--schedule", tmp_path / "one"], env),
        running([*celery, "beat", "--schedule", tmp_path / "two"], env),
    ):
        for number in range(2):
            eventually(lambda number=number: all_have_orders_for(number))
            eventually(lambda: not Game.objects.exclude(queued_until=None).exists())
            # As if each game's job had been queued, and then Redis had lost it.
            Game.objects.update(queued_until=clock.now() + timedelta(seconds=1))
            redis.Redis.from_url(REDIS_URL).delete("turns", "tick")
            Turn.objects.filter(number=number).update(deadline=clock.now())
        eventually(lambda: all_have_orders_for(2))

    for game in games:
        reports = game.outbox.filter(kind=Outgoing.Kind.REPORT)
        assert Result.objects.filter(turn__game=game).count() == 2
        assert game.thread.filter(marker__in=reports.values("marker")).count() == 2
        assert game.pictures.count() == 3
