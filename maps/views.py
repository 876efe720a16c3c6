"""A scene, world by world: what each board shows, and where it goes in the picture."""

from typing import NamedTuple

from msgspec.structs import replace

from maps.artwork import WIDTH, Artwork, Label, Lane, load_artwork
from maps.board import Board, Border, Continent
from maps.geometry import Box, Point
from maps.scene import Arrow, Scene
from maps.upheavals import as_on

BANNER = 52  # the height of the strip that names a world
_MOST_AT_FULL_SIZE = 2


class Crossing(NamedTuple):
    """One end of an arrow between two worlds."""

    arrow: Arrow  # by the names without letters
    world: str  # the other one
    leaves: bool


class View(NamedTuple):
    """One world as a scene of its own, whose names have no letter."""

    world: str
    scene: Scene
    artwork: Artwork
    crossings: tuple[Crossing, ...] = ()
    corner: tuple[int, int] = (0, 0)  # of its chart, from the top left of all the charts
    shrink: int = 1
    plain: bool = False  # without shading, so that several fit the limit on size

    @property
    def box(self) -> Box:
        (left, top), (width, height) = self.corner, self.artwork.layout.size
        return Box(left, top, left + width // self.shrink, top + height // self.shrink)

    def placed(self, point: Point) -> Point:
        return (self.corner[0] + point[0] / self.shrink, self.corner[1] + point[1] / self.shrink)


def views_of(scene: Scene, world: str = "") -> list[View]:
    """Every world, or the one named. Two are stacked at full size; more stand in pairs at half size."""
    artwork = scene.artwork or load_artwork(scene.board.name)
    if world and world not in scene.board.worlds:
        raise ValueError(f"The board has no world {world!r}.")
    if not scene.board.worlds:
        return [View("", scene, as_on(artwork, scene.board))]
    letters = (world,) if world else scene.board.worlds
    columns = 1 if len(letters) <= _MOST_AT_FULL_SIZE else 2
    pitch = BANNER + artwork.layout.size[1] // columns
    return [
        _view(scene, artwork, letter)._replace(
            corner=(number % columns * WIDTH // columns, number // columns * pitch + BANNER),
            shrink=columns,
            plain=len(letters) > 1,
        )
        for number, letter in enumerate(letters)
    ]


def _view(scene: Scene, artwork: Artwork, world: str) -> View:
    base, world_of = scene.board.base_name, scene.board.world_of

    def here(name: str) -> bool:
        return world_of(name) == world

    own: list[Arrow] = []
    crossings: list[Crossing] = []
    for arrow in dict.fromkeys(scene.arrows):
        local = replace(arrow, source=base(arrow.source), target=base(arrow.target))
        if here(arrow.source) and here(arrow.target):
            own.append(local)
        elif here(arrow.source) or here(arrow.target):
            leaves = here(arrow.source)
            crossings.append(Crossing(local, world_of(arrow.target if leaves else arrow.source), leaves))
    board = _one_board(scene.board, world)
    alone = replace(
        scene,
        board=board,
        arrows=tuple(own),
        holdings=tuple(
            replace(each, territory=base(each.territory)) for each in scene.holdings if here(each.territory)
        ),
        guests=tuple(replace(each, territory=base(each.territory)) for each in scene.guests if here(each.territory)),
        markers=tuple(replace(each, territory=base(each.territory)) for each in scene.markers if here(each.territory)),
        # A sign on a border between worlds stands at each end, and says where the other is.
        border_signs=tuple(
            replace(sign, between=(base(one), base(one)), text=f"{sign.text} {world_of(other)}")
            if not here(other)
            else replace(sign, between=(base(one), base(other)))
            for sign in scene.border_signs
            for one, other in [sorted(sign.between, key=here, reverse=True)]
            if here(one)
        ),
    )
    return View(world, alone, _signposted(as_on(artwork, board), scene.board, world), tuple(crossings))


def _one_board(board: Board, world: str) -> Board:
    """Enough of one world to draw it. A lane that leads to another world is kept, as if it led back into this one."""
    continents = tuple(
        Continent(board.base_name(each.name), each.bonus, tuple(map(board.base_name, each.territories)))
        for each in board.continents
        if board.world_of(each.name) == world
    )
    names = {name for each in continents for name in each.territories}
    lanes: dict[Border, None] = {
        (board.base_name(one), board.base_name(other)): None
        for one, other in board.sea_lanes
        if world in (board.world_of(one), board.world_of(other))
    }
    kept = tuple((one, other) for one, other in lanes if one != other and {one, other} <= names)
    return Board(board.name, continents, kept, kept)


def _signposted(artwork: Artwork, board: Board, world: str) -> Artwork:
    """With the other world's letter on the sign of each lane that leaves this one."""
    abroad = {
        (board.base_name(near), f"to {board.base_name(far)}"): f"to {far}"
        for lane in board.sea_lanes
        for near, far in (lane, lane[::-1])
        if board.world_of(near) == world != board.world_of(far)
    }

    def lettered(lane: Lane, sign: Label) -> Label:
        texts = (abroad[end, sign.text] for end in lane.between if (end, sign.text) in abroad)
        return replace(sign, text=next(texts, sign.text))

    lanes = tuple(replace(lane, signs=tuple(lettered(lane, s) for s in lane.signs)) for lane in artwork.layout.lanes)
    return replace(artwork, layout=replace(artwork.layout, lanes=lanes))
