"""In a team game, people and sides are not the same."""

from datetime import timedelta

import pytest

from gamemaster.games import acts
from gamemaster.games.desk import overview
from gamemaster.games.people import rulings, seats
from tests.games.stage import Stage


@pytest.fixture
def teams(gm, clock_):
    """Red and pink are one team, and blue the other. The first round is open."""
    stage = Stage.start(gm, clock_, {"preset": "generals"}, reminders=(timedelta(hours=1),))
    stage.post("red", 'join "Red" Brazil #ff0000')
    stage.post("blue", 'join "Blue" Argentina #0000ff')
    stage.post("pink", 'enlist in "Red"')
    stage.finish_turn()
    return stage


def test_captains_vote_and_any_member_may_dispute(teams):
    assert [player.name for player in rulings.voters(teams.game)] == ["red", "blue"]
    rulings.raise_dispute(teams.id, teams.game.players.get(name="pink"), "Who commands?")
    assert teams.game.disputes.count() == 1


def test_the_desk_lists_every_member_and_waits_for_one_of_each_team(teams):
    shown = overview.summary(teams.game)
    assert [(seat.nation.name, seat.player.name) for seat in shown["seats"]] == [
        ("Red", "red"),
        ("Red", "pink"),
        ("Blue", "blue"),
    ]
    assert (shown["awaited"], seats.waiting(teams.game)) == (2, [])


def test_one_member_is_replaced_and_the_team_stays(teams):
    pink = teams.game.players.get(name="pink")
    acts.fill_seat(teams.id, teams.gm, 1, pink.side, None, replacing=pink.pk)
    assert [seat.player.name for seat in overview.summary(teams.game)["seats"]] == ["red", "Bot 1", "blue"]
