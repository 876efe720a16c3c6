"""Territories' shapes as the two pictures of an artwork."""

from itertools import combinations

import shapely
from PIL import Image, ImageChops, ImageDraw
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from maps.artwork import Layout
from maps.board import Board
from maps.style import INK, RGB, RIM, SEA, WHITE, mix, rgb
from tools.world.lands import Lands, polygons
from tools.world.projection import project
from tools.world.recipe import Projection

Size = tuple[int, int]

_FINE = 3  # Pillow does not smooth edges, so shapes are drawn larger and reduced
_SHALLOWS: RGB = (62, 118, 146)  # light enough for a navy or black coast to stand out


def paint_index(lands: Lands, layout: Layout) -> Image.Image:
    index = Image.new("L", layout.size)
    # Grown first and exact on top, so that no pixel under the coastline's ink is left without an owner.
    for growth in (1, 0):
        for number, place in enumerate(layout.places, 1):
            index.paste(number, mask=_filled(lands[place.name].buffer(growth), layout.size, 1))
    return index


def paint_overlay(lands: Lands, board: Board, layout: Layout, projection: Projection) -> Image.Image:
    size = layout.size
    continents = {
        continent.name: shapely.union_all([lands[name].buffer(0.7) for name in continent.territories]).buffer(-0.7)
        for continent in board.continents
    }
    land = _smooth(shapely.union_all(list(continents.values())), size)
    overlay = Image.new("RGBA", size, (*WHITE, 0))
    overlay.putalpha(_stroked(list(lands.values()), size, 7.4).point(lambda cover: round(255 * RIM) * (cover > 127)))
    overlay.paste(_sea(continents, layout, projection), mask=ImageChops.invert(land))
    seams = [one.boundary & other.buffer(1.2) for one, other in combinations(continents.values(), 2)]
    ink = Image.new("RGBA", size, INK)
    ink.putalpha(
        ImageChops.lighter(_stroked(list(lands.values()), size, 2), _smooth(shapely.union_all(seams).buffer(2.4), size))
    )
    overlay.alpha_composite(ink)
    return overlay


def _sea(continents: Lands, layout: Layout, projection: Projection) -> Image.Image:
    size = layout.size
    sea = Image.new("RGB", size, SEA)
    waters = _waters(continents)
    everything = shapely.union_all(list(waters.values()))
    for reach, share in ((34, 0.1), (14, 0.26)):
        shelf = everything.buffer(reach + 14).buffer(-14)
        sea.paste(mix(SEA, _SHALLOWS, share), mask=_filled(shelf, size, 1))
    for line in _graticule(projection):
        ImageDraw.Draw(sea).line(_scaled(line, 1), mix(SEA, _SHALLOWS, 0.26))
    for caption in layout.captions:
        water = waters[caption.continent]
        sea.paste(mix(SEA, _SHALLOWS, 0.8), mask=_smooth(water, size))
        sea.paste(rgb(caption.colour), mask=_stroked([water], size, 2))
    return sea


def _graticule(projection: Projection) -> list[LineString]:
    meridians = [LineString([(east, -75), (east, 95)]) for east in range(-160, 200, 20)]
    parallels = [LineString([(-190, north), (210, north)]) for north in range(-60, 81, 20)]
    return [LineString(shapely.get_coordinates(project(line, projection))) for line in meridians + parallels]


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


def _filled(shape: BaseGeometry, size: Size, scale: int) -> Image.Image:
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    draw = ImageDraw.Draw(mask)
    for part in sorted(polygons(shape), key=lambda part: -Polygon(part.exterior).area):  # lakes may hold islands
        draw.polygon(_scaled(part.exterior, scale), 255)
        for lake in part.interiors:
            draw.polygon(_scaled(lake, scale), 0)
    return mask


def _smooth(shape: BaseGeometry, size: Size) -> Image.Image:
    return _filled(shape, size, _FINE).reduce(_FINE)


def _stroked(shapes: list[BaseGeometry], size: Size, width: float) -> Image.Image:
    mask = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    draw = ImageDraw.Draw(mask)
    for part in (part for shape in shapes for part in polygons(shape)):
        for ring in (part.exterior, *part.interiors):
            draw.line(_scaled(ring, _FINE), 255, round(width * _FINE), joint="curve")
    return mask.reduce(_FINE)


def _scaled(line: LineString, scale: int) -> list[tuple[float, float]]:
    return [(x * scale, y * scale) for x, y in line.coords]
