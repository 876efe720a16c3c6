import pytest

from maps.board import load_board
from maps.worlds import several_worlds

WORLD = load_board("world42")


def partitioned(board, world=""):
    def at(*names):
        return [board.in_world(name, world) for name in names]

    whole, natal, kalahari = at("South Africa", "Natal", "Kalahari")
    return board.split(whole, {natal: at("Madagascar"), kalahari: at("Congo", "East Africa")})


def test_a_new_island_has_lanes_a_continent_and_oceans():
    board = WORLD.with_territory("Atlantis", ["Western Europe", "Great Britain"], "Europe", ["Atlantic"], optional=True)
    assert board.neighbours["Atlantis"] == ("Great Britain", "Western Europe")
    assert board.is_sea_lane("Great Britain", "Atlantis")
    assert board.continent_of["Atlantis"].optional == ("Atlantis",)
    assert board.oceans_of("Atlantis") == ("Atlantic",)
    assert board.without(["Atlantis"]) == WORLD


def test_a_lane_is_added_once():
    board = WORLD.with_lane("Western Australia", "Madagascar")
    assert board.touches("Madagascar", "Western Australia")
    assert board.with_lane("Madagascar", "Western Australia") == board


def test_parts_border_each_other_and_share_out_the_neighbours():
    board = partitioned(WORLD)
    assert board.neighbours["Natal"] == ("Kalahari", "Madagascar")
    assert board.neighbours["Kalahari"] == ("Congo", "East Africa", "Natal")
    assert board.is_sea_lane("Natal", "Madagascar")
    assert board.regions["South Africa"] == ("Natal", "Kalahari")
    assert "South Africa" not in board.territories


def test_a_split_does_not_bring_back_a_sunken_neighbour():
    assert partitioned(WORLD.without(["Madagascar"])).neighbours["Natal"] == ("Kalahari",)


def test_new_land_borders_its_namesakes_in_parallel_worlds():
    board = partitioned(several_worlds(WORLD, 2, "parallel"), "A")
    assert board.touches("Natal A", "South Africa B")
    assert partitioned(board, "B").neighbours["Natal A"] == ("Kalahari A", "Madagascar A", "Natal B")
    for world in "AB":
        board = board.with_territory(f"Atlantis {world}", [], f"Europe {world}")
    assert board.neighbours["Atlantis A"] == ("Atlantis B",)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: WORLD.with_lane("Peru", "Mu"), "no territory 'Mu'"),
        (lambda: WORLD.with_territory("Peru", [], "Asia"), "already has 'Peru'"),
        (lambda: WORLD.with_territory("Mu", [], "Lemuria"), "no continent or ocean 'Lemuria'"),
        (lambda: several_worlds(WORLD, 2, "ring").with_territory("Mu", [], "Asia A"), "letter of its world"),
    ],
)
def test_a_change_that_does_not_fit_is_refused_by_name(change, message):
    with pytest.raises(ValueError, match=message):
        change()
