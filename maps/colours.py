"""Players' colours: which can be told apart, and which are still free."""

import math
from collections.abc import Collection
from functools import lru_cache
from itertools import product

from PIL import ImageColor

# In Oklab. Red and crimson (0.07) pass; green and forest green (0.04) do not.
MIN_DISTANCE = 0.06

_FAVOURITES = (
    "red", "royalblue", "green", "gold", "purple", "darkorange", "darkturquoise", "hotpink", "saddlebrown", "limegreen",
    "navy", "white", "black", "gray", "maroon", "skyblue", "olive", "magenta", "salmon", "teal", "mediumpurple", "tan",
    "blue", "palegreen", "darkslategray", "pink", "mediumvioletred", "darkviolet", "mediumseagreen", "chocolate",
)  # fmt: skip


def hex_of(colour: str) -> str:
    """A CSS colour as "#rrggbb". Raises ValueError for an unknown one."""
    return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(colour)[:3])


def too_close(one: str, other: str) -> bool:
    return math.dist(_oklab(one), _oklab(other)) < MIN_DISTANCE


def free_colours(taken: Collection[str], count: int) -> list[str]:
    """Up to `count` colours, by name where they have one, that differ from the taken ones and from each other."""
    unnamed = ("#{:02x}{:02x}{:02x}".format(*rgb) for rgb in product(range(0, 256, 51), repeat=3))
    found: list[str] = []
    for colour in (*_FAVOURITES, *sorted(ImageColor.colormap), *unnamed):
        if len(found) == count:
            break
        if not any(too_close(colour, other) for other in (*taken, *found)):
            found.append(colour)
    return found


@lru_cache(maxsize=1024)
def _oklab(colour: str) -> tuple[float, float, float]:
    """Björn Ottosson's colour space, in which equal distances look about equally different."""
    channels = [value / 255 for value in ImageColor.getrgb(colour)[:3]]
    r, g, b = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )
