"""Make the stored games: `python -m tests.stored.make [NAME]`.

Every later version must open, verify and play on each folder here. So once a version is released, its folder stays as
it is, and the next one is made beside it.
"""

import io
import os
import sys
import tempfile
from collections import Counter
from datetime import timedelta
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
from gamemaster.games.people import rulings
from gamemaster.games.records import export
from gamemaster.games.running.pace import Pace
from gamemaster.games.setup import founding
from gamemaster.play.edits import Edit, Garrison
from gamemaster.rules.presets import PRESETS
from maps.render import render_png
from tests.games.stage import START, Stage

RUNNING_BOTS, FINISHED_BOTS = 4, 2
TURNS = 14  # enough for cards to be drawn and played, where the players take turns
LAST_TURNS = 4
REAL_MAP = "redrisk running: turn 3"


def main(name="0.1"):
    folder = Path(__file__).parent / name
    folder.mkdir(exist_ok=True)
    bulletins.render_png = _map
    with (
        tempfile.TemporaryDirectory() as scratch,
        switched_to(environment.sqlite(Path(scratch) / "games.sqlite3")),
        clock.stopped_at(START) as pretence,
    ):
        call_command("migrate", verbosity=0)
        gm = User.objects.create_user("gm", is_staff=True)
        _play_to_victory(gm, pretence)
        _play_and_leave_running(gm, pretence)
        _play_with_people(gm, pretence)
        backup.write(folder / "backup.zip")
        with ZipFile(folder / "exports.zip", "w", ZIP_DEFLATED) as exports:
            for game in Game.objects.all():
                exports.writestr(f"{game.title}.json", export.encoded(game))
    print(f"Wrote {sum(file.stat().st_size for file in folder.iterdir()) // 1000:,} kB to {folder}.")


def _start_each_preset(gm, pretence, fate, bots):
    stages = []
    for preset in PRESETS:
        title = f"{preset} {fate}"
        game = founding.create_game(gm, title, {"preset": preset}, bots=bots, seed=title)
        acts.start(game.pk, gm)
        stages.append(Stage(game, pretence))
    stages[0].wait()
    return stages


def _play(stages, turns):
    for _ in tqdm(range(turns), unit="turn"):
        stages[0].wait(days=1)
        for stage in stages:
            if stage.game.trouble or stage.game.outbox.pending().exists():
                sys.exit(f"{stage.game} is stuck, for the reason above.")


def _expect(stages, status):
    for stage in stages:
        if stage.game.status != status:
            sys.exit(f"{stage.game} is {stage.game.status}. Give it another number of turns.")


def _play_to_victory(gm, pretence):
    stages = _start_each_preset(gm, pretence, "finished", FINISHED_BOTS)
    _play(stages, TURNS)
    for stage in stages:
        if stage.game.status == Game.Status.RUNNING:
            _leave_one_to_conquer(stage)
    _play(stages, LAST_TURNS)
    _expect(stages, Game.Status.FINISHED)


def _leave_one_to_conquer(stage):
    """Played out, a long game would be most of the file."""
    owners = dict(stage.game.territories.order_by("name").values_list("name", "side"))
    [(leader, _), (loser, _)] = Counter(filter(None, owners.values())).most_common()
    last = next(name for name, side in owners.items() if side == loser)
    land = dict.fromkeys(owners, Garrison(leader, 50)) | {last: Garrison(loser, 1)}
    acts.change_board(stage.id, stage.gm, stage.turn.number, Edit(land))


def _play_and_leave_running(gm, pretence):
    stages = _start_each_preset(gm, pretence, "running", RUNNING_BOTS)
    _play(stages, TURNS)
    _expect(stages, Game.Status.RUNNING)


def _play_with_people(gm, pretence):
    """What bots never leave behind: edits, private orders, a ruling, a rollback, and an end by the GM's act."""
    for title in ("people ended", "people running"):
        game = founding.create_game(gm, title, {}, seed=title, turn_length=timedelta(minutes=30))
        acts.start(game.pk, gm)
        stage = Stage(game, pretence)
        stage.wait()
        stage.seat_red_and_blue()
        stage.edit(stage.post("red", "I take Venezuela with 2"), "I take Peru with 2")
        stage.finish_turn()
        red = stage.game.players.get(name="red")
        rulings.raise_dispute(game.pk, red, "I meant three.")
        rulings.rule(game.pk, gm, f"In “{title}”, a slip may be mended.", stage.game.disputes.get().pk)
        acts.roll_back(game.pk, gm, 2, to=1)
        acts.set_orders(game.pk, gm, 1, red.side, "move 3 Brazil -> Peru")
        acts.resolve_again(game.pk, gm, 1)
        stage.wait()
        for _ in range(2):
            stage.post("blue", "hold")
            stage.finish_turn()
        stage.post("red", "move 1 Peru -> Venezuela", private=True)
        if title == "people ended":
            acts.end(game.pk, gm, stage.turn.number)
        else:
            acts.change_pace(game.pk, gm, stage.turn.number, Pace())
        stage.wait()


def _map(scene):
    """One is real. If all were, they would be nearly all of the file."""
    if scene.title == REAL_MAP:
        return render_png(scene)
    Image.new("P", (16, 9)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


if __name__ == "__main__":
    main(*sys.argv[1:])
