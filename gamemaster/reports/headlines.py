"""The few things that everyone should know of a turn."""

from collections.abc import Iterator, Sequence

from gamemaster.engine import events as ev
from gamemaster.engine.odds import chance
from gamemaster.engine.steps.reinforcement import count_income
from gamemaster.engine.table import Table
from gamemaster.reports.document import Line
from gamemaster.reports.sentences import Narrator
from gamemaster.reports.words import counted, listed

# Told in this order.
NEWS = (ev.GameEnded, ev.VotesCounted, ev.VotesLapsed, ev.Eliminated, ev.Resigned, ev.Reseated, ev.Joined)
_UPSET = 0.2
_BLOODY = 12


def headlines(before: Table, after: Table, events: Sequence[ev.Event], narrator: Narrator) -> list[Line]:
    return [
        *(narrator.tell(event) for kind in NEWS for event in events if isinstance(event, kind)),
        *_continents(before, after, narrator),
        *_conquests(events, narrator),
        *_battles([event for event in events if isinstance(event, ev.BattleFought) and not event.broken_off], narrator),
    ] or [("No land changed hands.",)]


def _continents(before: Table, after: Table, narrator: Narrator) -> Iterator[Line]:
    for side in after.sides:
        had = dict(count_income(before, side).continents) if side in before.sides else {}
        has = dict(count_income(after, side).continents)
        yield from (
            (narrator.who(side), f" now holds all of {name} (+{has[name]}).") for name in has if name not in had
        )
        yield from ((narrator.who(side), f" no longer holds all of {name}.") for name in had if name not in has)


def _conquests(events: Sequence[ev.Event], narrator: Narrator) -> Iterator[Line]:
    taken: dict[tuple[str, str], list[str]] = {}
    for event in events:
        if isinstance(event, ev.Captured):
            taken.setdefault((event.side, event.loser), []).append(event.territory)
    for (side, loser), names in taken.items():
        land = listed(names) if len(names) <= 4 else counted(len(names), "territory", "territories")
        yield narrator.who(side), f" takes {land} from ", narrator.who(loser), "."
    joined = {event.territory for event in events if isinstance(event, ev.Joined)}
    if claims := sum(isinstance(event, ev.Claimed) and event.territory not in joined for event in events):
        yield (f"{counted(claims, 'empty territory is', 'empty territories are')} claimed.",)


def _battles(battles: list[ev.BattleFought], narrator: Narrator) -> Iterator[Line]:
    def dead(battle: ev.BattleFought) -> int:
        return -sum(count for _, _, count in battle.fallen)

    def expectedness(battle: ev.BattleFought) -> float:
        odds = chance(battle.attackers, battle.defenders, battle.terms, battle.retreat_at)
        return odds if battle.won else 1 - odds

    if (bloodiest := max(battles, key=dead, default=None)) and dead(bloodiest) >= _BLOODY:
        yield (f"The bloodiest battle is for {bloodiest.target}, where {dead(bloodiest)} fall.",)
    if (upset := min(battles, key=expectedness, default=None)) and expectedness(upset) < _UPSET:
        if upset.won:
            side, deed = upset.attacker, f"takes {upset.target} with {upset.attackers} against {upset.defenders}"
        else:
            side, deed = upset.defender, f"holds {upset.target} with {upset.defenders} against {upset.attackers}"
        yield "Against the odds, ", narrator.who(side), f" {deed}."
