"""The form of one act. Each has a page of its own, which says what it will do."""

from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import User

from gamemaster.games.acts import At
from gamemaster.games.desk.fields import Form
from gamemaster.games.models import Game

Shown = dict[str, Any]


class ActForm(Form):
    template: ClassVar[str] = "act"
    dangerous: ClassVar[bool] = False
    # In these, {turn} is the open turn's number.
    heading: ClassVar[str]
    intro: ClassVar[str]
    button: ClassVar[str] = ""  # the heading, unless given

    turn = forms.IntegerField(widget=forms.HiddenInput)
    revision = forms.IntegerField(widget=forms.HiddenInput)
    reason = forms.CharField(required=False, max_length=500, help_text="It is announced in the thread. Optional.")

    def __init__(self, game: Game, gm: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game, self.gm, self.position = game, gm, game.load_position()
        self.initial = dict(self.initial) | {"turn": self.position.turn, "revision": game.revision}
        self.prepare()
        if game.status == Game.Status.DRAFT:
            self.fields["reason"].widget = forms.HiddenInput()
        self.fields["reason"] = self.fields.pop("reason")

    def prepare(self) -> None:
        """Fit the fields to the game."""

    def perform(self) -> Shown | None:
        """Raises RefusedError. Whatever it returns is shown on the same page, in place of going back to the game."""
        raise NotImplementedError

    @property
    def named(self) -> tuple[int, User, At]:
        """The first arguments of every act."""
        return self.game.pk, self.gm, At(self.cleaned_data["turn"], self.cleaned_data["revision"])

    @property
    def why(self) -> str:
        return str(self.cleaned_data["reason"])

    def start_from(self, **initial: Any) -> None:
        self.initial = dict(self.initial) | initial

    def asked(self, name: str) -> str:
        """A field's value as submitted, or as the link to this page gave it."""
        return str((self.data if self.is_bound else self.initial).get(name, ""))
