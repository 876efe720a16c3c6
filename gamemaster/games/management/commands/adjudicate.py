import codecs
import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from gamemaster.play.scenario import adjudicate_all

MAX_BYTES = 64 * 2**20


class Command(BaseCommand):
    help = "Resolve scenarios without a database: one JSON object a line, in and out."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file of scenarios, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        bad = 0
        for result in tqdm(adjudicate_all(_read(file)), unit=" scenarios", delay=2, disable=None):
            bad += "error" in result
            self.stdout.write(json.dumps(result))
        if bad:
            raise CommandError(f"{bad} of the scenarios could not be resolved; each has an “error” that says why.")


def _read(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            data = source.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise CommandError(f"The scenarios are over {MAX_BYTES // 2**20} MB; split the file.")
    # Windows saves text as UTF-16 with a byte-order mark, or in its old code page.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
