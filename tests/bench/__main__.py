"""./run bench: measures speed against its targets. docs/speed.md has the method and the figures."""

import argparse
import os
import platform
import secrets
import sys
from functools import cache

import django

from tests.bench import battle, drawing, reading, resolving, servers
from tests.bench.timing import ShortcutError, SkippedError


@cache
def _yardstick():
    try:
        from tests.bench.yardstick import Yardstick
    except ModuleNotFoundError as error:
        raise SkippedError(f"{error}. `./run bench` installs tests/bench/requirements.txt") from None
    return Yardstick()


def _crowd(options):
    from tests.bench import crowd

    with servers.throw_away_database(options.postgres):
        yield from crowd.measure(options.games)


def _age(options):
    from tests.bench import ageing

    with servers.throw_away_database(options.postgres):
        yield from ageing.measure(options.turns // 10, options.turns, options.rounds)


ROWS = {
    "map": ("Position to finished PNG", lambda options: drawing.measure(_yardstick(), options.rounds)),
    "turn": ("Resolving a turn", lambda options: resolving.measure(_yardstick(), options.rounds)),
    "orders": ("Reading and checking canonical orders", lambda options: reading.measure(_yardstick(), options.rounds)),
    "crowd": ("Games due at once", _crowd),
    "battle": ("A battle of 10,000 against 10,000", lambda options: battle.measure(options.rounds)),
    "age": ("An old game against a young one", _age),
}


def _options():
    parser = argparse.ArgumentParser(
        "./run bench",
        description="Measure CPU time against the targets. The exit status is 1 if one is missed.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", default=list(ROWS), help="the rows to run")
    parser.add_argument("--rounds", type=int, default=9, help="timed rounds for each median")
    parser.add_argument("--games", type=int, default=1000, help="for crowd")
    parser.add_argument("--turns", type=int, default=300, help="for age: the old game's; the young has a tenth")
    parser.add_argument("--postgres", default="postgres:///postgres", help="where a throw-away database is made")
    parser.add_argument("--redis", default="redis://127.0.0.1:6379/9", help="an empty database, for crowd")
    options = parser.parse_args()
    if unknown := [row for row in options.rows if row not in ROWS]:
        parser.error(f"there is no row “{unknown[0]}”; choose from {', '.join(ROWS)}")
    for name, least in (("rounds", 1), ("games", 1), ("turns", 20)):
        if getattr(options, name) < least:
            parser.error(f"--{name} must be at least {least}")
    return options


def main():
    options = _options()
    # The workers inherit these, so nothing that the benchmark starts can reach the user's own games.
    os.environ.update(
        DJANGO_SETTINGS_MODULE="gamemaster.settings",
        DATABASE_URL=servers.database_beside(options.postgres),
        REDIS_URL=options.redis,
        GAMEMASTER_SECRET_KEY=secrets.token_urlsafe(50),
        GAMEMASTER_URL="",
    )
    django.setup()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores. Times are CPU time unless they say otherwise.")
    went_well = [_run(row, options) for row in options.rows]
    return 0 if all(went_well) else 1


def _run(row, options):
    """Says whether all went well."""
    title, measure = ROWS[row]
    print(f"\n{title} ({row})", flush=True)
    try:
        findings = list(measure(options))
    except SkippedError as why:
        print(f"  SKIPPED: {why}")
        return True
    except ShortcutError as why:
        print(f"  INVALID: {why}")
        return False
    print(*(f"  {line}" for line in findings), f"  load average: {os.getloadavg()[0]:.1f}", sep="\n", flush=True)
    return all(finding.met is not False for finding in findings)


if __name__ == "__main__":
    sys.exit(main())
