"""Creating a game, and the GM's acts. Each is one call to `games`, which logs and announces it."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from rest_framework import serializers as s
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from gamemaster.api.base import View, operation
from gamemaster.api.shapes import GameSerializer, Shape
from gamemaster.games import acts, founding


class NewGameSerializer(Shape):
    title = s.CharField(max_length=100)
    options = s.DictField(default=dict, help_text='Such as {"preset": "redrisk"}.')
    turn_minutes = s.IntegerField(min_value=1, max_value=founding.LONGEST_TURN // timedelta(minutes=1), default=1440)
    time_zone = s.CharField(max_length=64, default="UTC")
    bots = s.IntegerField(min_value=0, max_value=100, default=0)


class Games(View):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @operation("list_games", GameSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Oldest first."""
        return self.page_of(self.games().select_related("gm").order_by("pk"), GameSerializer)

    @operation("create_game", GameSerializer, NewGameSerializer, status=201)
    def post(self, request: Request) -> Response:
        """A game in the built-in thread, which only its GM sees until it is started."""
        if not self.user.is_staff:
            raise PermissionDenied("Only a GM's account can create a game.")
        wish = self.given(NewGameSerializer)
        game = founding.create_game(self.user, turn_length=timedelta(minutes=wish.pop("turn_minutes")), **wish)
        return Response(GameSerializer(game).data, status=201)


class ActOnTurnSerializer(Shape):
    turn = s.IntegerField(min_value=0, source="number", help_text="The open turn. A stale act is refused.")
    reason = s.CharField(max_length=500, allow_blank=True, default="", help_text="It is announced with the act.")


class SeatSerializer(ActOnTurnSerializer):
    side = s.CharField(max_length=20)


def _act(name: str, perform: Callable[..., Any], shape: type[Shape] | None, what: str) -> Callable[..., Any]:
    class Act(View):
        __doc__ = what
        permission_classes = [IsAuthenticated]

        @operation(name.replace("-", "_"), GameSerializer, shape)
        def post(self, request: Request, game: int) -> Response:
            if self.game().gm_id != self.user.pk or not self.user.is_staff:
                raise PermissionDenied("Only the game's GM can do that.")
            perform(game, self.user, **(self.given(shape) if shape else {}))
            return Response(GameSerializer(self.game()).data)

    return Act.as_view()


ACTS = {
    name: _act(name, *rest)
    for name, *rest in (
        ("start", acts.start, None, "Make the opening post."),
        ("pause", acts.pause, ActOnTurnSerializer, "Stop the clock. Orders are still taken."),
        ("resume", acts.resume, ActOnTurnSerializer, "Start the clock again."),
        ("resolve", acts.resolve_now, ActOnTurnSerializer, "Close the turn now. Its report follows in moments."),
        ("end", acts.end, ActOnTurnSerializer, "End the game as it stands."),
    )
}
