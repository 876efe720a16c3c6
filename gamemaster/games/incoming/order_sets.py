"""A player's set of orders, when something other than their own post has touched it. All of it needs the lock."""

from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.games import clock
from gamemaster.games.incoming import intake
from gamemaster.games.models import Game, Outgoing, Player, PostVersion, SubmittedOrder, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.play import telling
from gamemaster.play.inbox import Inbox
from orders.reading import Problem, Reading
from orders.sets import Entry
from orders.types import Order


def orders_of(inbox: Inbox, side: str, private: bool = True) -> list[Order]:
    found = inbox.orders_of(side, private)
    return [*found.orders, *found.lasting]


def lines_of(inbox: Inbox, side: str) -> list[str]:
    return [order.line for order in orders_of(inbox, side)]


def known(turn: Turn, inbox: Inbox, side: str) -> list[Order]:
    """The set as the public knows it. A turn that was rolled back has had all but its hidden choices reported."""
    public = orders_of(inbox, side, private=False)
    return [order for order in orders_of(inbox, side) if not order.secret or order in public] if turn.held else public


def counted(turn: Turn, side: str) -> QuerySet[PostVersion]:
    return PostVersion.objects.filter(post__turn=turn, side=side, verdict=PostVersion.Verdict.COUNTED)


def project(turn: Turn, inbox: Inbox, side: str) -> None:
    turn.orders.filter(side=side).delete()
    SubmittedOrder.objects.bulk_create(
        SubmittedOrder(turn=turn, side=side, line=line) for line in lines_of(inbox, side)
    )


def send_receipt(game: Game, turn: Turn, inbox: Inbox, player: Player) -> None:
    """Answer the player's latest entry, in private if any of their orders came that way."""
    private = counted(turn, player.side).filter(post__private=True).exists()
    receipt = inbox.receipt(player.side, private)
    document = telling.receipt_post(game.load_match(), game.load_position(), [receipt], notices.masthead(game))
    game.outbox.create(
        kind=Outgoing.Kind.RECEIPT,
        marker=outbox.marker_for(game, f"c{game.outbox.count()}"),
        to=player.account if private else "",
        document=storage.dump(document),
    )


def check_again(game: Game, turn: Turn) -> None:
    """After a rollback: show each player the orders that still stand, against the board as it now is."""
    inbox = intake.inbox_of(game, turn)
    warning = Reading(problems=(Problem("", "You wrote these before the game was rolled back. They still stand."),))
    for player in game.players.filter(is_bot=False):
        if lines_of(inbox, player.side):
            inbox.add(player.side, Entry(warning, clock.now()))
            send_receipt(game, turn, inbox, player)
