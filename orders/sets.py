"""From one player's posts in a turn to the set of orders that stands."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from orders.reading import Reading
from orders.types import Hold, Join, Move, Order, Part, Redeem, Resign, Vote

CHAT_WINDOW = timedelta(minutes=10)
UNDO_WINDOW = timedelta(hours=1)

_ONE_AT_A_TIME = (Vote, Join, Resign)


class Entry(Struct, frozen=True):
    """One version of one post. Entries with the same non-empty `post` are versions of it, the later ones edits."""

    reading: Reading
    time: datetime
    private: bool = False
    chat: bool = False
    post: str = ""


class OrderSet(Struct, frozen=True):
    orders: tuple[Order, ...] = ()  # for the turn, reinforcement first
    time: datetime | None = None  # of the entry that gives the set its priority
    index: int = -1  # that entry's position in the list
    lasting: tuple[Order, ...] = ()
    lasting_index: int = -1  # of the entry that last changed the lasting orders
    replaced: tuple[Order, ...] = ()  # what the last entry pushed out
    changed: bool = False  # by the last entry
    notes: tuple[str, ...] = ()  # what the player must be told about the last entry


class _State(Struct, frozen=True):
    orders: tuple[Order, ...] = ()
    index: int = -1
    lasting: tuple[Order, ...] = ()
    lasting_index: int = -1
    private: bool = False  # some of the set was sent in private


def gather(entries: Sequence[Entry]) -> OrderSet:
    """The set that one player's entries of one turn, in order of time, add up to."""
    history = _History(entries)
    before = history.state
    for index in range(len(entries)):
        before = history.state
        history.take(index)
    state = history.state
    return OrderSet(
        orders=state.orders,
        time=entries[state.index].time if state.index >= 0 else None,
        index=state.index,
        lasting=state.lasting,
        lasting_index=state.lasting_index,
        replaced=_without(before.orders + before.lasting, state.orders + state.lasting),
        changed=(before.orders, before.lasting) != (state.orders, state.lasting),
        notes=tuple(history.notes),
    )


class _History:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.state = _State()
        self.notes: list[str] = []
        self.changes: list[tuple[_State, datetime]] = []  # the state before each change, and the change's time
        self.versions: dict[str, Entry] = {}  # each post as last seen
        self.additions: set[str] = set()  # the posts that added to the set, as their edits do too
        self.last_chat: datetime | None = None
        self.time_restored = False

    def take(self, index: int) -> None:
        entry = self.entries[index]
        self.notes = []
        edited = self.versions.get(entry.post)
        if entry.post:
            self.versions[entry.post] = entry
        if edited and _asks(edited.reading) == _asks(entry.reading):
            return
        locked = self.state.private and not entry.private and not entry.reading.headed
        if entry.reading.undo and not (edited and edited.reading.undo):
            self._undo(index, locked)
        before = self.state
        old = edited.reading if edited else Reading()
        self._take_lasting(index, old)
        if _for_turn(entry.reading) or entry.reading.cancels or _for_turn(old):
            if locked:
                self._note_locked()
            else:
                self._take_orders(index, old)
        if self.state != before:
            self.changes.append((before, entry.time))

    def _note_locked(self) -> None:
        self.notes = ["Your private orders stand: a public post changes them only under an “Orders” heading."]

    def _take_lasting(self, index: int, old: Reading) -> None:
        new = _lasting(self.entries[index].reading)
        if new == _lasting(old):
            return
        lasting = _without(self.state.lasting, _without(_lasting(old), new))
        for order in new:
            if order not in lasting:
                kind = type(order) if isinstance(order, _ONE_AT_A_TIME) else ()
                lasting = (*(other for other in lasting if not isinstance(other, kind)), order)
        if lasting != self.state.lasting:
            self.state = replace(self.state, lasting=lasting, lasting_index=index)

    def _take_orders(self, index: int, old: Reading) -> None:
        entry = self.entries[index]
        reading, new = entry.reading, _for_turn(entry.reading)
        if (new, reading.cancels) == (_for_turn(old), old.cancels):
            return
        if not new and not reading.cancels and reading.problems:
            self.notes.append("No order in the edit could be read, so your orders stand as they were.")
            return
        adds = self._adds(entry)
        if adds and entry.post:
            self.additions.add(entry.post)
        if entry.chat and new:
            self.last_chat = entry.time
        kept = _without(self.state.orders, _for_turn(old))
        orders = _merged(kept, new, reading.cancels, adds)
        if orders != self.state.orders:
            private = entry.private or (self.state.private and bool(_without(orders, new)))
            self.state = replace(self.state, orders=orders, index=index, private=private)
        elif entry.private:
            self.state = replace(self.state, private=True)

    def _adds(self, entry: Entry) -> bool:
        in_chat = entry.chat and self.last_chat is not None and entry.time - self.last_chat <= CHAT_WINDOW
        only_redeems = all(isinstance(order, Redeem) for order in _for_turn(entry.reading))
        said = entry.reading.adds or bool(entry.reading.cancels)
        return said or in_chat or only_redeems or entry.post in self.additions

    def _undo(self, index: int, locked: bool) -> None:
        if not self.changes:
            self.notes.append("There is nothing to undo.")
            return
        state, changed_at = self.changes[-1]
        if state.orders != self.state.orders:
            if locked:
                self._note_locked()
                return
            state = self._timed(state, index, changed_at)
        if _without(state.lasting, self.state.lasting):
            state = replace(state, lasting_index=index)  # a sign-up that comes back has lost its place in the queue
        self.changes.pop()
        self.state = state

    def _timed(self, state: _State, index: int, changed_at: datetime) -> _State:
        """The old time comes back once, and only soon: else a player could hold two early plans and choose late."""
        if not state.orders:
            return state
        if not self.time_restored and self.entries[index].time - changed_at <= UNDO_WINDOW:
            self.time_restored = True
            return state
        self.notes.append("Your orders are back, timed from now: undo restores a time once a turn, within an hour.")
        return replace(state, index=index)


