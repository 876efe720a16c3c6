"""Each player's set of orders for a turn, by whichever way they came. Whatever changes it needs the lock."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.games import clock
from gamemaster.games.models import Game, Player, PostVersion, SubmittedOrder, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import seats
from gamemaster.games.running import schedule
from gamemaster.play.inbox import Inbox
from orders.reading import Problem, Reading
from orders.sets import Entry
from orders.types import Order


def counted(turn: Turn, side: str | None = None) -> QuerySet[PostVersion]:
    """The wordings that count, in order of time: one player's, or everyone's."""
    versions = PostVersion.objects.filter(post__turn=turn, verdict=PostVersion.Verdict.COUNTED).select_related("post")
    return versions if side is None else versions.filter(side=side)


def inbox_of(game: Game, turn: Turn) -> Inbox:
    """The undecided turn's orders, from its stored readings."""
    return inbox_with(game, counted(turn))


def inbox_with(game: Game, versions: Iterable[PostVersion]) -> Inbox:
    inbox = Inbox(game.load_match(), game.load_position(), seats.forum_names(game))
    for version in versions:
        add(inbox, version)
    return inbox


def add(inbox: Inbox, version: PostVersion) -> None:
    post = version.post
    inbox.add(version.side, Entry(version.load_reading(), version.time, post.private, post.chat, post.forum_id))


def remark(inbox: Inbox, side: str, text: str, *problems: Problem, private: bool = False) -> None:
    """Make the player's next receipt say this, and show their orders as they stand."""
    inbox.add(side, Entry(Reading(problems=(Problem("", text), *problems)), clock.now(), private))


def orders_of(inbox: Inbox, side: str, private: bool = True) -> list[Order]:
    found = inbox.orders_of(side, private)
    return [*found.orders, *found.lasting]


def lines_of(inbox: Inbox, side: str) -> list[str]:
    return [order.line for order in orders_of(inbox, side)]


def known(turn: Turn, inbox: Inbox, side: str) -> list[Order]:
    """The set as the public knows it. A turn that was rolled back has had all but its hidden choices reported."""
    public = orders_of(inbox, side, private=False)
    return [order for order in orders_of(inbox, side) if not order.secret or order in public] if turn.held else public


def enter(
    turn: Turn, player: Player, post_id: str, text: str, reading: Reading, time: datetime, *, private: bool
) -> None:
    """Store, as a post that counts, orders that came through no thread."""
    post = turn.posts.create(game_id=turn.game_id, player=player, forum_id=post_id, private=private)
    post.versions.create(
        side=player.side,
        text=text,
        markup="text",
        time=time,
        forum_time=time,
        seen_at=clock.now(),
        reading=storage.dump(reading),
        verdict=PostVersion.Verdict.COUNTED,
    )


def project(turn: Turn, inbox: Inbox, side: str) -> None:
    turn.orders.filter(side=side).delete()
    SubmittedOrder.objects.bulk_create(
        SubmittedOrder(turn=turn, side=side, line=line) for line in lines_of(inbox, side)
    )


def wake_clock(game: Game, turn: Turn, player: Player) -> None:
    """A turn without a deadline gets one when a person sends orders."""
    if turn.deadline is None and not player.is_bot and schedule.start_clock(game, turn):
        outbox.queue_notice(game, notices.clock_started(game, turn))


def send_receipt(game: Game, turn: Turn, inbox: Inbox, player: Player) -> None:
    """Answer the player's latest entry, in private if any of their orders came that way."""
    private = counted(turn, player.side).filter(post__private=True).exists()
    document = notices.receipt(game, inbox.receipt(player.side, private))
    outbox.queue_unasked_receipt(game, player.account if private else "", document)


def check_again(game: Game, turn: Turn) -> None:
    """After a rollback: show each player the orders that still stand, against the board as it now is."""
    inbox = inbox_of(game, turn)
    for player in game.players.filter(is_bot=False):
        if lines_of(inbox, player.side):
            remark(inbox, player.side, "You wrote these before the game was rolled back. They still stand.")
            send_receipt(game, turn, inbox, player)
