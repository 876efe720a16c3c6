"""The faults."""

import threading
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random

import httpx
import redis

from gamemaster.forums import site
from tests.forums.standins.xenforo import XenForo

BAD_POSTS, BAD_READS = 0.1, 0.01  # the share of our calls that a forum fails


class Havoc:
    def __init__(self, service, seed):
        self.injected, self.calm = Counter(), threading.Event()
        self._service, self._lots = service, Random(seed)
        self._post_faults = cycle(("dropped its answer", "stored a post after we had timed out", "answered 502"))

    def rage(self, gap):
        """Until `calm` is set, one fault about every `gap` seconds, and each kind as often as the others."""
        faults = self._faults()
        while True:
            for name in self._lots.sample(list(faults), len(faults)):
                # Or on a slow machine, nothing would ever get as far as the work that a fault should interrupt.
                while not self._ticks() and not self.calm.wait(0.5):
                    pass
                if self.calm.wait(gap * self._lots.uniform(0.5, 1.5)):
                    return
                with suppress(redis.ConnectionError):
                    self.injected[name] += faults[name]() is not False

    def forum(self):
        """A stand-in for XenForo that fails now and then."""
        board, one_at_a_time = XenForo(closes_within=60), threading.Lock()
        sound_answer = board.answer

        def answer(request):
            fault = self._forum_fault(request)
            if fault and "timed out" in fault:
                time.sleep(site.TIMEOUT + 0.5)
            with one_at_a_time:
                board.faults = ["502"] if fault == "answered 502" else []
                reply = sound_answer(request)
                board.requests.clear()
            return reply if fault in (None, "answered 502") else None

        board.answer = answer
        board._server.handle_error = lambda *_: None  # its callers are killed in mid-sentence
        return board

    def _ticks(self):
        with suppress(httpx.HTTPError):
            return self._service.client.get("/healthz").json().get("tick") == "ok"

    def _forum_fault(self, request):
        is_post = request.method == "POST" and "attachments" not in request.path
        if self.calm.is_set() or self._lots.random() > (BAD_POSTS if is_post else BAD_READS):
            return None
        fault = next(self._post_faults) if is_post else "timed out on a read or an upload"
        self.injected[f"the forum {fault}"] += 1
        return fault

    def _faults(self):
        service, lots = self._service, self._lots
        if not service.workers:
            return {"kill -9 of the one process": service.web.kill}
        return {
            "kill -9 of a whole worker": lambda: lots.choice(service.workers).kill(),
            "kill -9 of one process of a worker": lambda: lots.choice(service.workers).kill_a_child(lots),
            "kill -9 of a beat or the tick's worker": lambda: lots.choice(service.tickers).kill(),
            "kill -9 of the web server": service.web.kill,
            "Redis emptied": lambda: redis.Redis("127.0.0.1", service.redis_port).flushall(),
            "Redis killed, and restarted empty": lambda: service.redis.kill(stays_down=1),
            "PostgreSQL stopped dead, and restarted": lambda: service.postgres.kill(stays_down=1),
        }
