"""The way of a turn: open -> closed -> resolved -> published. Each step names its turn and checks its state."""

from datetime import datetime

from gamemaster.engine import storage
from gamemaster.engine.dice import SeededDice
from gamemaster.engine.position import EMPTY, Position
from gamemaster.games import clock, intake, notices, outbox, schedule
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Result, Territory, Turn
from gamemaster.play import telling


def close_if_due(game_id: int, number: int) -> None:
    with locked(game_id) as game:
        turn = game.turns.filter(number=number).first()
        if turn and schedule.has_run_out(turn) and game.status == Game.Status.RUNNING:
            close(turn)


def close(turn: Turn) -> None:
    """Store the cut-off: the deadline, however late we are, or now if that is still to come. Needs the lock."""
    turn.state = Turn.State.CLOSED
    turn.cutoff = min(clock.now(), turn.deadline or clock.now())
    turn.save(update_fields=["state", "cutoff"])


def resolve(game_id: int, number: int) -> None:
    """Read the thread once more; then write the result, the next seed and the report's outbox row, all or nothing."""
    closed = Turn.objects.filter(game_id=game_id, number=number, state=Turn.State.CLOSED)
    if not closed.exists():
        return
    intake.collect(game_id, whole_turn=True)
    with locked(game_id) as game:
        turn = closed.first()
        if turn is None or game.status != Game.Status.RUNNING or intake.doubts(turn).exists():
            return
        match, before = game.load_match(), game.load_position()
        submissions = intake.inbox_of(game, turn).submissions()
        after, events = match.resolve(before, submissions, SeededDice(turn.seed, game.card_seed))
        result = turn.results.create(
            revision=turn.results.count() + 1,
            format=storage.FORMAT,
            options=game.options,
            seed=turn.seed,
            before=game.position,
            submissions=storage.dump(submissions),
            events=storage.dump(events),
            after=storage.dump(after),
        )
        turn.state = Turn.State.RESOLVED
        turn.save(update_fields=["state"])
        outbox.queue_report(game, result)
        if after.over:
            return
        prepare(game, after.turn)
        if match.fallen_silent(after):
            game.status = Game.Status.PAUSED
            game.save(update_fields=["status"])
            outbox.queue_notice(game, notices.fallen_silent(after.silent_turns))


def prepare(game: Game, number: int) -> None:
    """Give a coming turn its seed. Needs the lock."""
    game.turns.create(number=number, seed=game.secret(f"turn {number}"))


def open_next(game: Game, published: Result | None, time: datetime) -> None:
    """The report of that result, or the opening post, went out at that time by the forum's clock. Needs the lock."""
    if published:
        Turn.objects.filter(pk=published.turn_id).update(state=Turn.State.PUBLISHED)
        after = storage.load_position(published.after)
        show(game, after)
        _queue_private_news(game, published, after)
    game.turns.filter(state=Turn.State.COMING).update(state=Turn.State.OPEN, opened_at=time, bots_due=True)


def _queue_private_news(game: Game, result: Result, after: Position) -> None:
    match, events, masthead = (
        game.load_match(result.options),
        storage.load_events(result.events),
        notices.masthead(game),
    )
    for player in game.players.filter(is_bot=False, side__in=after.sides):
        if news := telling.private_news(match, after, events, player.side, masthead):
            outbox.queue_news(game, result, player, news)


def show(game: Game, position: Position) -> None:
    """Make this the game's position, and project it onto the territories. Needs the lock."""
    game.position = storage.dump(position)
    if position.over:
        game.status = Game.Status.FINISHED
    game.save(update_fields=["position", "status"])
    match = game.load_match()
    places = dict.fromkeys(match.board.territories, EMPTY) | match.view(position).places
    game.territories.all().delete()
    Territory.objects.bulk_create(
        Territory(game=game, name=name, side=place.owner or "", units=place.units) for name, place in places.items()
    )
