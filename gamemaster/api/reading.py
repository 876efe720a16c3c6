"""What anyone may read. A player's token adds what that player may know."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from gamemaster.api import shapes
from gamemaster.api.base import View, operation
from gamemaster.engine import storage
from gamemaster.engine.view import witnessed
from gamemaster.games.people import teams
from gamemaster.games.records import export, published
from gamemaster.reports.markup import render

PNG = (200, "image/png")


class Game(View):
    @operation("get_game", shapes.GameSerializer)
    def get(self, request: Request, game: int) -> Response:
        return Response(shapes.GameSerializer(self.game()).data)


class Position(View):
    @operation("get_position", shapes.PositionSerializer)
    def get(self, request: Request, game: int) -> Response:
        """The position now, as the caller may know it."""
        found = self.game()
        names = teams.names_for_reports(found)
        return Response(shapes.position_for(found.load_match(), found.load_position(), self.viewer(found), names))


class Map(View):
    @operation("get_map", OpenApiTypes.BINARY, status=PNG)
    def get(self, request: Request, game: int) -> HttpResponse:
        """The latest public map."""
        return HttpResponse(published.latest_map(self.game()), content_type="image/png")


class Export(View):
    @operation("get_export", OpenApiTypes.OBJECT)
    def get(self, request: Request, game: int) -> HttpResponse:
        """The public record, which `gamemaster verify` checks."""
        return HttpResponse(export.encoded(self.game()), content_type="application/json")


class Acts(View):
    @operation("list_acts", shapes.ActSerializer(many=True))
    def get(self, request: Request, game: int) -> Response:
        """What the GM has done, oldest first."""
        return self.page_of(self.game().acts.all(), shapes.ActSerializer)


class Turns(View):
    @operation("list_turns", shapes.TurnSerializer(many=True))
    def get(self, request: Request, game: int) -> Response:
        """The turns whose reports are out, oldest first."""
        results = published.results(self.game()).defer("before", "submissions", "events", "after")
        return self.page_of(results, shapes.TurnSerializer)


class TurnReport(View):
    @operation("get_turn_report", shapes.ReportSerializer)
    def get(self, request: Request, game: int, turn: int) -> Response:
        report = published.report(self.result(self.game()))
        return Response({"text": render(report, "text"), "html": render(report, "html")})


class TurnPosition(View):
    @operation("get_turn_position", shapes.PositionSerializer)
    def get(self, request: Request, game: int, turn: int) -> Response:
        """The position after that turn, as the caller may know it."""
        found = self.game()
        result = self.result(found)
        after = storage.load_position(result.after)
        names = teams.names_for_reports(found)
        return Response(shapes.position_for(found.load_match(result.options), after, self.viewer(found), names))


class TurnEvents(View):
    @operation("list_turn_events", shapes.EventSerializer(many=True))
    def get(self, request: Request, game: int, turn: int) -> Response:
        """What happened in that turn, in order, as far as the caller may know."""
        found = self.game()
        events = []
        for event in witnessed(storage.load_events(self.result(found).events), self.viewer(found)):
            details = {name: value for name, value in storage.dump(event).items() if name not in ("public", "told")}
            events.append({"kind": details.pop("kind"), "public": event.public, "details": details})
        return self.page_of(events, shapes.EventSerializer)


class TurnMap(View):
    @operation("get_turn_map", OpenApiTypes.BINARY, status=PNG)
    def get(self, request: Request, game: int, turn: int) -> HttpResponse:
        found = self.game()
        return HttpResponse(published.map_of(found, self.result(found)), content_type="image/png")
