import msgspec
import pytest

from maps.board import Board, Continent, load_board
from maps.worlds import several_worlds
from orders.names import gazetteer
from orders.words import key_of
from tests.orders.position import lines, read

WORLD = load_board("world42")
RING, PARALLEL = several_worlds(WORLD, 3, "ring"), several_worlds(WORLD, 3, "parallel")
ISLE = Board("isle", (Continent("Mu", 1, ("Vitamin A", "Alaska")),), (("Vitamin A", "Alaska"),))


def crossings(board):
    return {border for border in board.borders if board.world_of(border[0]) != board.world_of(border[1])}


def test_one_world_is_the_board_itself():
    assert several_worlds(ISLE, 1, "ring") is ISLE


def test_a_ring_leads_from_each_kamchatka_to_the_next_alaska_only():
    assert crossings(RING) == {("Kamchatka A", "Alaska B"), ("Kamchatka B", "Alaska C"), ("Kamchatka C", "Alaska A")}
    assert not RING.touches("Kamchatka A", "Alaska A")
    assert RING.is_sea_lane("Alaska A", "Kamchatka C")


def test_parallel_worlds_join_all_namesakes():
    assert len(crossings(PARALLEL)) == 42 * 3
    assert PARALLEL.neighbours["Japan B"] == ("Japan A", "Japan C", "Kamchatka B", "Mongolia B")


def test_continents_and_oceans_count_world_by_world():
    assert RING.continent_of["Peru B"].name == "South America B"
    assert RING.continent_of["Peru B"].bonus == 2
    assert RING.oceans["Arctic C"] == tuple(f"{name} C" for name in WORLD.oceans["Arctic"])
    assert msgspec.json.decode(msgspec.json.encode(PARALLEL), type=Board) == PARALLEL


def test_names_tell_their_world_and_a_single_board_has_none():
    assert (RING.in_world("Japan", "B"), RING.world_of("Japan B"), RING.base_name("Japan B")) == (
        "Japan B",
        "B",
        "Japan",
    )
    assert (ISLE.in_world("Alaska", ""), ISLE.world_of("Vitamin A")) == ("Alaska", "")
    assert ISLE.base_name("Vitamin A") == "Vitamin A"


@pytest.mark.parametrize(
    ("count", "link", "reason"), [(2, "ring", "has no Kamchatka"), (7, "parallel", "1 to 6"), (2, "star", "'star'")]
)
def test_worlds_that_cannot_be_joined_are_refused(count, link, reason):
    with pytest.raises(ValueError, match=reason):
        several_worlds(ISLE, count, link)


@pytest.mark.parametrize(
    ("post", "line"),
    [
        ("3 on WUS B", "reinforce 3 Western United States B"),
        ("3 on Alaska", "reinforce 3 Alaska C"),
        ("attack Kam B from Alaska with 2", "move 2 Alaska C -> Kamchatka B"),
        ("move 2 from Peru A to Brasil A", "move 2 Peru A -> Brazil A"),
    ],
)
def test_the_reader_knows_lettered_and_bare_names(post, line):
    holdings = {"Western United States B": 3, "Alaska C": 5, "Peru A": 4, "Peru B": 4}
    assert lines(read(post, board=RING, holdings=holdings)) == [line]


@pytest.mark.parametrize("said", ["Scand", "Ukra", "NAf", "Mada", "Sibe", "WUS"])
def test_a_clipped_name_that_ends_like_a_letter_means_every_copy(said):
    [(_, place), *_] = gazetteer(several_worlds(WORLD, 6, "ring")).places_at(key_of(said), 0)
    assert len(place.territories) == 6
