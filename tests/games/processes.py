"""Running our commands as a user would."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def environment(data, **more):
    ours = ("GAMEMASTER_", "DATABASE_URL", "REDIS_URL")
    others = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return others | {"GAMEMASTER_DATA": str(data)} | more


def manage(data, *words):
    return subprocess.run([*MANAGE, *map(str, words)], env=environment(data), capture_output=True, text=True)


@contextmanager
def running(command, env, cwd=ROOT, **options):
    with subprocess.Popen(command, env=env, cwd=cwd, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()


@contextmanager
def serving(data, command=MANAGE, cwd=ROOT):
    """The process, with its `.address` and the `.greeting` that it printed."""
    with running([*command, "--port", "0"], environment(data), cwd, stdout=subprocess.PIPE) as server:
        server.greeting = ""
        while "Ctrl+C" not in server.greeting:
            line = server.stdout.readline()
            assert line, f"The service stopped after saying: {server.greeting}"
            server.greeting += line
        server.address = re.search(r"http://[\d.:]+", server.greeting)[0]
        yield server


def eventually(condition):
    """Fails only if the condition never comes; how soon it comes is not under test."""
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise AssertionError("It never happened.")
