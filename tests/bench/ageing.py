"""An old game beside a young one. Bots' games end long before turn 300, so each turn is given a board afresh."""

import statistics
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import islice
from unittest.mock import patch

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace
from tqdm import trange

from gamemaster.games import clock
from gamemaster.games.models import Game, Turn
from gamemaster.games.operating import embedded
from gamemaster.games.outgoing import bulletins
from gamemaster.games.records import published
from tests.bench import history, samples, servers, staging
from tests.bench.timing import Finding, guard, timed

FIRST_DAY = datetime(2027, 1, 4, 20, tzinfo=UTC)
PAGES = {"the game's page": "", "its overview": "overview/"}
VISITS = 3


class Campaign:
    """A game with all that its turns leave behind: posts, readings, receipts, results and reports."""

    def __init__(self, title, pretence, turn=1):
        self._users, self._pretence = staging.people(), pretence
        self.id = staging.start_game(self._users, title, replace(next(samples.turns("ageing")).before, turn=turn))
        embedded.catch_up()
        self._visitor = Client(headers={"host": "localhost"})
        self._visitor.force_login(self._users["Bot 1"])
        self.turn = turn

    def age(self, until):
        positions = samples.turns("ageing")
        # Old maps are never read, and drawing them would double the wait.
        with patch.object(bulletins, "render_png", lambda scene: b"map"):
            for _ in trange(until - self.turn, desc=f"playing to turn {until}", leave=False, disable=None, unit="turn"):
                self.play(self.prepare(next(positions).before))

    def prepare(self, position):
        """Gives the players' posts for that position."""
        staging.set_board(self.id, position)
        # The dice too are the position's, so that games of any age do the same work.
        Turn.objects.filter(game=self.id, number=self.turn).update(seed=f"{position.turn:064}")
        return staging.orders_for(position)

    def play(self, texts):
        """From the players' posts and their receipts to the report."""
        self._pretence.time += timedelta(minutes=5)
        staging.post(self.id, self._users, texts)
        embedded.catch_up()
        Turn.objects.filter(game=self.id, number=self.turn).update(deadline=clock.now())
        self._pretence.time += timedelta(seconds=1)
        embedded.catch_up()
        self.turn += 1
        opened = Turn.objects.filter(game=self.id, number=self.turn, state=Turn.State.OPEN)
        # It is left without a deadline, so that it stands still while another game plays.
        guard(opened.update(deadline=None), f"turn {self.turn} did not open")

    def visit(self, page):
        response = self._visitor.get(Game(pk=self.id).get_absolute_url() + page)
        guard(response.status_code == 200 and f"urn {self.turn}" in response.text, f"/{page} does not show the turn")


def young_and_old(young, old, pretence):
    """Two games at those turns. The young one has played them all; most of the old one's are copies of those."""
    first = Campaign("Young", pretence)
    first.age(young)
    laps = (old - 2) // (young - 1)
    pretence.time += timedelta(days=1)
    second = Campaign("Old", pretence, turn=laps * (young - 1) + 1)
    history.repeat(first.id, second.id, laps)
    second.age(old)
    guard(published.results(Game(pk=second.id)).count() == old - 1, "the old game lacks some of its turns")
    return first, second


def costs(campaigns, rounds, cpu=time.process_time):
    """For each kind of work, each campaign's (CPU seconds, queries) of each time that it was done."""
    found = defaultdict(lambda: {campaign: [] for campaign in campaigns})

    def note(work, campaign, do):
        with CaptureQueriesContext(connection) as queries:
            seconds, _ = timed(do, cpu)
        found[work][campaign].append((seconds, len(queries)))
        connection.queries_log.clear()

    for number, turn in enumerate(islice(samples.turns("measured"), 3, 3 + rounds)):
        # Whoever goes second finds the caches warm.
        order = campaigns if number % 2 else campaigns[::-1]
        for campaign in order:
            texts = campaign.prepare(turn.before)
            note("the next turn", campaign, lambda campaign=campaign, texts=texts: campaign.play(texts))
        for work, page in PAGES.items():
            for campaign in order * VISITS:
                note(work, campaign, lambda campaign=campaign, page=page: campaign.visit(page))
    return found


def measure(young, old, rounds):
    with clock.stopped_at(FIRST_DAY) as pretence:
        campaigns = young_and_old(young, old, pretence)
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
        found = costs(campaigns, rounds + 1, _with_the_database())
    for work, by_campaign in found.items():
        (early, early_queries), (late, late_queries) = (zip(*each[1:], strict=True) for each in by_campaign.values())
        ratio = statistics.median(one / other for one, other in zip(late, early, strict=True))
        early, late = statistics.median(early) * 1000, statistics.median(late) * 1000
        text = f"{work}: {early:.0f} ms from turn {young}, {late:.0f} ms from turn {old}, {ratio - 1:+.0%}"
        yield Finding(text, "20%", ratio <= 1.2)
        early, late = statistics.median_low(early_queries), statistics.median_low(late_queries)
        yield Finding(f"{work}: {early} and {late} queries", "the same", early == late)


def _with_the_database():
    """A clock of our CPU time and, if it runs on this machine, that of our connection's end in PostgreSQL."""
    pid = connection.connection.info.backend_pid
    if not servers.is_running(pid, "postgres"):
        return time.process_time
    return lambda: time.process_time() + servers.cpu_of(pid)
