"""The lands that were found, drawn in the manner of the world boards."""

from PIL import Image, ImageChops, ImageOps

from maps.artwork import WIDTH, Artwork, Layout
from maps.board import Board
from maps.custom.rasters import blurred, grown, only, roughness, swollen
from maps.png import lossless
from maps.sprites import stepped
from maps.style import INK, RIM, SEA, SHALLOWS, SHELF, WHITE, rgb

FINE = 2  # lands are drawn larger and reduced, for smooth edges
_MARGIN = 70  # of sea, with room for captions
_ROOM = 1100  # in height, for a board of up to 40 territories; more get more
_MOST_ROOM = 1700


def framed(lands: Image.Image) -> Image.Image:
    """The lands smoothed, centred and scaled to the map, FINE times as large as it."""
    lands = lands.crop(lands.getbbox())
    numbers = [number for number, count in enumerate(lands.histogram()) if number and count]
    room = min(_MOST_ROOM, _ROOM + 15 * max(0, len(numbers) - 40))
    scale = FINE * min((WIDTH - 2 * _MARGIN) / lands.width, room / lands.height)
    fine = Image.new("L", (WIDTH * FINE, (round(lands.height * scale / FINE) + 2 * _MARGIN) * FINE))
    pad = 4
    corner = ((fine.width - lands.width * scale) / 2 - pad * scale, _MARGIN * FINE - pad * scale)
    lands = ImageOps.expand(lands, pad)
    shapes = []
    for number in numbers:
        mask = only(lands, (number,))
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        soft = blurred(mask.crop((left - pad, top - pad, right + pad, bottom + pad)), 1.2)
        soft = soft.resize((round(soft.width * scale), round(soft.height * scale)), Image.Resampling.BICUBIC)
        shapes.append((number, soft, (round(corner[0] + (left - pad) * scale), round(corner[1] + (top - pad) * scale))))
    for least in (64, 128):  # generously first, so that no gap is left where three lands meet
        for number, soft, at in shapes:
            fine.paste(number, at, only(soft, range(least, 256)))
    return fine


def coarse(fine: Image.Image, cell: int = 1) -> Image.Image:
    """With one pixel for each square of the map that is `cell` wide."""
    size = (fine.width // FINE // cell, fine.height // FINE // cell)
    return fine.resize(size, Image.Resampling.NEAREST, (0, 0, size[0] * cell * FINE, size[1] * cell * FINE))


def paint(fine: Image.Image, board: Board, layout: Layout) -> Artwork:
    order = [caption.continent for caption in layout.captions]
    numbers = [0, *(order.index(board.continent_of[place.name].name) + 1 for place in layout.places)]
    continents = fine.point(numbers + [0] * (256 - len(numbers)))
    index, small = coarse(fine), coarse(continents)
    overlay = Image.new("RGBA", layout.size, (*WHITE, 0))
    overlay.paste((*WHITE, round(255 * RIM)), mask=swollen(_seams(index), 3))
    # A continent without a coast has only this band to show its colour.
    frontiers = swollen(_seams(small), 5)
    for number, caption in enumerate(layout.captions, 1):
        overlay.paste(rgb(caption.colour), mask=ImageChops.darker(frontiers, only(small, (number,))))
    overlay.paste(_sea(small, layout), mask=only(index, (0,)))
    lines = ImageChops.lighter(only(roughness(fine, 2), range(1, 256)), swollen(_seams(continents), 3.5))
    ink = Image.new("RGBA", layout.size, INK)
    ink.putalpha(_inset(stepped(lines.reduce(FINE), 2)))
    overlay.alpha_composite(ink)
    return Artwork(layout, lossless(grown(index, 1)), lossless(overlay))


def _inset(mask: Image.Image) -> Image.Image:
    return ImageOps.expand(ImageOps.crop(mask, 2), 2)


def _seams(numbered: Image.Image) -> Image.Image:
    """Where one thing meets another, not counting the sea."""
    inland = only(roughness(only(numbered, (0,)), 1), (0,))
    return ImageChops.darker(only(roughness(numbered, 1), range(1, 256)), inland)


def _sea(continents: Image.Image, layout: Layout) -> Image.Image:
    sea = Image.new("RGB", layout.size, SEA)
    land = only(continents, range(1, 256))
    sea.paste(SHELF, mask=only(blurred(swollen(land, 30), 14), range(128, 256)))
    waters = [blurred(swollen(only(continents, (number + 1,)), 12), 7) for number in range(len(layout.captions))]
    once, twice = Image.new("L", layout.size), Image.new("L", layout.size)
    for water in waters:
        reached = only(water, range(110, 256))
        twice = ImageChops.lighter(twice, ImageChops.darker(once, reached))
        once = ImageChops.lighter(once, reached)
    sea.paste(SHALLOWS, mask=once)
    for caption, water in zip(layout.captions, waters, strict=True):
        sea.paste(rgb(caption.colour), mask=ImageChops.subtract(only(water, range(110, 146)), twice))
    return sea
