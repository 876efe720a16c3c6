"""Land and units over time, laid out for an SVG."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct

from gamemaster.engine import storage
from gamemaster.engine.position import Position, headcount
from gamemaster.games.models import Game
from gamemaster.games.records import published
from gamemaster.reports.standings import tags_for

# A longer game is sampled evenly, so that its page costs no more than a short one's.
MOST_TURNS = 31
LEFT, RIGHT, TOP, BOTTOM = 38, 330, 10, 170
LABEL_HEIGHT = 11
STEPS = 4


class Line(Struct):
    name: str
    colour: str
    tag: str  # blank if the side is out
    points: str
    last: int
    label_y: float


class Chart(Struct):
    title: str
    lines: list[Line]
    levels: list[tuple[int, float]]  # value, y
    turns: list[tuple[int, float]]  # number, x


def charts(game: Game, first: int, last: int) -> list[Chart]:
    """Over those published turns; none until there are two."""
    if first == last:
        return []
    numbers = {first + round(step * (last - first) / (MOST_TURNS - 1)) for step in range(MOST_TURNS)}
    rows = published.results(game).filter(turn__number__in=numbers).values_list("turn__number", "after")
    match = game.load_match()
    seen = {number: match.view(storage.load_position(after)) for number, after in rows}
    return [_chart("Land", seen, _land), _chart("Units", seen, lambda position, side: headcount(position.places, side))]


def _land(position: Position, side: str) -> int:
    return sum(place.owner == side for place in position.places.values())


def _chart(title: str, seen: dict[int, Position], measure: Callable[[Position, str], int]) -> Chart:
    first, last = min(seen), max(seen)
    sides, tags = seen[last].sides, tags_for(seen[last].sides)
    series = {key: {n: measure(each, key) for n, each in seen.items() if key in each.sides} for key in sides}
    step = _round_step(max((max(values.values()) for values in series.values()), default=0))

    def x(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (number - first) / (last - first), 1)

    def y(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / (step * STEPS), 1)

    lines = [
        Line(
            name=sides[key].name,
            colour=sides[key].colour,
            tag=tags[key] if values[last] else "",
            points=" ".join(f"{x(number)},{y(value)}" for number, value in values.items()),
            last=values[last],
            label_y=y(values[last]),
        )
        for key, values in sorted(series.items(), key=lambda pair: -pair[1][last])
    ]
    _spread([line for line in lines if line.tag])
    pace = _round_step(last - first)
    return Chart(
        title,
        lines,
        [(level, y(level)) for level in range(0, step * STEPS + 1, step)],
        [(number, x(number)) for number in range(math.ceil(first / pace) * pace, last + 1, pace)],
    )


def _round_step(span: int) -> int:
    """The least round number of which STEPS cover the span."""
    power: int = 10 ** (len(str(span // STEPS)) - 1)
    return next(each * power for each in (1, 2, 3, 4, 5, 6, 8, 10) if each * power * STEPS >= span)


def _spread(lines: Sequence[Line]) -> None:
    """Move the labels, which come from the top down, off each other."""
    gap = min(LABEL_HEIGHT, (BOTTOM - TOP) / max(len(lines), 1))
    floor: float = TOP
    for below, line in zip(range(len(lines) - 1, -1, -1), lines, strict=True):
        line.label_y = round(min(max(line.label_y, floor), BOTTOM - below * gap), 1)
        floor = line.label_y + gap
