"""Finds each territory in the picture, and which of them touch."""

import math
from itertools import combinations, product
from typing import NamedTuple

from PIL import Image, ImageChops

from maps.custom.entries import Entry, Roster
from maps.custom.inks import SAME, find_inks, flatness, gap, numbered_by_ink
from maps.custom.pictures import CLEAR, Sheet
from maps.custom.rasters import Patch, grown, only, patches, pixels_in, roughness, shifted, shrunk
from maps.geometry import Point
from maps.style import RGB

_SEA = 255
_MOST_STRAYS = 20
_LEAST_FLAT = 0.4  # of the picture


class Lands(NamedTuple):
    picture: Image.Image  # n is the land of roster.entries[n - 1], and 0 is sea
    borders: list[tuple[int, int]]


def find_lands(sheet: Sheet, roster: Roster, mistakes: list[str]) -> Lands | None:
    """Adds to `mistakes`, and gives None if there is no making the picture out."""
    flat = flatness(sheet.image)
    coloured = [entry for entry in roster.entries + roster.seas if entry.colour]
    listed = list(dict.fromkeys(entry.colour for entry in coloured if entry.colour))
    inks = find_inks(sheet.image, flat, listed)
    if not inks or pixels_in(flat) < _LEAST_FLAT * flat.width * flat.height:
        mistakes.append("The picture is not in flat colours. Fill each territory with one colour, without texture.")
        return None
    mistakes += _lookalikes(coloured, roster)
    survey = _Survey(sheet, inks, flat, mistakes)
    numbered = [*enumerate(roster.entries, 1), *((_SEA, sea) for sea in roster.seas)]
    for number, entry in numbered:
        for point in entry.points:
            survey.claim_point(number, entry, point)
    for number, entry in numbered:
        if entry.colour:
            survey.claim_colour(number, entry, listed.index(entry.colour) + 1)
    survey.flood(guess=not roster.seas)
    survey.report_strays()
    return survey.lands()


def _borders(lands: Image.Image, shortest: float) -> list[tuple[int, int]]:
    lengths: dict[tuple[int, int], float] = {}
    for dx, dy in ((1, 0), (0, 1)):
        beside = shifted(lands, dx, dy)
        pairs = Image.merge("LA", (ImageChops.darker(lands, beside), ImageChops.lighter(lands, beside)))
        for count, pair in pairs.getcolors(256 * 256) or []:
            if isinstance(pair, tuple) and 0 < pair[0] < pair[1]:
                lengths[pair[0], pair[1]] = math.hypot(lengths.get((pair[0], pair[1]), 0), count)
    return sorted(pair for pair, length in lengths.items() if length >= shortest)


def _hex(colour: RGB) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _lookalikes(coloured: list[Entry], roster: Roster) -> list[str]:
    found: dict[int, str] = {}
    for one, other in combinations(coloured, 2):
        if one.colour and other.colour and gap(one.colour, other.colour) < SAME and one not in roster.seas:
            found.setdefault(
                other.line,
                f"Line {other.line}: the colour of {other.name} cannot be told from that of {one.name} on line "
                f"{one.line}. Change one, or give each a point.",
            )
    return list(found.values())


