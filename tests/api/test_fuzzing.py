"""A short run of schemathesis. docs/api.md has the command for a long one."""

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, given, settings
from rest_framework.throttling import UserRateThrottle
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from gamemaster.games.incoming import posting
from gamemaster.games.people import logins
from tests.web.visiting import fight


@pytest.fixture
def schema(monkeypatch):
    monkeypatch.setattr(UserRateThrottle, "THROTTLE_RATES", {"user": None})
    # As Django's own test client does, keep the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/schema/?format=json", get_wsgi_application())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_no_request_gets_a_server_error_or_an_answer_outside_the_schema(stage, schema):
    fight(stage).game.players.filter(name="red").update(account=posting.account_of(stage.gm))
    headers = {"Authorization": f"Bearer {logins.issue_token(stage.gm)}"}
    statuses = set()

    def fuzz(case):
        for name, value in (("game", stage.id), ("turn", 1)):
            if name in (case.path_parameters or {}):
                case.path_parameters[name] = value
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        statuses.add(case.call_and_validate(headers=headers, checks=checks).status_code)

    briefly = settings(max_examples=4, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
    for operation in schema.get_all_operations():
        briefly(given(operation.ok().as_strategy())(fuzz))()
    assert statuses >= {200, 201, 409}
