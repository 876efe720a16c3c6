"""The world as each upheaval would leave it, and the pixels in which that differs."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from PIL import Image, ImageChops
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from maps.artwork import Layout, Upheaval
from maps.board import Board
from maps.builder.lands import Lands, polygons
from maps.builder.painting import filled, paint_index, paint_overlay
from maps.builder.recipe import Partition, Rising, Upheavals
from maps.png import lossless

_WASH = 120  # how far from a coast the sea's shading depends on it


class Future(NamedTuple):
    upheaval: Upheaval  # without its pictures
    lands: Lands
    board: Board
    area: BaseGeometry  # nothing outside it is touched, so that upheavals can be combined


def futures(recipe: Upheavals, lands: Lands, board: Board) -> Iterator[Future]:
    for rising in recipe.risings:
        yield _risen(rising, lands, board)
    for sinking in recipe.sinkings:
        name = sinking.territory
        left = {other: land for other, land in lands.items() if other != name}
        upheaval = Upheaval(loses=(name,), remarks=(sinking.remark,))
        yield Future(upheaval, left, board.without([name]), lands[name].buffer(_WASH))
    for partition in recipe.partitions:
        yield _divided(partition, lands, board)


def patched(future: Future, layout: Layout, index: Image.Image, overlay: Image.Image) -> Upheaval:
    layout = replace(layout, places=layout.places + future.upheaval.gains)
    new_index = paint_index(dict.fromkeys(future.upheaval.loses, Polygon()) | future.lands, layout)
    new_overlay = paint_overlay(future.lands, future.board, layout)
    differences = [ImageChops.difference(index, new_index), *ImageChops.difference(overlay, new_overlay).split()]
    changed = reduce(ImageChops.lighter, differences).point(lambda level: 255 * (level > 0))
    mask = ImageChops.darker(changed, filled(future.area, layout.size, 1))
    return replace(
        future.upheaval,
        index=lossless(Image.merge("LA", (ImageChops.darker(new_index, mask), mask))),
        overlay=lossless(Image.composite(new_overlay, Image.new("RGBA", layout.size), mask)),
    )


def _risen(rising: Rising, lands: Lands, board: Board) -> Future:
    parts = ((name, part) for name, land in lands.items() for part in polygons(land))
    owner, model = min(parts, key=lambda each: each[1].distance(shapely.Point(rising.model)))
    island = affinity.scale(affinity.rotate(model, rising.turn), rising.scale, rising.scale)
    island = affinity.translate(island, rising.centre[0] - island.centroid.x, rising.centre[1] - island.centroid.y)
    name = rising.place.name
    after = lands | {name: island} | ({owner: lands[owner] - model} if rising.moves else {})
    return Future(
        Upheaval(gains=(rising.place,)), after, board.with_territory(name, (), rising.continent), island.buffer(_WASH)
    )


def _divided(partition: Partition, lands: Lands, board: Board) -> Future:
    whole, area = lands[partition.territory], Polygon(partition.area).buffer(-8).buffer(16).buffer(-8)
    parts = {partition.inside.name: whole & area, partition.outside.name: whole - area}
    return Future(
        Upheaval(gains=(partition.inside, partition.outside), loses=(partition.territory,)),
        {name: land for name, land in lands.items() if name != partition.territory} | parts,
        board.split(partition.territory, dict.fromkeys(parts, ())),
        whole.buffer(3),
    )
