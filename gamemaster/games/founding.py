"""Creating a game."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.contrib.auth.models import User
from django.db import transaction

from gamemaster.engine import storage
from gamemaster.games import seats, turns
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game
from gamemaster.play.match import Match

SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=1), timedelta(days=60)


def create_game(
    gm: User,
    title: str,
    options: Mapping[str, Any],
    *,
    turn_length: timedelta = timedelta(days=1),
    time_zone: str = "UTC",
    bots: int = 0,
    seed: str | None = None,
) -> Game:
    """A game that nobody sees until it is started. Raises OptionError or RefusedError.

    Whoever gives a `seed` can foresee the dice, so that is for demonstrations and tests.
    """
    match = Match(dict(options))
    _check_pace(turn_length, time_zone)
    if bots > len(match.board.territories):
        raise RefusedError(f"This board has room for {len(match.board.territories)} players, not {bots} bots.")
    with transaction.atomic():
        game = Game.objects.create(
            gm=gm,
            title=title,
            options=match.options,
            board=storage.dump(match.board),
            turn_length=turn_length,
            time_zone=time_zone,
            position=storage.dump(match.opening()),
            root_seed=secrets.token_hex(32) if seed is None else seed,
        )
        turns.show(game, match.opening())
        for _ in range(bots):
            seats.add_bot(game)
    return game


def _check_pace(turn_length: timedelta, time_zone: str) -> None:
    if not SHORTEST_TURN <= turn_length <= LONGEST_TURN:
        raise RefusedError(f"A turn lasts from one minute to {LONGEST_TURN.days} days.")
    try:
        ZoneInfo(time_zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise RefusedError(f"There is no time zone “{time_zone}”. They are named like Europe/London.") from None
