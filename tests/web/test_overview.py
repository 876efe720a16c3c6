import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.games import acts
from gamemaster.games.running import turns
from gamemaster.web import chart
from tests.web.visiting import SECRET, fight, visitor


def page(stage, client, tail):
    answer = client.get(f"/games/{stage.id}/{tail}")
    assert answer.status_code == 200
    return answer.text


def test_each_published_turn_has_its_report_and_map(stage, client):
    fight(stage)
    assert "The Long War: turn 1" in page(stage, client, "overview/")
    earlier = page(stage, client, "overview/?turn=0")
    assert "The Long War: sign-ups" in earlier
    assert client.get(re.search(r'<img src="([^"]*/maps/[^"]*)"', earlier)[1]).content.endswith(b"turn 0")


@pytest.mark.parametrize("turn", ["1", "-1", "x", "²", "9" * 5000, ""])
def test_a_turn_that_is_not_published_is_not_found(stage, client, turn):
    stage.post("red", SECRET, private=True)
    acts.resolve_now(stage.id, stage.gm, 1)
    turns.resolve(stage.id, 1)
    assert client.get(f"/games/{stage.id}/overview/?turn={turn}").status_code == 404
    assert client.get(f"/games/{stage.id}/dice/1/").status_code == 404


def test_the_chart_shows_land_and_units(stage):
    land, units = chart.charts(fight(stage).game, 0, 1)
    assert [(line.name, line.last) for line in land.lines] == [("Red", 2), ("Blue", 1)]
    assert {line.name: line.last for line in units.lines}["Blue"] == stage.game.territories.get(name="Peru").units
    assert land.lines[0].points == "38.0,130.0 330.0,90.0"


def test_a_longer_game_takes_no_more_queries_and_reads_no_more_positions(stage, client, monkeypatch):
    monkeypatch.setattr(chart, "MOST_TURNS", 3)
    costs = []
    for _ in range(2):
        for _ in range(3):
            stage.post("red", "hold")
            stage.finish_turn()
        with CaptureQueriesContext(connection) as queries:
            text = page(stage, client, "overview/")
        costs.append((len(queries), len(re.search(r'points="([^"]*)"', text)[1].split())))
    assert costs[0] == costs[1]


def test_the_latest_map_keeps_its_address_and_is_sent_only_when_new(stage, client):
    address = f"/games/{stage.id}/map.png"
    known = {"If-None-Match": client.get(address)["ETag"]}
    assert client.get(address, headers=known).status_code == 304
    stage.finish_turn()
    assert client.get(address, headers=known).content.endswith(b"turn 1")


def test_the_dice_page_has_the_seed_and_every_die(stage, client):
    result = fight(stage).results(1).get()
    [battle] = [event for event in result.events if event["kind"] == "battle_fought"]
    text = page(stage, client, "dice/1/")
    assert result.seed in text
    shown = [int(die) for die in re.findall(r'data-faces="6">(\d)', text)]
    assert shown == [die for attack, defence, *_ in battle["rolls"] for die in attack + defence]


def test_the_rules_page_has_the_rules_in_force(stage, client):
    stage.game.amendments.create(number=1, text="No singing.")
    stage.game.amendments.create(number=2, text="No dancing.", state="fallen")
    text = page(stage, client, "rules/")
    assert ["Continent bonuses" in text, "No singing" in text, "No dancing" in text] == [True, True, False]


def test_a_nations_name_stays_text(stage, client):
    stage.post("jade", 'join "<i>Jade</i>" Japan #00a86b')
    stage.finish_turn()
    text = page(stage, client, "overview/")
    assert "&lt;i&gt;Jade" in text
    assert "<i>Jade" not in text


def test_a_dispute_is_acknowledged_on_its_own_page(stage):
    answer = visitor(stage, "red").post(f"/games/{stage.id}/rulings/", {"do": "dispute", "text": "Why?"}, follow=True)
    assert "The GM has been asked" in answer.text
