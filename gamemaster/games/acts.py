"""What a GM can do to a game. Each act names its turn, is logged and announced, and raises RefusedError if it is stale.

An act only changes the database. The tick sees to the rest.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.contrib.auth.models import User

from gamemaster.engine import storage
from gamemaster.engine.events import Event
from gamemaster.games import intake, notices, outbox, schedule, seats, turns
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Player, PostVersion, Turn


def start(game_id: int, by: User) -> None:
    """Post the opening post, which opens turn 0 for sign-ups."""
    with locked(game_id) as game:
        _check_gm(game, by)
        if game.status != Game.Status.DRAFT:
            raise RefusedError("The game has already started.")
        _set_status(game, Game.Status.RUNNING)
        number = game.load_position().turn
        turns.prepare(game, number)
        game.acts.create(by=by, turn=number, kind="start", text="The GM started the game.")
        outbox.queue_opening(game)


def resolve_now(game_id: int, by: User, number: int, reason: str = "") -> None:
    """Close the turn ahead of its deadline."""
    with _acting(game_id, by, number) as (game, turn):
        if game.status == Game.Status.PAUSED:
            raise RefusedError("The game is paused. Resume it first.")
        if turn.state != Turn.State.OPEN:
            raise RefusedError(f"Turn {number} is already closed.")
        turns.close(turn)
        _announce(game, by, turn, "resolve", f"The GM closed turn {number}.", reason)


def pause(game_id: int, by: User, number: int, reason: str = "") -> None:
    """Stop the clock. Orders are still taken, unless the deadline had already passed."""
    with _acting(game_id, by, number) as (game, turn):
        if game.status == Game.Status.PAUSED:
            raise RefusedError("The game is already paused.")
        if schedule.has_run_out(turn):
            turns.close(turn)
        text = f"The GM paused the game in turn {number}."
        if turn.state == Turn.State.OPEN:
            turn.deadline = None
            turn.save(update_fields=["deadline"])
            text += " Orders are still taken."
        _set_status(game, Game.Status.PAUSED)
        _announce(game, by, turn, "pause", text, reason)


def resume(game_id: int, by: User, number: int, reason: str = "") -> None:
    """Go on, with a whole turn's time from now."""
    with _acting(game_id, by, number) as (game, turn):
        if game.status != Game.Status.PAUSED:
            raise RefusedError("The game is not paused.")
        _set_status(game, Game.Status.RUNNING)
        text = "The GM resumed the game."
        if schedule.start_clock(game, turn):
            text += f" {notices.deadline_of(game, turn)}"
        _announce(game, by, turn, "resume", text, reason)


def fill_seat(game_id: int, by: User, number: int, side: str, player_id: int | None, reason: str = "") -> None:
    """Give an absent or resigned side to a player who holds no land; or, for None, to a new bot."""
    # Its holder may have come back a moment ago.
    intake.collect(game_id)
    with _acting(game_id, by, number) as (game, turn):
        if turn.state != Turn.State.OPEN:
            raise RefusedError(f"Turn {number} is closed. Fill the seat when the next one opens.")
        if side not in seats.vacant(game, turn):
            raise RefusedError("Only the seat of an absent or resigned player can be given away.")
        successor = _successor(game, player_id)
        position, events = game.load_match().reseat(game.load_position(), side, successor.side)
        seats.hand_over(game, turn, side, successor)
        turns.show(game, position)
        game.turns.filter(pk=turn.pk).update(bots_due=True)
        text = f"The GM gave the seat of {position.sides[side].name} to {successor.name}."
        _announce(game, by, turn, "seat", text, reason, events)


def rule_on(game_id: int, by: User, number: int, version_id: int, counts: bool, reason: str = "") -> None:
    """Settle a post that may have been written on either side of the deadline. If it counts, it counts last."""
    with _acting(game_id, by, number) as (game, turn):
        version = intake.doubts(turn).filter(pk=version_id).first()
        if version is None:
            raise RefusedError("That post is not in doubt.")
        version.verdict = PostVersion.Verdict.COUNTED if counts else PostVersion.Verdict.LATE
        version.save(update_fields=["verdict"])
        if counts:
            intake.acknowledge(game, turn, intake.inbox_of(game, turn), version)
        outcome = "counts" if counts else "does not count"
        text = f"The GM ruled that the edited post of {version.post.player.name} {outcome} for turn {number}."
        _announce(game, by, turn, "ruling", text, reason)


def end(game_id: int, by: User, number: int, reason: str = "") -> None:
    """End the game as it stands: the most territories win. The turn's orders are not carried out."""
    with _acting(game_id, by, number) as (game, turn):
        position, events = game.load_match().end_by_silence(game.load_position())
        turn.state = Turn.State.DROPPED
        turn.save(update_fields=["state"])
        turns.show(game, position)
        winners = " and ".join(position.sides[side].name for side in position.winners)
        text = f"The GM ended the game in turn {number}, whose orders are not carried out. "
        text += f"The most territories win: {winners}." if winners else "Nobody wins."
        _announce(game, by, turn, "end", text, reason, events)
        outbox.queue_notice(game, notices.secret_seed(game))


@contextmanager
def _acting(game_id: int, by: User, number: int) -> Iterator[tuple[Game, Turn]]:
    with locked(game_id) as game:
        _check_gm(game, by)
        turn = game.current_turn()
        if turn is None:
            raise RefusedError("The game has not started yet.")
        if game.status == Game.Status.FINISHED:
            raise RefusedError("The game is over.")
        if turn.number != number:
            raise RefusedError(f"That was meant for turn {number}, but this is turn {turn.number}. Nothing was done.")
        if not turn.is_undecided:
            raise RefusedError(f"Turn {number} is resolved, and its report is on its way. Nothing was done.")
        yield game, turn


def _check_gm(game: Game, by: User) -> None:
    if game.gm_id != by.pk:
        raise RefusedError("Only the game's GM can do that.")


def _successor(game: Game, player_id: int | None) -> Player:
    if player_id is None:
        return seats.add_bot(game)
    for player in seats.waiting(game):
        if player.pk == player_id:
            return player
    raise RefusedError("That player is not waiting for a seat.")


def _set_status(game: Game, status: Game.Status) -> None:
    game.status = status
    game.save(update_fields=["status"])


def _announce(
    game: Game, by: User, turn: Turn, kind: str, text: str, reason: str, events: Sequence[Event] = ()
) -> None:
    act = game.acts.create(by=by, turn=turn.number, kind=kind, text=text, reason=reason, events=storage.dump(events))
    outbox.queue_notice(game, notices.of_act(act))
