"""What the GM is shown of a game. GMs often play, so nothing here is a seed, a hand or a private order."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from gamemaster.engine.position import Side
from gamemaster.games import clock
from gamemaster.games.acts.course import option_told
from gamemaster.games.desk.fields import options_of
from gamemaster.games.incoming import intake, order_sets
from gamemaster.games.models import Game, Player, PostVersion, Result, Turn
from gamemaster.games.people import rulings, seats
from gamemaster.games.running import schedule, watch
from gamemaster.games.running.pace import span_told
from gamemaster.reports.words import counted, listed, time_told
from gamemaster.rules.options import settle_options
from maps.board import BOARD_NAMES

Verdict = PostVersion.Verdict


class Seat(NamedTuple):
    side: str
    nation: Side | None  # as the public sees it; None until the sign-up is carried out
    player: Player | None
    state: str
    awaited: bool
    holds_land: bool


class Query(NamedTuple):
    """A post that needs a look. A private one has neither text nor problems."""

    version: PostVersion
    why: str
    text: str
    problems: list[str]


def summary(game: Game) -> dict[str, Any]:
    """For the list of games, and the head of a game's page."""
    turn = game.current_turn()
    live = turn if turn and turn.is_undecided else None
    rows = _seats(game, live)
    deadline = live.deadline if live and live.state == Turn.State.OPEN else None
    return {
        "game": game,
        "turn": turn,
        "live": live,
        "deadline": time_told(deadline, game.time_zone) if deadline else "",
        "left": span_told(deadline - clock.now(), roughly=True) if deadline and deadline > clock.now() else "",
        "alerts": list(_alerts(game, turn, rows)),
        "seats": rows,
        "awaited": sum(seat.awaited for seat in rows),
        "sent": sum(seat.awaited and seat.state == "sent" for seat in rows),
    }


def overview(game: Game) -> dict[str, Any]:
    head = summary(game)
    return head | {
        "pace": game.load_pace().told(),
        "queries": list(_queries(head["live"], head["seats"])) if head["live"] else [],
        "disputes": game.disputes.filter(answer="").select_related("player"),
        "failures": [
            (post, time_told(post.not_before, game.time_zone)) for post in game.outbox.pending().exclude(error="")[:20]
        ],
        "has_results": Result.objects.filter(turn__game=game, current=True).exists(),
        "acts": [(time_told(act.time, game.time_zone), act) for act in game.acts.defer("events").reverse()],
        "options": list(_options(game)),
        "amendments": rulings.amendments_of(game).count(),
        "pulse": pulse(game),
    }


def map_version(game: Game) -> str:
    """Changes whenever the map would, and gives away nothing of the position."""
    return game.secret(json.dumps([game.position, game.options], sort_keys=True))[:16]


def pulse(game: Game) -> str:
    """An open page asks for this, to learn whether it is out of date."""
    turn = game.current_turn()
    state = (turn.number, turn.state, turn.deadline, schedule.is_overdue(turn)) if turn else ()
    posts = PostVersion.objects.filter(post__game=game).count(), game.outbox.pending().exclude(error="").count()
    # The minute too, as the page says how long is left.
    facts = game.status, game.trouble, state, posts, game.acts.count(), game.disputes.count(), f"{clock.now():%H%M}"
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _alerts(game: Game, turn: Turn | None, rows: list[Seat]) -> Iterator[str]:
    stuck = game.outbox.pending().exclude(error="").first()
    if game.trouble:
        yield f"A job failed, and is being tried again: {game.trouble}"
    if stuck:
        yield f"A post has not gone out: {stuck.error}"
    if turn and turn.is_undecided and intake.doubts(turn).exists():
        yield f"Turn {turn.number} waits for your ruling on an edited post."
    elif game.venue == Game.Venue.SAVED:
        yield from _chores(game, turn)
    elif turn and game.status == Game.Status.RUNNING and schedule.is_overdue(turn):
        yield f"Turn {turn.number} is overdue." + ("" if game.trouble or stuck else " Are the worker and beat running?")
    if game.status == Game.Status.PAUSED and game.load_match().fallen_silent(game.load_position()):
        yield "Nobody is sending orders. Resume the game, or end it."
    if turn and turn.held and turn.is_undecided:
        yield f"Turn {turn.number} is rolled back, and waits for you. Make your corrections, then resolve it again."
    if disputes := game.disputes.filter(answer="").count():
        yield f"{counted(disputes, 'dispute waits', 'disputes wait')} for your ruling."
    empty = [seat.nation.name for seat in rows if seat.nation and seat.holds_land and not seat.player]
    if empty and game.status == Game.Status.DRAFT:
        yield f"Nobody plays {listed(empty)} yet."


