"""A turn's way through saved pages, and the report's way back."""

from datetime import timedelta

from django.urls import reverse

from gamemaster.games import acts, clock
from gamemaster.games.models import Result
from tests.forums.saved.pages import xenforo_quote
from tests.imports.by_hand import ByHand, shown


def test_three_turns_with_an_edit_a_quote_and_a_private_message_leave_one_report_a_turn(hand):
    board = hand.board
    first = board.post("alice", "3 on Brazil, then 4 from Brazil to Peru")
    board.post(
        "bob", xenforo_quote("alice", "3 on Brazil, then 4 from Brazil to Peru") + "Bold of you.<br>3 on Argentina"
    )
    hand.take()
    assert hand.orders("bob") == ["reinforce 3 Argentina"]
    assert list(hand.slips()) == ["Receipts for the thread"]
    hand.paste_slips()
    board.edit(first, "3 on Brazil, then 4 from Brazil to Venezuela")
    hand.play_turn()
    assert (hand.owner("Venezuela"), hand.owner("Peru")) == ("alice", None)
    hand.paste_slips()

    board.post("alice", "hold")
    board.post("bob", "Orders<br>move 3 Argentina to Peru", conversation="bob")
    board.post("gm", "Got it: move 1 Argentina to Brazil", conversation="bob")
    hand.play_turn("bob")
    assert hand.owner("Peru") == "bob"
    assert list(hand.slips()) == ["Report of turn 2", "Private message to bob"]
    assert "Argentina -> Peru" in hand.slips()["Private message to bob"]
    hand.paste_slips()

    board.post("alice", "move 2 Venezuela to Central America")
    hand.play_turn("bob")
    hand.paste_slips()
    hand.take()
    assert hand.owner("Central America") == "alice"
    for number in range(4):
        marker = hand.game.outbox.get(kind="report", result=hand.results(number).get()).marker
        [report] = [post for post in board.posts if marker in post.body]
        assert hand.game.turns.get(number=number + 1).opened_at == report.time
    assert {player.name for player in hand.game.players.all()} == {"alice", "bob"}


def test_the_game_never_resolves_by_itself(hand):
    hand.sleep_until_deadline(days=3)
    hand.wait()
    assert (hand.turn.number, hand.turn.state) == (1, "open")
    acts.resolve_now(hand.id, hand.gm, 1)
    hand.wait(minutes=10)
    assert not hand.results(1).exists()
    desk = hand.client.get(reverse("admin:games_game_change", args=[hand.id])).text
    assert "waits for your saved pages" in desk
    assert "overdue" not in desk


def test_missing_pages_since_the_report_and_silent_players_are_named_and_stop_the_turn(hand):
    hand.board.a_page = 2
    for _ in range(4):
        hand.board.post("alice", "hold")
    hand.sleep_until_deadline(minutes=1)
    _, with_report, _, last = hand.board.saved()
    hand.bring(with_report, last)
    assert "Page 3 of the thread is missing" in hand.text
    assert "No orders from bob" in hand.text
    hand.press("resolve")
    assert not hand.results(1).exists()
    hand.press("resolve", regardless="on")
    assert hand.results(1).exists()


def test_pages_saved_before_the_deadline_do_not_resolve_the_turn(hand):
    early = hand.board.saved()
    hand.sleep_until_deadline(minutes=1)
    hand.bring(*early)
    hand.press("resolve")
    assert "not resolved. Page 1 was saved before the deadline" in hand.text


def test_resolving_twice_resolves_one_turn(hand):
    hand.sleep_until_deadline(minutes=1)
    hand.bring(*hand.board.saved())
    form = hand.filled() | {"do": "resolve", "regardless": "on"}
    for _ in range(2):
        hand.client.post(hand.address, form)
    assert Result.objects.count() == 2


def test_a_post_between_the_deadline_and_the_report_counts_for_no_turn(hand):
    hand.play_turn()
    hand.board.post("alice", "move 1 Brazil to Peru")
    hand.paste_slips()
    hand.board.post("bob", "move 1 Argentina to Peru")
    hand.take()
    assert (hand.orders("alice"), hand.orders("bob")) == ([], ["move 1 Argentina -> Peru"])
    assert "counts for no turn" in hand.slips()["Receipts for the thread"]


