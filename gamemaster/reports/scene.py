"""A position and a turn's events, as a Scene for the map."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from gamemaster.engine.events import BattleFought, Event, UnitsMoved
from gamemaster.engine.steps.reinforcement import continent_bonus
from gamemaster.engine.table import Table
from gamemaster.reports.standings import next_set, standings
from maps.colours import free_colours, hex_of
from maps.scene import Arrow, Holding, Marker, Nation, Scene


def build_scene(table: Table, events: Sequence[Event], title: str, goal: str, markers: Iterable[Marker]) -> Scene:
    rows = standings(table)
    sides = {row.side: table.sides[row.side] for row in rows}
    # Only the sides of a scenario have no colour of their own.
    colourless = [key for key in table.sides if key in sides and not sides[key].colour]
    spare = free_colours([side.colour for side in sides.values() if side.colour], len(colourless))
    lent = dict(zip(colourless, map(hex_of, spare), strict=True))
    continents = tuple(replace(each, bonus=continent_bonus(table, each)) for each in table.board.continents)
    value, on_board = next_set(table), table.board.neighbours
    return Scene(
        board=replace(table.board, continents=continents),
        title=title,
        subtitle="Game over" if table.over else goal + (f"  ·  next set: {value} units" if value else ""),
        nations=tuple(
            Nation(
                name=sides[row.side].name,
                colour=sides[row.side].colour or lent[row.side],
                tag=row.tag,
                land=len(row.land),
                units=row.units,
                income=row.income,
                cards=len(row.hand),
                note=row.note,
            )
            for row in rows
        ),
        holdings=tuple(Holding(name, row.tag, units) for row in rows for name, units in row.land),
        arrows=_arrows(table, events, {row.side: row.tag for row in rows}),
        markers=tuple(marker for marker in markers if marker.territory in on_board),
        guests=tuple(Holding(name, row.tag, units) for row in rows for name, units in row.abroad if name in on_board),
    )


def _arrows(table: Table, events: Sequence[Event], tags: dict[str, str]) -> tuple[Arrow, ...]:
    """One for each border crossed in each direction: a battle says more than a march, and a capture most."""
    arrows: dict[tuple[str, str], Arrow] = {}
    for event in events:
        if isinstance(event, UnitsMoved) and event.side in tags:
            arrows.setdefault((event.source, event.target), Arrow(event.source, event.target, tags[event.side], "move"))
        elif isinstance(event, BattleFought) and event.attacker in tags and (event.won or event.rolls):
            arrow = Arrow(event.source, event.target, tags[event.attacker], "capture" if event.won else "repulse")
            arrows[event.source, event.target] = arrow
    on_board = table.board.neighbours
    return tuple(a for a in arrows.values() if a.source != a.target and a.source in on_board and a.target in on_board)
