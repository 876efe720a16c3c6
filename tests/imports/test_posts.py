"""What is new in a page, and the GM's say over it."""

import re

import pytest
from django.contrib.auth.models import User
from django.core import serializers
from django.urls import reverse

from gamemaster.games.incoming import posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import PostVersion, SavedPage, Sighting
from tests.forums.saved import pages
from tests.imports.by_hand import ByHand


def test_nothing_counts_before_it_is_confirmed(hand):
    hand.board.post("alice", "Three on Brazil, please")
    hand.bring(*hand.board.saved())
    assert "reinforce 3 Brazil" in hand.text
    assert (hand.orders("alice"), hand.slips()) == ([], {})
    hand.press("discard")
    assert not hand.game.sightings.filter(state="new").exists()
    hand.take()
    assert hand.orders("alice") == ["reinforce 3 Brazil"]
    assert not hand.game.acts.filter(kind="import").exists()


@pytest.mark.parametrize("ways", ["saved saved", "saved pasted saved", "pasted saved pasted", "pasted pasted"])
def test_a_post_that_is_brought_again_changes_nothing(hand, ways):
    hand.board.post("alice", "Also move 1 Brazil to Peru")
    hand.board.post("carol", 'join "Green" Japan #00ff00')
    counts = set()
    for way in ways.split():
        hand.sleep(minutes=5)
        hand.bring(*hand.board.saved()) if way == "saved" else hand.bring(pasted=hand.board.copied())
        if not counts:
            hand.press("confirm")
        counts.add((Sighting.objects.count(), PostVersion.objects.count(), hand.game.slips.count()))
    assert len(counts) == 1
    assert hand.orders("alice") == ["move 1 Brazil -> Peru"]


def test_a_player_first_met_in_pasted_text_is_the_same_on_a_saved_page(hand):
    hand.board.post("carol", 'join "Green" Japan #00ff00')
    hand.bring(pasted=hand.board.copied())
    hand.press("confirm")
    hand.board.post("carol", 'join "Green" China #00ff00')
    hand.take()
    assert hand.game.players.get(name="carol").account == "9"


def test_an_older_page_does_not_undo_an_edit_but_a_newer_one_does(hand):
    post = hand.board.post("alice", "move 1 Brazil to Peru")
    old = hand.board.saved()
    hand.take()
    hand.board.edit(post, "move 2 Brazil to Peru", marked=False)
    hand.take()
    hand.bring(*old)
    assert "No new or changed post" in hand.text
    assert hand.orders("alice") == ["move 2 Brazil -> Peru"]
    hand.board.edit(post, "move 1 Brazil to Peru", marked=False)
    hand.take()
    assert hand.orders("alice") == ["move 1 Brazil -> Peru"]


def test_pages_in_the_wrong_order_leave_the_later_orders_standing(hand):
    hand.board.a_page = 1
    hand.board.post("alice", "move 1 Brazil to Peru")
    hand.board.post("alice", "move 2 Brazil to Venezuela")
    *before, earlier, later = hand.board.saved()
    for some in ([*before, later], [earlier]):
        hand.copy_slips()
        hand.bring(*some)
        hand.press("confirm")
    assert hand.orders("alice") == ["move 2 Brazil -> Venezuela"]
    assert "move 2 Brazil -> Venezuela" in hand.slips()["Receipts for the thread"]


def test_an_unmarked_edit_that_is_first_seen_after_the_deadline_waits_for_a_ruling(hand):
    post = hand.board.post("alice", "move 1 Brazil to Peru")
    hand.take()
    hand.board.edit(post, "move 1 Brazil to Venezuela", marked=False)
    hand.sleep_until_deadline(minutes=5)
    hand.bring(*hand.board.saved())
    hand.press("resolve")
    assert not hand.results(1).exists()
    hand.press(f"late {PostVersion.objects.get(verdict='doubtful').pk}")
    hand.press("resolve")
    assert hand.owner("Peru") == "alice"


def test_the_gm_corrects_author_time_and_text_and_players_are_told(hand):
    hand.board.post("carol", "the usual, for bob")
    hand.bring(*hand.board.saved())
    time = hand.turn.deadline.replace(hour=1)
    hand.press("check", **hand.fields("carol", author="Bob", text="3 on Argentina", time=f"{time:%FT%R}"))
    assert "reinforce 3 Argentina" in hand.text
    hand.press("confirm")
    assert (hand.orders("bob"), PostVersion.objects.last().time) == (["reinforce 3 Argentina"], time)
    assert "The GM corrected the author, text and time of a post by Bob" in hand.slips()["Receipts for the thread"]
    hand.bring(*hand.board.saved())
    assert "No new or changed post" in hand.text


def test_a_skipped_post_stays_skipped_until_the_gm_looks_again(hand):
    hand.board.post("alice", "hold")
    hand.bring(*hand.board.saved())
    hand.press("confirm", **hand.fields("alice", counts="no"))
    hand.bring(*hand.board.saved())
    assert not hand.game.sightings.filter(state="new").exists()
    hand.press(f"again {Sighting.objects.get(state='skipped').pk}")
    hand.press("confirm")
    assert hand.orders("alice") == ["hold"]


