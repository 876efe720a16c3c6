"""The built-in forum's own storage. The rest of the service sees it only through the forum protocol."""

from django.db import models

from gamemaster.games.models.game import Game


class ThreadPost(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="thread")
    account = models.CharField(max_length=100, blank=True)  # blank for our own posts
    author = models.CharField(max_length=200)
    text = models.TextField()  # ours is HTML, and everyone else's Markdown
    time = models.DateTimeField()
    edited = models.DateTimeField(null=True)
    private_to = models.CharField(max_length=100, blank=True)  # the only account that may see it
    answers = models.ForeignKey("self", models.CASCADE, null=True, related_name="replies")
    marker = models.CharField(max_length=40, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "marker"], condition=~models.Q(marker=""), name="posted_once")
        ]
        indexes = [models.Index(fields=["game", "time"]), models.Index(fields=["game", "edited"])]

    def __str__(self) -> str:
        return f"Post {self.pk} by {self.author}"
