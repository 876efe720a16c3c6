"""A game's tie to a thread on another site."""

from django.db import models

from gamemaster.forums.kinds import CONNECTORS
from gamemaster.forums.protocol import Manners
from gamemaster.games import clock
from gamemaster.games.models.game import Game


class Account(models.Model):
    """A member of a forum that we post as. Forums limit the member, so all games that use it wait their turn here."""

    site = models.CharField(max_length=500)
    member = models.CharField(max_length=100)  # the forum's id for it
    name = models.CharField(max_length=200)
    free_at = models.DateTimeField(default=clock.now)  # for the next post: a sender's claim, or the flood limit
    barred_until = models.DateTimeField(null=True)  # no call at all is made before then
    barred_for = models.TextField(blank=True)
    unmoderated = models.BooleanField(default=False)  # its last post in a thread showed at once

    class Meta:
        constraints = [models.UniqueConstraint(fields=["site", "member"], name="one_row_for_an_account")]

    def __str__(self) -> str:
        return f"{self.name} at {self.site}"


class Connection(models.Model):
    """How we reach the thread of a game on another forum."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="connection")
    kind = models.CharField(max_length=20)
    address = models.CharField(max_length=500)  # of the thread, as the GM gave it
    account = models.ForeignKey(Account, models.PROTECT, related_name="connections")
    longest_post = models.PositiveIntegerField(null=True)  # where the forum's limit is not the usual one
    # Both sealed by the vault.
    credentials = models.TextField(editable=False)
    memory = models.TextField(editable=False, blank=True)

    def __str__(self) -> str:
        return self.address

    @property
    def manners(self) -> Manners:
        return CONNECTORS[self.kind].manners

    def longest(self, *, private: bool) -> int:
        if private:
            return min(self.manners.longest_private, self.longest_post or self.manners.longest_private)
        return self.longest_post or self.manners.longest


def connection_of(game: Game) -> Connection | None:
    if game.venue != Game.Venue.FORUM:
        return None
    return Connection.objects.select_related("account").filter(game=game).first()
