"""The ways in: private links, API tokens, and the count of failed logins."""

from django.conf import settings
from django.db import models

from gamemaster.games import clock
from gamemaster.games.models.game import Player


class PrivateLink(models.Model):
    """The link itself is not stored: it is made from `salt` and the installation's secret key."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="link")
    salt = models.CharField(max_length=32, editable=False)
    # A login that the link's holder has tied to it, and that lasts as long as it does.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"The link of {self.player}"


class ApiToken(models.Model):
    """Only its hash is kept."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return f"The token of {self.user}"


class LoginAttempt(models.Model):
    """A login that failed or is being checked. It lies in the database, so that every process counts the same."""

    name = models.CharField(max_length=64, db_index=True)  # hashed, as people type passwords in the wrong box
    address = models.CharField(max_length=64, db_index=True)
    time = models.DateTimeField(default=clock.now, db_index=True)

    def __str__(self) -> str:
        return f"A login from {self.address}"
