"""The service's one clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone


@dataclass
class Pretence:
    time: datetime


_pretences: list[Pretence] = []


def now() -> datetime:
    return _pretences[-1].time if _pretences else timezone.now()


@contextmanager
def stopped_at(time: datetime) -> Iterator[Pretence]:
    """For the whole process, time stands still until the caller moves it. That is how a demo plays days in seconds."""
    _pretences.append(Pretence(time))
    try:
        yield _pretences[-1]
    finally:
        _pretences.pop()
