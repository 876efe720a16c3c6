"""Work on masks, and on greyscale pictures whose levels number things. 0 numbers nothing."""

import re
from collections.abc import Container
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

_CROSS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONALS = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_RUN = re.compile(b"|".join(re.escape(bytes([level])) + b"+" for level in range(1, 256)))


class Patch(NamedTuple):
    """Connected pixels of one number."""

    number: int
    runs: list[tuple[int, int]]  # from and to, in the picture's bytes

    @property
    def area(self) -> int:
        return sum(end - start for start, end in self.runs)

    def first_in(self, mask: bytes) -> int | None:
        """The offset of one of its pixels that the mask has, near its middle."""
        half = len(self.runs) // 2
        found = (mask.find(255, start, end) for start, end in self.runs[half:] + self.runs[:half])
        return next((offset for offset in found if offset >= 0), None)


def only(image: Image.Image, levels: Container[int]) -> Image.Image:
    """A mask of the pixels with these levels."""
    return image.point([255 * (level in levels) for level in range(256)])


def pixels_in(mask: Image.Image) -> int:
    return mask.histogram()[255]


def shifted(image: Image.Image, dx: int, dy: int) -> Image.Image:
    return image.crop((dx, dy, image.width + dx, image.height + dy))


def unlikeness(one: Image.Image, other: Image.Image) -> Image.Image:
    """At each pixel, the greatest difference in any channel."""
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())


def roughness(image: Image.Image, reach: int) -> Image.Image:
    """How much each pixel differs from the four that lie so far from it."""
    return reduce(ImageChops.lighter, (unlikeness(image, shifted(image, dx * reach, dy * reach)) for dx, dy in _CROSS))


def shrunk(numbered: Image.Image, steps: int) -> Image.Image:
    """Each thing less so many pixels all round."""
    for _ in range(steps):
        numbered = ImageChops.darker(numbered, only(roughness(numbered, 1), (0,)))
    return numbered


def grown(numbered: Image.Image, steps: int) -> Image.Image:
    """Each thing spread by so many pixels over those without a number."""
    for number in range(steps):
        ways = _CROSS + _DIAGONALS * (number % 2)
        around = reduce(ImageChops.lighter, (shifted(numbered, dx, dy) for dx, dy in ways))
        numbered = Image.composite(around, numbered, only(numbered, (0,)))
    return numbered


def blurred(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius))


def swollen(mask: Image.Image, reach: float) -> Image.Image:
    """The mask, about so much larger all round, with soft corners."""
    return only(blurred(mask, reach / 1.4), range(20, 256))


def patches(numbered: Image.Image) -> list[Patch]:
    """The picture's outermost pixels must be 0, as `shrunk` leaves them."""
    data, width = numbered.tobytes(), numbered.width
    runs = [found.span() for found in _RUN.finditer(data)]
    parents = list(range(len(runs)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    first_above = 0
    for run, (start, end) in enumerate(runs):
        while runs[first_above][1] <= start - width:
            first_above += 1
        above = first_above
        while runs[above][0] < end - width:
            if data[runs[above][0]] == data[start]:
                parents[root(run)] = root(above)
            above += 1
    found: dict[int, Patch] = {}
    for run, span in enumerate(runs):
        found.setdefault(root(run), Patch(data[span[0]], [])).runs.append(span)
    return list(found.values())
