import math
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw

from maps import png
from maps.artwork import Artwork, Label, Layout, Place, load_artwork
from maps.board import Board, Continent, load_board
from maps.colours import hex_of
from maps.pieces import liveries
from maps.render import render_png
from maps.scene import Arrow, Holding, Marker, Nation, Scene
from maps.style import SEA, contrast, rgb, tint
from maps.terrain import land_at
from tests.maps.scenes import HEADING, changed, game, picture

WORLD = load_board("world45")
IN_BRAZIL = (690, 660 + HEADING)


def as_png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def brazil_held(colour, tag="A"):
    nation = Nation("Ann", hex_of(colour), tag, 1, 3, 3, 0)
    return Scene(WORLD, "Test", nations=(nation,), holdings=(Holding("Brazil", tag, 3),))


@pytest.mark.parametrize(("players", "arrows"), [(0, 0), (1, 0), (3, 10), (12, 25), (30, 45), (45, 70), (45, 176)])
def test_the_map_is_1920_wide_and_small_enough_for_a_forum(players, arrows):
    data = render_png(game(players, arrows))
    assert len(data) <= 250_000
    assert Image.open(BytesIO(data)).width == 1920


def test_the_busiest_likely_turn_keeps_its_smooth_edges(monkeypatch):
    scene = game(45, 70)
    limited = picture(scene)
    monkeypatch.setattr(png, "MAX_BYTES", 10**9)
    assert picture(scene) == limited


def test_even_noise_is_brought_under_the_limit():
    noise = Image.frombytes("L", (1920, 400), random.Random(1).randbytes(1920 * 400)).convert("RGB")
    data = png.encode([noise], [(level, level, level) for level in range(0, 256, 8)], [])
    assert len(data) <= 250_000
    assert Image.open(BytesIO(data)).size == noise.size


def test_threads_and_other_processes_draw_the_same_bytes():
    scenes = [game(12, 20, seed=seed) for seed in range(40, 44)]
    with ThreadPoolExecutor(4) as pool:
        drawn = list(pool.map(render_png, scenes))
    assert drawn == [render_png(scene) for scene in scenes]
    code = "import sys; from tests.maps.scenes import *; sys.stdout.buffer.write(render_png(game(12, 20, seed=40)))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2], env=environment)
    assert other == drawn[0]


def test_every_territory_takes_its_owners_colour():
    scene = game(45)
    drawn, look = picture(scene), land_at(load_artwork("world45"))
    seen = {name: set() for name in WORLD.territories}
    for x in range(0, 1920, 4):
        for y in range(0, 1000, 4):
            seen.get(look((x, y)), set()).add(drawn.getpixel((x, y + HEADING)))
    colours = {tag: tint(livery.colour) for tag, livery in liveries(scene.nations).items()}
    for holding in scene.holdings:
        assert min(math.dist(pixel, colours[holding.tag]) for pixel in seen[holding.territory]) < 8


def test_navy_black_and_white_differ_from_each_other_the_sea_and_unclaimed_land():
    shown = [picture(brazil_held(colour)).getpixel(IN_BRAZIL) for colour in ("navy", "black", "white")]
    empty = picture(game(0))
    coast = empty.getpixel((690, 770 + HEADING))
    assert land_at(load_artwork("world45"))((690, 770)) is None
    assert all(math.dist(*pair) > 40 for pair in combinations([*shown, SEA, coast, empty.getpixel(IN_BRAZIL)], 2))
    assert all(contrast(colour, coast) > 1.8 for colour in shown)


def test_the_border_between_two_black_territories_shows():
    holdings = (Holding("Alberta", "A", 1), Holding("Western United States", "A", 1))
    scene = replace(brazil_held("black"), holdings=holdings)
    across = picture(scene).crop((340, 290 + HEADING, 341, 314 + HEADING))
    assert max(contrast(colour, tint(rgb("black"))) for _, colour in across.getcolors()) > 2


def test_owners_of_one_colour_still_differ_by_tag():
    one, other = (picture(brazil_held("red", tag=tag)).crop((0, 0, 1920, 1000)).convert("L") for tag in "AB")
    assert ImageChops.difference(one, other).getextrema()[1] > 150


