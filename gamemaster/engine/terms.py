"""The terms of a battle: which dice each side rolls, and what a roll costs."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Role = Literal["attacker", "defender"]
Outcome = tuple[int, int, float]  # attackers lost, defenders lost, and the chance of it
NO_LOSSES: tuple[Outcome, ...] = ((0, 0, 1.0),)


class Arms(Struct, frozen=True, omit_defaults=True):
    """One side's dice."""

    faces: tuple[int, ...]  # one for each die that it may roll, best first
    extra: int = 0  # dice rolled beyond one for each unit; fewer, if negative
    bonus: tuple[int, ...] = ()  # pips added to the highest die, the second highest, and so on

    def dice(self, units: int) -> tuple[int, ...]:
        count = min(units, self.most) + self.extra if self.extra else units
        return self.faces[:count] if count > 0 else ()

    @property
    def most(self) -> int:
        """More units than this bring no more dice."""
        return len(self.faces) - max(0, self.extra)

    def score(self, rolled: Sequence[int]) -> tuple[int, ...]:
        """The results of dice rolled in the order of `faces`, highest first. No bonus takes a die past its faces."""
        if not self.bonus:
            return tuple(sorted(rolled, reverse=True))
        ranked = sorted(zip(rolled, self.faces, strict=False), reverse=True)
        scores = (min(max(1, die + pips), faces) for (die, faces), pips in zip(ranked, self.bonus, strict=False))
        return tuple(sorted(scores, reverse=True))


class Terms(Struct, frozen=True, omit_defaults=True):
    attacker: Arms = Arms((6, 6, 6))
    defender: Arms = Arms((6, 6))
    ties: Role | None = "defender"  # who wins them

    def losses(self, attack: Sequence[int], defence: Sequence[int]) -> tuple[int, int]:
        """What one roll, as scored, costs the attacker and the defender. A side with no dice loses a unit."""
        if not (attack and defence):
            return int(not attack), int(not defence)
        attacker = defender = 0
        for rank, mine in enumerate(attack[: len(defence)]):
            theirs = defence[rank]
            if mine > theirs or (mine == theirs and self.ties == "attacker"):
                defender += 1
            elif mine < theirs or self.ties == "defender":
                attacker += 1
        return attacker, defender


STANDARD = Terms()
