"""The posts that open a turn: the opening post and each report, with their maps."""

import logging
from datetime import datetime, timedelta

from msgspec.structs import replace

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.forums.protocol import BarredError, Forum, ForumError
from gamemaster.games import clock
from gamemaster.games.models import Game, Outgoing, Turn
from gamemaster.games.outgoing import notices
from gamemaster.games.running import schedule
from gamemaster.play import telling
from gamemaster.reports.document import Document
from maps.render import render_png

UPLOADS_LAST = timedelta(hours=6)  # forums throw away those that no post uses

log = logging.getLogger(__name__)


def compose(game: Game, post: Outgoing, forum: Forum) -> tuple[Document, datetime | None]:
    """The post as it would go out now, and the deadline that it names. Draws and uploads its map."""
    result = post.result
    match = game.load_match(result.options if result else None)
    after = storage.load_position(result.after if result else game.position)
    events = storage.load_events(result.events if result else [])
    title = f"{game.title}: turn {result.turn.number}" if result else game.title
    map_url = _upload(game, post.marker, render_png(game.scene(match, after, events, title)), forum)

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
    """The address of our own copy. If the forum will not take the map, the post links to that."""
    picture, _ = game.pictures.get_or_create(name=name, defaults={"png": png})
    if picture.uploaded_at is None or clock.now() - picture.uploaded_at > UPLOADS_LAST:
        try:
            picture.upload, picture.uploaded_at = storage.dump(forum.upload(name, png)), clock.now()
        except ForumError as error:
            if isinstance(error, BarredError) and error.wait <= forum.patience:
                raise
            log.warning("Game %s: the map was not uploaded: %s", game.pk, error)
            picture.upload = None
        picture.save(update_fields=["upload", "uploaded_at"])
    return picture.get_absolute_url()
