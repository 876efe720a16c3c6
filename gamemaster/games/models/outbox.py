"""What we have to say in a forum, and the maps that go with it."""

from datetime import datetime

import msgspec
from django.db import models
from django.urls import reverse

from gamemaster.games import clock
from gamemaster.games.models.game import Game
from gamemaster.games.models.turn import Result
from gamemaster.reports.document import Document


class Outbox(models.QuerySet["Outgoing"]):
    def pending(self) -> "Outbox":
        return self.filter(state=Outgoing.State.PENDING)

    def bulletins(self) -> "Outbox":
        """The opening post and the reports, as far as they are out."""
        return self.filter(kind__in=Outgoing.BULLETINS, state=Outgoing.State.SENT)


class Outgoing(models.Model):
    """A post to be made once. It is written in the transaction that causes it, and delivered afterwards."""

    class Kind(models.TextChoices):
        OPENING = "opening"
        REPORT = "report"
        NOTICE = "notice"
        RECEIPT = "receipt"
        NEWS = "news"  # what a turn told one player alone
        ALARM = "alarm"  # the game is held up, perhaps by the very announcement that is next

    BULLETINS = (Kind.OPENING, Kind.REPORT)  # each opens a turn
    # Announcements go out strictly in order. The rest are letters, which wait for nothing and hold nothing up.
    ANNOUNCEMENTS = (*BULLETINS, Kind.NOTICE)

    class State(models.TextChoices):
        PENDING = "pending"
        SENT = "sent"
        CANCELLED = "cancelled"  # its result was rolled back before it went out

    game = models.ForeignKey(Game, models.CASCADE, related_name="outbox")
    kind = models.CharField(max_length=10, choices=Kind)
    marker = models.CharField(max_length=40)
    result = models.ForeignKey(Result, models.CASCADE, null=True, related_name="+")  # that it tells of
    to = models.CharField(max_length=100, blank=True)  # the account that gets it privately
    answers = models.CharField(max_length=100, blank=True)  # the forum's id of the post that it answers
    # That of an opening or a report is made at delivery, as it names the next deadline.
    document = models.JSONField(null=True)

    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    created_at = models.DateTimeField(default=clock.now)
    attempts = models.PositiveIntegerField(default=0)  # the last one's number is its sender's claim
    failures = models.PositiveIntegerField(default=0)
    not_before = models.DateTimeField(default=clock.now)
    claimed = models.BooleanField(default=False)  # not_before is no mere pause, and must not be cut short
    error = models.TextField(blank=True)
    forum_id = models.CharField(max_length=100, blank=True)  # of its first part
    sent_at = models.DateTimeField(null=True)

    objects = Outbox.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "marker"], name="one_post_for_a_marker")]
        indexes = [
            models.Index(fields=["game"], condition=models.Q(state="pending"), name="pending_posts"),
            models.Index(fields=["game", "kind"], name="posts_of_a_kind"),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.marker}"

    def earliest(self, game: Game) -> datetime:
        """When it can first have been posted. After a restore, that is before it was queued."""
        return min(self.created_at, game.restored_from or self.created_at) if self.may_be_out(game) else self.created_at

    def may_be_out(self, game: Game) -> bool:
        """Whether the service may have posted it between the backup and the restore."""
        return game.restored_from is not None and (game.rejoined_at is None or self.created_at <= game.rejoined_at)


class Part(models.Model):
    """As much of an Outgoing as makes one post in the forum."""

    class State(models.TextChoices):
        UNSENT = "unsent"
        SENDING = "sending"  # or sent with no answer: it must be looked for
        HELD = "held"  # for moderation
        DOUBTFUL = "doubtful"  # the GM must say
        OUT = "out"

    post = models.ForeignKey(Outgoing, models.CASCADE, related_name="parts")
    marker = models.CharField(max_length=40)
    place = models.CharField(max_length=20, blank=True)  # "2 of 3"; blank for an only part
    document = models.JSONField()
    written_at = models.DateTimeField(default=clock.now)
    state = models.CharField(max_length=10, choices=State, default=State.UNSENT)
    losses = models.PositiveIntegerField(default=0)  # sends that got no answer and left no post
    unseen_at = models.DateTimeField(null=True)  # the last time that it was held or doubtful, and hidden from players
    forum_id = models.CharField(max_length=100, blank=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.marker

    def load_document(self) -> Document:
        return msgspec.convert(self.document, Document)


class Picture(models.Model):
    """A map. It lies in the database, so that workers and pages need no shared disk."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="pictures")
    name = models.CharField(max_length=40)  # the marker of its post, so nobody can ask for it before that is out
    png = models.BinaryField()
    upload = models.JSONField(null=True)  # none if the forum would not take it
    uploaded_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_picture_for_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.game_id, self.name])
