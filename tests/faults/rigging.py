"""All that differs from production inside the drill's processes: a fast clock, two broken games, and any sabotage."""

import os
import signal
import time
from datetime import UTC, datetime

from django.apps import AppConfig

RAISES, KILLS = "Always raises", "Kills its worker"


class FastTime:
    """The same in every process, so leases, claims and flood limits keep their real lengths by it."""

    def __init__(self):
        self.start, self.speed = float(os.environ["DRILL_START"]), float(os.environ["DRILL_SPEED"])

    @property
    def time(self):
        return datetime.fromtimestamp(self.start + (time.time() - self.start) * self.speed, UTC)

    def seconds_until(self, moment):
        return (moment - self.time).total_seconds() / self.speed


class Rigging(AppConfig):
    name = "tests.faults"

    def ready(self):
        from gamemaster.forums import site
        from gamemaster.games import clock

        fast = FastTime()
        clock._pretences.append(fast)
        site.TIMEOUT = max(site.TIMEOUT / fast.speed, 2)
        _break_two_games()
        if sabotage := os.environ["DRILL_SABOTAGE"]:
            SABOTAGES[sabotage]()


def _break_two_games():
    from gamemaster.games.models import Game
    from gamemaster.games.running import turns

    resolve = turns.resolve

    def resolve_or_fail(game_id, *more, **options):
        title = Game.objects.values_list("title", flat=True).get(pk=game_id)
        if title == RAISES:
            raise ValueError("This game is broken on purpose.")
        if title == KILLS:
            os.kill(os.getpid(), signal.SIGKILL)
        resolve(game_id, *more, **options)

    turns.resolve = resolve_or_fail


def _ignore_markers():
    from gamemaster.forums.connector import Connector

    Connector.find = lambda connector, draft: None


SABOTAGES = {"marker": _ignore_markers}
