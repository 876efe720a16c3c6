"""What pages, the API and the export may tell of a game's past: the results whose reports are out."""

import hashlib

import msgspec
from django.core.cache import cache
from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet

from gamemaster.engine import storage
from gamemaster.games.models import Game, Outgoing, Result, Turn
from gamemaster.reports.document import Document, Picture
from maps.render import render_png
from maps.scene import Scene

GAMES_A_PAGE = 24
LIVE_FIRST = (ExpressionWrapper(Q(status=Game.Status.FINISHED), BooleanField()), "-pk")  # an order for lists of games


def games() -> QuerySet[Game]:
    return Game.objects.exclude(status=Game.Status.DRAFT)


def results(game: Game) -> QuerySet[Result]:
    """The one that stands for each turn, oldest first."""
    standing = Result.objects.filter(turn__game=game, turn__state=Turn.State.PUBLISHED, current=True)
    return standing.select_related("turn").order_by("turn__number")


def report(result: Result) -> Document:
    """As it was posted, less its map, whose address may be the forum's."""
    posted = msgspec.convert(_post(result).values_list("document", flat=True).get(), Document)
    return Document(tuple(block for block in posted.blocks if not isinstance(block, Picture)))


def map_name(result: Result) -> str:
    return _post(result).values_list("marker", flat=True).get()


def map_of(game: Game, result: Result) -> bytes:
    return bytes(game.pictures.get(name=map_name(result)).png)


def latest_map(game: Game) -> bytes:
    """That of the last report, unless the GM has changed the position since."""
    last = results(game).last()
    if last and storage.load_position(last.after) == game.load_position():
        return map_of(game, last)
    return drawn(scene_now(game))


def scene_now(game: Game, viewer: str | None = None) -> Scene:
    return game.scene(game.load_match(), game.load_position(), [], game.title, viewer)


def fingerprint(scene: Scene) -> str:
    """Scenes that differ in any way have different ones, so no viewer is given another's map from a cache."""
    return hashlib.sha256(msgspec.msgpack.encode(scene)).hexdigest()[:32]


def drawn(scene: Scene) -> bytes:
    return cache.get_or_set(f"map:{fingerprint(scene)}", lambda: render_png(scene), 3600) or b""


def _post(result: Result) -> QuerySet[Outgoing]:
    return Outgoing.objects.filter(result=result, kind=Outgoing.Kind.REPORT)
