"""Whether the service is doing its work. One game's trouble, or its forum's, is for that game's GM and is left out."""

from datetime import timedelta

from django.db import Error
from django.db.models import Q

from gamemaster.games import clock
from gamemaster.games.models import Game, Heartbeat, Outgoing

NOTED_EVERY = timedelta(seconds=10)
TICK_STALLS_AFTER = timedelta(minutes=1)
WORK_STALLS_AFTER = timedelta(minutes=5)


def note_tick() -> None:
    now = clock.now()
    if not Heartbeat.objects.filter(time__range=(now - NOTED_EVERY, now)).exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"time": now})


def report() -> dict[str, bool]:
    """Each part of the service, and whether it is well."""
    try:
        return {"database": True, "tick": _ticks(), "workers": _jobs_begin(), "outbox": _posts_go_out()}
    except Error:
        return {"database": False}


def _ticks() -> bool:
    return Heartbeat.objects.filter(time__gte=clock.now() - TICK_STALLS_AFTER).exists()


def _jobs_begin() -> bool:
    now = clock.now()
    # The tick renews the lease of a job for as long as it is wanted.
    waiting = Game.objects.filter(queued_until__gte=now - TICK_STALLS_AFTER)
    return not waiting.filter(queued_since__lt=now - WORK_STALLS_AFTER).exists()


def _posts_go_out() -> bool:
    now, pending = clock.now(), Outgoing.objects.pending()
    # A post that waits for a forum or a GM has a later time for its next try, and those behind it wait with it.
    waiting = pending.filter(kind__in=Outgoing.ANNOUNCEMENTS, not_before__gte=now - WORK_STALLS_AFTER)
    untried = pending.filter(not_before__lt=now - WORK_STALLS_AFTER, error="")
    return not untried.exclude(Q(game__in=waiting.values("game")) | Q(game__failures__gt=0)).exists()
