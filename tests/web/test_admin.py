from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from selectolax.lexbor import LexborHTMLParser

from gamemaster.games import acts
from gamemaster.games.desk import player_forms
from gamemaster.games.desk.views import ACTS
from gamemaster.games.models import Game, Territory
from gamemaster.games.people import links
from gamemaster.rules.options import settle_options
from gamemaster.rules.presets import PRESETS
from tests.games.stage import Stage

GAMES = "/admin/games/game/"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TABLE = "Territory,Owner,Units\nBrazil,Red,9\nPeru,Jade Compact,2\nJapan,Jade Compact,4\nUral,Hermits,1"


@pytest.fixture
def desk(client, gm):
    client.force_login(gm)
    return client


def as_filled(page):
    """What a browser would send for the page's form if nothing were touched."""
    data = {}
    for node in LexborHTMLParser(page.text).css("#content form :is(input, select, textarea)"):
        has = node.attributes
        if node.tag == "select":
            value = (node.css_first("[selected]") or node.css_first("option")).attributes["value"]
        else:
            value = (
                node.text().removeprefix("\n")
                if node.tag == "textarea"
                else has.get("value", "on" * ("checked" in has))
            )
        if has.get("type") not in ("radio", "checkbox", "file") or "checked" in has:
            data.setdefault(has["name"], []).append(value or "")
    return data


def send(desk, address, changes=None):
    return desk.post(address, as_filled(desk.get(address)) | (changes or {}), follow=True)


def page_of(game_id):
    return f"{GAMES}{game_id}/change/"


def act_of(game_id, name):
    return f"{GAMES}{game_id}/do/{name}/"


def test_the_gm_creates_a_game_and_starts_it(desk):
    wishes = {"title": "Spring", "turn_length": "2 days", "bots": 2, "rule-chains": "True", "rule-modules": "fatigue"}
    assert "Start the game" in send(desk, f"{GAMES}add/", wishes).text
    game = Game.objects.get()
    assert (game.turn_length, game.players.count(), game.status) == (timedelta(days=2), 2, "draft")
    assert (game.options["chains"], game.options["modules"], game.options["hands"]) == (True, ["fatigue"], "open")
    send(desk, act_of(game.pk, "start"))
    assert Game.objects.get().status == "running"


@pytest.mark.parametrize("preset", PRESETS)
def test_options_left_alone_follow_the_preset(desk, preset):
    send(desk, f"{GAMES}add/", {"title": "Spring", "rule-preset": preset})
    game = Game.objects.get()
    assert game.options == settle_options({"preset": preset})
    assert "already so" in send(desk, act_of(game.pk, "rules")).text


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_of_any_preset_can_be_previewed_edited_and_resolved_again_alike(desk, gm, clock_, preset, monkeypatch):
    monkeypatch.setattr(player_forms, "render_png", lambda scene: b"")
    stage = Stage.start(gm, clock_, {"preset": preset}, bots=3)
    for _ in range(3):
        stage.finish_turn()
    assert "Standings" in send(desk, act_of(stage.id, "preview")).text
    assert "already so" in send(desk, act_of(stage.id, "board")).text
    position = stage.game.position
    send(desk, act_of(stage.id, "roll-back"))
    send(desk, act_of(stage.id, "resolve-again"))
    stage.wait()
    assert (stage.game.position, stage.results(2).count()) == (position, 2)


