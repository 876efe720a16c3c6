"""A game on a forum that we cannot reach: the GM brings its pages, and takes our posts there."""

from zoneinfo import ZoneInfo

from django.db import models

from gamemaster.games import clock
from gamemaster.games.models.game import Game, Player
from gamemaster.games.models.outbox import Outgoing
from gamemaster.games.models.turn import Turn


class SavedForum(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, related_name="saved_forum")
    software = models.CharField(max_length=20)
    gm_name = models.CharField(max_length=200)
    address = models.CharField(max_length=500, blank=True)
    time_zone = models.CharField(max_length=64)  # in which the forum shows its dates to the GM
    day_first = models.BooleanField(null=True)
    longest_post = models.PositiveIntegerField(null=True)
    thread_id = models.CharField(max_length=100, blank=True)  # where a post of ours was last found

    def __str__(self) -> str:
        return f"Saved pages of {self.software}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def is_gm(self, name: str) -> bool:
        return name.casefold() == self.gm_name.casefold()


class SavedPage(models.Model):
    """That a page of the thread was given. The page itself holds session tokens, and is not kept."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="saved_pages")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="saved_pages")  # during which
    number = models.PositiveIntegerField()
    count = models.PositiveIntegerField()
    saved_at = models.DateTimeField()  # or when it was given, if it does not tell
    confirmed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Page {self.number} of {self.count}"


class Sighting(models.Model):
    """One wording of a post, as a page showed it and as the GM has corrected it."""

    class State(models.TextChoices):
        NEW = "new"
        TAKEN = "taken"
        SKIPPED = "skipped"

    game = models.ForeignKey(Game, models.CASCADE, related_name="sightings")
    key = models.CharField(max_length=100)  # the post's, be it saved or pasted
    ids = models.JSONField()  # what pages have called the post
    digest = models.CharField(max_length=64)  # of its words and its edit mark
    private = models.BooleanField()
    thread_id = models.CharField(max_length=100, blank=True)
    page = models.PositiveIntegerField()
    saved_at = models.DateTimeField()  # of the first page that showed this wording
    last_saved_at = models.DateTimeField()
    shown_author = models.CharField(max_length=200, blank=True)
    author_id = models.CharField(max_length=100, blank=True)
    body = models.TextField()
    shown_text = models.TextField()
    edited = models.DateTimeField(null=True)
    markers = models.JSONField(default=list)  # a post that has any is ours
    questions = models.JSONField(default=list)

    author = models.CharField(max_length=200, blank=True)
    time = models.DateTimeField(null=True)
    text = models.TextField()
    corrected = models.JSONField(default=list)  # which of those three
    counts = models.BooleanField(null=True)  # none until the GM has answered its questions
    state = models.CharField(max_length=10, choices=State, default=State.NEW)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.key


class Slip(models.Model):
    """One post or private message, ready for the GM to paste."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="slips")
    to = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")  # nobody, for the thread
    title = models.CharField(max_length=300)
    text = models.TextField()
    marker = models.CharField(max_length=40)
    bulletin = models.ForeignKey(Outgoing, models.CASCADE, null=True, related_name="+")  # that it is a part of
    opens = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="slips")  # only a first part does
    written_at = models.DateTimeField(default=clock.now)
    copied = models.BooleanField(default=False)
    posted_at = models.DateTimeField(null=True)  # by the forum's clock
    page = models.PositiveIntegerField(default=0)  # on which it was found, if that is known

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title


def saved_forum_of(game: Game) -> SavedForum | None:
    return SavedForum.objects.filter(game=game).first() if game.venue == Game.Venue.SAVED else None
