"""The sign-up form. It only writes the post that a player could have typed."""

import re
from typing import Any

from django import forms

from gamemaster.games.models import Game, PostVersion
from gamemaster.games.people import seats
from maps.colours import free_colours, hex_of
from orders.reading import load_reading
from orders.types import Join, Move, Order

COLOURS_OFFERED = 8
OTHER_CHOICES = 4


class JoinForm(forms.Form):
    name = forms.CharField(label="Your nation's name", max_length=40)
    territory = forms.CharField(label="Starting territory")
    colour = forms.RegexField(r"^#[0-9a-f]{6}\Z", label="Colour")
    anywhere = forms.BooleanField(required=False, initial=True)

    def __init__(self, game: Game, account: str, data: Any = None) -> None:
        super().__init__(data)
        board, position = game.load_match().board, game.load_position()
        orders = _public_orders(game, position.turn, account)
        pending = [order for order in orders if isinstance(order, Join)]
        free = seats.free_land(board, position)
        spoken_for = {join.territories[0] for join in pending if join.territories}
        spoken_for |= {order.target for order in orders if isinstance(order, Move)}

        def rivals(name: str) -> tuple[bool, int]:
            return name in spoken_for, sum(other not in free for other in board.neighbours[name])

        # Sign-ups come last in a turn, so land that nobody is heading for or next to is the likeliest to be free still.
        self._safest = sorted(free, key=rivals)
        self.has_room = bool(free)
        self.fields["territory"].required = game.options["start"] != "deal"
        self.territories = sorted(free or board.territories)
        self.initial["territory"] = (self._safest or self.territories)[0]
        taken = [side.colour for side in position.sides.values() if side.colour] + [join.colour for join in pending]
        self.colours = [(name, hex_of(name)) for name in free_colours(taken, COLOURS_OFFERED)]
        self.initial["colour"] = self.colours[0][1] if self.colours else ""

    def post_text(self) -> str:
        first = self.cleaned_data["territory"]
        others = [name for name in self._safest if name != first] if self.cleaned_data["anywhere"] else []
        # The line holds the name in double quotes.
        name = re.sub('["“”]', "'", self.cleaned_data["name"])
        wishes = (first, *others[:OTHER_CHOICES]) if first else ()
        return Join(name, wishes, self.cleaned_data["colour"]).line


def _public_orders(game: Game, turn: int, but_account: str) -> list[Order]:
    versions = PostVersion.objects.filter(post__game=game, post__turn__number=turn, post__private=False)
    readings = versions.exclude(post__player__account=but_account).values_list("reading", flat=True)
    return [order for reading in readings for order in load_reading(reading).orders]
