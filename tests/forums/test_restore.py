"""The forum keeps what was posted after the backup."""

from collections import Counter

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from gamemaster.games import acts
from tests.forums.hosting import Hosted, on
from tests.forums.standins.discord import Discord
from tests.forums.standins.xenforo import XenForo

pytestmark = pytest.mark.usefixtures("quick")


def repeats(board):
    refs = Counter(post.text.split()[-1] for post in [*board.ours(), *board.ours("red")])
    return [ref for ref, times in refs.items() if times > 1]


def begin(board, clock_):
    return Hosted.connect(board, User.objects.create_user("gm"), clock_).begin().seat_red_and_blue()


def test_orders_since_the_backup_count_and_are_not_answered_again(new_database, board, clock_, tmp_path):
    with new_database(migrated=True):
        hosted = begin(board, clock_)
        call_command("backup", tmp_path / "file")
        hosted.post("red", "move 2 Brazil -> Peru")
        hosted.poll()
    posts = len(board.ours())
    hosted.sleep(hours=5)
    with new_database():
        call_command("restore", tmp_path / "file")
        hosted.poll()
        assert (len(board.ours()), hosted.game.status) == (posts, "running")
        hosted.finish_turn()
        assert (hosted.owner("Peru"), hosted.reports(1), repeats(board)) == ("red", [1], [])


@on(XenForo, Discord)
def test_turns_since_the_backup_are_played_again_and_not_posted_again(new_database, board, clock_, tmp_path):
    with new_database(migrated=True):
        hosted = begin(board, clock_)
        call_command("backup", tmp_path / "file")
        for red, blue in (("move 4 Brazil -> Peru", "hold"), ("hold", "move 6 Argentina -> Peru")):
            hosted.post("red", red, private=True)
            hosted.post("blue", blue)
            hosted.poll()
            hosted.finish_turn()
        position = hosted.game.position
    posts = len(board.ours())
    hosted.post("red", "move 1 Brazil -> Venezuela")
    hosted.sleep(days=3)
    with new_database():
        call_command("restore", tmp_path / "file")
        hosted.poll()
        assert (hosted.game.position, hosted.game.status, hosted.game.trouble) == (position, "paused", "")
        receipt, alarm = board.ours()[posts:]
        assert ("Venezuela" in receipt.text, "restored from a backup" in alarm.text) == (True, True)
        acts.resume(hosted.id, hosted.gm, 3)
        hosted.finish_turn()
        assert (hosted.owner("Venezuela"), set(hosted.reports(3)), repeats(board)) == ("red", {1}, [])