def _asks(reading: Reading) -> tuple[object, ...]:
    return reading.orders, reading.cancels, reading.undo, reading.headed


def _for_turn(reading: Reading) -> tuple[Order, ...]:
    return tuple(order for order in reading.orders if order.part is not Part.LASTING)


def _lasting(reading: Reading) -> tuple[Order, ...]:
    return tuple(order for order in reading.orders if order.part is Part.LASTING)


def _without(orders: Sequence[Order], gone: Sequence[Order]) -> tuple[Order, ...]:
    """Each of `gone` takes out one equal order, since a player may give the same one twice."""
    left = list(orders)
    for order in gone:
        if order in left:
            left.remove(order)
    return tuple(left)


def _merged(old: Sequence[Order], new: Sequence[Order], cancels: Sequence[str], adds: bool) -> tuple[Order, ...]:
    if new and all(isinstance(order, Hold) for order in new):
        return (Hold(),)
    parts = set() if adds else {order.part for order in new}
    waiting, cancelled = [order for order in new if not isinstance(order, Hold)], list(cancels)
    merged: list[Order] = []
    for order in old:
        if order.line in cancelled:
            cancelled.remove(order.line)
            # A corrected move keeps its place, or the later legs of its chain would come before it.
            if correction := next((other for other in waiting if _same_route(order, other)), None):
                waiting.remove(correction)
                merged.append(correction)
        elif order.part not in parts and not (waiting and isinstance(order, Hold)):
            merged.append(order)
    # A card that is written first stays first, as it then counts before income does.
    first = _leading_abilities(merged) or (() if adds else _leading_abilities(waiting))
    return first + tuple(sorted(_without(merged + waiting, first), key=lambda o: o.part is not Part.REINFORCEMENT))


def _leading_abilities(orders: Sequence[Order]) -> tuple[Order, ...]:
    return tuple(takewhile(lambda order: order.part is Part.ACTION and not isinstance(order, Move), orders))


def _same_route(one: Order, other: Order) -> bool:
    return (
        isinstance(one, Move) and isinstance(other, Move) and (one.source, one.target) == (other.source, other.target)
    )
