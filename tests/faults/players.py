"""A game and its three players, who know only what its thread tells them. Red writes early and in public, Blue early
and in private, and Green races the deadline. Each order adds to the others, so every one must show in a report."""

import re
from contextlib import suppress
from datetime import timedelta
from itertools import count
from random import Random

import httpx
from django.contrib.auth.models import User
from django.test import Client

from gamemaster.forums.connector import Credentials
from gamemaster.games import acts
from gamemaster.games.people import logins
from gamemaster.games.setup import founding
from gamemaster.games.threads import connecting
from tests.faults.evidence import Order, Said, deadlines
from tests.faults.rigging import FastTime
from tests.forums.standins.board import SECRET, US

TURN_LENGTH = timedelta(minutes=6)
RACE = timedelta(seconds=10)  # Green writes within this of the deadline, on either side
LAG = timedelta(seconds=4)  # the forum shows a post up to this long after its time
HOMES = {"red": ("Brazil", "#ff0000"), "blue": ("Argentina", "#0000ff"), "green": ("Venezuela", "#00aa00")}
_CSRF = "d" * 32


def start_game(gm, title, board=None):
    game = founding.create_game(gm, title, {"silent_turns": 99, "absent_after": 99}, turn_length=TURN_LENGTH)
    if board:
        connecting.connect(game, board.kind, board.address, Credentials(board.username, SECRET))
    acts.start(game.pk, gm)
    return game.pk


class Table:
    """A subclass gives `said` and `_send`."""

    def __init__(self, game_id, seed):
        self.id, self.orders = game_id, []
        self._lots, self._amounts, self._clock = Random(f"{seed} {game_id}"), count(1000), FastTime()

    @property
    def open_turn(self):
        return max((post.reports + 1 for post in self.said if post.reports is not None), default=-1)

    def play(self, last_turn, stop):
        played = -1
        while not stop.wait(0.2) and (number := self.open_turn) <= last_turn:
            told = deadlines(self.said, number)
            if number > played and told and told[-1] > self._clock.time:
                self._play_turn(number, told[-1], stop)
                played = number

    def _play_turn(self, number, deadline, stop):
        report = next(post for post in self.said if post.reports == number - 1)
        for name, (home, colour) in HOMES.items():
            nation = f"{name.title()}mark"
            is_seated, early = nation in report.text, self._clock.seconds_until(deadline) * self._lots.uniform(0, 0.3)
            races = is_seated and name == "green"
            stop.wait(self._clock.seconds_until(deadline + RACE * self._lots.uniform(-1, 1)) if races else early)
            route = self._lots.choice(self.routes[name]) if is_seated else "post"
            # Like anyone who gets no answer, they try again while there is time.
            while not stop.is_set():
                line = f"move {next(self._amounts)} {home} -> Peru"
                order = Order(line, number, route)
                self._send(name, order, f"also {line}" if is_seated else f'join "{nation}" {home} {colour}')
                self.orders += [order] * is_seated
                if order.accepted is not None or self._clock.time > deadline or stop.wait(0.5):
                    break


class ForumTable(Table):
    routes = {"red": ["post"], "blue": ["private message"], "green": ["post", "private message"]}

    def __init__(self, game_id, seed, board):
        super().__init__(game_id, seed)
        self.board, self._said = board, {}

    @property
    def said(self):
        ours = [post for post in self.board.posts[1:] if post.author == US]
        for post in ours:
            if post.id not in self._said:
                self._said[post.id] = Said(post.text, _to_the_second(post.time), re.findall(r"gm\w+", post.text)[-1])
        return [self._said[post.id] for post in ours]

    def _send(self, name, order, text):
        post = self.board.add(name, text) if order.route == "post" else self.board.whisper(name, text)
        if name == "green":
            post.time = max(post.time - LAG * self._lots.random(), *(each.time for each in self.said))
        order.accepted, order.time = True, _to_the_second(post.time)


class BuiltInTable(Table):
    """Its players write over HTTP. The drill fills `said`, and at the end the orders' times, from the thread."""

    routes = {"red": ["post"], "blue": ["private message", "order box"], "green": ["post", "order box"]}

    def __init__(self, game_id, seed, web):
        super().__init__(game_id, seed)
        self.said, self._web = [], web
        self._headers = {name: _headers_of(User.objects.create_user(f"{name}{game_id}")) for name in HOMES}

    def _send(self, name, order, text):
        if order.route == "order box":
            path, body = f"/api/v1/games/{self.id}/orders/", {"json": {"turn": order.turn, "text": text}}
        else:
            private = {"private": "on"} if order.route == "private message" else {}
            path, body = f"/games/{self.id}/posts/", {"data": {"text": text, **private}}
        with suppress(httpx.TransportError):
            answer = self._web.post(path, headers=self._headers[name], **body)
            order.accepted = {200: True, 302: True, 409: False}.get(answer.status_code)


def _headers_of(user):
    browser = Client()
    browser.force_login(user)
    return {
        "Cookie": f"sessionid={browser.session.session_key}; csrftoken={_CSRF}",
        "X-CSRFToken": _CSRF,
        "Authorization": f"Bearer {logins.issue_token(user)}",
    }


def _to_the_second(time):
    return time.replace(microsecond=0)
