from io import BytesIO
from itertools import combinations
from pathlib import Path

import msgspec
import pytest
from PIL import Image, ImageDraw

from maps.artwork import Artwork
from maps.custom import BoardError, build_board
from maps.custom.entries import read_roster
from maps.custom.pictures import open_picture
from maps.custom.survey import find_lands
from maps.geometry import bezier
from maps.render import render_png
from maps.scene import Scene
from maps.terrain import land_at
from tests.maps.scenes import written

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
PICTURE, TABLE = (EXAMPLES / "isles.png").read_bytes(), (EXAMPLES / "isles.csv").read_text(encoding="utf-8")
# The third is what the first two blend into.
COLOURS = ("#ff0000", "#0000ff", "#800080", "#20a040", "#e0c020", "#40c0e0")
BY_COLOUR = "Name,Colour,Continent,Bonus\n" + "".join(f"T{n},{colour},Mu,1\n" for n, colour in enumerate(COLOURS))
BY_POINT = "Name,X,Y,Continent,Bonus\n" + "".join(
    f"T{n},{200 + n % 3 * 200},{150 + n // 3 * 200},Mu,1\n" for n in range(6)
)
GRID = [(1, 2), (1, 4), (2, 3), (2, 5), (3, 6), (4, 5), (5, 6)]


def grid(outline=0, colours=COLOURS, turn=0, kind="PNG", sea="white", strait=0):
    """Three squares by two, drawn large and reduced, so that edges blend."""
    image = Image.new("RGBA", (1600, 1000), sea)
    draw = ImageDraw.Draw(image)
    for number, colour in enumerate(colours):
        x, y = 201 + number % 3 * 400, 101 + number // 3 * (400 + 2 * strait)
        draw.rectangle((x, y, x + 399, y + 399), colour, "black", outline)
        draw.text((x + 150, y + 180), "Old Road", "black", font_size=30)
    image = image.rotate(turn, Image.Resampling.BICUBIC, fillcolor=sea).reduce(2)
    file = BytesIO()
    (image.convert("RGB") if kind == "JPEG" else image).save(file, kind, quality=60)
    return file.getvalue()


def borders(picture, table=BY_COLOUR):
    mistakes = []
    lands = find_lands(open_picture(picture), read_roster(table, mistakes), mistakes)
    assert mistakes == []
    return lands.borders


def mistakes_of(picture, table):
    with pytest.raises(BoardError) as refusal:
        build_board(picture, table)
    return refusal.value.mistakes


@pytest.fixture(scope="module")
def isles():
    return build_board(PICTURE, TABLE)


def test_the_example_becomes_a_board(isles):
    board, _ = isles
    assert [(each.name, each.bonus) for each in board.continents] == [
        ("Westerland", 3),
        ("Easterland", 2),
        ("The Isles", 1),
    ]
    assert board.neighbours["Northmarch"] == ("Greywood", "King’s Vale")
    assert board.neighbours["Gull Rock"] == ("Far Skerry", "Highfell", "King’s Vale")
    assert (len(board.borders), len(board.sea_lanes)) == (13, 5)
    assert board.aliases["Ember Coast"] == ("Ember",)


def test_its_artwork_survives_json_and_is_drawn(isles):
    board, artwork = isles
    stored = msgspec.json.decode(msgspec.json.encode(artwork), type=Artwork)
    assert render_png(Scene(board, "", artwork=stored)) == render_png(Scene(board, "", artwork=artwork))


def test_counters_and_ports_are_on_their_land_and_nothing_overlaps(isles):
    board, artwork = isles
    look = land_at(artwork)
    assert tuple(look(place.counter) for place in artwork.layout.places) == board.territories
    for lane in artwork.layout.lanes:
        assert set(map(look, bezier(lane.curves[0]))) == {None, *lane.between}
    pairs = combinations(written(board, artwork, 120), 2)
    assert [(one[0], other[0]) for one, other in pairs if one[0] != other[0] and one[1].overlaps(other[1])] == []


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"outline": 1, "turn": 7},
        {"outline": 4, "turn": 3},
        {"kind": "JPEG", "turn": 7},
        {"kind": "JPEG", "outline": 2},
        {"sea": (0, 0, 0, 0), "outline": 2},
        {"sea": "black"},
    ],
    ids=str,
)
def test_borders_are_found_through_outlines_blends_and_noise_but_not_at_corners(look):
    assert borders(grid(**look)) == GRID


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_points_name_the_areas_of_a_blank_map(kind):
    assert borders(grid(2, ["white"] * 6, kind=kind), BY_POINT) == GRID


def test_a_narrow_strait_is_no_border():
    assert borders(grid(2, strait=6)) == [(1, 2), (2, 3), (4, 5), (5, 6)]


def test_all_mistakes_are_named_at_once():
    table = (
        TABLE.replace("#f0a23c", "#123456")
        .replace("Saltmere", "HIGHFELL")
        .replace("Easterland,2", "Easterland,two")
        .replace("Côte d’Or; Ember Coast; Gull Rock", "Gul Rock")
    )
    said = "\n".join(mistakes_of(PICTURE, table))
    for mistake in (
        "Line 3: the colour #123456 of Greywood is not in the picture",
        "The area of #f0a23c at ",
        "Line 7: the name HIGHFELL is already used on line 6",
        "Line 6: the bonus “two”",
        "Line 10: a sea lane leads to “Gul Rock”, which has no row. Is it Gull Rock?",
        "Far Skerry cannot be reached from Northmarch",
    ):
        assert mistake in said
    assert said.count("\n") == 5


@pytest.mark.parametrize(
    ("table", "mistake"),
    [
        (BY_COLOUR.replace("#0000ff", "#fe0000"), "Line 3: the colour of T1 cannot be told from that of T0"),
        (BY_COLOUR.replace("#0000ff", "8000"), "Line 3: “8000” is not a colour"),
        (BY_COLOUR.replace("#0000ff,Mu,1", "#0000ff,mu,4"), "Line 3: Mu has the bonus 4 here, but 1 on line 2"),
        (BY_POINT.replace("400,150", "210,100"), "Line 3: the point 210, 100 of T1 is in the same area as T0"),
        (BY_POINT.replace("400,150", "900,150"), "Line 3: the point 900, 150 of T1 is outside the picture"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_line(table, mistake):
    assert mistakes_of(grid(2), table)[0].startswith(mistake)


def test_a_bad_picture_and_a_bad_table_are_both_named():
    huge = BytesIO()
    Image.new("1", (6000, 200)).save(huge, "PNG")
    table, picture = mistakes_of(huge.getvalue(), "Territory\nPeru")
    assert "no “Continent”" in table
    assert "6000 by 200 pixels" in picture
    assert "damaged" in mistakes_of(PICTURE[:2000], TABLE)[0]
