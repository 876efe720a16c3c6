import re

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client

from gamemaster.games.models.links import ApiToken
from gamemaster.games.people import logins
from tests.web.visiting import visitor


def log_in(password, name="ada", page="/login/", address="192.0.2.1"):
    cache.clear()  # as if each request met another process
    return Client(REMOTE_ADDR=address).post(page, {"username": name, "password": password})


@pytest.fixture
def ada(db, quick):
    return User.objects.create_user("ada", password="right", is_staff=True)


@pytest.mark.parametrize("page", ["/login/", "/admin/login/"])
def test_guessing_is_stopped_at_both_doors_for_a_while(ada, clock_, page):
    for number in range(logins.MOST_FOR_A_NAME_AT_AN_ADDRESS):
        assert "Too many" not in log_in("wrong", page=["/login/", "/admin/login/"][number % 2]).text
    assert "Too many logins" in log_in("right", page=page).text
    assert log_in("right", page=page, address="192.0.2.2").status_code == 302
    clock_.time = clock_.time.replace(minute=logins.WINDOW_MINUTES)
    assert log_in("right", page=page).status_code == 302


@pytest.mark.parametrize("varied", ["name", "address"])
def test_changing_the_name_or_the_address_does_not_get_round_it(ada, monkeypatch, varied):
    monkeypatch.setattr(logins, "MOST_FOR_A_NAME_OR_AN_ADDRESS", 3)
    for number in range(3):
        log_in("wrong", **{varied: f"192.0.2.{number + 10}"})
    assert "Too many logins" in log_in("right").text


def test_logging_in_often_is_no_guessing(ada):
    assert {log_in("right").status_code for _ in range(12)} == {302}


def test_a_token_is_shown_once_and_works_until_it_is_revoked(stage):
    red = visitor(stage, "red")
    token = re.search(r'id="token" readonly value="([^"]+)"', red.post("/token/", {"issue": ""}).text)[1]
    assert token not in red.get("/token/").text + str(list(ApiToken.objects.values()))
    program = Client(headers={"Authorization": f"Bearer {token}"})
    assert program.get(f"/api/v1/games/{stage.id}/orders/").status_code == 200
    red.post("/token/", {"revoke": ""})
    assert program.get(f"/api/v1/games/{stage.id}/orders/").status_code == 401
