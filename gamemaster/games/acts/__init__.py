"""What a GM can do to a game.

Each act names its turn, is logged and announced, destroys nothing, and raises RefusedError if it is stale or was done
already. It only changes the database; the tick sees to the rest.
"""

from gamemaster.games.acts.acting import At
from gamemaster.games.acts.course import change_options, end, start
from gamemaster.games.acts.history import resolve_again, roll_back
from gamemaster.games.acts.looking import look, preview
from gamemaster.games.acts.orders import rule_on, set_orders
from gamemaster.games.acts.position import change_board, fill_seat, revoke_link
from gamemaster.games.acts.timing import change_pace, extend, pause, resolve_now, resume

__all__ = [
    "At",
    "change_board",
    "change_options",
    "change_pace",
    "end",
    "extend",
    "fill_seat",
    "look",
    "pause",
    "preview",
    "resolve_again",
    "resolve_now",
    "resume",
    "revoke_link",
    "roll_back",
    "rule_on",
    "set_orders",
    "start",
]