def test_a_doubt_must_be_answered(hand):
    hand.board.post("alice", "carol said:<br>attack Argentina<br>hold")
    hand.bring(pasted=hand.board.copied())
    hand.press("confirm")
    assert "Answer the questions first" in hand.text
    assert "attack Argentina" in hand.page.css_first(".whole").text()
    hand.press("confirm", **hand.fields("alice", counts="yes", text="hold"))
    assert hand.orders("alice") == ["hold"]


def test_a_player_who_copies_the_marker_neither_opens_the_turn_nor_loses_the_post(hand):
    hand.play_turn()
    hand.board.post("alice", f"Ref {hand.game.slips.last().marker}")
    hand.bring(*hand.board.saved())
    assert "is not in these pages" in hand.text
    assert "Is it a copy?" in hand.text


def test_a_gm_who_plays_is_read_like_anyone_and_is_not_shown_private_orders(fresh):
    board = fresh.board
    board.post("gm", 'join "Grey" Japan #888888')
    fresh.seat_alice_and_bob()
    board.post("gm", "3 on Japan")
    board.post("bob", "Orders<br>move 3 Argentina to Peru", conversation="bob")
    fresh.bring(*board.saved(), board.saved_conversation("bob"))
    assert "You play" in fresh.text
    assert "Argentina to Peru" not in fresh.html
    assert "Argentina -&gt; Peru" not in fresh.html
    fresh.press("confirm")
    assert (fresh.orders("gm"), fresh.orders("bob")) == (["reinforce 3 Japan"], ["move 3 Argentina -> Peru"])
    assert "Peru" not in fresh.slips()["Receipts for the thread"]
    assert not fresh.page.css("details[open]")


def test_a_gm_who_does_not_play_gives_no_orders(hand):
    hand.board.post("gm", "Like this: move 3 Brazil to Peru")
    hand.take()
    assert hand.slips() == {}


def test_a_bad_file_is_named_and_the_others_are_read(hand):
    hand.board.post("alice", "hold &lt;script&gt;alert(1)&lt;/script&gt;")
    elsewhere = pages.xenforo(pages.xenforo_post(50, "resign"), key="thread-56")
    hand.bring("<html><p>Hello", pages.phpbb(pages.phpbb_post(1, "resign")), elsewhere, *hand.board.saved())
    for told in ("“1.html” was left out", "It is from phpBB", "It is from another thread", "alert(1)"):
        assert told in hand.text
    assert "<script>alert" not in hand.html
    assert pages.TOKEN not in serializers.serialize("json", [*Sighting.objects.all(), *SavedPage.objects.all()])


def test_only_its_own_gm_reaches_the_pages_and_nobody_posts_in_the_built_in_thread(hand):
    other = User.objects.create_user("other", is_staff=True)
    hand.client.force_login(other)
    for address in (hand.address, reverse("admin:games_saved_settings", args=[hand.id])):
        assert hand.client.get(address).status_code == hand.client.post(address, {"do": "read"}).status_code == 404
    with pytest.raises(RefusedError, match="played on a forum"):
        posting.write(hand.id, other, "hold")


def test_a_deletion_that_renumbers_pasted_posts_neither_doubles_nor_swallows_one(hand):
    board = hand.board
    spam = board.post("carol", "Buy gold")
    board.post("alice", "Also move 1 Brazil to Peru")
    hand.bring(pasted=board.copied())
    hand.press("confirm")
    hand.sleep(hours=2)
    board.posts.remove(spam)
    board.posts[-1].number -= 1
    last = board.post("alice", "Also move 1 Brazil to Venezuela")
    hand.bring(pasted=board.copied())
    hand.press("confirm")
    assert hand.orders("alice") == ["move 1 Brazil -> Peru", "move 1 Brazil -> Venezuela"]
    assert PostVersion.objects.last().time == last.time.replace(second=0)


def test_an_edit_of_a_saved_post_is_found_in_pasted_text_and_asked_about(hand):
    post = hand.board.post("alice", "move 1 Brazil to Peru")
    hand.take()
    hand.board.edit(post, "move 2 Brazil to Peru", marked=False)
    hand.bring(pasted=hand.board.copied())
    assert "no edit is marked" in hand.text
    hand.press("confirm", **hand.fields("alice", counts="yes"))
    assert hand.orders("alice") == ["move 2 Brazil -> Peru"]


@pytest.mark.parametrize("software", ["phpBB", "vBulletin"])
def test_the_other_forums_are_read_in_their_own_zone(gm, clock_, client, software):
    hand = ByHand(gm, clock_, client, settings={"software": software, "day_first": False})
    opening, sign_up = hand.board.posts[0].body, 'join "Red" Brazil #ff0000'
    hand.sleep(hours=1)
    if software == "phpBB":
        ours = pages.phpbb_post(1, opening, "gm", "Mon Mar 01, 2027 10:02 am")
        hand.bring(pages.phpbb(ours, pages.phpbb_post(2, sign_up, date="Mon Mar 01, 2027 10:05 am")))
    else:
        ours = pages.vbulletin4_post(1, opening, "03-01-2027, 04:02 AM").replace("alice", "gm")
        posts = re.sub(".*lastedited.*", "", ours + pages.vbulletin4_post(2, sign_up, "03-01-2027, 04:05 AM"))
        hand.bring(pages.vbulletin(posts, footer="All times are GMT -5."))
    hand.press("confirm")
    assert hand.orders("alice") == [sign_up]
    assert (f"{hand.turn.opened_at:%R}", f"{PostVersion.objects.get().time:%R}") == ("09:02", "09:05")
