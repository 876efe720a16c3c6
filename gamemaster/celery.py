"""The Celery app: `celery -A gamemaster worker` and `celery -A gamemaster beat`."""

import os

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamemaster.settings")

TICK_SECONDS = 1.0

app = Celery("gamemaster", include=["gamemaster.games.tasks"])
app.conf.update(
    task_ignore_result=True,
    # The tick brings back a lost job. Late acknowledgement would hand one that kills its worker straight to the next.
    task_acks_late=False,
    # A hard limit only: a soft one raises in the middle of reading a post, which would pass for an unreadable post.
    task_time_limit=15 * 60,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # The tick has a queue of its own, so that it never waits behind a backlog of turns.
    task_default_queue="turns",
    task_queues={"turns": {"routing_key": "turns"}, "tick": {"routing_key": "tick"}},
    task_routes={"gamemaster.games.tasks.tick": {"queue": "tick"}},
    beat_schedule={
        "tick": {"task": "gamemaster.games.tasks.tick", "schedule": TICK_SECONDS, "options": {"expires": 10}}
    },
    # Otherwise Celery reconnects to the database for every task. The tasks drop a connection that has broken.
    CELERY_DB_REUSE_MAX=1000,
)
if settings.REDIS_URL:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={"socket_timeout": 30, "socket_connect_timeout": 10},
        worker_prefetch_multiplier=1,
    )
else:
    app.conf.update(
        broker_url="memory://localhost",
        broker_transport_options={"polling_interval": 0.05},
        worker_prefetch_multiplier=0,
    )
