"""Rule modules bring their own orders. These toy ones cover the shapes that the rulebooks need."""

import pytest

from orders.phrases import Phrase, Rider
from orders.types import Order
from tests.orders.position import lines, read

CARDS = {"card": ("Crusade", "Tornado", "Retreat", "The Cavalry", "Incompetent Bookkeeping", "Spy", "No Way Back")}


class Toy(Order, frozen=True):
    text: str

    @property
    def line(self):
        return self.text


def saying(line):
    return lambda **slots: Toy(line.format(**slots))


def play(card, territory=None):
    if card == "Tornado" and not territory:
        raise ValueError("Tornado needs a territory.")
    return Toy(f"play {card} on {territory}" if territory else f"play {card}")


PHRASES = (
    Phrase("(buy~ | build~) nuke [in | on | at] {own}", saying("buy nuke {own}")),
    Phrase("move~ nuke [from] {own} (-> | to) {territory}", saying("move nuke {own} -> {territory}")),
    Phrase("capital [is | : | in] {own}", saying("capital {own}")),
    Phrase("build~ capital [in] {own}", saying("build capital {own}")),
    Phrase("(play~ | use~) {card} [card] [(on | against) {territory}]", play, CARDS),
    Phrase("set~ {card}", saying("set {card}"), CARDS),
    Phrase("activate~ {card} on {player}", saying("activate {card} on {player}"), CARDS),
    Phrase(
        "if [i am] attacked in {own} [,] play {card} to {territory}",
        saying("if attacked in {own} play {card} to {territory}"),
        CARDS,
    ),
    Phrase(
        "if attacked by {player} with {number} or more [,] play {card}",
        saying("if attacked by {player} with {number} or more play {card}"),
        CARDS,
    ),
    Phrase("if anyone plays {theirs:card} [,] play {card}", saying("if anyone plays {theirs} play {card}"), CARDS),
    Phrase("cancel standing [order] {number}", saying("cancel standing {number}")),
    Phrase("draft {picks:territory...}", lambda picks: Toy("draft " + ", ".join(picks))),
    Rider("nuke"),
    Rider("Demoralizing Propaganda"),
)


def read_with_modules(text, **changes):
    return read(text, phrases=PHRASES, rivals=("Blue", "Iron Duke", "Hold The Line", "Out Of Order"), **changes)


@pytest.mark.parametrize(
    ("text", "cancelled"),
    [
        ("cancel the nuke", "buy nuke Alaska"),
        ("Don't buy a nuke in Alaska", "buy nuke Alaska"),
        ("don't play Tornado", "play Tornado on China"),
        ("Scrap the Tornado on China.", "play Tornado on China"),
        ("cancel play Crusade", "play Crusade"),
        ("Cancel my capital", "build capital Peru"),
    ],
)
def test_a_modules_order_is_cancelled_by_name(text, cancelled):
    earlier = read_with_modules("buy nuke Alaska\nplay Tornado on China\nplay Crusade\nbuild capital Peru\n6 on Siam")
    reading = read_with_modules(text, earlier=earlier.orders)
    assert (reading.cancels, reading.orders, reading.problems) == ((cancelled,), (), ())


def test_cancelling_what_goes_with_a_move_keeps_the_move():
    earlier = read_with_modules("move 5 Alaska -> Kamchatka with nuke").orders
    reading = read_with_modules("cancel the nuke", earlier=earlier)
    assert (reading.cancels, lines(reading)) == ((earlier[0].line,), ["move 5 Alaska -> Kamchatka"])


def test_a_name_that_fits_two_orders_or_none_cancels_nothing():
    earlier = read_with_modules("buy nuke Alaska\nbuy nuke Ural").orders
    assert "more than one" in read_with_modules("cancel the nuke", earlier=earlier).problems[0].why
    assert "no such order" in read_with_modules("cancel Tornado", earlier=earlier).problems[0].why
    assert read_with_modules("cancel the nuke in Ural", earlier=earlier).cancels == ("buy nuke Ural",)


