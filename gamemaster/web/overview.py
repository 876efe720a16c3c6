"""A game's public pages. They show the same to everyone."""

import hashlib

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.engine.events import BattleFought
from gamemaster.engine.view import witnessed
from gamemaster.games.models import Game, Result
from gamemaster.games.people import rulings
from gamemaster.games.records import export, published
from gamemaster.play import telling
from gamemaster.play.rolls import rolled_again
from gamemaster.reports.document import Document
from gamemaster.web import chart
from gamemaster.web.frame import frame, in_play, nations


@require_safe
@never_cache
def overview(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    context = frame(game, "overview") | {"nations": nations(game), "notes": in_play(game)}
    numbers = published.results(game).values_list("turn__number", flat=True)
    first, last = numbers.first(), numbers.last()
    if first is not None and last is not None:
        result = _result(game, request.GET.get("turn", str(last)))
        context |= {
            "first": first,
            "last": last,
            "shown": result.turn.number,
            "map_name": published.map_name(result),
            "report": published.report(result),
            "acts": game.acts.filter(turn=result.turn.number + 1, undone=False).exclude(kind="start")[:50],
            "has_dice": bool(_battles(result)),
            "charts": chart.charts(game, first, last),
        }
    return render(request, "web/overview.html", context)


@require_safe
@never_cache
def rules(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    in_force = Document(tuple(telling.rules_in_force(game.load_match())))
    amendments = rulings.amendments_of(game)
    return render(request, "web/rules.html", frame(game, "rules") | {"rules": in_force, "amendments": amendments})


@require_safe
@never_cache
def dice(request: HttpRequest, game_id: int, number: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    result = _result(game, str(number))
    sides, kept = storage.load_position(result.after).sides, result.kept
    battles = [
        {
            "battle": battle,
            "seed": kept.get(battle.stream, result.seed),
            "is_kept": battle.stream in kept,
            "attacker": sides[battle.attacker],
            "defender": sides[battle.defender],
            "dice": rolled_again(battle, kept.get(battle.stream, result.seed)),
        }
        for battle in _battles(result)
    ]
    seeds = [(seed, commitment(seed)) for seed in dict.fromkeys([result.seed, *kept.values()])]
    context = {"number": number, "seeds": seeds, "battles": battles}
    return render(request, "web/dice.html", frame(game, "") | context)


@require_safe
@cache_control(no_cache=True)
def latest_map(request: HttpRequest, game_id: int) -> HttpResponseBase:
    """An address that a forum's first post can show for the whole game."""
    png = published.latest_map(get_object_or_404(published.games(), pk=game_id))
    tag = f'"{hashlib.sha256(png).hexdigest()[:32]}"'
    picture = HttpResponse(png, content_type="image/png", headers={"ETag": tag})
    return get_conditional_response(request, tag, response=picture) or picture


@require_safe
@never_cache
def download(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    headers = {"Content-Disposition": f'attachment; filename="game-{game.pk}.json"'}
    return HttpResponse(export.encoded(game), content_type="application/json", headers=headers)


def _result(game: Game, number: str) -> Result:
    is_number = number.isascii() and number.isdigit() and len(number) < 10
    return get_object_or_404(published.results(game), turn__number=int(number) if is_number else -1)


def _battles(result: Result) -> list[BattleFought]:
    events = witnessed(storage.load_events(result.events))
    return [event for event in events if isinstance(event, BattleFought) and event.rolls]
