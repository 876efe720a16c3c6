"""Pieces without a fixed place, which go wherever there is room: guests, and signs on borders."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from PIL import Image

from maps import pieces
from maps.artwork import Artwork
from maps.board import Border
from maps.geometry import Box, Point, bezier
from maps.lanes import lanes_of
from maps.pieces import Livery
from maps.scene import Force, Scene
from maps.sprites import Sprite
from maps.terrain import frontier, land_at

_AROUND = tuple(product(range(-120, 121, 8), range(-96, 97, 6)))
_BESIDE = tuple(product(range(-24, 25, 8), repeat=2))
_MOST_SPOTS = 16  # along a border


def outposts(scene: Scene, artwork: Artwork, liveries: Mapping[str, Livery], written: Sequence[Sprite]) -> list[Sprite]:
    """Each keeps clear of what is written and of the others, as far as there is room."""
    room = _Room(artwork, written)
    for sign in scene.border_signs:
        image = pieces.row([pieces.badge(sign.text), *pieces.forces(sign.forces, liveries)])
        if spots := _on_border(scene, artwork, sign.between):
            room.put_along(image, spots)
        else:
            room.put_in([image], sign.between[0])
    for territory in dict.fromkeys(guest.territory for guest in scene.guests):
        forces = [Force(guest.tag, guest.units) for guest in scene.guests if guest.territory == territory]
        room.put_in(pieces.forces(forces, liveries), territory)
    return room.placed


def _on_border(scene: Scene, artwork: Artwork, border: Border) -> list[Point]:
    """Points along the lane or the land border; none if the map shows neither."""
    lanes = [lane for lane in lanes_of(scene.board, artwork.layout) if set(lane.between) == set(border)]
    spots = bezier(lanes[0].curves[0]) if lanes else frontier(artwork, border)
    return spots[:: len(spots) // _MOST_SPOTS + 1]


class _Room:
    def __init__(self, artwork: Artwork, written: Sequence[Sprite]) -> None:
        self._taken = [sprite.box for sprite in written]
        self._counters = {place.name: place.counter for place in artwork.layout.places}
        self._size, self._land_at = artwork.layout.size, land_at(artwork)
        self.placed: list[Sprite] = []

    def put_along(self, image: Image.Image, spots: Sequence[Point]) -> None:
        """On the line, near its middle."""
        middle = (sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots))
        ranked = sorted(product(spots, _BESIDE), key=lambda each: math.dist(each[0], middle) + 6 * math.hypot(*each[1]))
        self._put(image, [(x + dx, y + dy) for (x, y), (dx, dy) in ranked])

    def put_in(self, images: Sequence[Image.Image], territory: str) -> None:
        """Near the territory's counter and no other, and on its land or at sea if that can be."""
        x, y = self._counters[territory]
        rivals = [at for name, at in self._counters.items() if name != territory and math.dist(at, (x, y)) < 200]
        strangeness = {territory: 0, None: 25}

        def cost(at: Point) -> float:
            crowding = sum(max(0, 80 - math.dist(at, rival)) for rival in rivals)
            return math.hypot((at[0] - x) / 1.5, at[1] - y) + strangeness.get(self._land_at(at), 70) + crowding

        spots = sorted(((x + dx, y + dy) for dx, dy in _AROUND), key=cost)
        for image in images:
            self._put(image, spots)

    def _put(self, image: Image.Image, spots: Sequence[Point]) -> None:
        """At the first spot that is free, or else at the very first."""
        near = list(filter(Box.around(spots).grown(image.width).overlaps, self._taken))
        sprites = (Sprite.centred(image, at).within(self._size) for at in spots)
        free = (sprite for sprite in sprites if not any(map(sprite.box.overlaps, near)))
        self.placed.append(next(free, Sprite.centred(image, spots[0]).within(self._size)))
        self._taken.append(self.placed[-1].box)
