"""The way of a turn: open -> closed -> resolved -> published. Each step names its turn and checks its state."""

from datetime import datetime

from gamemaster.engine import storage
from gamemaster.engine.position import EMPTY, Position
from gamemaster.games import clock
from gamemaster.games.incoming import intake, order_sets
from gamemaster.games.locking import locked
from gamemaster.games.models import Game, Outgoing, Result, Territory, Turn
from gamemaster.games.outgoing import notices, outbox
from gamemaster.games.people import rulings, seats
from gamemaster.games.running import schedule
from gamemaster.play import telling
from gamemaster.play.rerun import resolve_again


def close_if_due(game_id: int, number: int) -> None:
    with locked(game_id, "status") as game:
        turn = game.turns.filter(number=number).first()
        if turn and schedule.has_run_out(turn) and game.status == Game.Status.RUNNING:
            close(turn)


def close(turn: Turn) -> None:
    """Store the cut-off: the deadline, however late we are, or now if that is still to come. Needs the lock."""
    turn.state = Turn.State.CLOSED
    turn.cutoff = min(clock.now(), turn.deadline or clock.now())
    turn.save(update_fields=["state", "cutoff"])
    cancel_reminder(turn)


def cancel_reminder(turn: Turn) -> None:
    """One that is still unsent would name a deadline that no longer holds."""
    if turn.reminder:
        turn.game.outbox.pending().filter(marker=turn.reminder).update(state=Outgoing.State.CANCELLED)


def resolve(game_id: int, number: int, until: datetime | None = None) -> None:
    """Read the thread once more; then write the result, the next seed and the report's outbox row, all or nothing."""
    closed = Turn.objects.filter(game_id=game_id, number=number, state=Turn.State.CLOSED, held=False)
    if not closed.exists():
        return
    intake.collect(game_id, whole_turn=True, until=until)
    with locked(game_id) as game:
        turn = closed.first()
        if turn is None or game.status != Game.Status.RUNNING or intake.doubts(turn).exists():
            return
        match, before = game.load_match(), game.load_position()
        submissions = order_sets.inbox_of(game, turn).submissions()
        revisions = list(turn.results.order_by("revision"))
        earlier = [result for result in revisions if result.revision >= turn.keeps_dice_from]
        runs = [result.load_run() for result in earlier]
        after, events, drawn = resolve_again(match, before, submissions, turn.seed, game.card_seed, runs)
        result = turn.results.create(
            revision=len(revisions) + 1,
            format=storage.FORMAT,
            options=game.options,
            seed=turn.seed,
            drawn=drawn,
            before=game.position,
            submissions=storage.dump(submissions),
            events=storage.dump(events),
            after=storage.dump(after),
        )
        turn.state = Turn.State.RESOLVED
        turn.save(update_fields=["state"])
        outbox.queue_report(game, result)
        if earlier:
            outbox.queue_notice(game, notices.resolved_again(game, earlier[-1], result), result)
        if after.over:
            return
        prepare(game, after.turn)
        if match.fallen_silent(after):
            game.status = Game.Status.PAUSED
            game.save(update_fields=["status"])
            outbox.queue_notice(game, notices.fallen_silent(after.silent_turns), result)


def prepare(game: Game, number: int) -> None:
    """Give a coming turn its seed. Needs the lock."""
    if turn := game.turns.filter(number=number).first():  # it has come before, and was rolled back
        turn.state = Turn.State.COMING
        turn.save(update_fields=["state"])
        reseed(game, turn)
    else:
        game.turns.create(number=number, seed=_seed(game, number, 1))


def reseed(game: Game, turn: Turn) -> None:
    """Give the turn a seed that no result has revealed. Needs the lock."""
    turn.seed = _seed(game, turn.number, turn.results.count() + 1)
    turn.save(update_fields=["seed"])


def _seed(game: Game, number: int, revision: int) -> str:
    return game.secret(f"turn {number}" + (f" revision {revision}" if revision > 1 else ""))


def open_next(game: Game, published: Result | None, time: datetime) -> None:
    """The report of that result, or the opening post, went out at that time by the forum's clock. Needs the lock."""
    if published:
        Turn.objects.filter(pk=published.turn_id).update(state=Turn.State.PUBLISHED)
        after = storage.load_position(published.after)
        show(game, after)
        _queue_private_news(game, published, after)
        rulings.count_adoption(game)
        if game.next_options and not after.over:
            _change_options(game, after.turn)
    if turn := game.turns.filter(state=Turn.State.COMING).first():
        has_orders = turn.orders.exists()
        turn.state, turn.opened_at, turn.may_end_early = Turn.State.OPEN, time, not has_orders
        turn.alarm = clock.now() if game.reminders or game.resolves_early else None
        turn.bots_due = game.players.filter(is_bot=True).exists()
        turn.save(update_fields=["state", "opened_at", "may_end_early", "alarm", "bots_due"])
        if has_orders:
            order_sets.check_again(game, turn)


def _change_options(game: Game, number: int) -> None:
    game.options, game.next_options = game.next_options, None
    game.save(update_fields=["options", "next_options"])
    act = game.acts.create(by=game.gm, turn=number, kind="options", text="The GM's change of rules is now in force.")
    outbox.queue_notice(game, notices.of_act(act))


def _queue_private_news(game: Game, result: Result, after: Position) -> None:
    match, events = game.load_match(result.options), storage.load_events(result.events)
    masthead = notices.masthead(game)
    for player in game.players.filter(is_bot=False, side__in=seats.people_of(match.table_for(after), after.sides)):
        if news := telling.private_news(match, after, events, match.side_of(after, player.side), masthead):
            outbox.queue_news(game, result, player, news)


def show(game: Game, position: Position) -> None:
    """Make this the game's position, and project it onto the territories. Needs the lock."""
    game.position = storage.dump(position)
    if position.over:
        game.status = Game.Status.FINISHED
    game.save(update_fields=["position", "status"])
    match = game.load_match()
    places = dict.fromkeys(match.table_for(position).board.territories, EMPTY) | match.view(position).places
    game.territories.all().delete()
    Territory.objects.bulk_create(
        Territory(game=game, name=name, side=place.owner or "", units=place.units) for name, place in places.items()
    )
