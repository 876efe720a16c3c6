"""Make the stored games: `python -m tests.stored.make [NAME]`.

Every later version must open, verify and play on each folder here. So once a version is released, its folder stays as
it is, and the next one is made beside it.
"""

import io
import os
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import django
from PIL import Image
from tqdm import tqdm

os.environ.update(DJANGO_SETTINGS_MODULE="gamemaster.settings", GAMEMASTER_SECRET_KEY="stored games")
django.setup()

from django.contrib.auth.models import User
from django.core.management import call_command

from gamemaster import environment
from gamemaster.games import acts, clock
from gamemaster.games.models import Game
from gamemaster.games.operating import backup
from gamemaster.games.operating.databases import switched_to
from gamemaster.games.outgoing import bulletins
from gamemaster.games.records import export
from gamemaster.games.setup import founding
from gamemaster.rules.presets import PRESETS
from tests.games.stage import START, Stage

BOTS = 4
# Enough for cards to be drawn and played, where the players take turns.
TURNS = {"finished": 8, "running": 16}


def main(name="0.1"):
    folder = Path(__file__).parent / name
    folder.mkdir(exist_ok=True)
    bulletins.render_png = _tiny_map
    with (
        tempfile.TemporaryDirectory() as scratch,
        switched_to(environment.sqlite(Path(scratch) / "games.sqlite3")),
        clock.stopped_at(START) as pretence,
    ):
        call_command("migrate", verbosity=0)
        _play(User.objects.create_user("gm", is_staff=True), pretence)
        backup.write(folder / "backup.zip")
        with ZipFile(folder / "exports.zip", "w", ZIP_DEFLATED) as exports:
            for game in Game.objects.all():
                exports.writestr(f"{game.title}.json", export.encoded(game))
    print(f"Wrote {sum(file.stat().st_size for file in folder.iterdir()) // 1000:,} kB to {folder}.")


def _play(gm, pretence):
    stages = {}
    for preset in PRESETS:
        for fate in TURNS:
            title = f"{preset} {fate}"
            game = founding.create_game(gm, title, {"preset": preset}, bots=BOTS, seed=title)
            acts.start(game.pk, gm)
            stages[preset, fate] = stage = Stage(game, pretence)
    stage.wait()
    for day in tqdm(range(max(TURNS.values()) + 1), unit="turn"):
        stage.wait(days=1)
        for (_, fate), stage in stages.items():
            if stage.game.trouble or stage.game.outbox.pending().exists():
                sys.exit(f"{stage.game} is stuck, for the reason above.")
            if fate == "finished" and day == TURNS[fate] and stage.game.status == Game.Status.RUNNING:
                acts.end(stage.id, gm, stage.turn.number)
    for (_, fate), stage in stages.items():
        if stage.game.status != fate:
            sys.exit(f"{stage.game} is {stage.game.status}. Give it fewer turns.")


def _tiny_map(scene):
    """Real ones would be nearly all of the file."""
    Image.new("P", (16, 9)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


if __name__ == "__main__":
    main(*sys.argv[1:])
