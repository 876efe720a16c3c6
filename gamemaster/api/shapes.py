"""What the API gives. Each field is named here, so that nothing new leaves by accident."""

from typing import Any

from rest_framework import serializers as s

from gamemaster.engine.dice import commitment
from gamemaster.engine.position import EMPTY, Position
from gamemaster.games.models import Game, Result
from gamemaster.play import telling
from gamemaster.play.match import Match
from gamemaster.reports.document import Document, Paragraph
from gamemaster.reports.markup import render
from gamemaster.reports.standings import standings


class Shape(s.Serializer[Any]):
    pass


class ErrorSerializer(Shape):
    detail = s.CharField()


class CurrentTurnSerializer(Shape):
    number = s.IntegerField()
    deadline = s.DateTimeField(allow_null=True, help_text="Null while the clock is stopped.")
    open = s.SerializerMethodField(help_text="Whether it takes orders.")

    def get_open(self, turn: Any) -> bool:
        return bool(turn.state == turn.State.OPEN)


class GameSerializer(Shape):
    id = s.IntegerField()
    title = s.CharField()
    status = s.ChoiceField(Game.Status.choices)
    gm = s.CharField(source="gm.username")
    options = s.DictField()
    revision = s.IntegerField(help_text="Each rollback raises it.")
    turn = CurrentTurnSerializer(source="current_turn", allow_null=True)


class TurnSerializer(Shape):
    number = s.IntegerField(source="turn.number")
    revision = s.IntegerField()
    resolved_at = s.DateTimeField()
    seed = s.CharField()
    seed_hash = s.SerializerMethodField()

    def get_seed_hash(self, result: Result) -> str:
        return commitment(result.seed)


class ReportSerializer(Shape):
    text = s.CharField()
    html = s.CharField()


class CardSerializer(Shape):
    name = s.CharField(allow_blank=True, help_text="Blank if the caller may not see it.")
    territory = s.CharField(allow_null=True)


class NationSerializer(Shape):
    side = s.CharField()
    name = s.CharField()
    colour = s.CharField(allow_blank=True)
    land = s.IntegerField()
    units = s.IntegerField()
    income = s.IntegerField()
    cards = CardSerializer(many=True)


class TerritorySerializer(Shape):
    name = s.CharField()
    continent = s.CharField()
    neighbours = s.ListField(child=s.CharField())
    side = s.CharField(allow_null=True)
    units = s.IntegerField()


class PositionSerializer(Shape):
    turn = s.IntegerField(help_text="The turn that is played from it.")
    you = s.CharField(allow_null=True, help_text="The caller's side.")
    over = s.BooleanField()
    winners = s.ListField(child=s.CharField())
    awaited = s.ListField(child=s.CharField(), help_text="The sides whose turn it is.")
    nations = NationSerializer(many=True, help_text="Those still in the game, the leader first.")
    territories = TerritorySerializer(many=True)
    notes = s.ListField(child=s.CharField(), help_text="What the rules have in play, in words.")


class EventSerializer(Shape):
    kind = s.CharField(help_text="Rules may bring new kinds.")
    public = s.BooleanField()
    details = s.DictField(help_text="As in the export.")


class ActSerializer(Shape):
    turn = s.IntegerField()
    time = s.DateTimeField()
    text = s.CharField()
    changes = s.ListField(child=s.CharField())
    reason = s.CharField(allow_blank=True)
    undone = s.BooleanField(help_text="By a rollback.")


class OrderSerializer(Shape):
    line = s.CharField()
    note = s.CharField(allow_blank=True, help_text="An attack's chance, in words.")


class ProblemSerializer(Shape):
    quote = s.CharField(allow_blank=True)
    why = s.CharField()
    readings = s.ListField(child=s.CharField())


class ReceiptSerializer(Shape):
    turn = s.IntegerField()
    read = s.ListField(child=s.CharField(), source="orders", help_text="The orders found in this text.")
    orders = OrderSerializer(many=True, source="standing", help_text="All of the caller's, as they now stand.")
    time = s.DateTimeField(allow_null=True, help_text="From when they count.")
    problems = ProblemSerializer(many=True)
    warnings = s.ListField(child=s.CharField())


def position_for(match: Match, position: Position, viewer: str | None, players: dict[str, str]) -> Any:
    table = match.table_for(position, viewer)
    nations = [
        {
            "side": row.side,
            "name": table.sides[row.side].name,
            "colour": table.sides[row.side].colour,
            "land": len(row.land),
            "units": row.units,
            "income": row.income,
            "cards": row.hand,
        }
        for row in standings(table)
    ]
    territories = [
        {
            "name": name,
            "continent": table.board.continent_of[name].name,
            "neighbours": table.board.neighbours[name],
            "side": table.places.get(name, EMPTY).owner,
            "units": table.places.get(name, EMPTY).units,
        }
        for name in table.board.territories
    ]
    lines = telling.notes(match, position, viewer, players)
    notes = [render(Document((Paragraph(line),)), "text").strip() for line in lines]
    seen: dict[str, Any] = {"turn": position.turn, "you": viewer, "over": position.over, "winners": position.winners}
    seen |= {"awaited": match.awaited(position), "nations": nations, "territories": territories, "notes": notes}
    return PositionSerializer(seen).data
