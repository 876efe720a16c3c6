import pytest

from gamemaster.games import acts
from gamemaster.games.incoming import intake, posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import PostVersion
from gamemaster.games.outgoing import delivery
from gamemaster.games.running import turns
from gamemaster.play.inbox import Inbox
from tests.games.stage import receipts

TO_PERU = "move 2 Brazil -> Peru"
TO_VENEZUELA = "move 2 Brazil -> Venezuela"


def test_orders_get_a_receipt_at_once_and_talk_gets_none(stage):
    assert "Peru" in receipts(stage.post("red", TO_PERU))[0]
    assert receipts(stage.post("red", "Good luck, everyone!")) == []
    assert stage.orders("red") == [TO_PERU]


def test_a_version_is_read_only_once(stage, monkeypatch):
    post = stage.post("red", TO_PERU)
    monkeypatch.setattr(Inbox, "read", lambda *_, **__: pytest.fail("read again"))
    intake.collect(stage.id, whole_turn=True)
    stage.finish_turn()
    assert (len(receipts(post)), stage.owner("Peru")) == (1, "red")


def test_quoted_orders_and_our_own_posts_are_not_orders(stage):
    stage.post("blue", "move 2 Argentina -> Peru")
    stage.post("red", TO_PERU)
    stage.post("blue", f"> {TO_PERU}\n\nIs that the best you can do?")
    stage.post("red", f"> > {TO_PERU}\n>\n> Is that the best you can do?\n\n{TO_VENEZUELA}")
    assert (stage.orders("blue"), stage.orders("red")) == (["move 2 Argentina -> Peru"], [TO_VENEZUELA])
    stage.finish_turn()
    assert {player.name for player in stage.game.players.all()} == {"red", "blue"}


def test_an_edit_counts_from_its_own_time_and_a_late_one_not_at_all(stage):
    post = stage.post("red", TO_VENEZUELA)
    stage.post("blue", "move 2 Argentina -> Peru")
    stage.edit(post, TO_PERU)
    stage.sleep_until_deadline()
    stage.edit(post, "move 4 Brazil -> North Africa")
    stage.wait()
    sent = stage.results(1).get().submissions
    assert [each["side"] for each in sent] == [stage.side("blue"), stage.side("red")]
    assert [order["target"] for order in sent[1]["orders"]] == ["Peru"]
    assert ["after the deadline" in text for text in receipts(post)] == [False, False, True]
    assert PostVersion.objects.filter(post__forum_id=post.pk).count() == 3


def test_an_edit_that_changes_no_order_keeps_its_place(stage):
    post = stage.post("red", TO_PERU)
    stage.post("blue", "move 2 Argentina -> Peru")
    stage.edit(post, f"For glory!\n\n{TO_PERU}")
    stage.finish_turn()
    assert stage.results(1).get().submissions[0]["side"] == stage.side("red")


def test_editing_an_earlier_turns_post_changes_nothing(stage):
    post = stage.post("red", TO_PERU)
    stage.finish_turn()
    stage.edit(post, TO_VENEZUELA)
    assert stage.orders("red") == []
    assert "turn 1" in receipts(post)[-1]


def test_a_post_read_before_a_late_edit_still_counts(stage):
    post = stage.post_unseen("red", TO_PERU)
    stage.sleep_until_deadline()
    stage.edit(post, TO_VENEZUELA)
    stage.wait()
    assert (stage.owner("Peru"), stage.owner("Venezuela")) == ("red", None)


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize("marked", [True, False])
def test_the_gm_is_asked_about_an_edit_from_either_side_of_the_deadline(stage, counts, marked):
    post = stage.post_unseen("red", TO_VENEZUELA) if marked else stage.post("red", "Orders to follow.")
    stage.sleep_until_deadline(seconds=30)
    edited = stage.turn.deadline.replace(second=10) if marked else None
    stage.game.thread.filter(pk=post.pk).update(text=TO_PERU, edited=edited)
    stage.wait()
    stage.wait(hours=1)
    assert stage.turn.state == "closed"
    acts.rule_on(stage.id, stage.gm, 1, intake.doubts(stage.turn).get().pk, counts)
    stage.wait()
    assert (stage.turn.number, stage.owner("Peru")) == (2, "red" if counts else None)


