"""The short things that the service itself has to say."""

from collections.abc import Sequence

from gamemaster.games import clock
from gamemaster.games.models import Act, Game, Player, PostVersion, Result, Turn
from gamemaster.games.people import teams
from gamemaster.games.running.pace import span_told
from gamemaster.play import telling
from gamemaster.play.edits import land_changes
from gamemaster.play.receipts import Receipt
from gamemaster.reports.document import Block, Bold, Bullets, Code, Document, Span, paragraph
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.words import listed, time_told


def masthead(game: Game) -> Masthead:
    """What every post of the game may need. A report adds its map, deadline and seeds."""
    return Masthead(title=game.title, time_zone=game.time_zone, players=teams.names_for_reports(game))


def receipt(game: Game, receipt: Receipt) -> Document:
    return telling.receipt_post(game.load_match(), game.load_position(), [receipt], masthead(game))


def of_act(act: Act) -> Document:
    text = paragraph(f"{act.text} ", Bold("Reason: "), act.reason) if act.reason else paragraph(act.text)
    return Document((text, *_bullets(act.changes)))


def with_lines(text: str, lines: Sequence[str]) -> Document:
    return Document((paragraph(text), *_bullets(lines)))


def reminder(game: Game, turn: Turn, missing: Sequence[Player]) -> Document:
    left = (turn.deadline or clock.now()) - clock.now()
    # The tick comes a moment after the time that the GM chose, which is the one to name.
    named = min(game.load_pace().reminders, key=lambda before: abs(before - left))
    about = named if abs(named - left) <= named / 10 else left
    names = listed([player.name for player in missing])
    return _notice(Bold(names), f": {span_told(about, roughly=True)} left to send orders. {deadline_of(game, turn)}")


def resolved_again(game: Game, old: Result, new: Result) -> Document:
    match = game.load_match(new.options)
    changes = list(land_changes(*(match.view(result.load_run().after) for result in (old, new))))
    outcome = "What came out differently:" if changes else "The board came out the same."
    blocks: list[Block] = [paragraph(f"That report replaces the earlier one of turn {new.turn.number}. {outcome}")]
    blocks += _bullets(changes)
    if new.kept:
        blocks.append(paragraph("These kept their dice, from an earlier seed. All else took the seed in the report."))
        blocks.append(Bullets(tuple(("Key ", Code(key), ", seed ", Code(seed)) for key, seed in new.kept.items())))
    return Document(tuple(blocks))


def deadline_of(game: Game, turn: Turn) -> str:
    return f"Turn {turn.number} ends on {time_told(turn.deadline, game.time_zone)}." if turn.deadline else ""


def clock_started(game: Game, turn: Turn) -> Document:
    return _notice(f"The clock is running. {deadline_of(game, turn)}")


def fallen_silent(turns: int) -> Document:
    return _notice(f"Nobody has sent orders for {turns} turns, so the game is paused. The GM may resume it or end it.")


def held_up(game: Game) -> Document:
    return _notice(
        Bold(f"To the GM, {game.gm.username}"),
        ": a fault in the service is holding this game up, and your desk has the details. We keep trying."
        " The orders that have been sent still stand.",
    )


def restored(game: Game) -> Document:
    assert game.restored_from
    paused = " The game is paused until you resume it." if game.status == Game.Status.PAUSED else ""
    return _notice(
        Bold(f"To the GM, {game.gm.username}"),
        f": the service was restored from a backup of {time_told(game.restored_from, game.time_zone)}, and has played"
        " the turns since then again, from the posts here. Whatever was done on its own pages since then is lost,"
        f" so please compare its board with the last report.{paused}",
    )


def secret_seed(game: Game) -> Document:
    return _notice("The seed that dealt the cards: ", Code(game.card_seed))


def no_receipt(version: PostVersion) -> Document:
    return _notice(Bold(version.post.player.name), ", your post counts, but a fault of ours kept us from checking it.")


def not_counted(game: Game, version: PostVersion) -> Document:
    post = version.post
    turn = post.turn
    if version.verdict == PostVersion.Verdict.DOUBTFUL:
        why = f"we cannot tell whether you wrote this before the deadline of turn {turn.number}. The GM will decide."
    elif turn.state == Turn.State.DROPPED:
        why = "the game is over, so these orders do not count."
    else:
        end = turn.cutoff or turn.deadline
        when = f" ({time_told(end, game.time_zone, seconds=True)})" if end else ""
        fate = "the edit changes nothing" if post.versions.count() > 1 else "it counts for no turn"
        onward = f"Send orders for turn {turn.number + 1} in a new post, after the report."
        why = f"this came after the deadline of turn {turn.number}{when}, so {fate}. "
        why += "And the game is over." if game.status == Game.Status.FINISHED else onward
    return _notice(Bold(post.player.name), f", {why}")


def _bullets(lines: Sequence[str]) -> list[Block]:
    return [Bullets(tuple((line,) for line in lines))] if lines else []


def _notice(*spans: Span) -> Document:
    return Document((paragraph(*spans),))
