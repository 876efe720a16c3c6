"""Turns and their results."""

from datetime import datetime
from typing import Any

from django.db import models

from gamemaster.engine import storage
from gamemaster.games import clock
from gamemaster.games.models.game import Game
from gamemaster.play.rerun import RerunDice, Run


class Turn(models.Model):
    class State(models.TextChoices):
        COMING = "coming"  # the post that opens it is not out yet
        OPEN = "open"
        CLOSED = "closed"
        RESOLVED = "resolved"
        PUBLISHED = "published"
        DROPPED = "dropped"  # the GM ended the game during it
        WITHDRAWN = "withdrawn"  # the game was rolled back to an earlier turn; its orders wait for it to come again

    game = models.ForeignKey(Game, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.COMING, db_index=True)
    seed = models.CharField(max_length=64, editable=False)  # secret until the turn is published
    opened_at = models.DateTimeField(null=True)  # the forum's time of the post that opened it
    deadline = models.DateTimeField(null=True)  # none while the clock is stopped
    cutoff = models.DateTimeField(null=True)  # posts up to this moment count; set when it closes
    usual_deadline = models.DateTimeField(null=True)  # as it was before the GM extended it
    bots_due = models.BooleanField(default=False)

    alarm = models.DateTimeField(null=True)  # when a reminder or an early end may be due
    last_version_seen = models.PositiveBigIntegerField(default=0)  # by the last look at who is ready
    may_end_early = models.BooleanField(default=True)  # not if it opened with orders in it, after a rollback
    reminded_at = models.DateTimeField(null=True)
    reminder = models.CharField(max_length=40, blank=True)  # the marker of the last one

    held = models.BooleanField(default=False)  # rolled back and closed, until the GM has it resolved again
    released_at = models.DateTimeField(null=True)
    keeps_dice_from = models.PositiveIntegerField(default=1)  # earlier revisions are from before it was reopened

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_row_for_a_turn")]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    @property
    def is_undecided(self) -> bool:
        return self.state in (Turn.State.OPEN, Turn.State.CLOSED)

    def takes(self, time: datetime) -> bool:
        """Whether orders written at that time can still count for this turn."""
        end = self.cutoff or self.deadline
        return self.is_undecided and (end is None or time <= end)


class Result(models.Model):
    """One resolution of a turn, with all that is needed to replay it. Only `current` ever changes, by `update`."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="results")
    revision = models.PositiveIntegerField()
    current = models.BooleanField(default=True)
    resolved_at = models.DateTimeField(default=clock.now)
    format = models.PositiveIntegerField()
    options = models.JSONField()
    seed = models.CharField(max_length=64, editable=False)
    drawn = models.JSONField(default=dict)  # each stream's key -> its seed, which is an older one if it kept its dice
    before = models.JSONField()
    submissions = models.JSONField()
    events = models.JSONField()
    after = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["turn", "revision"], name="one_row_for_a_revision"),
            models.UniqueConstraint(fields=["turn"], condition=models.Q(current=True), name="one_current_result"),
        ]

    def __str__(self) -> str:
        return f"{self.turn}, revision {self.revision}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A result is never changed. Supersede it with a new revision.")
        super().save(*args, **kwargs)

    @property
    def kept(self) -> dict[str, str]:
        """The streams that kept their dice from an earlier revision, each with that seed."""
        return {key: seed for key, seed in self.drawn.items() if seed != self.seed}

    def dice(self) -> RerunDice:
        """Those that replay it. They hold the game's secret seed."""
        return RerunDice(self.seed, self.turn.game.card_seed, self.kept)

    def load_run(self) -> Run:
        return Run(storage.load_position(self.after), storage.load_events(self.events), self.drawn)
