from datetime import UTC, datetime, time, timedelta

import pytest

from gamemaster.games import acts, clock
from gamemaster.games.locking import RefusedError
from gamemaster.games.running.pace import Pace, PaceError, read_span, read_time
from gamemaster.games.setup import founding
from tests.games.stage import Stage

NEW_YORK = "America/New_York"
HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)


def utc(month, day, hour, minute=0):
    return datetime(2027, month, day, hour, minute, tzinfo=UTC)


def deadlines(pace, start, count):
    found = [pace.deadline(start)]
    while len(found) < count:
        found.append(pace.deadline(found[-1] + timedelta(seconds=2), found[-1]))
    return found


def test_a_daily_deadline_keeps_its_local_hour_when_the_clocks_change(gm, clock_):
    clock_.time = utc(3, 13, 2)
    stage = Stage.start(gm, clock_, times=(time(20),), time_zone=NEW_YORK)
    assert stage.turn.deadline == utc(3, 14, 1)
    stage.finish_turn()
    assert stage.turn.deadline == utc(3, 15, 0)
    assert "Sun 14 Mar 2027, 20:00 EDT (Mon 00:00 UTC)" in stage.said()


@pytest.mark.parametrize(
    ("hour", "start", "expected"),
    [
        (time(2, 30), utc(3, 12, 9), [utc(3, 13, 7, 30), utc(3, 14, 7, 30), utc(3, 15, 6, 30)]),
        (time(1, 30), utc(11, 5, 9), [utc(11, 6, 5, 30), utc(11, 7, 5, 30), utc(11, 8, 6, 30)]),
    ],
)
def test_an_hour_that_is_skipped_or_repeated_fires_once(hour, start, expected):
    assert deadlines(Pace(times=(hour,), time_zone=NEW_YORK, minimum_gap=MINUTE), start, 3) == expected


def test_whole_days_keep_their_local_hour_too():
    assert deadlines(Pace(time_zone=NEW_YORK), utc(3, 13, 1), 2) == [utc(3, 14, 1), utc(3, 15, 0)]


def test_deadlines_fall_on_the_chosen_weekdays_and_one_too_near_is_skipped():
    pace = Pace(times=(time(18),), weekdays=(0, 3), minimum_gap=24 * HOUR)
    assert deadlines(pace, utc(3, 1, 9), 3) == [utc(3, 4, 18), utc(3, 8, 18), utc(3, 11, 18)]


def test_a_gap_of_a_whole_day_skips_no_daily_deadline():
    pace = Pace(times=(time(18),), minimum_gap=24 * HOUR)
    assert deadlines(pace, utc(3, 1, 18), 2) == [utc(3, 2, 18), utc(3, 3, 18)]


@pytest.mark.parametrize("pace", [{}, {"times": (time(9),)}])
@pytest.mark.parametrize("hours", [24, 5])
def test_an_extension_sent_six_times_is_made_once_and_later_turns_keep_their_hour(gm, clock_, pace, hours):
    stage = Stage.start(gm, clock_, **pace).seat_red_and_blue()
    usual = stage.turn.deadline
    acts.extend(stage.id, gm, 1, usual, hours * HOUR, "Exams")
    for _ in range(5):
        with pytest.raises(RefusedError, match="already been moved"):
            acts.extend(stage.id, gm, 1, usual, hours * HOUR, "Exams")
    assert stage.turn.deadline == usual + hours * HOUR
    stage.finish_turn()
    assert stage.said().count("Exams") == 1
    assert stage.turn.deadline == usual + (48 if hours == 24 else 24) * HOUR


def test_three_minute_rounds_last_three_minutes_and_warn_once_at_thirty_seconds(gm, clock_):
    stage = Stage.start(gm, clock_, turn_length=3 * MINUTE, reminders=(timedelta(seconds=30),)).seat_red_and_blue()
    for warned in range(2):
        deadline = stage.turn.deadline
        stage.post("red", "hold")
        stage.sleep_until_deadline(seconds=-31)
        stage.wait()
        assert stage.said().count("30 seconds left") == warned
        stage.wait(seconds=2)
        stage.wait(seconds=9)
        assert stage.said().count("30 seconds left") == warned + 1
        stage.finish_turn()
        assert stage.turn.deadline == deadline + 3 * MINUTE


