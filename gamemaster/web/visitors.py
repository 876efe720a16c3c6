"""Who is looking at a game: the holder of a private link, a player who has logged in, or an onlooker."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from gamemaster.games.models import Game, Player
from gamemaster.games.models.links import PrivateLink
from gamemaster.games.people import links
from gamemaster.games.records import published
from gamemaster.web.frame import frame


def player_of(request: HttpRequest, game: Game) -> Player | None:
    """A link that was opened in this browser comes before the login."""
    by_login = links.player_of(game, request.user) if request.user.is_authenticated else None
    return by_link(request, game) or by_login


def by_link(request: HttpRequest, game: Game) -> Player | None:
    if _slot(game.pk) not in request.session:
        return None
    player_id, salt = request.session[_slot(game.pk)]
    link = PrivateLink.objects.filter(player=player_id).select_related("player").first()
    return link.player if link and constant_time_compare(salt, link.salt) else None


@require_safe
@never_cache
def enter(request: HttpRequest, game_id: int, player_id: int, key: str) -> HttpResponse:
    """The link is traded for a cookie at once, so that it is in no address bar and no Referer header."""
    player = links.holder(game_id, player_id, key)
    if player is None:
        return render(request, "web/dead_link.html", {"next": "/"}, status=404)
    _admit(request, player)
    return redirect("orders", game_id)


@require_POST
@never_cache
def manage_link(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    player, came_by_link = player_of(request, game), by_link(request, game)
    if player is None:
        return render(request, "web/no_seat.html", frame(game, "orders"), status=403)
    match request.POST.get("do"):
        case "renew":
            links.revoke(player)
            address = request.build_absolute_uri(links.link_for(player))
            if came_by_link or not game.has_own_thread:
                _admit(request, Player.objects.get(pk=player.pk))
            return render(request, "web/new_link.html", {"game": game, "address": address})
        case "tie" if request.user.is_authenticated and not game.has_own_thread:
            links.tie(player, request.user)
            messages.success(request, f"Your login and its API token now play as {player.name} in this game.")
        case "leave":
            request.session.pop(_slot(game.pk), None)
            return redirect("overview", game.pk)
    return redirect("orders", game.pk)


def _admit(request: HttpRequest, player: Player) -> None:
    request.session.cycle_key()
    # The salt, which is not the link, and which goes when the link is revoked.
    request.session[_slot(player.game_id)] = [player.pk, player.link.salt]


def _slot(game_id: int) -> str:
    return f"link {game_id}"
