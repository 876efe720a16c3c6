"""The GM's say over players' orders."""

from datetime import datetime

from django.contrib.auth.models import User

from gamemaster.games import clock
from gamemaster.games.acts.acting import When, acting, read_thread_first
from gamemaster.games.incoming import intake, order_sets
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, PostVersion, Turn
from gamemaster.play.inbox import Inbox
from orders.reading import Reading


def set_orders(
    game_id: int,
    by: User,
    number: When,
    side: str,
    text: str,
    reason: str = "",
    *,
    secret: bool = False,
    keep_time: bool = True,
    keep_hidden: bool = True,
) -> None:
    """Make `text` a player's whole set of orders. What they had sent stays on record, and no longer counts.

    `keep_hidden` spares their hidden choices, such as standing orders sent in private, which no report shows.
    """
    read_thread_first(game_id, by)
    with acting(game_id, by, number, reason) as (act, turn):
        game, player = act.game, act.game.players.filter(side=side).first()
        if player is None:
            raise RefusedError("There is no such player in this game.")
        reading, inbox = read_for(game, side, text), order_sets.inbox_of(game, turn)
        lines, old = [order.line for order in reading.orders], order_sets.counted(turn, side)
        secret = secret or any(order.secret for order in reading.orders)
        # Comparing with the orders themselves would let the GM guess at secret ones without a trace.
        fingerprint = game.secret(repr((game.revision, turn.number, side, lines, secret, keep_time, keep_hidden)))
        if (last := old.last()) and last.post.forum_id == _post_id(game, fingerprint):
            raise RefusedError("Those orders have been entered already.")
        whole, known = order_sets.orders_of(inbox, side), order_sets.known(turn, inbox, side)
        hidden = [order for order in whole if keep_hidden and order.secret and order not in (*known, *reading.orders)]
        before = [order.line for order in known] if turn.held or known == whole else ["secret orders"]
        time = (_time_of(inbox, turn, side) if keep_time else None) or turn.cutoff or clock.now()
        old.update(verdict=PostVersion.Verdict.VOID)
        after = "secret orders" if secret else "; ".join(lines)
        changes = [f"Was: {'; '.join(before)}"] * bool(before) + [f"Now: {after}"]
        told = f"The GM {'corrected' if before else 'entered'} the orders of {player.name} for turn {turn.number}."
        act.record("orders", told, changes, fingerprint=fingerprint)
        reading = Reading(orders=(*reading.orders, *hidden), headed=True)
        order_sets.enter(turn, player, _post_id(game, fingerprint), text, reading, time, private=secret or bool(hidden))
        inbox = order_sets.inbox_of(game, turn)
        order_sets.project(turn, inbox, side)
        if not player.is_bot:
            order_sets.send_receipt(game, turn, inbox, player)


def read_for(game: Game, side: str, text: str) -> Reading:
    """The GM's text, read as that player's and from what the public knows. All of it must be understood."""
    inbox = order_sets.inbox_with(game, ())
    reading = inbox.read(side, f"Orders\n{text}", "text")
    if reading.problems:
        raise RefusedError(" ".join(map(str, reading.problems)))
    if not reading.orders:
        raise RefusedError("No order was found in that. To have a player pass, write “hold”.")
    return reading


def rule_on(game_id: int, by: User, number: When, version_id: int, counts: bool, reason: str = "") -> None:
    """Settle a post that may have been written on either side of the deadline. If it counts, it counts last."""
    with acting(game_id, by, number, reason) as (act, turn):
        version = intake.doubts(turn).filter(pk=version_id).first()
        if version is None:
            raise RefusedError("That post is not in doubt.")
        version.verdict = PostVersion.Verdict.COUNTED if counts else PostVersion.Verdict.LATE
        version.save(update_fields=["verdict"])
        if counts:
            intake.acknowledge(act.game, turn, order_sets.inbox_of(act.game, turn), version)
        outcome = "counts" if counts else "does not count"
        name = version.post.player.name
        act.record("ruling", f"The GM ruled that the edited post of {name} {outcome} for turn {turn.number}.")


def _post_id(game: Game, fingerprint: str) -> str:
    """Stands in for a forum's id: it names the latest act that had this fingerprint."""
    return f"act{game.acts.filter(fingerprint=fingerprint).values_list('pk', flat=True).last()}"


def _time_of(inbox: Inbox, turn: Turn, side: str) -> datetime | None:
    """That of the set; or, if no order was understood, of the last attempt at one."""
    readings = [(version.time, version.load_reading()) for version in order_sets.counted(turn, side)]
    tries = [time for time, reading in readings if reading.orders or reading.problems]
    return inbox.orders_of(side).time or max(tries, default=None)
