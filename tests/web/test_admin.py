from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.auth.models import User

from gamemaster.games.models import Game

NEW = {"title": "Spring", "preset": "redrisk", "length": 2, "unit": "days", "time_zone": "Europe/London", "bots": 2}


@pytest.fixture
def desk(client, gm):
    client.force_login(gm)
    return client


def page_of(game_id):
    return f"/admin/games/game/{game_id}/change/"


def test_the_gm_creates_a_game_and_starts_it(desk):
    assert "Chains of moves" in desk.get("/admin/games/game/add/").text
    page = desk.post("/admin/games/game/add/", NEW | {"chains": "True", "modules": ["fatigue"]}, follow=True)
    game = Game.objects.get()
    assert "Start the game" in page.text
    assert (game.turn_length, game.players.count(), game.status) == (timedelta(days=2), 2, "draft")
    assert (game.options["chains"], game.options["modules"], game.options["hands"]) == (True, ["fatigue"], "open")
    desk.post(page_of(game.pk), {"act": "start", "turn": 0})
    assert Game.objects.get().status == "running"


@pytest.mark.parametrize(("fault", "why"), [({"bots": 46}, "room for 45"), ({"length": 999}, "60 days")])
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(desk, fault, why):
    assert why in desk.post("/admin/games/game/add/", NEW | fault).text
    assert not Game.objects.exists()


def test_a_button_pressed_on_a_stale_page_does_nothing(stage, desk):
    assert "Resolve turn 1 now" in desk.get(page_of(stage.id)).text
    desk.post(page_of(stage.id), {"act": "resolve", "turn": 1, "reason": "All are in."})
    stage.wait()
    assert "meant for turn 1" in desk.post(page_of(stage.id), {"act": "resolve", "turn": 1}, follow=True).text
    assert (stage.turn.number, stage.turn.state) == (2, "open")
    assert stage.said().count("All are in.") == 1


def test_the_desk_offers_a_resigned_seat(stage, desk):
    stage.post("green", "May I play?")
    stage.post("grey", 'join "Grey" Japan #808080')
    stage.post("blue", "resign")
    stage.finish_turn()
    assert "Give the seat" in desk.get(page_of(stage.id)).text
    desk.post(page_of(stage.id), {"act": "seat", "turn": 2, "side": stage.side("blue"), "player": ""})
    assert stage.owner("Argentina") == "Bot 1"


def test_a_gm_sees_only_their_own_games(stage, client):
    client.force_login(User.objects.create_superuser("other"))
    assert "The Long War" not in client.get("/admin/games/game/").text
    assert client.get(page_of(stage.id)).status_code == 404
    assert client.post(page_of(stage.id), {"act": "end", "turn": 1}).status_code == 404


def test_a_player_has_no_desk(stage, client):
    client.force_login(stage.user("red"))
    for address in ("/admin/games/game/add/", page_of(stage.id)):
        assert client.get(address).url.startswith("/admin/login/")


def test_the_admin_shows_no_secret(stage, desk):
    stage.post("red", "move 2 Brazil -> Venezuela", private=True)
    game = stage.game
    pages = desk.get(page_of(game.pk)).text + desk.get("/admin/games/game/").text
    assert "sent" in pages
    assert not any(secret in pages for secret in ("Venezuela", stage.turn.seed, game.card_seed))
    assert [model for model in admin.site._registry if model._meta.app_label == "games"] == [Game]


@pytest.mark.parametrize("field", ["root_seed", "position__decks", "turns__seed"])
def test_the_list_cannot_be_filtered_by_a_secret(stage, desk, field):
    assert desk.get(f"/admin/games/game/?{field}__startswith=t").status_code == 400


def test_an_overdue_turn_is_pointed_out(stage, desk):
    stage.sleep_until_deadline(minutes=5)
    assert "Turn 1 is overdue" in desk.get("/admin/games/game/").text
