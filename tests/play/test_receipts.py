from datetime import timedelta

import pytest

from gamemaster.play.inbox import Inbox
from gamemaster.play.receipts import Noted
from gamemaster.play.telling import receipt_post
from gamemaster.reports.markup import render
from gamemaster.reports.masthead import Masthead
from tests.turns import NOON, Game, post

BOARD = {"Red": "Peru 2, Venezuela 5", "Blue": "Brazil 3, North Africa 1, Japan 1"}


@pytest.fixture
def inbox():
    game = Game(BOARD, cards={"Red": ["infantry"] * 3}, unplaced="spread", hands="secret", chains=True)
    return Inbox(game.match, game.position)


def test_an_attack_shows_its_chance_counting_this_turns_reinforcements(inbox):
    receipt = post(inbox, "Red", "reinforce 3 Peru\nmove all Peru -> Brazil")
    assert receipt.standing == (
        Noted("reinforce 3 Peru"),
        Noted("move all Peru -> Brazil", "4 against 3, 64.2% chance"),
    )
    assert (receipt.warnings, receipt.time) == ((), NOON)


def test_a_second_wave_and_a_follow_up_have_their_odds_too(inbox):
    receipt = post(inbox, "Red", "move 1 Peru -> Brazil\nmove 4 Venezuela -> Brazil\nmove all Brazil -> North Africa")
    assert [noted.note.split(",")[0] for noted in receipt.standing] == [
        "1 against 3",
        "4 against 3",
        "at best 3 against 1",
    ]


def test_past_two_hundred_a_side_the_chance_is_called_an_estimate():
    receipt = Game({"Red": "Peru 301", "Blue": "Brazil 350"}).receipt("Red", "move all Peru -> Brazil")
    assert "an estimated 5" in receipt.standing[0].note


def test_warnings_tell_of_cuts_and_of_units_left_unplaced(inbox):
    assert post(inbox, "Red", "reinforce 2 Venezuela\nmove 9 Venezuela -> Brazil").warnings == (
        "1 unit left unplaced will be spread, 1 to Peru.",
        "“move 9 Venezuela -> Brazil” will be cut from 9 to 6.",
    )


def test_a_bad_order_costs_none_of_the_others(inbox):
    receipt = post(inbox, "Red", "reinforce 3 Peru\nmove 2 Peru -> Atlantis\nmove 99999999999 Peru -> Brazil")
    assert (receipt.orders, len(receipt.problems)) == (("reinforce 3 Peru",), 2)


def test_the_receipt_lists_the_whole_set_and_what_it_replaced(inbox):
    post(inbox, "Red", "reinforce 3 Peru\nmove 1 Peru -> Brazil")
    receipt = post(inbox, "Red", "move 2 Peru -> Argentina", minute=30)
    game = Game(BOARD)
    assert render(receipt_post(game.match, game.position, [receipt], Masthead(title="")), "text").splitlines() == [
        "Red, your orders for turn 1 as of Mon 1 Mar 2027, 12:30:00 UTC:",
        "",
        "- reinforce 3 Peru",
        "- move 2 Peru -> Argentina",
        "",
        "No longer ordered: move 1 Peru -> Brazil",
    ]


def test_talk_needs_no_answer_and_keeps_the_time(inbox):
    post(inbox, "Red", "reinforce 3 Peru")
    assert post(inbox, "Red", "Good luck, all!", minute=5).is_talk
    assert inbox.orders_of("Red").time == NOON


def test_a_receipt_quotes_what_looks_like_an_order_and_was_read_as_talk(inbox):
    receipt = post(inbox, "Red", "3 on Peru. Last turn I said 4 from Venezuela into Brazil.")
    assert (receipt.orders, receipt.problems) == (("reinforce 3 Peru",), ())
    assert receipt.warnings == (
        "“Last turn I said 4 from Venezuela into Brazil” was read as talk."
        " If it is an order, please word it more plainly.",
    )


def test_talk_that_may_well_be_an_order_is_answered_and_changes_nothing(inbox):
    post(inbox, "Red", "reinforce 3 Peru")
    receipt = post(inbox, "Red", "Rumour has it that 4 from Venezuela are in Brazil", minute=5)
    assert "was read as talk" in receipt.warnings[0]
    assert (receipt.standing, receipt.time, receipt.changed) == ((Noted("reinforce 3 Peru"),), NOON, False)


@pytest.mark.parametrize(
    "text", ["Touch Peru and I'll attack Brazil with 4", "Should I put 3 on Peru?", "Next turn, 3 on Peru"]
)
def test_plain_talk_is_answered_only_in_private(inbox, text):
    assert post(inbox, "Red", text).is_talk
    assert "was read as talk" in post(inbox, "Red", text, minute=1, private=True).warnings[0]


def test_priority_goes_by_the_last_change_and_a_vote_is_no_change(inbox):
    post(inbox, "Red", "reinforce 3 Peru")
    post(inbox, "Blue", "reinforce 3 Japan", minute=1)
    post(inbox, "Red", "vote end", minute=2)
    assert [sent.side for sent in inbox.submissions()] == ["Red", "Blue"]
    post(inbox, "Red", "reinforce 3 Venezuela", minute=3)
    assert [(sent.side, sent.time) for sent in inbox.submissions()][1] == (
        "Red",
        (NOON + timedelta(minutes=3)).isoformat(),
    )


def test_orders_headed_with_another_turn_do_not_count(inbox):
    receipt = post(inbox, "Red", "Turn 7 orders:\nreinforce 3 Peru")
    assert "headed turn 7, but turn 1 is open" in receipt.warnings[0]
    assert inbox.submissions() == []


def test_a_player_whose_orders_could_not_be_read_has_not_missed_the_turn(inbox):
    post(inbox, "Red", "move 2 Peru -> Egypt")
    assert [(sent.side, sent.orders) for sent in inbox.submissions()] == [("Red", ())]


def test_a_public_receipt_shows_nothing_of_private_orders(inbox):
    post(inbox, "Red", "move 4 Venezuela -> Brazil", private=True)
    assert "Brazil" not in repr(post(inbox, "Red", "Orders\nreinforce 3 Peru", minute=1))
    assert len(inbox.orders_of("Red").orders) == 2


def test_a_public_receipt_is_the_same_whatever_is_in_a_secret_hand():
    def receipt(hand, private):
        return Game(BOARD, cards={"Red": hand}, hands="secret").receipt("Red", "redeem\nreinforce 11 Peru", private)

    a_set, no_set = ["infantry"] * 3, ["infantry", "infantry", "cavalry"]
    assert receipt(a_set, private=False) == receipt(no_set, private=False)
    assert "no set in the hand" in receipt(no_set, private=True).warnings[0]


def test_a_sign_up_hears_at_once_that_an_earlier_one_took_its_colour(inbox):
    first = post(inbox, "Ann", 'join "Jade" Ural #008000')
    second = post(inbox, "Bo", 'join "Moss" Siam #228b22', minute=1)
    assert (first.problems, first.standing[0].note) == ((), "you start in Ural, if nobody moves in first")
    assert "cannot be told from that of Jade (free: " in second.problems[0].why
    assert not inbox.receipt("Ann").problems
