"""Checking a battle: its dice against the seed, and its losses against its dice."""

from collections.abc import Iterator, Sequence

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


def wrong_dice(battle: BattleFought, seed: str) -> Iterator[str]:
    for number, (_, attack, defence) in enumerate(rolled_again(battle, seed), 1):
        for role, dice in (("attacker", attack), ("defender", defence)):
            shown, due = [die.shown for die in dice], [die.due for die in dice]
            if shown != due:
                yield f"roll {number} gives the {role} {shown}, but the seed gives {due}"


def wrong_losses(battle: BattleFought) -> Iterator[str]:
    terms, attackers, defenders = battle.terms, battle.attackers, battle.defenders
    for number, roll in enumerate(battle.rolls, 1):
        allowed = len(terms.attacker.dice(attackers)), len(terms.defender.dice(defenders))
        if (len(roll.attack), len(roll.defence)) != allowed:
            yield f"roll {number} should have {allowed[0]} dice against {allowed[1]}"
        due = terms.losses(terms.attacker.score(roll.attack), terms.defender.score(roll.defence))
        due = min(due[0], attackers), min(due[1], defenders)
        if (roll.attackers_lost, roll.defenders_lost) != due:
            yield f"roll {number} should cost the attacker {due[0]} and the defender {due[1]}"
        attackers, defenders = attackers - due[0], defenders - due[1]
    lost = {(battle.source, battle.attacker): attackers - battle.attackers}
    lost[battle.target, battle.defender] = defenders - battle.defenders
    fallen = {(place, side): count for place, side, count in battle.fallen}
    outcome = attackers, attackers > 0 and not defenders, {where: count for where, count in lost.items() if count}
    if (battle.survivors, battle.won, fallen) != outcome or (attackers > battle.retreat_at and defenders):
        yield f"the outcome is not that of the rolls, which leave {attackers} against {defenders}"
