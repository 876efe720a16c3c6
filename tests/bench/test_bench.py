"""The benchmark's work and guards at small sizes. Nothing here judges a time."""

import pytest

from gamemaster.games import clock
from tests.bench import ageing, battle, drawing, reading, resolving
from tests.bench.timing import ShortcutError, medians


def test_the_rows_without_a_database_pass_their_guards():
    great = battle.Battles(500)
    for work in (drawing.Maps().draw, resolving.Turns().resolve, reading.Posts(reading.answer).take_in, great.fight):
        work()
    assert 0 < great.longest_report < 3000


def test_a_reader_that_drops_orders_is_not_timed():
    posts = reading.Posts(lambda inbox, side, text: reading.read(inbox, side, text.split("\n")[0]))
    with pytest.raises(ShortcutError, match="misread"):
        posts.take_in()


def test_the_warm_up_is_left_out_of_a_median():
    assert medians(3, iter([99, 1, 2, 9]).__next__, iter([0, 5, 7, 6]).__next__) == [2, 6]


@pytest.mark.django_db
def test_an_older_game_takes_no_more_queries():
    with clock.stopped_at(ageing.FIRST_DAY) as pretence:
        young, old = ageing.young_and_old(2, 12, pretence)
        found = ageing.costs([young, old], rounds=1)
    assert len(found) == 3
    for costs in found.values():
        assert [queries for _, queries in costs[young]] == [queries for _, queries in costs[old]]
