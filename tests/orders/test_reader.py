import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from maps.board import Board, Continent
from orders.foreign_names import FOREIGN_NAMES
from orders.types import Reinforce
from tests.orders.position import lines, read

GUIDE = Path(__file__).parents[2] / "docs" / "orders.md"
EXAMPLES = re.findall(r"^\| `([^`]+)` \| (.+) \|$", GUIDE.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize(("text", "shown"), EXAMPLES)
def test_the_guides_examples_read_as_it_says(text, shown):
    reading = read(text, **({"holdings": {}} if shown.startswith("`join") else {}))
    assert lines(reading) == re.findall("`([^`]+)`", shown)
    assert bool(reading.problems) == shown.startswith("Problem")


def test_the_guide_has_examples():
    assert len(EXAMPLES) > 20


def test_a_problem_quotes_the_order_and_offers_the_likely_readings():
    (problem,) = read("6 on Siam. Attack Ukraine with 3.").problems
    assert problem.quote == "Attack Ukraine with 3"
    assert problem.readings == ("move 3 Northern Europe -> Ukraine", "move 3 Ural -> Ukraine")


def test_without_chains_a_later_leg_names_the_rule():
    for text in ("Alaska -> Kamchatka -> Japan", "move all Alaska -> Kamchatka\nmove all Kamchatka -> Japan"):
        reading = read(text, chains=False)
        assert lines(reading) == ["move all Alaska -> Kamchatka"]
        assert "chains" in reading.problems[0].why


@pytest.mark.parametrize("heading", ["Turn 4 orders:", "Orders for turn 4\n", "Turn 4\nOrders:", "ORDERS - T4\n"])
def test_a_heading_gives_its_turn(heading):
    reading = read(f"{heading} 6 on Siam")
    assert (lines(reading), reading.headed, reading.turn) == (["reinforce 6 Siam"], True, 4)


def test_a_marked_game_reads_only_under_a_heading_and_says_so():
    assert lines(read("6 on Ural\nOrders: 6 on Siam", marked=True)) == ["reinforce 6 Siam"]
    unmarked = read("reinforce 6 Ural", marked=True)
    assert unmarked.orders == ()
    assert "heading" in unmarked.problems[0].why
    assert read("Good luck all", marked=True).problems == ()


def test_a_loosely_worded_placement_is_read_only_if_the_income_bears_it_out():
    post = "Added 6 armies to Ural. Siam attacks India with 9."
    assert lines(read(post)) == ["reinforce 6 Ural", "move 9 Siam -> India"]
    assert lines(read(post, income=7)) == lines(read(post, income=0)) == ["move 9 Siam -> India"]


def test_a_post_that_speaks_of_cards_redeems_only_if_it_places_their_worth():
    assert lines(read("6 base, 8 for the set. 14 on Siam.")) == ["redeem", "reinforce 14 Siam"]
    assert lines(read("6 base, 8 for the set. 6 on Siam.")) == ["reinforce 6 Siam"]
    assert lines(read("14 on Siam.")) == ["reinforce 14 Siam"]


def test_a_colour_code_is_no_amount():
    assert lines(read("\x1b[32m3 on Siam\x1b[0m, 3 on Egypt")) == ["reinforce 3 Siam", "reinforce 3 Egypt"]


def test_players_names_say_who_acts():
    who = {"rivals": ("Iron Duke",), "own_names": ("Green",)}
    assert lines(read("Green attacks India with 9", **who)) == ["move 9 Siam -> India"]
    assert replace(read("Iron Duke attacks India with 9", **who), passed_over=()) == read("")


def test_names_come_from_the_board():
    lands = ("Côte d'Azur", "North Mordor", "The Shire")
    board = Board("own", (Continent("Arda", 1, lands),), (lands[:2], lands[1:]), aliases={lands[2]: ("Hobbiton",)})
    reading = read("3 on cote d'azur, N Mordor attacks hobiton", board=board, holdings=dict.fromkeys(lands[:2], 3))
    assert lines(reading) == ["reinforce 3 Côte d'Azur", "move all North Mordor -> The Shire"]


@pytest.mark.parametrize(
    ("text", "markup", "why"),
    [
        ("6 on Siam " + "é" * 33_000, "text", "64 kB"),
        ("reinforce 1 Siam\n" * 501, "text", "500 orders"),
        ("[quote]" * 51 + "[/quote]" * 51 + "6 on Siam", "bbcode", "50 deep"),
        ("<blockquote>" * 51 + "</blockquote>" * 51 + "6 on Siam", "html", "50 deep"),
        ("> " * 51 + "hi\n\n6 on Siam", "markdown", "50 deep"),
        ("reinforce 1000000 Siam", "text", "999999"),
        ("9" * 5000 + " on Siam", "text", "999999"),
    ],
    ids=lambda value: value[:12],
)
def test_a_post_past_a_limit_is_refused_with_the_limit(text, markup, why):
    reading = read(text, markup)
    assert reading.orders == ()
    assert why in reading.problems[0].why


def test_a_post_at_the_limits_is_read():
    assert len(read("[quote]" * 50 + "[/quote]" * 50 + "999999 on Siam\n" * 500, "bbcode").orders) == 500


@pytest.mark.parametrize("name", ["x" * 41, "Evil\u202eEmpire", "Bell\x07"])
def test_a_name_that_is_too_long_or_hides_characters_is_refused(name):
    for text in (f"Name: {name}\nTerritory: Japan\nColour: red", f'join "{name}" Japan #ff0000'):
        reading = read(text, holdings={})
        assert reading.orders == ()
        assert "name" in reading.problems[0].why


@pytest.mark.parametrize(
    ("opening", "adds"),
    [
        ("Add to my orders:", True),
        ("Adding:", True),
        ("Keep my previous orders and", True),
        ("My other orders stand.", True),
        ("Also,", True),
        ("I also like cheese.\n", False),
        ("The weather stinks as well.", False),
    ],
)
def test_a_post_adds_only_if_it_says_so_of_its_orders(opening, adds):
    reading = read(f"{opening} move 2 Ural -> Siberia")
    assert (lines(reading), reading.adds) == (["move 2 Ural -> Siberia"], adds)


@pytest.mark.parametrize(
    "text",
    [
        "reinforce 3 Narnia",
        "Orders:\nattack the north\nvote end",
        "10 units in Siam, fear me",
        "I need to put 6 on Siam",
    ],
)
def test_what_may_be_an_order_is_neither_followed_nor_dropped(text):
    reading = read(text)
    assert (set(lines(reading)) - {"vote end"}, len(reading.problems)) == (set(), 1)


def test_a_turn_under_an_idle_sign_of_talk_is_read_only_if_it_adds_up():
    post = "War report: 6 to Egypt, attack East Africa from Egypt with 8."
    assert lines(read(post)) == ["reinforce 6 Egypt", "move 8 Egypt -> East Africa"]
    assert lines(read(post, income=9)) == []
    assert lines(read(post.replace("War report", "Example"))) == []


def test_a_leftover_number_is_not_placed_again_in_a_later_post():
    post = "Siam attacks India with 9. Support from Peru, which gets my 6 new ones."
    assert lines(read(post)) == ["move 9 Siam -> India", "reinforce 6 Peru"]
    assert lines(read(post, earlier=(Reinforce(6, "Siam"),))) == ["move 9 Siam -> India"]


def test_a_leftover_move_needs_the_posts_own_placement_behind_it():
    move = "Let's see how India likes 9 from Siam."
    assert lines(read(f"6 on Siam. {move}")) == ["reinforce 6 Siam", "move 9 Siam -> India"]
    elsewhere = read(f"6 on Egypt. {move}")
    assert lines(elsewhere) == ["reinforce 6 Egypt"]
    assert [problem.readings for problem in elsewhere.problems] == [("move 9 Siam -> India",)]


@pytest.mark.parametrize("income", [0, 4, 7, 20])
def test_a_plain_order_amid_chat_stands_whatever_the_income(income):
    chat = "Sorry for the wait, it has been a very long week at work and the dog was ill again."
    assert lines(read(f"{chat} 4 on Ural.", income=income)) == ["reinforce 4 Ural"]
    assert lines(read(f"9 to Egypt. {chat}", income=income)) == ["reinforce 9 Egypt"]
    assert lines(read(f"{chat}\nSiam -> India", income=income)) == ["move all Siam -> India"]


def test_new_units_are_shared_evenly_only_if_the_income_divides():
    post = "Divide the new armies equally among Peru, Ural and Alberta."
    assert lines(read(post, income=9)) == ["reinforce 3 Peru", "reinforce 3 Ural", "reinforce 3 Alberta"]
    assert (lines(read(post, income=7)), len(read(post, income=7).problems)) == ([], 1)


@pytest.mark.parametrize(
    "chat",
    [
        "For those asking about the real timeline: May 1940, Britain invades Iceland with 746 marines. No shot fired.",
        "Purely as a thought experiment: 14 on Siam, straight through India. Would never do it, obviously.",
        "What time's the cut-off this week? Clocks go forward and I'm marshalling till 2.",
        'You write something like "3 on Alaska" and the bot works it out. That is just an example, not my turn.',
    ],
)
@pytest.mark.parametrize("orders", ["6 on Ural, Ural attacks Siberia with 7", "Egypt into East Africa, leave 2 home"])
def test_a_paragraph_of_chat_changes_nothing_about_the_orders_beside_it(chat, orders):
    alone = read(orders)
    for post in (f"{chat}\n\n{orders}", f"{orders}\n\n{chat}"):
        assert replace(read(post), passed_over=()) == alone
    assert read(orders).orders


@pytest.mark.parametrize(
    ("post", "quotes"),
    [
        ("6 on Siam, Siam attacks India with 9. Good luck, all!", []),
        ("Attack Iceland with 3.\nEDIT: make that 4", []),
        ("> Move 5 from Alaska to Kamchatka\n\nNice try", []),
        ("Japan looks weak, 3 men there.\nOrders:\n6 on Siam", []),
        ("I vote to end the game.\nOrders:\n6 on Siam", ["I vote to end the game."]),
        ("6 on Siam. Next turn I take India with 9.", ["Next turn I take India with 9"]),
        ('Green wrote "6 on Siam", I think', ['Green wrote "6 on Siam", I think']),
        ("How did the vote go?", ["How did the vote go"]),
        ("Should I send 3 to India? " * 9, ["Should I send 3 to India"] * 5),
    ],
)
def test_what_looks_like_an_order_and_is_none_is_quoted(post, quotes):
    assert [passage.quote for passage in read(post, "markdown").passed_over] == quotes


@pytest.mark.parametrize(
    "second_thought",
    [
        "Add 2 more to that attack.",
        "Mothball the India attack.",
        "Wait, no, do that from Ural.",
        "Blue has 4 in China, as it happens. So Siam attacks India with 7.",
    ],
)
def test_a_change_of_mind_that_is_unclear_withholds_the_order_and_keeps_the_others(second_thought):
    reading = read(f"6 on Egypt. Siam attacks India with 9. {second_thought}")
    assert lines(reading) == ["reinforce 6 Egypt"]
    assert len(reading.problems) == 1


@pytest.mark.parametrize("territory", FOREIGN_NAMES)
def test_a_territory_is_known_by_its_name_in_other_languages_editions(territory):
    for name in FOREIGN_NAMES[territory].split(","):
        assert lines(read(f"Put 6 on {name.strip()} please", holdings={territory: 1})) == [f"reinforce 6 {territory}"]
