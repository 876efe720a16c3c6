"""Opens the GM's picture and brings it to a size that is good to work at."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from maps.geometry import Point
from maps.style import RGB

MAX_BYTES = 10_000_000
MAX_SIDE = 5000
MIN_SIDE = 100
CLEAR: RGB = (253, 61, 187)  # stands for transparency; a colour that nobody picks

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_WORKING_SIDES = (800, 1920)
_SIZES = f"Each side must be from {MIN_SIDE} to {MAX_SIDE} pixels."


class PictureError(ValueError):
    """Says what is wrong in words for the GM."""


class Sheet(NamedTuple):
    image: Image.Image
    scale: float  # its pixels for each of the GM's

    def where(self, point: Point) -> str:
        """A point as the GM's paint program shows it."""
        return f"{round(point[0] / self.scale)}, {round(point[1] / self.scale)}"


def open_picture(data: bytes) -> Sheet:
    if len(data) > MAX_BYTES:
        raise PictureError(f"The picture is larger than {MAX_BYTES // 10**6} MB.")
    image = _decoded(data)
    image.paste(CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    least, most = _WORKING_SIDES
    longest = max(image.size)
    scale = most / longest if longest > most else -(-least // longest)
    size = (round(image.width * scale), round(image.height * scale))
    # Averaging keeps a trace of the thinnest outline.
    return Sheet(image.convert("RGB").resize(size, Image.Resampling.BOX), scale)


def _decoded(data: bytes) -> Image.Image:
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
        if min(image.size) >= MIN_SIDE and max(image.size) <= MAX_SIDE:
            return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise PictureError(f"The picture is far too large. {_SIZES}") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PictureError("The picture is damaged, or is not a PNG, JPEG, GIF, BMP or WebP.") from None
    raise PictureError(f"The picture is {image.width} by {image.height} pixels. {_SIZES}")
