"""Land and sea: an artwork's pictures, with each territory in a colour."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from maps.artwork import WIDTH, Artwork
from maps.geometry import Point
from maps.style import HATCH, RGB, SEA, UNCLAIMED


class _Layers(NamedTuple):
    lands: Image.Image
    overlay: Image.Image


def terrain(artwork: Artwork, colours: Mapping[str, RGB | None]) -> Image.Image:
    """None is unclaimed land, which is hatched. Land that is not listed is under water."""
    index, overlay = _layers(artwork)
    fills = [SEA, *(colours.get(place.name, SEA) for place in artwork.layout.places)]
    coloured = index.copy()
    coloured.putpalette([channel for fill in fills for channel in fill or UNCLAIMED])
    picture = coloured.convert("RGB")
    if None in fills:
        unclaimed = index.point([255 * (fill is None) for fill in fills] + [0] * (256 - len(fills)), "1")
        picture.paste(hatching(index.size), mask=unclaimed)
    picture.paste(overlay, mask=overlay)
    return picture


def land_at(artwork: Artwork) -> Callable[[Point], str | None]:
    """A function that names the territory at a point, or gives None at sea and off the map."""
    index = _layers(artwork).lands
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


@lru_cache(maxsize=4)
def sea_colours(artwork: Artwork) -> list[RGB]:
    """The overlay's solid colours, commonest first."""
    overlay = _layers(artwork).overlay
    sample = overlay.resize((overlay.width // 3, overlay.height // 3), Image.Resampling.NEAREST)
    counted = sorted(sample.getcolors(sample.width * sample.height) or [], reverse=True)
    return [(pixel[0], pixel[1], pixel[2]) for _, pixel in counted if isinstance(pixel, tuple) and pixel[3] == 255][:24]


@lru_cache(maxsize=4)
def _layers(artwork: Artwork) -> _Layers:
    layers = _Layers(
        Image.open(BytesIO(artwork.index)).convert("L"), Image.open(BytesIO(artwork.overlay)).convert("RGBA")
    )
    if {layer.size for layer in layers} != {(WIDTH, artwork.layout.size[1])} or artwork.layout.size[0] != WIDTH:
        raise ValueError(f"An artwork's index, overlay and layout must have one size, {WIDTH} pixels wide.")
    return layers
