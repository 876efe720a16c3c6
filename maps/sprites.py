"""Small see-through pictures, and a pen that draws them with smooth edges."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from maps.geometry import Box, Point
from maps.style import RGB


class Sprite(NamedTuple):
    """A picture and where it goes. Pictures are cached and shared between threads, so never change one."""

    image: Image.Image
    left: int
    top: int

    @classmethod
    def centred(cls, image: Image.Image, at: Point) -> "Sprite":
        return cls(image, round(at[0] - image.width / 2), round(at[1] - image.height / 2))

    @classmethod
    def starting(cls, image: Image.Image, at: Point) -> "Sprite":
        """With the middle of its left side at that point."""
        return cls(image, round(at[0]), round(at[1] - image.height / 2))

    @classmethod
    def ending(cls, image: Image.Image, at: Point) -> "Sprite":
        return cls.starting(image, (at[0] - image.width, at[1]))

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.left + self.image.width, self.top + self.image.height)

    def stamp(self, picture: Image.Image) -> None:
        if picture.mode == "RGBA":
            picture.alpha_composite(self.image, (self.left, self.top))
        else:
            picture.paste(self.image, (self.left, self.top), self.image)

    def within(self, size: tuple[int, int]) -> "Sprite":
        """Moved just enough to lie inside a picture of that size."""
        left, top = min(self.left, size[0] - self.image.width), min(self.top, size[1] - self.image.height)
        return Sprite(self.image, max(0, left), max(0, top))

    def wrapped(self, wrap: int) -> list["Sprite"]:
        """Itself and, if it runs off one edge of a map that wraps at that width, its return at the other."""
        shifts = [shift for shift, over in ((wrap, self.left < 0), (-wrap, self.box.right > wrap)) if wrap and over]
        return [self, *(self._replace(left=self.left + shift) for shift in shifts)]


def stepped(mask: Image.Image, steps: int) -> Image.Image:
    """The mask with only so many levels above nothing. Few levels look as smooth as many, and pack far better."""
    return mask.point(_levels(steps))


@cache
def _levels(steps: int) -> list[int]:
    return [round(level * steps / 255) * 255 // steps for level in range(256)]


class Pen:
    """Draws within a box of the map. Pillow does not smooth edges, so the pen draws larger and then reduces."""

    def __init__(self, box: Box, fineness: int = 3) -> None:
        self._left, self._top, self._fineness = math.floor(box.left), math.floor(box.top), fineness
        width, height = math.ceil(box.right) - self._left, math.ceil(box.bottom) - self._top
        self._image = Image.new("RGBa", (width * fineness, height * fineness))
        self._draw = ImageDraw.Draw(self._image)

    def disc(self, centre: Point, radius: float, colour: RGB) -> None:
        self._draw.circle(self._fine(centre), radius * self._fineness - 0.5, colour)

    def line(self, path: Sequence[Point], width: float, colour: RGB) -> None:
        """With round ends and corners."""
        self._draw.line([self._fine(point) for point in path], colour, round(width * self._fineness))
        for point in path:
            self.disc(point, width / 2, colour)

    def polygon(self, corners: Sequence[Point], colour: RGB) -> None:
        self._draw.polygon([self._fine(point) for point in corners], colour)

    def plate(self, box: Box, radius: float, colour: RGB, corners: tuple[bool, bool, bool, bool] | None = None) -> None:
        """A box with round corners: all four, or those chosen clockwise from the top left."""
        (left, top), (right, bottom) = self._fine(box[:2]), self._fine(box[2:])
        fine = (left, top, right - 1, bottom - 1)
        self._draw.rounded_rectangle(fine, round(radius * self._fineness), colour, corners=corners)

    def sprite(self) -> Sprite:
        image = self._image.reduce(self._fineness).convert("RGBA")
        image.putalpha(stepped(image.getchannel("A"), 2))
        return Sprite(image, self._left, self._top)

    def _fine(self, point: Point) -> Point:
        return ((point[0] - self._left) * self._fineness, (point[1] - self._top) * self._fineness)
