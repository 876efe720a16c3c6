"""Each event of the core, as a sentence. A rulebook brings sentences for its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from gamemaster.engine import events as ev
from gamemaster.engine.position import Position
from gamemaster.engine.table import Table
from gamemaster.reports.document import Line, Name, joined
from gamemaster.reports.words import cards_told, counted, dice_told, listed, odds_told

Who = Callable[[str], Name]
Sentences = Mapping[type[ev.Event], Callable[[Any, Who], Line]]
Notes = Sequence[Callable[[Table, Who], Iterable[Line]]]


class Narrator:
    """Tells events with the names that the sides have in a position."""

    def __init__(
        self,
        position: Position,
        sentences: Sentences,
        notes: Notes,
        players: Mapping[str, str],
        titles: Mapping[str, str] | None = None,
    ) -> None:
        self._titles = titles or {}
        self._notes = notes
        self._sides = position.sides
        self._sentences = {**SENTENCES, **sentences}
        self._players = players

    def who(self, side: str) -> Name:
        if side in self._sides:
            title = f" “{self._titles[side]}”" if side in self._titles else ""
            return Name(self._sides[side].name + title, self._sides[side].colour)
        return Name(self._players.get(side, side))

    def with_player(self, side: str) -> Line:
        name, player = self.who(side), self._players.get(side)
        return (name, f" ({player})") if player and player != name.text else (name,)

    def notes(self, table: Table) -> list[Line]:
        """What the rulebooks have in play."""
        return [line for notes in self._notes for line in notes(table, self.who)]

    def tell(self, event: ev.Event) -> Line:
        """Empty where another event tells the same."""
        return self._sentences[type(event)](event, self.who)


def _income(event: ev.IncomeCounted, who: Who) -> Line:
    parts = [f"{event.for_land} for land", *(f"{bonus} for {name}" for name, bonus in event.continents)]
    if event.banked:
        parts.append(f"{event.banked} banked")
    if other := event.total - event.for_land - event.banked - sum(bonus for _, bonus in event.continents):
        parts.append(f"{other:+} by other rules")
    return (f"Income {event.total}{f' ({listed(parts)})' if len(parts) > 1 else ''}.",)


def _unplaced(event: ev.LeftUnplaced, who: Who) -> Line:
    spread = listed([f"{count} to {name}" for name, count in event.spread])
    fate = {"spread": f"spread, {spread}", "bank": "banked", "forfeit": "lost"}[event.fate]
    return (f"{counted(event.count, 'unit')} left unplaced: {fate}.",)


def _battle(event: ev.BattleFought, who: Who) -> Line:
    lost = sum(roll.attackers_lost for roll in event.rolls)
    killed = sum(roll.defenders_lost for roll in event.rolls)
    result = "won" if event.won else f"{event.survivors} stayed back" if event.survivors else "beaten off"
    result = "broken off" if event.broken_off else result
    odds = odds_told(event.attackers, event.defenders, event.terms, event.retreat_at)
    inside = (f"Inside {event.target}, ", who(event.attacker), " attacks: ") if event.source == event.target else ()
    return (
        *inside,
        f"{event.attackers} against {event.defenders} of ",
        who(event.defender),
        f" ({odds}): {result}, {lost} lost and {killed} killed." if event.rolls else f": {result} with no roll.",
    )


def _missed(event: ev.MissedTurn, who: Who) -> Line:
    streak = f", {event.in_a_row} turns running" if event.in_a_row > 1 else ""
    return (f"Sent no orders{streak}{', and is absent until they write again' if event.absent else ''}.",)


def _ended(event: ev.GameEnded, who: Who) -> Line:
    if not event.winners:
        return ("The game is over, with no winner.",)
    verb = "wins" if len(event.winners) == 1 else "share the win"
    return (*joined([(who(side),) for side in event.winners], " and "), f" {verb} {event.how}!")


def _gained(event: ev.UnitsGained, who: Who) -> Line:
    # Ordinary reinforcements were told as they were placed.
    return () if event.cause == ev.ROUTINE else (who(event.side), f" gains {event.count} in {event.place}.")


def _moved(event: ev.UnitsMoved, who: Who) -> Line:
    if event.cause.side == event.side and event.cause.order is not None:
        return (f"{event.count} moved to {event.target}.",)
    return (f"{event.count} of ", who(event.side), f" moved from {event.source} to {event.target}.")


def _eliminated(event: ev.Eliminated, who: Who) -> Line:
    return (who(event.side), " is eliminated", *((" by ", who(event.by)) if event.by else ()), ".")


SENTENCES: Sentences = {
    ev.OrdersSent: lambda e, who: (),
    ev.OrderGiven: lambda e, who: (),
    ev.OrderVoid: lambda e, who: (f"Void: {e.why}.",),
    ev.OrderCut: lambda e, who: (f"Cut from {e.asked} to {e.got}.",),
    ev.Held: lambda e, who: ("Holds.",),
    ev.Voted: lambda e, who: (f"Votes to {'end the game' if e.to_end else 'play on'}.",),
    ev.IncomeCounted: _income,
    ev.SetRedeemed: lambda e, who: (f"{counted(e.units, 'unit')} for {cards_told(e.cards)}.",),
    ev.Placed: lambda e, who: (f"{e.count} placed in {e.territory}.",),
    ev.LeftUnplaced: _unplaced,
    ev.UnitsGained: _gained,
    ev.UnitsLost: lambda e, who: (who(e.side), f" loses {e.count} in {e.place}."),
    ev.UnitsMoved: _moved,
    ev.Claimed: lambda e, who: (f"{e.territory} is claimed.",),
    ev.Abandoned: lambda e, who: (who(e.side), f" has nobody left in {e.territory}."),
    ev.Captured: lambda e, who: (f"{e.territory} is taken.",),
    ev.BattleFought: _battle,
    ev.DiceRolled: lambda e, who: (f"Rolls {dice_told(e.dice)} ({e.purpose}).",),
    ev.CardDrawn: lambda e, who: (f"Draws {cards_told([e.card])}.",),
    ev.CardPlayed: lambda e, who: (who(e.side), f" plays {e.name}."),
    ev.CardsTaken: lambda e, who: (who(e.side), f" takes {cards_told(e.cards)} from ", who(e.loser), "."),
    ev.CardsSeen: lambda e, who: (who(e.holder), f" holds {cards_told(e.cards)}."),
    ev.Joined: lambda e, who: (who(e.side), f" joins the game in {e.territory}."),
    ev.WaitListed: lambda e, who: (who(e.side), f" is number {e.place_in_line} on the waiting list for a seat."),
    ev.Resigned: lambda e, who: (who(e.side), " resigns. Their units stand until someone takes the seat."),
    ev.Reseated: lambda e, who: (who(e.side), " has a new player."),
    ev.MissedTurn: _missed,
    ev.Eliminated: _eliminated,
    ev.VotesCounted: lambda e, who: (
        who(e.leader),
        f" holds two thirds of the board. {e.for_end} of {counted(e.voters, 'active player')} vote to end the game,"
        f" which takes {e.voters // 2 + 1}.",
    ),
    ev.VotesLapsed: lambda e, who: ("Nobody holds two thirds of the board, so all votes lapse.",),
    ev.GameEnded: _ended,
}
