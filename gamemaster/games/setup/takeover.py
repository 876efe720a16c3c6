"""Taking over a game that was run by hand. It stays a draft, to be checked and mended, until the GM starts it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from django.contrib.auth.models import User
from msgspec.structs import replace

from gamemaster.engine.position import Position, Side
from gamemaster.games.incoming import posting
from gamemaster.games.locking import RefusedError, locked_by_gm
from gamemaster.games.models import Game
from gamemaster.games.people import seats
from gamemaster.games.running import turns
from gamemaster.play.edits import Edit, EditError, Garrison, apply_edit
from gamemaster.play.holdings import read_holdings
from maps.colours import free_colours, hex_of, too_close
from orders.colour_names import colours_in

BOT = "bot"


class Seat(NamedTuple):
    side: str
    colour: str  # "#rrggbb"
    account: str  # a username here, or a user id of the forum; BOT; or blank for nobody
    hand: str  # as an Edit takes it


def set_board(game_id: int, by: User, table: bytes | str, turn: int, next_set: int | None = None) -> None:
    """Put a new game at the start of that turn. Raises HoldingsError or RefusedError."""
    with locked_by_gm(game_id, by) as game:
        _require_draft(game)
        match = game.load_match()
        holdings = read_holdings(table, match.board)
        keys = {owner: f"p{n}" for n, owner in enumerate(dict.fromkeys(each.owner for each in holdings), 1)}
        sides = {keys[owner]: Side(owner, colour) for owner, colour in _colours(list(keys)).items()}
        land = {each.territory: Garrison(keys[each.owner], each.units) for each in holdings}
        game.players.all().delete()
        _show(game, replace(match.opening(), turn=turn, sides=sides), Edit(land, next_set=next_set))


def seat_players(game_id: int, by: User, places: Sequence[Seat], *, on_a_forum: bool) -> None:
    """Say who plays each nation, in their order of play. Raises RefusedError."""
    with locked_by_gm(game_id, by) as game:
        _require_draft(game)
        position = game.load_position()
        if sorted(seat.side for seat in places) != sorted(position.sides):
            raise RefusedError("Each nation must be listed once.")
        sides = {seat.side: replace(position.sides[seat.side], colour=seat.colour) for seat in places}
        for one, other in combinations(sides.values(), 2):
            if too_close(one.colour, other.colour):
                raise RefusedError(f"The colours of {one.name} and {other.name} cannot be told apart.")
        game.players.all().delete()
        for seat in places:
            _seat(game, seat, sides[seat.side].name, on_a_forum)
        _show(game, replace(position, sides=sides), Edit(hands={seat.side: seat.hand for seat in places}))


def _seat(game: Game, seat: Seat, nation: str, on_a_forum: bool) -> None:
    account, name = seat.account.strip(), nation
    if account.casefold() == BOT:
        game.players.filter(pk=seats.add_bot(game).pk).update(side=seat.side)
    elif account:
        if not on_a_forum:
            users = User.objects.filter(username__iexact=account)
            user = users.filter(username=account).first() or users.first()
            if user is None:
                raise RefusedError(f"Nobody here is called “{account}”. Have the player of {nation} register first.")
            account, name = posting.account_of(user), user.username
        if game.players.filter(account=account).exists():
            raise RefusedError(f"“{seat.account}” is given for two nations.")
        # On a forum, their first post tells us their name there.
        game.players.create(account=account, name=name, side=seat.side)


def _colours(owners: list[str]) -> dict[str, str]:
    """A nation that is named after a colour gets it, if it can be told from the others."""
    named: dict[str, str] = {}
    for owner in owners:
        for colour in colours_in(owner)[:1]:
            if not any(too_close(colour, other) for other in named.values()):
                named[owner] = colour
    spare = free_colours(list(named.values()), len(owners) - len(named))
    if len(named) + len(spare) < len(owners):
        raise RefusedError(f"The table has {len(owners)} owners, which is more than can be told apart on a map.")
    return {owner: named.get(owner) or hex_of(spare.pop(0)) for owner in owners}


def _show(game: Game, position: Position, edit: Edit) -> None:
    try:
        turns.show(game, apply_edit(game.load_match(), position, edit)[0])
    except EditError as error:
        raise RefusedError(str(error)) from None


def _require_draft(game: Game) -> None:
    if game.status != Game.Status.DRAFT:
        raise RefusedError("The game has already started.")
