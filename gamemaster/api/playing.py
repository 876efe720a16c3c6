"""Signing up and giving orders. No request names a player: it is always the token's."""

from rest_framework import serializers as s
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from gamemaster.api.base import View, operation
from gamemaster.api.shapes import ReceiptSerializer, Shape
from gamemaster.games.incoming import order_box, posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player


class OrdersSerializer(Shape):
    turn = s.IntegerField(min_value=0, help_text="Orders for any turn but the open one are refused.")
    text = s.CharField(max_length=posting.MAX_LENGTH, help_text="Canonical lines, or the player's own words.")


class SignUpSerializer(Shape):
    name = s.RegexField(r'^[^"\r\n]+$', max_length=40)
    territories = s.ListField(child=s.CharField(max_length=100), max_length=20, help_text="First choice first.")
    colour = s.RegexField(r"^#[0-9a-fA-F]{6}$")


class PlayerView(View):
    permission_classes = [IsAuthenticated]

    def seat(self) -> tuple[Game, Player]:
        game = self.game()
        player = self.player(game)
        if player is None:
            raise PermissionDenied("You are not a player in this game.")
        return game, player


class SignUps(PlayerView):
    @operation("sign_up", ReceiptSerializer, SignUpSerializer)
    def post(self, request: Request, game: int) -> Response:
        """Posts the sign-up in the game's thread. The receipt's problems say if it will be refused."""
        found, wish = self.game(), self.given(SignUpSerializer)
        if not found.has_own_thread:
            raise RefusedError("This game is played on a forum. Sign up in its thread.")
        return Response(ReceiptSerializer(order_box.sign_up(found, self.user, **wish)).data)


class Orders(PlayerView):
    @operation("get_orders", ReceiptSerializer)
    def get(self, request: Request, game: int) -> Response:
        """The caller's orders as they stand."""
        answer = order_box.current(*self.seat())
        if answer is None:
            raise RefusedError("No turn is open.")
        return Response(ReceiptSerializer(answer.receipt).data)

    @operation("send_orders", ReceiptSerializer, OrdersSerializer)
    def post(self, request: Request, game: int) -> Response:
        """Counts as a private message sent now."""
        (found, player), sent = self.seat(), self.given(OrdersSerializer)
        return Response(ReceiptSerializer(order_box.send(found.pk, player.pk, sent["turn"], sent["text"]).receipt).data)


class DryRun(PlayerView):
    @operation("dry_run_orders", ReceiptSerializer, OrdersSerializer)
    def post(self, request: Request, game: int) -> Response:
        """The receipt that these orders would get. Nothing is stored."""
        (found, player), sent = self.seat(), self.given(OrdersSerializer)
        return Response(ReceiptSerializer(order_box.try_out(found, player, sent["turn"], sent["text"]).receipt).data)
