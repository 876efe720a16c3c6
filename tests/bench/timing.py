"""CPU time, and what a row of the benchmark has to say."""

import gc
import resource
import statistics
import time
from typing import NamedTuple


class Finding(NamedTuple):
    text: str
    target: str = ""
    met: bool | None = None  # None: nothing was judged

    def __str__(self):
        verdict = {True: "met", False: "MISSED", None: "not judged"}[self.met]
        return f"{self.text}  [{self.target}: {verdict}]" if self.target else self.text


class ShortcutError(Exception):
    """The work that was timed is not the work that the row names."""


class SkippedError(Exception):
    """The row cannot run here, for the reason given."""


def guard(holds, otherwise):
    if not holds:
        raise ShortcutError(otherwise)


def cpu_now():
    """Seconds used by this process and its finished children."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work, clock=cpu_now):
    """The CPU seconds that `work()` takes, and what it gives."""
    # Otherwise the work would pay for the garbage of its set-up.
    gc.collect()
    began = clock()
    given = work()
    return clock() - began, given


def medians(rounds, *contestants):
    """Each contestant's median. They take turns, so that all meet the same load, and the first round is a warm-up.

    A contestant is called once a round, and gives its seconds.
    """
    table = [[contestant() for contestant in contestants] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*table[1:], strict=True)]
