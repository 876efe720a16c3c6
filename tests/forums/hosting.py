"""The stand-ins as fixtures, and games that are played on them."""

from dataclasses import replace

import pytest

from gamemaster.forums.connector import Credentials
from gamemaster.games import acts
from gamemaster.games.running import schedule
from gamemaster.games.setup import founding
from gamemaster.games.threads import connecting, remote
from tests.forums.standins.board import SECRET
from tests.forums.standins.discord import Discord
from tests.forums.standins.discourse import Discourse
from tests.forums.standins.nodebb import NodeBB
from tests.forums.standins.phpbb import PhpBB
from tests.forums.standins.xenforo import XenForo
from tests.games.stage import Stage

BOARDS = (XenForo, Discourse, NodeBB, PhpBB, Discord)


def on(*boards):
    return pytest.mark.parametrize("board", boards, indirect=True)


everywhere = on(*BOARDS)


@pytest.fixture
def board(request, clock_, monkeypatch):
    """XenForo, unless the test is `on` others."""
    monkeypatch.setenv("GAMEMASTER_PRIVATE_FORUMS", "127.0.0.1")
    network = remote.network
    monkeypatch.setattr(remote, "network", lambda: replace(network(), sleep=lambda seconds: None))
    board = getattr(request, "param", XenForo)()
    yield board
    board.close()


class Hosted(Stage):
    """A game on a stand-in."""

    @classmethod
    def connect(cls, board, gm, pretence, title="The Long War", options=None, **settings):
        stage = cls(founding.create_game(gm, title, options or {}, seed=title, **settings), pretence)
        stage.board = board
        connecting.connect(stage.game, board.kind, board.address, Credentials(board.username, SECRET))
        return stage

    def twin(self, title):
        """Another game of the same account. A stand-in has only one thread, so they share that too."""
        twin = Hosted(founding.create_game(self.gm, title, {}, seed=title), self._pretence)
        twin.board, connection = self.board, self.game.connection
        connection.pk, connection.game_id = None, twin.id
        connection.save()
        twin.game.set_venue(self.game.venue)
        return twin

    def start_only(self):
        acts.start(self.id, self.gm)
        self.wait()

    def begin(self):
        self.start_only()
        return self.settle()

    def settle(self):
        """Time passes, tick by tick, until nothing is left to send but what waits for a person."""
        self.wait()
        for _ in range(60):
            waiting = self.game.outbox.pending().order_by("not_before")
            if not waiting or waiting.filter(parts__state__in=("held", "doubtful")) or waiting.filter(failures__gt=2):
                return self
            due = waiting[0].not_before - self._pretence.time
            self.wait(seconds=max(due.total_seconds(), self.board.flood))
        raise AssertionError("The outbox does not empty.")

    def poll(self):
        self.wait(minutes=10)
        return self.settle()

    def finish_turn(self):
        self.sleep_until_deadline(seconds=schedule.FORUM_LAG.total_seconds())
        return self.settle()

    def post(self, name, text, private=False):
        self.sleep(seconds=1)
        return self.board.whisper(name, text) if private else self.board.add(name, text)

    def reports(self, number):
        """How often the forum has each part of that turn's report."""
        markers = self.game.outbox.filter(kind="report", result__turn__number=number).values_list("parts__marker")
        return [sum(marker in post.text for post in self.board.ours()) for (marker,) in markers]

    def said(self, to=None):
        return "\n".join(post.text for post in self.board.ours(to)).replace("\u200b", "").replace("\\", "")


@pytest.fixture
def hosted(board, gm, clock_):
    return Hosted.connect(board, gm, clock_).begin().seat_red_and_blue()
