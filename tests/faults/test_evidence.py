"""The drill's checks can fail."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from gamemaster.play.record import Seed
from tests.faults.evidence import FAIR_FATES, Order, Said, fates, posted_twice, resolved_twice

DEADLINE = datetime(2027, 1, 8, 20, tzinfo=UTC)
LINE = "move 1000 Brazil -> Peru"


def thread(first="", second="", answer=""):
    return [
        Said("Game 1: sign-ups Deadline: <b>Fri 8 Jan 2027, 20:00 UTC</b> hash1", DEADLINE - timedelta(days=1), "a"),
        Said(f"Game 1: turn 1 {first}", DEADLINE + timedelta(minutes=1), "b"),
        Said(answer, DEADLINE + timedelta(minutes=2), "c"),
        Said(f"Game 1: turn 2 {second}", DEADLINE + timedelta(days=1), "d"),
    ]


def posted(seconds):
    return Order(LINE, 1, "post", True, DEADLINE + timedelta(seconds=seconds))


@pytest.mark.parametrize(
    ("order", "said", "fate"),
    [
        (posted(0), thread(LINE.replace(">", "&gt;")), "counted"),
        (posted(1), thread(answer="this came after the deadline"), "late"),
        (posted(0), thread(answer="this came after the deadline"), "was lost"),
        (posted(0), thread(second=LINE), "was lost"),
        (posted(0), thread(LINE, LINE), "in turns [1, 2]"),
        (posted(1), thread(), "not told"),
        (posted(1), thread(LINE), "and yet counted"),
        (Order(LINE, 1, "order box", True), thread(), "was lost"),
        (Order(LINE, 1, "order box", False), thread(LINE), "and yet carried out"),
    ],
)
def test_an_orders_fate_is_read_from_the_thread(order, said, fate):
    [found] = fates([order], said)
    assert (fate in found, found in FAIR_FATES) == (True, fate in FAIR_FATES)


def test_a_report_or_any_other_post_that_is_repeated_is_found():
    said = thread()
    assert [len(list(posted_twice(said + again))) for again in ([], said[1:2], said[2:3])] == [0, 1, 1]


def test_a_turn_that_was_resolved_again_or_with_other_dice_is_found():
    def faults(revision, seed):
        record = SimpleNamespace(turns=[SimpleNamespace(number=1, revision=revision, dice=Seed("hash1", seed))])
        return [fault for fault in resolved_twice(record, thread("seed1")) if fault.startswith("turn 1")]

    assert [len(faults(*case)) for case in ((1, "seed1"), (2, "seed1"), (1, "seed2"))] == [0, 1, 1]
