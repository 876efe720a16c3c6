"""Watching an open turn: reminding those who are missing, and closing it early once all are ready."""

from datetime import datetime

from django.db.models import Exists, Max, OuterRef, Q

from gamemaster.games import clock
from gamemaster.games.incoming import intake, order_sets
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Player, PostVersion, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import seats
from gamemaster.games.running import turns
from gamemaster.play.inbox import Inbox
from orders.types import Resign


def due() -> Q:
    """Picks the open turns that want a look: their alarm has come, or a post that may make everyone ready."""
    unseen = PostVersion.objects.filter(post__turn=OuterRef("pk"), pk__gt=OuterRef("last_version_seen"))
    return Q(state=Turn.State.OPEN) & (Q(alarm__lte=clock.now()) | Q(Exists(unseen), game__resolves_early=True))


def is_due(game: Game, turn: Turn) -> bool:
    # Most turns have no alarm and cannot end early, which spares the query.
    return bool(turn.alarm or game.resolves_early) and game.turns.filter(due(), pk=turn.pk).exists()


def watch(game_id: int, number: int) -> None:
    """Do what is due, and set the turn's alarm for the next thing that will be."""
    watched = Turn.objects.filter(due(), game_id=game_id, number=number, game__status=Game.Status.RUNNING)
    # Nobody is to be reminded, or cut off, for want of a post that we had not read yet.
    if watched.filter(alarm__lte=clock.now()).exclude(game__reminders=[], game__resolves_early=False).exists():
        intake.collect(game_id)
    with locked(game_id) as game:
        turn = watched.first()
        if turn is None:
            return
        now, early = clock.now(), _early_end(game, turn)
        if early and early <= now:
            turns.close(turn)
            return
        reminders = _reminder_times(game, turn)
        if any(time <= now for time in reminders):
            _remind(game, turn)
        turn.alarm = min((time for time in (early, *reminders) if time and time > now), default=None)
        turn.last_version_seen = turn.posts.aggregate(last=Max("versions"))["last"] or 0
        turn.save(update_fields=["alarm", "last_version_seen"])


def awaited(game: Game) -> list[Player]:
    return list(game.players.filter(side__in=game.load_match().speakers(game.load_position())))


def has_sent(inbox: Inbox, side: str) -> bool:
    """A pass counts, and a vote alone does not."""
    found = inbox.orders_of(side)
    return bool(found.orders) or any(isinstance(order, Resign) for order in found.lasting)


def _reminder_times(game: Game, turn: Turn) -> list[datetime]:
    since = max(filter(None, (turn.reminded_at, turn.opened_at)))
    if turn.deadline is None or turn.deadline <= clock.now():
        return []
    return [time for before in game.load_pace().reminders if (time := turn.deadline - before) > since]


def _remind(game: Game, turn: Turn) -> None:
    inbox = order_sets.inbox_of(game, turn)
    if missing := [player for player in awaited(game) if not player.is_bot and not has_sent(inbox, player.side)]:
        turn.reminder = outbox.queue_notice(game, notices.reminder(game, turn, missing)).marker
    turn.reminded_at = clock.now()
    turn.save(update_fields=["reminder", "reminded_at"])


def _early_end(game: Game, turn: Turn) -> datetime | None:
    """A little after the last orders, so that their writer can read the receipt. None while anyone is not ready."""
    if not game.resolves_early or not turn.may_end_early or turn.deadline is None or turn.opened_at is None:
        return None
    table, players = game.load_match().table_for(game.load_position()), awaited(game)
    playing = [side for side in table.living() if not table.sides[side].resigned]
    # Bots left to themselves would play the game out in minutes.
    if not players or not game.players.filter(is_bot=False, side__in=seats.people_of(table, playing)).exists():
        return None
    inbox, latest = order_sets.inbox_of(game, turn), turn.opened_at
    for player in players:
        tries = [version for version in order_sets.counted(turn, player.side) if not version.is_talk]
        if not has_sent(inbox, player.side) or (tries[-1].load_reading().problems and not player.is_bot):
            return None
        latest = max(latest, *(version.seen_at for version in tries))
    return latest + game.load_pace().leeway
