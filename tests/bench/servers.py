"""A throw-away database on PostgreSQL, and the CPU time and memory of processes on this machine."""

import os
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.bench.timing import SkippedError


def database_beside(url):
    """The address of a database of our own on that server."""
    parts = urlsplit(url)
    return f"postgres://{parts.netloc}/gamemaster_bench_{os.getpid()}" + (f"?{parts.query}" if parts.query else "")


@contextmanager
def throw_away_database(url):
    """Django's settings must already name `database_beside(url)`."""
    from django.core.management import call_command
    from django.db import connection

    if not Path("/proc/self/schedstat").exists():
        raise SkippedError("it reads other processes' CPU time and memory from Linux's /proc")
    try:
        server = psycopg.connect(url, autocommit=True)
    except psycopg.Error as error:
        raise SkippedError(f"PostgreSQL does not answer; name a server with --postgres. {error}") from None
    name = connection.settings_dict["NAME"]
    with server:
        try:
            server.execute(f"CREATE DATABASE {name}")
        except psycopg.Error as error:
            raise SkippedError(f"PostgreSQL will not make a database: {error}") from None
        try:
            call_command("migrate", verbosity=0)
            yield
        finally:
            connection.close()
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def cpu_of(pid):
    """Seconds, of the process's main thread."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def peak_memory_of(pid):
    """Resident bytes."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024


def children_of(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_running(pid, program):
    """A server on another machine, or in a container, gives process ids that mean nothing here."""
    name = Path(f"/proc/{pid}/comm")
    return name.exists() and name.read_text().startswith(program)
