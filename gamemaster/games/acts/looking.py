"""What the GM must ask to see. GMs often play, so each look at a secret is logged and announced."""

import secrets
from datetime import timedelta
from typing import NamedTuple

from django.contrib.auth.models import User
from msgspec.structs import replace

from gamemaster.engine.dice import SeededDice
from gamemaster.engine.events import Event
from gamemaster.engine.position import Card, Position
from gamemaster.games import clock
from gamemaster.games.acts.acting import Acting, When, acting
from gamemaster.games.incoming import order_sets
from gamemaster.games.locking import RefusedError

_ONE_LOOK = timedelta(seconds=10)  # a second request within this is a double click


class Secrets(NamedTuple):
    side: str
    hand: tuple[Card, ...]
    orders: list[str]
    private_posts: list[str]


class Preview(NamedTuple):
    before: Position
    after: Position
    events: list[Event]


def look(game_id: int, by: User, number: When, side: str | None = None, reason: str = "") -> list[Secrets]:
    """The hand, orders and private posts of one player; for None, of all."""
    with acting(game_id, by, number, reason) as (act, turn):
        game, position = act.game, act.game.load_position()
        players = list(game.players.filter(side=side) if side else game.players.all())
        if not players:
            raise RefusedError("There is no such player in this game.")
        _log(act, f"The GM looked at the secret orders and cards of {players[0].name if side else 'all players'}.")
        inbox, match = order_sets.inbox_of(game, turn), game.load_match()
        hands = {key: nation.hand for key, nation in position.sides.items()}
        return [
            Secrets(
                player.side,
                hands.get(match.side_of(position, player.side), ()),
                order_sets.lines_of(inbox, player.side),
                list(turn.posts.filter(player=player, private=True).values_list("versions__text", flat=True)),
            )
            for player in players
        ]


def preview(game_id: int, by: User, number: When, reason: str = "", *, with_secrets: bool = False) -> Preview:
    """One way in which the turn could go, with throw-away seeds. Unless asked, from what the public knows alone."""
    with acting(game_id, by, number, reason) as (act, turn):
        match, position = act.game.load_match(), act.game.load_position()
        if with_secrets:
            _log(act, f"The GM previewed turn {turn.number} with everyone's secret orders and cards.")
        inbox = order_sets.inbox_of(act.game, turn)
    submissions = inbox.submissions(private=with_secrets or turn.held)
    if not with_secrets:
        public = [order for sent in inbox.submissions(private=False) for order in sent.orders]
        submissions = [
            replace(sent, orders=tuple(order for order in sent.orders if not order.secret or order in public))
            for sent in submissions
        ]
    before = position if with_secrets else match.view(position)
    return Preview(before, *match.resolve(before, submissions, SeededDice(secrets.token_hex(), secrets.token_hex())))


def _log(act: Acting, text: str) -> None:
    if not act.game.acts.filter(text=text, turn=act.number, time__gt=clock.now() - _ONE_LOOK).exists():
        act.record("look", text)
