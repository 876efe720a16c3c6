"""What the players of one game sent and can see, and the checks on it. None of it asks the service's own books."""

import html
import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

_REPORT = re.compile(r"Game \d+: (?:turn (\d+)|sign-ups)")
_DEADLINE = re.compile(r"(?:Deadline:|Turn (\d+) ends on) \w+ (\d+ \w+ \d{4}, \d\d:\d\d) UTC")


@dataclass(frozen=True)
class Said:
    """A post of the service's."""

    markup: str
    time: datetime
    ref: str  # the same in two posts only if one repeats the other

    @cached_property
    def text(self):
        return html.unescape(re.sub(r"<[^>]*>|\[[^\]]*\]|\u200b", "", self.markup))

    @cached_property
    def reports(self):
        """The turn; the sign-ups are turn 0, and the opening post counts as -1."""
        if found := _REPORT.search(self.text):
            return int(found[1] or 0)
        return -1 if "Sign-ups are open" in self.text else None

    @cached_property
    def deadline(self):
        """The turn and the time that it names, if any."""
        found = _DEADLINE.search(self.text)
        if found is None:
            return None
        number = int(found[1]) if found[1] else self.reports + 1
        return number, datetime.strptime(found[2], "%d %b %Y, %H:%M").replace(tzinfo=UTC)


@dataclass
class Order:
    line: str  # as a report shows it; no other order has the same
    turn: int  # that it was meant for
    route: str  # "post", "private message" or "order box"
    accepted: bool | None = None  # None if no answer came
    time: datetime | None = None  # the thread's, for a post that is in it


def deadlines(said, number):
    """As the players were told, in order. A report that came late is followed by a later one."""
    return [post.deadline[1] for post in said if post.deadline and post.deadline[0] == number]


def posted_twice(said):
    for number, times in Counter(post.reports for post in said if post.reports is not None).items():
        if times > 1:
            yield f"the report of turn {number} was posted {times} times"
    for ref, times in Counter(post.ref for post in said if post.reports is None).items():
        if times > 1:
            yield f"the post {ref} was made {times} times"


def fates(orders, said):
    """For each order: "counted", "late", "refused", "unanswered", "after the end", or else what went wrong."""
    reports = {post.reports: post for post in said if post.reports is not None}
    excuses = sum(post.text.count("after the deadline") for post in said)
    for order in orders:
        fate = _fate(order, reports, deadlines(said, order.turn))
        excuses -= fate == "late"
        yield f"“{order.line}” was dropped, and its author was not told" if fate == "late" and excuses < 0 else fate


FAIR_FATES = ("counted", "late", "refused", "unanswered", "after the end")


def _fate(order, reports, told):
    found = [number for number, post in reports.items() for _ in range(post.text.count(order.line))]
    is_in_time = order.accepted if order.time is None else order.time <= told[0]
    if len(found) > 1:
        return f"“{order.line}” was carried out in turns {found}"
    if is_in_time:
        return "counted" if found == [order.turn] else f"“{order.line}” was lost from turn {order.turn}"
    if order.time is None:
        if order.accepted is False:
            return f"“{order.line}” was refused, and yet carried out" if found else "refused"
        return "unanswered"
    if found:
        was_late = found == [order.turn] and order.time > told[-1]
        return f"“{order.line}” came after the deadline, and yet counted" if was_late else "counted"
    return "after the end" if order.time >= reports[max(reports)].time else "late"


def resolved_twice(record, said):
    """Compares the export with the thread."""
    reports = {post.reports: post for post in said}
    if [turn.number for turn in record.turns] != list(range(len(record.turns))):
        yield "the export skips or repeats a turn"
    for turn in record.turns:
        if turn.revision != 1:
            yield f"turn {turn.number} was resolved {turn.revision} times"
        report, promise = reports.get(turn.number), reports.get(turn.number - 1)
        if not (report and promise and turn.dice.seed in report.text and turn.dice.hash in promise.text):
            yield f"turn {turn.number} was not played with the dice that the thread shows"
