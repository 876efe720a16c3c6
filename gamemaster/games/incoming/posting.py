"""Writing in the built-in thread.

A post gets its time under the game's lock, which closing a turn takes too. So a post that is dated before the cut-off
is always there to be found by the last read of the turn.
"""

import logging
from datetime import timedelta

from django.contrib.auth.models import User

from gamemaster.games import clock
from gamemaster.games.incoming import intake
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, ThreadPost, connection_of, saved_forum_of
from gamemaster.games.outgoing import delivery

MAX_LENGTH = 10_000
DOUBLE_CLICK = timedelta(seconds=3)

log = logging.getLogger(__name__)


def account_of(user: User) -> str:
    return f"user{user.pk}"


def write(game_id: int, user: User, text: str, *, private: bool = False) -> ThreadPost:
    """Post in the thread, or send a private message to the game, and answer it at once."""
    text, account = cleaned(text), account_of(user)
    to = account if private else ""
    with locked(game_id) as game:
        if connection := connection_of(game):
            raise RefusedError(f"This game is played at {connection.address}. Please post there.")
        if saved_forum_of(game):
            raise RefusedError("This game is played on a forum. Please post there.")
        if game.current_turn() is None:
            raise RefusedError("The game has not started yet.")
        post = game.thread.filter(account=account, time__gte=clock.now() - DOUBLE_CLICK).last()
        # Read twice, "also attack with 3" would be two attacks.
        if post is None or (post.text, post.private_to) != (text, to):
            post = game.thread.create(account=account, author=user.username, text=text, time=clock.now(), private_to=to)
            ask_for_reading(game)
    _answer(game_id)
    return post


def edit(game_id: int, user: User, post_id: int, text: str) -> ThreadPost:
    """Reword one's own post. Changed orders count from now."""
    text = cleaned(text)
    # The thread keeps only the last wording, so the one before must have been read.
    intake.collect(game_id)
    with locked(game_id) as game:
        post = game.thread.filter(pk=post_id, account=account_of(user)).first()
        if post is None:
            raise RefusedError("You can edit only your own posts.")
        if post.text != text:
            post.text, post.edited = text, clock.now()
            post.save(update_fields=["text", "edited"])
            ask_for_reading(game)
    _answer(game_id)
    return post


def ask_for_reading(game: Game) -> None:
    game.read_due = clock.now()
    game.save(update_fields=["read_due"])


def _answer(game_id: int) -> None:
    try:
        intake.collect(game_id)
        delivery.deliver_letters(game_id)
    except Exception:
        # The post is stored and the tick will come back to it. An error page would only make its author post twice.
        log.exception("Game %s: a post could not be answered at once", game_id)


def cleaned(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\0", "").strip()
    if not text:
        raise RefusedError("The post is empty.")
    if len(text) > MAX_LENGTH:
        raise RefusedError(f"A post may have {MAX_LENGTH:,} characters, and this one has {len(text):,}.")
    return text
