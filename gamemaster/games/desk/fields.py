"""The fields that several of the desk's forms share: a game's options and its pace."""

import re
from collections.abc import Callable
from datetime import time, timedelta
from functools import cache
from typing import Any, TypeVar
from zoneinfo import available_timezones

from django import forms

from gamemaster.games.acts.course import option_told
from gamemaster.games.models import Game
from gamemaster.games.running.pace import WEEKDAYS, Pace, PaceError, read_span, read_time, span_told
from gamemaster.rules.modules import MODULES
from gamemaster.rules.options import OPTIONS, settle_options
from gamemaster.rules.presets import PRESETS
from gamemaster.rules.rulebook import Option

T = TypeVar("T")

PRESET = next(option for option in OPTIONS if list(option.choices) == list(PRESETS))
_NONE = "(none)"


class Form(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""


class SpanField(forms.CharField):
    def clean(self, value: Any) -> timedelta | None:
        return _read(read_span, text) if (text := super().clean(value)) else None


class SpansField(forms.CharField):
    def clean(self, value: Any) -> tuple[timedelta, ...]:
        return tuple(_read(read_span, part) for part in _parts(super().clean(value)))


class TimesField(forms.CharField):
    def clean(self, value: Any) -> tuple[time, ...]:
        return tuple(_read(read_time, part) for part in _parts(super().clean(value)))


class BytesField(forms.FileField):
    """An upload's content. One that is too large is refused unread."""

    def __init__(self, megabytes: int, accept: str, **kwargs: Any) -> None:
        super().__init__(widget=forms.FileInput({"accept": accept}), **kwargs)
        self.megabytes = megabytes

    def clean(self, data: Any, initial: Any = None) -> bytes:
        upload = super().clean(data, initial)
        if upload and (upload.size or 0) > self.megabytes * 10**6:
            raise forms.ValidationError(f"This file is larger than {self.megabytes} MB.")
        return bytes(upload.read()) if upload else b""


@cache
def _time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in ("UTC", *sorted(n for n in available_timezones() if "/" in n))]


class PaceForm(Form):
    beat = forms.ChoiceField(
        label="Turns end",
        choices=[("every", "Every so often"), ("fixed", "At fixed times")],
        initial="every",
        widget=forms.RadioSelect({"class": "inline"}),
    )
    turn_length = SpanField(
        required=False, initial="1 day", help_text="From “3 minutes” for a live game to “7 days”, after each report."
    )
    times = TimesField(required=False, initial="20:00", max_length=200, help_text="One or more, as “08:00, 8 pm”.")
    weekdays = forms.TypedMultipleChoiceField(
        choices=[(day, name[:3]) for day, name in enumerate(WEEKDAYS)],
        coerce=int,
        required=False,
        initial=list(range(7)),
        widget=forms.CheckboxSelectMultiple({"class": "inline"}),
    )
    time_zone = forms.ChoiceField(choices=_time_zones, initial="UTC", help_text="Posts give times in it and in UTC.")
    reminders = SpansField(
        label="Remind those missing",
        required=False,
        max_length=200,
        help_text="How long before the deadline, as “4 hours”, “1 day, 2 hours” for two, or “30 seconds”.",
    )
    resolves_early = forms.BooleanField(
        label="Resolve early when everyone’s orders are in",
        required=False,
        help_text="Speeds the game up, but nobody can count on the time left to change their mind.",
    )
    minimum_gap = SpanField(
        required=False,
        help_text="A deadline that falls sooner than this after a report is skipped. Blank is half a turn.",
    )

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("beat"):
            needed, unused = ("times", "turn_length") if data["beat"] == "fixed" else ("turn_length", "times")
            self.errors.pop(unused, None)
            if needed in data and not data[needed]:
                self.add_error(needed, "Say when turns end.")

    def pace(self) -> dict[str, Any]:
        """The fields of a Pace."""
        data = self.cleaned_data
        names = ["times", "weekdays"] if data["beat"] == "fixed" else ["turn_length"]
        names += ["time_zone", "minimum_gap", "resolves_early", "reminders"]
        return {name: tuple(data[name]) if name == "weekdays" else data[name] for name in names}

    def show_pace(self, pace: Pace) -> None:
        self.initial = dict(self.initial) | {
            "beat": "fixed" if pace.times else "every",
            "turn_length": span_told(pace.turn_length),
            "times": ", ".join(f"{each:%H:%M}" for each in pace.times) or "20:00",
            "weekdays": pace.weekdays,
            "time_zone": pace.time_zone,
            "minimum_gap": "" if pace.minimum_gap is None else span_told(pace.minimum_gap),
            "resolves_early": pace.resolves_early,
            "reminders": ", ".join(map(span_told, pace.reminders)),
        }


def options_of(game: Game) -> list[Option]:
    """All but those of the rulebooks that it does not use."""
    used = game.load_match().books
    unused = {option.name for book in MODULES.values() if book not in used for option in book.options}
    return [option for option in OPTIONS if option.name not in unused]


def option_key(option: Option) -> str:
    """Its field's name, which no other field of a form can have."""
    return f"rule-{option.name}"


def option_field(option: Option, value: Any = None) -> forms.Field:
    """Without a value to start from, it can be left alone: then it cleans to None, for the preset's value."""
    about: dict[str, Any] = {"label": option.label, "help_text": option.help, "required": False, "initial": value}
    if option.range:
        widget = forms.NumberInput({"placeholder": "as the preset"})
        return forms.IntegerField(min_value=option.range[0], max_value=option.range[1], widget=widget, **about)
    choices = [(str(choice), meaning) for choice, meaning in option.choices.items()]
    coerce = {str(choice): choice for choice in option.choices}.get
    if option.many:
        about |= {"initial": [_NONE] if value == [] else value, "widget": forms.CheckboxSelectMultiple}
        choices.append((_NONE, "None of these, whatever the preset has."))
    else:
        about |= {"initial": "" if value is None else str(value), "widget": forms.RadioSelect}
        choices = [("", "As the preset has it.")] * (value is None) + choices
    kind = forms.TypedMultipleChoiceField if option.many else forms.TypedChoiceField
    return kind(choices=choices, coerce=coerce, empty_value=None, **about)


def chosen_options(cleaned: dict[str, Any]) -> dict[str, Any]:
    chosen = {option.name: value for option in OPTIONS if (value := cleaned.get(option_key(option))) is not None}
    return {
        name: [each for each in value if each is not None] if isinstance(value, list) else value
        for name, value in chosen.items()
    }


def preset_values() -> dict[str, dict[str, Any]]:
    """Preset -> field -> what it is when left alone, for the page's script to show."""
    settled = {name: settle_options({PRESET.name: name}) for name in PRESETS}
    return {
        name: {
            option_key(option): values[option.name] if option.many else option_told(option, values[option.name])
            for option in OPTIONS
            if option is not PRESET
        }
        for name, values in settled.items()
    }


def _parts(text: str) -> list[str]:
    return [part for part in re.split(r"[,;]|\band\b", text) if part.strip()]


def _read(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except PaceError as error:
        raise forms.ValidationError(str(error)) from None
