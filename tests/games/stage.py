"""A game on a stopped clock, played through the same functions and tasks as a real one."""

from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.auth.models import User

from gamemaster.games import acts, clock
from gamemaster.games.incoming import posting
from gamemaster.games.models import Game, Outgoing, Result
from gamemaster.games.operating import embedded
from gamemaster.games.outgoing import bulletins
from gamemaster.games.setup import founding
from gamemaster.play.edits import Edit, Garrison

START = datetime(2027, 3, 1, 9, tzinfo=UTC)


class Stage:
    def __init__(self, game, pretence):
        self.id, self.gm, self._pretence = game.pk, game.gm, pretence

    @classmethod
    def start(cls, gm, pretence, options=None, **settings):
        stage = cls(founding.create_game(gm, "The Long War", options or {}, seed="tests", **settings), pretence)
        acts.start(stage.id, gm)
        stage.wait()
        return stage

    @property
    def game(self):
        return Game.objects.get(pk=self.id)

    @property
    def turn(self):
        return self.game.current_turn()

    def user(self, name):
        return User.objects.get_or_create(username=name)[0]

    def side(self, name):
        return self.game.players.get(name=name).side

    def sleep(self, **time):
        """Time passes with the service down."""
        self._pretence.time += timedelta(**time)

    def sleep_until_deadline(self, **past):
        self._pretence.time = self.turn.deadline + timedelta(**past)

    def wait(self, **time):
        """Time passes, and then the tick comes."""
        self.sleep(**time)
        embedded.catch_up()

    def finish_turn(self):
        self.sleep_until_deadline(seconds=1)
        self.wait()

    def post(self, name, text, private=False):
        self.sleep(seconds=1)
        return posting.write(self.id, self.user(name), text, private=private)

    def post_unseen(self, name, text):
        """A post that the forum has and the service has not read."""
        account = posting.account_of(self.user(name))
        return self.game.thread.create(account=account, author=name, text=text, time=clock.now())

    def edit(self, post, text):
        self.sleep(seconds=1)
        return posting.edit(self.id, self.user(post.author), post.pk, text)

    def seat_red_and_blue(self):
        """On to turn 1, with 5 units each: Red in Brazil and Blue in Argentina. Peru borders both."""
        self.post("red", 'join "Red" Brazil #ff0000')
        self.post("blue", 'join "Blue" Argentina #0000ff')
        self.finish_turn()
        return self

    def clear(self, territory):
        acts.change_board(self.id, self.gm, self.turn.number, Edit({territory: Garrison(None, 0)}))

    def orders(self, name):
        return [order.line for order in self.turn.orders.filter(side=self.side(name))]

    def owner(self, territory):
        side = self.game.territories.get(name=territory).side
        return self.game.players.get(side=side).name if side else None

    def results(self, number):
        return Result.objects.filter(turn__game=self.id, turn__number=number)

    def reports(self, number):
        """The posts in the thread that report that turn."""
        markers = Outgoing.objects.filter(kind="report", result__in=self.results(number)).values("marker")
        return list(self.game.thread.filter(marker__in=markers))

    def said(self):
        """Everything that we have posted in public."""
        return "\n".join(self.game.thread.filter(account="", private_to="").values_list("text", flat=True))


def receipts(post):
    return [reply.text for reply in post.replies.all()]


@pytest.fixture
def quick(settings, monkeypatch):
    """No drawing and no slow password hashes. The tests of the commands draw real maps."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr(bulletins, "render_png", lambda scene: b"\x89PNG " + scene.title.encode())


@pytest.fixture
def clock_():
    with clock.stopped_at(START) as pretence:
        yield pretence


@pytest.fixture
def gm(db, quick):
    return User.objects.create_user("gm", is_staff=True)


@pytest.fixture
def stage(gm, clock_):
    return Stage.start(gm, clock_).seat_red_and_blue()
