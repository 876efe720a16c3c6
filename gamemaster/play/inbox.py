"""One turn's posts: read, gathered into each player's set, and answered with receipts."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from gamemaster.engine.cards import set_value
from gamemaster.engine.events import LeftUnplaced
from gamemaster.engine.position import Position, Side
from gamemaster.engine.rules import Submission
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.table import Table
from gamemaster.engine.view import witnessed
from gamemaster.play.enlisting import read_enlistment, without_talk_of_joining
from gamemaster.play.forecast import forecast
from gamemaster.play.match import Match
from gamemaster.play.receipts import Outlook, Receipt
from gamemaster.play.seating import Seat, is_sign_up
from gamemaster.rules.seats import Roles, has_teams
from orders.reader import read_post
from orders.reading import Context, Markup, Problem, Reading
from orders.sets import Entry, OrderSet, gather
from orders.types import Join, Order, Part


class _Share(NamedTuple):
    """One person's part of their side's submission."""

    time: datetime
    place: int  # of its entry, among all that are stored
    seat: Seat
    orders: tuple[Order, ...]


class Inbox:
    """Whatever is `private=False` here is worked out from public posts and the public position alone.

    Entries are `by` a person, who has a set of their own even where several share a side.
    """

    def __init__(self, match: Match, position: Position, names: Mapping[str, str] | None = None) -> None:
        """`names` are the forum's names for people, by which teammates speak of each other."""
        self._names = names or {}
        self._seats: dict[str, Seat] = {}
        self._match = match
        self._position = position
        self._views: dict[str | None, Position] = {}
        self._tables: dict[str | None, Table] = {}
        self._stored: list[tuple[str, Entry]] = []
        self._latest: dict[tuple[str, bool], Entry] = {}
        self._sets: dict[tuple[str, bool], OrderSet] = {}  # as gathered since the last entry

    def read(self, by: str, text: str, markup: Markup, private: bool = False) -> Reading:
        seat = self._seat(by)
        table = self._table(seat.side if private else None)
        holdings = {name: table.units(name, seat.side) for name in table.land(seat.side)}
        # Someone whose units are all away from land of their own is still a player, and no newcomer.
        holdings = holdings or {name: units for name in table.places if (units := table.units(name, seat.side))}
        if not holdings and has_teams(table):
            teams, roles = self._team_names(), table.ask(Roles(), ())
            if enlist := read_enlistment(text, markup, teams, roles):
                return Reading(seat.signed([enlist]))
            text = without_talk_of_joining(text, teams)
        context = Context(
            board=table.board,
            holdings=holdings,
            turn=table.turn,
            income=count_income(table, seat.side).total if holdings else 0,
            set_value=set_value(table, seat.side, ()) if holdings else 0,
            chains=table.settings.chains,
            marked=self._match.options["reading"] == "marked",
            earlier=self.orders_of(by, private).orders,
            phrases=self._match.phrases,
            rivals=seat.other_names,
            own_names=seat.own_names,
            special_moves=any(book.special_moves(self._match.options) for book in self._match.books),
            needs_home=self._match.options["start"] == "signup",
        )
        reading = read_post(text, markup, context)
        return replace(reading, orders=seat.signed(reading.orders))

    def add(self, by: str, entry: Entry) -> None:
        """Entries come in order of time."""
        self._latest[by, True] = self._latest[by, entry.private] = entry
        if not self._misdirection(entry.reading):
            self._stored.append((by, entry))
            self._sets.clear()

    def orders_of(self, by: str, private: bool = True) -> OrderSet:
        if (by, private) not in self._sets:
            self._sets[by, private] = gather([self._stored[index][1] for index in self._indexes(by, private)])
        return self._sets[by, private]

    def counting(self, by: str) -> tuple[Order, ...]:
        """Those of a person's orders that will reach the engine."""
        return self._counting(by, self.orders_of(by))

    def submissions(self, private: bool = True) -> list[Submission]:
        """Every side's orders, in order of time. A team's have the time of its commander's."""
        shares: dict[str, list[_Share]] = {}
        for by in dict.fromkeys(by for by, _ in self._stored):
            if share := self._share(by, private):
                shares.setdefault(share.seat.side, []).append(share)
        for parts in shares.values():
            parts.sort(key=lambda share: not share.seat.speaks)
        return [
            Submission(side, _secret_last(*(share.orders for share in parts)), parts[0].time.isoformat())
            for side, parts in sorted(shares.items(), key=lambda each: each[1][0][:2])
        ]

    def receipt(self, by: str, private: bool = False) -> Receipt:
        """The answer to the player's latest entry."""
        entry, turn = self._latest[by, private], self._position.turn
        reading, passed_over = entry.reading, tuple(map(str, entry.reading.passed_over))
        lines, addressee = tuple(order.line for order in reading.orders), self._seat(by).addressee
        if why := self._misdirection(reading):
            standing = self.outlook(by, private).standing()
            return Receipt(by=addressee, turn=turn, orders=lines, warnings=(why,), standing=standing)
        found = self.orders_of(by, private)
        is_talk = not (reading.orders or reading.problems or found.changed or found.notes)
        # An answer to every threat would flood the thread.
        if is_talk and not any(entry.private or passage.doubtful for passage in reading.passed_over):
            return Receipt(by=addressee, turn=turn)
        outlook = self.outlook(by, private)
        if is_talk:
            warnings = (*passed_over, *(outlook.warnings if found.orders else ()))
            return Receipt(by=addressee, turn=turn, warnings=warnings, standing=outlook.standing(), time=found.time)
        return Receipt(
            by=addressee,
            turn=turn,
            orders=lines,
            problems=(*reading.problems, *outlook.problems, *self._not_counted(by, reading)),
            warnings=(*found.notes, *passed_over, *outlook.warnings),
            standing=outlook.standing(),
            time=found.time,
            replaced=tuple(order.line for order in found.replaced),
            changed=found.changed,
        )

    def _share(self, by: str, private: bool) -> _Share | None:
        seat, indexes, found = self._seat(by), self._indexes(by, private), self.orders_of(by, private)
        orders = self._counting(by, found)
        due = seat.speaks and seat.side in self._table(None).acting
        if orders:
            index = indexes[found.lasting_index if orders[0].part is Part.LASTING else found.index]
        # A player who tried to give orders has not missed the turn, even if none of them stands.
        elif due and (tried := [i for i in indexes if _has_orders(self._stored[i][1].reading)]):
            index = tried[-1]
        else:
            return None
        return _Share(self._stored[index][1].time, index, seat, orders)

    def outlook(self, by: str, private: bool) -> Outlook:
        """What is likely to come of a person's orders as they stand."""
        seat = self._seat(by)
        side, viewer = seat.side, seat.side if private else None
        found, seen = self.orders_of(by, private), self._view(viewer)
        own = Submission(side, self._counting(by, found))
        earlier = []
        # Of others' orders only their public sign-ups count, as they may have taken the name, colour, land or seat.
        if any(map(is_sign_up, own.orders)):
            time = self._stored[self._indexes(by, private)[found.lasting_index]][1].time
            for sent in self.submissions(private=False):
                if sent.side == side or datetime.fromisoformat(sent.time) > time:
                    break
                earlier.append(Submission(sent.side, tuple(filter(is_sign_up, sent.orders))))
        events = witnessed(forecast(self._match.rules, seen, own, earlier), viewer)
        if not seat.speaks:  # placing the units is the commander's business
            events = [event for event in events if not isinstance(event, LeftUnplaced)]
        return Outlook(seen, own, events)

    def _counting(self, by: str, found: OrderSet) -> tuple[Order, ...]:
        """Moves out of turn go no further: a report would make them public."""
        seat = self._seat(by)
        in_turn = found.orders if seat.side in self._table(None).acting else ()
        return seat.counting(_secret_last(in_turn, found.lasting))

    def _not_counted(self, by: str, reading: Reading) -> list[Problem]:
        table, seat = self._table(None), self._seat(by)
        if refused := {order.line: why for order in reading.orders if (why := seat.refusal(order))}:
            return [
                Problem("; ".join(line for line in refused if refused[line] == why), f"This does not count: {why}.")
                for why in dict.fromkeys(refused.values())
            ]
        if seat.side in table.acting or all(order.part is Part.LASTING for order in reading.orders):
            return []
        if seat.side in table.sides and table.sides[seat.side].resigned:
            return [Problem("", "You have resigned, so these orders do not count.")]
        return [Problem("", "It is not your turn, so these orders do not count. Send them again when it is.")]

    def _team_names(self) -> list[str]:
        """Those in the game, and those that this turn's public posts would found."""
        founded = (order for sent in self.submissions(private=False) for order in sent.orders)
        return [each.name for each in (*self._position.sides.values(), *founded) if isinstance(each, Side | Join)]

    def _misdirection(self, reading: Reading) -> str | None:
        turn = self._position.turn
        # Before the first turn, "turn 1" is a natural heading for a sign-up.
        if reading.turn in (None, turn, turn or 1) or not _has_orders(reading):
            return None
        return f"This post is headed turn {reading.turn}, but turn {turn} is open, so it does not count."

    def _indexes(self, by: str, private: bool) -> list[int]:
        return [i for i, (writer, entry) in enumerate(self._stored) if writer == by and (private or not entry.private)]

    def _seat(self, by: str) -> Seat:
        if by not in self._seats:
            self._seats[by] = Seat(self._table(None), by, self._names)
        return self._seats[by]

    def _table(self, viewer: str | None) -> Table:
        if viewer not in self._tables:
            self._tables[viewer] = Table(self._match.rules, self._view(viewer))
        return self._tables[viewer]

    def _view(self, viewer: str | None) -> Position:
        if viewer not in self._views:
            self._views[viewer] = self._match.view(self._position, viewer)
        return self._views[viewer]


def _secret_last(*groups: tuple[Order, ...]) -> tuple[Order, ...]:
    """Secret lasting orders come last, so that the numbers of the others do not give them away."""
    orders = [order for group in groups for order in group]
    return tuple(sorted(orders, key=lambda order: order.secret and order.part is Part.LASTING))


def _has_orders(reading: Reading) -> bool:
    return bool(reading.orders or reading.problems or reading.cancels or reading.undo)
