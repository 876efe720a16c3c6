import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
import shapely

from maps.artwork import Layout, load_artwork
from maps.builder.lands import polygons
from maps.builder.projection import project
from maps.builder.recipe import Geography

ROOT = Path(__file__).parents[2]


def recipe(name, kind):
    return msgspec.toml.decode((ROOT / "maps" / "builder" / name).read_bytes(), type=kind)


def test_the_committed_artwork_was_built_from_the_committed_layout():
    source, built = recipe("layout.toml", Layout), load_artwork("world45").layout
    assert (built.places, built.captions) == (source.places, source.captions)
    assert [(lane.between, lane.signs) for lane in built.lanes] == [(lane.between, lane.signs) for lane in source.lanes]


def test_the_projection_spans_the_map_from_strait_to_strait():
    projection = recipe("geography.toml", Geography).projection
    corners = project(shapely.LineString([(-169, 84), (191, 84)]), projection)
    assert corners.coords[0] == pytest.approx((33.6, 19.2), abs=0.1)
    assert corners.coords[-1] == pytest.approx((1886.4, 19.2), abs=0.1)


def test_polygons_are_found_at_any_depth():
    squares = [shapely.box(0, 0, 1, 1), shapely.box(2, 2, 3, 3)]
    assert polygons(shapely.GeometryCollection([shapely.MultiPolygon(squares), shapely.Point(9, 9)])) == squares


def test_a_missing_shapefile_is_named(tmp_path):
    run = subprocess.run([sys.executable, "-m", "maps.builder", tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 2
    assert "no ne_50m_admin_0_countries_lakes.shp" in run.stderr
