"""Games as earlier versions stored them. If this fails after a release, mend the code and not the files."""

import io
import re
from html import unescape
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from PIL import Image

from gamemaster.games.models import Game, Outgoing
from gamemaster.games.people import links
from gamemaster.games.records import export
from gamemaster.play.record import load_record
from gamemaster.play.verifying import verify
from gamemaster.rules.presets import PRESETS
from tests.games.databases import new_database  # noqa: F401
from tests.games.stage import Stage, clock_, quick  # noqa: F401

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))
each_version = pytest.mark.parametrize("version", VERSIONS, ids=lambda folder: folder.name)


def exports_of(version):
    with ZipFile(version / "exports.zip") as archive:
        return {Path(name).stem: load_record(archive.read(name)) for name in archive.namelist()}


@pytest.fixture
def restored(version, new_database, quick, clock_):  # noqa: F811
    with new_database():
        call_command("restore", version / "backup.zip")
        clock_.time = Outgoing.objects.latest("sent_at").sent_at
        yield clock_


def test_every_preset_has_a_finished_and_a_running_game():
    stored = {title for version in VERSIONS for title in exports_of(version)}
    assert stored >= {f"{preset} {fate}" for preset in PRESETS for fate in ("finished", "running")}


@each_version
def test_the_finished_games_were_won_in_play(version):
    for title, record in exports_of(version).items():
        if title.endswith(" finished"):
            assert record.turns[-1].after["winners"], title


@each_version
def test_the_exports_verify(version):
    for title, record in exports_of(version).items():
        verdict = verify(record)
        assert (title, verdict.faults, bool(verdict.checked)) == (title, [], True)


@each_version
def test_every_page_opens(restored, client):
    client.force_login(User.objects.get(username="gm"))
    for game in Game.objects.all():
        seated = game.players.filter(side__in=game.territories.values("side")).first()
        first = [game.get_absolute_url(), f"/admin/games/game/{game.pk}/change/", links.link_for(seated)]
        api = [f"/api/v1/games/{game.pk}/{path}" for path in ("", "position/", "acts/", "turns/", "turns/3/events/")]
        waiting, seen = [*first, *api], set()
        while waiting:
            # One of a kind: not every turn's dice, or every post.
            if (kind := re.sub(r"\d+|gm\w+", "", address := waiting.pop())) in seen:
                continue
            seen.add(kind)
            page = client.get(address, follow=True)
            assert page.status_code == 200, address
            if "html" in page["Content-Type"]:
                own = rf'href="(/(?:admin/games/game|games)/{game.pk}/[^"#]*)'
                waiting += map(unescape, re.findall(own, page.content.decode()))
        assert len(seen) > 15
    real = client.get(f"/api/v1/games/{Game.objects.get(title='redrisk running').pk}/turns/3/map/")
    with Image.open(io.BytesIO(real.content)) as picture:
        picture.load()
        assert picture.width == 1920


@each_version
def test_running_games_play_on_and_still_verify(version, restored):
    stages = [Stage(game, restored) for game in Game.objects.filter(status=Game.Status.RUNNING)]
    for _ in range(2):
        stages[0].wait(hours=25)
    for stage in stages:
        stored, record = exports_of(version)[stage.game.title], export.record_of(stage.game)
        assert (stage.game.title, stage.game.trouble) == (stored.title, "")
        assert len(record.turns) == len(stored.turns) + 2
        assert [turn.dice for turn in record.turns[:-2]] == [turn.dice for turn in stored.turns]
        assert [len(stage.reports(turn.number)) for turn in record.turns] == [turn.revision for turn in record.turns]
        assert verify(record).faults == []
    # Its private order was waiting in the backup.
    assert next(stage for stage in stages if stage.game.title == "people running").owner("Venezuela") == "red"
