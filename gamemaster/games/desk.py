"""What the GM is shown of a game. GMs often play, so nothing here is a seed, a hand or an order."""

from typing import Any

from django.utils.timesince import timesince

from gamemaster.games import intake, schedule, seats
from gamemaster.games.models import Game, Turn
from gamemaster.reports.words import time_told
from gamemaster.rules.options import OPTIONS


def overview(game: Game) -> dict[str, Any]:
    turn = game.current_turn()
    live = turn if turn and turn.is_undecided else None
    return {
        "game": game,
        "turn": turn,
        "live": live,
        "deadline": deadline(game),
        "turn_length": timesince(game.created_at, game.created_at + game.turn_length),
        "alerts": alerts(game),
        "map": game.latest_map(),
        "seats": _seats(game, live),
        "waiting": seats.waiting(game),
        "doubts": intake.doubts(live).select_related("post__player") if live else [],
        "acts": [(time_told(act.time, game.time_zone), act) for act in game.acts.reverse()],
        "options": [(option.label, _told(game.options.get(option.name, option.default))) for option in OPTIONS],
    }


def deadline(game: Game) -> str:
    turn = game.current_turn()
    return time_told(turn.deadline, game.time_zone) if turn and turn.deadline and turn.is_undecided else ""


def alerts(game: Game) -> list[str]:
    """Whatever needs the GM."""
    turn, found = game.current_turn(), []
    if game.trouble:
        found.append(f"A job failed, and is being tried again: {game.trouble}")
    if stuck := game.outbox.pending().exclude(error="").first():
        found.append(f"A post could not be delivered, and is being tried again: {stuck.error}")
    if turn and turn.is_undecided and intake.doubts(turn).exists():
        found.append(f"Turn {turn.number} waits for your ruling on an edited post.")
    elif turn and game.status == Game.Status.RUNNING and schedule.is_overdue(turn):
        found.append(f"Turn {turn.number} is overdue." + ("" if found else " Are the worker and beat running?"))
    if game.status == Game.Status.PAUSED and game.load_match().fallen_silent(game.load_position()):
        found.append("Nobody is sending orders. Resume the game, or end it.")
    return found


def _seats(game: Game, turn: Turn | None) -> list[dict[str, Any]]:
    position, names = game.load_position(), seats.forum_names(game)
    sent = set(turn.orders.values_list("side", flat=True)) if turn else set()
    awaited = game.load_match().awaited(position)
    vacant = seats.vacant(game, turn) if turn else []

    def state(key: str) -> str:
        if key not in position.sides:
            return "signed up"
        if position.sides[key].resigned:
            return "resigned"
        return "sent" if key in sent else "absent" if key in vacant else "not yet" if key in awaited else ""

    return [
        {"side": key, "nation": position.sides.get(key), "player": names.get(key, ""), "state": state(key)}
        | {"vacant": key in vacant}
        for key in (*position.sides, *(key for key in names if key in sent and key not in position.sides))
    ]


def _told(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
