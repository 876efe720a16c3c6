from datetime import UTC, datetime, timedelta

from orders.sets import Entry, gather
from tests.orders.position import read

START = datetime(2027, 3, 1, 10, tzinfo=UTC)
SIAM, URAL = "reinforce 6 Siam", "reinforce 6 Ural"
INDIA, SIBERIA = "move 9 Siam -> India", "move 3 Ural -> Siberia"


def after(*posts, **position):
    """The set after these posts. Each is a text, or (minute, text), or (minute, text, the entry's options)."""
    entries = []
    for at, post in enumerate(posts):
        minute, text, *options = (20 * at, post) if isinstance(post, str) else post
        reading = read(text, earlier=gather(entries).orders, **position)
        entries.append(Entry(reading, START + timedelta(minutes=minute), **(options[0] if options else {})))
    return gather(entries)


def shown(orders):
    return [order.line for order in orders]


def test_no_posts_are_no_set():
    assert (gather([]).orders, gather([]).time, gather([]).changed) == ((), None, False)


def test_a_post_replaces_only_the_parts_that_it_has_orders_for():
    found = after(f"{INDIA}\n{SIAM}", SIBERIA)
    assert (shown(found.orders), shown(found.replaced)) == ([SIAM, SIBERIA], [INDIA])
    assert (found.index, found.time, found.changed) == (1, START + timedelta(minutes=20), True)


def test_also_adds_and_may_continue_an_earlier_chain():
    assert shown(after(INDIA, "Also India attacks Afghanistan").orders) == [INDIA, "move all India -> Afghanistan"]
    assert shown(after(INDIA, "India attacks Afghanistan with 3").orders) == [INDIA]


def test_also_within_a_post_does_not_add_to_the_set():
    assert shown(after(INDIA, f"{URAL}. Also {SIBERIA}").orders) == [URAL, SIBERIA]


def test_a_lone_redeem_adds_and_hold_empties():
    assert shown(after(SIAM, "redeem").orders) == [SIAM, "redeem"]
    assert shown(after(f"{SIAM}\n{INDIA}", "hold").orders) == ["hold"]
    assert shown(after("hold", SIAM).orders) == [SIAM]


def test_no_attacks_keeps_the_placements():
    assert shown(after(f"{SIAM}\n{INDIA}", "No attacks this turn").orders) == [SIAM]
    assert shown(after(f"{SIAM}\n{INDIA}", "6 on Ural, no attacks").orders) == [URAL]


def test_cancelling_takes_out_what_it_names_and_replaces_nothing():
    both = f"{SIAM}\n{INDIA}\n{SIBERIA}"
    assert shown(after(both, "Cancel the attack on India").orders) == [SIAM, SIBERIA]
    assert shown(after(both, f"cancel {SIBERIA}").orders) == [SIAM, INDIA]
    assert shown(after(both, "Call off India. Take Iceland with 4.").orders)[1:] == [
        SIBERIA,
        "move 4 Great Britain -> Iceland",
    ]
    assert after(both, "Cancel all my orders").orders == ()
    assert read("Cancel the attack on Iceland", earlier=after(both).orders).problems


def test_a_correction_in_a_later_post_keeps_its_place_in_a_chain():
    found = after(f"{INDIA}\nmove all India -> Afghanistan", "Change the attack on India to 7")
    assert shown(found.orders) == ["move 7 Siam -> India", "move all India -> Afghanistan"]


def test_ignoring_the_last_post_drops_both_its_parts():
    assert shown(after(f"{SIAM}\n{INDIA}", f"Ignore my last PM. {SIBERIA}").orders) == [SIBERIA]


def test_talk_votes_problems_and_repeats_leave_the_set_and_its_time():
    for post in ("Good luck!", "vote end", "move 5 Alaska -> Japan", INDIA):
        found = after(INDIA, post)
        assert (shown(found.orders), found.index) == ([INDIA], 0)


