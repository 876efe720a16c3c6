"""A battle's dice, each beside the one that the seed gives."""

from collections.abc import Sequence

from msgspec import Struct

from gamemaster.engine.dice import Stream
from gamemaster.engine.events import BattleFought, Roll
from gamemaster.engine.terms import Arms


class Die(Struct, frozen=True):
    faces: int
    shown: int
    due: int


def rolled_again(battle: BattleFought, seed: str) -> list[tuple[Roll, list[Die], list[Die]]]:
    """Each roll with the attacker's dice and the defender's, by the terms on which the battle began."""
    stream = Stream(seed, battle.stream)

    def again(shown: Sequence[int], arms: Arms) -> list[Die]:
        kinds = (*arms.faces, *[6] * len(shown))
        return [Die(faces, die, stream.roll(faces)) for die, faces in zip(shown, kinds, strict=False)]

    terms = battle.terms
    return [(roll, again(roll.attack, terms.attacker), again(roll.defence, terms.defender)) for roll in battle.rolls]
