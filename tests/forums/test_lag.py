from datetime import timedelta

from tests.games.test_jobs import stalled


def test_a_post_that_the_forum_shows_a_little_after_the_deadline_that_it_met_counts(hosted, board):
    deadline = hosted.turn.deadline
    hosted.sleep_until_deadline()
    hosted.wait(seconds=5)
    board.add("red", "move 2 Brazil -> Peru").time = deadline - timedelta(seconds=1)
    hosted.wait(seconds=15)
    hosted.settle()
    assert hosted.owner("Peru") == "red"


def test_a_doubtful_report_that_waits_for_its_gm_is_not_the_services_ill_health(hosted, board, client):
    board.faults = ["502"] * 2
    hosted.finish_turn()
    for _ in range(20):
        hosted.wait(minutes=1)
        assert stalled(client) == []
    assert hosted.game.outbox.filter(parts__state="doubtful").count() == 1
