"""The one fact that is about the service, and not about a game."""

from django.db import models


class Heartbeat(models.Model):
    """One row: about when the tick last ran."""

    time = models.DateTimeField()

    def __str__(self) -> str:
        return f"A tick at {self.time}"
