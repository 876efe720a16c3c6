"""What stands on the map: names, captions, counters and badges."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from PIL import Image

from maps import lettering
from maps.geometry import Box, Point
from maps.scene import Force, Nation
from maps.sprites import Pen, Sprite
from maps.style import CREAM, GOLD, INK, MUTED, RGB, WHITE, deepened, ink_on, rgb

_HEIGHT = 38
_EDGE = 2
_MOST_BADGES = 4
_LEFT_CORNERS = (True, False, False, True)


class Livery(NamedTuple):
    """How a nation is marked."""

    tag: str
    colour: RGB


def liveries(nations: Sequence[Nation]) -> dict[str, Livery]:
    """By the nations' own tags. A tag that the fonts cannot draw gives way to a number that nobody has."""
    found = {}
    taken = {nation.tag for nation in nations}
    for nation in sorted(nations, key=lambda nation: nation.tag):
        tag = nation.tag
        if not tag or lettering.legible(tag) != tag:
            tag = next(number for number in map(str, count(1)) if number not in taken)
            taken.add(tag)
        found[nation.tag] = Livery(tag, deepened(rgb(nation.colour)))
    return found


def brief(number: int) -> str:
    """At most four characters, never rounded up: 9999, 12k, 999k, 1.2M."""
    if number < 10_000:
        return str(number)
    for suffix, unit in (("k", 10**3), ("M", 10**6), ("B", 10**9)):
        whole, rest = divmod(number, unit)
        if whole < 1000:
            return f"{whole}{suffix}" if whole >= 10 else f"{whole}.{rest * 10 // unit}{suffix}"
    return "1T+"


@lru_cache(maxsize=1024)
def counter(livery: Livery, units: int) -> Image.Image:
    """The owner's tag on the owner's colour, then the count in ink on white."""
    tag = lettering.squeezed(livery.tag, 22, ink_on(livery.colour), 27)
    number = lettering.squeezed(brief(units), 30, INK, 48)
    seam = max(tag.width, 15) + 10
    width = seam + max(number.width, 19) + 11
    image = _blank_counter(livery.colour, seam, width).copy()
    Sprite.centred(tag, ((seam + _EDGE + 2) / 2, _HEIGHT / 2)).stamp(image)
    Sprite.centred(number, ((seam + width - _EDGE) / 2, _HEIGHT / 2)).stamp(image)
    return image


@lru_cache(maxsize=512)
def _blank_counter(colour: RGB, seam: int, width: int) -> Image.Image:
    whole = Box(0, 0, width, _HEIGHT)
    pen = Pen(whole)
    pen.plate(whole, 11, INK)
    pen.plate(whole.grown(-_EDGE), 9, WHITE)
    pen.plate(whole.grown(-_EDGE - 1)._replace(right=seam), 8, colour, _LEFT_CORNERS)
    return pen.sprite().image


@lru_cache(maxsize=256)
def chip(livery: Livery) -> Image.Image:
    """A nation's tag on its colour, for the legend."""
    whole = Box(0, 0, 42, 30)
    pen = Pen(whole)
    pen.plate(whole, 8, WHITE)
    pen.plate(whole.grown(-1), 7, livery.colour)
    image = pen.sprite().image
    Sprite.centred(lettering.squeezed(livery.tag, 22, ink_on(livery.colour), 34), (21, 15)).stamp(image)
    return image


@lru_cache(maxsize=256)
def badge(text: str) -> Image.Image:
    text = lettering.legible(text) or "?"
    if unicodedata.category(text[0]) != "So":
        letters = lettering.line(text, 20, INK, room=64)
        whole = Box(0, 0, max(letters.width + 14, 26), 25)
    else:
        rest = [lettering.line(text[1:], 20, INK, room=44)] if text[1:] else []
        letters = row([lettering.symbol(text[0], 20, INK), *rest], 2)
        whole = Box(0, 0, letters.width + 12 if rest else 28, 28)
    return _plated(letters, whole, GOLD, (whole.right / 2, whole.bottom // 2))


@lru_cache(maxsize=8)
def world_letter(letter: str) -> Image.Image:
    return _plated(lettering.line(letter, 32, INK), Box(0, 0, 38, 38), CREAM, (19, 19))


def _plated(letters: Image.Image, whole: Box, colour: RGB, at: Point) -> Image.Image:
    pen = Pen(whole)
    pen.plate(whole, whole.bottom // 2 - 0.5, INK)
    pen.plate(whole.grown(-_EDGE), whole.bottom // 2 - _EDGE - 0.5, colour)
    image = pen.sprite().image
    Sprite.centred(letters, at).stamp(image)
    return image


def forces(present: Sequence[Force], liveries: Mapping[str, Livery], most: int = 4) -> list[Image.Image]:
    """Counters smaller than an owner's, the largest force first. Too many end in a count of the rest."""
    ranked = sorted(present, key=lambda force: -force.units)
    shown = ranked if len(ranked) <= most else ranked[: most - 1]
    rest = [sign(f"+{len(ranked) - len(shown)} more")] if shown != ranked else []
    return [_small_counter(liveries[force.tag], force.units) for force in shown] + rest


@lru_cache(maxsize=256)
def _small_counter(livery: Livery, units: int) -> Image.Image:
    image = counter(livery, units)
    return image.resize((image.width * 3 // 4, image.height * 3 // 4), Image.Resampling.LANCZOS)


def row(images: Sequence[Image.Image], gap: int = 0) -> Image.Image:
    """Side by side, as one picture."""
    width, height = sum(image.width + gap for image in images) - gap, max(image.height for image in images)
    whole, left = Image.new("RGBA", (width, height)), 0
    for image in images:
        Sprite.starting(image, (left, height / 2)).stamp(whole)
        left += image.width + gap
    return whole


def badges_under(counter_at: Point, texts: Sequence[str]) -> list[Sprite]:
    """A row that hangs from the counter's lower edge. A long one ends in a count of the rest."""
    if len(texts) > _MOST_BADGES:
        texts = [*texts[: _MOST_BADGES - 1], f"+{len(texts) - _MOST_BADGES + 1}"]
    images = [badge(text) for text in texts]
    left = counter_at[0] - sum(image.width for image in images) / 2
    hung = []
    for image in images:
        hung.append(Sprite.starting(image, (left, counter_at[1] + _HEIGHT / 2 + 9)))
        left += image.width
    return hung


def sign(text: str) -> Image.Image:
    return lettering.haloed(text, 21, CREAM)


def remark(text: str) -> Image.Image:
    return lettering.haloed(text, 21, MUTED)


def name(text: str) -> Image.Image:
    return lettering.haloed(text, 23, WHITE)


@lru_cache(maxsize=64)
def caption(continent: str, bonus: int, colour: RGB) -> Image.Image:
    words = lettering.haloed(continent.upper(), 27, colour)
    number = lettering.line(f"{bonus:+}", 27, INK)
    plate = Box(words.width + 10, 0, words.width + number.width + 28, 34)
    pen = Pen(plate._replace(left=0))
    pen.plate(plate, 16, colour)
    image = pen.sprite().image
    Sprite.starting(words, (0, 17)).stamp(image)
    Sprite.starting(number, (plate.left + 8, 17)).stamp(image)
    return image
