from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from gamemaster.games.operating import backup


class Command(BaseCommand):
    help = "Write all games and logins to one file. The service may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            backup.write(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except (backup.BackupError, DatabaseError) as error:
            raise CommandError(f"Cannot make a backup: {error}.") from None
        self.stdout.write(f"Wrote {file}. Keep it from the players, and keep a copy of the secret key apart from it.")
