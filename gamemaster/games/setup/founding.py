"""Creating a game."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from gamemaster.engine import storage
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game
from gamemaster.games.models.game import OwnBoard
from gamemaster.games.people import rulings, seats
from gamemaster.games.running import turns
from gamemaster.games.running.pace import Pace, PaceError
from gamemaster.play.match import Match
from maps.artwork import Artwork
from maps.board import Board


def create_game(
    gm: User,
    title: str,
    options: Mapping[str, Any],
    *,
    bots: int = 0,
    own_board: tuple[Board, Artwork] | None = None,
    seed: str | None = None,
    **pace: Any,
) -> Game:
    """A game that nobody sees until it is started. Raises OptionError or RefusedError.

    `pace` takes the fields of Pace.
    Whoever gives a `seed` can foresee the dice, so that is for demonstrations and tests.
    """
    match = Match(dict(options))
    if own_board:
        match = Match(match.options, match.in_worlds(own_board[0]))
    if bots > len(match.board.territories):
        raise RefusedError(f"This board has room for {len(match.board.territories)} players, not {bots} bots.")
    with transaction.atomic():
        game = Game(
            gm=gm,
            title=title,
            options=match.options,
            board=storage.dump(match.board),
            position=storage.dump(match.opening()),
            format=storage.FORMAT,
            root_seed=secrets.token_hex(32) if seed is None else seed,
        )
        game.set_pace(checked(Pace(**pace)))
        game.save()
        if own_board:
            art = own_board[1]
            OwnBoard.objects.create(game=game, layout=storage.dump(art.layout), index=art.index, overlay=art.overlay)
        turns.show(game, match.opening())
        rulings.carry_over(game)
        for _ in range(bots):
            seats.add_bot(game)
    return game


def checked(pace: Pace) -> Pace:
    try:
        pace.check()
    except PaceError as error:
        raise RefusedError(str(error)) from None
    return pace
