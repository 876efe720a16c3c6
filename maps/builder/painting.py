"""Territories' shapes as the two pictures of an artwork."""

import math
from itertools import combinations

import shapely
from PIL import Image, ImageChops, ImageDraw
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps.artwork import Layout
from maps.board import Board
from maps.builder.lands import Lands, polygons
from maps.geometry import Box, step
from maps.sprites import Pen, Sprite, stepped
from maps.style import INK, RIM, SEA, SHALLOWS, SHELF, WHITE, rgb

Size = tuple[int, int]

_FINE = 3  # Pillow does not smooth edges, so shapes are drawn larger and reduced
_COMPASS = (1340, 870)


def paint_index(lands: Lands, layout: Layout) -> Image.Image:
    index = Image.new("L", layout.size)
    # Grown first and exact on top, so that no pixel under the coastline's ink is left without an owner.
    for growth in (1, 0):
        for number, place in enumerate(layout.places, 1):
            index.paste(number, mask=filled(lands[place.name].buffer(growth), layout.size, 1))
    return index


def paint_overlay(lands: Lands, board: Board, layout: Layout) -> Image.Image:
    """Every shade along an edge costs bytes in every map, so edges get just one between their two colours."""
    size = layout.size
    continents = {
        continent.name: shapely.union_all([lands[name].buffer(0.7) for name in continent.territories]).buffer(-0.7)
        for continent in board.continents
    }
    overlay = Image.new("RGBA", size, (*WHITE, 0))
    overlay.paste((*WHITE, round(255 * RIM)), mask=filled(_seams(lands).buffer(3.6), size, 1))
    land = filled(shapely.union_all(list(continents.values())), size, _FINE).reduce(_FINE)
    overlay.paste(_sea(continents, layout), mask=ImageChops.invert(stepped(land, 1)))
    lines = _stroked([land.boundary for land in lands.values()], size, 2)
    ink = Image.new("RGBA", size, INK)
    ink.putalpha(ImageChops.lighter(lines, _stroked([_seams(continents)], size, 4.6)))
    overlay.alpha_composite(ink)
    return overlay


def _seams(lands: Lands) -> BaseGeometry:
    touching = ((one, other) for one, other in combinations(lands.values(), 2) if one.dwithin(other, 1))
    return shapely.line_merge(shapely.union_all([one.boundary & other.buffer(1) for one, other in touching]))


def _sea(continents: Lands, layout: Layout) -> Image.Image:
    size = layout.size
    sea = Image.new("RGB", size, SEA)
    waters = _waters(continents)
    joined = shapely.union_all([water.buffer(3) for water in waters.values()])
    enclosed = shapely.union_all([Polygon(hole).buffer(6) for part in polygons(joined) for hole in part.interiors])
    sea.paste(SHELF, mask=filled(joined.buffer(44).buffer(-24), size, 1))
    sea.paste(SHELF, mask=stepped(_stroked([joined.buffer(64).buffer(-34).boundary], size, 2), 1))
    sea.paste(SHALLOWS, mask=filled(shapely.union_all([joined.buffer(-4), enclosed, *waters.values()]), size, 1))
    for caption in layout.captions:
        # In the seas between continents, two more lines would only add to the crowd.
        water = waters[caption.continent]
        crowded = shapely.union_all([enclosed, *(other.buffer(5) for other in waters.values() if other is not water)])
        stretches = shapely.get_parts(shapely.line_merge(water.boundary - crowded))
        sea.paste(rgb(caption.colour), mask=_stroked([line for line in stretches if line.length > 60], size, 2.4))
    _compass_rose().stamp(sea)
    return sea


def _compass_rose() -> Sprite:
    pen = Pen(Box.around([_COMPASS]).grown(70))
    for radius, colour in ((44, SHALLOWS), (42, SEA), (36, SHALLOWS), (34.5, SEA)):
        pen.disc(_COMPASS, radius, colour)
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        way = (math.cos(eighth * math.pi / 4), math.sin(eighth * math.pi / 4))
        tip = step(_COMPASS, way, 42 if eighth % 2 else 66)
        for side, colour in ((10, SHALLOWS), (-10, SHELF)):
            pen.polygon([_COMPASS, step(_COMPASS, way, 10, side), tip], colour)
        pen.line([step(_COMPASS, way, 10, -10), tip], 1.5, SHALLOWS)
    return pen.sprite()


def _waters(continents: Lands) -> Lands:
    """One smooth shape around each continent, parted from its neighbours' along the line midway between them."""
    coasts = {
        (round(x, 1), round(y, 1)): name
        for name, land in continents.items()
        for x, y in shapely.get_coordinates(shapely.segmentize(land.buffer(-1).simplify(1.5), 6))
    }
    cells = polygons(shapely.voronoi_polygons(shapely.MultiPoint(list(coasts)), ordered=True))
    waters = {}
    for name, land in continents.items():
        nearest = shapely.union_all([cell for cell, owner in zip(cells, coasts.values(), strict=True) if owner == name])
        hull = shapely.union_all(
            [Polygon(part.exterior) for part in polygons(land.simplify(1.5).buffer(42).buffer(-30))]
        )
        waters[name] = (hull & nearest).buffer(-6).buffer(4.2)
    return waters


def filled(shape: BaseGeometry, size: Size, scale: int) -> Image.Image:
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    draw = ImageDraw.Draw(mask)
    for part in sorted(polygons(shape), key=lambda part: -Polygon(part.exterior).area):  # lakes may hold islands
        draw.polygon(_scaled(part.exterior, scale), 255)
        for lake in part.interiors:
            draw.polygon(_scaled(lake, scale), 0)
    return mask


def _stroked(lines: list[BaseGeometry], size: Size, width: float) -> Image.Image:
    mask = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    draw = ImageDraw.Draw(mask)
    for line in shapely.get_parts(lines):
        draw.line(_scaled(line, _FINE), 255, round(width * _FINE), joint="curve")
    return stepped(mask.reduce(_FINE), 2)


def _scaled(line: LineString, scale: int) -> list[tuple[float, float]]:
    return [(x * scale, y * scale) for x, y in line.coords]
