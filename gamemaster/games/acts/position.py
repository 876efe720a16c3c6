"""Changing the board, and who sits at it."""

import msgspec
from django.contrib.auth.models import User

from gamemaster.games import clock
from gamemaster.games.acts.acting import When, acting, acting_on_game, read_thread_first, undecided_turn
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player, Turn
from gamemaster.games.people import links, seats
from gamemaster.games.running import turns
from gamemaster.play.edits import Edit, EditError, apply_edit, edit_told


def change_board(game_id: int, by: User, number: When, edit: Edit, reason: str = "") -> None:
    """Set territories, hands or the next set's worth. It holds from now, so for this turn's orders too."""
    with acting_on_game(game_id, by, number, reason) as act:
        game = act.game
        if not act.is_draft:
            undecided_turn(game)
        match, before = game.load_match(), game.load_position()
        try:
            after, events = apply_edit(match, before, edit)
        except EditError as error:
            raise RefusedError(str(error)) from None
        # A hand that is set always counts as changed, or the GM could guess at a secret one without a trace.
        fingerprint = game.secret(f"edit {act.number} {msgspec.json.encode(edit).decode()}")
        last = game.acts.last()
        if not events or (last and last.fingerprint == fingerprint):
            raise RefusedError("The board is already so.")
        turns.show(game, after)
        changes = edit_told(match.view(before), match.view(after), events)
        act.record("board", f"The GM changed the board in turn {act.number}.", changes, events, fingerprint)


def fill_seat(
    game_id: int, by: User, number: When, side: str, player_id: int | None, reason: str = "", *, replacing: int = 0
) -> None:
    """Give a seat to a player who holds no land; or, for None, to a new bot. In a team, `side` is one member's key.

    Unless its player is absent or has resigned, `replacing` must be that player's id.
    """
    # Its holder may have come back a moment ago.
    read_thread_first(game_id, by)
    with acting(game_id, by, number, reason) as (act, turn):
        game, match = act.game, act.game.load_match()
        if turn.state != Turn.State.OPEN:
            raise RefusedError(f"Turn {turn.number} is closed. Fill the seat when the next one opens.")
        nation = match.side_of(game.load_position(), side)
        if nation not in match.table_for(game.load_position()).living():
            raise RefusedError("That nation is not in the game.")
        holder = game.players.filter(side=side).first()
        if holder and holder.pk != replacing and nation not in seats.vacant(game, turn):
            raise RefusedError(f"{holder.name} has that seat now, and is not absent or resigned. Nothing was done.")
        successor = _successor(game, player_id)
        position, events = match.reseat(game.load_position(), nation, successor.side)
        seats.hand_over(game, turn, side, successor)
        turns.show(game, position)
        game.turns.filter(pk=turn.pk).update(bots_due=True, alarm=clock.now())
        text = f"The GM gave the seat of {position.sides[nation].name} to {successor.name}"
        act.record("seat", f"{text}, in place of {holder.name}." if holder else f"{text}.", events=events)


def _successor(game: Game, player_id: int | None) -> Player:
    if player_id is None:
        return seats.add_bot(game)
    for player in seats.waiting(game):
        if player.pk == player_id:
            return player
    raise RefusedError("That player is not waiting for a seat.")


def revoke_link(game_id: int, by: User, number: When, side: str, reason: str = "") -> None:
    """Shut out a player's private link, should it have leaked. Their next private message from us has a new one."""
    with acting_on_game(game_id, by, number, reason) as act:
        player = act.game.players.filter(side=side, link__isnull=False).first()
        if player is None:
            raise RefusedError("That player has no private link.")
        links.revoke(player)
        act.record("link", f"The GM revoked the private link of {player.name}.")
