"""The forms of the saved-pages page."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms

from gamemaster.games.imports.choosing import SOFTWARE
from gamemaster.games.incoming.posting import MAX_LENGTH
from gamemaster.games.models import Sighting


class SettingsForm(forms.Form):
    software = forms.ChoiceField(
        label="The forum runs on",
        choices=[(key, each.title) for key, each in SOFTWARE.items()],
        widget=forms.RadioSelect,
        help_text="Most forums say so at the foot of the page.",
    )
    gm_name = forms.CharField(
        label="Your name there", max_length=200, help_text="Reports are looked for in your posts."
    )
    time_zone = forms.ChoiceField(
        label="It shows you times in", choices=lambda: [(zone, zone) for zone in sorted(available_timezones())]
    )
    day_first = forms.NullBooleanField(
        label="There, 03-04-2026 is",
        required=False,
        widget=forms.Select(choices=[("", "As the page suggests"), (True, "3 April"), (False, "4 March")]),
    )
    address = forms.RegexField(
        r"^https?://\S+$",
        label="Thread’s address",
        max_length=500,
        required=False,
        error_messages={"invalid": "Give the whole address, from https:// on."},
        help_text="Optional, and only for links to it.",
    )
    longest_post = forms.IntegerField(
        min_value=1000, max_value=1_000_000, required=False, help_text="In characters, if the forum’s limit is unusual."
    )


def local(time: datetime | None, zone: ZoneInfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%dT%H:%M:%S}" if time else ""


class MomentField(forms.CharField):
    """In the forum's zone. Django's own field refuses the hour that the clocks repeat, even if it is left alone."""

    def __init__(self, zone: ZoneInfo, shown: datetime | None, label: str) -> None:
        widget = forms.TextInput({"type": "datetime-local", "step": 1})
        super().__init__(label=f"{label} ({zone.key})", required=False, initial=local(shown, zone), widget=widget)
        self._zone, self._shown = zone, shown

    def clean(self, value: Any) -> Any:
        if not (text := super().clean(value)):
            return None
        try:
            moment = datetime.fromisoformat(text).replace(tzinfo=self._zone).astimezone(UTC)
        except (ValueError, OverflowError):
            raise forms.ValidationError("Give a time like 2026-04-03 18:00.") from None
        return self._shown if local(moment, self._zone) == self.initial else moment


class SightingForm(forms.Form):
    """A private text that is `veiled` is not in the form, so not in the page."""

    counts = forms.TypedChoiceField(
        label="This post",
        choices=[("yes", "Read it as it stands here"), ("no", "Skip it")],
        coerce=lambda answer: answer == "yes",
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    author = forms.CharField(max_length=200, required=False, widget=forms.TextInput({"list": "names"}))

    def __init__(self, row: Sighting, zone: ZoneInfo, data: Any = None, *, veiled: bool = False) -> None:
        initial = {"counts": {True: "yes", False: "no", None: ""}[row.counts], "author": row.author, "text": row.text}
        super().__init__(data, prefix=str(row.pk), initial=initial)
        self.row = row
        self.fields["time"] = MomentField(zone, row.time, "Time")
        if row.markers:
            del self.fields["author"]
        elif not veiled:
            self.fields["text"] = forms.CharField(
                label="Text or orders",
                max_length=max(MAX_LENGTH, 2 * len(row.text)),
                required=False,
                widget=forms.Textarea({"rows": 4}),
            )

    def save(self) -> None:
        """Only what the browser sent, and only while the sighting is new."""
        row, given = self.row, self.cleaned_data
        changes = {
            name: given[name]
            for name in ("author", "time", "text")
            if name in given and self.add_prefix(name) in self.data and _differ(given[name], getattr(row, name))
        }
        answer = {} if given["counts"] is None else {"counts": given["counts"]}
        still_new = Sighting.objects.filter(pk=row.pk, state=Sighting.State.NEW)
        still_new.update(**changes, **answer, corrected=sorted({*row.corrected, *changes}))


def _differ(given: object, stored: object) -> bool:
    """Browsers change line ends."""
    if isinstance(given, str) and isinstance(stored, str):
        return [line.split() for line in given.splitlines()] != [line.split() for line in stored.strip().splitlines()]
    return given != stored
