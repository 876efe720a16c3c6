"""Rolling a game back. Results are superseded, never deleted."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.engine.events import Event, Reseated
from gamemaster.games import clock
from gamemaster.games.acts.acting import When, acting, acting_on_game, read_thread_first
from gamemaster.games.incoming import order_sets
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Outgoing, Result, Turn
from gamemaster.games.outgoing import notices
from gamemaster.games.running import schedule, turns
from gamemaster.play.edits import land_changes


def roll_back(game_id: int, by: User, number: When, to: int, reason: str = "", *, reopen: bool = False) -> None:
    """Put the game back to just before turn `to` was resolved.

    That turn is reopened for new orders; or else stays closed and waits, for the GM's corrections and `resolve_again`.
    """
    # Posts already made must be filed under the turn for which they were written.
    read_thread_first(game_id, by)
    with acting_on_game(game_id, by, number, reason) as act:
        game = act.game
        undone = Result.objects.filter(turn__game=game, turn__number__gte=to, current=True)
        result = undone.filter(turn__number=to).first()
        if result is None:
            raise RefusedError(f"Turn {to} has no result to roll back.")
        match, old = game.load_match(), game.load_position()
        _supersede(game, undone, to)
        events = _restore(game, result)
        turn = result.turn
        turns.reseed(game, turn)
        what_next = _reopen(game, turn) if reopen else _hold(turn)
        text = f"The GM rolled the game back to turn {to}. {what_next} The new seed's SHA-256: {commitment(turn.seed)}."
        act.number = to
        act.record("rollback", text, land_changes(match.view(old), match.view(game.load_position())), events)
        if reopen:
            order_sets.check_again(game, turn)


def resolve_again(game_id: int, by: User, number: When, reason: str = "", *, reopen: bool = False) -> None:
    """Let a turn that was rolled back go on: to its new result or, after all, to new orders."""
    with acting(game_id, by, number, reason) as (act, turn):
        if not turn.held:
            raise RefusedError(f"Turn {turn.number} is not waiting to be resolved again.")
        if reopen:
            act.record("reopen", f"The GM reopened turn {turn.number}. {_reopen(act.game, turn)}")
            order_sets.check_again(act.game, turn)
            return
        if act.game.status == Game.Status.PAUSED:
            raise RefusedError("The game is paused. Resume it first.")
        turn.held, turn.released_at = False, clock.now()
        turn.save(update_fields=["held", "released_at"])
        act.record("resolve", f"The GM had turn {turn.number} resolved again.")


def _supersede(game: Game, undone: QuerySet[Result], to: int) -> None:
    unsent = game.outbox.pending().filter(result__in=list(undone))
    for report in unsent.filter(kind=Outgoing.Kind.REPORT, attempts__gt=0):
        if report.result and report.result.load_run().after.over:
            raise RefusedError("The last report may be out, and with it the secret seed. Nothing can be rolled back.")
    unsent.update(state=Outgoing.State.CANCELLED)
    undone.update(current=False)
    for later in game.turns.filter(number__gt=to):
        turns.cancel_reminder(later)
        _clear(later, Turn.State.WITHDRAWN)
        later.opened_at = None
        later.save()


def _restore(game: Game, result: Result) -> list[Event]:
    """The position and the rules of that turn. Seats given since stay given, and newer rules return a turn later."""
    latest = game.next_options or game.options
    game.options, game.next_options = result.options, latest if latest != result.options else None
    game.revision += 1
    game.save(update_fields=["options", "next_options", "revision"])
    position, events = storage.load_position(result.before), []
    since = game.acts.filter(turn__gt=position.turn, undone=False)
    for event in (event for act in since for event in storage.load_events(act.events)):
        if isinstance(event, Reseated) and event.side in position.sides:
            position, again = game.load_match().reseat(position, event.side)
            events += again
    since.update(undone=True)
    turns.show(game, position)
    return events


def _hold(turn: Turn) -> str:
    turn.state, turn.held = Turn.State.CLOSED, True
    turn.save(update_fields=["state", "held"])
    return (
        "It stays closed, and will be resolved again after the GM's corrections."
        " Battles between the same forces keep their dice; others take a new seed."
    )


def _reopen(game: Game, turn: Turn) -> str:
    _clear(turn, Turn.State.OPEN)
    turn.save()
    schedule.start_clock(game, turn)
    text = "It is open for new orders, with all new dice. Orders already sent stand until they are replaced."
    return f"{text} {notices.deadline_of(game, turn)}".rstrip()


def _clear(turn: Turn, state: Turn.State) -> None:
    turn.state, turn.keeps_dice_from = state, turn.results.count() + 1
    turn.deadline = turn.usual_deadline = turn.cutoff = turn.released_at = turn.alarm = None
    turn.held = turn.may_end_early = turn.bots_due = False
