"""Several worlds in one picture, what rules add to a map, and where a page finds things on it."""

import re
from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from maps import png
from maps.artwork import load_artwork
from maps.board import load_board
from maps.chart import writing
from maps.geometry import Box
from maps.hotspots import hotspots
from maps.outposts import outposts
from maps.pieces import badge, liveries
from maps.render import render_png
from maps.scene import Arrow, BorderSign, Elsewhere, Force, Holding, Nation, Scene
from maps.style import INK
from maps.terrain import land_at
from maps.views import views_of
from maps.worlds import several_worlds
from tests.maps.scenes import HEADING, changed, game, picture, raised

WORLD = load_board("world45")
ARTWORK = load_artwork("world45")
ANN = Nation("Ann", "#ff0000", "A", 1, 1, 3, 0)


def empty(count=1, link="ring"):
    return Scene(several_worlds(WORLD, count, link), "", nations=(ANN,))


def tapped(spots, point):
    def boxes(area):
        numbers = (map(float, each) for each in re.findall(r"M(\S+) (\S+?)H(\S+?)v(\S+?)H\S+?z", area))
        return (Box(left, top, right - 0.01, top + height - 0.01) for left, top, right, height in numbers)

    return [spot.territory for spot in spots.spots if any(box.holds(point) for box in boxes(spot.area))]


@pytest.mark.parametrize(("count", "link", "players", "arrows"), [(2, "parallel", 20, 70), (6, "ring", 12, 60)])
def test_busy_worlds_fit_the_limit_without_larger_pixels(count, link, players, arrows, monkeypatch):
    scene = game(players, arrows, board=several_worlds(WORLD, count, link))
    data = render_png(scene)
    assert len(data) <= 250_000
    monkeypatch.setattr(png, "MAX_BYTES", 10**9)
    assert Image.open(BytesIO(data)).convert("RGB") == picture(scene)


@pytest.mark.parametrize(("count", "territory"), [(1, "Brazil"), (2, "Brazil B"), (5, "Brazil D"), (5, "Brazil E")])
def test_a_tap_on_what_was_drawn_finds_its_territory(count, territory):
    scene = empty(count)
    held = replace(scene, holdings=(Holding(territory, "A", 3),))
    left, top, right, bottom = changed(scene, held).getbbox()
    spots = hotspots(held)
    assert spots.size == picture(held).size
    assert tapped(spots, ((left + right) / 2, (top + bottom) / 2)) == [territory]
    [counter] = [spot.counter for spot in spots.spots if spot.territory == territory]
    assert Box(left, top, right, bottom).holds(counter)


def test_a_counter_at_sea_can_be_tapped_and_the_open_sea_cannot():
    spots = hotspots(empty())
    assert tapped(spots, (1226, 756 + HEADING)) == ["Madagascar"]
    assert tapped(spots, (900, 950 + HEADING)) == []


def test_one_world_can_be_drawn_alone():
    scene = empty(6)
    spots = hotspots(scene, "C")
    assert {spot.world for spot in spots.spots} == {"C"}
    assert Image.open(BytesIO(render_png(scene, "C"))).size == spots.size
    with pytest.raises(ValueError, match="no world 'G'"):
        render_png(scene, "G")


def test_an_arrow_between_worlds_shows_at_both_ends_and_nowhere_else():
    scene = empty(4, "parallel")
    drawn = changed(scene, replace(scene, arrows=(Arrow("Peru A", "Peru D", "A", "capture"),)))
    for x, y in (spot.counter for spot in hotspots(scene).spots if spot.territory in ("Peru A", "Peru D")):
        near = (int(x) - 80, int(y) - 80, int(x) + 80, int(y) + 80)
        assert drawn.crop(near).getbbox()
        drawn.paste(0, near)
    assert drawn.crop((0, 0, 1920, HEADING + views_of(scene)[-1].box.bottom)).getbbox() is None


def test_a_rings_signs_name_the_worlds_on_either_side():
    [view] = views_of(empty(3), "A")
    signs = {sign.text for lane in view.artwork.layout.lanes for sign in lane.signs}
    assert signs >= {"to Kamchatka C", "to Alaska B", "to Hawaii"}


