import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from gamemaster.engine.dice import commitment
from gamemaster.games import acts
from gamemaster.play.edits import Edit, Garrison
from gamemaster.rules.presets import PRESETS
from tests.games.processes import manage
from tests.games.stage import Stage
from tests.web.visiting import ATTACK, SECRET, fight


@pytest.fixture
def played(gm, clock_):
    stage = fight(Stage.start(gm, clock_, {"hands": "secret"}).seat_red_and_blue())
    stage.post("red", "hold")
    stage.finish_turn()
    stage.post("red", SECRET, private=True)
    return stage


def exported(stage):
    out = StringIO()
    call_command("export", stage.id, stdout=out)
    return json.loads(out.getvalue())


def ended(stage):
    acts.end(stage.id, stage.gm, stage.turn.number)
    return exported(stage)


@pytest.fixture
def verify(tmp_path):
    def run(record):
        out, file = StringIO(), tmp_path / "game.json"
        file.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        try:
            call_command("verify", str(file), stdout=out)
        except CommandError as error:
            return error.returncode, f"{out.getvalue()}{error}"
        return 0, out.getvalue()

    return run


def battle(record):
    return next(event for event in record["turns"][1]["events"] if event["kind"] == "battle_fought")


def test_a_running_game_keeps_its_secrets_and_says_what_cannot_be_checked(played, verify):
    record, game = exported(played), played.game
    [card] = game.load_position().sides[played.side("red")].hand
    secrets = game.card_seed, game.root_seed, played.turn.seed, SECRET, card.name
    assert not [secret for secret in secrets if secret in json.dumps(record | {"options": 0})]
    status, said = verify(record)
    assert (status, "battles: 1" in said, "NOT CHECKED  The game: card draws" in said) == (0, True, True)


def test_a_finished_game_is_played_again_whole(played, verify):
    status, said = verify(ended(played))
    assert (status, "turns played again: 3" in said, "NOT CHECKED" in said) == (0, True, False)


def test_a_game_with_no_turn_yet_is_sound(gm, clock_, verify):
    assert verify(exported(Stage.start(gm, clock_)))[0] == 0


@pytest.mark.parametrize("preset", PRESETS)
def test_an_honest_game_of_any_preset_is_not_accused(gm, clock_, verify, preset):
    stage = Stage.start(gm, clock_, {"preset": preset}, bots=4)
    for _ in range(5):
        stage.finish_turn()
    assert [verify(record)[0] for record in (exported(stage), ended(stage))] == [0, 0]


def test_the_gms_edits_and_a_turn_resolved_again_are_no_forgery(played, verify, client):
    gm, red = played.gm, played.side("red")
    acts.change_board(played.id, gm, 3, Edit({"India": Garrison(red, 9)}))
    acts.roll_back(played.id, gm, 3, to=1)
    acts.set_orders(played.id, gm, 1, red, f"{ATTACK}\nvote continue")
    acts.resolve_again(played.id, gm, 1)
    played.wait(seconds=1)
    acts.change_board(played.id, gm, 2, Edit({"Japan": Garrison(red, 4)}, {red: "wild"}))
    acts.change_options(played.id, gm, 2, {"hands": "open"})
    for _ in range(2):
        played.finish_turn()
    assert "kept its dice" in client.get(f"/games/{played.id}/dice/1/").text
    assert "Turn 2, rolled back" in client.get(f"/games/{played.id}/").text
    for record in (exported(played), ended(played)):
        status, said = verify(record)
        assert (status, "Turn 1: it was resolved again" in said) == (0, True), said
        record["turns"][2]["before"]["places"]["Japan"]["stacks"][0]["count"] = 5
        record["acts"] = [act for act in record["acts"] if act["kind"] != "rollback"]
        said = verify(record)[1]
        assert "has 5 in Japan, but the events give 4" in said
        assert "the GM never rolled it back" in said


def turn_a_die(record):
    dice = battle(record)["rolls"][0][0]
    dice[0] = dice[0] % 6 + 1


def add_units(position):
    position["places"]["Brazil"]["stacks"][0]["count"] += 7


FORGERIES = {
    "Turn 1: in the battle from Brazil to Argentina, roll 1 gives the attacker": turn_a_die,
    "Turn 1: in the battle from Brazil to Argentina, roll 1 should cost": lambda r: battle(r)["rolls"][0].__setitem__(
        2, 2
    ),
    "Turn 1: in the battle from Brazil to Argentina, the outcome": lambda r: battle(r).update(won=False),
    "Turn 1: in the battle from Brazil to Argentina, the dice have the key": lambda r: battle(r).update(stream="x"),
    "Turn 1: the seed has the hash": lambda r: r["turns"][1]["dice"].update(seed="0" * 64),
    "but the seed gives": lambda r: r["turns"][1]["dice"].update(seed="x", hash=commitment("x")),
    "Turn 1: the seed is missing": lambda r: r["turns"][1]["dice"].update(seed=None),
    "in Brazil, but the events give": lambda r: add_units(r["turns"][1]["after"]),
    "Before turn 2: the position changed with no act": lambda r: add_units(r["turns"][2]["before"]),
    "The final position": lambda r: add_units(r["position"]),
    "skips from turn 1 to turn 2": lambda r: r["turns"].pop(1),
    "skips from turn 2 to turn 3": lambda r: r["turns"].pop(),
    "skips from turn 0 to turn 1": lambda r: r["turns"].pop(0),
    "the rules changed with no act": lambda r: r["turns"][2]["options"].update(income_divisor=9),
    "Turn 1: it is damaged": lambda r: r["turns"][1]["events"].append({"kind": "miracle"}),
}


@pytest.mark.parametrize("record_of", [exported, ended])
def test_each_forgery_is_named(played, verify, record_of):
    honest = json.dumps(record_of(played))
    for complaint, forge in FORGERIES.items():
        forge(record := json.loads(honest))
        status, said = verify(record)
        assert status == 1, complaint
        assert any(complaint in line for line in said.splitlines() if line.startswith("WRONG")), (complaint, said)


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (lambda r: r["turns"][1]["orders"].pop(), "Turn 1: played again, it differs: events"),
        (lambda r: r["turns"][2]["after"].update(sets_redeemed=4), "position.sets_redeemed is 4, and should be 0"),
        (lambda r: r["cards"].update(seed="x"), "the seed that dealt the cards has the hash"),
        (lambda r: r["cards"].update(seed=None), "it is over, but the seed"),
        (lambda r: dict(r["position"]["sides"])["p1"].update(hand=[]), "The final position"),
    ],
)
def test_what_only_a_replay_can_show_is_named(played, verify, forge, complaint):
    forge(record := ended(played))
    assert complaint in verify(record)[1]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (b'{"kind": "gamemaster record", "tur', "cut short"),
        (b"\x89PNG", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not the export"),
        (b'{"kind": "gamemaster record", "format": 7}', "format 7"),
        (b'{"kind": "gamemaster record", "format": 1, "title": 3}', "$.title"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_gets_its_cause(verify, content, why):
    status, said = verify(content)
    assert (status, why in said) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_or_by_powershell_reads_the_same(played, verify, encoding):
    assert verify(json.dumps(exported(played), indent=2, sort_keys=True).encode(encoding))[0] == 0


def test_verify_needs_no_database(played, client, tmp_path):
    acts.end(played.id, played.gm, 3)
    (tmp_path / "game.json").write_bytes(client.get(f"/games/{played.id}/export.json").content)
    run = manage(tmp_path / "data", "verify", tmp_path / "game.json")
    assert (run.returncode, "No fault found" in run.stdout, (tmp_path / "data").exists()) == (0, True, False)