class _Survey:
    """The picture's patches of colour, and whose each is."""

    def __init__(self, sheet: Sheet, inks: list[RGB], flat: Image.Image, mistakes: list[str]) -> None:
        self._sheet, self._inks, self._mistakes = sheet, inks, mistakes
        self._width, self._height = sheet.image.size
        self._reach = max(2, round(max(sheet.image.size) / 350))  # half of the thickest outline
        # Shrinking removes the blends along edges, which can look like a third land's colour.
        self._cores = shrunk(numbered_by_ink(sheet.image, inks), 1)
        solid = ImageChops.darker(only(shrunk(self._cores, 1), range(1, 256)), flat).tobytes()
        self._patches = [patch for patch in patches(self._cores) if patch.first_in(solid) is not None]
        self._thick = only(shrunk(self._cores, self._reach + 1), range(1, 256)).tobytes()
        self._by_offset = {start: at for at, patch in enumerate(self._patches) for start, _ in patch.runs}
        self._levels = self._cores.tobytes()
        self._owners: dict[int, int] = {}  # a patch's place in the list -> its territory's number
        self._claimants: dict[int, Entry] = {}

    def claim_point(self, number: int, entry: Entry, point: Point) -> None:
        x, y = (int(side * self._sheet.scale) for side in point)
        said = f"Line {entry.line}: the point {point[0]:g}, {point[1]:g} of {entry.name}"
        if not (0 <= x < self._width and 0 <= y < self._height):
            self._mistakes.append(f"{said} is outside the picture.")
        elif (patch := self._patch_near(x, y)) is None:
            self._mistakes.append(f"{said} is not on a flat colour.")
        elif self._owners.setdefault(patch, number) != number:
            other = self._claimants[patch]
            self._mistakes.append(f"{said} is in the same area as {other.name}. Is there a gap in an outline?")
        else:
            self._claimants[patch] = entry

    def claim_colour(self, number: int, entry: Entry, ink: int) -> None:
        found = [at for at, patch in enumerate(self._patches) if patch.number == ink]
        for patch in found:
            self._owners.setdefault(patch, number)
        if entry.colour and number != _SEA and not any(at not in self._claimants for at in found):
            self._mistakes.append(
                f"Line {entry.line}: the colour {_hex(entry.colour)} of {entry.name} is not in the picture, "
                "or only in specks."
            )

    def flood(self, guess: bool) -> None:
        """Sea is what is transparent and, if the table names none, the spare colour with most of the picture's edge."""
        spare = [(at, patch) for at, patch in enumerate(self._patches) if at not in self._owners]
        seas = {number for number, ink in enumerate(self._inks, 1) if ink == CLEAR}
        if guess and not seas:
            margin = Image.new("L", self._cores.size, 255)
            depth = 4 * self._reach
            margin.paste(0, (depth, depth, self._width - depth, self._height - depth))
            edge = self._cores.histogram(margin)
            inks = [patch.number for _, patch in spare if patch.first_in(self._thick) is not None]
            seas = {ink for ink in sorted(inks, key=lambda ink: -edge[ink])[:1] if edge[ink]}
        seas |= {self._patches[at].number for at, number in self._owners.items() if number == _SEA}
        self._owners |= {at: _SEA for at, patch in spare if patch.number in seas and self._is_water(patch)}

    def report_strays(self) -> None:
        """Whatever is thicker than an outline must be somebody's."""
        strays = []
        for at, patch in enumerate(self._patches):
            if at not in self._owners and (offset := patch.first_in(self._thick)) is not None and self._is_large(patch):
                y, x = divmod(offset, self._width)
                strays.append(
                    f"The area of {_hex(self._inks[patch.number - 1])} at {self._sheet.where((x, y))} is not in the "
                    "table. Give it a row, and call it Sea if it is not a territory."
                )
        self._mistakes += strays[:_MOST_STRAYS]
        if len(strays) > _MOST_STRAYS:
            self._mistakes.append(f"{len(strays) - _MOST_STRAYS} more areas are not in the table.")

    def lands(self) -> Lands:
        """Outlines, writing and noise go to whatever lies nearest."""
        pixels = bytearray(self._width * self._height)
        for at, number in self._owners.items():
            for start, end in self._patches[at].runs:
                pixels[start:end] = bytes([number]) * (end - start)
        cores = Image.frombytes("L", self._cores.size, bytes(pixels))
        whole = grown(cores, 2 * self._reach + 4)
        # Where lands meet at a corner, growing makes a false border about as long as the gaps were wide.
        filled = cores.histogram()[0] - whole.histogram()[0] - 2 * (self._width + self._height)
        edges = pixels_in(only(roughness(whole, 1), range(1, 256))) / 2 - self._width - self._height
        gaps = min(max(2, filled / max(1, edges)), 2 * self._reach + 2)
        picture = whole.point(lambda number: 0 if number == _SEA else number)
        return Lands(picture, _borders(picture, shortest=1.5 * gaps + 3))

    def _is_large(self, patch: Patch) -> bool:
        """An outline is large too, and thick where lines meet, but hardly anywhere else."""
        thick = sum(self._thick.count(255, start, end) for start, end in patch.runs)
        return thick > max(patch.area / 8, (2 * self._reach) ** 2)

    def _is_water(self, patch: Patch) -> bool:
        """Not so the inside of a letter, on land that has the sea's colour."""
        return patch.area > (3 * self._reach) ** 2

    def _patch_near(self, x: int, y: int) -> int | None:
        """A point on writing or an outline means the nearest patch that is neither."""
        steps = range(-2 * self._reach - 2, 2 * self._reach + 3)
        found = []
        for dx, dy in sorted(product(steps, steps), key=lambda way: way[0] ** 2 + way[1] ** 2):
            offset = (y + dy) * self._width + x + dx
            if 0 <= x + dx < self._width and 0 <= y + dy < self._height and self._levels[offset]:
                patch = self._by_offset.get(self._levels.rfind(0, 0, offset) + 1)
                if patch is not None and patch not in found:
                    if self._is_large(self._patches[patch]):
                        return patch
                    found.append(patch)
        return next(iter(found), None)
