"""Plots sea lanes from coast to coast."""

import heapq
import math
from collections.abc import Mapping, Sequence
from itertools import product

from PIL import Image, ImageChops

from maps import pieces
from maps.artwork import WIDTH, Label, Lane
from maps.board import Border
from maps.custom.painting import coarse
from maps.custom.rasters import only, roughness
from maps.geometry import Point, bezier, heading, short_way, step

_CELL = 4
_MOST_PORTS = 120  # that are tried on one coast
_BOWS = (0.12, -0.12, 0.4, -0.4, 0.8, -0.8)  # as shares of a lane's length
_SHORTEST = 30  # room for a dot between the ports


def plot_lanes(fine: Image.Image, numbers: Mapping[str, int], borders: Sequence[Border]) -> tuple[Lane, ...]:
    """Short ones that keep off other land. One leaves the map's edge if that is the shorter way."""
    cells = coarse(fine, _CELL)
    shore = roughness(only(cells, (0,)), 1)
    lanes = []
    for border in borders:
        ends = product(_ports(cells, shore, numbers[border[0]]), _ports(cells, shore, numbers[border[1]]))
        near = heapq.nsmallest(400, ends, key=lambda pair: abs(_distance(pair[0], pair[1]) - _SHORTEST))
        start, end = near[0]
        if short_way(start, end, WIDTH) != end:
            lanes.append(_round_the_back(border, start, end))
        else:
            courses = [_bowed(*pair, bow) for pair in near[::25] for bow in _BOWS]
            lanes.append(Lane(border, (min(courses, key=lambda course: _cost(cells, course)),)))
    return tuple(lanes)


def _distance(start: Point, end: Point) -> float:
    return math.dist(start, short_way(start, end, WIDTH))


def _ports(cells: Image.Image, shore: Image.Image, number: int) -> list[Point]:
    """Points along its coast or, if it has none, anywhere on it."""
    land = only(cells, (number,))
    coast = ImageChops.darker(land, shore)
    found = [cell for cell, level in enumerate((coast if coast.getbbox() else land).tobytes()) if level]
    points = [((cell % cells.width + 0.5) * _CELL, (cell // cells.width + 0.5) * _CELL) for cell in found]
    return points[:: len(points) // _MOST_PORTS + 1]


def _bowed(start: Point, end: Point, bow: float) -> tuple[Point, ...]:
    distance = math.dist(start, end)
    x, y = step(start, heading(start, end), distance / 2, distance * bow)
    return (start, (round(x), round(y)), end)


def _cost(cells: Image.Image, course: tuple[Point, ...]) -> float:
    path = [(int(x // _CELL), int(y // _CELL)) for x, y in bezier(course, 16)[1:-1]]
    aground = sum(not (0 <= x < cells.width and 0 <= y < cells.height) or bool(cells.getpixel((x, y))) for x, y in path)
    return abs(math.dist(*course[:2]) + math.dist(*course[1:]) - _SHORTEST) * (1 + aground)


def _round_the_back(border: Border, start: Point, end: Point) -> Lane:
    (west, westerner), (east, easterner) = sorted(zip((start, end), border, strict=True))
    height = round((west[1] + east[1]) / 2)
    signs = []
    for name, port, edge, inwards in ((easterner, west, 0, 1), (westerner, east, WIDTH, -1)):
        width = pieces.sign(f"to {name}").width
        signs.append(
            Label(f"to {name}", (edge + inwards * (width // 2 + 6), height + (24 if port[1] < height else -24)))
        )
    return Lane(border, ((west, (0, height)), (east, (WIDTH, height))), tuple(signs))
