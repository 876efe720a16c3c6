"""The bands above and below the board: heading, worlds' banners, places off the board, key and legend."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from PIL import Image

from maps import lettering, pieces
from maps.arrows import arrow
from maps.artwork import WIDTH
from maps.board import Board
from maps.geometry import Box
from maps.lanes import dotted
from maps.lettering import PLAIN
from maps.pieces import Livery
from maps.scene import Elsewhere, Force, Nation, Scene
from maps.sprites import Pen, Sprite
from maps.style import CREAM, GOLD, INK, MUTED, RGB, SEA, STRIPE, WHITE
from maps.terrain import hatching

HEADING = 66  # its height

_MARGIN = 28
_GUTTER = 36
_COLUMNS = 3
_ROW = 36
_KEY_ROW = 46
_MOST_NATIONS = 60  # these keep the picture's height, and so its size, within bounds
_MOST_MARKERS = 24
_MOST_ELSEWHERE = 12

_ARROW_MEANINGS = {"capture": "captured", "repulse": "attack repulsed", "move": "moved"}
_FIGURES = (("Land", 48), ("Units", 62), ("Income", 76), ("Cards", 60))  # heading and width


def draw_heading(scene: Scene) -> Image.Image:
    band = Image.new("RGB", (WIDTH, HEADING), INK)
    room = WIDTH - 2 * _MARGIN
    subtitle = lettering.line(scene.subtitle, 27, MUTED, PLAIN, room * 0.6)
    title = lettering.line(scene.title, 40, CREAM, room=room - subtitle.width - _GUTTER)
    Sprite.starting(title, (_MARGIN, 32)).stamp(band)
    Sprite.ending(subtitle, (WIDTH - _MARGIN, 35)).stamp(band)
    return band


def draw_banner(board: Board, world: str, size: tuple[int, int]) -> Image.Image:
    """Names one of several worlds, and says how it is joined to the others."""
    band, y = Image.new("RGB", size, STRIPE), size[1] / 2
    name = pieces.row([lettering.line("WORLD", 30, CREAM), pieces.world_letter(world)], 10)
    ways = [
        f"{board.base_name(one)} leads to {other}"
        for one, other in board.sea_lanes
        if board.world_of(one) == world != board.world_of(other)
    ]
    ways += ["Each territory borders its namesakes"] * board.parallel
    Sprite.starting(name, (_MARGIN, y)).stamp(band)
    Sprite.ending(lettering.line(" · ".join(ways), 25, MUTED, PLAIN, size[0] - 240), (size[0] - _MARGIN, y)).stamp(band)
    return band


def draw_elsewhere(places: Sequence[Elsewhere], liveries: Mapping[str, Livery]) -> Image.Image:
    """The places off the board, each on a plate of its own."""
    plates = [_plate(place, liveries) for place in places[:_MOST_ELSEWHERE]]
    if rest := len(places) - len(plates):
        plates.append(lettering.line(f"and {rest} more", 23, MUTED))
    return _flowed(plates, 58, 16, INK)


def draw_key(scene: Scene) -> Image.Image:
    """Explains the signs that are on this map."""
    entries = [
        pieces.row([sign, lettering.line(meaning, 23, CREAM, PLAIN, WIDTH - 200)], 10)
        for sign, meaning in _signs(scene)
    ]
    return _flowed(entries, _KEY_ROW, 40, STRIPE)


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


def _flowed(images: Sequence[Image.Image], row: int, gap: int, background: RGB) -> Image.Image:
    """From left to right, in as many rows as they need."""
    sprites = []
    x, y = _MARGIN, row // 2
    for image in images:
        if x + image.width > WIDTH - _MARGIN:
            x, y = _MARGIN, y + row
        sprites.append(Sprite.starting(image, (x, y)))
        x += image.width + gap
    band = Image.new("RGB", (WIDTH, y + row // 2 if sprites else 0), background)
    for sprite in sprites:
        sprite.stamp(band)
    return band


def _plate(place: Elsewhere, liveries: Mapping[str, Livery]) -> Image.Image:
    parts = [lettering.line(place.name, 25, WHITE, room=400), *pieces.forces(place.forces, liveries, most=10)]
    parts += [lettering.line(place.note, 22, CREAM, PLAIN, 500)] if place.note else []
    content = pieces.row(parts, 10)
    whole = Box(0, 0, content.width + 28, 46)
    pen = Pen(whole)
    pen.plate(whole, 12, MUTED)
    pen.plate(whole.grown(-1), 11, SEA)
    image = pen.sprite().image
    Sprite.starting(content, (14, 23)).stamp(image)
    return image


def _signs(scene: Scene) -> list[tuple[Image.Image, str]]:
    kinds = {each.kind for each in scene.arrows}
    signs = [(_sample_arrow(kind), meaning) for kind, meaning in _ARROW_MEANINGS.items() if kind in kinds]
    if scene.board.sea_lanes:
        signs.append((dotted(((10, 0), (64, 0))).image, "sea lane"))
    if set(scene.board.territories) - {holding.territory for holding in scene.holdings}:
        signs.append((hatching((42, 26)).convert("RGBA"), scene.unclaimed))
    world_of = scene.board.world_of
    if gates := [world_of(each.target) for each in scene.arrows if world_of(each.source) != world_of(each.target)]:
        signs.append((pieces.world_letter(gates[0]), "to or from that world"))
    if scene.guests:
        signs.append((pieces.forces([Force("", 1)], {"": Livery("", MUTED)})[0], "another nation’s units"))
    markers = [(marker.text, marker.meaning) for marker in scene.markers]
    markers = list(dict.fromkeys(markers + [(sign.text, sign.meaning) for sign in scene.border_signs]))
    return signs + [(pieces.badge(text), meaning) for text, meaning in markers[:_MOST_MARKERS]]


@cache
def _sample_arrow(kind: str) -> Image.Image:
    return arrow(kind, ((0, 0), (60, 0)), MUTED).image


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
