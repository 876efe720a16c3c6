"""The GM's page for a game's forum."""

import base64
import html
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import padding
from django.contrib.auth.models import User
from django.urls import reverse

from gamemaster.games import venues
from gamemaster.games.imports import choosing
from gamemaster.games.models import Connection, Game, Part
from gamemaster.games.setup import founding
from tests.forums.hosting import on
from tests.forums.standins.board import SECRET
from tests.forums.standins.discourse import Discourse


@pytest.fixture
def desk(client, gm):
    client.force_login(gm)

    def desk(game, do=None, **fields):
        url = reverse("admin:games_game_forum", args=[game.pk])
        return client.post(url, {"do": do, **fields}, follow=True) if do else client.get(url)

    return desk


@pytest.fixture
def game(gm):
    return founding.create_game(gm, "The Long War", {})


def test_saving_tests_the_connection_and_keeps_the_secret_out_of_sight(desk, game, board, caplog):
    caplog.set_level("DEBUG")
    board.scopes = board.scopes[1:]
    page = desk(game, "save", kind="xenforo", address=board.address, secret=SECRET).text
    assert "lacks the scope thread:read" in page
    board.secret = "changed"
    refused = desk(game, "test").text
    assert "refused the key" in refused
    assert SECRET not in page + refused + caplog.text + str(Connection.objects.values().get())


def test_refused_credentials_are_neither_stored_nor_shown_again(desk, game, board):
    page = desk(game, "save", kind="xenforo", address=board.address, secret="wrong-secret").text
    assert "refused the key" in page
    assert "wrong-secret" not in page
    assert not Connection.objects.exists()


def test_a_stored_secret_never_goes_to_another_site(desk, game, board):
    desk(game, "save", kind="xenforo", address=board.address, secret=SECRET)
    elsewhere = board.address.replace("community", "elsewhere")
    assert "Give the password" in desk(game, "save", kind="xenforo", address=elsewhere).text
    desk(game, "save", kind="xenforo", address=board.address, longest_post=5000)
    assert Connection.objects.get().longest_post == 5000


def test_a_draft_moves_between_a_forum_saved_pages_and_the_thread_and_can_be_deleted(desk, gm, board, client):
    game = founding.create_game(gm, "Undecided", {})

    def connect():
        desk(game, "save", kind="xenforo", address=board.address, secret=SECRET)

    def where():
        found = Game.objects.get(pk=game.pk)
        return found.venue, hasattr(found, "connection"), hasattr(found, "saved_forum")

    connect()
    venues.leave(game.pk, Game.Venue.SAVED)
    assert where() == ("forum", True, False)
    desk(game, "disconnect")
    assert where() == ("thread", False, False)
    choosing.choose(game.pk, software="XenForo", gm_name="gm", time_zone="UTC")
    connect()
    assert where() == ("saved", False, True)
    venues.leave(game.pk, Game.Venue.SAVED)
    assert where() == ("thread", False, False)
    connect()
    client.post(reverse("admin:games_game_delete", args=[game.pk]), {"post": "yes"})
    assert (Game.objects.exists(), Connection.objects.exists()) == (False, False)


def test_a_changed_secret_key_asks_for_the_credentials_again(desk, hosted):
    Connection.objects.update(credentials="sealed under another key")
    hosted.poll()
    assert "must be entered again" in desk(hosted.game).text


def test_a_started_game_stays_in_its_thread_and_has_it_alone(desk, hosted, game, board):
    setup = {"kind": "xenforo", "secret": SECRET}
    assert "stays in its thread" in desk(hosted.game, "save", address=board.address.replace(".7/", ".8/"), **setup).text
    assert "stays on its forum" in desk(hosted.game, "disconnect").text
    assert "Another game is being played" in desk(game, "save", address=board.address, **setup).text


def test_a_gm_sees_only_their_own(desk, client, game):
    client.force_login(User.objects.create_superuser("other"))
    assert desk(game).status_code == desk(game, "test").status_code == 404


def test_a_report_that_cannot_be_posted_is_offered_for_pasting(desk, hosted, board):
    board.locked = True
    hosted.finish_turn()
    page, part = desk(hosted.game).text, Part.objects.last()
    assert "The thread is locked." in page
    assert f"{part.marker}.png" in page
    pasted = hosted.post("gm", html.unescape(re.search("<textarea.*?>(.*?)</textarea>", page, re.DOTALL)[1]))
    hosted.sleep(minutes=1)
    desk(hosted.game, f"there {part.pk}")
    assert (hosted.turn.number, hosted.turn.opened_at, hosted.results(1).count()) == (2, pasted.time, 1)
    assert "moved on" in desk(hosted.game, f"there {part.pk}").text


@on(Discourse)
def test_a_member_of_discourse_gets_a_key_without_an_administrator(desk, game, board):
    setup = {"kind": "discourse", "address": board.address}
    asked = parse_qs(urlsplit(desk(game, "ask", **setup).context["key_link"]).query)
    public_key = serialization.load_pem_public_key(asked["public_key"][0].encode())
    shown = base64.encodebytes(public_key.encrypt(json.dumps({"key": SECRET}).encode(), padding.PKCS1v15())).decode()
    assert "not the whole of the text" in desk(game, "save", secret=shown[:100], **setup).text
    assert "takes the credentials" in desk(game, "save", secret=shown, **setup).text
