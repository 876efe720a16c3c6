"""Starting a game, changing its rules, and ending it."""

from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User

from gamemaster.games.acts.acting import When, acting, acting_on_game, undecided_turn
from gamemaster.games.locking import RefusedError, locked_by_gm
from gamemaster.games.models import Game, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import rulings
from gamemaster.games.running import turns
from gamemaster.reports.words import listed
from gamemaster.rules.options import OPTIONS, OptionError, settle_options
from gamemaster.rules.rulebook import Option


def start(game_id: int, by: User) -> None:
    """Post the opening post. It opens turn 0 for sign-ups, or the turn at which the game was taken over."""
    with locked_by_gm(game_id, by) as game:
        if game.status != Game.Status.DRAFT:
            raise RefusedError("The game has already started.")
        game.status = Game.Status.RUNNING
        game.save(update_fields=["status"])
        number = game.load_position().turn
        turns.prepare(game, number)
        game.acts.create(by=by, turn=number, kind="start", text="The GM started the game.")
        outbox.queue_opening(game)
        rulings.announce_at_start(game)


def change_options(game_id: int, by: User, number: When, changes: Mapping[str, Any], reason: str = "") -> None:
    """Orders are carried out by the rules they were written under: once any are in, the change waits a turn."""
    with acting_on_game(game_id, by, number, reason) as act:
        game = act.game
        old = settle_options(game.next_options or game.options)
        try:
            new = settle_options(old | dict(changes))
        except OptionError as error:
            raise RefusedError(f"Those rules cannot be played: {error}.") from None
        changed = [option for option in OPTIONS if old[option.name] != new[option.name]]
        if fixed := [f"“{option.label}”" for option in changed if option.fixed]:
            raise RefusedError(f"{listed(fixed)} cannot change once a game has been created.")
        if not changed:
            raise RefusedError("The rules are already so.")
        waits = not act.is_draft and undecided_turn(game).orders.exists()
        game.options, game.next_options = (game.options, new) if waits else (new, None)
        game.save(update_fields=["options", "next_options"])
        lines = [f"{option.label}: {option_told(option, new[option.name])}" for option in changed]
        act.record("options", f"The GM changed the rules, from turn {act.number + waits} on.", lines)


def option_told(option: Option, value: Any) -> str:
    if option.many:
        return " ".join(option.choices[each] for each in value) or "None."
    return str(option.choices.get(value, value))


def end(game_id: int, by: User, number: When, reason: str = "") -> None:
    """End the game as it stands: the most territories win. The turn's orders are not carried out."""
    with acting(game_id, by, number, reason) as (act, turn):
        game = act.game
        position, events = game.load_match().end_by_silence(game.load_position())
        turn.state = Turn.State.DROPPED
        turn.save(update_fields=["state"])
        turns.cancel_reminder(turn)
        turns.show(game, position)
        winners = listed([position.sides[side].name for side in position.winners])
        text = f"The GM ended the game in turn {turn.number}, whose orders are not carried out. "
        text += f"The most territories win: {winners}." if winners else "Nobody wins."
        act.record("end", text, events=events)
        outbox.queue_notice(game, notices.secret_seed(game))
