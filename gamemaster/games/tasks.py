"""Celery's side of the jobs. Each task is safe to run twice, late, or beside itself."""

import gc
import logging
from collections.abc import Callable
from typing import Any

from celery import Task
from celery.signals import task_prerun, worker_process_init
from django.db import close_old_connections

from gamemaster.celery import app
from gamemaster.games.incoming import intake
from gamemaster.games.models import Game
from gamemaster.games.operating import health
from gamemaster.games.outgoing import delivery
from gamemaster.games.running import bots, jobs, rejoining, turns, watch

log = logging.getLogger(__name__)


@app.task
def tick() -> None:
    for job in jobs.lease_due():
        _enqueue(job)
    health.note_tick()


@app.task
def rejoin(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: rejoining.rejoin(game_id))


@app.task
def read_thread(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: intake.collect(game_id))


@app.task
def play_bots(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: bots.play(game_id, turn))


@app.task
def watch_turn(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: watch.watch(game_id, turn))


@app.task
def close_turn(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: turns.close_if_due(game_id, turn), straight_on="resolve_turn")


@app.task
def resolve_turn(game_id: int, turn: int, ticket: int) -> None:
    _run(game_id, turn, ticket, lambda: turns.resolve(game_id, turn), straight_on="publish")


@app.task
def publish(game_id: int, turn: int, ticket: int) -> None:
    def deliver() -> None:
        delivery.deliver_letters(game_id)
        delivery.deliver_announcements(game_id)

    _run(game_id, turn, ticket, deliver)


@worker_process_init.connect
def _spare_the_collector(**_: Any) -> None:
    """What has been imported by now stays for good, and each full collection would go through it all again."""
    gc.freeze()


@task_prerun.connect
def _drop_broken_connection(task: "Task[..., None]", **_: Any) -> None:
    """Workers keep their connection between tasks, and it does not outlive a restart of the database."""
    if not task.request.is_eager:
        close_old_connections()


def _run(game_id: int, turn: int, ticket: int, work: Callable[[], None], straight_on: jobs.Step | None = None) -> None:
    """Then go on to the game's next job, or set the game aside, so that it delays no other.

    If the next is `straight_on` it is done here and now, so that a turn waits behind a backlog only once.
    """
    try:
        if not jobs.begin(game_id, ticket):
            return
        work()
        following = jobs.hand_on(game_id, ticket)
    except Game.DoesNotExist:
        log.warning("Game %s is gone", game_id)
    except Exception as error:
        log.exception("Game %s, turn %s: the job failed and will be tried again", game_id, turn)
        jobs.set_aside(game_id, ticket, error)
    else:
        if following and following.step == straight_on:
            _task_of(following)(following.game_id, following.turn, following.ticket)
        elif following:
            _enqueue(following)


def _enqueue(job: jobs.Job) -> None:
    _task_of(job).delay(job.game_id, job.turn, job.ticket)


def _task_of(job: jobs.Job) -> "Task[..., None]":
    return app.tasks[f"{__name__}.{job.step}"]