def test_the_bonus_is_the_scenes_own():
    richer = replace(
        WORLD, continents=tuple(replace(c, bonus=12) if c.name == "Europe" else c for c in WORLD.continents)
    )
    left, top, right, bottom = changed(Scene(WORLD, ""), Scene(richer, "")).getbbox()
    assert 960 < left < right < 1210
    assert bottom - top < 40


def test_world42_has_open_sea_where_the_three_islands_were():
    drawn = picture(Scene(load_board("world42"), ""))
    for left, top, right, bottom in ((0, 400, 170, 590), (1790, 810, 1920, 990), (1615, 520, 1790, 590)):
        assert drawn.crop((left, top + HEADING, right, bottom + HEADING)).convert("L").getextrema()[1] < 70


@pytest.mark.parametrize("figure", ["land", "units", "income", "cards", "name", "note"])
def test_the_legend_shows_the_last_of_45_players(figure):
    scene = game(45)
    last = replace(scene.nations[-1], **{figure: "winner" if figure in ("name", "note") else 77})
    assert changed(scene, replace(scene, nations=(*scene.nations[:-1], last))).getbbox()[1] > 1000


@pytest.mark.parametrize(
    "name", ["W" * 5000, "龍の王", "two\nlines\x00", "e" + "\u0301" * 300, "\u202e😀 محمد", "", "\ud800"]
)
def test_an_odd_name_stays_in_its_own_cell(name):
    scene = game(6)
    odd = replace(scene, nations=(replace(scene.nations[0], name=name), *scene.nations[1:]))
    left, top, right, bottom = changed(scene, odd).getbbox()
    assert 75 < left < right < 385
    assert bottom - top <= 36


def test_a_marker_is_on_its_territory_and_in_the_key():
    scene = brazil_held("red")
    difference = changed(scene, replace(scene, markers=(Marker("Brazil", "Zz", "tired"),)))
    assert difference.crop((600, 700 + HEADING, 700, 750 + HEADING)).getbbox()
    assert difference.crop((0, 1000 + HEADING, 1920, 1046 + HEADING)).getbbox()


def test_endless_nations_and_markers_do_not_make_an_endless_picture():
    nations = tuple(Nation(f"Nation {number}", "#336699", str(number), 0, 0, 0, 0) for number in range(500))
    markers = tuple(Marker("Peru", str(number), "a meaning") for number in range(200))
    assert picture(Scene(WORLD, "T" * 999, "S" * 999, nations, markers=markers)).height < 2100


def test_a_lane_that_the_artwork_lacks_is_drawn_all_the_same():
    lane = ("Argentina", "South Africa")
    wider = replace(WORLD, borders=(*WORLD.borders, lane), sea_lanes=(*WORLD.sea_lanes, lane))
    left, _, right, _ = changed(Scene(WORLD, ""), Scene(wider, "")).getbbox()
    assert left < 600 < 980 < right


def test_a_board_can_bring_its_own_artwork():
    index = Image.new("L", (1920, 300))
    ImageDraw.Draw(index).rectangle((100, 50, 500, 250), 1)
    layout = Layout((1920, 300), (Place("Atlantis", (300, 170), Label("Atlantis", (300, 130))),))
    artwork = Artwork(layout, as_png(index), as_png(Image.new("RGBA", index.size)))
    board = Board("home-made", (Continent("Mu", 1, ("Atlantis",)),), ())
    scene = replace(brazil_held("teal"), board=board, holdings=(Holding("Atlantis", "A", 5),), artwork=artwork)
    drawn = picture(scene)
    assert drawn.getpixel((120, 70 + HEADING)) == tint(rgb("teal"))
    assert drawn.getpixel((900, 70 + HEADING)) == SEA
    with pytest.raises(ValueError, match="1920 pixels wide"):
        render_png(replace(scene, artwork=replace(artwork, index=as_png(index.resize((800, 300))))))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"holdings": (Holding("Atlantis", "A", 1),)}, "no territory 'Atlantis'"),
        ({"arrows": (Arrow("Peru", "Brazil", "Q", "move"),)}, "tag 'Q'"),
        ({"board": replace(WORLD, name="mars")}, "'mars' has no artwork"),
        ({"artwork": load_artwork("world42")}, "no place for 'Hawaii'"),
    ],
)
def test_a_scene_at_odds_with_itself_is_refused_by_name(change, message):
    with pytest.raises(ValueError, match=message):
        render_png(replace(brazil_held("red"), **change))