@pytest.mark.parametrize(
    ("fault", "why"),
    [({"bots": 46}, "room for 45"), ({"turn_length": "999 days"}, "60 days"), ({"beat": "fixed", "times": ""}, "Say")],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(desk, fault, why):
    assert why in send(desk, f"{GAMES}add/", {"title": "Spring"} | fault).text
    assert not Game.objects.exists()


def test_a_game_run_by_hand_is_taken_over_and_goes_on(desk, clock_):
    User.objects.create_user("ada")
    upload = SimpleUploadedFile("turn.csv", TABLE.replace(",", ";").encode("utf-16"))
    assert (
        "Unclaimed: Alaska"
        in send(desk, f"{GAMES}take-over/", {"title": "Old", "upload": upload, "turn": 12, "next_set": 14}).text
    )
    stage = Stage(Game.objects.get(), clock_)
    seating = act_of(stage.id, "seating")
    assert "Nobody here is called" in send(desk, seating, {"account-p1": "nobody"}).text
    seats = {"account-p1": "Ada", "hand-p1": "3 cavalry", "account-p2": "bot"}
    assert "Nobody plays Hermits" in send(desk, seating, seats).text
    send(desk, act_of(stage.id, "start"))
    stage.wait()
    assert desk.get(seating).status_code == 404
    stage.post("ada", "redeem\nreinforce rest Brazil")
    stage.finish_turn()
    assert stage.turn.number == 13
    assert stage.game.territories.get(name="Brazil").units == 9 + 3 + 14


def test_a_table_with_mistakes_makes_no_game_and_is_kept_for_mending(desk):
    page = send(desk, f"{GAMES}take-over/", {"title": "Old", "pasted": TABLE.replace("Brazil", "Brasilia")})
    assert all(told in page.text for told in ("Line 2: there is no territory", "Jade Compact,2"))
    assert not Game.objects.exists()


def test_a_game_is_played_on_the_gms_own_board(desk):
    with (EXAMPLES / "isles.png").open("rb") as picture, (EXAMPLES / "isles.csv").open("rb") as table:
        page = send(desk, f"{GAMES}add/", {"title": "Isles", "picture": picture, "board_table": table})
    game = Game.objects.get()
    assert "Your own board" in page.text
    assert game.territories.filter(name="Greywood").exists()
    assert desk.get(f"{GAMES}{game.pk}/map.png").content.startswith(b"\x89PNG")
    desk.post(f"{GAMES}{game.pk}/delete/", {"post": "yes"})
    assert not Game.objects.exists()


@pytest.mark.parametrize(("link", "territories"), [("parallel", ["Greywood A", "Greywood B"]), ("ring", [])])
def test_an_own_board_has_parallel_worlds_but_no_ring(desk, link, territories):
    with (EXAMPLES / "isles.png").open("rb") as picture, (EXAMPLES / "isles.csv").open("rb") as table:
        chosen = {"title": "Isles", "picture": picture, "board_table": table, "rule-worlds": 2, "rule-world_link": link}
        page = send(desk, f"{GAMES}add/", chosen)
    assert sorted(Territory.objects.filter(name__startswith="Greywood").values_list("name", flat=True)) == territories
    if territories:
        assert desk.get(f"{GAMES}{Game.objects.get().pk}/map.png").content.startswith(b"\x89PNG")
    else:
        assert "Make the worlds parallel instead" in page.text


def test_the_gm_revokes_a_leaked_link(stage, desk):
    player = stage.game.players.get(name="red")
    leaked = links.link_for(player)
    send(desk, act_of(stage.id, "link"), {"side": player.side})
    stage.wait()
    assert links.link_for(player) != leaked
    assert "revoked the private link of red" in stage.said()


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("resolve", {}),
        ("pause", {}),
        ("extend", {}),
        ("schedule", {"beat": "fixed"}),
        ("rules", {"rule-chains": "True"}),
        ("orders?side=p1", {"text": "hold"}),
        ("board", {"owner0": "p1", "units0": 3}),
        ("seat?side=p1", {"player": 0}),
        ("look", {}),
        ("roll-back", {}),
        ("end", {}),
    ],
)
def test_a_form_sent_twice_acts_once_and_is_announced_with_its_reason(stage, desk, name, changes):
    name, mark, query = name.partition("?")
    address = act_of(stage.id, name) + mark + query
    data = as_filled(desk.get(address)) | changes | {"reason": "For a <reason>"}
    for _ in range(2):
        desk.post(address, data)
        stage.wait()
    assert stage.said().count("For a &lt;reason&gt;") == 1


def test_a_stale_form_of_the_board_changes_only_what_was_touched(stage, desk):
    address = act_of(stage.id, "board")
    stale = as_filled(desk.get(address))
    send(desk, address, {"owner0": "p1", "units0": 3})
    desk.post(address, stale | {"owner1": "p2", "units1": 2})
    assert stage.game.territories.exclude(side="").count() == 4


