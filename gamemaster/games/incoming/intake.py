"""Reading a game's forum: each new wording of a post is stored, read once, judged by its time, and answered."""

import logging
from datetime import datetime, timedelta
from typing import cast

from django.db import transaction
from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.forums.protocol import Message
from gamemaster.games import clock
from gamemaster.games.incoming import addressing, order_sets
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Post, PostVersion, Turn, connection_of
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import seats
from gamemaster.games.threads import remote, thread
from gamemaster.play.inbox import Inbox
from orders.reading import Markup, Problem, Reading

# A forum can show a post a little after the time that it gives it, so each read goes back over the last.
OVERLAP = timedelta(minutes=2)

Verdict = PostVersion.Verdict

_READ_LATE = "An earlier post of yours was read only now. These orders stand."

log = logging.getLogger(__name__)


def collect(game_id: int, *, whole_turn: bool = False, until: datetime | None = None) -> None:
    """Take in what is new in the forum, and older than `until`. Doing so twice, or twice at once, changes nothing."""
    game = Game.objects.get(pk=game_id)
    turn = game.current_turn()
    if turn is None or turn.opened_at is None:
        return
    since, connection = game.read_at or game.created_at, connection_of(game)
    # Another forum cannot be asked what was edited, so there every read is of the whole turn.
    since = (min(since, turn.opened_at) if whole_turn or connection else since) - OVERLAP
    began = clock.now()
    people = list(game.players.filter(is_bot=False).values_list("account", flat=True)) if connection else []
    messages = [each for each in thread.forum_of(game).read(since, people) if until is None or each.time < until]
    with locked(game_id) as game:
        turn = game.current_turn()
        # Until we know when the report went out, we cannot tell a late post from a quick answer to it.
        if turn is None or turn.state == Turn.State.RESOLVED:
            return
        unclear: set[str] = set()
        if connection:
            messages, unclear = addressing.sift(game, connection, messages)
            messages += thread.BuiltInThread(game_id).read(since)  # where the bots write
        _take_in(game, turn, _new_versions(game, turn, messages, began, game.read_at), unclear)
        game.read_at = max(began, game.read_at or began)
        if game.read_due is None or game.read_due <= began:
            game.read_due = remote.next_look(game, connection) if connection else None
        game.save(update_fields=["read_at", "read_due"])


def take(game: Game, turn: Turn, message: Message, seen: datetime, last_seen: datetime | None) -> PostVersion | None:
    """Take in a post as it stood at `seen`; at `last_seen` it still had its earlier wording. Needs the lock."""
    versions = _new_versions(game, turn, [message], seen, last_seen)
    _take_in(game, turn, versions, set())
    return versions[0] if versions else None


def doubts(turn: Turn) -> QuerySet[PostVersion]:
    """What the GM must rule on before the turn can be resolved."""
    return PostVersion.objects.filter(post__turn=turn, verdict=Verdict.DOUBTFUL)


def acknowledge(game: Game, turn: Turn, inbox: Inbox, version: PostVersion) -> None:
    """Answer a counted version, which is its author's latest entry in the inbox."""
    side, post = version.side, version.post
    receipts = {post.private: inbox.receipt(side, post.private)}
    # A public receipt knows nothing of private orders, so their owner is also told in private how things really stand.
    if not post.private and turn.posts.filter(player=post.player, private=True).exists():
        receipts[True] = inbox.receipt(side, private=True)
    if all(receipt.is_talk for receipt in receipts.values()):
        return
    order_sets.project(turn, inbox, side)
    for private, receipt in receipts.items():
        if not receipt.is_talk:
            outbox.queue_receipt(game, version, notices.receipt(game, receipt), private=private)
    order_sets.wake_clock(game, turn, post.player)


def _take_in(game: Game, turn: Turn, versions: list[PostVersion], unclear: set[str]) -> None:
    if not versions:
        return
    stored = list(order_sets.counted(turn))
    inbox = order_sets.inbox_with(game, stored)
    for version in versions:
        version.reading = storage.dump(_read(inbox, version))
        if version.post.forum_id in unclear and version.touches_orders:
            why = f"You play in several games here. If this is for “{game.title}”, send it again with that title in it."
            version.reading = storage.dump(Reading(problems=(Problem("", why),)))
        if version.verdict != Verdict.COUNTED:
            _turn_away(game, version)
            continue
        version.save()
        if later := _overtaking(version, stored):
            # Orders count in order of time, and so the receipt must show them.
            inbox, problems = order_sets.inbox_of(game, turn), version.load_reading().problems
            private = version.post.private or all(each.post.private for each in later)
            order_sets.remark(inbox, version.side, _READ_LATE, *problems, private=private)
        else:
            order_sets.add(inbox, version)
        _answer(game, turn, inbox, version)


