"""Disputes, and the rulings that amend a game's rules."""

from django.db import models

from gamemaster.games import clock
from gamemaster.games.models.game import Game, Player


class Dispute(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="disputes")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    turn = models.PositiveIntegerField()
    time = models.DateTimeField(default=clock.now)
    text = models.TextField()
    answer = models.TextField(blank=True)  # the GM's; blank while it is open

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text


class Amendment(models.Model):
    """It fills a gap in the rules, and changes nothing that the engine does."""

    class State(models.TextChoices):
        IN_FORCE = "in force"
        FALLEN = "fallen"  # all sides voted against it
        WITHDRAWN = "withdrawn"  # by the GM
        PROPOSED = "proposed"  # another group's, until the first turn
        REJECTED = "rejected"  # proposed, and not adopted

    game = models.ForeignKey(Game, models.CASCADE, related_name="amendments")
    number = models.PositiveIntegerField()
    text = models.TextField()
    origin = models.CharField(max_length=300)  # in words
    state = models.CharField(max_length=10, choices=State, default=State.IN_FORCE)
    decided_at = models.DateTimeField(default=clock.now)  # when it came into this state
    replaced_by = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_amendment_for_a_number")]

    def __str__(self) -> str:
        return f"Amendment {self.number}"


class AmendmentVote(models.Model):
    amendment = models.ForeignKey(Amendment, models.CASCADE, related_name="votes")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    against = models.BooleanField()
    wording = models.TextField(blank=True)  # that the player would have in its place

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["amendment", "player"], name="one_vote_for_a_player")]

    def __str__(self) -> str:
        return f"{self.player} on {self.amendment}"
