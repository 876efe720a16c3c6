"""A board: territories, continents and the borders between them."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations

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
    optional: tuple[str, ...] = ()  # those of them that the bonus does not need


class Board(Struct, frozen=True, dict=True):
    """Plain data that survives JSON. Every sequence keeps its order, so a turn replays alike in any process."""

    name: str
    continents: tuple[Continent, ...]
    borders: tuple[Border, ...]
    sea_lanes: tuple[Border, ...] = ()  # those of the borders that cross water
    oceans: dict[str, tuple[str, ...]] = {}  # ocean -> its coasts
    aliases: dict[str, tuple[str, ...]] = {}  # territory -> what else players call it
    regions: dict[str, tuple[str, ...]] = {}  # a name that covers several territories, as "Canada" does -> those
    worlds: tuple[str, ...] = ()  # the letters of its copies, if it has several; `name` is then that of one copy
    parallel: bool = False  # each territory borders its namesakes in the other worlds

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

    def in_world(self, name: str, world: str) -> str:
        """A territory, continent or ocean as one world calls it: "Japan B". On a single board, the name itself."""
        return f"{name} {world}" if self.worlds else name

    def world_of(self, name: str) -> str:
        """The letter of the world that a territory, continent or ocean lies in. On a single board, ""."""
        letter = name.rpartition(" ")[2]
        return letter if letter in self.worlds else ""

    def base_name(self, name: str) -> str:
        """The name without its world's letter."""
        return name.rpartition(" ")[0] if self.world_of(name) else name

    def oceans_of(self, territory: str) -> tuple[str, ...]:
        return tuple(ocean for ocean, coasts in self.oceans.items() if territory in coasts)

    def without(self, gone: Collection[str]) -> "Board":
        """This board less some territories and every border that they had."""
        return replace(
            self._regrouped(dict.fromkeys(gone, ())),
            borders=tuple((one, other) for one, other in self.borders if one not in gone and other not in gone),
            sea_lanes=tuple((one, other) for one, other in self.sea_lanes if one not in gone and other not in gone),
        )

    def with_lane(self, one: str, other: str) -> "Board":
        """This board with a new sea lane; unchanged if the two border each other already."""
        self._expect(present=(one, other))
        if one == other or self.touches(one, other):
            return self
        return replace(self, borders=(*self.borders, (one, other)), sea_lanes=(*self.sea_lanes, (one, other)))

    def with_territory(
        self, name: str, borders: Sequence[str], continent: str, oceans: Collection[str] = (), optional: bool = False
    ) -> "Board":
        """This board with a new island, which has a sea lane to each of `borders`."""
        self._expect(present=borders, absent=(name,))
        if unknown := {continent} - {each.name for each in self.continents} | set(oceans) - set(self.oceans):
            raise ValueError(f"The board has no continent or ocean {min(unknown)!r}.")
        lanes = tuple((name, other) for other in borders)
        return replace(
            self,
            continents=tuple(
                replace(each, territories=(*each.territories, name), optional=each.optional + (name,) * optional)
                if each.name == continent
                else each
                for each in self.continents
            ),
            borders=self.borders + lanes + self._to_namesakes(name),
            sea_lanes=self.sea_lanes + lanes,
            oceans={ocean: coasts + (name,) * (ocean in oceans) for ocean, coasts in self.oceans.items()},
        )

    def split(self, whole: str, parts: Mapping[str, Collection[str]]) -> "Board":
        """This board with a territory replaced by parts that border each other, each given with its neighbours.

        A neighbour that no part names borders them all. The parts share the continent and the oceans, and the old
        name becomes a region. Between parallel worlds that are split alike, a part borders only its namesake.
        """
        self._expect(present=(whole,), absent=parts)

        def heirs(neighbour: str) -> list[str]:
            namesakes = [part for part in parts if (part, neighbour) in self._to_namesakes(part)]
            return namesakes or [part for part in parts if neighbour in parts[part]] or list(parts)

        def shared(borders: tuple[Border, ...]) -> tuple[Border, ...]:
            others = [one if other == whole else other for one, other in borders if whole in (one, other)]
            kept = (border for border in borders if whole not in border)
            return (*kept, *((part, other) for other in others for part in heirs(other)))

        board = self._regrouped({whole: tuple(parts)})
        return replace(
            board,
            borders=(*shared(self.borders), *combinations(parts, 2)),
            sea_lanes=shared(self.sea_lanes),
            regions=board.regions | {whole: tuple(parts)},
        )

    def _regrouped(self, successors: Mapping[str, tuple[str, ...]]) -> "Board":
        """With some territories replaced by others, or by none, everywhere but in the borders."""

        def now(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for name in names for each in successors.get(name, (name,)))

        return replace(
            self,
            continents=tuple(
                replace(each, territories=now(each.territories), optional=now(each.optional))
                for each in self.continents
            ),
            oceans={ocean: now(coasts) for ocean, coasts in self.oceans.items()},
            aliases={name: others for name, others in self.aliases.items() if name not in successors},
            regions={region: now(names) for region, names in self.regions.items()},
        )

    def _to_namesakes(self, name: str) -> tuple[Border, ...]:
        namesakes = (self.in_world(self.base_name(name), world) for world in self.worlds if self.parallel)
        return tuple((name, other) for other in namesakes if other in self.continent_of)

    def _expect(self, present: Collection[str], absent: Collection[str] = ()) -> None:
        for name in present:
            if name not in self.continent_of:
                raise ValueError(f"The board has no territory {name!r}.")
        for name in absent:
            if name in self.continent_of:
                raise ValueError(f"The board already has {name!r}.")
            if self.worlds and not self.world_of(name):
                raise ValueError(f"{name!r} needs the letter of its world.")


@cache
def load_board(name: str) -> Board:
    """One of BOARD_NAMES."""
    if name == "world42":
        return replace(load_board("world45").without(_NOT_IN_WORLD42), name=name)
    return msgspec.json.decode((files("maps") / "boards" / f"{name}.json").read_bytes(), type=Board)
