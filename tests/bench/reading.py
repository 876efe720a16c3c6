"""Reading canonical orders, and checking them against the position."""

from datetime import UTC, datetime
from itertools import islice

from gamemaster.play.inbox import Inbox
from orders.sets import Entry
from tests.bench import samples
from tests.bench.timing import Finding, guard, medians, timed

TURNS_A_ROUND = 20
NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


def read(inbox, side, text):
    """The reader checks every name, who holds each source, and every border."""
    return inbox.read(side, text, "text")


def answer(inbox, side, text):
    """The receipt also checks amounts, by a dry run of the turn, and gives the odds of each attack."""
    inbox.add(side, Entry(read(inbox, side, text), NOON))
    return inbox.receipt(side)


class Posts:
    def __init__(self, treat):
        self._treat, self._turns = treat, samples.turns("orders")

    def take_in(self):
        turns = list(islice(self._turns, TURNS_A_ROUND))
        posts = [
            (inbox, sent.side, "\n".join(order.line for order in sent.orders))
            for turn in turns
            for inbox in [Inbox(samples.MATCH, turn.before)]
            for sent in turn.submissions
        ]
        seconds, replies = timed(lambda: [self._treat(*post) for post in posts])
        for (_, _, text), reply in zip(posts, replies, strict=True):
            lines = [getattr(order, "line", order) for order in reply.orders]
            guard(lines == text.split("\n") and not reply.problems, f"this was misread: {text}")
        return seconds / sum(map(samples.orders_in, turns))


def _guard_the_checks():
    position = next(samples.turns("orders")).before
    table, side = samples.MATCH.table_for(position), next(iter(position.sides))
    home, borders = table.land(side)[0], table.board.neighbours
    far = next(name for name in borders if name != home and not {name, *borders[name]} & {home, *borders[home]})
    for line in (f"move 1 {home} -> {far}", f"move 1 {far} -> {borders[far][0]}", f"reinforce 1 {far}"):
        guard(read(Inbox(samples.MATCH, position), side, line).problems, f"this was not refused: {line}")
    line = f"move 999 {home} -> {borders[home][0]}"
    receipt = answer(Inbox(samples.MATCH, position), side, line)
    guard(any("cut from 999" in warning for warning in receipt.warnings), f"this was not cut: {line}")


def measure(yardstick, rounds):
    _guard_the_checks()
    *ours, theirs = medians(rounds, Posts(read).take_in, Posts(answer).take_in, yardstick.read_order)
    yield Finding(f"yardstick: {1 / theirs:,.0f} a second")
    checks = ("checked for names, owners and borders", "and for amounts, with a receipt and odds")
    for check, seconds in zip(checks, ours, strict=True):
        text = f"{check}: {1 / seconds:,.0f} a second, {theirs / seconds:.2f} times as fast"
        yield Finding(text, "as fast", seconds <= theirs)
