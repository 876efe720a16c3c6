"""A board: territories, continents and the borders between them."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property
from importlib.resources import files

import msgspec
from msgspec import Struct
from msgspec.structs import replace

Border = tuple[str, str]

BOARD_NAMES = ("world45", "world42")
_NOT_IN_WORLD42 = ("Hawaii", "Philippines", "New Zealand")


class Continent(Struct, frozen=True):
    name: str
    bonus: int
    territories: tuple[str, ...]


class Board(Struct, frozen=True, dict=True):
    """Plain data that survives JSON. Every sequence keeps its order, so a turn replays alike in any process."""

    name: str
    continents: tuple[Continent, ...]
    borders: tuple[Border, ...]
    sea_lanes: tuple[Border, ...] = ()  # those of the borders that cross water
    oceans: dict[str, tuple[str, ...]] = {}  # ocean -> its coasts
    aliases: dict[str, tuple[str, ...]] = {}  # territory -> what else players call it
    regions: dict[str, tuple[str, ...]] = {}  # a name that covers several territories, as "Canada" does -> those

    @cached_property
    def territories(self) -> tuple[str, ...]:
        return tuple(name for continent in self.continents for name in continent.territories)

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """Each territory's neighbours, from A to Z."""
        found: dict[str, list[str]] = {name: [] for name in self.territories}
        for one, other in self.borders:
            found[one].append(other)
            found[other].append(one)
        return {name: tuple(sorted(names)) for name, names in found.items()}

    @cached_property
    def continent_of(self) -> Mapping[str, Continent]:
        return {name: continent for continent in self.continents for name in continent.territories}

    def touches(self, one: str, other: str) -> bool:
        return other in self.neighbours.get(one, ())

    def is_sea_lane(self, one: str, other: str) -> bool:
        return (one, other) in self.sea_lanes or (other, one) in self.sea_lanes

    def without(self, gone: Collection[str]) -> "Board":
        """This board less some territories and every border that they had."""

        def kept(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in names if name not in gone)

        return replace(
            self,
            continents=tuple(replace(each, territories=kept(each.territories)) for each in self.continents),
            borders=tuple(border for border in self.borders if kept(border) == border),
            sea_lanes=tuple(lane for lane in self.sea_lanes if kept(lane) == lane),
            oceans={ocean: kept(coasts) for ocean, coasts in self.oceans.items()},
            aliases={name: others for name, others in self.aliases.items() if name not in gone},
            regions={region: kept(names) for region, names in self.regions.items()},
        )


@cache
def load_board(name: str) -> Board:
    """One of BOARD_NAMES."""
    if name == "world42":
        return replace(load_board("world45").without(_NOT_IN_WORLD42), name=name)
    return msgspec.json.decode((files("maps") / "boards" / f"{name}.json").read_bytes(), type=Board)
