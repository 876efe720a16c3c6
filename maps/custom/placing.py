"""Finds room for every counter, name and caption, so that none overlaps another."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product

from PIL import Image

from maps import pieces
from maps.artwork import WIDTH, Caption, Label, Layout, Place
from maps.board import Board, Continent
from maps.custom.courses import plot_lanes
from maps.custom.painting import FINE, coarse
from maps.custom.rasters import blurred, only
from maps.geometry import Box, Point

_CELL = 6
_COUNTER = (96, 42)  # with three digits
_BADGES = 20  # hang below it
_TRIED = 30  # free spots that are compared
_COLOURS = (
    "#f2cf6b", "#a5dcff", "#f79c8a", "#a4e3a0", "#dfb6fa", "#f7b672",
    "#8ee8dc", "#ffb3d4", "#d7e87a", "#b4bcff", "#e8e2d2", "#d9b08c",
)  # fmt: skip


def lay_out(fine: Image.Image, names: Sequence[str], board: Board, mistakes: list[str]) -> Layout:
    """`fine` has n on the land of names[n - 1]. Whatever finds no room is added to `mistakes`."""
    size = (fine.width // FINE, fine.height // FINE)
    numbers = {name: number for number, name in enumerate(names, 1)}
    lanes = plot_lanes(fine, numbers, board.sea_lanes)
    floor = _Floor(coarse(fine, _CELL), size)
    for lane in lanes:
        floor.taken += [Box.around([curve[end]]).grown(5) for curve in lane.curves for end in (0, -1)]
        floor.taken += [_box(sign.at, pieces.sign(sign.text).size) for sign in lane.signs]
    areas = fine.histogram()
    # The smallest choose first, as they have the least choice.
    places = {name: floor.settle(name, numbers[name]) for name in sorted(names, key=lambda name: areas[numbers[name]])}
    captions = {
        each.name: floor.caption(each, {numbers[name] for name in each.territories}, colour)
        for each, colour in zip(board.continents, cycle(_COLOURS))
    }
    mistakes += [
        f"There is no room on the map for {name}. Draw it larger, or shorten the names around it."
        for name, found in (*places.items(), *captions.items())
        if found is None
    ]
    return Layout(
        size,
        tuple(filter(None, map(places.get, names))),
        tuple(filter(None, captions.values())),
        lanes,
        wraps=any(lane.signs for lane in lanes),
    )


def _box(centre: Point, size: tuple[int, int]) -> Box:
    return Box(centre[0] - size[0] / 2, centre[1] - size[1] / 2, centre[0] + size[0] / 2, centre[1] + size[1] / 2)


def _wordings(name: str) -> list[str]:
    """On one line, and broken near the middle."""
    breaks = [at for at, letter in enumerate(name) if letter in " -"]
    at = min(breaks, key=lambda at: abs(at - len(name) / 2), default=None)
    return [name] if at is None else [name, f"{name[: at + 1].rstrip()}\n{name[at + 1 :]}"]


class _Floor:
    """The map as a grid of cells, and what already stands on it."""

    def __init__(self, cells: Image.Image, size: tuple[int, int]) -> None:
        self._cells, self._height = cells, size[1]
        self.taken: list[Box] = []

    def settle(self, name: str, number: int) -> Place | None:
        best = min(islice(self._arrangements(name, number), _TRIED), key=lambda each: each[0], default=None)
        if best is None:
            return None
        _, place, boxes = best
        self.taken += boxes
        return place

    def caption(self, continent: Continent, numbers: set[int], colour: str) -> Caption | None:
        """At sea off its own coast if there is room, and otherwise on its land."""
        size = pieces.caption(continent.name, continent.bonus, (0, 0, 0)).size
        own = only(self._cells, numbers)
        others = only(self._cells, set(range(1, 256)) - numbers)
        near, rivals = blurred(own, 14).tobytes(), blurred(others, 14).tobytes()
        spots = [
            (self._foreign(box.grown(14), {0}) * 300 + rivals[cell] - near[cell], box, at)
            for cell in range(0, len(near), 3)
            if near[cell] > 2 and self._is_free(box := _box(at := self._centre(cell), size).grown(4))
        ]
        if not spots:
            return None
        _, box, at = min(spots)
        self.taken.append(box)
        return Caption(continent.name, at, colour)

    def _arrangements(self, name: str, number: int) -> Iterator[tuple[float, Place, list[Box]]]:
        """For each free spot for the counter, from the heart of the land outwards: the best place for the name."""
        own = only(self._cells, (number,))
        depth = Image.blend(blurred(own, 4), blurred(own, 12), 0.4).tobytes()
        beside, levels = blurred(own, 3).tobytes(), self._cells.tobytes()
        cells = [cell for cell, level in enumerate(levels) if level == number or (not level and beside[cell])]
        labels = [(text, pieces.name(text).size) for text in _wordings(name)]
        for cell in sorted(cells, key=lambda cell: -depth[cell]):
            x, y = self._centre(cell)
            at = (x, y + 12 * (depth[cell] > 170))  # where there is room, name and counter are centred together
            counter = _box(at, _COUNTER)
            stand = counter._replace(bottom=counter.bottom + _BADGES)
            if self._is_free(stand) and (choices := list(self._labels(at, labels, number))):
                cost, box, label = min(choices, key=lambda each: each[0])
                cost += 200 * self._foreign(counter, {0, number}) - depth[cell] / 2
                yield cost, Place(name, at, label), [stand, box]

    def _labels(
        self, counter: Point, labels: list[tuple[str, tuple[int, int]]], number: int
    ) -> Iterator[tuple[float, Box, Label]]:
        for text, (width, height) in labels:
            across, up = (_COUNTER[0] + width) / 2 + 1, (_COUNTER[1] + height) / 2 + 1
            ways = [(0.0, -up, 0), (across, 0, 14), (-across, 0, 14), (0, up + _BADGES, 22)]
            ways += [(dx * width / 3, dy, 26) for dx, dy in product((-1, 1), (-up, up + _BADGES))]
            for dx, dy, cost in ways:
                at = (round(counter[0] + dx), round(counter[1] + dy))
                if self._is_free(box := _box(at, (width + 2, height + 2))):
                    astray = 100 * self._foreign(box, {0, number}) + 15 * self._foreign(box, {number})
                    yield cost + astray + 4 * ("\n" in text), box, Label(text, at)

    def _centre(self, cell: int) -> Point:
        row, column = divmod(cell, self._cells.width)
        return (column * _CELL + _CELL // 2, row * _CELL + _CELL // 2)

    def _is_free(self, box: Box) -> bool:
        inside = box.left >= 0 and box.top >= 0 and box.right <= WIDTH and box.bottom <= self._height
        return inside and not any(map(box.overlaps, self.taken))

    def _foreign(self, box: Box, numbers: set[int]) -> float:
        """The share of the box that lies on none of these."""
        left, top, right, bottom = (side / _CELL for side in box)
        under = self._cells.crop((int(left), int(top), math.ceil(right), math.ceil(bottom))).tobytes()
        return 1 - sum(map(under.count, numbers)) / len(under)
