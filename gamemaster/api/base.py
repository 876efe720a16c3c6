"""What the API's views share."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response

from gamemaster.api.shapes import ErrorSerializer, Shape
from gamemaster.games.models import Game, Player, Result
from gamemaster.games.people import links, teams
from gamemaster.games.records import published


def operation(name: str, gives: Any, takes: Any = None, status: Any = 200) -> Callable[[Any], Any]:
    errors = dict.fromkeys((400, 401, 403, 404, 409, 415, 429), ErrorSerializer)
    return extend_schema(operation_id=name, request=takes, responses={status: gives, **errors})


class OneFormat(BaseContentNegotiation):
    """Each address has one format, so asking for a map as image/png is no error."""

    def select_parser(self, request: Request, parsers: Any) -> Any:
        return next((each for each in parsers if request.content_type.startswith(each.media_type)), None)

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class View(GenericAPIView[Any]):
    content_negotiation_class = OneFormat

    @property
    def user(self) -> User:
        """Only where the permissions ask for a token."""
        return cast(User, self.request.user)

    def games(self) -> QuerySet[Game]:
        """A draft is seen by its GM alone."""
        return Game.objects.filter(Q(pk__in=published.games()) | Q(gm=self.request.user.pk or 0))

    def game(self) -> Game:
        return get_object_or_404(self.games(), pk=self.kwargs["game"])

    def result(self, game: Game) -> Result:
        return get_object_or_404(published.results(game), turn__number=self.kwargs["turn"])

    def player(self, game: Game) -> Player | None:
        return links.player_of(game, self.user) if self.request.user.is_authenticated else None

    def viewer(self, game: Game) -> str | None:
        player = self.player(game)
        return teams.side_of(game, player) if player else None

    def given(self, shape: type[Shape]) -> dict[str, Any]:
        form = shape(data=self.request.data)
        form.is_valid(raise_exception=True)
        return dict(form.validated_data)

    def page_of(self, items: Any, shape: type[Shape]) -> Response:
        return self.get_paginated_response(shape(self.paginate_queryset(items), many=True).data)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)
