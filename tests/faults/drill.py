"""One run: set the games up, let them be played through the storm, and judge what is left."""

import threading
import time
from collections import Counter
from contextlib import suppress

import httpx
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import Error, connection
from tqdm import tqdm

from gamemaster.games import acts
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Outgoing, Part, ThreadPost
from gamemaster.games.outgoing import delivery
from gamemaster.games.people import logins
from gamemaster.play.record import load_record
from gamemaster.play.verifying import verify
from tests.faults import evidence
from tests.faults.havoc import Havoc
from tests.faults.players import BuiltInTable, ForumTable, start_game
from tests.faults.rigging import KILLS, RAISES
from tests.games.processes import eventually

ON_A_FORUM = 4  # one game in so many
STORMY = 0.95  # the share of the turns that are played before the faults stop


class Drill:
    def __init__(self, service, games, turns, seed):
        self.havoc, self.tally, self.faults = Havoc(service, seed), Counter(), []
        self._service, self._turns, self._seen, self._ended = service, turns, set(), set()
        self._web = service.client
        eventually(_database_answers)
        call_command("migrate", verbosity=0)
        self._gm = User.objects.create_user("gm")
        self.havoc.calm.set()
        tables = (self._seat(number, seed) for number in tqdm(range(games), "Setting up", unit="game", leave=False))
        self._tables = {table.id: table for table in tables}
        # In one process, a job that kills its worker stops every game.
        titles = [RAISES, KILLS] if service.workers else [RAISES]
        self._broken = {title: start_game(self._gm, title) for title in titles}
        self.havoc.calm.clear()

    def play(self, gap, limit):
        """Returns once all is quiet, or after `limit` seconds. The last third of those is always calm."""
        stop, began = threading.Event(), time.monotonic()
        storm = threading.Thread(target=self.havoc.rage, args=[gap], daemon=True)
        for table in self._tables.values():
            threading.Thread(target=table.play, args=[self._turns, stop], daemon=True).start()
        storm.start()
        try:
            with tqdm(desc="Reports", total=len(self._tables) * (self._turns + 1), mininterval=5) as bar:
                while (spent := time.monotonic() - began) < limit and not self._go_round():
                    bar.update(self._reports_out() - bar.n)
                    if bar.n >= STORMY * bar.total or spent > limit * 2 / 3:
                        self.havoc.calm.set()
                    time.sleep(0.5)
        finally:
            stop.set()
            self.havoc.calm.set()
            storm.join()

    def judge(self):
        self._read_threads()
        self.faults += self._unfinished()
        for table in tqdm(self._tables.values(), "Checking", unit="game", leave=False):
            self.faults += [f"Game {table.id}: {fault}" for fault in self._judge_table(table)]
        self.tally["jobs found cut short"] = sum(
            process.log.read_text().count("did not end") for process in self._service.processes
        )
        self.tally["processes that died of a fault elsewhere"] = sum(each.crashes for each in self._service.processes)

    def _seat(self, number, seed):
        title = f"Game {number + 1}"
        if number % ON_A_FORUM:
            return BuiltInTable(start_game(self._gm, title), seed, self._web)
        board = self.havoc.forum()
        return ForumTable(start_game(self._gm, title, board), seed, board)

    def _go_round(self):
        """Says whether nothing is left to wait for."""
        for process in self._service.processes:
            process.keep_up()
        try:
            self._read_threads()
            self._be_the_gm()
            return len(self._ended) == len(self._tables) and not list(self._unfinished())
        except Error:
            connection.close()
            return False

    def _reports_out(self):
        return sum(min(max(table.open_turn, 0), self._turns + 1) for table in self._tables.values())

    def _read_threads(self):
        built_in = [table.id for table in self._tables.values() if isinstance(table, BuiltInTable)]
        fresh = set(ThreadPost.objects.filter(account="", game__in=built_in).values_list("pk", flat=True)) - self._seen
        for post in ThreadPost.objects.filter(pk__in=fresh):
            ref = f"answering {post.answers_id} for “{post.private_to}”" if post.answers_id else post.marker
            self._tables[post.game_id].said.append(evidence.Said(post.text, post.time, ref))
            self._seen.add(post.pk)

    def _be_the_gm(self):
        """Look in the forum for each post that the service is in doubt of, and end the games that have had enough."""
        for part in Part.objects.filter(state=Part.State.DOUBTFUL).select_related("post"):
            is_there = any(post.ref == part.marker for post in self._tables[part.post.game_id].said)
            with suppress(RefusedError):
                (delivery.confirm if is_there else delivery.send_again)(part.post.game_id, part.pk)
                self.tally["doubtful posts settled by the GM"] += 1
        self._ended = set(Game.objects.filter(status=Game.Status.FINISHED).values_list("pk", flat=True))
        for table in self._tables.values():
            if table.open_turn > self._turns and table.id not in self._ended and self._has_read_all(table):
                with suppress(RefusedError):
                    acts.end(table.id, self._gm, table.open_turn)

    def _has_read_all(self, table):
        """A forum is not read after the end, so a late order would go unanswered."""
        read_at = Game.objects.values_list("read_at", flat=True).get(pk=table.id)
        return isinstance(table, BuiltInTable) or (read_at and read_at > max(post.time for post in table.said))

    def _unfinished(self):
        for table in self._tables.values():
            if table.id not in self._ended:
                yield f"Game {table.id} is stuck in turn {table.open_turn}"
        for post in Outgoing.objects.pending():
            yield f"Game {post.game_id}: {post} was never sent. {post.error}"
        for title, game_id in self._broken.items():
            alarms = ThreadPost.objects.filter(game=game_id, text__contains="holding this game up").count()
            if alarms != 1:
                yield f"The GM of “{title}” was told {alarms} times"
        try:
            self._web.get("/healthz").raise_for_status()
        except httpx.HTTPError as error:
            yield f"/healthz is not well: {error}"

    def _judge_table(self, table):
        if isinstance(table, BuiltInTable):
            times = dict(ThreadPost.objects.filter(game=table.id).exclude(account="").values_list("text", "time"))
            for order in table.orders:
                order.time = times.get(f"also {order.line}")
        yield from evidence.posted_twice(table.said)
        for fate in evidence.fates(table.orders, table.said) if table.id in self._ended else ():
            self.tally[f"orders {fate if fate in evidence.FAIR_FATES else 'mishandled'}"] += 1
            if fate not in evidence.FAIR_FATES:
                yield fate
        # A token's calls are counted apart from everyone else's.
        token = logins.issue_token(User.objects.create_user(f"judge{table.id}"))
        export = self._web.get(f"/api/v1/games/{table.id}/export/", headers={"Authorization": f"Bearer {token}"})
        record = load_record(export.raise_for_status().content)
        self.tally["turns played, with the sign-ups"] += len(record.turns)
        yield from evidence.resolved_twice(record, table.said)
        yield from verify(record).faults


def _database_answers():
    with suppress(Error):
        connection.ensure_connection()
        return True
