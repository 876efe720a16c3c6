"""A player's own page: their hand, their orders, and the order box."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamemaster.engine.position import Card
from gamemaster.games.incoming import order_box
from gamemaster.games.incoming.order_box import Answer
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player
from gamemaster.games.people import teams
from gamemaster.games.records import published
from gamemaster.play import telling
from gamemaster.web import visitors
from gamemaster.web.frame import frame, in_play
from gamemaster.web.sketch import Sketch

PlayerView = Callable[[HttpRequest, Game, Player], HttpResponse]


def for_the_player(view: PlayerView) -> Callable[[HttpRequest, int], HttpResponse]:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, game_id: int) -> HttpResponse:
        game = get_object_or_404(published.games(), pk=game_id)
        if player := visitors.player_of(request, game):
            return view(request, game, player)
        context = frame(game, "orders") | {"draft": request.POST.get("text")}
        return render(request, "web/no_seat.html", context, status=403)

    return guarded


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_player
def orders(request: HttpRequest, game: Game, player: Player) -> HttpResponse:
    if request.method != "POST":
        return _page(request, game, player)
    text = request.POST.get("text", "")
    try:
        if "send" not in request.POST:
            answer = order_box.try_out(game, player, _turn_of(request), text)
            return _page(request, game, player, answer, draft=text, state="draft")
        answer = order_box.send(game.pk, player.pk, _turn_of(request), text)
    except RefusedError as refusal:
        return _page(request, game, player, draft=text, refusal=refusal)
    receipt = answer.receipt
    if receipt.problems or answer.is_talk or not (receipt.changed or receipt.time):
        return _page(request, game, player, answer, draft=text, state="sent")
    messages.success(request, "Your orders are in. You can change them until the deadline.")
    # The page repeats the warnings about the orders that stand, but not those about this text.
    for warning in (*answer.orders.notes, *map(str, answer.passed_over)):
        messages.warning(request, warning)
    return redirect(f"{request.path}#box")


@require_POST
@for_the_player
def reading(request: HttpRequest, game: Game, player: Player) -> HttpResponse:
    """The parts of the page that change as the player types."""
    text = request.POST.get("text", "")
    try:
        if text.strip():
            shown = _shown(game, player, order_box.try_out(game, player, _turn_of(request), text)) | {"state": "draft"}
        else:
            shown = _shown(game, player, order_box.current(game, player))
    except RefusedError as refusal:
        shown = {"refusal": refusal}
    return render(request, "web/live_reading.html", shown)


@require_safe
@for_the_player
def own_map(request: HttpRequest, game: Game, player: Player) -> HttpResponse:
    return HttpResponse(
        published.drawn(published.scene_now(game, teams.side_of(game, player))), content_type="image/png"
    )


def _turn_of(request: HttpRequest) -> int:
    try:
        return int(request.POST.get("turn", ""))
    except ValueError:
        raise RefusedError("The form named no turn. Please send it again.") from None


def _page(request: HttpRequest, game: Game, player: Player, answer: Answer | None = None, **more: Any) -> HttpResponse:
    match, position = game.load_match(), game.load_position()
    answer = answer or order_box.current(game, player)
    key = teams.side_of(game, player)
    side, scene = match.view(position, key).sides.get(key), published.scene_now(game, key)
    context: dict[str, Any] = {
        "player": player,
        "by_link": visitors.by_link(request, game),
        "side": side,
        "nation": next((nation for nation in scene.nations if side and nation.name == side.name), None),
        "awaited": not position.turn or player.side in match.speakers(position),
        "hand": _by_name(side.hand if side else ()).items(),
        "notes": in_play(game, key),
        "examples": telling.example_orders(match)[1:],
        "draft": "".join(f"{order.line}\n" for order in answer.counting) if answer else "",
    }
    context |= frame(game, "orders") | _shown(game, player, answer) | more
    return render(request, "web/orders.html", context, status=400 if "refusal" in more else 200)


def _by_name(hand: Iterable[Card]) -> dict[str, list[Card]]:
    piles: dict[str, list[Card]] = {}
    for card in hand:
        piles.setdefault(card.name, []).append(card)
    return dict(sorted(piles.items()))


def _shown(game: Game, player: Player, answer: Answer | None) -> dict[str, Any]:
    side = teams.side_of(game, player)
    sketch = Sketch(published.scene_now(game, side), game.load_match().table_for(game.load_position(), side), side)
    given = answer.counting if answer else []
    return {
        "receipt": answer.receipt if answer else None,
        "is_talk": answer and answer.is_talk,
        "sketch": sketch,
        "arrows": list(sketch.arrows(given)),
        "badges": sketch.badges(given),
    }
