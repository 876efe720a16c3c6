from gamemaster.games.models import connection, links, rulings
from gamemaster.games.models.game import Act, Game, Player, Territory
from gamemaster.games.models.outbox import Outgoing, Picture
from gamemaster.games.models.post import Post, PostVersion, SubmittedOrder
from gamemaster.games.models.thread import ThreadPost
from gamemaster.games.models.turn import Result, Turn

__all__ = [
    "Act",
    "Game",
    "Outgoing",
    "Picture",
    "Player",
    "Post",
    "PostVersion",
    "Result",
    "SubmittedOrder",
    "Territory",
    "ThreadPost",
    "Turn",
    "connection",
    "links",
    "rulings",
]
