import pytest
from django.contrib.auth.models import User

from gamemaster.games import acts
from gamemaster.games.running import turns
from gamemaster.games.setup import founding
from gamemaster.web import pages
from tests.games.stage import Stage
from tests.web.visiting import SECRET, visitor


def read(stage, name=None, tail=""):
    answer = visitor(stage, name).get(f"/games/{stage.id}/{tail}")
    assert answer.status_code == 200
    return answer.text


def test_the_list_has_started_games_only(stage, client):
    draft = founding.create_game(stage.gm, "Not yet", {})
    page = client.get("/").text
    assert "The Long War" in page
    assert "Not yet" not in page
    assert client.get(draft.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(("onward", "lands"), [("/games/1/", "/games/1/"), ("https://elsewhere.example/", "/")])
def test_registering_logs_in_and_goes_back_within_the_site(db, quick, client, onward, lands):
    form = {"username": "ada", "password1": "long enough 1", "password2": "long enough 1", "next": onward}
    assert client.post("/register/", form).url == lands
    assert "Log out" in client.get("/").text
    assert not User.objects.get().is_staff


@pytest.mark.parametrize(("name", "why"), [("RED", "already exists"), ("GameMaster", "reports"), ("x" * 31, "30")])
def test_a_name_that_will_not_do_is_refused_with_the_reason(stage, client, name, why):
    form = {"username": name, "password1": "long enough 1", "password2": "long enough 1"}
    assert why in client.post("/register/", form).text


def test_posting_needs_a_login(stage, client):
    assert client.post(f"/games/{stage.id}/posts/", {"text": "hold"}).url.startswith("/login/")


def test_the_page_after_posting_has_the_receipt(stage):
    page = visitor(stage, "red").post(f"/games/{stage.id}/posts/", {"text": "move 4 Brazil -> Argentina"}, follow=True)
    assert "% chance" in page.text


def test_a_refused_post_comes_back_as_typed(stage):
    page = visitor(stage, "red").post(f"/games/{stage.id}/posts/", {"text": "word " * 3000})
    assert (page.status_code, page.text.count("word "), "10,000 characters" in page.text) == (400, 3000, True)


def test_private_orders_show_only_to_their_writer(stage):
    before = read(stage, "blue", "pulse/")
    visitor(stage, "red").post(f"/games/{stage.id}/posts/", {"text": SECRET, "private": ""})
    assert "Brazil -&gt; Venezuela" in read(stage, "red")
    assert not any("-&gt; Venezuela" in read(stage, name) for name in (None, "blue", "gm"))
    assert read(stage, "blue", "pulse/") == before


def test_a_resolved_turn_shows_nothing_until_it_is_published(stage):
    stage.post("red", SECRET, private=True)
    acts.resolve_now(stage.id, stage.gm, 1)
    turns.resolve(stage.id, 1)
    page = read(stage)
    assert "on its way" in page
    assert "-&gt; Venezuela" not in page
    assert not any(turn.seed in page for turn in stage.game.turns.filter(number__gte=1))


def test_secret_cards_are_told_to_their_holder_alone(gm, clock_):
    stage = Stage.start(gm, clock_, {"hands": "secret"}).seat_red_and_blue()
    stage.post("blue", "move all Argentina -> Peru")
    stage.post("red", "reinforce rest Brazil\nmove all Brazil -> Argentina")
    stage.finish_turn()
    [card] = stage.game.load_position().sides[stage.side("red")].hand
    assert "for your eyes only" in read(stage, "red")
    assert card.name in read(stage, "red")
    assert card.name not in read(stage, "blue")


def test_players_text_stays_text(stage):
    stage.post("red", "<script>alert(1)</script> ![x](https://spy.example/x.png) [y](javascript:alert(1))")
    page = read(stage)
    assert "&lt;script&gt;alert(1)" in page
    assert not any(live in page for live in ("<script>alert", 'src="https://spy', 'href="javascript'))


@pytest.mark.parametrize("name", ["Jade Compact", "*Stars* & <b>Stripes</b>", "[/b]_x_"])
def test_the_sign_up_form_seats_a_nation_under_the_name_typed(stage, name):
    form = {"name": name, "territory": "Brazil", "colour": "#00a86b", "anywhere": "on"}
    visitor(stage, "jade").post(f"/games/{stage.id}/join/", form)
    stage.finish_turn()
    assert stage.game.load_position().sides[stage.side("jade")].name == name
    assert "<b>Stripes" not in read(stage, "jade")


def test_where_land_is_dealt_the_sign_up_form_asks_for_none(gm, clock_):
    stage = Stage.start(gm, clock_, {"preset": "classic"}, bots=2)
    assert 'name="territory"' not in read(stage, "jade")
    visitor(stage, "jade").post(f"/games/{stage.id}/join/", {"name": "Jade", "colour": "#00a86b"})
    assert stage.orders("jade") == ['join "Jade" #00a86b']


def test_a_post_is_edited_only_by_its_writer(stage):
    address = f"/games/{stage.id}/posts/{stage.post('red', 'hold').pk}/edit/"
    assert visitor(stage, "blue").post(address, {"text": "resign"}).status_code == 404
    stage.sleep(seconds=1)
    assert "edited" in visitor(stage, "red").post(address, {"text": SECRET}, follow=True).text
    assert stage.orders("red") == [SECRET]


def test_each_turn_is_a_page_and_a_long_one_comes_in_parts(stage, monkeypatch):
    monkeypatch.setattr(pages, "POSTS_A_PAGE", 3)
    posts = [stage.post("red", f"Speech number {number}!") for number in range(4)]
    assert "How to join" in read(stage, tail="?page=0")
    assert [f"number {n}!" in read(stage) for n in range(4)] == [False, False, True, True]
    assert [f"number {n}!" in read(stage, tail="?page=1&part=1") for n in range(4)] == [True, True, False, False]
    assert pages.Pages(stage.game, "").address_of(posts[0]).endswith(f"?page=1&part=1#post-{posts[0].pk}")
    for turn in ("2", "-1", "x"):
        assert visitor(stage).get(f"/games/{stage.id}/?page={turn}").status_code == 404


def test_the_pulse_changes_with_a_report_whose_map_is_served(stage, client):
    before = read(stage, tail="pulse/")
    stage.finish_turn()
    assert read(stage, tail="pulse/") != before
    assert stage.game.latest_map() in read(stage)
    assert client.get(stage.game.latest_map()).content.endswith(b"turn 1")


def test_the_page_says_when_the_game_is_paused_or_over(stage):
    stage.post("red", SECRET)
    stage.finish_turn()
    acts.pause(stage.id, stage.gm, 2)
    assert "orders are still taken" in read(stage, "red")
    acts.end(stage.id, stage.gm, 2)
    stage.wait()
    for name in (None, "red", "onlooker"):
        page = read(stage, name)
        assert "Won by Red" in page
        assert "Join the game" not in page