def test_land_changes_only_in_its_own_world():
    scene = empty(2, "parallel")
    one, other = views_of(replace(scene, board=raised(scene.board, "B").without(["Japan A"])))
    atlantis, japan, natal = (670, 395), (1712, 392), (1008, 798)
    assert [land_at(one.artwork)(at) for at in (atlantis, japan, natal)] == [None, None, "South Africa"]
    assert [land_at(other.artwork)(at) for at in (atlantis, japan, natal)] == ["Atlantis", "Japan", "Natal"]


def test_sunken_land_leaves_no_coastline():
    south = picture(Scene(WORLD.without(["Argentina"]), "")).crop((480, 900 + HEADING, 620, 1000 + HEADING))
    assert INK not in [colour for _, colour in south.getcolors()]


def test_guests_stand_by_their_host_and_cover_nothing():
    scene = game(12)
    tags, hosts = [nation.tag for nation in scene.nations], ("Brazil", "Northern Europe", "Japan")
    scene = replace(scene, guests=tuple(Holding(host, tag, 12) for host in hosts for tag in tags[:2]))
    colours = liveries(scene.nations)
    written = [sprite for sprites in writing(scene, ARTWORK.layout, colours).values() for sprite in sprites]
    guests = outposts(scene, ARTWORK, colours, written)
    assert len(guests) == 6
    assert not any(one.box.overlaps(other.box) for one, other in combinations(guests + written, 2))
    middles = [(guest.left + guest.image.width / 2, guest.top + guest.image.height / 2) for guest in guests]
    assert [land_at(ARTWORK)(middle) for middle in middles[:2]] == ["Brazil", "Brazil"]


@pytest.mark.parametrize(
    ("border", "where"),
    [(("Ural", "Ukraine"), Box(1190, 120, 1270, 280)), (("Brazil", "North Africa"), Box(710, 585, 765, 640))],
)
def test_a_sign_stands_on_its_border_or_lane(border, where):
    scene = replace(empty(), border_signs=(BorderSign(border, "♜", "watchtower"),))
    left, top, right, bottom = changed(empty(), scene).crop((0, HEADING, 1920, HEADING + 1000)).getbbox()
    assert where.holds((left, top))
    assert where.holds((right, bottom))


def test_a_sign_between_worlds_stands_at_both_ends():
    scene = replace(empty(2, "parallel"), border_signs=(BorderSign(("Peru A", "Peru B"), "♜", ""),))
    assert [sign.text for view in views_of(scene) for sign in view.scene.border_signs] == ["♜ B", "♜ A"]
    assert picture(scene) != picture(replace(scene, border_signs=()))


def test_places_off_the_board_show_their_units_and_stay_within_bounds():
    def oz(units, places=1):
        return replace(empty(), elsewhere=(Elsewhere("Oz", (Force("A", units),)),) * places)

    assert changed(oz(3), oz(4)).getbbox()[1] > HEADING + 1000
    assert picture(oz(3, 500)).height < 1400
    with pytest.raises(ValueError, match="tag 'A'"):
        render_png(replace(oz(3), nations=()))


def test_the_key_can_call_unclaimed_land_something_else():
    assert changed(empty(), replace(empty(), unclaimed="peasants")).getbbox()[1] > HEADING + 1000


@pytest.mark.parametrize("symbol", "★☢")
def test_a_lone_symbol_fills_its_badge(symbol):
    inside = badge(symbol).convert("L").crop((5, 5, 23, 23))
    assert sum(inside.histogram()[:100]) > 80


def test_lesser_arrows_are_given_up_before_sharpness(monkeypatch):
    scene = game(3, 176)
    captures = (Arrow("Peru", "Brazil", scene.nations[0].tag, "capture"),)
    quiet = replace(scene, arrows=captures)
    wanted = picture(quiet).crop((0, 0, 1920, 1000))
    monkeypatch.setattr(png, "MAX_BYTES", len(render_png(quiet)) + 3000)
    busy = replace(scene, arrows=(*captures, *(replace(each, kind="repulse") for each in scene.arrows)))
    assert picture(busy).crop((0, 0, 1920, 1000)) == wanted


def test_borders_show_on_black_land_among_several_worlds():
    holdings = (Holding("Alberta A", "A", 1), Holding("Western United States A", "A", 1))
    scene = replace(empty(2), nations=(replace(ANN, colour="#000000"),), holdings=holdings)
    top = HEADING + views_of(scene)[0].corner[1]
    darkest, lightest = picture(scene).crop((340, top + 290, 341, top + 314)).convert("L").getextrema()
    assert lightest - darkest > 50
