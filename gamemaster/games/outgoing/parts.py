"""From a post of the outbox to the very text that a forum gets: in its dialect, within its length, and marked."""

from collections.abc import Sequence
from functools import cached_property

import msgspec
from django.conf import settings

from gamemaster.engine import storage
from gamemaster.forums.protocol import Draft, Upload
from gamemaster.games.models import Connection, Game, Outgoing, Part, Player
from gamemaster.games.outgoing import outbox
from gamemaster.games.people import links
from gamemaster.reports.document import Block, Document, Link, Picture, paragraph
from gamemaster.reports.markup import render
from gamemaster.reports.splitting import split

_ROOM_FOR_AN_ADDRESS = 300  # of a picture, which is not known until it is uploaded


def footer(marker: str, place: str) -> Block:
    return paragraph(f"Part {place}, ref {marker}" if place else f"Ref {marker}")


def length_of(text: str) -> int:
    """Some forums count in UTF-16, and some a line end as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2 + text.count("\n")


class Writer:
    """For one post of the outbox. A game in the built-in thread has no connection."""

    def __init__(self, game: Game, connection: Connection | None, post: Outgoing) -> None:
        self._game, self._connection, self._post = game, connection, post
        self._player: Player | None = game.players.filter(account=post.to).first() if post.to else None

    def cut(self, document: Document) -> list[Part]:
        """Unsaved. Each has a marker of its own that the others do not give away."""
        post, pieces = self._post, split(document, self._fits) if self._connection else [document]
        return [
            Part(
                post=post,
                marker=outbox.marker_of_part(self._game, post, number),
                place=f"{number} of {len(pieces)}" if len(pieces) > 1 else "",
                document=storage.dump(piece),
            )
            for number, piece in enumerate(pieces, 1)
        ]

    def draft(self, part: Part) -> Draft:
        post, blocks = self._post, part.load_document().blocks
        upload, png = None, b""
        if self._connection:
            if any(isinstance(block, Picture) for block in blocks):
                upload, png = self._upload()
            text = self._text([*self._pictured(blocks, upload), *self._link], part)
        else:
            text = render(Document(blocks), "html")
        return Draft(
            text=text,
            marker=part.marker,
            since=post.earliest(self._game),
            subject=self._game.title,
            to=post.to,
            to_name=self._player.name if self._player else "",
            answers=post.answers,
            upload=upload,
            png=png,
        )

    def to_paste(self, part: Part) -> str:
        """For the GM, who has neither our upload nor any business with a player's private link."""
        blocks = [
            block for block in part.load_document().blocks if settings.PUBLIC_URL or not isinstance(block, Picture)
        ]
        return self._text(self._pictured(blocks, None), part)

    def _fits(self, blocks: Sequence[Block]) -> bool:
        assert self._connection
        roomy = self._pictured(blocks, Upload("x" * _ROOM_FOR_AN_ADDRESS))
        text = self._text([*roomy, *self._link], Part(marker="x" * 40, place="999 of 999"))
        return length_of(text) <= self._connection.longest(private=bool(self._post.to))

    def _text(self, blocks: Sequence[Block], part: Part) -> str:
        assert self._connection
        return self._connection.manners.dialect.blocks([*blocks, footer(part.marker, part.place)])

    def _pictured(self, blocks: Sequence[Block], upload: Upload | None) -> list[Block]:
        """Stored documents show the service's own copy of the map."""

        def shown(picture: Picture) -> Block:
            if upload:
                return Picture(upload.url, picture.alt)
            if settings.PUBLIC_URL:
                return paragraph(Link(picture.alt, settings.PUBLIC_URL + picture.url))
            return paragraph("The map could not be attached. The GM has it.")

        return [shown(block) if isinstance(block, Picture) else block for block in blocks]

    def _upload(self) -> tuple[Upload | None, bytes]:
        picture = self._game.pictures.get(name=self._post.marker)
        return msgspec.convert(picture.upload, Upload | None), bytes(picture.png)

    @cached_property
    def _link(self) -> list[Block]:
        """Never stored with the post. Without a public address it would lead nowhere."""
        if not (self._player and settings.PUBLIC_URL):
            return []
        return [paragraph(Link("Your own page", links.link_for(self._player)), " (keep this link to yourself)")]