def test_the_desk_shows_who_is_missing_and_what_was_not_understood(stage, desk):
    stage.post("red", "reinforce 3 Brazil\nmove 2 from Brazil to Japan")
    page = desk.get(page_of(stage.id)).text
    assert all(told in page for told in ("Orders from 1 of 2", "not understood", "Brazil to Japan", ">missing<"))
    stage.post("red", "move 2 from Brazil to Peru")
    assert "not understood" not in desk.get(page_of(stage.id)).text


def test_the_desk_shows_what_a_missing_player_may_have_meant_as_orders(stage, desk):
    stage.post("red", "I would put 3 on Brazil")
    assert "I would put 3 on Brazil" in desk.get(page_of(stage.id)).text
    stage.post("red", "3 on Brazil")
    assert "read as talk" not in desk.get(page_of(stage.id)).text


def test_the_desk_shows_a_failed_delivery(stage, desk):
    acts.pause(stage.id, stage.gm, 1)
    stage.game.outbox.pending().update(error="The forum refused the login.", attempts=2)
    assert "Tried 2 times" in desk.get(page_of(stage.id)).text


def test_a_gm_sees_only_their_own_games(stage, client):
    client.force_login(User.objects.create_superuser("other"))
    assert "The Long War" not in client.get(GAMES).text
    pages = [f"{GAMES}{stage.id}/{page}" for page in ("change/", "pulse/", "map.png", "rulings/", "amendments.json")]
    pages += [f"{GAMES}{stage.id}/{page}" for page in ("forum/", "saved-pages/", "saved-pages/settings/")]
    for address in (*pages, *(act_of(stage.id, name) for name in ACTS)):
        assert client.get(address).status_code == 404
        assert client.post(address, {"turn": 1, "revision": 1}).status_code == 404


def test_no_list_offers_a_choice_that_the_browser_refuses(stage, desk):
    pages = [f"{GAMES}{page}" for page in ("add/", "take-over/")]
    pages += [f"{GAMES}{stage.id}/{page}" for page in ("forum/", "rulings/", "saved-pages/settings/")]
    blanks = {}
    for address in (*pages, *(act_of(stage.id, name) for name in ACTS)):
        for option in LexborHTMLParser(desk.get(address).text).css('select > option[value=""]'):
            blanks[option.text()] = blanks.get(option.text()) or "required" in option.parent.attributes
    assert "As the page suggests" in blanks
    assert [text for text, required in blanks.items() if required] == []


def test_a_player_has_no_desk(stage, client):
    client.force_login(stage.user("red"))
    for address in (f"{GAMES}add/", page_of(stage.id), act_of(stage.id, "end")):
        assert client.get(address).url.startswith("/admin/login/")


def test_no_page_shows_a_secret_until_it_is_asked_for(gm, clock_, desk):
    stage = Stage.start(gm, clock_, {"hands": "secret"}).seat_red_and_blue()
    send(desk, act_of(stage.id, "board"), {"hand-p1": "artillery"})
    stage.post("red", "move 2 Brazil -> Venezuela\nmove 1 from Brazil to Japan, my precious", private=True)
    pages = desk.get(page_of(stage.id)).text + desk.get(GAMES).text + send(desk, act_of(stage.id, "preview")).text
    pages += "".join(desk.get(f"{act_of(stage.id, name)}?side=p1").text for name in ACTS if name != "rules")
    secrets = ("&gt; Venezuela", "precious", '"artillery"', "holds artillery", stage.turn.seed, stage.game.card_seed)
    assert [secret for secret in secrets if secret in pages] == []
    registered = {model.__name__ for model in admin.site._registry if model._meta.app_label == "games"}
    assert registered == {"Game"}
    looked = send(desk, act_of(stage.id, "look")).text
    assert all(secret in looked for secret in ("&gt; Venezuela", "precious", "artillery"))


def test_the_list_cannot_be_filtered_by_a_secret(stage, desk):
    assert "The Long War" in desk.get(f"{GAMES}?root_seed__startswith=wrong").text


def test_an_overdue_turn_is_pointed_out(stage, desk):
    stage.sleep_until_deadline(minutes=5)
    assert "Turn 1 is overdue" in desk.get(GAMES).text
