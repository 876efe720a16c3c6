"""The pages that show things."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from gamemaster.games.models import Game, Picture, Turn
from gamemaster.games.people import teams
from gamemaster.games.records import published
from gamemaster.web.frame import frame, nations
from gamemaster.web.joining import JoinForm
from gamemaster.web.pages import Pages, account_of, visible_posts


def threaded_game(game_id: int) -> Game:
    """One that is played in the built-in thread."""
    game = get_object_or_404(published.games(), pk=game_id)
    if not game.has_own_thread:
        raise Http404
    return game


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    listed = published.games().select_related("gm").order_by(*published.LIVE_FIRST)
    page = Paginator(listed, published.GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "web/games.html", {"page": page, "cards": [_card(game) for game in page]})


@require_safe
@never_cache
def thread(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    return render_thread(request, game) if game.has_own_thread else redirect("overview", game.pk)


@require_safe
@never_cache
def pulse(request: HttpRequest, game_id: int) -> JsonResponse:
    """An open page asks this every few seconds, to learn whether it is out of date."""
    game = threaded_game(game_id)
    return JsonResponse({"pulse": _pulse(game, game.current_turn(), account_of(request))})


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def picture(request: HttpRequest, game_id: int, name: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Picture, game_id=game_id, name=name).png), content_type="image/png")


def render_thread(request: HttpRequest, game: Game, **unsent: Any) -> HttpResponse:
    """The thread page. `unsent` puts back what the visitor typed, if it was refused."""
    account, turn = account_of(request), game.current_turn()
    # Taken first, so that whatever happens while the page is put together still counts as news.
    beat = _pulse(game, turn, account)
    game.refresh_from_db()
    pages = Pages(game, account)
    asked = request.GET.get("page", str(pages.last))
    if not (asked.isascii() and asked.isdigit() and len(asked) < 10 and int(asked) <= pages.last):
        raise Http404
    context = {
        **frame(game, "thread"),
        "turn": turn,
        "pulse": beat,
        "account": account,
        "shown": int(asked),
        "last": pages.last,
        "choices": pages.choices(int(asked), is_over=turn is not None and turn.state == Turn.State.PUBLISHED),
        "posts": pages.posts(int(asked), request.GET.get("part")),
        **_standings(game, turn, account),
    }
    return render(request, "web/thread.html", context | unsent, status=400 if unsent else 200)


def _standings(game: Game, turn: Turn | None, account: str) -> dict[str, Any]:
    match, position = game.load_match(), game.load_position()
    seated, me = nations(game), game.players.filter(account=account).first()
    key = teams.side_of(game, me) if me else ""
    side = match.view(position, key).sides.get(key)
    mine = next((nation for nation, _ in seated if side and nation.name == side.name and nation.land), None)
    can_join = account and mine is None and not position.over
    return {
        "nations": seated,
        "mine": mine,
        "my_land": game.territories.filter(side=key).order_by("name") if me else [],
        "my_hand": side.hand if side and mine else [],
        "my_orders": turn.orders.filter(side=me.side) if me and turn and not position.over else [],
        "free_seats": teams.free_seats(game) if can_join else [],
        "join_form": JoinForm(game, account) if can_join else None,
    }


def _card(game: Game) -> dict[str, Any]:
    land = game.territories.aggregate(
        free=Count("pk", filter=Q(side="")), nations=Count("side", filter=~Q(side=""), distinct=True)
    )
    return {"game": game, "turn": game.current_turn(), "map": game.latest_map(), **land}


def _pulse(game: Game, turn: Turn | None, account: str) -> str:
    posts = visible_posts(game, account)
    if turn:
        # Open pages ask all day long, and an old game has thousands of posts.
        posts = posts.filter(Q(time__gte=turn.opened_at) | Q(edited__gte=turn.opened_at))
    newest = posts.aggregate(Max("pk"), Max("edited"))
    state = (turn.number, turn.state, turn.deadline) if turn else ()
    return " ".join(map(str, [game.status, *state, *newest.values()]))
