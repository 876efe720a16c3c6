"""Who is who in a game. Whatever changes it needs the game's lock."""

import re
from collections.abc import Iterable

from gamemaster.engine.position import EMPTY, Position
from gamemaster.engine.steps.closing import is_absent
from gamemaster.engine.table import Table
from gamemaster.games.models import Game, Player, PostVersion, Turn
from gamemaster.rules.seats import roster_of, side_of
from maps.board import Board


def player_for(game: Game, account: str, name: str) -> Player:
    """The account's player, made on first sight, and under the name that the forum gives them now."""
    player = game.players.filter(account=account).first()
    if player is None:
        return game.players.create(account=account, name=name, side=unused_side(game))
    if player.name != name:
        player.name = name
        player.save(update_fields=["name"])
    return player


def add_bot(game: Game) -> Player:
    number = game.players.filter(is_bot=True).count() + 1
    return game.players.create(account=f"bot{number}", name=f"Bot {number}", side=unused_side(game), is_bot=True)


def unused_side(game: Game) -> str:
    """A key that no player of this game has ever had."""
    keys = [*game.players.values_list("side", flat=True), *game.load_position().sides]
    return f"p{max((int(key[1:]) for key in keys if re.fullmatch(r'p[0-9]+', key)), default=0) + 1}"


def forum_names(game: Game) -> dict[str, str]:
    return dict(game.players.values_list("side", "name"))


def people_of(table: Table, sides: Iterable[str]) -> list[str]:
    """The keys of those who sit at these sides. Without teams they are the sides' own."""
    return [person for side in sides for person in roster_of(table, side).people]


def free_land(board: Board, position: Position) -> list[str]:
    return [name for name in board.territories if position.places.get(name, EMPTY).owner is None]


def vacant(game: Game, turn: Turn) -> list[str]:
    """The sides that hold land and have resigned, or are absent and have not written again this turn."""
    table = game.load_match().table_for(game.load_position())
    back = {side_of(table, person) for person in turn.orders.values_list("side", flat=True)}
    return [key for key in table.living() if table.sides[key].resigned or (is_absent(table, key) and key not in back)]


def waiting(game: Game) -> list[Player]:
    """The people who have written and hold no land: first the waiting list, in its order, then the others."""
    table = game.load_match().table_for(game.load_position())
    line = {applicant.side: place for place, applicant in enumerate(table.waiting_list)}
    people = game.players.filter(is_bot=False).exclude(side__in=people_of(table, table.living()))
    return sorted(people, key=lambda player: line.get(player.side, len(line)))


def hand_over(game: Game, turn: Turn, side: str, successor: Player) -> None:
    """Whatever either player has sent this turn was written for another seat, and no longer counts."""
    both = [side, successor.side]
    PostVersion.objects.filter(post__turn=turn, side__in=both).update(verdict=PostVersion.Verdict.VOID)
    turn.orders.filter(side__in=both).delete()
    game.players.filter(side=side).update(side=unused_side(game))
    successor.side = side
    successor.save(update_fields=["side"])
