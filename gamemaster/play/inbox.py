"""One turn's posts: read, gathered into each player's set, and answered with receipts."""

from datetime import datetime

from gamemaster.engine.position import Position
from gamemaster.engine.rules import Submission
from gamemaster.engine.table import Table
from gamemaster.engine.view import witnessed
from gamemaster.play.forecast import forecast
from gamemaster.play.match import Match
from gamemaster.play.receipts import Outlook, Receipt
from orders.reader import read_post
from orders.reading import Context, Markup, Problem, Reading
from orders.sets import Entry, OrderSet, gather
from orders.types import Join, Order, Part


class Inbox:
    """Whatever is `private=False` here is worked out from public posts and the public position alone."""

    def __init__(self, match: Match, position: Position) -> None:
        self._match = match
        self._position = position
        self._tables: dict[str | None, Table] = {}
        self._stored: list[tuple[str, Entry]] = []
        self._latest: dict[tuple[str, bool], Entry] = {}

    def read(self, by: str, text: str, markup: Markup, private: bool = False) -> Reading:
        table = self._table(by if private else None)
        context = Context(
            board=table.board,
            holdings={name: table.units(name, by) for name in table.land(by)},
            turn=table.turn,
            chains=table.settings.chains,
            marked=self._match.options["reading"] == "marked",
            earlier=self.orders_of(by, private).orders,
            phrases=self._match.phrases,
            rivals=tuple(side.name for key, side in table.sides.items() if key != by),
            own_names=(table.sides[by].name,) if by in table.sides else (),
            special_moves=any(book.special_moves(self._match.options) for book in self._match.books),
            needs_home=self._match.options["start"] == "signup",
        )
        return read_post(text, markup, context)

    def add(self, by: str, entry: Entry) -> None:
        """Entries come in order of time."""
        self._latest[by, True] = self._latest[by, entry.private] = entry
        if not self._misdirection(entry.reading):
            self._stored.append((by, entry))

    def orders_of(self, by: str, private: bool = True) -> OrderSet:
        return gather([self._stored[index][1] for index in self._indexes(by, private)])

    def submissions(self, private: bool = True) -> list[Submission]:
        """Every player's orders, in order of time."""
        acting = self._table(None).acting
        timed: list[tuple[datetime, int, Submission]] = []
        for by in dict.fromkeys(by for by, _ in self._stored):
            indexes, found = self._indexes(by, private), self.orders_of(by, private)
            orders = self._counting(by, found)
            if orders:
                index = indexes[found.lasting_index if orders[0].part is Part.LASTING else found.index]
            # A player who tried to give orders has not missed the turn, even if none of them stands.
            elif by in acting and (tried := [i for i in indexes if _has_orders(self._stored[i][1].reading)]):
                index = tried[-1]
            else:
                continue
            time = self._stored[index][1].time
            timed.append((time, index, Submission(by, orders, time.isoformat())))
        return [submission for _, _, submission in sorted(timed, key=lambda each: each[:2])]

    def receipt(self, by: str, private: bool = False) -> Receipt:
        """The answer to the player's latest entry."""
        reading, turn = self._latest[by, private].reading, self._position.turn
        lines = tuple(order.line for order in reading.orders)
        if why := self._misdirection(reading):
            standing = self._outlook(by, private).standing()
            return Receipt(by=by, turn=turn, orders=lines, warnings=(why,), standing=standing)
        found = self.orders_of(by, private)
        if not (reading.orders or reading.problems or found.changed or found.notes):
            return Receipt(by=by, turn=turn)
        outlook = self._outlook(by, private)
        return Receipt(
            by=by,
            turn=turn,
            orders=lines,
            problems=(*reading.problems, *outlook.problems, *self._out_of_turn(by, reading)),
            warnings=(*found.notes, *outlook.warnings),
            standing=outlook.standing(),
            time=found.time,
            replaced=tuple(order.line for order in found.replaced),
            changed=found.changed,
        )

    def _outlook(self, by: str, private: bool) -> Outlook:
        viewer = by if private else None
        found, seen = self.orders_of(by, private), self._table(viewer).position()
        own = Submission(by, self._counting(by, found))
        earlier = []
        # Of others' orders only their public sign-ups count, as they may have taken the name, colour or land.
        if any(isinstance(order, Join) for order in own.orders):
            time = self._stored[self._indexes(by, private)[found.lasting_index]][1].time
            for sent in self.submissions(private=False):
                if sent.side == by or datetime.fromisoformat(sent.time) > time:
                    break
                earlier.append(Submission(sent.side, tuple(order for order in sent.orders if isinstance(order, Join))))
        return Outlook(seen, own, witnessed(forecast(self._match.rules, seen, own, earlier), viewer))

    def _counting(self, by: str, found: OrderSet) -> tuple[Order, ...]:
        """Moves out of turn go no further: a report would make them public."""
        # Secret orders come last, so that the numbers of the others do not give them away.
        lasting = sorted(found.lasting, key=lambda order: order.secret)
        return *(found.orders if by in self._table(None).acting else ()), *lasting

    def _out_of_turn(self, by: str, reading: Reading) -> list[Problem]:
        table = self._table(None)
        if by in table.acting or all(order.part is Part.LASTING for order in reading.orders):
            return []
        if by in table.sides and table.sides[by].resigned:
            return [Problem("", "You have resigned, so these orders do not count.")]
        return [Problem("", "It is not your turn, so these orders do not count. Send them again when it is.")]

    def _misdirection(self, reading: Reading) -> str | None:
        turn = self._position.turn
        # Before the first turn, "turn 1" is a natural heading for a sign-up.
        if reading.turn in (None, turn, turn or 1) or not _has_orders(reading):
            return None
        return f"This post is headed turn {reading.turn}, but turn {turn} is open, so it does not count."

    def _indexes(self, by: str, private: bool) -> list[int]:
        return [i for i, (writer, entry) in enumerate(self._stored) if writer == by and (private or not entry.private)]

    def _table(self, viewer: str | None) -> Table:
        if viewer not in self._tables:
            self._tables[viewer] = self._match.table_for(self._position, viewer)
        return self._tables[viewer]


def _has_orders(reading: Reading) -> bool:
    return bool(reading.orders or reading.problems or reading.cancels or reading.undo)