@pytest.mark.parametrize(
    "line",
    [
        "buy nuke Alaska",
        "move nuke Alaska -> Alberta",
        "move 5 Alaska -> Kamchatka with nuke",
        "move 5 Alaska -> Kamchatka retreat at 2 with Demoralizing Propaganda with nuke",
        "capital Ural",
        "build capital Peru",
        "play Crusade",
        "play Tornado on China",
        "set Spy",
        "activate Spy on Iron Duke",
        "if attacked in Ural play Retreat to China",
        "if attacked by Blue with 8 or more play The Cavalry",
        "if anyone plays Tornado play Incompetent Bookkeeping",
        "cancel standing 2",
        "draft Japan, Middle East, Peru",
    ],
)
def test_a_modules_line_reads_back_as_itself(line):
    reading = read_with_modules(line)
    assert (lines(reading), reading.problems) == ([line], ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm buying a nuke in Alsaka, 3 on Siam", ["buy nuke Alaska", "reinforce 3 Siam"]),
        ("I'll play my Tornadoe card on the Urals.", ["play Tornado on Ural"]),
        ("Attack Kamchatka with 5 from Alaska, using my nuke", ["move 5 Alaska -> Kamchatka with nuke"]),
        ("Attack Kamchatka with 5 and the nuke", ["move 5 Alaska -> Kamchatka with nuke"]),
        ("If I'm attacked in Ural, play Retreat to China.", ["if attacked in Ural play Retreat to China"]),
        ("Should I play Crusade?", []),
        ("Next turn I'll buy a nuke in Alaska", []),
        ("Iron Duke plays Tornado on China", []),
        ("Touch Siam and I play Tornado on China", []),
        ("I won't play Crusade", []),
        ("Play nice, everyone", []),
        ("I'll play defensively", []),
        ("Don't play Tornado", []),
        ("play Tornado on China. Actually, don't play Tornado", []),
        ("Hold The Line attacks India with 9", []),
        ("Attack Out Of Order in India with 9", ["move 9 Siam -> India"]),
        ("Play Tornado on Ural and you will regret it", []),
        ("Buy a nuke in Peru and I'll flatten Brazil", []),
        ("Play Crusade and I attack India with 9", ["play Crusade", "move 9 Siam -> India"]),
        ("play Crusade, Spy and Tornado on China", ["play Crusade", "play Spy", "play Tornado on China"]),
        ("set Spy and Crusade", ["set Spy", "set Crusade"]),
        ("play Tornado on China, no wait, Brazil", ["play Tornado on Brazil"]),
        ("buy nuke Peru. Actually, buy nuke Ural", ["buy nuke Ural"]),
        ("attack India with 5 cavalry", ["move 5 Siam -> India"]),
        ("Tornado is a silly card", []),
        ("Play No Way Back, then 6 on Siam", ["play No Way Back", "reinforce 6 Siam"]),
    ],
)
def test_a_modules_orders_are_judged_like_any_other(text, expected):
    reading = read_with_modules(text)
    assert (lines(reading), reading.problems) == (expected, ())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("buy nuke Japan", "do not hold Japan"),
        ("play Tornado on Narnia", "narnia"),
        ("play Tornado on Asia", "could be"),
        ("play Tornado", "needs a territory"),
        ("play Crusade at China", "more names"),
        ("unleash Tornado", "no order"),
        ("We play Crusade at home on Sundays", "not clear"),
        ("Use Crusade sparingly", "not clear"),
        ("play Crusade if it rains", "condition"),
        ("Tornado on China", "verb"),
        ("Orders:\nCrusade", "verb"),
        ("a nuke on Ural", "verb"),
        ("play Crusade, no wait, Spy", "correction"),
        ("play Meteor", "No card"),
        ("I play the Rain of Frogs on China", "No card"),
    ],
)
def test_a_modules_order_that_cannot_be_settled_is_a_problem(text, why):
    reading = read_with_modules(text)
    assert reading.orders == ()
    assert why in reading.problems[0].why
