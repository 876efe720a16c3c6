from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from gamemaster.games.models import Game
from gamemaster.games.operating import backup


class Command(BaseCommand):
    help = "Fill an unused database from a backup. Stop the old service first, or both will post."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="as `backup` wrote it")
        parser.add_argument("--without-key", action="store_true", help="the old secret key is lost")

    def handle(self, *args: Any, file: Path, without_key: bool, **options: Any) -> None:
        self.stderr.write("Restoring ...", style_func=str)
        try:
            about = backup.restore(file, without_key=without_key)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except (backup.BackupError, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}: {error}.") from None
        self.stdout.write(f"Restored the backup of {about.time:%Y-%m-%d %H:%M} UTC. Games: {Game.objects.count():,}.")
