"""What every page of a game shows around its own matter: the title, the state of the turn, and the standings."""

from typing import Any

from gamemaster.games import clock
from gamemaster.games.models import Game, Player, connection_of, saved_forum_of
from gamemaster.play import telling
from gamemaster.reports.document import Bullets, Document
from maps.scene import Nation


def frame(game: Game, tab: str) -> dict[str, Any]:
    position, connection = game.load_position(), connection_of(game) or saved_forum_of(game)
    return {
        "game": game,
        "tab": tab,
        "turn": game.current_turn(),
        "now": clock.now(),
        "forum": connection.address if connection else "",
        "winners": [position.sides[side].name for side in position.winners],
    }


def nations(game: Game) -> list[tuple[Nation, Player | None]]:
    """As the public sees them, the leader first."""
    position = game.load_position()
    players = {player.side: player for player in game.players.all()}
    seated = {side.name: players.get(key) for key, side in position.sides.items()}
    scene = telling.scene(game.load_match(), position, [], game.title)
    return [(nation, seated.get(nation.name)) for nation in scene.nations]


def in_play(game: Game, viewer: str | None = None) -> Document | None:
    notes = telling.notes(game.load_match(), game.load_position(), viewer)
    return Document((Bullets(tuple(notes)),)) if notes else None
