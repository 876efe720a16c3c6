"""Land and sea: an artwork's pictures, with each territory in a colour."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from maps.artwork import WIDTH, Artwork
from maps.board import Border
from maps.geometry import Box, Point
from maps.style import HATCH, INK, PLAIN_SEA, RGB, SEA, UNCLAIMED, WHITE, contrast, mix


class _Layers(NamedTuple):
    lands: Image.Image
    overlay: Image.Image


def terrain(artwork: Artwork, colours: Mapping[str, RGB | None], plain: bool = False) -> Image.Image:
    """None is unclaimed land, which is hatched. Land that is not listed is under water."""
    index, overlay = land_numbers(artwork), _overlay(artwork, plain)
    fills = [SEA, *(colours.get(place.name, SEA) for place in artwork.layout.places)]
    coloured = index.copy()
    coloured.putpalette([channel for fill in fills for channel in fill or UNCLAIMED])
    picture = coloured.convert("RGB")
    if None in fills:
        unclaimed = index.point([255 * (fill is None) for fill in fills] + [0] * (256 - len(fills)), "1")
        picture.paste(hatching(index.size), mask=unclaimed)
    picture.paste(overlay, mask=overlay)
    dark = [255 * (fill is not None and fill != SEA and contrast(fill, INK) < 1.6) for fill in fills]
    if plain and any(dark):  # a plain border has no pale rim, and would not show on black or navy
        on_dark = index.point(dark + [0] * (256 - len(dark)))
        picture.paste(mix(INK, WHITE, 1 / 3), mask=ImageChops.darker(on_dark, overlay.getchannel("A")))
    return picture


def land_numbers(artwork: Artwork) -> Image.Image:
    """The artwork's index. It is shared, so never change it."""
    return _layers(artwork.index, artwork.overlay, artwork.layout.size).lands


def frontier(artwork: Artwork, border: Border) -> list[Point]:
    """Points at which two territories' lands meet."""
    index, names = land_numbers(artwork), [None, *(place.name for place in artwork.layout.places)]
    one, other = (index.point([255 * (name == end) for name in names] + [0] * (256 - len(names))) for end in border)
    box = Box(*one.getbbox() or (0, 0, 0, 0)).grown(2)
    meeting = ImageChops.darker(one.crop(box).filter(ImageFilter.BoxBlur(1)), other.crop(box))
    offsets = (offset for offset, level in enumerate(meeting.tobytes()) if level and border[0] != border[1])
    return [(box.left + offset % meeting.width, box.top + offset // meeting.width) for offset in offsets]


def land_at(artwork: Artwork) -> Callable[[Point], str | None]:
    """A function that names the territory at a point, or gives None at sea and off the map."""
    index = land_numbers(artwork)
    names = (None, *(place.name for place in artwork.layout.places))

    def look(point: Point) -> str | None:
        x, y = int(point[0]), int(point[1])
        number = index.getpixel((x, y)) if 0 <= x < index.width and 0 <= y < index.height else 0
        return names[number] if isinstance(number, int) else None

    return look


@lru_cache(maxsize=4)
def hatching(size: tuple[int, int]) -> Image.Image:
    width, height = size
    picture = Image.new("RGB", size, UNCLAIMED)
    draw = ImageDraw.Draw(picture)
    for x in range(0, width + height, 12):
        draw.line((x, 0, x - height, height), HATCH, 2)
    return picture


@lru_cache(maxsize=8)
def sea_colours(artwork: Artwork, plain: bool = False) -> list[RGB]:
    """The overlay's solid colours, commonest first."""
    overlay = _overlay(artwork, plain)
    sample = overlay.resize((overlay.width // 3, overlay.height // 3), Image.Resampling.NEAREST)
    counted = sorted(sample.getcolors(sample.width * sample.height) or [], reverse=True)
    return [(pixel[0], pixel[1], pixel[2]) for _, pixel in counted if isinstance(pixel, tuple) and pixel[3] == 255][:24]


def _overlay(artwork: Artwork, plain: bool) -> Image.Image:
    layers = _plain_layers if plain else _layers
    return layers(artwork.index, artwork.overlay, artwork.layout.size).overlay


@lru_cache(maxsize=4)
def _layers(index: bytes, overlay: bytes, size: tuple[int, int]) -> _Layers:
    layers = _Layers(Image.open(BytesIO(index)).convert("L"), Image.open(BytesIO(overlay)).convert("RGBA"))
    if {layer.size for layer in layers} != {size} or size[0] != WIDTH:
        raise ValueError(f"An artwork's index, overlay and layout must have one size, {WIDTH} pixels wide.")
    return layers


@lru_cache(maxsize=4)
def _plain_layers(index: bytes, overlay: bytes, size: tuple[int, int]) -> _Layers:
    """Hard lines on a sea of one colour."""
    lands, shaded = _layers(index, overlay, size)
    plain = Image.new("RGBA", size, PLAIN_SEA)
    plain.paste(INK, mask=shaded.convert("L").point(lambda level: 255 * (level < 30)))
    plain.putalpha(shaded.getchannel("A").point(lambda alpha: 255 * (alpha > 200)))
    return _Layers(lands, plain)
