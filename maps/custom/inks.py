"""The flat colours of a picture, told from noise and from the blends along edges."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image, ImageChops

from maps.custom.rasters import only, roughness, unlikeness
from maps.style import RGB

SAME = 10  # colours are one if no channel differs by this much
NEAR = 20  # how far a pixel or the table may be from the true colour
_MOST_INKS = 250
_MOST_SHADES = 3000
_FEWEST_PIXELS = 30


def gap(one: RGB, other: RGB) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


def flatness(image: Image.Image) -> Image.Image:
    """A mask of the pixels that look like those around them."""
    return only(roughness(image, 2), range(NEAR))


def find_inks(image: Image.Image, flat: Image.Image, listed: Sequence[RGB]) -> list[RGB]:
    """The listed colours as the picture really has them, in their order, and then its other colours."""
    shades = _shades(image, flat)
    true: dict[int, RGB] = {}
    for shade, _ in shades if listed else ():
        distance, number = min((gap(shade, colour), number) for number, colour in enumerate(listed))
        # An exact match goes before a commoner shade, which may be another land that the table forgot.
        if distance < 3 and gap(true.get(number, shade), shade) >= SAME:
            true[number] = shade
        elif distance <= NEAR:
            true.setdefault(number, shade)
    inks = [true.get(number, colour) for number, colour in enumerate(listed)]
    counts = dict(shades)
    for shade, count in shades:
        if count < _FEWEST_PIXELS or len(inks) >= _MOST_INKS:
            break
        # A rare shade close to a common one is noise.
        if all(gap(shade, ink) >= (SAME if count > counts.get(ink, 0) / 8 else NEAR + SAME) for ink in inks):
            inks.append(shade)
    return inks


def numbered_by_ink(image: Image.Image, inks: Sequence[RGB]) -> Image.Image:
    """n where the picture has inks[n - 1], and 0 where it has none of them."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for ink in inks for channel in ink])
    nearest = image.quantize(palette=palette, dither=Image.Dither.NONE)
    close = only(unlikeness(image, nearest.convert("RGB")), range(NEAR + 1))
    numbers = Image.frombytes("L", image.size, nearest.tobytes()).point(lambda level: level + 1)
    return ImageChops.darker(numbers, close)


def _shades(image: Image.Image, flat: Image.Image) -> list[tuple[RGB, int]]:
    """The colours of flat pixels, the commonest first, each with its count."""
    counted: Counter[RGB] = Counter()
    for count, pixel in Image.merge("RGBA", (*image.split(), flat)).getcolors(image.width * image.height) or []:
        if isinstance(pixel, tuple) and pixel[3]:
            counted[pixel[0], pixel[1], pixel[2]] = count
    return counted.most_common(_MOST_SHADES)
