"""Text as pictures. Pillow has no font fallback, so each text gets the font that knows most of it."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, features

from maps.style import INK, RGB

BOLD = "SourceSansPro-Bold.ttf"
PLAIN = "SourceSansPro-Semibold.ttf"
_FALLBACK = "DejaVuSansCondensed-Bold.ttf"
_FALLBACK_SCALE = 0.88  # its letters are larger at the same size

_LONGEST = 200  # characters; more never fit across the map
_NO_SUCH_CHARACTER = "\U0010ffff"
_CAN_SHAPE = features.check("raqm")  # without it, Arabic and Hebrew would come out backwards


def legible(text: str) -> str:
    """The text on one line, less whatever the fonts cannot draw."""
    words = unicodedata.normalize("NFC", text[:_LONGEST]).split()
    spaced = " ".join(word if _knows(BOLD, word) else unicodedata.normalize("NFKC", word) for word in words)
    return max((" ".join(_known(face, spaced).split()) for face in (BOLD, _FALLBACK)), key=len)


@lru_cache(maxsize=2048)
def line(text: str, size: int, colour: RGB, face: str = BOLD, room: float = 1920) -> Image.Image:
    """One line whose capitals are centred in the picture's height. It ends in "…" if it is wider than `room`."""
    text = legible(text)
    font = _font_for(text, face, size)
    text = _shortened(text, font, room)
    left, _, right, _ = font.getbbox(text, anchor="ls")
    image = Image.new("RGBA", (max(1, round(right - left)), 2 * round(size * 0.7)), (*colour, 0))
    ImageDraw.Draw(image).text((-left, image.height // 2 + round(size * 0.325)), text, colour, font, "ls")
    return image


def squeezed(text: str, size: int, colour: RGB, room: int, face: str = BOLD) -> Image.Image:
    """One line, whole, narrowed to `room` if need be."""
    image = line(text, size, colour, face)
    return image if image.width <= room else image.resize((room, image.height), Image.Resampling.LANCZOS)


@lru_cache(maxsize=512)
def haloed(text: str, size: int, colour: RGB) -> Image.Image:
    """Centred lines with a dark edge, which read on any colour."""
    fine, edge = 2, 4
    rows = [legible(row) for row in text.splitlines()]
    font = _font_for("".join(rows), BOLD, size * fine)
    width = round(max(map(font.getlength, rows), default=0)) + 4 * edge
    image = Image.new("RGBA", (width, (len(rows) + 1) * size * fine))
    for number, row in enumerate(rows):
        at = (width // 2, round((number * 0.95 + 1) * size) * fine)
        ImageDraw.Draw(image).text(at, row, colour, font, "mm", stroke_width=edge, stroke_fill=INK)
    image = image.reduce(fine)
    return image.crop(image.getbbox())


def _shortened(text: str, font: ImageFont.FreeTypeFont, room: float) -> str:
    width = font.getlength(text)
    if width <= room:
        return text
    text = text[: int(len(text) * room / width) + 3]
    while text and font.getlength(text + "…") > room:
        text = text[:-1].rstrip()
    return text + "…"


def _font_for(text: str, face: str, size: int) -> ImageFont.FreeTypeFont:
    return _font(face, size) if _knows(face, text) else _font(_FALLBACK, round(size * _FALLBACK_SCALE))


@cache
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so common text looks the same on every machine.
    engine = ImageFont.Layout.RAQM if face == _FALLBACK and _CAN_SHAPE else ImageFont.Layout.BASIC
    return ImageFont.truetype(BytesIO((files("maps") / "fonts" / face).read_bytes()), size, layout_engine=engine)


def _knows(face: str, text: str) -> bool:
    return _known(face, text) == text


def _known(face: str, text: str) -> str:
    return "".join(character for character in text if _has_glyph(face, character))


@lru_cache(maxsize=4096)
def _has_glyph(face: str, character: str) -> bool:
    if character.isascii():
        return character.isprintable()
    if unicodedata.category(character).startswith("C"):
        return False
    if unicodedata.bidirectional(character) in ("R", "AL") and not _CAN_SHAPE:
        return False
    font = _font(face, 16)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER))
