"""The forms that steer a game: its clock, its rules, its past and its end."""

from datetime import UTC

from django import forms

from gamemaster.games import acts
from gamemaster.games.desk.act_form import ActForm
from gamemaster.games.desk.fields import PaceForm, SpanField, chosen_options, option_field, option_key, options_of
from gamemaster.games.models import Game, Result
from gamemaster.games.running.pace import Pace, span_told
from gamemaster.rules.options import settle_options


class StartForm(ActForm):
    heading = "Start the game"
    intro = "The opening post goes out with the map and the rules, and the clock starts. Connect your forum first."

    def perform(self) -> None:
        acts.start(self.game.pk, self.gm)


class ResolveForm(ActForm):
    heading = "Resolve turn {turn} now"
    intro = "The turn closes at once. Whoever has sent no orders misses it."

    def perform(self) -> None:
        acts.resolve_now(*self.named, self.why)


class PauseForm(ActForm):
    heading = "Pause the game"
    intro = "The clock stops until you resume. Orders are still taken."

    def perform(self) -> None:
        acts.pause(*self.named, self.why)


class ResumeForm(ActForm):
    heading = "Resume the game"
    intro = "An open turn gets a new deadline, as if it had just begun."

    def perform(self) -> None:
        acts.resume(*self.named, self.why)


class ExtendForm(ActForm):
    heading = "Extend turn {turn}"
    intro = "Only this deadline moves. Later turns keep their usual hour."

    deadline = forms.DateTimeField(widget=forms.HiddenInput, error_messages={"required": "The clock is stopped."})
    extra = SpanField(label="By how long", help_text="As “24 hours” or “5 minutes”.")

    def prepare(self) -> None:
        turn = self.game.current_turn()
        deadline = turn.deadline.astimezone(UTC).isoformat() if turn and turn.deadline else ""
        self.start_from(deadline=deadline, extra=span_told(self.game.load_pace().usual_length))

    def perform(self) -> None:
        acts.extend(*self.named, self.cleaned_data["deadline"], self.cleaned_data["extra"], self.why)


class ScheduleForm(ActForm, PaceForm):
    template = "schedule"
    heading = "Change the schedule"
    intro = "The deadline that players have been told stands. Reminders and early ends change at once."

    def prepare(self) -> None:
        self.show_pace(self.game.load_pace())

    def perform(self) -> None:
        acts.change_pace(*self.named, Pace(**self.pace()), self.why)


class RulesForm(ActForm):
    heading = "Change the rules"
    intro = (
        "A change holds at once if nobody has sent orders this turn, and otherwise from the next."
        " The board and the kind of game were fixed when it was created."
    )

    def prepare(self) -> None:
        values = settle_options(self.game.next_options or self.game.options)
        for option in options_of(self.game):
            if not option.fixed:
                self.fields[option_key(option)] = option_field(option, values[option.name])

    def perform(self) -> None:
        acts.change_options(*self.named, chosen_options(self.cleaned_data), self.why)


class RollBackForm(ActForm):
    dangerous = True
    heading = "Roll back"
    intro = (
        "The board goes back to how it stood before a turn was resolved. That result and all later ones are"
        " superseded, and stay on record. Orders sent for later turns wait, and count when their turn comes again."
    )

    then = forms.ChoiceField(
        choices=[
            ("correct", "I correct it and resolve it again. Battles between the same forces keep their dice."),
            ("reopen", "It reopens for new orders, with a new deadline and all new dice."),
        ],
        initial="correct",
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        results = Result.objects.filter(turn__game=self.game, current=True).order_by("-turn__number")
        choices = [(number, f"Turn {number}") for number in results.values_list("turn__number", flat=True)]
        self.fields = {"to": forms.TypedChoiceField(label="Back to", coerce=int, choices=choices)} | self.fields
        if self.game.venue == Game.Venue.SAVED:
            self.fields["imported"] = forms.BooleanField(
                label="I have imported the thread and the conversations as they now stand",
                help_text="A post that is imported after the rollback would be filed under the wrong turn.",
            )

    def perform(self) -> None:
        acts.roll_back(*self.named, self.cleaned_data["to"], self.why, reopen=self.cleaned_data["then"] == "reopen")


class ResolveAgainForm(ActForm):
    heading = "Resolve turn {turn} again"
    intro = "A new report replaces the old one, and says what came out differently."

    def perform(self) -> None:
        acts.resolve_again(*self.named, self.why)


class ReopenForm(ActForm):
    heading = "Reopen turn {turn}"
    intro = "It gets a new deadline and all new dice. Orders already sent stand until they are replaced."

    def perform(self) -> None:
        acts.resolve_again(*self.named, self.why, reopen=True)


class EndForm(ActForm):
    dangerous = True
    heading = "End the game"
    button = "End the game for good"
    intro = (
        "The most territories win, and this turn’s orders are not carried out."
        " The seed that dealt the cards is revealed, so nothing can be rolled back afterwards."
    )

    def perform(self) -> None:
        acts.end(*self.named, self.why)
