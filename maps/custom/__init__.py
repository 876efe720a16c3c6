"""A GM's own board, from a flat-colour picture and a table."""

from maps.artwork import Artwork
from maps.board import Board, Border, Continent
from maps.custom.entries import Roster, read_roster
from maps.custom.painting import framed, paint
from maps.custom.pictures import PictureError, open_picture
from maps.custom.placing import lay_out
from maps.custom.survey import find_lands
from maps.tables import TableError

__all__ = ["BoardError", "build_board"]


class BoardError(ValueError):
    """`mistakes` has a sentence for each thing that the GM must mend."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


def build_board(picture: bytes, table: bytes | str, name: str = "custom") -> tuple[Board, Artwork]:
    """Takes a few seconds. Raises BoardError with all the mistakes that can be found at once."""
    mistakes: list[str] = []
    roster = sheet = None
    try:
        roster = read_roster(table, mistakes)
    except TableError as error:
        mistakes.append(str(error))
    try:
        sheet = open_picture(picture)
    except PictureError as error:
        mistakes.append(str(error))
    if roster is None or sheet is None or (lands := find_lands(sheet, roster, mistakes)) is None:
        raise BoardError(mistakes)
    names = [entry.name for entry in roster.entries]
    board = _board(name, roster, [(names[one - 1], names[other - 1]) for one, other in lands.borders])
    areas = lands.picture.histogram()[1:]
    mistakes += _cut_off(board, [each for each, area in zip(names, areas, strict=False) if area])
    if mistakes:
        raise BoardError(mistakes)
    fine = framed(lands.picture)
    layout = lay_out(fine, names, board, mistakes)
    if mistakes:
        raise BoardError(mistakes)
    return board, paint(fine, board, layout)


def _board(name: str, roster: Roster, by_land: list[Border]) -> Board:
    joined = set(map(frozenset, by_land))
    lanes = tuple(lane for lane in roster.lanes if frozenset(lane) not in joined)
    continents = tuple(
        Continent(continent, bonus, tuple(entry.name for entry in roster.entries if entry.continent == continent))
        for continent, bonus in roster.bonuses.items()
    )
    aliases = {entry.name: entry.aliases for entry in roster.entries if entry.aliases}
    return Board(name, continents, (*by_land, *lanes), lanes, aliases=aliases)


def _cut_off(board: Board, drawn: list[str]) -> list[str]:
    """A mistake for each group of lands that cannot be reached from the largest group."""
    groups: list[list[str]] = []
    for start in drawn:
        if not any(start in group for group in groups):
            group = [start]
            for name in group:
                group += [other for other in board.neighbours[name] if other not in group]
            groups.append(group)
    mainland, *others = sorted(groups, key=len, reverse=True) or [[]]
    return [f"{', '.join(group)} cannot be reached from {mainland[0]}. Add a sea lane." for group in others]
