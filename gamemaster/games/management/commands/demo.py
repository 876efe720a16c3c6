import secrets
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import Any

import msgspec
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, call_command
from tqdm import tqdm

from gamemaster import environment
from gamemaster.games import acts, clock
from gamemaster.games.models import Outgoing
from gamemaster.games.operating import embedded
from gamemaster.games.operating.databases import switched_to
from gamemaster.games.setup import founding
from gamemaster.reports.document import Document
from gamemaster.reports.markup import render

BOTS = 6
# Reports name times, so a repeatable demo needs a calendar of its own.
FIRST_DAY = datetime(2027, 1, 4, 20, tzinfo=UTC)


class Command(BaseCommand):
    help = "Let bots play through posts, tasks and the thread, and write each turn's report and map."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--turns", type=int, default=12, help="default 12; if a game is won sooner, another begins")
        parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
        parser.add_argument("--seed", help="the same seed gives the same files")

    def handle(self, *args: Any, **options: Any) -> None:
        turns, out, seed = options["turns"], options["out"], options["seed"] or secrets.token_hex(4)
        if turns < 1:
            raise CommandError(f"--turns must be at least 1, not {turns}.")
        try:
            out.mkdir(parents=True, exist_ok=True)
            with _throw_away_database(), clock.stopped_at(FIRST_DAY) as pretence:
                reports = tqdm(islice(_reports(seed, pretence), turns), total=turns, unit="turn")
                for number, report in enumerate(reports, start=1):
                    _write(report, out / f"turn-{number:0{max(2, len(str(turns)))}}")
        except OSError as error:
            raise CommandError(f"Cannot write to {out}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {turns} reports and maps to {out} (seed {seed}).")


@contextmanager
def _throw_away_database() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, switched_to(environment.sqlite(Path(folder) / "demo.sqlite3")):
        call_command("migrate", verbosity=0, interactive=False)
        yield


def _reports(seed: str, pretence: clock.Pretence) -> Iterator[Outgoing]:
    """The published report of each turn after the sign-ups, in game after game."""
    gm = User.objects.create_user("gm")
    for number in count(1):
        title = "Demo" if number == 1 else f"Demo {number}"
        game = founding.create_game(gm, title, {"preset": "redrisk"}, bots=BOTS, seed=f"{seed}/{number}")
        acts.start(game.pk, gm)
        embedded.catch_up()
        while not (position := game.load_position()).over:
            pretence.time += timedelta(days=1)
            embedded.catch_up()
            game.refresh_from_db()
            report = game.outbox.bulletins().filter(result__turn__number=position.turn).first()
            if report is None:
                raise CommandError(f"Turn {position.turn} was not published, for the reason above.")
            if position.turn:
                yield report


def _write(report: Outgoing, stem: Path) -> None:
    picture = report.game.pictures.get(name=report.marker)
    stem.with_suffix(".png").write_bytes(picture.png)
    text = render(msgspec.convert(report.document, Document), "markdown")
    text = text.replace(picture.get_absolute_url(), f"{stem.name}.png")
    stem.with_suffix(".md").write_text(text + "\n", encoding="utf-8")
