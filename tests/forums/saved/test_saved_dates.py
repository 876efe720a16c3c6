from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamemaster.forums.saved import Hints, read_page
from tests.forums.saved.pages import NOON, phpbb, phpbb_post, vbulletin, vbulletin5_post

SUNDAY = Hints(zone=UTC, saved=NOON + timedelta(days=1))


def dated(*dates, hints=SUNDAY, zone=""):
    return read_page(phpbb(*(phpbb_post(n, "x", date=date) for n, date in enumerate(dates, 1)), zone=zone), hints).posts


@pytest.mark.parametrize(
    "shown",
    [
        "Sat Mar 14, 2026 12:00 pm",
        "March 14th, 2026, 12:00 p.m.",
        "14 Mar 2026, 12:00",
        "14th March 2026 12:00",
        "14-Mar-26 12:00",
        "Sa 14. Mär 2026, 12:00",
        "sam. 14 mars 2026 12h00",
        "2026-03-14, 12:00:00",
        "03-14-2026, 12:00 PM",
        "14/03/26 12:00",
        "14.03.2026, 12:00",
        "Yesterday, 12:00 PM",
        "Gestern, 12:00",
        "Saturday at 12:00 PM",
    ],
)
def test_the_usual_formats(shown):
    (post,) = dated(shown)
    assert (post.time, post.doubts) == (NOON, ())


@pytest.mark.parametrize(
    ("zone", "hours"), [("UTC", 0), ("UTC-03:30", -3.5), ("GMT +5.5", 5.5), ("UTC - 5 hours [ DST ]", -4)]
)
def test_the_footers_zone_outranks_the_hint(zone, hours):
    (post,) = dated("14 Mar 2026 12:00", zone=zone, hints=Hints(zone=ZoneInfo("Asia/Tokyo")))
    assert post.time == NOON - timedelta(hours=hours)


def test_twelve_at_night_starts_the_day():
    assert dated("Today, 12:05 am")[0].time == datetime(2026, 3, 15, 0, 5, tzinfo=UTC)


def test_day_and_month_are_told_by_another_date_or_the_hint_or_asked():
    assert dated("03-04-2026 12:00", "13-04-2026 12:00")[0].time.month == 4
    assert dated("03-04-2026 12:00", hints=Hints(zone=UTC, day_first=True))[0].time.month == 4
    assert "day first?" in dated("03-04-2026 12:00")[0].doubts[0].question


@pytest.mark.parametrize(
    ("shown", "hints", "time", "asks"),
    [
        ("Today, 12:00", Hints(zone=UTC), None, "when the page was saved"),
        ("14 Mar 2026 12:00", Hints(), NOON, "time zone"),
        ("14 Mar 2026", SUNDAY, NOON.replace(hour=0), "not the hour"),
        ("24 hours ago", SUNDAY, NOON, "roughly"),
        ("31 Feb 2026 12:00", SUNDAY, None, "could not be read"),
        (
            "25 Oct 2026 01:30",
            Hints(zone=ZoneInfo("Europe/London")),
            datetime(2026, 10, 25, 0, 30, tzinfo=UTC),
            "clocks",
        ),
    ],
)
def test_what_is_not_known_is_asked(shown, hints, time, asks):
    (post,) = dated(shown, hints=hints)
    assert post.time == time
    assert asks in post.doubts[0].question


def test_an_edit_with_no_readable_date_is_not_taken_for_no_edit():
    (post,) = read_page(vbulletin(vbulletin5_post(1, "x").replace("03-14-2026, 08:30 AM", "soon"))).posts
    assert post.doubts[0].question.startswith("About the edit")
