import json

import pytest

from gamemaster.games.locking import RefusedError
from gamemaster.games.people import rulings
from gamemaster.games.setup import founding
from tests.games.stage import Stage


def player(stage, name):
    return stage.game.players.get(name=name)


def in_force(game):
    return [(each.number, each.text) for each in rulings.amendments_of(game)]


def test_a_ruling_on_a_dispute_is_published_once_as_a_numbered_amendment(stage):
    rulings.raise_dispute(stage.id, player(stage, "red"), "Do truces <b>bind</b>?")
    dispute = stage.game.disputes.get()
    rulings.rule(stage.id, stage.gm, "Truces do not bind.", dispute.pk)
    with pytest.raises(RefusedError, match="not open"):
        rulings.rule(stage.id, stage.gm, "Truces do not bind.", dispute.pk)
    stage.wait()
    assert in_force(stage.game) == [(1, "Truces do not bind.")]
    assert all(told in stage.said() for told in ("&lt;b&gt;bind", "This is amendment 1"))


def test_a_ruling_falls_when_all_are_against_and_is_replaced_when_all_agree(stage):
    rulings.rule(stage.id, stage.gm, "Truces do not bind.")
    rulings.vote(stage.id, player(stage, "red"), 1, True, "Truces bind for a turn.")
    assert len(in_force(stage.game)) == 1
    rulings.vote(stage.id, player(stage, "blue"), 1, True, "Truces bind for ever.")
    assert in_force(stage.game) == []
    rulings.vote(stage.id, player(stage, "blue"), 1, True, "Truces bind for a turn.")
    with pytest.raises(RefusedError, match="no vote"):
        rulings.vote(stage.id, player(stage, "blue"), 1, True, "Truces bind for a turn.")
    assert in_force(stage.game) == [(2, "Truces bind for a turn.")]


def test_an_onlooker_can_neither_vote_nor_dispute(stage):
    stage.post("green", "Nice game!")
    rulings.rule(stage.id, stage.gm, "Truces do not bind.")
    with pytest.raises(RefusedError, match="playing"):
        rulings.vote(stage.id, player(stage, "green"), 1, True)
    with pytest.raises(RefusedError, match="Only a player"):
        rulings.raise_dispute(stage.id, player(stage, "green"), "Why?")


def test_amendments_carry_over_to_the_same_gm_unless_they_have_since_fallen(stage):
    for text in ("One.", "Two."):
        rulings.rule(stage.id, stage.gm, text)
    assert in_force(founding.create_game(stage.gm, "Second", {})) == [(1, "One."), (2, "Two.")]
    stage.sleep(hours=1)
    for name in ("red", "blue"):
        rulings.vote(stage.id, player(stage, name), 1, True)
    assert in_force(founding.create_game(stage.gm, "Third", {})) == [(1, "Two.")]
    assert in_force(founding.create_game(stage.user("other"), "Theirs", {})) == []


def test_another_groups_amendments_are_adopted_by_a_vote_before_the_first_turn(stage, clock_):
    for text in ("One.", "Two."):
        rulings.rule(stage.id, stage.gm, text)
    exported = json.dumps(rulings.export(stage.game)).encode("utf-8-sig")
    new = Stage.start(stage.user("other"), clock_)
    rulings.propose(new.id, new.gm, exported)
    new.post("red", 'join "Red" Brazil #ff0000')
    rulings.vote(new.id, player(new, "red"), 2, False)
    assert in_force(new.game) == []
    new.finish_turn()
    assert in_force(new.game) == [(2, "Two.")]
    with pytest.raises(RefusedError, match="first turn"):
        rulings.propose(new.id, new.gm, exported)


@pytest.mark.parametrize("content", [b"", b"\xff\x00\x01", b"[]", b'{"amendments": [1]}'])
def test_a_file_that_holds_no_amendments_is_refused(stage, content):
    with pytest.raises(RefusedError, match="not a file of amendments"):
        rulings.propose(stage.id, stage.gm, content)


def test_a_dispute_goes_from_the_players_page_to_the_desk_and_back(stage, client):
    page, desk = f"/games/{stage.id}/rulings/", f"/admin/games/game/{stage.id}/rulings/"
    assert client.post(page, {"do": "dispute", "text": "Anyone?"}).status_code == 403
    client.force_login(stage.user("red"))
    client.post(page, {"do": "dispute", "text": "Do truces bind?"})
    client.force_login(stage.gm)
    assert "1 dispute waits" in client.get("/admin/").text
    assert "Do truces bind?" in client.get(desk).text
    client.post(desk, {"do": "amend", "text": "They do not.", "dispute": stage.game.disputes.get().pk})
    client.force_login(stage.user("blue"))
    voted = client.post(page, {"do": "against", "number": 1, "text": "They do."}, follow=True)
    assert all(told in voted.text for told in ("Amendment 1", "<q>They do.</q>"))
    assert client.get(f"/games/{stage.id}/amendments.json").json()["amendments"] == ["They do not."]
