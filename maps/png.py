"""A picture as a PNG that forums take as it is."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from PIL import Image

from maps.lettering import SHADES
from maps.style import BLACK, CREAM, GOLD, HATCH, INK, MUTED, RGB, RIM, SEA, STRIPE, UNCLAIMED, WHITE, mix, tint

MAX_BYTES = 250_000


def encode(pictures: Iterable[Image.Image], paints: Sequence[RGB], scenery: Sequence[RGB]) -> bytes:
    """The first of the pictures that fits MAX_BYTES, or else the last with larger pixels.

    `paints` are the players' colours and `scenery` the artwork's. Choosing the palette, rather than having Pillow find
    one, keeps flat colours true and is several times faster.
    """
    return next(data for data in _attempts(pictures, paints, scenery) if len(data) <= MAX_BYTES)


def lossless(picture: Image.Image) -> bytes:
    """For an artwork's own pictures."""
    return _packed(picture, 6)


def _attempts(pictures: Iterable[Image.Image], paints: Sequence[RGB], scenery: Sequence[RGB]) -> Iterator[bytes]:
    """Ever smaller files: packed harder, then with ever harder edges, and at last with larger pixels."""
    lands = [UNCLAIMED, *map(tint, paints)]
    flat = [INK, WHITE, BLACK, STRIPE, CREAM, MUTED, GOLD, SEA, HATCH, *lands, *paints]
    greys = [mix(INK, WHITE, shade / SHADES) for shade in range(1, SHADES)]
    rims = [mix(land, WHITE, RIM) for land in lands]
    edges = [mix(land, INK, 0.5) for land in lands]
    for picture in pictures:
        smooth = _indexed(picture, [*flat, *greys, *scenery, *rims, *edges])
        yield _packed(smooth, 3)  # a quarter quicker than 4, for a tenth more bytes
        yield _packed(smooth, 7)
        yield _packed(_indexed(picture, [*flat, *greys, *scenery[:12]]), 7)
        hard = _indexed(picture, [INK, WHITE, STRIPE, GOLD, HATCH, *lands, *paints, *scenery[:3]])
        yield _packed(hard, 9)
    while True:
        hard = hard.resize((max(1, hard.width * 2 // 3), max(1, hard.height * 2 // 3)))
        yield _packed(hard.resize(picture.size), 7)


def _indexed(picture: Image.Image, colours: Sequence[RGB]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in list(dict.fromkeys(colours))[:256] for channel in colour])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _packed(picture: Image.Image, effort: int) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=effort)
    return file.getvalue()