def _chores(game: Game, turn: Turn | None) -> Iterator[str]:
    """In a game run by saved pages."""
    if game.slips.filter(copied=False).exists() or game.outbox.filter(state="sent", forum_id="").exists():
        yield "There are posts for you to paste on the forum."
    if turn and not turn.held and (turn.state == Turn.State.CLOSED or schedule.has_run_out(turn)):
        yield f"Turn {turn.number} has ended, and waits for your saved pages."


def _seats(game: Game, turn: Turn | None) -> list[Seat]:
    match, position = game.load_match(), game.load_position()
    table, awaited = match.table_for(position), match.speakers(position) if turn else []
    players, living = {player.side: player for player in game.players.all()}, table.living()
    wrote = set(turn.orders.values_list("side", flat=True)) if turn else set()
    inbox, vacant = (order_sets.inbox_of(game, turn), seats.vacant(game, turn)) if turn else (None, [])

    def state(person: str, side: str) -> str:
        if side not in living:
            return "signed up" if person in wrote or not living else "out"
        if table.sides[side].resigned:
            return "resigned"
        if person not in players:
            return "no player"
        if person in awaited and inbox and watch.has_sent(inbox, person):
            return "sent"
        return "absent" if side in vacant else "missing" if person in awaited else ""

    seated = {person: side for side in table.sides for person in seats.people_of(table, [side])}
    newcomers = {person: "" for person in players if person in wrote and person not in seated}
    due = players.keys() & awaited
    return [
        Seat(person, table.sides.get(side), players.get(person), state(person, side), person in due, side in living)
        for person, side in (seated | newcomers).items()
    ]


def _queries(turn: Turn, rows: list[Seat]) -> Iterator[Query]:
    """Doubts, each player's last try at orders if it was late or not all understood, and what may have been one."""
    versions = PostVersion.objects.filter(post__turn=turn).exclude(verdict=Verdict.VOID).select_related("post__player")
    last, talk, missing = {}, {}, {seat.side for seat in rows if seat.state == "missing"}
    for version in versions:
        if version.verdict == Verdict.DOUBTFUL:
            yield _query(version, "edited a post around the deadline", [])
        elif not version.is_talk:
            last[version.side] = version, list(map(str, version.load_reading().problems))
        elif version.side in missing and version.load_reading().passed_over:
            talk[version.side] = version
    for version, problems in last.values():
        if version.verdict == Verdict.LATE:
            yield _query(version, "sent orders after the deadline", problems)
        elif problems:
            yield _query(version, "wrote something that was not understood", problems)
    for version in (version for side, version in talk.items() if side not in last):
        yield _query(version, "has no orders in, and wrote something like one that was read as talk", [])


def _query(version: PostVersion, why: str, problems: list[str]) -> Query:
    return (
        Query(version, f"{why}, in private", "", [])
        if version.post.private
        else Query(version, why, version.as_written, problems)
    )


def _options(game: Game) -> Iterator[tuple[str, str, str]]:
    """Each option's label, its meaning now, and its meaning from the next turn if that differs."""
    now, coming = settle_options(game.options), settle_options(game.next_options or game.options)
    for option in options_of(game):
        value, later = now[option.name], coming[option.name]
        replaced = value in BOARD_NAMES and hasattr(game, "own_board")
        told = "Your own board." if replaced else option_told(option, value)
        yield option.label, told, option_told(option, later) if later != value else ""
