"""What the GM does with an import: sees what it would do, confirms it, and resolves the turn."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max

from gamemaster.games import clock
from gamemaster.games.acts.acting import At, acting
from gamemaster.games.imports import confirming, slips
from gamemaster.games.incoming import intake, order_sets
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, PostVersion, Sighting, Slip, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.running import schedule, turns, watch
from gamemaster.reports.words import listed, time_told

AT_ONCE = 150  # posts; a form with more would pass Django's limit on fields

State = Sighting.State


class Outlook(NamedTuple):
    """How things would stand if all that is new were confirmed."""

    turn: Turn
    versions: dict[int, PostVersion]  # by the id of their sighting
    unseen: Slip | None  # the post that opens the turn, if no page has shown it
    silent: list[str]
    gaps: list[str]
    gm_plays: bool


def new_sightings(game: Game) -> list[Sighting]:
    """Ours come first, as the others wait for them."""
    rows = game.sightings.filter(state=State.NEW)
    return sorted(rows, key=lambda row: (not row.markers, row.time or row.saved_at, row.pk))[:AT_ONCE]


def foresee(game_id: int) -> Outlook:
    """Confirms, looks, and takes it all back; so what the GM sees is just what would happen."""
    with locked(game_id) as game:
        turn, rows = _turn(game), new_sightings(game)
        try:
            confirming.take_ours(game, turn, rows)
        except RefusedError:
            turn.refresh_from_db()  # the sighting has a question about it
        unseen = confirming.unseen_opening(turn)
        versions = confirming.take_theirs(game, turn, rows)
        outlook = Outlook(turn, versions, unseen, _silent(game, turn), gaps(game, turn), confirming.gm_plays(game))
        transaction.set_rollback(True)
    return outlook


def confirm(game_id: int, shown: Collection[int], posted_at: datetime | None = None) -> None:
    """Make what the GM was shown count. `posted_at` is their word on an opening post that is not found."""
    with locked(game_id) as game:
        turn, rows = _turn(game), [row for row in new_sightings(game) if row.pk in shown]
        if not all(map(_is_settled, rows)):
            raise RefusedError("Answer the questions first. A post that counts needs an author and a time.")
        confirming.take_ours(game, turn, rows)
        if unseen := confirming.unseen_opening(turn):
            if posted_at is None:
                raise RefusedError(
                    f"“{unseen}” has not been found. Give the page that has it, or say when it went out."
                )
            confirming.note_posted(game, turn, unseen, posted_at)
        confirming.take_theirs(game, turn, rows)
        for row in rows:
            row.state = State.TAKEN if row.counts else State.SKIPPED
            row.save(update_fields=["state"])
        game.saved_pages.update(confirmed=True)


def _is_settled(row: Sighting) -> bool:
    return row.counts is False or bool(row.counts and (row.markers or (row.time and row.author)))


def look_again(game_id: int, sighting_id: int) -> None:
    """Put a skipped post before the GM once more."""
    with locked(game_id) as game:
        game.sightings.filter(pk=sighting_id, state=State.SKIPPED).update(state=State.NEW, counts=True)


def restart_clock(game: Game, at: At) -> None:
    """For a GM who is only now posting the report."""
    with acting(game.pk, game.gm, at, "") as (act, turn):
        told = turn.deadline
        if not (confirming.unseen_opening(turn) and schedule.start_clock(act.game, turn)):
            raise RefusedError("The turn is under way. Extend it from the game's page.")
        if turn.deadline != told:
            outbox.queue_notice(act.game, notices.clock_started(act.game, turn))


def resolve(game: Game, at: At, *, regardless: bool = False) -> None:
    """The GM says that all posts up to the deadline are in. `regardless` overrules what `gaps` names."""
    with acting(game.pk, game.gm, at, "") as (act, turn):
        if act.game.status == Game.Status.PAUSED:
            raise RefusedError("The game is paused. Resume it first.")
        if turn.held:
            raise RefusedError("The turn is rolled back. Choose “Resolve again” on the game's page first.")
        if confirming.unseen_opening(turn) or new_sightings(act.game):
            raise RefusedError("Some posts are not confirmed yet, so the turn was not resolved.")
        if intake.doubts(turn).exists():
            raise RefusedError("The turn waits for your ruling on an edited post.")
        if (found := gaps(act.game, turn)) and not regardless:
            raise RefusedError(f"The turn was not resolved. {' '.join(found)}")
        if turn.state == Turn.State.OPEN:
            if not schedule.has_run_out(turn):
                act.record("resolve", f"The GM closed turn {turn.number}.")
            turns.close(turn)
    turns.resolve(game.pk, turn.number)


def gaps(game: Game, turn: Turn) -> list[str]:
    """Why orders may be missing. Only the pages from the last report on matter."""
    end = turn.cutoff or turn.deadline
    if end is None or end > clock.now():
        early = f"The deadline is not until {time_told(end, game.time_zone)}." if end else "The clock is stopped."
        return [early, *_page_gaps(turn, None)]
    return list(_page_gaps(turn, end))


def _page_gaps(turn: Turn, end: datetime | None) -> Iterator[str]:
    saved = dict(turn.saved_pages.values_list("number").annotate(Max("saved_at")))
    newest, opening = turn.saved_pages.order_by("saved_at", "count").last(), slips.opening_of(turn)
    if newest is None:
        yield "No numbered page of the thread has been given this turn."
        return
    first = opening.page if opening and opening.page else min(saved)
    needed = range(first, newest.count + 1)
    if missing := [number for number in needed if number not in saved]:
        yield f"{_pages(missing)} of the thread {'is' if len(missing) == 1 else 'are'} missing."
    if stale := [number for number in needed if end and number in saved and saved[number] < end]:
        yield f"{_pages(stale)} {'was' if len(stale) == 1 else 'were'} saved before the deadline."


def _pages(numbers: list[int]) -> str:
    named = [*map(str, numbers[:10]), *[f"{len(numbers) - 10} more"] * (len(numbers) > 10)]
    return f"Page{'s' * (len(numbers) > 1)} {listed(named)}"


def _silent(game: Game, turn: Turn) -> list[str]:
    inbox = order_sets.inbox_of(game, turn)
    return [player.name for player in watch.awaited(game) if not (player.is_bot or watch.has_sent(inbox, player.side))]


def _turn(game: Game) -> Turn:
    turn = game.current_turn()
    if turn is None or turn.state == Turn.State.RESOLVED:
        raise RefusedError("The post that opens the turn is still being written. Try again in a moment.")
    return turn
