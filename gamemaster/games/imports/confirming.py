"""Making the new sightings count: our own posts first, as they say when the turn opened, and then the players'."""

from datetime import datetime

from gamemaster.forums.protocol import Message
from gamemaster.games import clock
from gamemaster.games.acts.acting import Acting
from gamemaster.games.imports import slips
from gamemaster.games.imports.choosing import CLOCKS_DIFFER
from gamemaster.games.incoming import intake
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player, PostVersion, Sighting, Slip, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import seats
from gamemaster.games.running import schedule
from gamemaster.play.inbox import Inbox
from gamemaster.reports.words import listed

_BY_NAME = "name:"  # begins the account of someone whose id no page has shown yet


def gm_plays(game: Game) -> bool:
    table, turn = game.load_match().table_for(game.load_position()), game.current_turn()
    sides = {*seats.people_of(table, table.living()), *(turn.orders.values_list("side", flat=True) if turn else ())}
    return any(game.saved_forum.is_gm(player.name) for player in game.players.filter(side__in=sides))


def unseen_opening(turn: Turn) -> Slip | None:
    """While there is one, a late post cannot be told from a quick answer."""
    slip = slips.opening_of(turn)
    return slip if slip and slip.posted_at is None and turn.is_undecided else None


def take_ours(game: Game, turn: Turn, rows: list[Sighting]) -> None:
    """Of a post that was made twice, the first counts. Needs the lock."""
    for row in sorted((row for row in rows if row.markers and row.counts is not False), key=_made_at):
        for slip in game.slips.filter(marker__in=row.markers, posted_at=None):
            if slip == unseen_opening(turn) and row.time is None:
                continue
            note_posted(game, turn, slip, _made_at(row), row.page)
            if row.thread_id and not row.private:
                game.saved_forum.thread_id = row.thread_id
                game.saved_forum.save(update_fields=["thread_id"])


def note_posted(game: Game, turn: Turn, slip: Slip, time: datetime, page: int = 0) -> None:
    """Needs the lock."""
    if slip == unseen_opening(turn):
        if not slip.written_at - CLOCKS_DIFFER <= time <= clock.now() + CLOCKS_DIFFER:
            raise RefusedError(f"“{slip}” cannot have been posted before it was written, or later than now.")
        _open_at(game, turn, time, was_late=time - slip.written_at > CLOCKS_DIFFER)
    slip.posted_at, slip.page, slip.copied = time, page, True
    slip.save(update_fields=["posted_at", "page", "copied"])


def _open_at(game: Game, turn: Turn, time: datetime, *, was_late: bool) -> None:
    turn.opened_at, pace = time, game.load_pace()
    turn.save(update_fields=["opened_at"])
    if was_late and turn.state == Turn.State.OPEN and turn.deadline and turn.deadline - time < pace.gap - pace.leeway:
        schedule.set_deadline(turn, pace.deadline(time))
        text = f"The post that opened this turn was late, so the deadline has moved. {notices.deadline_of(game, turn)}"
        outbox.queue_notice(game, notices.with_lines(text, []))


def take_theirs(game: Game, turn: Turn, rows: list[Sighting]) -> dict[int, PostVersion]:
    """Gives the version that each sighting became, if any, by its id. Needs the lock."""
    versions = {}
    theirs = [row for row in rows if not row.markers and row.time and row.author]
    for row in sorted(theirs, key=lambda row: (row.edited or _made_at(row), row.pk)):
        if row.counts is False:
            if not (row.questions or game.saved_forum.is_gm(row.author)):
                _announce(game, turn, f"The GM left out a post by {row.author}.")
        elif not _is_gms_talk(game, row) and (version := _take(game, turn, row)):
            versions[row.pk] = version
            if row.corrected:
                _announce(game, turn, f"The GM corrected the {listed(row.corrected)} of a post by {row.author}.")
    return versions


def _made_at(row: Sighting) -> datetime:
    return row.time or row.saved_at


def _is_gms_talk(game: Game, row: Sighting) -> bool:
    """A GM who does not play is read only for a sign-up."""
    if not game.saved_forum.is_gm(row.author) or gm_plays(game):
        return False
    return not Inbox(game.load_match(), game.load_position()).read("", row.text, "text").orders


def _take(game: Game, turn: Turn, row: Sighting) -> PostVersion | None:
    account, name = _account(game, row)
    retyped = "text" in row.corrected
    text, time = row.text if retyped else row.body, _made_at(row)
    edited = max(row.edited, time) if row.edited else None
    message = Message(row.key, account, name, text, "text" if retyped else "html", time, edited, row.private)
    before = game.sightings.filter(key=row.key, pk__lt=row.pk).last()
    return intake.take(game, turn, message, row.saved_at, before.last_saved_at if before else None)


def _account(game: Game, row: Sighting) -> tuple[str, str]:
    """The author's account and name. Pasted text has only names, which stand in until a saved page gives the id."""
    people = game.players.filter(is_bot=False)
    named = next((player for player in people if player.name.casefold() == row.author.casefold()), None)
    if row.author_id and row.author == row.shown_author:
        if named and named.account.startswith(_BY_NAME) and not people.filter(account=row.author_id).exists():
            _give_account(game, named, row.author_id)
        return row.author_id, row.author
    if named is None:
        return f"{_BY_NAME}{row.author.casefold()}"[:100], row.author
    # Whoever was seated in a takeover goes by their nation's name until we learn their own.
    is_unnamed = not named.posts.exists() and not people.filter(name=row.shown_author).exists()
    return named.account, row.shown_author if is_unnamed and row.shown_author else named.name


def _give_account(game: Game, player: Player, account: str) -> None:
    game.outbox.filter(to=player.account).update(to=account)
    player.account = account
    player.save(update_fields=["account"])


def _announce(game: Game, turn: Turn, text: str) -> None:
    Acting(game, game.gm, turn.number, "").record("import", text)
