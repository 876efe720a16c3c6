"""The command line, shared by `./run`, `manage.py` and the installed `gamemaster`."""

import os
import subprocess
import sys
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line, load_command_class

CHECKOUT = Path(__file__).resolve().parent.parent

# These need no database, so they skip Django's start-up and leave the data directory alone.
STANDALONE = ("adjudicate", "odds", "posts", "simulate", "verify")

# These live in tests/, which only a checkout has. Each runs the module that it names.
IN_A_CHECKOUT = {"test": "pytest", "bench": "tests.bench", "faults": "tests.faults"}

USAGE = """\
usage: gamemaster [COMMAND] [OPTIONS]

  serve          start the service; this is the default
  demo           let bots play, and write each turn's report and map
  adjudicate     resolve scenarios from a file
  odds           the chance that A attackers beat D defenders
  simulate       let bots play many games, and check the rules' invariants
  posts          list the posts in a saved or pasted forum page
  export         write a game's public record
  verify         check an exported game: seeds, dice and results
  backup FILE    save every game, with its secrets
  restore FILE   bring a backup back

In a checkout:

  test           run the tests
  bench          measure speed against its targets
  faults         play games while workers, Redis and PostgreSQL fail

COMMAND --help lists its options. Django's own commands work too: `help` lists them."""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamemaster.settings")
    words = sys.argv[1:]
    if words in (["-h"], ["--help"]):
        print(USAGE)
        return
    if not words or words[0].startswith("-"):
        words = ["serve", *words]
    if words[0] in IN_A_CHECKOUT:
        sys.exit(_run_in_checkout(words[0], words[1:]))
    if words[0] in STANDALONE:
        command = load_command_class("gamemaster.games", words[0])
        command.requires_system_checks = []
        command.run_from_argv(["gamemaster", *words])
        return
    if words[0] not in ("demo", "help"):
        _make_data_directory()
    execute_from_command_line(["gamemaster", *words])


def _run_in_checkout(command: str, arguments: list[str]) -> int:
    if not (CHECKOUT / "tests" / "conftest.py").is_file():
        sys.exit(f"The tests are not installed with the package. Run `./run {command}` in a checkout.")
    if command == "test" and not arguments:
        arguments = ["-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return subprocess.call([sys.executable, "-m", IN_A_CHECKOUT[command], *arguments], cwd=CHECKOUT)


def _make_data_directory() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"Cannot keep data in {settings.DATA_DIR}: {error.strerror}. Set GAMEMASTER_DATA to another folder.")
