"""Running the Celery tasks inside this process, for when there is no broker."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from celery.worker import state
from django.db import close_old_connections

from gamemaster.celery import TICK_SECONDS, app
from gamemaster.games import tasks

THREADS = 8  # a call to a forum that does not answer holds one for half a minute

log = logging.getLogger(__name__)


@contextmanager
def worker() -> Iterator[None]:
    """A real worker on the in-memory broker. On leaving, tasks that are running finish first."""
    controller = app.WorkController(pool="threads", concurrency=THREADS, without_mingle=True, without_gossip=True)
    thread = threading.Thread(target=controller.start, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        state.should_stop = 0  # type: ignore[assignment]  # it holds the exit status
        thread.join(timeout=30)


def beat(stop: threading.Event) -> None:
    """Tick until told to stop. Celery's own embedded beat never ticks on the in-memory broker."""
    while not stop.wait(TICK_SECONDS):
        try:
            tasks.tick()
        except Exception:
            log.exception("The tick failed, and will be tried again")
            close_old_connections()


def catch_up() -> None:
    """Do all that is due now, through the same tasks, and return when it is done."""
    was_eager = app.conf.task_always_eager
    app.conf.task_always_eager = True
    try:
        tasks.tick()
    finally:
        app.conf.task_always_eager = was_eager
