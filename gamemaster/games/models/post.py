"""What players wrote, as we read it from their forum."""

from django.db import models
from selectolax.lexbor import LexborHTMLParser

from gamemaster.games.models.game import Game, Player
from gamemaster.games.models.turn import Turn
from orders.reading import Reading, load_reading


class Post(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="posts")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="posts")  # the one in which it was first made
    player = models.ForeignKey(Player, models.CASCADE, related_name="posts")
    forum_id = models.CharField(max_length=100)
    private = models.BooleanField(default=False)
    chat = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "forum_id"], name="one_row_for_a_post")]

    def __str__(self) -> str:
        return f"Post {self.forum_id}"


class PostVersion(models.Model):
    """One wording of a post, and its reading, which is never made again."""

    class Verdict(models.TextChoices):
        COUNTED = "counted"
        LATE = "late"
        DOUBTFUL = "doubtful"  # it may be from either side of the deadline; the turn waits for the GM
        VOID = "void"  # its author has changed seats since

    post = models.ForeignKey(Post, models.CASCADE, related_name="versions")
    side = models.CharField(max_length=20)  # its author's at the time
    text = models.TextField()
    markup = models.CharField(max_length=10)
    time = models.DateTimeField()  # from when it counts
    forum_time = models.DateTimeField()  # the forum's time of the post, or of its last marked edit
    seen_at = models.DateTimeField()  # when the read that found it began
    reading = models.JSONField()
    verdict = models.CharField(max_length=10, choices=Verdict)

    class Meta:
        ordering = ["time", "id"]

    def __str__(self) -> str:
        return f"{self.post} at {self.time}"

    def load_reading(self) -> Reading:
        return load_reading(self.reading)

    @property
    def touches_orders(self) -> bool:
        """Whether it gives orders, or takes any back."""
        reading = self.load_reading()
        return bool(reading.orders or reading.cancels or reading.undo)

    @property
    def is_talk(self) -> bool:
        """Whether it does not even try to."""
        return not (self.touches_orders or self.load_reading().problems)

    @property
    def as_written(self) -> str:
        """For the GM to read. Nobody typed a forum's HTML, so its tags are left out."""
        return LexborHTMLParser(self.text).text(separator="\n", strip=True) if self.markup == "html" else self.text


class SubmittedOrder(models.Model):
    """One line of a player's orders as they now stand: a projection of the turn's readings, for queries."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="orders")
    side = models.CharField(max_length=20)
    line = models.TextField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        # Not the line, which may be secret.
        return f"An order of {self.side}"
