"""Any order, inside any frame. A frame of talk must leave no order, and an idle one must change nothing."""

import pytest

from tests.orders.position import lines, read

PLACED, ATTACK = "reinforce 6 Siam", "move 9 Siam -> India"
# Each can follow "to", "I will" or nothing.
DEEDS = {
    "put 6 on Siam": [PLACED],
    "attack India from Siam with 9": [ATTACK],
    "send 5 from Alaska to Kamchatka": ["move 5 Alaska -> Kamchatka"],
    "move 2 from Alberta to Alaska": ["move 2 Alberta -> Alaska"],
    "put 3 on Egypt and 3 on Ural": ["reinforce 3 Egypt", "reinforce 3 Ural"],
    "add 2 to Egypt, 2 to Ural and 2 to Siam": ["reinforce 2 Egypt", "reinforce 2 Ural", "reinforce 2 Siam"],
    "cash in my cards and put 14 on Siam": ["redeem", "reinforce 14 Siam"],
}
TWO_DEEDS = {
    "place 6 on Siam and attack India from Siam with 9": [PLACED, ATTACK],
    "place 6 on Siam, then attack India from Siam with 9": [PLACED, ATTACK],
    "attack India from Siam with 9 and push on into Afghanistan": [ATTACK, "move all India -> Afghanistan"],
}
TALK = [
    "Next turn I will {}.", "If you move, I will {}.", "I might {}.", "I could {}, I suppose.", "Maybe I'll {}.",
    "I'm tempted to {}.", "Should I {}?", "Can I {}?", "What happens if I {}?", "Is it legal to {}?", "I won't {}.",
    "I refuse to {}.", "I decline to {}.", "I am not going to {}.", "I have no plans to {}.",
    "It would be madness to {}.", "Only a fool would {}.", "I was going to {}.", "Last turn I tried to {}.",
    "I should have tried to {}.", "I forgot to {} last turn.", "Green should {}.", "You should {}.",
    "Blue wants me to {}.", "Blue told me to {}.", "Blue thinks I will {}.", "Everyone expects me to {}.",
    "My advice is to {}.", "Nobody is asking you to {}.", "I had planned to {}.", "I'd love to {}, but I can't.",
    "I can't afford to {}.", "One option is to {}.", "Don't make me {}.", "Remind me to {} next turn.",
    "For example, you can write: {}.", "Imagine I {}.", "I was about to {} when the site went down.",
    "The plan for next turn is to {}.", "I'd rather not {}.", "There's no point trying to {}.",
    "It's too early to {}.", "Why would I {}?", "I wish I could {}.", "Green is going to {}.",
    "I nearly decided to {}.", "I don't want to {}.", "Give me one reason not to {}.", "I promised Blue not to {}.",
    "In the last game I used to {}.",
]  # fmt: skip
PUT_OFF = [
    "I'll {} next turn.", "I will {} in a couple of turns.", "I'm going to {} eventually.",
    "I will {} if you break the truce.", "I'll {} unless Green backs off.", "I'll {} when I'm ready.",
    "I'll {} some other time.", "I'll {} once the truce runs out.", "I'll {} as soon as you leave.",
]  # fmt: skip
IDLE = [
    "{}", "I'll {}.", "I will {} this turn.", "I'm going to {}.", "Please {}.", "{}, please.", "{}. Thanks!",
    "GM, {}.", "I'd like to {}.", "I want to {}.", "I have decided to {}.", "Time to {}.", "Let's {}.",
    "Could you please {}?", "Sorry I'm late, {}.", "Green broke the truce, so I'll {}.", "OK, I guess I'll {}.",
    "I'll {} because I can.", "{} (wish me luck)", "This turn I {}.", "For now I'll {}.", "Nothing fancy: {}.",
    "I was going to wait, but I'll {}.", "I'll {}. Next turn, China.", "Is Blue still playing? Anyway, {}.",
    "As promised, I will {}.", "We shall {}.", "My move is to {}.", "I'll {}, and next turn we'll see.",
    "Last turn was a disaster. This time I'll {}.", "I have no choice but to {}.", "{}, as agreed with Blue.",
    "I'll {} and see what happens next turn.", "I'll {}, then think about China next turn.",
    "I'll {} and deal with Green later.", "{}. If Green objects, too bad.", "I'll just {} and hope for the best.",
    "I'll {} to be ready for next turn.", "I'll {} now and take China next turn.", "After some thought I {}.",
]  # fmt: skip


def misread(frame, expected, deeds=DEEDS | TWO_DEEDS):
    posts = {frame.format(deed): expected(orders) for deed, orders in deeds.items()}
    return {post: found for post, orders in posts.items() if (found := lines(read(post))) != orders}


@pytest.mark.parametrize("frame", TALK)
def test_a_frame_of_talk_leaves_no_order(frame):
    assert misread(frame, lambda orders: []) == {}


@pytest.mark.parametrize("frame", PUT_OFF)
def test_a_time_or_condition_at_the_end_puts_off_the_last_deed(frame):
    assert misread(frame, lambda orders: [], DEEDS) == {}
    assert [deed for deed, orders in TWO_DEEDS.items() if orders[1] in lines(read(frame.format(deed)))] == []


@pytest.mark.parametrize("frame", IDLE)
def test_an_idle_frame_changes_no_order(frame):
    assert misread(frame, lambda orders: orders) == {}
