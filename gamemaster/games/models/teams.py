"""What a team writes on its private page. Who is in a team is kept in the position."""

from django.db import models

from gamemaster.games import clock
from gamemaster.games.models.game import Game, Player


class TeamNote(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="team_notes")
    side = models.CharField(max_length=20)  # the team's
    author = models.ForeignKey(Player, models.CASCADE, related_name="+")
    text = models.TextField()
    is_draft = models.BooleanField(default=False)  # of orders; else a plan in words
    time = models.DateTimeField(default=clock.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        # Not the text, which is secret.
        return f"A note of {self.side}"
