"""The desk's pages. Any staff user may run games, and sees only their own."""

from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control

from gamemaster.games.desk import board_forms, course_forms, overview, player_forms
from gamemaster.games.desk.act_form import ActForm
from gamemaster.games.desk.fields import preset_values
from gamemaster.games.desk.founding_forms import FoundingForm, NewGameForm, TakeOverForm
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game
from gamemaster.games.records import published
from gamemaster.games.records.published import GAMES_A_PAGE, LIVE_FIRST
from gamemaster.play.holdings import HoldingsError
from gamemaster.rules.options import OptionError
from maps.custom import BoardError

MOST_MISTAKES = 30

ACTS: dict[str, type[ActForm]] = {
    "start": course_forms.StartForm,
    "resolve": course_forms.ResolveForm,
    "pause": course_forms.PauseForm,
    "resume": course_forms.ResumeForm,
    "extend": course_forms.ExtendForm,
    "schedule": course_forms.ScheduleForm,
    "rules": course_forms.RulesForm,
    "roll-back": course_forms.RollBackForm,
    "resolve-again": course_forms.ResolveAgainForm,
    "reopen": course_forms.ReopenForm,
    "end": course_forms.EndForm,
    "orders": player_forms.OrdersForm,
    "doubt": player_forms.DoubtForm,
    "seat": player_forms.SeatForm,
    "link": player_forms.LinkForm,
    "look": player_forms.LookForm,
    "preview": player_forms.PreviewForm,
    "board": board_forms.BoardForm,
    "seating": board_forms.SeatingForm,
}


def gm_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def own_game(request: HttpRequest, game_id: int) -> Game:
    return get_object_or_404(Game, pk=game_id, gm=gm_of(request))


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return render(request, f"admin/{template}.html", admin.site.each_context(request) | context)


def games(request: HttpRequest) -> HttpResponse:
    listed = Paginator(gm_of(request).games.order_by(*LIVE_FIRST), GAMES_A_PAGE).get_page(request.GET.get("page"))
    cards = [overview.summary(game) for game in listed]
    return page(request, "games/games", {"title": "Your games", "page": listed, "cards": cards})


def new_game(request: HttpRequest) -> HttpResponse:
    return _found(request, NewGameForm, "New game", "games/new_game")


def take_over(request: HttpRequest) -> HttpResponse:
    return _found(request, TakeOverForm, "Take over a game", "games/take_over")


def desk(request: HttpRequest, game_id: int) -> HttpResponse:
    game = own_game(request, game_id)
    return page(
        request, "games/desk", {"title": game.title, "map": overview.map_version(game), **overview.overview(game)}
    )


def pulse(request: HttpRequest, game_id: int) -> JsonResponse:
    return JsonResponse({"pulse": overview.pulse(own_game(request, game_id))})


@cache_control(private=True, max_age=24 * 3600)
def picture(request: HttpRequest, game_id: int) -> HttpResponse:
    """The board as the public may see it now. Pages put the map's version in its address."""
    return HttpResponse(published.drawn(published.scene_now(own_game(request, game_id))), content_type="image/png")


def act(request: HttpRequest, game_id: int, name: str) -> HttpResponse:
    game = own_game(request, game_id)
    if name not in ACTS:
        raise Http404
    linked = {key: request.GET[key] for key in ("side", "version") if key in request.GET}
    form = ACTS[name](game, gm_of(request), request.POST if request.method == "POST" else None, initial=linked)
    shown = None
    if form.is_valid():
        try:
            shown = form.perform()
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            if shown is None:
                messages.success(request, "Saved." if name == "seating" else str(game.acts.last()))
                return redirect("admin:games_game_change", game.pk)
    words = {"title": form.heading, "intro": form.intro, "button": form.button or form.heading}
    context = {key: text.format(turn=form.position.turn) for key, text in words.items()}
    return page(
        request,
        f"games/{form.template}",
        {"game": game, "form": form, "shown": shown, "map": overview.map_version(game)} | context,
    )


def _found(request: HttpRequest, kind: type[FoundingForm], title: str, template: str) -> HttpResponse:
    form = kind(request.POST, request.FILES) if request.method == "POST" else kind()
    if form.is_valid():
        try:
            game = form.save(gm_of(request))
        except (BoardError, HoldingsError) as error:
            rest = len(error.mistakes) - MOST_MISTAKES
            for mistake in error.mistakes[:MOST_MISTAKES] + [f"And {rest} more."] * (rest > 0):
                form.add_error(None, mistake)
        except (OptionError, RefusedError) as refusal:
            form.add_error(None, str(refusal))
        else:
            if kind is TakeOverForm:
                return redirect("admin:games_game_act", game.pk, "seating")
            return redirect("admin:games_game_change", game.pk)
    return page(request, template, {"title": title, "form": form, "presets": preset_values()})
