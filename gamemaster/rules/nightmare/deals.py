"""The terms of a deal, and how each is carried out."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from gamemaster.engine.effects import Effect, Stage, modifies, reacts
from gamemaster.engine.events import Abandoned, Captured, Claimed, Event
from gamemaster.engine.questions import MayMove, Refusal
from gamemaster.engine.table import Table
from gamemaster.engine.units import March, hand_over
from gamemaster.rules.classic.fortify import connected, fortify_rule
from gamemaster.rules.nightmare.choices import preference, preferred
from gamemaster.rules.nightmare.hands import Obligation, named_cards, oblige, pass_cards
from gamemaster.rules.nightmare.harm import Loss, Slay
from gamemaster.rules.nightmare.land import barred, by_strength, spare, successors, unstuck, upheaval
from gamemaster.rules.nightmare.occupation import GuestsAttacked, Welcome, is_welcome
from gamemaster.rules.nightmare.turn import ThroughNextTurn

CEASEFIRE, DRAW, CONCESSION, FAVOUR = PLEDGES = ("ceasefire", "drawn game", "concession", "outside favour")


class Term(Struct, frozen=True):
    """One thing that a side gives."""

    what: Literal["land", "card", "play", "passage", "pledge"]
    name: str

    def __str__(self) -> str:
        return {"play": "playing ", "passage": "passage through "}.get(self.what, "") + self.name


class LandCeded(Event, frozen=True):
    side: str
    territory: str


class Ceasefire(ThroughNextTurn):
    rival: str = ""

    @modifies(MayMove, Stage.FORBID)
    def keep_it(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        target = question.move.target
        hostile = question.purpose == "attack" or not is_welcome(table, question.side, target)
        if (question.side, table.owner(target)) == (self.owner, self.rival) and hostile:
            return f"a ceasefire shields {table.sides[self.rival].name}"
        return why


class Promise(ThroughNextTurn):
    """Lets a promise to play a card lapse after a round."""

    card: str = ""

    def ended(self, table: Table) -> None:
        for each in table.find(Obligation):
            if (each.owner, each.card, each.id) == (self.owner, self.card, self.id - 1):
                table.end(each)


class Passage(Effect):
    """Land that two sides may share, until it is fought over."""

    public = True

    guest: str = ""

    @modifies(Welcome, Stage.ALLOW)
    def let_in(self, table: Table, question: Welcome, welcome: bool) -> bool:
        parties = (self.owner, self.guest)
        here = question.territory in successors(table.board, self.place) and table.owner(question.territory) in parties
        return welcome or (here and question.side in parties)

    @reacts(Captured)
    @reacts(GuestsAttacked)
    @reacts(Abandoned)
    def close(self, table: Table, event: Captured | GuestsAttacked | Abandoned) -> None:
        if event.territory in successors(table.board, self.place):
            table.end(self)


def spelled(terms: Sequence[Term]) -> str:
    return ", ".join(map(str, terms)) or "nothing"


def covers(terms: Sequence[Term], needed: Sequence[Term]) -> bool:
    return Counter(terms) >= Counter(needed)


def check_land(table: Table, side: str, terms: Sequence[Term]) -> None:
    for term in terms:
        if term.what in ("land", "passage"):
            table.require_held(side, term.name)


def check_terms(table: Table, side: str, terms: Sequence[Term]) -> None:
    """Raises Void unless the side can give all this."""
    check_land(table, side, terms)
    named_cards(table, side, [term.name for term in terms if term.what in ("card", "play")])


def honour(table: Table, giver: str, taker: str, terms: Sequence[Term]) -> None:
    """Everything but land, which `cede` gives once the cards have changed hands."""
    if cards := named_cards(table, giver, [term.name for term in terms if term.what == "card"]):
        pass_cards(table, giver, taker, cards)
    for term in terms:
        if term.what == "play":
            oblige(table, Obligation(term.name, owner=giver))
            table.begin(Promise(card=term.name, owner=giver))
        elif term.what == "passage":
            table.begin(Passage(taker, owner=giver, place=term.name))
        elif term.name == CEASEFIRE:
            table.begin(Ceasefire(rival=taker, owner=giver))


def cede(table: Table, giver: str, taker: str, name: str) -> None:
    with upheaval(table, [name]):
        table.announce(LandCeded(giver, name))
        ways_out = _within_reach(table, giver, name, leaving=True)
        for refuge in preferred(table, giver, "withdraw", ways_out)[:1]:
            table.do(March(giver, name, refuge, unstuck(table, giver, name)))
        table.do(Slay((Loss(giver, name, table.units(name, giver)),)))
        hand_over(table, name, None)
        table.announce(Abandoned(giver, name))
        ways_in = [each for each in _within_reach(table, taker, name, leaving=False) if spare(table, taker, each)]
        for source in preferred(table, taker, "occupy", ways_in)[:1]:
            free = spare(table, taker, source)
            table.do(March(taker, source, name, min(free, preference(table, taker, "occupy").count or -(-free // 2))))
        if table.units(name, taker):
            hand_over(table, name, taker)
            table.announce(Claimed(taker, name))


def _within_reach(table: Table, side: str, name: str, leaving: bool) -> list[str]:
    """The side's territories between which and this one its units can go, the strongest first."""
    own = [each for each in by_strength(table, side) if each != name]
    near = [each for each in own if table.board.touches(each, name)]
    reach = {each for each in near if not barred(table, side, *((name, each) if leaving else (each, name)))}
    if fortify_rule(table, side) == "connected":
        reach.update(far for each in list(reach) for far in connected(table, side, each, dead_end=name))
    return [each for each in own if each in reach]
