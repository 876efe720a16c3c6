"""Dates as forums show them. What cannot be known comes back as a question."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from gamemaster.forums.saved.model import Hints

# How the months' names start in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = (
    "jan|jän|ene|gen",
    "feb|f[eé]v",
    "m[aä]r|mrz|maa|mrt",
    "apr|avr|abr",
    "ma[yig]|mei",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|ao[uû]|ago",
    "se[pt]",
    "o[cktu]t",
    "nov",
    "d[eéi]c|dez",
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AGO = dict.fromkeys(("today", "heute", "aujourd", "hoy", "oggi", "hoje", "vandaag"), 0)
_DAYS_AGO |= dict.fromkeys(("yesterday", "gestern", "hier", "ayer", "ieri", "ontem", "gisteren"), 1)
_SECONDS = {"moment": 0, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}

_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[^\W\d]{{0,7}})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?P<year>\d{4}|'?\d\d)(?![\d:])"
_NAMED = (
    re.compile(rf"\b{_DAY}[ -](?:de |of )?{_MONTH},?[ -](?:de )?{_YEAR}"),
    re.compile(rf"\b{_MONTH}[ -]{_DAY},?[ -]{_YEAR}"),
)
_YEAR_FIRST = re.compile(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b")
_RECENT = re.compile(rf"\b({'|'.join((*_DAYS_AGO, *_WEEKDAYS))})\b")
_AGO = re.compile(rf"\b(\d{{1,3}}|an?|one) ({'|'.join(_SECONDS)})s? ago\b")
_CLOCK = re.compile(r"(?<![\d:])(\d\d?)[:h](\d\d)(?::(\d\d))? ?(?:([ap])\.? ?m\b)?")
_ZONE = re.compile(
    r"(?:All times are|Alle Zeit\w+ (?:sind|in)|Heures au format|Fuseau horaire|Todos los horarios son|La franja "
    r"horaria es) ?(?:UTC|GMT|WEZ) ?(?:([-+−]) ?(\d\d?)(?::(\d\d)|\.(\d\d?))?)?(?: \w+)? ?(\[ ?(?:DST|Sommerzeit))?"
)
_PAGE_CLOCK = re.compile(r"(?:The time now is|This page was generated at) (.{4,8})")


def exact(value: str | None) -> datetime | None:
    """From a machine's form: Unix seconds, or ISO 8601 with an offset."""
    try:
        moment = datetime.fromtimestamp(int(value), UTC) if value and value.isdigit() else None
        moment = moment or datetime.fromisoformat(value or "")
    except (ValueError, OverflowError, OSError):
        return None
    return moment.astimezone(UTC) if moment.tzinfo and 1970 < moment.year < 3000 else None


def stated_zone(footer: str) -> tzinfo | None:
    """The last statement counts, since a thread's title comes before the footer."""
    for sign, hours, minutes, fraction, summer in _ZONE.findall(footer)[-1:]:
        offset = timedelta(hours=float(f"{hours or 0}.{fraction or 0}"), minutes=int(minutes or 0))
        if offset <= timedelta(hours=14):
            return timezone((offset if sign == "+" else -offset) + timedelta(hours=bool(summer)))
    return None


def when_sent(footer: str, zone: tzinfo | None, saved: datetime | None) -> datetime | None:
    """A tab may stand open for hours before it is saved; vBulletin's footer has the hour at which it was loaded."""
    shown = _PAGE_CLOCK.findall(footer)
    clock = _clock(shown[-1].lower()) if shown else None
    if not (clock and zone and saved):
        return saved
    sent = datetime.combine((saved + timedelta(minutes=5)).astimezone(zone).date(), clock, zone)
    return sent - timedelta(days=sent > saved + timedelta(minutes=5))  # the two clocks may differ a little


def is_date(line: str) -> bool:
    """Whether the line is a date and nothing else."""
    if len(line) > 50:
        return False
    rest, dates = line.lower(), 0
    for pattern in (*_NAMED, _YEAR_FIRST, _YEAR_LAST, _AGO):
        rest, count = pattern.subn("", rest)
        dates += count
    rest, clocks = _CLOCK.subn("", rest)
    rest, days = _RECENT.subn("", rest)
    return bool(dates or (days and clocks)) and rest.strip(" ,.") in ("", "at", "um", "à")


