"""Private links, by which a player reaches their own page without an account here."""

from django.conf import settings
from django.db import models

from gamemaster.games.models.game import Player


class PrivateLink(models.Model):
    """The link itself is not stored: it is made from `salt` and the installation's secret key."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="link")
    salt = models.CharField(max_length=32, editable=False)
    # A login that the link's holder has tied to it, and that lasts as long as it does.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"The link of {self.player}"
