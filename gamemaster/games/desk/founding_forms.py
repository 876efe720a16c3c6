"""The forms that make a game. Their `save` raises RefusedError, OptionError, BoardError or HoldingsError."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction

from gamemaster.games import acts
from gamemaster.games.desk.fields import PRESET, BytesField, PaceForm, chosen_options, option_field, option_key
from gamemaster.games.models import Game
from gamemaster.games.setup import founding, takeover
from gamemaster.rules.options import OPTIONS
from maps.custom import build_board

_TABLES = ".csv,.tsv,.txt,.xlsx"


class FoundingForm(PaceForm):
    title = forms.CharField(max_length=100, widget=forms.TextInput({"autofocus": True}))
    picture = BytesField(10, "image/*", required=False, help_text="Each territory in a flat colour.")
    board_table = BytesField(
        1,
        _TABLES,
        label="Table",
        required=False,
        help_text="CSV or Excel, with the columns Territory, Colour (or Point), Continent, Bonus and Sea lanes.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for option in OPTIONS:
            self.fields[option_key(option)] = option_field(option, option.default if option is PRESET else None)

    def preset(self) -> forms.BoundField:
        return self[option_key(PRESET)]

    def options(self) -> list[forms.BoundField]:
        return [self[option_key(option)] for option in OPTIONS if option is not PRESET]

    def clean(self) -> None:
        super().clean()
        for given, other in (("picture", "board_table"), ("board_table", "picture")):
            if self.cleaned_data.get(given) and self.cleaned_data.get(other) == b"":
                self.add_error(other, "A board needs both a picture and a table.")

    def save(self, gm: User) -> Game:
        data = self.cleaned_data
        # It takes seconds, so it stays outside the transaction.
        own_board = build_board(data["picture"], data["board_table"]) if data["picture"] else None
        with transaction.atomic():
            options, bots = chosen_options(data), data.get("bots") or 0
            game = founding.create_game(gm, data["title"], options, bots=bots, own_board=own_board, **self.pace())
            self.furnish(game, gm)
        return game

    def furnish(self, game: Game, gm: User) -> None:
        raise NotImplementedError


class NewGameForm(FoundingForm):
    bots = forms.IntegerField(min_value=0, initial=0, required=False, help_text="They sign up and play like anyone.")
    start = forms.BooleanField(
        label="Start now, in the built-in thread",
        required=False,
        help_text="Leave it off to connect a forum first. On your own board, you see the map first.",
    )

    def furnish(self, game: Game, gm: User) -> None:
        if self.cleaned_data["start"] and not self.cleaned_data["picture"]:
            acts.start(game.pk, gm)


class TakeOverForm(FoundingForm):
    pasted = forms.CharField(
        label="Paste the table",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 7, "placeholder": "Territory, Owner, Units\nAlaska, Red, 3\nPeru, Blue, 5"}),
        help_text="Straight from a spreadsheet will do. A territory that is left out is unclaimed.",
    )
    upload = BytesField(1, _TABLES, label="Or upload it", required=False, help_text="CSV or Excel.")
    turn = forms.IntegerField(label="The turn to play next", min_value=1, max_value=100_000, initial=1)
    next_set = forms.IntegerField(
        label="The next set’s worth", min_value=1, required=False, help_text="Blank if no set has been redeemed."
    )

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if "upload" in data and "pasted" in data and bool(data["upload"]) == bool(data["pasted"].strip()):
            self.add_error("pasted", "Give the table once: paste it or upload it.")

    def furnish(self, game: Game, gm: User) -> None:
        data = self.cleaned_data
        takeover.set_board(game.pk, gm, data["upload"] or data["pasted"], data["turn"], data["next_set"])
