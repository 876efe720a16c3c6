"""Creating a game, and the GM's acts. Each is one call to `games`, which logs and announces it."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from rest_framework import serializers as s
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from gamemaster.api.base import View, operation
from gamemaster.api.shapes import GameSerializer, Shape
from gamemaster.games import acts
from gamemaster.games.incoming import posting
from gamemaster.games.setup import founding
from gamemaster.play.edits import MAX_UNITS, Edit, Garrison

MOST_MINUTES = 100_000  # only keeps the arithmetic safe; `games` has the real limits


class NewGameSerializer(Shape):
    title = s.CharField(max_length=100)
    options = s.DictField(default=dict, help_text='Such as {"preset": "redrisk"}.')
    turn_minutes = s.IntegerField(min_value=1, max_value=MOST_MINUTES, default=1440)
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
    turn = s.IntegerField(min_value=0, help_text="The open turn. A stale act is refused.")
    revision = s.IntegerField(min_value=1, required=False, help_text="The game's. If given, it too must be current.")
    reason = s.CharField(max_length=500, allow_blank=True, default="", help_text="It is announced with the act.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        turn, revision = attrs.pop("turn"), attrs.pop("revision", None)
        return attrs | {"number": acts.At(turn, revision) if revision else turn}


class ExtendSerializer(ActOnTurnSerializer):
    deadline = s.DateTimeField(help_text="As it is now, so that a request that is sent twice extends it once.")
    minutes = s.IntegerField(min_value=1, max_value=MOST_MINUTES)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        extra = timedelta(minutes=attrs.pop("minutes"))
        return super().validate(attrs) | {"extra": extra}


class ResolveAgainSerializer(ActOnTurnSerializer):
    reopen = s.BooleanField(default=False, help_text="Take new orders for the turn, with all new dice.")


class RollBackSerializer(ResolveAgainSerializer):
    to = s.IntegerField(min_value=0, max_value=2**30, help_text="The first turn to be undone.")


class SetOrdersSerializer(ActOnTurnSerializer):
    side = s.CharField(max_length=20)
    text = s.CharField(max_length=posting.MAX_LENGTH)
    secret = s.BooleanField(default=False, help_text="Keep them out of the announcement.")


class ChangeRulesSerializer(ActOnTurnSerializer):
    options = s.DictField(source="changes", help_text="Those that are to change.")


class GarrisonSerializer(Shape):
    side = s.CharField(max_length=20, allow_null=True)
    units = s.IntegerField(min_value=0, max_value=MAX_UNITS)


class ChangeBoardSerializer(ActOnTurnSerializer):
    land = s.DictField(child=GarrisonSerializer(), help_text="By territory. Others stay as they are.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        edit = Edit({name: Garrison(**garrison) for name, garrison in attrs.pop("land").items()})
        return super().validate(attrs) | {"edit": edit}


class SeatBotSerializer(ActOnTurnSerializer):
    side = s.CharField(max_length=20, help_text="One whose player is absent or has resigned.")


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
        ("extend", acts.extend, ExtendSerializer, "Put the deadline off."),
        ("set-orders", acts.set_orders, SetOrdersSerializer, "Enter or correct a player's whole set of orders."),
        ("change-board", acts.change_board, ChangeBoardSerializer, "Set owners and units."),
        ("change-rules", acts.change_options, ChangeRulesSerializer, "Once orders are in, it waits for the next turn."),
        ("seat-bot", partial(acts.fill_seat, player_id=None), SeatBotSerializer, "Give a vacant seat to a bot."),
        ("roll-back", acts.roll_back, RollBackSerializer, "Undo turns. Unless reopened, it waits for resolve-again."),
        ("resolve-again", acts.resolve_again, ResolveAgainSerializer, "Let a turn that was rolled back go on."),
        ("end", acts.end, ActOnTurnSerializer, "End the game as it stands."),
    )
}
