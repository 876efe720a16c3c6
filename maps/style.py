"""The map's own colours, and what a player's colour becomes on it."""

from PIL import ImageColor

RGB = tuple[int, int, int]

BLACK: RGB = (0, 0, 0)
WHITE: RGB = (255, 255, 255)
INK: RGB = (14, 24, 35)
STRIPE: RGB = (27, 41, 56)
CREAM: RGB = (245, 236, 214)
MUTED: RGB = (164, 181, 196)
GOLD: RGB = (242, 207, 107)
SEA: RGB = (26, 62, 88)
PLAIN_SEA: RGB = (46, 94, 122)  # where it has no shallows to set off a dark coast
SHELF: RGB = (31, 71, 98)
SHALLOWS: RGB = (55, 107, 134)  # light enough for a navy or black coast to stand out
UNCLAIMED: RGB = (214, 204, 180)
HATCH: RGB = (188, 176, 148)

# How much white lies along the inside of a border. It is what parts two black territories.
RIM = 0.3


def rgb(colour: str) -> RGB:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return (red, green, blue)


def mix(one: RGB, other: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return (red, green, blue)


def tint(colour: RGB) -> RGB:
    """A player's colour as land. Vivid ones soften most, so red can lie beside magenta and navy stays navy."""
    return mix(colour, (226, 218, 202), 0.17 + 0.2 * (max(colour) - min(colour)) ** 2 / 255**2)


def deepened(colour: RGB) -> RGB:
    """A player's colour on pieces. One that falls just short of bearing white letters, as red does, is darkened."""
    while 3.6 < contrast(colour, WHITE) < 4.7:
        colour = mix(colour, BLACK, 0.02)
    return colour


def contrast(one: RGB, other: RGB) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(background: RGB) -> RGB:
    """Black or white. The better of the two has a contrast above 4.5 on any colour."""
    return max(BLACK, WHITE, key=lambda ink: contrast(ink, background))


def _luminance(colour: RGB) -> float:
    linear = (value / 255 / 12.92 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour)
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
