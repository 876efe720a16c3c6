"""python -m maps.builder NATURAL_EARTH_DIR: rebuilds the artwork under maps/boards/."""

import argparse
from pathlib import Path

import msgspec
import shapely
from msgspec.structs import replace
from shapely.ops import nearest_points

from maps.artwork import Lane, Layout
from maps.board import BOARD_NAMES, Board, load_board
from maps.builder.lands import SHAPEFILES, Lands, build_lands
from maps.builder.painting import paint_index, paint_overlay
from maps.builder.recipe import Geography, Upheavals
from maps.builder.upheavals import futures, patched
from maps.geometry import Point

_HERE = Path(__file__).parent
_INLAND = 2.5  # how far from the coast a lane ends


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m maps.builder", description="Rebuilds the world boards' artwork.")
    parser.add_argument("natural_earth", type=Path, help="a directory with Natural Earth's 50m shapefiles below it")
    parser.add_argument("--out", type=Path, default=_HERE.parent / "boards", help="default: maps/boards")
    arguments = parser.parse_args()
    shapefiles = [
        min(arguments.natural_earth.rglob(name), default=None)
        or parser.error(f"no {name} in {arguments.natural_earth}")
        for name in SHAPEFILES
    ]
    geography = msgspec.toml.decode((_HERE / "geography.toml").read_bytes(), type=Geography)
    whole = msgspec.toml.decode((_HERE / "layout.toml").read_bytes(), type=Layout)
    upheavals = msgspec.toml.decode((_HERE / "upheavals.toml").read_bytes(), type=Upheavals)
    world = build_lands(shapefiles, geography, whole)
    for board in map(load_board, BOARD_NAMES):
        lands = {name: world[name] for name in board.territories}
        changes = list(futures(upheavals, lands, board))
        dormant = {place.name: each.lands[place.name] for each in changes for place in each.upheaval.gains}
        layout = _fitted(whole, board, lands | dormant)
        index, overlay = paint_index(lands, layout), paint_overlay(lands, board, layout)
        folder = arguments.out / board.name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "layout.json").write_bytes(msgspec.json.encode(layout) + b"\n")
        index.save(folder / "index.png", optimize=True)
        overlay.save(folder / "overlay.png", optimize=True)
        patches = [patched(each, layout, index, overlay) for each in changes]
        (folder / "upheavals.json").write_bytes(msgspec.json.encode(patches) + b"\n")
        print(f"Wrote {folder}")


def _fitted(layout: Layout, board: Board, lands: Lands) -> Layout:
    """The part of the layout that this board needs, with its lanes' ends on land."""
    return replace(
        layout,
        places=tuple(place for place in layout.places if place.name in board.territories),
        lanes=tuple(_moored(lane, lands, layout) for lane in layout.lanes if set(lane.between) <= set(lands)),
    )


def _moored(lane: Lane, lands: Lands, layout: Layout) -> Lane:
    shores = shapely.union_all([lands[name] for name in lane.between]).buffer(-_INLAND)

    def ashore(end: Point) -> Point:
        if end[0] in (0, layout.size[0]):
            return end
        port = nearest_points(shores, shapely.Point(end))[0]
        return (round(port.x, 1), round(port.y, 1))

    return replace(lane, curves=tuple((ashore(first), *middle, ashore(last)) for first, *middle, last in lane.curves))


if __name__ == "__main__":
    main()
