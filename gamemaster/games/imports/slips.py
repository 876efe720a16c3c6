"""From the outbox to the texts that the GM pastes: one for the thread and one for each player, split if too long."""

from collections.abc import Sequence

import msgspec
from django.conf import settings

from gamemaster.games.imports.choosing import SOFTWARE
from gamemaster.games.incoming import intake
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, SavedForum, Slip, Turn
from gamemaster.games.outgoing import delivery, outbox
from gamemaster.games.outgoing.parts import footer, length_of
from gamemaster.games.running import bots
from gamemaster.reports.document import Block, Document, Picture, Spoiler
from gamemaster.reports.splitting import split

Kind = Outgoing.Kind


def write(game_id: int) -> None:
    """Turn all that the game has to say into slips. Doing so twice changes nothing."""
    delivery.deliver_announcements(game_id)
    # The tick would come a moment too late for the bots' receipts to go under the report.
    if turn := Turn.objects.filter(game=game_id, state=Turn.State.OPEN, bots_due=True).first():
        bots.play(game_id, turn.number)
        intake.collect(game_id)
    delivery.deliver_letters(game_id)
    with locked(game_id) as game:
        bundles: dict[str, list[Outgoing]] = {}
        handed_over = game.outbox.filter(state=Outgoing.State.SENT, forum_id="")
        for post in handed_over.select_related("result__turn"):
            bundles.setdefault(post.to, []).append(post)
        for to, posts in sorted(bundles.items()):
            _write(game, to, posts)
            game.outbox.filter(pk__in=[post.pk for post in posts]).update(forum_id="slip")


def opening_of(turn: Turn) -> Slip | None:
    """The first part of the post that opens the turn."""
    return turn.slips.last()


def _write(game: Game, to: str, posts: list[Outgoing]) -> None:
    forum, player = game.saved_forum, game.players.filter(account=to).first() if to else None
    if to and (player is None or player.is_bot):
        return
    bulletin = next((post for post in reversed(posts) if post.kind in Outgoing.BULLETINS), None)
    pieces = split(Document(tuple(_blocks(posts, bulletin))), lambda blocks: _fits(forum, blocks, private=bool(to)))
    title = f"Private message to {player.name}" if player else _title(posts, bulletin)
    turn = game.current_turn()
    opened = turn if bulletin and turn and turn.is_undecided and turn.opened_at == bulletin.sent_at else None
    for number, piece in enumerate(pieces, 1):
        marker = outbox.marker_of_part(game, bulletin or posts[0], number)
        place = f"{number} of {len(pieces)}" if len(pieces) > 1 else ""
        game.slips.create(
            to=player,
            title=f"{title}, part {place}" if place else title,
            text=_text(forum, piece.blocks, marker, place),
            marker=marker,
            bulletin=bulletin,
            opens=opened if number == 1 else None,
        )


def _title(posts: list[Outgoing], bulletin: Outgoing | None) -> str:
    if bulletin:
        return f"Report of turn {bulletin.result.turn.number}" if bulletin.result else "Opening post"
    return "Receipts for the thread" if any(post.kind == Kind.RECEIPT for post in posts) else "Notice for the thread"


def _blocks(posts: list[Outgoing], bulletin: Outgoing | None) -> list[Block]:
    """Receipts that a report has overtaken go under it, so that the GM has one post to make."""
    overtaken = [post for post in posts if bulletin and post.kind == Kind.RECEIPT and post.pk < bulletin.pk]
    blocks = [block for post in posts if post not in overtaken for block in _own_blocks(post)]
    receipts = tuple(block for post in overtaken for block in _own_blocks(post))
    return [*blocks, Spoiler("Receipts", receipts)] if receipts else blocks


def _own_blocks(post: Outgoing) -> list[Block]:
    """Without a public address, the GM attaches the map."""
    return [
        Picture(settings.PUBLIC_URL + block.url, block.alt) if isinstance(block, Picture) else block
        for block in msgspec.convert(post.document, Document).blocks
        if settings.PUBLIC_URL or not isinstance(block, Picture)
    ]


def _fits(forum: SavedForum, blocks: Sequence[Block], *, private: bool) -> bool:
    software = SOFTWARE[forum.software]
    longest = forum.longest_post or software.longest
    room = min(longest, software.longest_private) if private else longest
    return length_of(_text(forum, blocks, "x" * 40, "999 of 999")) <= room


def _text(forum: SavedForum, blocks: Sequence[Block], marker: str, place: str) -> str:
    return SOFTWARE[forum.software].dialect.blocks([*blocks, footer(marker, place)])
