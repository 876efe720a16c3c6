"""The chance that an attack takes its target."""

import math
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import product
from statistics import NormalDist

from gamemaster.engine.terms import STANDARD, Arms, Outcome, Terms

EXACT_UP_TO = 200  # a side, in receipts and reports
_NEGLIGIBLE = 1e-20


def is_exact(attackers: int, defenders: int) -> bool:
    return max(attackers, defenders) <= EXACT_UP_TO


def chance(attackers: int, defenders: int, terms: Terms = STANDARD, retreat_at: int = 0) -> float:
    """Exact where `is_exact`, else an estimate; quick at any size."""
    if terms == STANDARD and not retreat_at and is_exact(attackers, defenders):
        return _usual_chances()[attackers][defenders]
    method = exact_chance if is_exact(attackers, defenders) or not (attackers and defenders) else estimated_chance
    return method(attackers, defenders, terms, retreat_at)


@cache
def _usual_chances() -> list[list[float]]:
    """By attackers and defenders. Nearly every battle is on these terms, so all are worked out at once."""
    sizes = range(EXACT_UP_TO + 1)
    rows = [[float(force > 0 and not held) for held in sizes] for force in sizes]
    ways = {rolling: roll_outcomes(STANDARD, *rolling) for rolling in product((1, 2, 3), (1, 2))}
    for force, held in product(sizes[1:], repeat=2):
        outcomes = ways[min(force, 3), min(held, 2)]
        rows[force][held] = min(1.0, sum(rows[force - lost][held - killed] * share for lost, killed, share in outcomes))
    return rows


@lru_cache(maxsize=8192)
def exact_chance(attackers: int, defenders: int, terms: Terms = STANDARD, retreat_at: int = 0) -> float:
    """Follows every way that the battle can go, from the most units left to the fewest."""
    won = 0.0
    most = (terms.attacker.most, terms.defender.most)
    outcomes: dict[tuple[int, int], list[Outcome]] = {}
    # Units left on both sides -> the attacker's share of them -> how likely that is.
    ahead: defaultdict[int, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    ahead[attackers + defenders][attackers] = 1.0
    while ahead:
        total = max(ahead)
        for force, likelihood in ahead.pop(total).items():
            if force > 0 and force >= total:
                won += likelihood
            elif force > retreat_at and likelihood > _NEGLIGIBLE:
                rolling = (min(force, most[0]), min(total - force, most[1]))
                if rolling not in outcomes:
                    outcomes[rolling] = roll_outcomes(terms, *rolling)
                for lost, killed, share in outcomes[rolling]:
                    ahead[total - lost - killed][force - lost] += likelihood * share
    return min(won, 1.0)


def estimated_chance(attackers: int, defenders: int, terms: Terms = STANDARD, retreat_at: int = 0) -> float:
    """Treats what it costs to kill every defender as normally distributed."""
    outcomes = roll_outcomes(terms, attackers, defenders)
    kill_rate = sum(killed * share for _, killed, share in outcomes)
    if not kill_rate or attackers <= retreat_at:
        return 0.0
    price = sum(lost * share for lost, _, share in outcomes) / kill_rate
    variance = sum((lost - price * killed) ** 2 * share for lost, killed, share in outcomes) * defenders / kill_rate
    spare = attackers - max(retreat_at, 1) - price * defenders
    return NormalDist().cdf(spare / math.sqrt(variance)) if variance else float(spare >= 0)


def roll_outcomes(terms: Terms, attackers: int, defenders: int) -> list[Outcome]:
    """The ways of the next roll that costs anyone a unit."""
    return _roll_outcomes(terms, min(attackers, terms.attacker.most), min(defenders, terms.defender.most))


@lru_cache(maxsize=1024)
def _roll_outcomes(terms: Terms, attackers: int, defenders: int) -> list[Outcome]:
    ways: Counter[tuple[int, int]] = Counter()
    defences = _scores(terms.defender, defenders).items()
    for (attack, attack_ways), (defence, defence_ways) in product(_scores(terms.attacker, attackers).items(), defences):
        ways[terms.losses(attack, defence)] += attack_ways * defence_ways
    del ways[0, 0]
    return [(lost, killed, count / ways.total()) for (lost, killed), count in sorted(ways.items())]


def _scores(arms: Arms, units: int) -> Counter[tuple[int, ...]]:
    return Counter(arms.score(rolled) for rolled in product(*(range(1, faces + 1) for faces in arms.dice(units))))
