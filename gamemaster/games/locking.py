"""Every change to a game is made under its lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction

from gamemaster.games.models import Game


class RefusedError(Exception):
    """The game does not allow this now. The message says why, to whoever asked."""


@contextmanager
def locked(game_id: int, *only: str) -> Iterator[Game]:
    """The game as it is now, in a transaction that nobody else can change it during. Keep forums and drawing out.

    Its row is large, so a caller that needs little of it may name those fields. Each other one then costs a query.
    """
    games = Game.objects.only(*only) if only else Game.objects
    with transaction.atomic():
        yield games.select_for_update().get(pk=game_id)


@contextmanager
def locked_by_gm(game_id: int, by: User) -> Iterator[Game]:
    with locked(game_id) as game:
        if game.gm_id != by.pk:
            raise RefusedError("Only the game's GM can do that.")
        yield game
