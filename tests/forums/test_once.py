"""Delivery to another forum: once, in order, within its limits, and to the GM when in doubt."""

import pytest

from gamemaster.games import clock
from gamemaster.games.incoming import posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Outgoing, Part
from gamemaster.games.outgoing import delivery
from gamemaster.games.people import links, seats
from tests.forums.hosting import Hosted, on
from tests.forums.standins.board import Reply
from tests.forums.standins.discord import Discord
from tests.forums.standins.nodebb import NodeBB


def report(hosted, number=1):
    return hosted.game.outbox.get(kind="report", result__turn__number=number)


def test_a_report_that_surely_did_not_arrive_is_repeated_once_and_then_left_to_the_gm(hosted, board):
    board.faults = ["502"] * 3
    hosted.finish_turn()
    for _ in range(3):
        hosted.wait(hours=1)
    part = report(hosted).parts.get()
    assert (part.state, board.faults, hosted.reports(1)) == ("doubtful", ["502"], [0])
    board.faults = []
    delivery.send_again(hosted.id, part.pk)
    hosted.wait()
    assert (hosted.reports(1), hosted.turn.number) == ([1], 2)
    with pytest.raises(RefusedError, match="moved on"):
        delivery.send_again(hosted.id, part.pk)


def test_a_lost_answer_is_waited_out_before_anything_is_repeated(hosted, board):
    board.faults = ["502"]
    hosted.sleep_until_deadline(seconds=15)
    hosted.wait()
    with pytest.raises(RefusedError, match="may still be storing"):
        delivery.send_again(hosted.id, report(hosted).parts.get().pk)
    hosted.wait(minutes=4)
    assert hosted.reports(1) == [0]
    hosted.wait(minutes=1)
    assert hosted.reports(1) == [1]


@on(NodeBB)
def test_a_lost_post_that_may_lie_in_a_moderators_queue_is_never_repeated(board, gm, clock_):
    board.moderated, board.faults = True, ["drop"]
    hosted = Hosted.connect(board, gm, clock_).begin()
    hosted.wait(days=1)
    assert (Part.objects.get().state, len(board.ours())) == ("doubtful", 1)
    board.ours()[0].held = False
    hosted.wait(minutes=5)
    assert hosted.turn.state == "open"
    assert hosted.turn.deadline >= clock.now() + hosted.game.turn_length


def test_a_held_report_waits_and_its_turn_gets_its_full_time_from_approval(hosted, board):
    board.moderated = True
    hosted.finish_turn()
    hosted.post("red", "move 2 Brazil -> Peru")
    hosted.wait(days=3)
    assert (hosted.turn.number, hosted.reports(1)) == (1, [1])
    assert "moderator" in report(hosted).error
    board.moderated = board.ours()[-1].held = False
    hosted.wait(minutes=5)
    assert (hosted.turn.number, hosted.turn.state, hosted.reports(1)) == (2, "open", [1])
    assert hosted.turn.deadline >= clock.now() + hosted.game.turn_length
    assert "Turn 2 ends on" in board.ours()[-1].text
    assert hosted.poll().orders("red") == []  # they were late for turn 1, not early for turn 2


@on(Discord)
def test_a_drop_in_the_middle_of_a_split_post_doubles_no_part(board, gm, clock_):
    board.faults = [None, "drop"]
    hosted = Hosted.connect(board, gm, clock_).begin()
    parts = list(Part.objects.all())
    assert len(parts) > 2
    assert [post.text.split()[-1] for post in board.ours()] == [part.marker for part in parts]
    assert hosted.turn.opened_at == board.ours()[0].time


@on(Discord)
def test_the_rest_of_a_cancelled_post_never_goes_out(board, gm, clock_):
    board.faults = [None, "502"]
    hosted = Hosted.connect(board, gm, clock_)
    hosted.start_only()
    hosted.wait(seconds=2)
    hosted.game.outbox.update(state=Outgoing.State.CANCELLED)
    hosted.wait(hours=1)
    assert len(board.ours()) == 1


def test_two_games_of_one_account_keep_to_its_flood_limit(board, gm, clock_):
    first = Hosted.connect(board, gm, clock_)
    second = first.twin("Another War")
    first.start_only()
    second.start_only()
    assert len(board.ours()) == 1
    second.settle()
    assert (len(board.ours()), board.flooded) == (2, 0)


@on(NodeBB)
def test_a_longer_flood_limit_is_waited_out_without_troubling_the_gm(hosted, board):
    board.flood = 120
    hosted.post("red", "hold")
    hosted.sleep_until_deadline(seconds=15)
    hosted.wait()
    hosted.wait(seconds=11)
    assert (board.flooded, report(hosted).error) == (1, "")
    hosted.wait(seconds=119)
    assert (board.flooded, hosted.reports(1)) == (1, [0])
    hosted.wait(seconds=1)
    assert hosted.reports(1) == [1]


def test_receipts_are_gathered_into_few_posts(hosted, board):
    hosted.poll()
    before = len(board.ours())
    for units in (1, 2, 3):
        hosted.post("red", f"move {units} Brazil -> Peru")
        hosted.post("blue", f"move {units} Argentina -> Peru")
        hosted.wait(minutes=2)
    hosted.settle()
    assert len(board.ours()) - before == 2
    assert all(f"move {units} Argentina -> Peru" in hosted.said() for units in (1, 2, 3))


@on(NodeBB, Discord)
def test_a_map_that_is_refused_is_linked(hosted, board, settings):
    settings.PUBLIC_URL, board.uploads_fail = "https://games.example", True
    hosted.finish_turn()
    assert f"https://games.example{hosted.game.latest_map()}" in hosted.said()
    assert set(hosted.reports(1)) == {1}


@on(NodeBB)
def test_a_refused_login_is_not_hammered_and_the_turn_waits(hosted, board):
    board.secret = "changed"
    board.requests.clear()
    hosted.finish_turn()
    for _ in range(5):
        hosted.wait(minutes=5)
    assert sum("login" in request.path for request in board.requests) == 1
    assert "refused the login" in hosted.game.trouble
    assert not hosted.results(1).exists()


def test_what_the_gm_pasted_is_not_read_as_the_gms_orders(board, gm, clock_):
    board.locked = True
    hosted = Hosted.connect(board, gm, clock_).begin()
    part = Part.objects.get()
    hosted.post("gm", f'join "Jade Compact" Japan #00a86b\n\nRef {part.marker}')
    board.override = Reply("", 503)
    delivery.confirm(hosted.id, part.pk)
    board.override, board.locked = None, False
    hosted.post("red", 'join "Red" Brazil #ff0000')
    hosted.poll()
    assert [player.name for player in hosted.game.players.all()] == ["red"]


def test_a_private_link_goes_only_to_its_player(hosted, board, settings):
    settings.PUBLIC_URL = "https://games.example"
    hosted.post("red", "hold", private=True)
    hosted.poll()
    link = links.link_for(hosted.game.players.get(name="red"))
    assert link in hosted.said("red")
    assert link not in hosted.said() + str(list(Part.objects.values()))


def test_bots_play_and_their_orders_are_posted(board, gm, clock_):
    hosted = Hosted.connect(board, gm, clock_)
    seats.add_bot(hosted.game)
    hosted.begin().seat_red_and_blue().poll()
    orders = hosted.orders("Bot 1")
    assert orders
    assert all(line in hosted.said() for line in orders)


def test_the_built_in_thread_takes_no_posts(hosted):
    with pytest.raises(RefusedError, match="played at http"):
        posting.write(hosted.id, hosted.gm, "hold")
