"""For a monitor. Anyone may ask, so the answer names no game, version or error."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamemaster.games.operating import health


@require_safe
@never_cache
def show(request: HttpRequest) -> JsonResponse:
    parts = health.report()
    words = {part: "ok" if is_well else "stalled" for part, is_well in parts.items()}
    return JsonResponse(words, status=200 if all(parts.values()) else 503)
