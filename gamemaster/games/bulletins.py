"""The posts that open a turn: the opening post and each report, with their maps."""

import logging
from datetime import datetime

from django.conf import settings
from msgspec.structs import replace

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.forums.protocol import Forum, ForumError
from gamemaster.games import notices, schedule
from gamemaster.games.models import Game, Outgoing, Turn
from gamemaster.play import telling
from gamemaster.reports.document import Document
from maps.render import render_png

log = logging.getLogger(__name__)


def compose(game: Game, post: Outgoing, forum: Forum) -> tuple[Document, datetime | None]:
    """The post as it would go out now, and the deadline that it names. Draws and uploads its map."""
    result = post.result
    match = game.load_match(result.options if result else None)
    after = storage.load_position(result.after if result else game.position)
    events = storage.load_events(result.events if result else [])
    title = f"{game.title}: turn {result.turn.number}" if result else game.title
    map_url = _upload(game, post.marker, render_png(telling.scene(match, after, events, title)), forum)

    coming = game.turns.filter(state=Turn.State.COMING).first()
    deadline = schedule.next_deadline(game) if coming else None
    masthead = replace(
        notices.masthead(game),
        map_url=map_url,
        deadline=deadline,
        seed=result.seed if result else "",
        next_hash=commitment(coming.seed) if coming else "",
        secret_hash="" if result else commitment(game.card_seed),
        secret_seed=game.card_seed if after.over else "",
    )
    if result is None:
        return telling.opening_post(match, after, masthead), deadline
    return telling.turn_report(match, storage.load_position(result.before), after, events, masthead), deadline


def _upload(game: Game, name: str, png: bytes, forum: Forum) -> str:
    """The map's address. If the forum will not take it, the post links to our own copy."""
    picture, _ = game.pictures.get_or_create(name=name, defaults={"png": png})
    try:
        return forum.upload(name, png)
    except ForumError as error:
        log.warning("Game %s: the map was not uploaded: %s", game.pk, error)
        return settings.PUBLIC_URL + picture.get_absolute_url()
