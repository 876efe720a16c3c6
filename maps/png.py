"""A picture as a PNG that forums take as it is."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image

from maps.style import BLACK, CREAM, GOLD, HATCH, INK, MUTED, RGB, RIM, STRIPE, UNCLAIMED, WHITE, ink_on, mix

MAX_BYTES = 250_000


def encode(picture: Image.Image, paints: Sequence[RGB], scenery: Sequence[RGB]) -> bytes:
    """At most MAX_BYTES. `paints` are the players' colours and `scenery` the artwork's.

    Choosing the palette, rather than having Pillow find one, keeps flat colours true and is several times faster.
    """
    return next(data for data in _attempts(picture, paints, scenery) if len(data) <= MAX_BYTES)


def _attempts(picture: Image.Image, paints: Sequence[RGB], scenery: Sequence[RGB]) -> Iterator[bytes]:
    """Ever smaller files: packed harder, then with harder edges, and at last with larger pixels."""
    flat = [INK, WHITE, BLACK, STRIPE, CREAM, MUTED, GOLD, UNCLAIMED, HATCH, *paints]
    rims = [mix(colour, WHITE, RIM) for colour in (UNCLAIMED, *paints)]
    greys = [mix(INK, WHITE, step / 6) for step in range(1, 6)]
    smooth = _indexed(picture, [*flat, *greys, *rims, *scenery, *_blends([UNCLAIMED, GOLD, *paints])])
    yield _packed(smooth, 4)
    yield _packed(smooth, 7)
    hard = _indexed(picture, [*flat, *greys[1::2], *scenery[:12]])
    yield _packed(hard, 7)
    while True:
        hard = hard.resize((max(1, hard.width * 2 // 3), max(1, hard.height * 2 // 3)))
        yield _packed(hard.resize(picture.size), 7)


def _blends(paints: Sequence[RGB]) -> list[RGB]:
    """The colours along the edges of paint. The most needed come first, as the palette may not hold them all."""
    rims = [mix(paint, WHITE, RIM) for paint in paints]
    return [
        *(mix(rim, INK, 0.55) for rim in rims),
        *(mix(paint, ink_on(paint), 0.62) for paint in paints),
        *(mix(paint, INK, 0.3) for paint in paints),
    ]


def _indexed(picture: Image.Image, colours: Sequence[RGB]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in list(dict.fromkeys(colours))[:256] for channel in colour])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _packed(picture: Image.Image, effort: int) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=effort)
    return file.getvalue()
