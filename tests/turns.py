"""Rule tests read as positions: set a board, give orders, script the dice, and look."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from gamemaster.engine.audit import audit
from gamemaster.engine.dice import ScriptedDice, SeededDice
from gamemaster.engine.events import OrderVoid
from gamemaster.engine.rules import Submission
from gamemaster.engine.storage import dump, load_events, load_position
from gamemaster.engine.table import Table
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.scenario import set_up
from gamemaster.play.telling import private_news, scene, turn_report
from gamemaster.reports.markup import render
from gamemaster.reports.masthead import Masthead
from orders.sets import Entry

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


def holdings(text):
    """ "Peru 3, Brazil 1" as a dict."""
    pairs = (part.strip().rsplit(" ", 1) for part in text.split(",") if part.strip())
    return {name: int(units) for name, units in pairs}


class Game:
    """Unplaced units are forfeit unless the test says otherwise, so that only its own orders change the board."""

    def __init__(self, board, cards=None, turn=1, **options):
        self.match = Match({"unplaced": "forfeit"} | options)
        land = {side: holdings(text) if isinstance(text, str) else text for side, text in board.items()}
        self.position = set_up(self.match, land, cards or {}, turn)
        self.events = []

    def play(self, dice=(), seed="", **orders):
        """Each side's orders, in order of time: a post that must read cleanly, or a list of typed orders.

        `dice` must be used up exactly; None rolls them from the seed.
        """
        submissions = [Submission(side, self._orders(side, given)) for side, given in orders.items()]
        roller = SeededDice(seed, seed) if dice is None else ScriptedDice(dice, seed)
        self.before = self.position
        after, self.events = self.match.resolve(self.before, submissions, roller)
        assert audit(self.match.rules, self.before, submissions, after, self.events) == []
        assert dice is None or roller.used == len(dice), f"only {roller.used} of the dice were rolled"
        self.position = load_position(dump(after))
        assert self.position == after
        assert load_events(dump(self.events)) == self.events
        assert self.report()
        return self

    def _orders(self, side, given):
        if not isinstance(given, str):
            return tuple(given)
        reading = Inbox(self.match, self.position).read(side, given, "text", private=True)
        assert not reading.problems, reading.problems
        assert reading.orders, f"“{given}” was read as talk"
        return reading.orders

    def receipt(self, side, text, private=True):
        inbox = Inbox(self.match, self.position)
        post(inbox, side, text, private=private)
        return inbox.receipt(side, private)

    def change(self, act):
        """Change the position between turns: `act` is handed the table."""
        table = self.table
        act(table)
        self.position = table.position()
        return self

    def amend(self, **fields):
        self.position = replace(self.position, **fields)
        return self

    @property
    def table(self):
        return Table(self.match.rules, self.position)

    def land(self, side):
        table = self.table
        return ", ".join(f"{name} {table.units(name, side)}" for name in sorted(table.land(side)))

    def hand(self, side):
        return [card.name for card in self.position.sides[side].hand]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def voids(self):
        return [event.why for event in self.told(OrderVoid)]

    def report(self, markup="text", **masthead):
        document = turn_report(self.match, self.before, self.position, self.events, Masthead(title="Test", **masthead))
        return render(document, markup)

    def news(self, side):
        document = private_news(self.match, self.position, self.events, side, Masthead(title="Test"))
        return render(document, "text") if document else ""

    def scene(self, viewer=None):
        return scene(self.match, self.position, self.events, "Test", viewer)


def post(inbox, side, text, minute=0, private=False):
    reading = inbox.read(side, text, "text", private)
    inbox.add(side, Entry(reading, NOON + timedelta(minutes=minute), private))
    return inbox.receipt(side, private)
