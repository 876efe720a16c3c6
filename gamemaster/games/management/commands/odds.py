from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.engine.odds import estimated_chance, exact_chance

EXACT_UP_TO = 2_000  # a side; about a second's work
MAX_UNITS = 999_999


class Command(BaseCommand):
    help = "Print the chance that A attacking units beat D defenders in a battle to the end."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("attackers", metavar="A", type=int, help="not counting the unit that stays behind")
        parser.add_argument("defenders", metavar="D", type=int)

    def handle(self, *args: Any, attackers: int, defenders: int, **options: Any) -> None:
        for role, units in (("attackers", attackers), ("defenders", defenders)):
            if not 1 <= units <= MAX_UNITS:
                raise CommandError(f"The {role} must number from 1 to {MAX_UNITS:,}, not {units}.")
        if max(attackers, defenders) <= EXACT_UP_TO:
            self.stdout.write(f"{exact_chance(attackers, defenders):.12f}")
        else:
            self.stderr.write(f"An estimate: the chance is exact up to {EXACT_UP_TO:,} a side.")
            self.stdout.write(f"{estimated_chance(attackers, defenders):.3f}")
