"""Choosing saved pages for a game."""

from datetime import timedelta
from typing import Any, NamedTuple

from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, SavedForum, Sighting, connection_of, saved_forum_of
from gamemaster.reports import dialects
from gamemaster.reports.markup import Text

CLOCKS_DIFFER = timedelta(minutes=10)  # the forum's and ours, by up to this much


class Software(NamedTuple):
    title: str
    dialect: Text
    longest: int
    longest_private: int


# The keys are stored. Like phpBB, vBulletin is shipped with no tag for spoilers.
SOFTWARE = {
    "XenForo": Software("XenForo 2", dialects.XenForo(), 10_000, 10_000),
    "phpBB": Software("phpBB 3", dialects.PhpBB(), 60_000, 60_000),
    "vBulletin": Software("vBulletin 3 to 5", dialects.PhpBB(), 10_000, 5_000),
}


def choose(game_id: int, **settings: Any) -> None:
    """`settings` are fields of SavedForum. Pages that are not yet confirmed were read by the old ones, and go."""
    with locked(game_id) as game:
        if connection_of(game):
            raise RefusedError("This game is connected to a forum. Disconnect it first.")
        if game.status != Game.Status.DRAFT and not saved_forum_of(game):
            raise RefusedError("The game has started, so it stays in its thread.")
        SavedForum.objects.update_or_create(game=game, defaults=settings)
        game.set_venue(Game.Venue.SAVED)
        discard(game_id)


def discard(game_id: int) -> None:
    """Forget all that is not confirmed."""
    with locked(game_id) as game:
        game.sightings.filter(state=Sighting.State.NEW).delete()
        game.saved_pages.filter(confirmed=False).delete()
