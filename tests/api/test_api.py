import pytest
from django.core.management import call_command
from rest_framework.throttling import UserRateThrottle

from gamemaster.api.answers import Paging
from tests.web.visiting import ATTACK, SECRET, fight, with_token


def call(client, address, body=None, status=200):
    address = f"/api/v1/games/{address}"
    answer = client.get(address) if body is None else client.post(address, body, "application/json")
    assert answer.status_code == status, answer.text
    return answer.json()


def test_a_whole_game_is_run_and_played_by_api(stage, client):
    gm, ada, bo = (with_token(stage, name) for name in ("gm", "ada", "bo"))
    game = call(gm, "", {"title": "By wire", "turn_minutes": 60}, 201)["id"]
    call(client, f"{game}/", status=404)
    call(gm, f"{game}/acts/start/", {})
    stage.wait()
    for who, name, home, colour in ((ada, "Ada's *own*", "Brazil", "#FF0000"), (bo, "Bo", "Argentina", "#0000ff")):
        receipt = call(who, f"{game}/sign-ups/", {"name": name, "territories": [home], "colour": colour})
        assert (receipt["problems"], home in receipt["orders"][0]["note"]) == ([], True)
    call(gm, f"{game}/acts/resolve/", {"turn": 0})
    stage.wait()
    call(ada, f"{game}/orders/", {"turn": 1, "text": SECRET})
    stage.wait(minutes=61)

    position = call(ada, f"{game}/position/")
    assert position["nations"][0]["name"] == "Ada's *own*"
    assert [each["name"] for each in position["territories"] if each["side"] == position["you"]] == [
        "Venezuela",
        "Brazil",
    ]
    assert SECRET in call(client, f"{game}/turns/1/report/")["text"]
    assert "units_moved" in [event["kind"] for event in call(client, f"{game}/turns/1/events/")["results"]]
    assert client.get(f"/api/v1/games/{game}/turns/1/map/", headers={"Accept": "image/png"}).content.endswith(b"turn 1")
    assert call(gm, f"{game}/acts/end/", {"turn": 2, "reason": "Enough."})["status"] == "finished"
    assert call(client, f"{game}/acts/")["results"][-1]["reason"] == "Enough."
    assert call(client, f"{game}/export/")["cards"]["seed"]


def test_the_gm_corrects_a_game_by_api(stage):
    gm, red = with_token(fight(stage), "gm"), stage.side("red")

    def act(name, status=200, **body):
        return call(gm, f"{stage.id}/acts/{name}/", {"turn": stage.turn.number, **body}, status)

    assert act("roll-back", to=1, revision=1)["revision"] == 2
    assert "rolled back since" in act("pause", 409, revision=1)["detail"]
    act("set-orders", side=red, text=SECRET)
    act("resolve-again")
    stage.wait(seconds=1)
    act("change-board", land={"Japan": {"side": red, "units": 4}})
    assert [stage.owner(name) for name in ("Argentina", "Venezuela", "Japan")] == ["blue", "red", "red"]
    assert act("change-rules", options={"hands": "secret"})["options"]["hands"] == "secret"
    deadline = stage.turn.deadline
    act("extend", deadline=call(gm, f"{stage.id}/")["turn"]["deadline"], minutes=90)
    assert (stage.turn.deadline - deadline).total_seconds() == 90 * 60
    stage.post("blue", "resign")
    stage.finish_turn()
    act("seat-bot", side=stage.side("blue"))
    assert stage.game.players.filter(is_bot=True).count() == 1


def test_a_dry_run_gives_the_receipt_and_stores_nothing(stage):
    red = with_token(stage, "red")
    receipt = call(red, f"{stage.id}/orders/dry-run/", {"turn": 1, "text": ATTACK})
    assert "% chance" in receipt["orders"][1]["note"]
    assert call(red, f"{stage.id}/orders/")["orders"] == []
    assert call(red, f"{stage.id}/orders/", {"turn": 1, "text": ATTACK}) == receipt


@pytest.mark.parametrize(
    ("who", "address", "body", "status", "why"),
    [
        ("red", "{}/orders/", {"turn": 7, "text": "hold"}, 409, "this is turn 1"),
        ("red", "{}/orders/", {"turn": 1}, 400, "text: This field is required"),
        ("red", "{}/orders/", "[" * 100_000, 400, "nested"),
        ("red", "{}/nothing/", {}, 404, "no such address"),
        ("red", "", {"title": "Mine"}, 403, "Only a GM"),
        ("ada", "{}/sign-ups/", {"name": "A", "territories": ["Oz"], "colour": "#123456"}, 409, "no territory “Oz”"),
        ("gm", "", {"title": "Odd", "options": {"hands": "sticky"}}, 400, "sticky"),
        ("gm", "{}/acts/pause/", {"turn": 0}, 409, "meant for turn 0"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_says_why(stage, who, address, body, status, why):
    assert why in call(with_token(stage, who), address.format(stage.id), body, status)["detail"]


def test_options_is_refused(stage):
    assert with_token(stage, "red").options(f"/api/v1/games/{stage.id}/orders/").status_code == 405


def test_lists_come_in_pages(stage, client, monkeypatch):
    monkeypatch.setattr(Paging, "page_size", 1)
    first = call(client, f"{fight(stage).id}/turns/")
    assert (first["count"], [turn["number"] for turn in client.get(first["next"]).json()["results"]]) == (2, [1])


def test_each_caller_is_throttled_alone(stage, client, monkeypatch):
    monkeypatch.setattr(UserRateThrottle, "THROTTLE_RATES", {"user": "2/hour"})
    answers = [client.get("/api/v1/games/", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    call(with_token(stage, "red"), "")


def test_the_schema_is_valid_and_complete(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
