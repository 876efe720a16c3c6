import os
import re
import signal
import subprocess
from urllib.request import urlopen

import pytest
from django.core.management import call_command
from PIL import Image

from tests.games.processes import MANAGE, environment, manage, serving


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.own_database
def test_demo_writes_a_report_and_a_map_a_turn_and_repeats_for_a_seed(tmp_path):
    written = []
    for out in (tmp_path / "one", tmp_path / "two"):
        done = manage(tmp_path / "data", "demo", "--turns", 2, "--out", out, "--seed", "s")
        assert done.returncode == 0, done.stderr
        written.append({path.name: path.read_bytes() for path in out.iterdir()})
    assert sorted(written[0]) == ["turn-01.md", "turn-01.png", "turn-02.md", "turn-02.png"]
    assert written[0] == written[1]
    assert b"(turn-02.png)" in written[0]["turn-02.md"]
    with Image.open(tmp_path / "one" / "turn-02.png") as picture:
        assert picture.width == 1920
    assert not (tmp_path / "data").exists()


@pytest.mark.own_database
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_serve_greets_refuses_a_taken_port_stops_cleanly_and_keeps_its_games(tmp_path):
    with serving(tmp_path) as first:
        assert re.search(r"First login: +gm / \S{20,}", first.greeting)
        second = manage(tmp_path, "--port", first.address.rpartition(":")[2])
        assert (second.returncode, "--port" in second.stderr) == (1, True)
        first.send_signal(signal.SIGINT)
        assert first.wait(60) == 0
    with serving(tmp_path) as again, urlopen(again.address) as page:
        assert page.read().decode().count("Sample game") == 1


@pytest.mark.own_database
def test_djangos_deployment_checks_find_nothing_once_the_address_is_https(tmp_path):
    def check(**settings):
        command = [*MANAGE, "check", "--deploy", "--fail-level", "WARNING"]
        return subprocess.run(command, env=environment(tmp_path, **settings), capture_output=True, text=True)

    done = check(GAMEMASTER_URL="https://risk.example.org")
    assert done.returncode == 0, done.stderr
    assert "SESSION_COOKIE_SECURE" in check().stderr
