"""How lists are paged, and how a refusal is told."""

from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, pagination, views
from rest_framework.response import Response

from gamemaster.games.locking import RefusedError
from gamemaster.rules.options import OptionError


class Paging(pagination.PageNumberPagination):
    page_size = 100


def refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error is {"detail": a sentence}."""
    if isinstance(error, RefusedError | OptionError):
        return Response({"detail": str(error)}, status=409 if isinstance(error, RefusedError) else 400)
    if isinstance(error, RecursionError):
        return Response({"detail": "The JSON is nested too deeply."}, status=400)
    if isinstance(error, exceptions.ValidationError):
        return Response({"detail": _told(error.detail)}, status=400)
    return views.exception_handler(error, context)


@csrf_exempt
def not_found(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"detail": "The API has no such address. /api/schema/ lists them."}, status=404)


def _told(detail: object) -> str:
    if isinstance(detail, dict):
        return " ".join(f"{name}: {_told(inner)}" for name, inner in detail.items())
    return " ".join(map(_told, detail)) if isinstance(detail, list) else str(detail)
