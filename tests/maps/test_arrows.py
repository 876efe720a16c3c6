import math
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from maps.arrows import arrow
from maps.artwork import load_artwork
from maps.chart import writing
from maps.geometry import length
from maps.pieces import liveries
from maps.routes import Router
from maps.scene import Arrow
from maps.terrain import land_at
from tests.maps.scenes import HEADING, changed, game

ARTWORK = load_artwork("world45")
COUNTERS = {place.name: place.counter for place in ARTWORK.layout.places}
SCENE = game(12)
STANDING = writing(SCENE, ARTWORK.layout, liveries(SCENE.nations))
WAYS = [way for border in SCENE.board.borders for way in (border, border[::-1])]


def routes(*ways):
    router = Router(ARTWORK, STANDING, [])
    return [[(x % 1920, y) for x, y in router.route(*way)] for way in ways]


def trace(*arrows):
    """Where on the board these arrows show."""
    return changed(SCENE, replace(SCENE, arrows=arrows)).crop((0, HEADING, 1920, HEADING + 1000))


def test_every_arrow_ends_on_its_target_or_beside_its_counter_and_shows_its_tip():
    look = land_at(ARTWORK)
    faults = []
    for source, target in WAYS:
        [path] = routes((source, target))
        at_home = look(path[-1]) in (target, None) or math.dist(path[-1], COUNTERS[target]) < 55
        hidden = any(sprite.box.holds(path[-1]) for sprites in STANDING.values() for sprite in sprites)
        if hidden or not at_home or length(path) < 34:
            faults.append((source, target, hidden, at_home, round(length(path))))
    assert faults == []


def test_opposite_arrows_on_any_border_keep_apart():
    crowded = []
    for way in WAYS:
        there, back = routes(way, way[::-1])
        if min(math.dist(there[len(there) // 2], point) for point in back) < 16:
            crowded.append(way)
    assert crowded == []


@pytest.mark.parametrize(
    "way", [("Alaska", "Kamchatka"), ("Kamchatka", "Alaska"), ("Hawaii", "Japan"), ("Japan", "Hawaii")]
)
def test_an_arrow_over_the_pacific_leaves_one_edge_and_returns_at_the_other(way):
    drawn = trace(Arrow(*way, "S", "capture"))
    west, east = drawn.crop((0, 0, 1, 1000)).getbbox(), drawn.crop((1919, 0, 1920, 1000)).getbbox()
    assert abs(west[1] - east[1]) <= 2
    assert drawn.crop((200, 0, 1680, 1000)).getbbox() is None


def test_an_arrow_needs_no_border():
    left, _, right, _ = trace(Arrow("Argentina", "Madagascar", "S", "move")).getbbox()
    assert left < 640 < 1150 < right


def test_the_three_kinds_differ_in_outline_alone():
    def silhouette(kind):
        image, left, top = arrow(kind, [(20, 30), (100, 30)], (200, 0, 0))
        return image.getchannel("A").crop((-left, -top, 120 - left, 60 - top))

    for one, other in combinations(map(silhouette, ("move", "capture", "repulse")), 2):
        assert ImageChops.difference(one, other).histogram()[255] > 150


def test_a_repeated_arrow_is_drawn_once_and_one_that_goes_nowhere_not_at_all():
    once = Arrow("Peru", "Brazil", "S", "move")
    assert trace(once, once, Arrow("Peru", "Peru", "S", "move")) == trace(once)
