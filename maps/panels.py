"""The bands above and below the board: heading, key and legend."""

import math
from collections.abc import Mapping, Sequence

from PIL import Image

from maps import lettering, pieces
from maps.arrows import arrow
from maps.artwork import WIDTH
from maps.lanes import dotted
from maps.lettering import PLAIN
from maps.pieces import Livery
from maps.scene import Nation, Scene
from maps.sprites import Sprite
from maps.style import CREAM, GOLD, INK, MUTED, STRIPE, WHITE
from maps.terrain import hatching

_MARGIN = 28
_GUTTER = 36
_COLUMNS = 3
_ROW = 36
_KEY_ROW = 46
_MOST_NATIONS = 60  # these two keep the picture's height, and so its size, within bounds
_MOST_MARKERS = 24

_ARROW_MEANINGS = {"capture": "captured", "repulse": "attack repulsed", "move": "moved"}
_FIGURES = (("Land", 48), ("Units", 62), ("Income", 76), ("Cards", 60))  # heading and width


def draw_heading(scene: Scene) -> Image.Image:
    band = Image.new("RGB", (WIDTH, 66), INK)
    room = WIDTH - 2 * _MARGIN
    subtitle = lettering.line(scene.subtitle, 27, MUTED, PLAIN, room * 0.6)
    title = lettering.line(scene.title, 40, CREAM, room=room - subtitle.width - _GUTTER)
    Sprite.starting(title, (_MARGIN, 32)).stamp(band)
    Sprite.ending(subtitle, (WIDTH - _MARGIN, 35)).stamp(band)
    return band


def draw_key(scene: Scene) -> Image.Image:
    """Explains the signs that are on this map."""
    sprites = []
    x, y = _MARGIN, _KEY_ROW // 2
    for sign, meaning in _signs(scene):
        words = lettering.line(meaning, 23, CREAM, PLAIN, WIDTH - 200)
        width = sign.width + 10 + words.width
        if x + width > WIDTH - _MARGIN:
            x, y = _MARGIN, y + _KEY_ROW
        sprites += [Sprite.starting(sign, (x, y)), Sprite.ending(words, (x + width, y))]
        x += width + 40
    band = Image.new("RGB", (WIDTH, y + _KEY_ROW // 2 if sprites else 0), STRIPE)
    for sprite in sprites:
        sprite.stamp(band)
    return band


def draw_legend(nations: Sequence[Nation], liveries: Mapping[str, Livery]) -> Image.Image:
    """Tables side by side, read downwards in the order given."""
    if not nations:
        return Image.new("RGB", (WIDTH, 0))
    shown, rest = nations[:_MOST_NATIONS], nations[_MOST_NATIONS:]
    rows = math.ceil(len(shown) / _COLUMNS)
    width = (WIDTH - 2 * _MARGIN - (_COLUMNS - 1) * _GUTTER) // _COLUMNS
    band = Image.new("RGB", (WIDTH, (rows + 1 + bool(rest)) * _ROW + 16), INK)
    for number, nation in enumerate(shown):
        column, row = divmod(number, rows)
        left, top = _MARGIN + column * (width + _GUTTER), (row + 1) * _ROW + 2
        sprites = _entry(nation, liveries[nation.tag], left, left + width, top + _ROW // 2)
        if row == 0:
            headings = [lettering.line(heading, 20, MUTED, PLAIN) for heading, _ in _FIGURES]
            sprites += _figures(headings, left + width, top - 15)
        if row % 2 == 0:
            band.paste(STRIPE, (left - 4, top, left + width + 8, top + _ROW))
        for sprite in sprites:
            sprite.stamp(band)
    if rest:
        Sprite.starting(lettering.line(f"and {len(rest)} more", 23, MUTED), (_MARGIN, band.height - 28)).stamp(band)
    return band


def _signs(scene: Scene) -> list[tuple[Image.Image, str]]:
    kinds = {each.kind for each in scene.arrows}
    signs = [
        (arrow(kind, ((0, 0), (60, 0)), MUTED).image, meaning)
        for kind, meaning in _ARROW_MEANINGS.items()
        if kind in kinds
    ]
    if scene.board.sea_lanes:
        signs.append((dotted(((10, 0), (64, 0))).image, "sea lane"))
    if set(scene.board.territories) - {holding.territory for holding in scene.holdings}:
        signs.append((hatching((42, 26)).convert("RGBA"), "unclaimed"))
    markers = list(dict.fromkeys((marker.text, marker.meaning) for marker in scene.markers))
    return signs + [(pieces.badge(text), meaning) for text, meaning in markers[:_MOST_MARKERS]]


def _entry(nation: Nation, livery: Livery, left: int, right: int, y: int) -> list[Sprite]:
    chip = Sprite.starting(pieces.chip(livery), (left, y))
    start = chip.box.right + 10
    room = right - sum(width for _, width in _FIGURES) - start
    note = lettering.line(nation.note, 20, GOLD, PLAIN, room / 2)
    called = lettering.legible(nation.name) or f"Player {livery.tag}"
    colour = WHITE if nation.land else MUTED
    name = Sprite.starting(lettering.line(called, 25, colour, room=room - note.width - 4), (start, y))
    numbers = (nation.land, nation.units, nation.income, nation.cards)
    figures = [lettering.line(pieces.brief(number), 25, colour, PLAIN) for number in numbers]
    return [chip, name, Sprite.starting(note, (name.box.right + 8, y + 1)), *_figures(figures, right, y)]


def _figures(images: Sequence[Image.Image], right: int, y: int) -> list[Sprite]:
    x = right - sum(width for _, width in _FIGURES)
    sprites = []
    for image, (_, width) in zip(images, _FIGURES, strict=True):
        x += width
        sprites.append(Sprite.ending(image, (x, y)))
    return sprites
