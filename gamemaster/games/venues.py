"""Taking a game back from a connected forum, or from saved pages, to its own thread."""

from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game


def leave(game_id: int, venue: Game.Venue) -> None:
    """A game that is played elsewhere stays there, as the button may be on a stale page."""
    with locked(game_id) as game:
        if game.status != Game.Status.DRAFT:
            raise RefusedError("The game has started, so it stays on its forum.")
        if game.venue == venue:
            (game.connection if venue == Game.Venue.FORUM else game.saved_forum).delete()
            game.set_venue(Game.Venue.THREAD)
