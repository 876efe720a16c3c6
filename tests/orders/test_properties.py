import msgspec
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from maps.board import load_board
from orders.canonical import canonical_reading
from orders.language import lexer
from orders.markup import tidy
from orders.reading import load_reading
from orders.types import AllBut, Hold, Join, Move, Redeem, Reinforce, Resign, Vote
from orders.words import word_set
from tests.orders.position import context, load_cases, read

BOARD = load_board("world45")
EVERYWHERE = dict.fromkeys(BOARD.territories, 5)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

territories = st.sampled_from(BOARD.territories)
numbers = st.integers(1, 999_999)
amounts = numbers | st.sampled_from(["all", "half"]) | st.builds(AllBut, st.integers(2, 999_999))
routes = st.sampled_from([route for border in BOARD.borders for route in (border, border[::-1])])
moves = st.builds(lambda amount, route, at: Move(amount, *route, at), amounts, routes, st.none() | numbers)
cards = st.sampled_from(["infantry", "cavalry", "artillery", "wild"])
for_the_turn = (
    moves
    | st.builds(Reinforce, numbers | st.just("rest"), territories)
    | st.builds(Redeem, st.just(()) | st.tuples(cards, cards, cards))
)
sets = st.lists(for_the_turn, min_size=1, max_size=6) | st.sampled_from(
    [[Hold()], [Resign()], [Vote("end")], [Vote("continue")]]
)
PLAIN_LINES = ["Place {0} in {1}", "Move {0} from {1} to {2}", "Attack {2} from {1} with {0}"]
ROUND_AN_UNKNOWN_NAME = [
    "move 2 {} -> {}",
    "{} to {}, 2",
    "2 {} > {}",
    "Send 2 from {1} to {0}",
    "Fortify {} to {} with 2",
]
markups = st.sampled_from(["text", "bbcode", "markdown", "html"])
names = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(' "[]<>*~'), min_size=1, max_size=20)


@seeded
@given(sets, markups, st.sampled_from(["", "Hello all.\n", "Orders:\n"]))
def test_canonical_lines_read_back_by_the_short_way_and_by_the_grammar(orders, markup, above):
    reading = read(above + "\n".join(order.line for order in orders), markup, board=BOARD, holdings=EVERYWHERE)
    assert (list(reading.orders), reading.problems) == (orders, ())


@pytest.mark.parametrize("amount", [3, "all", "half", AllBut(2)], ids=str)
def test_no_name_is_taken_for_part_of_another_word(amount):
    moves = [Move(amount, *route) for border in BOARD.borders for route in (border, border[::-1])]
    placements = [Reinforce(3 if amount == 3 else "rest", name) for name in BOARD.territories]
    for order in moves + placements:
        assert read(order.line.upper(), board=BOARD, holdings=EVERYWHERE).orders == (order,)


@seeded
@given(
    st.lists(
        st.tuples(numbers, routes, st.sampled_from(PLAIN_LINES)), min_size=1, max_size=6, unique_by=lambda part: part[0]
    )
)
def test_a_bots_plain_lines_read_the_same_by_the_short_way_and_by_the_grammar(parts):
    post = "\n".join(["Orders", *(line.format(units, *route) for units, route, line in parts)])
    short = canonical_reading(post, context(board=BOARD, holdings=EVERYWHERE))
    assert short == read(post.upper(), board=BOARD, holdings=EVERYWHERE)


@seeded
@given(routes, st.sampled_from(ROUND_AN_UNKNOWN_NAME), st.sampled_from(["Atlantis", "Mordor", "Middle Earth"]))
def test_an_unknown_name_never_lets_the_rest_be_read_as_an_order(route, post, name):
    reading = read(post.format(route[0], name), board=BOARD, holdings=dict.fromkeys(route, 5))
    assert (reading.orders, len(reading.problems)) == ((), 1)


@seeded
@given(
    names.map(lambda name: " ".join(tidy(name).split())).filter(bool),
    st.lists(territories, min_size=1, max_size=3, unique=True),
    st.integers(0, 0xFFFFFF),
    markups,
)
def test_a_sign_up_reads_back_whatever_its_name(name, choices, colour, markup):
    join = Join(name, tuple(choices), f"#{colour:06x}")
    assert read(join.line, markup, board=BOARD, holdings={}).orders == (join,)


WORDS = sorted(
    {word for case in load_cases("*.jsonl") for word in case.get("text", "").split(" ")}
    | {word for words in lexer.WORDS.values() for word in words.split()}
)
ORDER_WORDS = sorted(
    word_set("""attack move put from to in with 3 0 all rest half Siam India Ural Asia there then and , . : ( ) -> not
    cancel instead via each leave""")
)
babble = st.lists(st.sampled_from(WORDS) | st.sampled_from(ORDER_WORDS), max_size=25).map(" ".join)
posts = st.sampled_from([case["text"].split(" ") for case in load_cases("posts-*.jsonl")])
cuts = st.integers(0, 20)
spliced = st.builds(lambda one, end, two, start: " ".join(one[:end] + two[start:]), posts, cuts, posts, cuts)


@settings(seeded, max_examples=600)
@given(babble | spliced | st.text(st.characters()), markups, st.booleans())
@example("4 Ural, 2 Alaska\n\nedit - oh with 5 and Blue-held Iceland with 4.", "text", True)
@example("Put 2 in Alberta Atlantis whatever via left over and in to India is and", "text", True)
def test_any_text_gives_a_reading_that_can_be_stored_and_whose_moves_cross_borders(text, markup, playing):
    earlier = (Reinforce(6, "Siam"), Move(3, "Siam", "India"))
    reading = read(text, markup, earlier=earlier, **({} if playing else {"holdings": {}}))
    assert load_reading(msgspec.json.decode(msgspec.json.encode(reading))) == reading
    assert all(BOARD.touches(order.source, order.target) for order in reading.orders if isinstance(order, Move))


prose = st.lists(st.sampled_from([word for word in WORDS if word.rstrip(",.:?").isalpha()]), max_size=8).map(" ".join)


@settings(seeded, max_examples=300)
@given(prose, prose, st.sampled_from(["5 from Alaska to Kamchatka", "Alaska attacks Kamchatka with 5"]))
def test_whatever_is_said_around_a_move_it_is_followed_asked_about_or_quoted(before, after, move):
    assume("orders" not in after.lower())  # what stands above that heading is talk
    reading = read(f"{before} {move} {after}")
    assert reading.orders or reading.problems or reading.passed_over
