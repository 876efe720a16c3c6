"""The PyPI engine for Diplomacy, on the first 20 movement phases of a seeded game of random legal orders."""

import random
import shutil
import subprocess
from io import BytesIO

from diplomacy import Game
from PIL import Image

from tests.bench.timing import guard, timed

PHASES = 20
WIDTH = 1800


class Yardstick:
    """Each timed method gives CPU seconds for one item. Setting a game up is never counted."""

    can_draw = bool(shutil.which("rsvg-convert"))

    def __init__(self):
        self._phases = list(_movement_phases())
        self._orders = sum(len(lines) for _, orders in self._phases for lines in orders.values())
        self.orders_a_phase = self._orders / PHASES
        self.png_bytes = 0
        game = Game()
        game.set_orders("FRANCE", ["A PAR - MOS"])
        guard(not game.get_orders("FRANCE"), "the yardstick takes an illegal order")

    def read_order(self):
        games = [(_game_at(state), orders) for state, orders in self._phases]
        seconds, games = timed(lambda: [_ordered(game, orders) for game, orders in games])
        taken = sum(len(lines) for game in games for lines in game.get_orders().values())
        guard(taken == self._orders, f"the yardstick took {taken} of {self._orders} orders")
        return seconds / self._orders

    def resolve_phase(self):
        games = [_ordered(_game_at(state), orders) for state, orders in self._phases]
        seconds, _ = timed(lambda: [game.process() for game in games])
        guard(all(game.result_history for game in games), "the yardstick left a phase unresolved")
        return seconds / PHASES

    def draw_map(self):
        state, orders = self._phases[-1]
        game = _ordered(_game_at(state), orders)
        seconds, png = timed(lambda: _rasterised(game.render(incl_orders=True, incl_abbrev=True)))
        guard(Image.open(BytesIO(png)).width == WIDTH, "the yardstick's map is not of full size")
        self.png_bytes = len(png)
        return seconds


def _movement_phases():
    chance, game, left = random.Random(1), Game(), PHASES
    while left:
        legal, orders = game.get_all_possible_orders(), {}
        for power in sorted(game.powers):
            choices = [sorted(legal[place]) for place in sorted(game.get_orderable_locations(power))]
            orders[power] = [chance.choice(each) for each in choices if each]
        if game.phase_type == "M":
            yield game.get_state(), orders
            left -= 1
        _ordered(game, orders).process()


def _game_at(state):
    game = Game()
    game.set_state(state)
    return game


def _ordered(game, orders):
    for power in orders:
        game.set_orders(power, orders[power])
    return game


def _rasterised(svg):
    command = ["rsvg-convert", "--width", str(WIDTH)]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