def test_a_private_message_just_before_the_deadline_counts_and_is_answered_privately(stage):
    stage.sleep_until_deadline(seconds=-10)
    post = stage.post_unseen("red", TO_PERU)
    stage.game.thread.filter(pk=post.pk).update(private_to=post.account)
    stage.wait(minutes=1)
    assert stage.owner("Peru") == "red"
    assert post.replies.get().private_to == post.account
    version = PostVersion.objects.get(post__forum_id=post.pk)
    assert (version.text, version.post.turn.number) == (TO_PERU, 1)
    assert version.reading["orders"] == stage.results(1).get().submissions[0]["orders"]


def test_a_public_receipt_says_nothing_of_private_orders(stage):
    stage.post("red", TO_VENEZUELA, private=True)
    post = stage.post("red", "Orders:\nreinforce 1 Brazil")
    assert "Venezuela" not in post.replies.get(private_to="").text
    assert stage.orders("red") == ["reinforce 1 Brazil", TO_VENEZUELA]


def test_a_post_between_the_deadline_and_the_report_counts_for_no_turn(stage):
    acts.resolve_now(stage.id, stage.gm, 1)
    while_closed = stage.post("red", TO_PERU)
    turns.resolve(stage.id, 1)
    while_resolved = stage.post("red", TO_VENEZUELA)
    stage.wait(seconds=1)
    assert all("after the deadline" in receipts(post)[0] for post in (while_closed, while_resolved))
    assert (stage.owner("Peru"), stage.orders("red")) == (None, [])


def test_a_post_that_trips_the_reader_is_answered_and_stops_nothing(stage, monkeypatch):
    monkeypatch.setattr(Inbox, "read", lambda *_, **__: 1 / 0)
    assert "could not be read" in receipts(stage.post("red", TO_PERU))[0]
    stage.finish_turn()
    assert stage.turn.number == 2


def test_a_post_is_kept_and_answered_later_if_answering_fails(stage, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(intake, "collect", lambda *_: 1 / 0)
        patch.setattr(delivery, "deliver_letters", lambda *_: 1 / 0)
        post = stage.post("red", TO_PERU)
    assert receipts(post) == []
    stage.wait()
    assert (len(receipts(post)), stage.orders("red")) == (1, [TO_PERU])


@pytest.mark.parametrize(("text", "why"), [(" \r\n", "empty"), ("x" * (posting.MAX_LENGTH + 1), "10,001")])
def test_an_empty_or_overlong_post_is_refused(stage, text, why):
    with pytest.raises(RefusedError, match=why):
        stage.post("red", text)


def test_nobody_edits_another_players_post(stage):
    post = stage.post("red", TO_PERU)
    with pytest.raises(RefusedError, match="your own"):
        posting.edit(stage.id, stage.user("blue"), post.pk, "hold")


def test_a_double_click_posts_once(stage):
    assert stage.post("red", f"Also {TO_PERU}") == stage.post("red", f"Also {TO_PERU}")
    assert stage.orders("red") == [TO_PERU]


def test_orders_count_even_if_their_receipt_cannot_be_made(stage, monkeypatch):
    monkeypatch.setattr(Inbox, "receipt", lambda *_, **__: 1 / 0)
    assert "your post counts" in receipts(stage.post("red", TO_PERU))[0]
    stage.finish_turn()
    assert stage.owner("Peru") == "red"


def test_a_public_post_that_cannot_change_private_orders_is_also_answered_in_private(stage):
    stage.post("red", TO_VENEZUELA, private=True)
    post = stage.post("red", TO_PERU)
    assert "Your private orders stand" in post.replies.get(private_to=post.account).text
    assert stage.orders("red") == [TO_VENEZUELA]


def test_the_gm_is_shown_a_forums_html_as_its_writer_saw_it():
    version = PostVersion(text="<p>3 on <b>Peru</b><br>Peru -&gt; Brazil</p>", markup="html")
    assert version.as_written.split() == ["3", "on", "Peru", "Peru", "->", "Brazil"]


def test_a_late_post_that_is_read_only_after_the_end_is_still_told_that_it_was_late(stage):
    stage.sleep_until_deadline(seconds=1)
    turns.close_if_due(stage.id, 1)
    turns.resolve(stage.id, 1)
    late = stage.post("red", "move 2 Brazil -> Peru")
    stage.sleep(seconds=1)
    delivery.deliver_announcements(stage.id)
    acts.end(stage.id, stage.gm, 2)
    after_the_end = stage.post("red", "move 1 Brazil -> Peru")
    [told], [told_later] = receipts(late), receipts(after_the_end)
    assert ("after the deadline of turn 1" in told, "game is over" in told) == (True, True)
    assert ("deadline" in told_later, "game is over" in told_later) == (False, True)
