"""The short things that the service itself has to say."""

from gamemaster.games import seats
from gamemaster.games.models import Act, Game, PostVersion, Turn
from gamemaster.reports.document import Bold, Code, Document, Span, paragraph
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.words import time_told


def masthead(game: Game) -> Masthead:
    """What every post of the game may need. A report adds its map, deadline and seeds."""
    return Masthead(title=game.title, time_zone=game.time_zone, players=seats.forum_names(game))


def of_act(act: Act) -> Document:
    return _notice(f"{act.text} ", Bold("Reason: "), act.reason) if act.reason else _notice(act.text)


def deadline_of(game: Game, turn: Turn) -> str:
    return f"Turn {turn.number} ends on {time_told(turn.deadline, game.time_zone)}." if turn.deadline else ""


def clock_started(game: Game, turn: Turn) -> Document:
    return _notice(f"The clock is running. {deadline_of(game, turn)}")


def fallen_silent(turns: int) -> Document:
    return _notice(f"Nobody has sent orders for {turns} turns, so the game is paused. The GM may resume it or end it.")


def secret_seed(game: Game) -> Document:
    return _notice("The seed that dealt the cards: ", Code(game.card_seed))


def no_receipt(version: PostVersion) -> Document:
    return _notice(Bold(version.post.player.name), ", your post counts, but a fault of ours kept us from checking it.")


def not_counted(game: Game, version: PostVersion) -> Document:
    post = version.post
    turn = post.turn
    if version.verdict == PostVersion.Verdict.DOUBTFUL:
        why = f"we cannot tell whether you wrote this before the deadline of turn {turn.number}. The GM will decide."
    elif game.status == Game.Status.FINISHED:
        why = "the game is over, so these orders do not count."
    else:
        end = turn.cutoff or turn.deadline
        when = f" ({time_told(end, game.time_zone, seconds=True)})" if end else ""
        fate = "the edit changes nothing" if post.versions.count() > 1 else "it counts for no turn"
        why = (
            f"this came after the deadline of turn {turn.number}{when}, so {fate}."
            f" Send orders for turn {turn.number + 1} in a new post, after the report."
        )
    return _notice(Bold(post.player.name), f", {why}")


def _notice(*spans: Span) -> Document:
    return Document((paragraph(*spans),))
