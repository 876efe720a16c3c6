"""From a position to a finished PNG."""

import statistics
from io import BytesIO
from itertools import islice

from PIL import Image

from gamemaster.play import telling
from maps.render import render_png
from tests.bench import samples
from tests.bench.timing import Finding, guard, medians, timed

MAPS_A_ROUND = 5
CROWDS = (3, 12, 30)  # players


class Maps:
    def __init__(self, players=samples.PLAYERS):
        # Turns that follow each other are much alike, and the first of a game are its simplest.
        self._turns = islice(samples.turns("maps", players=players), 2, None, 3)
        self.pngs, self.arrows = [], []

    def draw(self):
        turns = list(islice(self._turns, MAPS_A_ROUND))
        seconds, drawn = timed(lambda: [_drawn(turn) for turn in turns])
        for scene, png in drawn:
            guard(Image.open(BytesIO(png)).convert("RGB").width == 1920, "a map is not of full size")
            guard(png not in self.pngs, "a map came twice")
            self.pngs.append(png)
            self.arrows.append(len(scene.arrows))
        guard(any(scene.arrows for scene, _ in drawn), "the maps have no arrows")
        return seconds / MAPS_A_ROUND

    @property
    def largest(self):
        return max(map(len, self.pngs))

    def __str__(self):
        return f"{statistics.mean(self.arrows):.0f} arrows a map"


def _drawn(turn):
    scene = telling.scene(samples.MATCH, turn.after, turn.events, f"The Long War: turn {turn.before.turn}")
    return scene, render_png(scene)


def measure(yardstick, rounds):
    maps = Maps()
    if yardstick.can_draw:
        ours, theirs = medians(rounds, maps.draw, yardstick.draw_map)
        yield Finding(f"yardstick: {theirs * 1000:.0f} ms, {yardstick.png_bytes / 1000:.0f} kB")
        ratio, met = f", {theirs / ours:.1f} times as fast", theirs / ours >= 5
    else:
        yield Finding("The yardstick's map is SKIPPED: rsvg-convert is missing. Debian has it in librsvg2-bin.")
        (ours,), ratio, met = medians(rounds, maps.draw), "", None
    yield Finding(f"{samples.PLAYERS} players, {maps}: {ours * 1000:.0f} ms{ratio}", "5 times", met)
    largest = maps.largest
    for players in CROWDS:
        maps = Maps(players)
        (seconds,) = medians(max(1, rounds // 3), maps.draw)
        yield Finding(f"{players} players, {maps}: {seconds * 1000:.0f} ms")
        largest = max(largest, maps.largest)
    yield Finding(f"largest file: {largest / 1000:.0f} kB", "250 kB", largest <= 250_000)
