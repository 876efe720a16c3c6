"""python -m tests.maps.measure: the figures of docs/maps.md."""

import statistics
import time

from maps.render import render_png
from tests.maps.scenes import game


def timed(scene):
    start = time.process_time()
    size = len(render_png(scene))
    return (time.process_time() - start) * 1000, size / 1000


if __name__ == "__main__":
    print(f"first map: {timed(game(12, 25))[0]:.0f} ms")
    for players, arrows in ((3, 10), (12, 25), (30, 45), (45, 70)):
        times, sizes = zip(*(timed(game(players, arrows, seed=seed)) for seed in range(2, 23)), strict=True)
        print(f"{players} players, {arrows} arrows: {statistics.median(times):.0f} ms, {max(sizes):.0f} kB")
