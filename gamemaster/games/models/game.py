"""A game, the people in it, its land, and what its GM has done."""

import hmac
from collections.abc import Sequence
from datetime import time, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse

from gamemaster.engine import storage
from gamemaster.engine.events import Event
from gamemaster.engine.position import Position
from gamemaster.games import clock
from gamemaster.games.running.pace import Pace
from gamemaster.play import telling
from gamemaster.play.match import Match
from maps.artwork import Artwork, Layout
from maps.board import Board
from maps.scene import Scene

if TYPE_CHECKING:
    from gamemaster.games.models.turn import Turn


class Game(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft", "Not started"
        RUNNING = "running"
        PAUSED = "paused"
        FINISHED = "finished"

    class Venue(models.TextChoices):
        THREAD = "thread"  # the built-in one
        FORUM = "forum"  # it has a Connection
        SAVED = "saved"  # it has a SavedForum

    title = models.CharField(max_length=100)
    gm = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="games", verbose_name="GM")
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    # Nearly every job asks where the game is played. It is set with the row that it names, until the game starts.
    venue = models.CharField(max_length=10, choices=Venue, default=Venue.THREAD)
    created_at = models.DateTimeField(default=clock.now)
    options = models.JSONField()
    next_options = models.JSONField(null=True)  # announced, and in force from the next turn
    board = models.JSONField()
    revision = models.PositiveIntegerField(default=1)  # each rollback raises it

    # See Pace.
    turn_length = models.DurationField(default=timedelta(days=1))
    time_zone = models.CharField(max_length=64, default="UTC")
    times = models.JSONField(default=list)  # as "20:00"
    weekdays = models.JSONField(default=list)
    minimum_gap = models.DurationField(null=True)
    resolves_early = models.BooleanField(default=False)
    reminders = models.JSONField(default=list)  # in seconds
    # Each turn's clock starts only when a person sends orders, so that bots never play on with nobody there.
    waits_for_people = models.BooleanField(default=False)
    # As last published. A newer one may be waiting in a Result.
    position = models.JSONField()
    format = models.PositiveIntegerField()  # of the position, and of the events of the game's acts
    # Every seed and marker of the game derives from this, which is never shown.
    root_seed = models.CharField(max_length=64, editable=False)

    read_at = models.DateTimeField(null=True)  # when the last complete read of the thread began
    read_due = models.DateTimeField(null=True)  # when to read it again
    queued_until = models.DateTimeField(null=True)  # the tick's lease: until then it queues nothing more for this game
    queued_since = models.DateTimeField(null=True)  # a job has waited for a worker since then
    ticket = models.PositiveBigIntegerField(default=0)  # how many jobs have begun; only one that names it may be next
    working = models.BooleanField(default=False)  # the last job that began has not ended
    failures = models.PositiveIntegerField(default=0)  # of jobs, in a row
    trouble = models.TextField(blank=True)  # why the last job failed, for the GM

    # Of a game on another forum, after a restore: when the backup was made, and when we caught up with the thread.
    restored_from = models.DateTimeField(null=True)
    rejoined_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("thread", args=[self.pk])

    def load_match(self, options: dict[str, Any] | None = None) -> Match:
        """The game's rules; or, given a result's options, those of that turn."""
        return _match(msgspec.json.encode(options or self.options), msgspec.json.encode(self.board))

    def load_position(self) -> Position:
        return storage.load_position(self.position)

    def scene(
        self, match: Match, position: Position, events: Sequence[Event], title: str, viewer: str | None = None
    ) -> Scene:
        """As `telling.scene`, with the artwork of the GM's own board if the game has one. Every map starts here."""
        scene, own = telling.scene(match, position, events, title, viewer), OwnBoard.objects.filter(game=self).first()
        return msgspec.structs.replace(scene, artwork=own.load_artwork()) if own else scene

    def load_pace(self) -> Pace:
        return Pace(
            turn_length=self.turn_length,
            time_zone=self.time_zone,
            times=tuple(map(time.fromisoformat, self.times)),
            weekdays=tuple(self.weekdays or range(7)),
            minimum_gap=self.minimum_gap,
            resolves_early=self.resolves_early,
            reminders=tuple(timedelta(seconds=seconds) for seconds in self.reminders),
        )

    def set_pace(self, pace: Pace) -> None:
        """The caller saves the game."""
        self.turn_length, self.time_zone = pace.turn_length, pace.time_zone
        self.times = sorted({f"{each:%H:%M}" for each in pace.times})
        self.weekdays = sorted(set(pace.weekdays))
        self.minimum_gap, self.resolves_early = pace.minimum_gap, pace.resolves_early
        self.reminders = sorted({round(before.total_seconds()) for before in pace.reminders}, reverse=True)

    def current_turn(self) -> "Turn | None":
        """The turn that opened last; its report may be out, if the game is over. None before the opening post."""
        return self.turns.filter(opened_at__isnull=False).order_by("-number").first()

    def latest_map(self) -> str:
        """The address of the map that was posted last; blank before the opening post."""
        marker = self.outbox.bulletins().exclude(result__current=False).values_list("marker", flat=True).last()
        return reverse("picture", args=[self.pk, marker]) if marker else ""

    def set_venue(self, venue: Venue) -> None:
        self.venue = venue
        self.save(update_fields=["venue"])

    @property
    def has_own_thread(self) -> bool:
        return self.venue == Game.Venue.THREAD

    @property
    def card_seed(self) -> str:
        """It drives the secret draws, and is revealed when the game ends."""
        return self.secret("cards")

    def secret(self, purpose: str) -> str:
        """64 hex digits that nobody can foresee, and that give away no other secret of the game."""
        return hmac.new(self.root_seed.encode(), purpose.encode(), "sha256").hexdigest()


