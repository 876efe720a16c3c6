"""Natural Earth's countries and provinces, regrouped and reshaped into territories."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import shapefile
import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from maps.artwork import Layout
from maps.builder.projection import project
from maps.builder.recipe import Arctic, Cut, Geography, Island
from maps.geometry import bezier

Lands = dict[str, BaseGeometry]

# Each file, and the field that holds its units' codes.
SHAPEFILES = {
    "ne_50m_admin_0_countries_lakes.shp": "ADM0_A3",
    "ne_50m_admin_1_states_provinces_lakes.shp": "iso_3166_2",
}

_BERING_STRAIT = -168.6
_FJORD = 1.6  # inlets up to twice as wide are closed


def build_lands(shapefiles: Iterable[Path], geography: Geography, layout: Layout) -> Lands:
    """Each territory's shape in pixels."""
    lands = _grouped(_read_units(shapefiles), geography.units)
    for cut in geography.cuts:
        _apply_cut(lands, cut)
    for name, land in lands.items():
        projected = _united([project(land, geography.projection)])
        lands[name] = _tidied(_placed(projected, geography.islands.get(name)), geography)
    lands = _rounded(lands, geography.smoothing)
    _open_arctic(lands, geography.arctic, layout)
    for strait in geography.straits:
        yielding, firm = strait.between
        lands[yielding] -= lands[firm].buffer(strait.gap)
    return {name: _without_specks(land.simplify(0.2), geography) for name, land in lands.items()}


def polygons(geometry: BaseGeometry) -> list[Polygon]:
    """Flattens to any depth, as `make_valid` nests a MultiPolygon in a collection."""
    if isinstance(geometry, BaseMultipartGeometry):
        return [polygon for part in geometry.geoms for polygon in polygons(part)]
    return [geometry] if isinstance(geometry, Polygon) and not geometry.is_empty else []


def _united(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all([polygon for each in shapes for polygon in polygons(shapely.make_valid(each))])


def _read_units(shapefiles: Iterable[Path]) -> Lands:
    units = {}
    for path in shapefiles:
        with shapefile.Reader(path) as reader:
            for record, outline in zip(reader.iterRecords(), reader.iterShapes(), strict=True):
                units[record[SHAPEFILES[path.name]]] = shape(outline)
    return units


def _grouped(units: Lands, members: dict[str, str]) -> Lands:
    named = {code for codes in members.values() for code in codes.split()}

    def meant(code: str) -> list[str]:
        return [unit for unit in units if unit.startswith(code[:-1]) and unit not in named] if "*" in code else [code]

    return {
        name: _united(
            _unwrapped(part) for code in codes.split() for unit in meant(code) for part in polygons(units[unit])
        )
        for name, codes in members.items()
    }


def _unwrapped(part: Polygon) -> Polygon:
    """What lies between 180° and the Bering Strait belongs at the map's right edge."""
    return affinity.translate(part, 360) if part.bounds[2] < _BERING_STRAIT else part


def _apply_cut(lands: Lands, cut: Cut) -> None:
    area = LineString(cut.area).envelope if len(cut.area) == 2 else Polygon(cut.area)
    if cut.taker:
        lands[cut.taker] = _united([lands[cut.taker], lands[cut.giver] & area])
    lands[cut.giver] -= area


def _placed(land: BaseGeometry, island: Island | None) -> BaseGeometry:
    if island is None:
        return land
    enlarged = affinity.scale(land, island.scale, island.scale, origin="centroid")
    return affinity.translate(enlarged, *island.shift).buffer(island.thicken, quad_segs=3)


def _tidied(land: BaseGeometry, geography: Geography) -> BaseGeometry:
    return _without_specks(land | land.buffer(_FJORD, quad_segs=3).buffer(-_FJORD, quad_segs=3), geography)


def _rounded(lands: Lands, radius: float) -> Lands:
    """Takes the jitter out of coasts and borders, which then read better when shrunk and make smaller files.

    Each stretch of line is smoothed once for both its sides, so neighbours still meet exactly.
    """
    lines = shapely.line_merge(
        shapely.union_all([land.boundary for land in shapely.coverage_clean(list(lands.values()), gap_width=2)])
    )
    faces = polygons(
        shapely.polygonize([shapely.union_all([_smoothed(line, radius) for line in shapely.get_parts(lines)])])
    )
    return {name: _united(face for face in faces if (face & land).area > face.area / 2) for name, land in lands.items()}


def _smoothed(line: LineString, radius: float) -> LineString:
    """A moving average that leaves the line's ends where they are."""
    points = shapely.get_coordinates(
        shapely.line_interpolate_point(line, np.linspace(0, line.length, int(line.length) + 4))
    )
    for _ in range(round(2 * radius**2)):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    points[[0, -1]] = line.coords[0], line.coords[-1]
    return LineString(points)


def _without_specks(land: BaseGeometry, geography: Geography) -> BaseGeometry:
    return _united(
        Polygon(part.exterior, [lake for lake in part.interiors if Polygon(lake).area > geography.smallest_lake])
        for part in polygons(land)
        if part.area > geography.smallest_island
    )


def _open_arctic(lands: Lands, arctic: Arctic, layout: Layout) -> None:
    mainland, *islands = sorted(polygons(lands[arctic.territory]), key=lambda part: -part.area)
    kept = [mainland]
    for island in islands:
        _, top, right, bottom = island.bounds
        if right > arctic.squeeze_beyond[0] and bottom > arctic.squeeze_beyond[1]:
            kept.append(affinity.translate(affinity.scale(island, 1, arctic.squeeze, origin=(0, top)), *arctic.shift))
        elif island.centroid.y < arctic.drop_south_of and island.area > arctic.smallest_island:
            kept.append(island)
    lands[arctic.territory] = _united(kept)
    lane = next(lane for lane in layout.lanes if lane.between == arctic.lane)
    for bank in arctic.banks:
        lands[bank] -= LineString(bezier(lane.curves[0])).buffer(arctic.lane_gap)
