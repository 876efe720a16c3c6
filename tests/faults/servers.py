"""The drill's own processes, in its own folder and on its own loopback ports. It signals no others."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.games.processes import MANAGE, ROOT

CELERY = [sys.executable, "-m", "celery", "-A", "gamemaster"]


class Process:
    def __init__(self, name, command, folder, *, dies_by=signal.SIGKILL, **options):
        self.name, self.log = name, folder / f"{name}.log"
        self.crashes = 0  # ends that we did not cause
        self._command, self._dies_by, self._options = command, dies_by, {"cwd": ROOT} | options
        self._running, self._lock = None, threading.Lock()

    def keep_up(self):
        """What a supervisor does."""
        with self._lock:
            if self._running and self._running.poll() is None:
                return
            self.crashes += self._running is not None
            self._end()
            with self.log.open("a") as log:
                self._running = subprocess.Popen(
                    self._command, stdout=log, stderr=log, start_new_session=True, **self._options
                )

    def kill(self, stays_down=0):
        with self._lock:
            self._end()
            time.sleep(stays_down)

    def kill_a_child(self, lots):
        """Says whether it had one."""
        with self._lock, suppress(OSError, IndexError, AttributeError):
            pid = self._running.pid
            os.kill(int(lots.choice(Path(f"/proc/{pid}/task/{pid}/children").read_text().split())), signal.SIGKILL)
            return True
        return False

    def _end(self):
        if self._running:
            with suppress(ProcessLookupError):
                os.killpg(self._running.pid, self._dies_by)
            self._running.wait()
            self._running = None


class Service:
    """In the mode "embedded" it is `web` alone."""

    def __init__(self, mode, folder):
        web_port, postgres_port, self.redis_port = _free_ports(3)
        limits = httpx.Limits(max_keepalive_connections=0)
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{web_port}", timeout=60, trust_env=False, limits=limits)
        self.web = Process("web", [*MANAGE, "serve", "--port", str(web_port)], folder)
        self.settings = {"GAMEMASTER_DATA": str(folder), "DATABASE_URL": "", "REDIS_URL": ""}
        self.stores, self.workers, self.tickers = [], [], []
        if mode == "embedded":
            return
        self.settings["DATABASE_URL"] = f"postgres://drill@127.0.0.1:{postgres_port}/postgres"
        self.settings["REDIS_URL"] = f"redis://127.0.0.1:{self.redis_port}/0"
        self.postgres, self.redis = self.stores = _postgres(folder, postgres_port), _redis(folder, self.redis_port)
        self.workers = [Process(f"worker{n}", [*CELERY, "worker", "-Q", "turns", "-c", "3"], folder) for n in (1, 2)]
        self.tickers = [
            Process("tick", [*CELERY, "worker", "-Q", "tick", "-c", "1"], folder),
            *(Process(f"beat{n}", [*CELERY, "beat", "--schedule", folder / f"beat{n}"], folder) for n in (1, 2)),
        ]

    @property
    def processes(self):
        return [self.web, *self.workers, *self.tickers, *self.stores]


def _postgres(folder, port):
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        sys.exit("This mode needs PostgreSQL's initdb on the PATH. `--mode embedded` does not.")
    programs, cluster = Path(found).resolve().parent, folder / "cluster"
    cluster.mkdir()
    options = {"cwd": cluster}
    # PostgreSQL refuses to run as root.
    if os.geteuid() == 0:
        folder.chmod(0o711)
        shutil.chown(cluster, "nobody")
        options["user"] = "nobody"
    initdb = [programs / "initdb", "-D", cluster, "-U", "drill", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
    subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
    command = [programs / "postgres", "-D", cluster, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
    # SIGQUIT is its immediate shutdown: nothing is written, and it comes back by crash recovery.
    return Process("postgres", command, folder, dies_by=signal.SIGQUIT, **options)


def _redis(folder, port):
    if not shutil.which("redis-server"):
        sys.exit("This mode needs redis-server on the PATH. `--mode embedded` does not.")
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
    return Process("redis", command, folder)


def _free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports
