"""Bots post text in the built-in thread, and are read like anyone else.

They do so wherever the game is played. On another forum, their receipts show what they ordered.
"""

import logging

from gamemaster.engine.position import Position
from gamemaster.games import clock
from gamemaster.games.incoming import posting
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Player, Turn
from gamemaster.games.people import seats
from gamemaster.play.bots import write_post

log = logging.getLogger(__name__)


def play(game_id: int, number: int) -> None:
    """Let each bot that has not done so yet post for that turn, if it is still open."""
    with locked(game_id) as game:
        turn = game.turns.filter(number=number, state=Turn.State.OPEN, bots_due=True).first()
        if turn is None:
            return
        turn.bots_due = False
        turn.save(update_fields=["bots_due"])
        if not turn.takes(clock.now()):
            return
        match, position = game.load_match(), game.load_position()
        bots = _due(game, position)
        seated = seats.people_of(match.table_for(position), position.sides)
        newcomers = [bot for bot in bots if bot.side not in seated]
        for bot in bots:
            seat = newcomers.index(bot) if bot in newcomers else 0
            try:
                text = write_post(match, position, bot.side, game.secret("bots"), seat)
            except Exception:
                # The people in the game must not wait for a broken bot.
                log.exception("Game %s: %s misses turn %s", game_id, bot, number)
                continue
            if text:
                post = {"account": bot.account, "author": bot.name, "text": text, "time": clock.now()}
                game.thread.get_or_create(marker=f"{bot.account}t{number}", defaults=post)
        posting.ask_for_reading(game)


def _due(game: Game, position: Position) -> list[Player]:
    """Those that owe orders or can still sign up. They take turns at being first, as earlier orders act first."""
    match = game.load_match()
    table = match.table_for(position)
    awaited, seated = seats.people_of(table, match.awaited(position)), seats.people_of(table, position.sides)
    room = seats.free_land(match.board, position)
    bots = [bot for bot in game.players.filter(is_bot=True) if bot.side in awaited or (room and bot.side not in seated)]
    first = position.turn % len(bots) if bots else 0
    return bots[first:] + bots[:first]
