import json
import sys
from argparse import ArgumentTypeError
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.forums.saved import FILE_BYTES, Hints, Post, SavedPageError, read_page


class Command(BaseCommand):
    help = "List the posts in a saved or pasted forum page, one JSON object a line. Doubts go to standard error."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="HTML, MHTML or pasted text, or - for standard input")
        hints = parser.add_argument_group("for a page that does not tell")
        hints.add_argument("--zone", type=_zone, help="the zone of its dates, such as Europe/London")
        hints.add_argument("--dates", choices=("day-first", "month-first"), help="how to read 03-04-2026")
        hints.add_argument("--saved", type=_moment, help="when it was saved, such as 2026-04-03T18:00+01:00")
        hints.add_argument("--encoding", default="", help="such as windows-1251")

    def handle(self, *args: Any, file: str, dates: str | None, **options: Any) -> None:
        day_first = dates == "day-first" if dates else None
        try:
            page = read_page(_read(file), Hints(options["zone"], day_first, options["saved"], options["encoding"]))
        except SavedPageError as error:
            raise CommandError(f"{file}: {error}") from error
        for warning in page.warnings:
            self.stderr.write(warning)
        for post in page.posts:
            self.stdout.write(json.dumps(_row(post)))
            for doubt in post.doubts:
                self.stderr.write(f"Post {post.id} by {post.author}: {doubt.question}")


def _row(post: Post) -> dict[str, str | None]:
    return {
        "id": post.id,
        "author": post.author,
        "author_id": post.author_id or None,
        "time": post.time.isoformat() if post.time else None,
        "edited": post.edited.isoformat() if post.edited else None,
        "text": post.text,
    }


def _read(file: str) -> bytes:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            return source.read(FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise ArgumentTypeError(f"“{name}” is not a time zone; give one like Europe/London or UTC") from error


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if not (moment and moment.tzinfo and 1970 < moment.year < 3000):
        raise ArgumentTypeError(f"“{text}” is not a time with an offset, like 2026-04-03T18:00+01:00")
    return moment
