"""Many games fall due at once, and real Celery workers resolve and publish them."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

import redis
from django.conf import settings
from django.db import connection
from django.db.models import Max
from tqdm import tqdm

from gamemaster.games import clock
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Heartbeat, Outgoing, Picture, Result, ThreadPost, Turn
from gamemaster.games.running import turns
from tests.bench import samples, servers, staging
from tests.bench.timing import Finding, SkippedError, guard
from tests.games.processes import running

FULL_SIZE = 1000
CORES = 2
PATIENCE = 120  # seconds without a new report


def measure(games):
    with _empty_queues() as queues:
        _stage(games)
        with _service() as (workers, beat):
            meter = Meter(workers, beat, queues)
            due = clock.now()
            Turn.objects.filter(state=Turn.State.OPEN).update(deadline=due)
            _wait_for_reports(games, meter)
            cpu, memory = meter.cpu(), max(map(servers.peak_memory_of, meter.workers))
    wall = (_reports().aggregate(last=Max("sent_at"))["last"] - due).total_seconds()
    orders = _guard_the_work(games)

    total, full = sum(cpu.values()), games == FULL_SIZE
    yield Finding(f"{games:,} games, {orders / games:.0f} orders each, on {len(os.sched_getaffinity(0))} cores")
    yield Finding(f"to the last report, by the clock: {wall:.0f} s", "120 s", wall <= 120 if full else None)
    shares = ", ".join(f"{name} {seconds / games * 1000:.0f}" for name, seconds in cpu.items())
    yield Finding(f"CPU a game: {total / games * 1000:.0f} ms ({shares})")
    yield Finding(f"that fills {CORES} cores for {total / CORES:.0f} s; they had {total / wall:.2f} cores on average")
    yield Finding(f"peak memory of the largest worker: {memory / 1e6:.0f} MB", "250 MB", memory <= 250e6)


class Meter:
    """The CPU time of the whole service, from now on."""

    def __init__(self, workers, beat, queues):
        self.workers = [pid for worker in workers for pid in (worker.pid, *servers.children_of(worker.pid))]
        self._others = {"beat": [beat.pid], "workers": self.workers}
        if servers.is_running(pid := queues.info()["process_id"], "redis"):
            self._others["Redis"] = [pid]
        self._used = {}
        self.read()
        self._before = dict(self._used)

    def read(self):
        """Do so often: a database connection takes its count with it when it closes."""
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pid FROM pg_stat_activity"
                " WHERE (datname = current_database() OR datname IS NULL) AND pid <> pg_backend_pid()"
            )
            backends = [pid for (pid,) in cursor.fetchall()]
        for name, pids in (self._others | {"PostgreSQL": backends}).items():
            for pid in pids:
                with suppress(OSError):
                    if name != "PostgreSQL" or servers.is_running(pid, "postgres"):
                        self._used[name, pid] = servers.cpu_of(pid)

    def cpu(self):
        self.read()
        totals = {}
        for (name, pid), seconds in self._used.items():
            totals[name] = totals.get(name, 0) + seconds - self._before.get((name, pid), 0)
        return totals


@contextmanager
def _empty_queues():
    queues = redis.Redis.from_url(settings.REDIS_URL)
    try:
        in_use = queues.dbsize()
    except redis.RedisError as error:
        raise SkippedError(f"Redis does not answer; name a server with --redis. {error}") from None
    if in_use:
        raise SkippedError("that Redis database is in use. Name an empty one with --redis")
    try:
        yield queues
    finally:
        queues.flushdb()


def _stage(games):
    """Each game has a position of its own, and all its players' orders have been read."""
    users = staging.people()
    positions = (turn.before for turn in islice(samples.turns("crowd"), games))
    connection.close()  # or the processes would share it
    with get_context("fork").Pool(CORES) as pool:
        jobs = ((users, f"Game {number}", position) for number, position in enumerate(positions))
        for _ in tqdm(
            pool.imap_unordered(_stage_one, jobs), "setting up", games, leave=False, disable=None, unit="game"
        ):
            pass
    # Opening posts and receipts went out long before the deadline. They are no part of this row, so they are not made.
    Outgoing.objects.update(state=Outgoing.State.SENT, sent_at=clock.now())
    Turn.objects.update(bots_due=False, alarm=None)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _stage_one(job):
    users, title, position = job
    game_id = staging.start_game(users, title, position)
    with locked(game_id) as game:
        turns.open_next(game, None, clock.now())
    staging.post(game_id, users, staging.orders_for(position))


@contextmanager
def _service():
    """As docs/operating.md advises for many games: the tick has a worker of its own."""
    celery = [sys.executable, "-m", "celery", "--quiet", "-A", "gamemaster"]
    quiet = os.environ | {"PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:

        def start(*words):
            return stack.enter_context(running([*celery, *words], quiet, stdout=subprocess.DEVNULL))

        workers = [
            start("worker", "-Q", queue, "-n", f"bench-{queue}", "--concurrency", str(processes))
            for queue, processes in (("turns", CORES), ("tick", 1))
        ]
        beat = start("beat", "--schedule", Path(folder) / "beat")
        while not (Heartbeat.objects.exists() and len(servers.children_of(workers[0].pid)) >= CORES):
            guard(all(each.poll() is None for each in (*workers, beat)), "the service did not start")
            time.sleep(0.5)
        yield workers, beat


def _wait_for_reports(games, meter):
    with tqdm(desc="reports", total=games, leave=False, disable=None, unit="game") as progress:
        done, last_news = 0, time.monotonic()
        while done < games:
            time.sleep(1)
            meter.read()
            if news := _reports().count() - done:
                progress.update(news)
                done, last_news = done + news, time.monotonic()
            guard(time.monotonic() - last_news < PATIENCE, f"the work stopped after {done} reports")


def _reports():
    return Outgoing.objects.filter(kind=Outgoing.Kind.REPORT, state=Outgoing.State.SENT)


def _guard_the_work(games):
    """Gives the number of orders that were carried out."""
    posts = ThreadPost.objects.filter(marker__in=_reports().values("marker"), text__contains="<img")
    guard(posts.count() == Result.objects.count() == games, "not every game has one result and one report")
    guard(not Game.objects.exclude(trouble="").exists(), "a game was set aside")
    maps = {hash(bytes(png)) for png in Picture.objects.values_list("png", flat=True).iterator(50)}
    guard(len(maps) == games, "not every game has a map of its own")
    turns = Result.objects.values_list("submissions", flat=True)
    orders = [sum(len(sent["orders"]) for sent in submissions) for submissions in turns]
    guard(all(orders), "a turn was resolved without its orders")
    return sum(orders)
