import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.play.record import Record, RecordError, load_record
from gamemaster.play.verifying import verify

MAX_BYTES = 500_000_000


class Command(BaseCommand):
    help = "Check an exported game: seeds, dice and results. Exits with 1 if it is wrong, and 2 if it cannot be read."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="an export; - is standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        record = _load(file)
        verdict = verify(record)
        counts = ", ".join(f"{name}: {count:,}" for name, count in verdict.checked.items())
        self._say(f"{record.title}. Turns: {len(record.turns):,}. Checked {counts or 'nothing'}.")
        for label, lines in (("NOT CHECKED", verdict.unchecked), ("WRONG", verdict.faults)):
            for line in lines:
                self._say(f"{label}  {line}")
        if verdict.faults:
            raise CommandError(f"The record is wrong. Faults: {len(verdict.faults):,}.")
        self._say("No fault found. Only the thread can show that these hashes and orders are the ones posted.")

    def _say(self, line: str) -> None:
        # A forged name must not steer the terminal, or pass for a line of ours.
        self.stdout.write("".join(letter if letter.isprintable() else "?" for letter in line))


def _load(file: str) -> Record:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            content = source.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise RecordError(f"it is larger than {MAX_BYTES // 1_000_000} MB")
        return load_record(content)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.", returncode=2) from None
    except RecordError as error:
        raise CommandError(f"Cannot check {file}: {error}.", returncode=2) from None
