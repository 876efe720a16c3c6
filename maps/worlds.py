"""Several copies of a board, joined into one."""

from collections.abc import Iterable
from itertools import combinations

from msgspec.structs import replace

from maps.board import Board, Border, Continent

LETTERS = "ABCDEF"
_STRAIT = ("Kamchatka", "Alaska")


def several_worlds(board: Board, count: int, link: str) -> Board:
    """`count` copies, lettered from A, or the board itself if that is 1. Raises ValueError if they cannot be joined.

    In a "ring" each Kamchatka borders the next world's Alaska instead of its own. In "parallel" worlds each territory
    borders its namesakes.
    """
    if count == 1:
        return board
    _check(board, count, link)
    letters = tuple(LETTERS[:count])
    if link == "ring":
        onwards = zip(letters, letters[1:] + letters[:1], strict=True)
        links = tuple((f"{_STRAIT[0]} {one}", f"{_STRAIT[1]} {other}") for one, other in onwards)
    else:
        pairs = list(combinations(letters, 2))
        links = tuple((f"{name} {one}", f"{name} {other}") for name in board.territories for one, other in pairs)

    def copied(borders: tuple[Border, ...]) -> tuple[Border, ...]:
        kept = [border for border in borders if link != "ring" or set(border) != set(_STRAIT)]
        return tuple((f"{one} {world}", f"{other} {world}") for world in letters for one, other in kept)

    return replace(
        board,
        continents=tuple(
            Continent(f"{each.name} {world}", each.bonus, _in(world, each.territories), _in(world, each.optional))
            for world in letters
            for each in board.continents
        ),
        borders=copied(board.borders) + links,
        sea_lanes=copied(board.sea_lanes) + (links if link == "ring" else ()),
        oceans={f"{ocean} {world}": _in(world, coasts) for world in letters for ocean, coasts in board.oceans.items()},
        aliases={f"{name} {world}": _aliases(board, name, world) for world in letters for name in board.territories},
        regions=_regions(board, letters),
        worlds=letters,
        parallel=link == "parallel",
    )


def _check(board: Board, count: int, link: str) -> None:
    if not 1 <= count <= len(LETTERS):
        raise ValueError(f"There can be 1 to {len(LETTERS)} worlds, not {count}.")
    if link not in ("ring", "parallel"):
        raise ValueError(f"Worlds are linked as 'ring' or 'parallel', not {link!r}.")
    if board.worlds:
        raise ValueError("This board is several worlds already.")
    if link == "ring" and (missing := [name for name in _STRAIT if name not in board.territories]):
        raise ValueError(
            f"A ring of worlds leads from each Kamchatka to the next Alaska, and this board has no "
            f"{' or '.join(missing)}. Make the worlds parallel instead."
        )


def _in(world: str, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"{name} {world}" for name in names)


def _aliases(board: Board, name: str, world: str) -> tuple[str, ...]:
    """Its names with the letter, and without: a bare name stands for every copy."""
    others, short = board.aliases.get(name, ()), _short_forms(name)
    # "Scand" and "NAf" are bare names, though they could be taken for "Scan D" and "NA F".
    spelt = (name.lower(), (short[0] + name.split()[-1][1:]).lower() if " " in name else "")
    lookalikes = [
        form + letter
        for form in short
        for letter in LETTERS.lower()
        if any(each.startswith(form.lower() + letter) for each in spelt)
    ]
    return (name, *others, *lookalikes, *_in(world, (*others, *short)))


def _short_forms(name: str) -> list[str]:
    """Initials and clipped names: "WUS", "Kam". The reader only shortens a name's end, where the letter now is."""
    *first, last = name.split()
    initials = ["".join(word[0] for word in name.split())] if first else []
    lengths = (3, 4, 5) if len(last) > 7 else (3, 4)
    return initials + [" ".join((*first, last[:length])) for length in lengths if length < len(last)]


def _regions(board: Board, letters: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """Each world's own, and under the bare name of a region or continent all its copies."""
    own = {f"{region} {world}": _in(world, names) for world in letters for region, names in board.regions.items()}
    wide = {each.name: each.territories for each in board.continents} | board.regions
    return own | {region: sum((_in(world, names) for world in letters), ()) for region, names in wide.items()}
