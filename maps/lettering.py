"""Text as pictures. Pillow has no font fallback, so each text gets the font that knows most of it."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps, features

from maps.sprites import Sprite, stepped
from maps.style import INK, RGB

BOLD = "SourceSansPro-Bold.ttf"
PLAIN = "SourceSansPro-Semibold.ttf"
_FALLBACK = "DejaVuSansCondensed-Bold.ttf"
_FALLBACK_SCALE = 0.88  # its letters are larger at the same size

SHADES = 3  # from a letter's background to its colour

_LONGEST = 200  # characters; more never fit across the map
_NO_SUCH_CHARACTER = "\U0010ffff"
_CAN_SHAPE = features.check("raqm")  # without it, Arabic and Hebrew would come out backwards


def legible(text: str) -> str:
    """The text on one line, less whatever the fonts cannot draw."""
    words = unicodedata.normalize("NFC", text[:_LONGEST]).split()
    spaced = " ".join(word if _knows(BOLD, word) else unicodedata.normalize("NFKC", word) for word in words)
    return max((" ".join(_known(face, spaced).split()) for face in (BOLD, _FALLBACK)), key=len)


@lru_cache(maxsize=512)  # each is some 25 kB, and a worker has little memory to spare
def line(text: str, size: int, colour: RGB, face: str = BOLD, room: float = 1920) -> Image.Image:
    """One line whose capitals are centred in the picture's height. It ends in "…" if it is wider than `room`."""
    text = legible(text)
    font = _font_for(text, face, size)
    text = _shortened(text, font, room)
    left, _, right, _ = font.getbbox(text, anchor="ls")
    mask = Image.new("L", (max(1, round(right - left)), 2 * round(size * 0.7)))
    ImageDraw.Draw(mask).text((-left, mask.height // 2 + round(size * 0.325)), text, 255, font, "ls")
    return _inked(stepped(mask, SHADES), colour)


def symbol(character: str, side: int, colour: RGB) -> Image.Image:
    """One sign that fills a square. Fonts draw signs small, and off the middle of a line."""
    large = line(character, 96, colour).getchannel("A")
    mask = ImageOps.contain(large.crop(large.getbbox()), (side, side), Image.Resampling.LANCZOS)
    return _inked(stepped(mask, SHADES), colour)


def squeezed(text: str, size: int, colour: RGB, room: int, face: str = BOLD) -> Image.Image:
    """One line, whole, narrowed to `room` if need be."""
    image = line(text, size, colour, face)
    return image if image.width <= room else image.resize((room, image.height), Image.Resampling.LANCZOS)


@lru_cache(maxsize=512)
def haloed(text: str, size: int, colour: RGB) -> Image.Image:
    """Centred lines with a dark edge, which read on any colour."""
    rows = [line(row, size, colour) for row in text.splitlines()]
    edge, leading = 2, size - 1
    letters = Image.new("RGBA", (max((row.width for row in rows), default=0) + 4 * edge, (len(rows) + 1) * size))
    for number, row in enumerate(rows):
        Sprite.centred(row, (letters.width / 2, size + number * leading)).stamp(letters)
    spread = letters.getchannel("A").filter(ImageFilter.GaussianBlur(edge * 0.7)).point(lambda level: level * 9)
    image = _inked(stepped(spread, 2), INK)
    image.alpha_composite(letters)
    return image.crop(image.getbbox())


def _inked(mask: Image.Image, colour: RGB) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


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