def test_only_the_silent_are_reminded_and_marked_as_missing(gm, clock_):
    stage = Stage.start(gm, clock_, reminders=(2 * HOUR,))
    stage.post("green", 'join "Green" Alaska #008000')
    stage.post("grey", 'join "Grey" Japan #808080')
    stage.seat_red_and_blue().clear("Japan")
    stage.post("red", "hold")
    stage.post_unseen("blue", "reinforce 3 Argentina")
    stage.sleep_until_deadline(hours=-2)
    stage.wait()
    [reminder] = stage.game.thread.filter(text__contains="2 hours left")
    assert [name for name in ("red", "blue", "green", "grey") if f">{name}<" in reminder.text] == ["green"]
    stage.finish_turn()
    assert [side.name for side in stage.game.load_position().sides.values() if side.missed_turns] == ["Green"]


def test_a_turn_ends_early_once_all_are_ready_and_have_had_time_to_read_their_receipts(gm, clock_):
    stage = Stage.start(gm, clock_, resolves_early=True).seat_red_and_blue()
    stage.post("red", "hold")
    stage.post("blue", "vote continue")
    stage.wait(minutes=30)
    stage.post("blue", "reinforce 3 Argentina\nmove 2 from Argentina to Japan")
    stage.wait(minutes=30)
    stage.post("blue", "move 2 Argentina -> Peru")
    stage.wait(minutes=4)
    assert stage.turn.number == 1
    stage.wait(minutes=1)
    assert (stage.turn.number, stage.owner("Peru")) == (2, "blue")
    assert stage.turn.deadline >= clock.now() + 24 * HOUR


def test_with_sequential_turns_only_the_acting_side_is_waited_for(gm, clock_):
    stage = Stage.start(gm, clock_, {"turns": "sequential"}, resolves_early=True).seat_red_and_blue()
    [side] = stage.game.load_match().awaited(stage.game.load_position())
    stage.post(stage.game.players.get(side=side).name, "hold")
    stage.wait(minutes=5)
    assert stage.turn.number == 2


def test_bots_alone_do_not_hurry_a_game(gm, clock_):
    stage = Stage.start(gm, clock_, resolves_early=True, bots=2)
    stage.finish_turn()
    stage.wait(hours=1)
    assert stage.turn.number == 1


def test_a_new_schedule_leaves_the_announced_deadline_alone(stage):
    deadline = stage.turn.deadline
    acts.change_pace(stage.id, stage.gm, 1, Pace(turn_length=HOUR))
    with pytest.raises(RefusedError, match="already"):
        acts.change_pace(stage.id, stage.gm, 1, Pace(turn_length=HOUR))
    assert stage.turn.deadline == deadline
    stage.finish_turn()
    assert stage.turn.deadline == deadline + HOUR


@pytest.mark.parametrize(
    ("pace", "why"),
    [({"weekdays": ()}, "weekday"), ({"reminders": (48 * HOUR,)}, "reminder"), ({"time_zone": "Mars"}, "time zone")],
)
def test_a_schedule_that_cannot_be_kept_is_refused(gm, pace, why):
    with pytest.raises(RefusedError, match=why):
        founding.create_game(gm, "Spring", {}, **pace)


@pytest.mark.parametrize(
    ("text", "seconds"), [("3 minutes", 180), ("1h 30m", 5400), ("1.5 Days", 129600), ("30s", 30), ("2 hrs", 7200)]
)
def test_lengths_of_time_are_read_as_typed(text, seconds):
    assert read_span(text).total_seconds() == seconds


@pytest.mark.parametrize("text", ["24", "1 month", "-3 days", "soon", "9999999 weeks"])
def test_an_unclear_length_of_time_is_refused(text):
    with pytest.raises(PaceError):
        read_span(text)


def test_times_of_day_are_read_as_typed():
    assert list(map(read_time, ["8 pm", "12am", "07.30", "20:00"])) == [time(20), time(0), time(7, 30), time(20)]
