"""Play games on a real service while its parts are killed, and check from the outside that nothing went wrong."""

import argparse
import os
import secrets
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

import django

from tests.faults.rigging import SABOTAGES
from tests.faults.servers import Service


def main():
    options = _options()
    folder = Path(tempfile.mkdtemp(prefix="gamemaster-faults-"))
    print(f"{options.games} games of {options.turns} turns; {options.mode}; seed {options.seed}; logs in {folder}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    service, began = Service(options.mode, folder), time.monotonic()
    try:
        drill = _run(options, service)
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    finally:
        for process in service.processes:
            process.kill()
    for heading, counts in (("Injected", drill.havoc.injected), ("Seen", drill.tally)):
        print(heading, *(f"{count:8,}  {name}" for name, count in sorted(counts.items())), sep="\n")
    if not drill.tally["orders counted"]:
        drill.faults.append("No order was counted, so nothing has been shown")
    if drill.faults:
        sys.exit("\n".join([*drill.faults[:50], f"FAILED. Faults: {len(drill.faults)}. The logs are in {folder}."]))
    shutil.rmtree(folder)
    print(f"Passed in {time.monotonic() - began:.0f} s: no order lost, nothing done twice, and no game stuck.")


def _run(options, service):
    # The real length of a turn: about what two cores need for one turn of every game.
    turn_seconds = max(12, options.games * 0.4)
    for name in [name for name in os.environ if name.startswith("GAMEMASTER_")]:
        del os.environ[name]
    os.environ.update(
        service.settings,
        DJANGO_SETTINGS_MODULE="tests.faults.settings",
        GAMEMASTER_SECRET_KEY=secrets.token_urlsafe(50),
        GAMEMASTER_PRIVATE_FORUMS="127.0.0.1",
        CELERY_SKIP_CHECKS="1",
        DRILL_START=str(time.time()),
        DRILL_SPEED=str(360 / turn_seconds),
        DRILL_SABOTAGE=options.sabotage or "",
    )
    for store in service.stores:
        store.keep_up()
    django.setup()
    from tests.faults.drill import Drill  # its models need Django to be set up

    drill = Drill(service, options.games, options.turns, options.seed)
    gap = max(3, turn_seconds / 10)
    drill.play(gap, limit=options.limit or 180 + 4 * turn_seconds * (options.turns + 1))
    drill.judge()
    return drill


def _options():
    def positive(text):
        if not text.isdecimal() or int(text) < 1:
            raise argparse.ArgumentTypeError(f"“{text}” is not a whole number above 0")
        return int(text)

    parser = argparse.ArgumentParser(prog="run faults", description=__doc__)
    parser.add_argument("--games", type=positive, default=200, help="default 200")
    parser.add_argument("--turns", type=positive, default=5, help="after the sign-ups; default 5")
    parser.add_argument("--mode", choices=["workers", "embedded"], default="workers")
    parser.add_argument("--seed", default=secrets.token_hex(3), help="chooses the faults; their timing still varies")
    parser.add_argument("--limit", type=positive, metavar="SECONDS", help="after which an unfinished game is stuck")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break a safeguard, to see the checks fail")
    return parser.parse_args()


if __name__ == "__main__":
    main()
