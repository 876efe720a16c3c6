"""Degrees to pixels. The warp is continuous, so lands that touch go on touching."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from maps.builder.recipe import Projection
from maps.geometry import Point

Numbers = NDArray[np.float64]

_STEP = 0.25  # degrees


def project(shape: BaseGeometry, projection: Projection) -> BaseGeometry:
    lens = projection.lens
    centre = _cylinder(np.array([lens.centre]), projection)

    def warp(degrees: Numbers) -> Numbers:
        offsets = _cylinder(degrees, projection) - centre
        swell = lens.gain * np.exp(-(offsets**2).sum(axis=1, keepdims=True) / (2 * lens.radius**2))
        return np.asarray(centre + offsets * (1 + swell))

    return shapely.transform(shapely.segmentize(shape, 2 * _STEP), warp)


def _cylinder(degrees: Numbers, projection: Projection) -> Numbers:
    west, north = projection.north_west
    east = _stretched(degrees[:, 0], projection.longitudes, west)
    south = -_stretched(degrees[:, 1], projection.latitudes, north)
    scale = projection.span / _stretched(np.array([west + 360]), projection.longitudes, west)[0]
    return np.asarray(np.stack([east, south], axis=1) * scale + projection.corner)


def _stretched(degrees: Numbers, stretches: list[Point], origin: float) -> Numbers:
    grid = np.arange(-200, 220, _STEP)
    knots, weights = zip(*stretches, strict=True)
    distances = np.cumsum(np.interp(grid, knots, weights))
    return np.asarray(np.interp(degrees, grid, distances) - np.interp(origin, grid, distances))