def _overtaking(version: PostVersion, stored: list[PostVersion]) -> list[PostVersion]:
    """Its author's later orders that we met first: from the order box, say, or on a page that was saved earlier."""
    later = [each for each in stored if each.side == version.side and each.time > version.time and each.touches_orders]
    return later if later and not version.is_talk else []


def _new_versions(
    game: Game, turn: Turn, messages: list[Message], began: datetime, last_read: datetime | None
) -> list[PostVersion]:
    """The wordings that we have not met before, in order of time, judged but not yet read or saved."""
    known = PostVersion.objects.filter(post__game=game, post__forum_id__in=[message.id for message in messages])
    latest = {version.post.forum_id: version for version in known.select_related("post").order_by("id")}
    versions = []
    for message in {message.id: message for message in messages}.values():
        last = latest.get(message.id)
        forum_time = message.edited or message.time
        # A slow reader may bring a wording older than one that a quicker reader has stored.
        if last and (last.text == message.text or last.seen_at > began or last.forum_time > forum_time):
            continue
        post = last.post if last else _new_post(game, turn, message)
        if post is None:
            continue
        unmarked = last.forum_time == forum_time if last else message.reworded
        version = PostVersion(
            post=post,
            side=post.player.side,
            text=message.text,
            markup=message.markup,
            time=began if unmarked else forum_time,
            forum_time=forum_time,
            seen_at=began,
        )
        # The earliest moment at which it can have said what it says now.
        earliest = message.time if last is None else (last_read or began) if unmarked else forum_time
        version.verdict = _verdict(turn, version, earliest)
        versions.append(version)
    return sorted(versions, key=lambda version: version.time)


def _new_post(game: Game, current: Turn, message: Message) -> Post | None:
    """None for a post from before the game began."""
    is_fresh = current.opened_at is not None and current.opened_at <= message.time
    turn = current if is_fresh else game.turns.filter(opened_at__lte=message.time).order_by("number").last()
    if turn is None:
        return None
    player = seats.player_for(game, message.author_id, message.author)
    return game.posts.create(turn=turn, player=player, forum_id=message.id, private=message.private, chat=message.chat)


def _verdict(turn: Turn, version: PostVersion, earliest: datetime) -> Verdict:
    if version.post.turn_id != turn.pk or not turn.takes(earliest):
        return Verdict.LATE
    return Verdict.COUNTED if turn.takes(version.time) else Verdict.DOUBTFUL


def _read(inbox: Inbox, version: PostVersion) -> Reading:
    try:
        return inbox.read(version.side, version.text, cast(Markup, version.markup), version.post.private)
    except Exception:
        # One post that trips the reader must not stop the game, nor be dropped in silence.
        log.exception("Game %s: %s could not be read", version.post.game_id, version.post)
        return Reading(problems=(Problem("", "This post could not be read. Please word your orders more plainly."),))


def _answer(game: Game, turn: Turn, inbox: Inbox, version: PostVersion) -> None:
    try:
        with transaction.atomic():
            acknowledge(game, turn, inbox, version)
    except Exception:
        log.exception("Game %s: no receipt could be made for %s", game.pk, version.post)
        outbox.queue_receipt(game, version, notices.no_receipt(version), private=version.post.private)


def _turn_away(game: Game, version: PostVersion) -> None:
    """Tell the author, unless it is talk or an edit that changes no order. Then there is nothing to doubt, either."""
    earlier = version.post.versions.last()
    before, now = earlier.load_reading() if earlier else Reading(), version.load_reading()
    changes = (now.orders, now.cancels, now.undo) != (before.orders, before.cancels, before.undo)
    if not changes:
        version.verdict = Verdict.LATE
    version.save()
    if changes or (now.problems and not earlier):
        outbox.queue_receipt(game, version, notices.not_counted(game, version), private=version.post.private)
