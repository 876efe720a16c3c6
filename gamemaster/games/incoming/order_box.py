"""Orders that come from a player's own page or the API. They are private, and never pass through a forum."""

import secrets
from collections.abc import Sequence

from django.contrib.auth.models import User
from msgspec import Struct
from msgspec.structs import replace

from gamemaster.games import clock
from gamemaster.games.incoming import order_sets, posting
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Player, PostVersion, Turn
from gamemaster.games.people import links
from gamemaster.play.inbox import Inbox
from gamemaster.play.receipts import Receipt
from orders.reading import Passage, Reading
from orders.sets import Entry, OrderSet
from orders.types import Join, Order

FORUM_ID = "box-"


class Answer(Struct, frozen=True):
    receipt: Receipt
    orders: OrderSet
    passed_over: tuple[Passage, ...] = ()

    @property
    def is_talk(self) -> bool:
        """Whether the text gave no order and changed none."""
        return not (self.receipt.orders or self.receipt.problems or self.receipt.changed or self.orders.notes)

    @property
    def counting(self) -> list[Order]:
        """The orders for this turn. Those that were sent out of turn are left out."""
        standing = {noted.line for noted in self.receipt.standing}
        return [order for order in self.orders.orders if order.line in standing]


def current(game: Game, player: Player) -> Answer | None:
    """The player's orders as they stand. None unless a turn is waiting to be decided."""
    turn = game.current_turn()
    if turn is None or not turn.is_undecided:
        return None
    return _answer(order_sets.inbox_of(game, turn), player.side, Reading())


def try_out(game: Game, player: Player, number: int, text: str) -> Answer:
    """What `send` would answer. Nothing is stored."""
    inbox = order_sets.inbox_of(game, _open_turn(game, number))
    return _answer(inbox, player.side, _read(game, inbox, player.side, text))


def send(game_id: int, player_id: int, number: int, text: str) -> Answer:
    """Count the text as a private message sent now. Raises RefusedError, and stores nothing, if it is too late."""
    with locked(game_id) as game:
        turn, player = _open_turn(game, number), game.players.get(pk=player_id)
        inbox, text = order_sets.inbox_of(game, turn), posting.cleaned(text)
        last = PostVersion.objects.filter(post__turn=turn, post__player=player).last()
        # Read twice, "also attack with 3" would be two attacks.
        if last and last.post.private and last.text == text and clock.now() - last.time <= posting.DOUBLE_CLICK:
            return Answer(_receipt(inbox, player.side), inbox.orders_of(player.side))
        reading = _read(game, inbox, player.side, text)
        answer = _answer(inbox, player.side, reading)
        order_sets.enter(turn, player, FORUM_ID + secrets.token_hex(8), text, reading, clock.now(), private=True)
        order_sets.project(turn, inbox, player.side)
        if not answer.is_talk:
            order_sets.wake_clock(game, turn, player)
        return answer


def sign_up(game: Game, user: User, name: str, territories: Sequence[str], colour: str) -> Receipt:
    """Post a sign-up in the built-in thread, where everyone sees it, and give its receipt."""
    board, position = game.load_match().board, game.load_position()
    _open_turn(game, position.turn)
    if unknown := [each for each in territories if each not in board.territories]:
        raise RefusedError(f"This board has no territory “{unknown[0]}”.")
    posting.write(game.pk, user, Join(name, tuple(territories), colour.lower()).line)
    game.refresh_from_db()
    player = links.player_of(game, user)
    if player is None:
        raise RefusedError("The sign-up is posted, but has not been read yet. Its receipt will be in the thread.")
    return _receipt(order_sets.inbox_of(game, _open_turn(game, position.turn)), player.side)


def _open_turn(game: Game, number: int) -> Turn:
    turn = game.current_turn()
    if game.status == Game.Status.FINISHED:
        raise RefusedError("The game is over.")
    if turn is None:
        raise RefusedError("The game has not started yet.")
    if turn.number != number:
        raise RefusedError(f"These orders were written for turn {number}, but this is turn {turn.number}.")
    if turn.state != Turn.State.OPEN or not turn.takes(clock.now()):
        raise RefusedError(f"Turn {number} is closed. Send orders for the next one when the report is out.")
    return turn


def _read(game: Game, inbox: Inbox, side: str, text: str) -> Reading:
    # All that stands in an order box is meant as orders, also where a post would need the heading.
    heading = "Orders\n" if game.options["reading"] == "marked" else ""
    return inbox.read(side, heading + posting.cleaned(text), "text", private=True)


def _answer(inbox: Inbox, side: str, reading: Reading) -> Answer:
    inbox.add(side, Entry(reading, clock.now(), private=True))
    return Answer(_receipt(inbox, side), inbox.orders_of(side), reading.passed_over)


def _receipt(inbox: Inbox, side: str) -> Receipt:
    """Unlike a post, talk in the box is answered too, with the orders that stand."""
    receipt = inbox.receipt(side, private=True)
    if not receipt.is_talk:
        return receipt
    outlook, time = inbox.outlook(side, private=True), inbox.orders_of(side).time
    standing = outlook.standing()
    return replace(receipt, standing=standing, time=time, warnings=tuple(outlook.warnings) if standing else ())