@lru_cache(maxsize=32)
def _match(options: bytes, board: bytes) -> Match:
    """A match never changes, and works out its borders and phrases once, so games with the same rules share one."""
    return Match(msgspec.json.decode(options), msgspec.json.decode(board, type=Board))


class OwnBoard(models.Model):
    """The artwork of a board that the GM made. It is large, so it lies beside the game's row and not in it."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="own_board")
    layout = models.JSONField()
    index = models.BinaryField()
    overlay = models.BinaryField()

    def __str__(self) -> str:
        return f"The board of {self.game}"

    def load_artwork(self) -> Artwork:
        return Artwork(msgspec.convert(self.layout, Layout), bytes(self.index), bytes(self.overlay))


class Player(models.Model):
    """A forum account that has written in the game, or a bot. Sides own units; players fill their seats."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="players")
    account = models.CharField(max_length=100)  # the forum's id for them
    name = models.CharField(max_length=200)  # the forum's name for them
    side = models.CharField(max_length=20)  # the engine's key for them; see `teams.side_of` for their side's
    is_bot = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "account"], name="one_player_for_an_account"),
            models.UniqueConstraint(fields=["game", "side"], name="one_player_in_a_seat"),
        ]

    def __str__(self) -> str:
        return self.name


class Territory(models.Model):
    """A projection of Game.position as the public sees it, for queries. The position is the authority."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="territories")
    name = models.CharField(max_length=100)
    side = models.CharField(max_length=20, blank=True)  # blank while unclaimed
    units = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "territories"
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_row_for_a_territory")]

    def __str__(self) -> str:
        return self.name


class Act(models.Model):
    """Something that the GM did, as it was announced."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="acts")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    time = models.DateTimeField(default=clock.now)
    turn = models.PositiveIntegerField()
    kind = models.CharField(max_length=20)
    text = models.TextField()
    reason = models.TextField(blank=True)
    changes = models.JSONField(default=list)  # what it changed, as lines of the announcement
    events = models.JSONField(default=list)  # what it changed in the position; not all of them are public
    undone = models.BooleanField(default=False)  # a rollback went back past it, so its events no longer hold
    # Stands for what was asked, where the outcome could not tell a request that is sent twice from a new one.
    fingerprint = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