def test_a_forgotten_report_comes_back_with_a_new_deadline_and_a_quote_of_it_is_not_it(hand):
    hand.play_turn()
    report = hand.copy_slips()["Report of turn 1"]
    hand.board.post("gm", xenforo_quote("gm", shown(report)))
    hand.sleep_until_deadline(hours=1)
    hand.take()
    assert "“Report of turn 1” has not been found" in hand.text
    hand.press("restart")
    assert hand.turn.deadline > clock.now() + timedelta(hours=23)
    assert list(hand.slips()) == ["Report of turn 1", "Notice for the thread"]


def test_a_report_without_its_last_line_is_asked_about_and_dated_by_the_gm(hand):
    hand.play_turn()
    report = hand.board.post("gm", shown(hand.copy_slips()["Report of turn 1"].rpartition("\n")[0]))
    hand.board.post("alice", "hold")
    hand.bring(*hand.board.saved())
    assert "without its last line. If so, skip it" in hand.text
    hand.press("confirm", posted_at=f"{report.time:%FT%T}", **hand.fields("gm", counts="no"))
    assert (hand.turn.opened_at, hand.orders("alice")) == (report.time, ["hold"])


def test_a_late_report_moves_the_deadline_and_of_two_copies_the_first_counts(hand):
    hand.play_turn()
    report = shown(hand.copy_slips()["Report of turn 1"])
    hand.sleep_until_deadline(hours=-1)
    first = hand.board.post("gm", report)
    hand.sleep(hours=3)
    hand.board.post("alice", "hold")
    hand.board.post("gm", report)
    hand.bring(*hand.board.saved())
    assert "posted again" in hand.text
    hand.press("confirm")
    assert (hand.turn.opened_at, hand.orders("alice")) == (first.time, ["hold"])
    assert "deadline has moved" in hand.slips()["Receipts for the thread"]


def test_a_long_report_is_split_and_every_part_is_known_again(gm, clock_, client):
    hand = ByHand(gm, clock_, client, settings={"longest_post": 1000})
    slips = hand.game.slips.all()
    assert len(slips) > 1
    assert all(len(slip.text) <= 1000 for slip in slips)
    hand.take()
    assert not hand.game.slips.filter(posted_at=None).exists()
    assert not hand.game.players.exists()


def test_the_map_is_linked_if_the_service_has_a_public_address(gm, clock_, client, settings):
    settings.PUBLIC_URL = "https://risk.example"
    slip = ByHand(gm, clock_, client).game.slips.first()
    assert f"[img]https://risk.example/games/{slip.game_id}/maps/{slip.marker}.png[/img]" in slip.text


def test_private_news_is_ready_with_the_report(gm, clock_, client):
    hand = ByHand(gm, clock_, client, {"hands": "secret"}).seat_alice_and_bob()
    hand.board.post("bob", "move all Argentina to Peru")
    hand.board.post("alice", "3 on Brazil, then attack Argentina with 7")
    hand.play_turn()
    assert "for your eyes only" in hand.slips()["Private message to alice"]
    assert "for your eyes only" not in hand.slips()["Report of turn 1"]


def test_bots_play_and_their_receipts_go_with_the_report(gm, clock_, client):
    hand = ByHand(gm, clock_, client, bots=2)
    hand.play_turn()
    assert list(hand.slips()) == ["Report of turn 0"]
    assert hand.orders("Bot 1")


def test_a_turn_is_rolled_back_and_resolved_again(hand):
    hand.board.post("alice", "move 2 Brazil to Peru")
    hand.play_turn()
    hand.paste_slips()
    acts.roll_back(hand.id, hand.gm, 2, 1)
    acts.set_orders(hand.id, hand.gm, 1, hand.side("alice"), "move 2 Brazil to Venezuela")
    acts.resolve_again(hand.id, hand.gm, 1)
    hand.look()
    hand.press("resolve")
    hand.paste_slips()
    hand.take()
    assert (hand.owner("Venezuela"), hand.turn.opened_at) == ("alice", hand.board.posts[-1].time)


def test_the_last_post_of_a_finished_game_is_there_to_copy(hand):
    acts.end(hand.id, hand.gm, 1)
    hand.look()
    assert hand.game.card_seed in hand.slips()["Notice for the thread"]
