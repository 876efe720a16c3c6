import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from gamemaster.games.records import export, published


class Command(BaseCommand):
    help = "Print a game's public record, which `verify` checks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", type=int, help="the number in the address of the game's page")

    def handle(self, *args: Any, game: int, **options: Any) -> None:
        try:
            found = published.games().filter(pk=game).first()
        except DatabaseError as error:
            raise CommandError(f"Cannot read the games: {error}. Has the service been started here?") from None
        if found is None:
            raise CommandError(f"No game numbered {game} has started.")
        # Escaped, so that no console's encoding can spoil it.
        self.stdout.write(json.dumps(json.loads(export.encoded(found))))
