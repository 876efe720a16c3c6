"""Celery's side of the jobs. Each task is safe to run twice, late, or beside itself."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from gamemaster.celery import app
from gamemaster.games import bots, delivery, intake, jobs, turns, watch
from gamemaster.games.models import Game

log = logging.getLogger(__name__)


@app.task
def tick() -> None:
    for job in jobs.lease_due():
        _enqueue(job)


@app.task
def read_thread(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        intake.collect(game_id)


@app.task
def play_bots(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        bots.play(game_id, turn)


@app.task
def watch_turn(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        watch.watch(game_id, turn)


@app.task
def close_turn(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        turns.close_if_due(game_id, turn)


@app.task
def resolve_turn(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        turns.resolve(game_id, turn)


@app.task
def publish(game_id: int, turn: int) -> None:
    with _job(game_id, turn):
        delivery.deliver_letters(game_id)
        delivery.deliver_announcements(game_id)


@contextmanager
def _job(game_id: int, turn: int) -> Iterator[None]:
    """Go on to the game's next job, or set the game aside, so that it delays no other."""
    try:
        yield
    except Game.DoesNotExist:
        log.warning("Game %s is gone", game_id)
    except Exception as error:
        log.exception("Game %s, turn %s: the job failed and will be tried again", game_id, turn)
        jobs.set_aside(game_id, error)
    else:
        if job := jobs.hand_on(game_id):
            _enqueue(job)


def _enqueue(job: jobs.Job) -> None:
    app.tasks[f"{__name__}.{job.step}"].delay(job.game_id, job.turn)