def test_the_latest_vote_stands():
    found = after("vote end", "resign", "vote continue", SIAM)
    assert (shown(found.lasting), found.lasting_index) == (["resign", "vote continue"], 2)


def test_chat_messages_add_up_for_ten_minutes():
    chat = {"chat": True}
    assert shown(after((0, INDIA, chat), (10, SIBERIA, chat)).orders) == [INDIA, SIBERIA]
    assert shown(after((0, INDIA, chat), (11, SIBERIA, chat)).orders) == [SIBERIA]


def test_an_edit_is_a_new_post_only_if_it_changes_an_order():
    post = {"post": "7"}
    assert after((0, INDIA, post), (5, SIBERIA), (9, f"Hello. {INDIA}", post)).index == 1
    found = after((0, f"{SIAM}\n{INDIA}", post), (9, SIBERIA, post))
    assert (shown(found.orders), found.index) == ([SIBERIA], 1)


def test_an_edit_of_an_addition_does_not_double_it():
    post = {"post": "8"}
    found = after(INDIA, (30, f"also {SIBERIA}", post), (40, "also move 2 Ural -> Siberia", post))
    assert shown(found.orders) == [INDIA, "move 2 Ural -> Siberia"]


def test_an_edit_that_cannot_be_read_loses_nothing():
    found = after((0, INDIA, {"post": "7"}), (9, "move 9 Siam -> Japan", {"post": "7"}))
    assert shown(found.orders) == [INDIA]
    assert found.notes


def test_undo_restores_the_old_time_once_and_within_an_hour():
    assert after(INDIA, SIBERIA, "undo").index == 0
    for posts in ([INDIA, SIBERIA, (81, "undo")], [INDIA, SIBERIA, "undo", SIBERIA, "undo"]):
        found = after(*posts)
        assert (shown(found.orders), found.index) == ([INDIA], len(posts) - 1)
        assert found.notes


def test_undo_takes_back_a_vote_a_resignation_or_a_sign_up():
    found = after(INDIA, "I resign", "undo")
    assert (found.lasting, found.index, shown(found.replaced)) == ((), 0, ["resign"])
    assert shown(after("vote end", "vote continue", "undo").lasting) == ["vote end"]
    assert after('join "A" Japan #ff0000', "undo", holdings={}).lasting == ()
    assert after("undo").notes == ("There is nothing to undo.",)


def test_a_public_post_changes_a_private_set_only_under_a_heading():
    secret = (0, INDIA, {"private": True})
    for post in (SIBERIA, "undo", "hold"):
        found = after(secret, post)
        assert (shown(found.orders), found.changed) == ([INDIA], False)
        assert "heading" in found.notes[0]
    assert shown(after(secret, f"Orders: {SIBERIA}").orders) == [SIBERIA]
    assert shown(after(secret, "vote end").lasting) == ["vote end"]


def test_a_later_post_may_correct_an_order_by_its_old_amount_or_its_territory():
    both = f"{SIAM}\n{INDIA}\n{SIBERIA}"
    assert set(shown(after(both, "Change the 9 to a 7").orders)) == {SIAM, "move 7 Siam -> India", SIBERIA}
    assert set(shown(after(both, "The Siberia attack should be 2").orders)) == {SIAM, INDIA, "move 2 Ural -> Siberia"}
    assert shown(after(both, "Skip the Siberia attack").orders) == [SIAM, INDIA]


def test_a_correction_that_is_unclear_or_about_the_map_leaves_the_set_alone():
    both = f"{SIAM}\n{INDIA}\n{SIBERIA}"
    for post in (
        "#2 should be 12",
        "That attack should be 2",
        "GM, change the 3 to a 4 on Ural",
        "I'll swap Siam for Japan",
        "Change the target from India to Japan",
    ):
        assert shown(after(both, post).orders) == [SIAM, INDIA, SIBERIA], post


def test_a_correction_by_number_in_a_later_post_is_asked_about():
    assert read("Skip the first attack", earlier=after(INDIA).orders).problems
