import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection

from gamemaster.games import migrations
from gamemaster.games.models import Game
from gamemaster.games.operating import backup
from gamemaster.games.operating.databases import switched_to
from gamemaster.games.people import links
from tests.games.stage import Stage

pytestmark = pytest.mark.usefixtures("quick")


def begin(clock_):
    stage = Stage.start(User.objects.create_user("gm"), clock_).seat_red_and_blue()
    stage.post("red", "move 3 Brazil -> Peru. Ça ira! 🎲", private=True)
    return stage


def every_row():
    return {model: list(model._base_manager.order_by("pk").values()) for model in apps.get_models()}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.backup"


@pytest.fixture
def saved(new_database, clock_, file):
    with new_database(migrated=True):
        stage = begin(clock_)
        links.link_for(stage.game.players.first())
        call_command("backup", file)
    return stage


@pytest.mark.parametrize(("old", "new"), [("sqlite", "sqlite"), ("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_every_row_comes_back_and_play_goes_on_with_nothing_posted_twice(new_database, clock_, file, old, new):
    with new_database(old, migrated=True):
        stage = begin(clock_)
        rows = every_row()
        call_command("backup", file)
    with new_database(new):
        call_command("restore", file)
        assert every_row() == rows
        stage.post("green", 'join "Green" Japan #00aa00')
        stage.finish_turn()
        assert (stage.owner("Peru"), stage.owner("Japan")) == ("red", "green")
        assert [len(stage.reports(number)) for number in range(2)] == [1, 1]


@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_a_turn_that_resolves_during_a_backup_is_not_held_up_and_not_in_it(
    new_database, clock_, file, monkeypatch, vendor
):
    def play_on(config):
        with switched_to(config):
            stage.finish_turn()

    def member_after_a_turn(table):
        if table == "games_result":
            with ThreadPoolExecutor() as pool:
                pool.submit(play_on, connection.settings_dict).result()
        return member(table)

    member = backup._member
    with new_database(vendor, migrated=True), monkeypatch.context() as patch:
        stage = begin(clock_)
        rows = every_row()
        patch.setattr(backup, "_member", member_after_a_turn)
        call_command("backup", file)
        assert stage.turn.number == 2
    with new_database():
        call_command("restore", file)
        assert every_row() == rows


def test_games_are_never_overwritten_but_empty_tables_are(new_database, saved, file):
    with new_database(migrated=True):
        call_command("restore", file)
        saved.finish_turn()
        with pytest.raises(CommandError, match="already has games"):
            call_command("restore", file)
        assert saved.turn.number == 2


def test_another_secret_key_is_refused_unless_the_old_one_is_said_to_be_lost(new_database, saved, file, settings):
    with ZipFile(file) as archive:
        assert not any(str(settings.SECRET_KEY).encode() in archive.read(name) for name in archive.namelist())
    settings.SECRET_KEY = "another"
    with new_database():
        with pytest.raises(CommandError, match="another secret key"):
            call_command("restore", file)
        call_command("restore", file, "--without-key")
        assert saved.turn.number == 1


def rewritten(file, member, change):
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members[member] = change(members[member])
    with ZipFile(other := file.with_suffix(".other"), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return other


def test_a_file_that_cannot_be_restored_says_why_and_leaves_no_row(new_database, saved, file):
    def about(**changes):
        return rewritten(file, "about.json", lambda old: json.dumps(json.loads(old) | changes))

    def cut_short():
        file.with_suffix(".cut").write_bytes(file.read_bytes()[:-200])
        return file.with_suffix(".cut")

    spoilt = {
        "No such file": lambda: file.with_suffix(".missing"),
        "cut short": cut_short,
        "format 2": lambda: about(format=2),
        "later version": lambda: about(migrations=[["games", "0999_future"]]),
        "FOREIGN KEY": lambda: rewritten(file, "tables/games_turn.jsonl", lambda old: b""),
        "games_result.jsonl": lambda: rewritten(file, "tables/games_result.jsonl", lambda old: old[:-9]),
    }
    with new_database():
        for why, spoil in spoilt.items():
            with pytest.raises(CommandError, match=why):
                call_command("restore", spoil())
        call_command("restore", file)


def test_a_backup_replaces_only_a_backup_and_never_with_an_empty_database(new_database, saved, file, tmp_path):
    before, notes = file.read_bytes(), tmp_path / "notes.txt"
    notes.write_text("mine")
    with new_database():
        with pytest.raises(CommandError, match="is no backup"):
            call_command("backup", notes)
        with pytest.raises(CommandError, match="database is empty"):
            call_command("backup", file)
    assert (file.read_bytes(), notes.read_text()) == (before, "mine")


STEP = """
from django.db import migrations
class Migration(migrations.Migration):
    dependencies = [("games", "{after}")]
    operations = [migrations.RenameField("game", "{old}", "{new}"), migrations.RunSQL("{sql}")]
"""


def test_a_backup_from_before_a_migration_is_migrated(new_database, clock_, file, tmp_path, settings, monkeypatch):
    folder = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "longer_history")
    last = max(path.stem for path in folder.glob("0*.py"))
    (folder / "0998_old.py").write_text(STEP.format(after=last, old="title", new="name", sql="SELECT 1"))
    shout = "UPDATE games_game SET title = upper(title)"
    (folder / "0999_new.py").write_text(STEP.format(after="0998_old", old="name", new="title", sql=shout))
    monkeypatch.syspath_prepend(tmp_path)
    with new_database(migrated=True):
        stage = begin(clock_)
        settings.MIGRATION_MODULES = {"games": "longer_history"}
        call_command("migrate", "games", "0998_old", verbosity=0)
        call_command("backup", file)
    with new_database(migrated=True):
        call_command("restore", file)
        stage.finish_turn()
        assert (Game.objects.get().title, stage.owner("Peru")) == ("THE LONG WAR", "red")
