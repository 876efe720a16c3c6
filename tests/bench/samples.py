"""Turns from bots' games. None comes twice, so no cache can know the answer."""

from itertools import count

from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game

MATCH = Match({"preset": "redrisk"})
PLAYERS = 6


def turns(seed, match=MATCH, players=PLAYERS):
    """Game after game, from the first move to the turn before the last."""
    for number in count():
        for turn in play_game(match, f"{seed}/{number}", players):
            if turn.before.turn and not turn.after.over:
                yield turn


def orders_in(turn):
    return sum(len(sent.orders) for sent in turn.submissions)
