import pytest
from django.test import Client

from gamemaster.games.models import Account, Connection, Game
from gamemaster.games.models.links import PrivateLink
from gamemaster.games.people import links
from tests.games.stage import Stage
from tests.web.visiting import ATTACK, SECRET, by_link, player, visitor, with_token


def send(stage, client, text, turn=1, button="send"):
    return client.post(f"/games/{stage.id}/orders/", {"text": text, "turn": turn, button: ""}, follow=True)


def test_orders_from_the_box_are_carried_out_and_never_touch_the_thread(stage):
    posts = stage.game.thread.count()
    page = send(stage, by_link(stage, "red"), "Send 2 from Brazil to Venezuela")
    assert "Your orders are in" in page.text
    assert (stage.orders("red"), stage.game.thread.count()) == ([SECRET], posts)
    stage.finish_turn()
    assert stage.owner("Venezuela") == "red"


def test_what_was_read_as_talk_is_shown_after_sending(stage):
    page = send(stage, by_link(stage, "red"), "Send 2 from Brazil to Venezuela. I would put 3 on Brazil.").text
    assert "Your orders are in" in page
    assert "“I would put 3 on Brazil” was read as talk" in page


def test_checking_shows_the_reading_odds_and_arrows_and_stores_nothing(stage):
    page = send(stage, visitor(stage, "red"), ATTACK, button="check").text
    assert all(part in page for part in ("Not sent yet", "% chance", 'class="arrow attack"', "+rest"))
    assert stage.orders("red") == []


def test_the_box_opens_with_the_orders_that_stand(stage):
    stage.post("red", SECRET)
    assert "Venezuela\n</textarea>" in visitor(stage, "red").get(f"/games/{stage.id}/orders/").text


@pytest.mark.parametrize(
    ("turn", "past", "why"), [(0, -60, "written for turn 0"), (1, 1, "closed"), ("x", -60, "no turn")]
)
def test_late_or_stale_orders_are_refused_and_come_back_as_typed(stage, turn, past, why):
    stage.sleep_until_deadline(seconds=past)
    page = send(stage, visitor(stage, "red"), "my own words", turn)
    assert (page.status_code, why in page.text, "my own words" in page.text) == (400, True, True)
    assert not stage.game.posts.filter(private=True).exists()


def test_a_problem_is_shown_beside_the_text_as_typed(stage):
    page = send(stage, visitor(stage, "red"), "move 2 Brazil -> Japan").text
    assert "note problem" in page
    assert "Japan</textarea>" in page


@pytest.mark.parametrize("text", ["Good luck, all!", f"Turn 7 orders\n{SECRET}"])
def test_a_text_that_changes_nothing_is_not_said_to_be_in(stage, text):
    stage.post("red", "reinforce 1 Brazil")
    assert "Your orders are in" not in send(stage, visitor(stage, "red"), text).text


def test_a_double_click_adds_an_order_once(stage):
    red = visitor(stage, "red")
    for _ in range(2):
        send(stage, red, f"also {SECRET}")
    assert stage.orders("red") == [SECRET]


def test_the_box_needs_no_heading_where_posts_do(gm, clock_):
    stage = Stage.start(gm, clock_, {"reading": "marked"})
    stage.post("red", 'Orders\njoin "Red" Brazil #ff0000')
    stage.finish_turn()
    send(stage, visitor(stage, "red"), SECRET)
    assert stage.orders("red") == [SECRET]


def test_orders_sent_after_the_login_lapsed_are_not_lost(stage, client):
    assert "my own words" in send(stage, client, "my own words").text


def test_a_link_is_stable_is_not_stored_and_leaves_the_address_bar(stage, client):
    link = links.link_for(player(stage, "red"))
    assert link == links.link_for(player(stage, "red"))
    key = link.rstrip("/").rpartition("-")[2]
    assert client.get(link).url == f"/games/{stage.id}/orders/"
    assert key not in f"{list(PrivateLink.objects.values())}{dict(client.session)}"


def test_a_new_link_shuts_out_the_old_one_and_its_browsers(stage):
    old, thief, owner = links.link_for(player(stage, "red")), by_link(stage, "red"), by_link(stage, "red")
    page = owner.post(f"/games/{stage.id}/link/", {"do": "renew"}).text
    assert links.link_for(player(stage, "red")) in page
    assert Client().get(old).status_code == 404
    assert [each.get(f"/games/{stage.id}/orders/").status_code for each in (thief, owner)] == [403, 200]


def test_on_a_real_forum_a_login_plays_only_while_it_is_tied_to_a_link(stage):
    account = Account.objects.create(site="https://forum.example", member="1", name="Gamemaster")
    Connection.objects.create(game=stage.game, kind="xenforo", address="https://forum.example/t/1", account=account)
    stage.game.set_venue(Game.Venue.FORUM)
    orders = f"/api/v1/games/{stage.id}/orders/"
    # That forum's id for Red happens to be the one that this login would have here.
    assert with_token(stage, "red").get(orders).status_code == 403
    assert visitor(stage, "red").post(f"/games/{stage.id}/posts/", {"text": "hold"}).status_code == 404
    assert visitor(stage).get(f"/games/{stage.id}/").url.endswith("/overview/")
    ada = visitor(stage, "ada")
    ada.get(links.link_for(player(stage, "red")))
    ada.post(f"/games/{stage.id}/link/", {"do": "tie"})
    assert with_token(stage, "ada").get(orders).status_code == 200
    assert 'href="https://forum.example/t/1"' in send(stage, ada, SECRET).text
    assert stage.orders("red") == [SECRET]
    links.revoke(player(stage, "red"))
    assert with_token(stage, "ada").get(orders).status_code == 403
