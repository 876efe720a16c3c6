import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import trange

from gamemaster.play.match import Match
from gamemaster.play.simulation import Tally
from gamemaster.rules.options import OptionError


class Command(BaseCommand):
    help = "Let bots play whole games in the engine alone, check its invariants, and print a tally as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--preset", default="redrisk")
        parser.add_argument("--modules", help="extra rules, with commas between")
        parser.add_argument("--turns", help="simultaneous or sequential")
        parser.add_argument("--games", type=int, default=10)
        parser.add_argument("--seed", default="1")

    def handle(self, *args: Any, games: int, seed: str, **options: Any) -> None:
        if games < 1:
            raise CommandError(f"--games must be 1 or more, not {games}.")
        try:
            match = Match({name: options[name] for name in ("preset", "modules", "turns") if options[name] is not None})
        except OptionError as error:
            raise CommandError(error) from error
        tally = Tally()
        for number in trange(games, unit="game", mininterval=1):
            tally.play(match, f"{seed}.{number}")
        summary = {"games": tally.games, "finished": tally.finished, "turns": tally.turns, "errors": len(tally.faults)}
        self.stdout.write(json.dumps(summary | {"cards_played": dict(sorted(tally.cards_played.items()))}))
        if tally.faults:
            raise CommandError("\n".join(tally.faults))
