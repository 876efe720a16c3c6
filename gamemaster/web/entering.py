"""Coming in by a private link."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamemaster.games import links


@require_safe
@never_cache
def enter(request: HttpRequest, game_id: int, player_id: int, key: str) -> HttpResponse:
    """The link is traded for a cookie at once, so that it is in no address bar and no Referer header."""
    link = links.find(game_id, player_id, key)
    if link is None:
        raise Http404
    request.session.cycle_key()
    request.session[f"link {game_id}"] = link.salt
    return redirect("thread", game_id)
