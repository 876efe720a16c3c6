"""Colours as players write them: by name, as hex, or as three numbers."""

import re

from PIL import ImageColor

from maps.colours import hex_of
from orders.names import nearest
from orders.words import fold

_HEX = re.compile(r"(?:#|\b0x)([0-9a-f]{6}|[0-9a-f]{3})\b|\b((?=[a-f]{0,5}\d)[0-9a-f]{6})\b")
_RGB = re.compile(
    r"(?<![\d.])(\d{1,3})[ ,/;]{1,3}(?:(?:g|green)\W{0,3})?(\d{1,3})[ ,/;]{1,3}(?:(?:b|blue)\W{0,3})?(\d{1,3})(?!\d)"
)
_WORD = re.compile(r"[a-z]+")

_NAMES = {name: hex_of(name) for name in list(ImageColor.colormap)} | {
    "navyblue": "#000080", "burgundy": "#800020", "scarlet": "#ff2400", "amber": "#ffbf00", "emerald": "#50c878",
    "emeraldgreen": "#50c878", "jade": "#00a86b", "lilac": "#c8a2c8", "mauve": "#e0b0ff", "mint": "#98ff98",
    "mintgreen": "#98ff98", "cobalt": "#0047ab", "cobaltblue": "#0047ab", "ochre": "#cc7722", "rust": "#b7410e",
    "bronze": "#cd7f32", "copper": "#b87333", "cream": "#fffdd0", "charcoal": "#36454f", "peach": "#ffe5b4",
    "mustard": "#ffdb58", "babyblue": "#89cff0", "golden": "#ffd700", "vermilion": "#e34234", "cerulean": "#007ba7",
}  # fmt: skip
_SHADES = {"dark": 0, "deep": 0, "light": 255, "pale": 255, "pastel": 255}  # what the colour is mixed with
_SHADE_SHARE = 0.4


def colours_in(text: str, slips: bool = False) -> list[str]:
    """Each colour that the text gives, as "#rrggbb". A code is exact, so names beside one are left out."""
    text = fold(text)
    codes = [hex_of("#" + (found[1] or found[2])) for found in _HEX.finditer(text)]
    triples = [tuple(map(int, found.groups())) for found in _RGB.finditer(text)]
    codes += [hex_of(f"rgb{triple}") for triple in triples if max(triple) < 256]
    words = _WORD.findall(text)
    return (
        codes or _named(words) or (_named([nearest(word, list(_NAMES)) or word for word in words[:4]]) if slips else [])
    )


def is_colour(text: str) -> bool:
    words = _WORD.findall(fold(text))
    return bool(colours_in(text)) and (
        len(words) < 2 or "".join(words) in _NAMES or words[0] in (*_SHADES, "rgb") or "#" in text
    )


def _named(words: list[str]) -> list[str]:
    found = []
    at = 0
    while at < len(words):
        length = next((n for n in (3, 2, 1) if "".join(words[at : at + n]) in _NAMES), 0)
        if length:
            found.append(_shaded(_NAMES["".join(words[at : at + length])], words[at - 1] if at else ""))
        at += length or 1
    return found


def _shaded(colour: str, shade: str) -> str:
    if shade not in _SHADES:
        return colour
    mixed = (round(value + (_SHADES[shade] - value) * _SHADE_SHARE) for value in ImageColor.getrgb(colour)[:3])
    return "#{:02x}{:02x}{:02x}".format(*mixed)
