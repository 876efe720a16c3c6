from gamemaster.games.models import links, rulings
from gamemaster.games.models.connection import Account, Connection, connection_of
from gamemaster.games.models.game import Act, Game, Player, Territory
from gamemaster.games.models.heartbeat import Heartbeat
from gamemaster.games.models.outbox import Outgoing, Part, Picture
from gamemaster.games.models.post import Post, PostVersion, SubmittedOrder
from gamemaster.games.models.saved import SavedForum, SavedPage, Sighting, Slip, saved_forum_of
from gamemaster.games.models.teams import TeamNote
from gamemaster.games.models.thread import ThreadPost
from gamemaster.games.models.turn import Result, Turn

__all__ = [
    "Account",
    "Act",
    "Connection",
    "Game",
    "Heartbeat",
    "Outgoing",
    "Part",
    "Picture",
    "Player",
    "Post",
    "PostVersion",
    "Result",
    "SavedForum",
    "SavedPage",
    "Sighting",
    "Slip",
    "SubmittedOrder",
    "TeamNote",
    "Territory",
    "ThreadPost",
    "Turn",
    "connection_of",
    "links",
    "rulings",
    "saved_forum_of",
]
