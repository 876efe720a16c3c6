from itertools import product

import pytest
from PIL import ImageOps

from maps import lettering
from maps.artwork import load_artwork
from maps.chart import writing
from maps.pieces import badges_under, brief, liveries
from maps.scene import Nation
from maps.style import WHITE, contrast, deepened, ink_on
from tests.maps.scenes import HEADING, game, picture


def test_contrast_is_the_wcag_ratio():
    assert contrast((0, 0, 0), WHITE) == pytest.approx(21)
    assert contrast((118, 118, 118), WHITE) == pytest.approx(4.54, abs=0.01)


def test_a_tag_has_enough_contrast_on_any_colour():
    for colour in map(deepened, product(range(0, 256, 17), repeat=3)):
        assert contrast(ink_on(colour), colour) >= 4.5


def test_counts_keep_their_contrast_in_grey_at_800_pixels():
    scene = game(45)
    full = picture(scene)
    small = ImageOps.contain(full, (800, 800)).convert("L")
    for _, counter in writing(scene, load_artwork("world45").layout, liveries(scene.nations)).values():
        box = counter.box  # the last digit is looked at, well inside the counter's dark edge
        digit = (box.right - 26, box.top + HEADING + 8, box.right - 5, box.bottom + HEADING - 8)
        darkest, lightest = small.crop([round(side * 800 / 1920) for side in digit]).getextrema()
        assert contrast((darkest,) * 3, (lightest,) * 3) >= 4.5


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (0, "0"),
        (9999, "9999"),
        (10_000, "10k"),
        (999_999, "999k"),
        (1_299_999, "1.2M"),
        (10**10, "10B"),
        (10**30, "1T+"),
    ],
)
def test_large_numbers_are_shortened_and_never_rounded_up(number, shown):
    assert brief(number) == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Nguyễn Дмитрий Ελένη", "Nguyễn Дмитрий Ελένη"),
        ("Zoe\u0308", "Zoë"),
        ("Արամ ★", "Արամ ★"),
        ("Ryu 龍 King", "Ryu King"),
        ("龍の王", ""),
        ("𝓚𝓲𝓷𝓰 Ｂｏｂ", "King Bob"),
        ("one\ttwo\n\u202ethree\x00", "one two three"),
    ],
)
def test_only_what_the_fonts_can_draw_is_drawn(text, shown):
    assert lettering.legible(text) == shown


def test_a_heap_of_badges_stays_near_its_counter():
    row = badges_under((500, 500), ["Zz"] * 30)
    assert row[-1].box.right - row[0].box.left < 160


def test_a_long_line_is_cut_to_its_room():
    assert 170 < lettering.line("Wilhelmina " * 9, 25, WHITE, room=200).width <= 202


def test_tags_that_cannot_be_drawn_become_numbers_that_nobody_else_has():
    nations = [Nation("", "#000000", tag, 0, 0, 0, 0) for tag in ("龍", "1", "王", "Ab")]
    assert {tag: livery.tag for tag, livery in liveries(nations).items()} == {
        "1": "1",
        "Ab": "Ab",
        "王": "2",
        "龍": "3",
    }