class Calendar:
    """Reads the dates of one page, which all have one zone and one order of day and month."""

    def __init__(self, hints: Hints, shown: Iterable[str]) -> None:
        self._hints = hints
        self._zone = hints.zone or UTC
        self._now = hints.saved.astimezone(self._zone) if hints.saved else None
        numeric = [match for text in shown if (match := _YEAR_LAST.search(text))]
        orders = {int(match[1]) > 12 for match in numeric if max(int(match[1]), int(match[3])) > 12}
        self._day_first = orders.pop() if len(orders) == 1 else hints.day_first

    def read(self, shown: datetime | str) -> tuple[datetime | None, list[str]]:
        """The time in UTC, and what to ask the GM about it."""
        if isinstance(shown, datetime):
            return shown, []
        shown = shown[:100]
        text, questions = shown.lower(), list[str]()
        try:
            day = self._day(text, questions)
        except ValueError:
            day = None
        ago = _AGO.search(text)
        if day and 1970 < day.year < 3000:
            return self._moment(day, _clock(text), questions), questions
        if ago and self._now:
            span = timedelta(seconds=_SECONDS[ago[2]] * (int(ago[1]) if ago[1].isdigit() else 1))
            return self._now.astimezone(UTC) - span, [f"“{shown}” is only roughly known. When was it posted?"]
        if not self._now and (ago or _RECENT.search(text)):
            return None, [f"“{shown}” depends on when the page was saved. When was that?"]
        return None, [f"The date “{shown}” could not be read. When was it posted?"]

    def _day(self, text: str, questions: list[str]) -> date | None:
        if named := _NAMED[0].search(text) or _NAMED[1].search(text):
            month = next(number for number, start in enumerate(_MONTHS, 1) if re.match(start, named["month"]))
            return date(_year(named["year"]), month, int(named["day"]))
        if numeric := _YEAR_FIRST.search(text):
            return date(int(numeric[1]), int(numeric[2]), int(numeric[3]))
        if numeric := _YEAR_LAST.search(text):
            return self._year_last(numeric, questions)
        if self._now and (recent := _RECENT.search(text)):
            word = recent[1]
            days = _DAYS_AGO[word] if word in _DAYS_AGO else (self._now.weekday() - _WEEKDAYS.index(word)) % 7 or 7
            return self._now.date() - timedelta(days=days)
        return None

    def _year_last(self, numeric: re.Match[str], questions: list[str]) -> date:
        first, second, day_first = int(numeric[1]), int(numeric[3]), self._day_first
        if day_first is None:
            day_first = first > 12 or (numeric[2] == "." and second <= 12)
            if numeric[2] != "." and first != second and max(first, second) <= 12:
                questions.append(f"“{numeric[0]}” was read with the month first. Does this forum put the day first?")
        day, month = (first, second) if day_first else (second, first)
        return date(_year(numeric[4]), month, day)

    def _moment(self, day: date, clock: time | None, questions: list[str]) -> datetime:
        moment = datetime.combine(day, clock or time(), self._zone)
        if clock is None:
            questions.append(f"The page shows the day, {day}, but not the hour. When was it posted?")
        elif not self._hints.zone:
            questions.append("The page names no time zone, so UTC was taken. Which zone does the forum show you?")
        elif moment.utcoffset() != moment.replace(fold=1).utcoffset():
            questions.append(f"The clocks changed around {clock:%H:%M} on {day}. Was it posted before that, or after?")
        return moment.astimezone(UTC)


def _year(digits: str) -> int:
    year = int(digits.lstrip("'"))
    return year + 2000 if year < 100 else year


def _clock(text: str) -> time | None:
    clock = _CLOCK.search(text)
    if not clock:
        return None
    hour = int(clock[1])
    if clock[4] and hour <= 12:
        hour = hour % 12 + 12 * (clock[4] == "p")
    try:
        return time(hour, int(clock[2]), int(clock[3] or 0))
    except ValueError:
        return None
