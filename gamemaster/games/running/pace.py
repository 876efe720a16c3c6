"""A game's pace: when its deadlines fall. It knows no database and no clock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count, islice, pairwise
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from gamemaster.reports.words import counted, listed

SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=1), timedelta(days=60)
SHORTEST_WARNING, MOST_REMINDERS = timedelta(seconds=10), 3
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_DAY, _LEEWAY = timedelta(days=1), timedelta(minutes=5)
_UNITS = {"week": 7 * 86400, "day": 86400, "hour": 3600, "minute": 60, "second": 1}
_SPELLINGS = {"wk": "week", "hr": "hour"}
_AMOUNT = re.compile(r"(\d{1,7}(?:\.\d{1,3})?)\s*([a-z]+)\s*(?:and\s*)?")


class PaceError(ValueError):
    """The message says why, to the GM."""


@dataclass(frozen=True, kw_only=True)
class Pace:
    """Deadlines fall at the fixed local `times` on the `weekdays`; with no times, every `turn_length`."""

    turn_length: timedelta = _DAY
    time_zone: str = "UTC"
    times: tuple[time, ...] = ()
    weekdays: tuple[int, ...] = tuple(range(7))  # Monday is 0
    minimum_gap: timedelta | None = None  # from a report to its deadline; by default half the usual turn
    resolves_early: bool = False
    reminders: tuple[timedelta, ...] = ()  # how long before the deadline

    def check(self) -> None:
        """Raises PaceError."""
        try:
            ZoneInfo(self.time_zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise PaceError(f"There is no time zone “{self.time_zone}”. They are named like Europe/London.") from None
        if not SHORTEST_TURN <= self.turn_length <= LONGEST_TURN:
            raise PaceError(f"A turn lasts from one minute to {LONGEST_TURN.days} days.")
        if not self.weekdays or not set(self.weekdays) <= set(range(7)):
            raise PaceError("Choose at least one weekday.")
        if self.gap > (LONGEST_TURN if self.times else self.turn_length):
            raise PaceError("The minimum gap cannot be longer than a turn.")
        if len(self.reminders) > MOST_REMINDERS:
            raise PaceError(f"A turn has at most {MOST_REMINDERS} reminders.")
        longest = max(self._lengths())
        if any(not SHORTEST_WARNING <= before < longest for before in self.reminders):
            raise PaceError(f"A reminder comes from 10 seconds to under {span_told(longest)} before the end.")

    @property
    def usual_length(self) -> timedelta:
        """Of the shortest turn in the week."""
        return min(self._lengths())

    @property
    def gap(self) -> timedelta:
        return self.usual_length / 2 if self.minimum_gap is None else self.minimum_gap

    @property
    def leeway(self) -> timedelta:
        """How late a report may be and keep the beat; and how long the last receipt stands before an early end."""
        return min(self.usual_length / 10, _LEEWAY)

    def deadline(self, now: datetime, beat: datetime | None = None) -> datetime:
        """For a turn that opens now. `beat` is the last turn's usual deadline, if the game has kept to time."""
        # A report goes out a moment after a deadline, and that moment must not cost a gap of exactly one turn its slot.
        earliest = now + max(self.gap - self.leeway, self.leeway)
        if self.times:
            return next(slot for slot in self._slots(now) if slot >= earliest)
        if beat is None:
            end = now + self.turn_length
            # Posts name a deadline to the minute.
            return end + timedelta(seconds=-end.second, microseconds=-end.microsecond) % timedelta(minutes=1)
        # Sums of local times go by the wall clock, so whole days keep their hour when the clocks change.
        start = beat.astimezone(UTC if self.turn_length % _DAY else ZoneInfo(self.time_zone))
        first = max(1, (earliest - beat) // self.turn_length)
        return next(end for n in count(first) if (end := (start + n * self.turn_length).astimezone(UTC)) >= earliest)

    def told(self) -> str:
        if self.times:
            days = "every day" if len(self.weekdays) == 7 else f"on {listed([WEEKDAYS[day] for day in self.weekdays])}"
            hours = listed([f"{each:%H:%M}" for each in self.times])
            text = f"Turns end at {hours} ({self.time_zone}) {days}, and last at least {span_told(self.gap)}."
        else:
            text = f"A turn lasts {span_told(self.turn_length)}."
        if self.resolves_early:
            text += f" It ends early, {span_told(self.leeway)} after everyone's orders are in."
        if self.reminders:
            text += f" Those missing are reminded {listed(list(map(span_told, self.reminders)))} before the end."
        return text

    def _slots(self, after: datetime) -> Iterator[datetime]:
        """A time that the clocks skip falls as much later; one that they repeat counts the first time."""
        zone = ZoneInfo(self.time_zone)
        for days in count():
            day = after.astimezone(zone).date() + timedelta(days)
            if day.weekday() in self.weekdays:
                yield from sorted({datetime.combine(day, each, zone).astimezone(UTC) for each in self.times})

    def _lengths(self) -> list[timedelta]:
        if not self.times:
            return [self.turn_length]
        week = sorted(
            timedelta(day, hours=each.hour, minutes=each.minute)
            for day in set(self.weekdays)
            for each in set(self.times)
        )
        return [later - earlier for earlier, later in pairwise([*week, week[0] + 7 * _DAY])]


def read_span(text: str) -> timedelta:
    """From words such as "3 days", "1h 30m" or "90 sec". Raises PaceError."""
    words, seconds = text.strip().casefold()[:100], 0.0
    fault = PaceError(
        f"“{text.strip()[:100]}” is not a length of time. Write it like “2 days”, “12 hours” or “30 sec”."
    )
    if not words or _AMOUNT.sub("", words):
        raise fault
    for amount, word in _AMOUNT.findall(words):
        stem = word.removesuffix("s") or word
        unit = next((name for name in _UNITS if name.startswith(_SPELLINGS.get(stem, stem))), None)
        if unit is None:
            raise fault
        seconds += float(amount) * _UNITS[unit]
    if seconds > LONGEST_TURN.total_seconds():
        raise PaceError(f"That is more than {LONGEST_TURN.days} days.")
    return timedelta(seconds=round(seconds))


def read_time(text: str) -> time:
    """From "20:00", "20.30" or "8 pm". Raises PaceError."""
    found = re.fullmatch(r"(\d{1,2})(?:[:.h](\d\d))?\s*(?:([ap])\.?m\.?)?", text.strip().casefold())
    if found and int(found[1]) <= (12 if found[3] else 23) and int(found[2] or 0) < 60:
        hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
        return time(hour, int(found[2] or 0))
    raise PaceError(f"“{text.strip()[:100]}” is not a time of day. Write it like “20:00” or “8 pm”.")


def span_told(span: timedelta, *, roughly: bool = False) -> str:
    left = round(span.total_seconds())
    parts: list[str] = []
    for name, size in islice(_UNITS.items(), 1, None):
        amount, left = divmod(left, size)
        if amount or parts:
            parts.append(counted(amount, name) if amount else "")
    return " ".join(filter(None, parts[:2] if roughly else parts)) or "0 seconds"
