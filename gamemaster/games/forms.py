"""The admin's forms."""

from datetime import timedelta
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth.models import User

from gamemaster.games import acts, founding
from gamemaster.games.models import Game
from gamemaster.rules.options import OPTIONS
from gamemaster.rules.rulebook import Option


def _time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(n for n in available_timezones() if "/" in n))]


def _field(option: Option) -> forms.Field:
    """An option that is left blank takes the preset's value."""
    about: dict[str, Any] = {"label": option.label, "help_text": option.help, "required": False}
    if option.range:
        low, high = option.range
        widget = forms.NumberInput({"placeholder": "preset"})
        return forms.IntegerField(min_value=low, max_value=high, widget=widget, **about)
    values = {str(value): value for value in option.choices}
    choices = [(str(value), meaning) for value, meaning in option.choices.items()]
    if option.many:
        return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **about)
    if option.name == "preset":
        return forms.ChoiceField(choices=choices, initial=option.default, **about)
    choices.insert(0, ("", "As the preset has it"))
    return forms.TypedChoiceField(choices=choices, coerce=values.__getitem__, empty_value=None, **about)


class NewGameForm(forms.Form):
    title = forms.CharField(max_length=100)
    length = forms.IntegerField(label="Turn length", min_value=1, max_value=100_000, initial=24)
    unit = forms.ChoiceField(choices=[(unit, unit) for unit in ("minutes", "hours", "days")], initial="hours")
    time_zone = forms.ChoiceField(choices=_time_zones, initial="UTC", help_text="Posts give times in it and in UTC.")
    bots = forms.IntegerField(min_value=0, initial=0, help_text="They sign up and send orders like anyone else.")
    start = forms.BooleanField(label="Start now", required=False, initial=True)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({option.name: _field(option) for option in OPTIONS})

    def save(self, gm: User) -> Game:
        """Raises OptionError or RefusedError."""
        data = self.cleaned_data
        game = founding.create_game(
            gm,
            data["title"],
            {option.name: data[option.name] for option in OPTIONS if data[option.name] not in (None, "", [])},
            turn_length=timedelta(**{data["unit"]: data["length"]}),
            time_zone=data["time_zone"],
            bots=data["bots"],
        )
        if data["start"]:
            acts.start(game.pk, gm)
        return game


class ActForm(forms.Form):
    """One button of the desk. It names the turn that the GM was looking at."""

    act = forms.ChoiceField(
        choices=[(name, name) for name in ("start", "resolve", "pause", "resume", "seat", "count", "discount", "end")]
    )
    turn = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    reason = forms.CharField(required=False, max_length=500)
    side = forms.CharField(required=False)
    player = forms.IntegerField(required=False)  # none for a new bot
    version = forms.IntegerField(required=False)

    def perform(self, game: Game, gm: User) -> None:
        """Raises RefusedError."""
        data = self.cleaned_data
        named, reason = (game.pk, gm, data["turn"]), data["reason"]
        match data["act"]:
            case "start":
                acts.start(game.pk, gm)
            case "resolve":
                acts.resolve_now(*named, reason)
            case "pause":
                acts.pause(*named, reason)
            case "resume":
                acts.resume(*named, reason)
            case "seat":
                acts.fill_seat(*named, data["side"], data["player"], reason)
            case "count" | "discount":
                acts.rule_on(*named, data["version"] or 0, data["act"] == "count", reason)
            case "end":
                acts.end(*named, reason)
