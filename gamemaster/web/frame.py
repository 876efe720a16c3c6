"""What every page of a game shows around its own matter: the title, the state of the turn, and the standings."""

from typing import Any

from gamemaster.games import clock
from gamemaster.games.models import Game, connection_of, saved_forum_of
from gamemaster.games.people import teams
from gamemaster.play import telling
from gamemaster.reports.document import Bullets, Document
from gamemaster.rules.seats import has_teams
from maps.scene import Nation


def frame(game: Game, tab: str) -> dict[str, Any]:
    position, connection = game.load_position(), connection_of(game) or saved_forum_of(game)
    return {
        "game": game,
        "tab": tab,
        "has_teams": has_teams(game.load_match().table_for(position)),
        "turn": game.current_turn(),
        "now": clock.now(),
        "forum": connection.address if connection else "",
        "winners": [position.sides[side].name for side in position.winners],
    }


def nations(game: Game) -> list[tuple[Nation, str]]:
    """As the public sees them, the leader first, each with the names of those who play it."""
    position = game.load_position()
    players = teams.names_for_reports(game)
    seated = {side.name: players.get(key, "") for key, side in position.sides.items()}
    scene = telling.scene(game.load_match(), position, [], game.title)
    return [(nation, seated[nation.name]) for nation in scene.nations]


def in_play(game: Game, viewer: str | None = None) -> Document | None:
    notes = telling.notes(game.load_match(), game.load_position(), viewer, teams.names_for_reports(game))
    return Document((Bullets(tuple(notes)),)) if notes else None
