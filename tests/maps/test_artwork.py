import math
from io import BytesIO
from itertools import combinations, pairwise

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from maps.artwork import Artwork, load_artwork
from maps.board import BOARD_NAMES, load_board
from maps.geometry import bezier
from maps.terrain import land_at
from maps.upheavals import as_on
from tests.maps.scenes import raised, written

BOARDS = {name: load_board(name) for name in BOARD_NAMES}
BOARDS |= {f"{name} raised": raised(board) for name, board in BOARDS.items()}
BOARDS |= {f"{name} sunk": board.without(["Japan", "Madagascar", "Argentina"]) for name, board in BOARDS.items()}

pytestmark = pytest.mark.parametrize("name", BOARDS)


def artwork_of(name):
    """With only the lanes that its board has."""
    board = BOARDS[name]
    artwork = as_on(load_artwork(board.name), board)
    lanes = tuple(lane for lane in artwork.layout.lanes if board.is_sea_lane(*lane.between))
    return replace(artwork, layout=replace(artwork.layout, lanes=lanes))


def contacts(artwork, reach):
    """Pairs of territories that come within so many pixels of each other."""
    index = Image.open(BytesIO(artwork.index))
    pairs = set()
    for dx, dy in ((reach, 0), (0, reach), (reach, reach), (reach, -reach)):
        both = Image.merge("LA", (index, ImageChops.offset(index, dx, dy)))
        pairs |= {pair for _, pair in both.getcolors(10_000) if all(pair) and pair[0] != pair[1]}
    return {frozenset(artwork.layout.places[number - 1].name for number in pair) for pair in pairs}


def fullest(name, units, markers=True):
    return written(BOARDS[name], artwork_of(name), units, markers)


@pytest.mark.parametrize("reach", [1, 3])
def test_lands_touch_exactly_where_the_board_has_a_land_border(name, reach):
    board = BOARDS[name]
    by_land = {frozenset(border) for border in board.borders if not board.is_sea_lane(*border)}
    assert contacts(artwork_of(name), reach) == by_land


def test_the_artwork_has_the_boards_territories_lanes_and_continents(name):
    board, artwork = BOARDS[name], artwork_of(name)
    assert {place.name for place in artwork.layout.places} >= set(board.territories)
    assert {frozenset(lane.between) for lane in artwork.layout.lanes} == set(map(frozenset, board.sea_lanes))
    assert {caption.continent for caption in artwork.layout.captions} == {each.name for each in board.continents}
    assert len(Image.open(BytesIO(artwork.index)).getcolors()) == len(board.territories) + 1


def test_lanes_end_on_their_two_lands_and_cross_no_other(name):
    artwork = artwork_of(name)
    look = land_at(artwork)
    for lane in artwork.layout.lanes:
        ports = [end for curve in lane.curves for end in (curve[0], curve[-1]) if 0 < end[0] < 1920]
        assert sorted(map(look, ports)) == sorted(lane.between)
        assert {look(point) for curve in lane.curves for point in bezier(curve, 200)} == {None, *lane.between}


def test_a_lane_that_leaves_one_edge_returns_at_the_same_height(name):
    halves = [pair for lane in artwork_of(name).layout.lanes for pair in pairwise(lane.curves)]
    assert halves
    for west, east in halves:
        assert (west[-1], east[-1][0]) == ((0, east[-1][1]), 1920)


def test_colour_shows_only_on_land(name):
    artwork = artwork_of(name)
    clear = Image.open(BytesIO(artwork.overlay)).getchannel("A").point(lambda alpha: 255 * (alpha < 100))
    sea = Image.open(BytesIO(artwork.index)).point(lambda number: 255 * (number == 0))
    assert ImageChops.darker(clear, sea).getbbox() is None


def test_a_counter_stands_on_its_land_or_at_sea_beside_it(name):
    artwork = artwork_of(name)
    look = land_at(artwork)
    for place in (place for place in artwork.layout.places if place.name in BOARDS[name].territories):
        x, y = place.counter
        around = [(x + dx, y + dy) for dx in range(-70, 71, 3) for dy in range(-70, 71, 3)]
        nearest = min((point for point in around if look(point)), key=lambda point: math.dist(point, (x, y)))
        assert look(nearest) == place.name


@pytest.mark.parametrize("units", [120, 8888, 999_999])
def test_counters_names_and_captions_never_overlap_or_leave_the_map(name, units):
    boxes = fullest(name, units, markers=False)
    assert [(one[0], other[0]) for one, other in combinations(boxes, 2) if one[1].overlaps(other[1])] == []
    assert [each for each, box in boxes if box.left < 0 or box.top < 0 or box.right > 1920 or box.bottom > 1000] == []


def test_a_badge_covers_nothing_of_another_territory(name):
    pairs = combinations(fullest(name, 8888), 2)
    assert [(one[0], other[0]) for one, other in pairs if one[0] != other[0] and one[1].overlaps(other[1])] == []


def test_no_name_or_common_counter_hides_a_port(name):
    ports = [end for lane in artwork_of(name).layout.lanes for curve in lane.curves for end in (curve[0], curve[-1])]
    boxes = fullest(name, 12, markers=False)
    assert [(each, port) for each, box in boxes for port in ports if box.holds(port)] == []


def test_an_artwork_survives_json(name):
    artwork = artwork_of(name)
    assert msgspec.json.decode(msgspec.json.encode(artwork), type=Artwork) == artwork
