"""What a post needs that the engine does not know."""

from datetime import datetime

from msgspec import Struct


class Masthead(Struct, frozen=True, kw_only=True):
    title: str
    map_url: str = ""
    deadline: datetime | None = None  # the next one
    time_zone: str = "UTC"
    seed: str = ""  # of the turn just resolved
    next_hash: str = ""  # of the next turn's seed
    secret_hash: str = ""  # of the seed that deals the cards; for the opening post
    secret_seed: str = ""  # once the game is over
    players: dict[str, str] = {}  # side -> its player's name on the forum
