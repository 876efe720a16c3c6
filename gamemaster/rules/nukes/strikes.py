"""Firing nukes: the strike or the duel that opens a battle."""

from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from gamemaster.engine.battle import Battle, Casualties, Fight
from gamemaster.engine.effects import Effect, Phase, Stage, intercepts, modifies, obeys
from gamemaster.engine.events import Event
from gamemaster.engine.odds import roll_outcomes
from gamemaster.engine.questions import Openings
from gamemaster.engine.table import Table, Void
from gamemaster.engine.terms import STANDARD, Outcome, Role, Terms
from gamemaster.rules.nukes.arsenal import NUKE, Arsenal, ThisTurn
from gamemaster.rules.standing import Response
from orders.types import Order, Part

_STRIKE = Terms(ties="attacker")  # the striker takes the attacker's part in the roll


class HoldFire(Order, frozen=True):
    """By standing order: use no nuke against this one attack."""

    @property
    def line(self) -> str:
        return "hold fire"


class NukePolicy(Order, frozen=True):
    part = Part.LASTING
    secret = True
    answer: bool

    @property
    def line(self) -> str:
        return f"{'always' if self.answer else 'never'} answer with nukes"


class PolicySet(Event, frozen=True):
    answer: bool


class NukeFired(Event, frozen=True):
    side: str
    kind_of_shot: Literal["strike", "duel"]
    stream: str
    dice: tuple[int, ...]
    target_dice: tuple[int, ...]
    lost: int
    killed: int


class _Declined(list[tuple[Battle, str]]):
    """The battles in which a side holds its fire."""


class Shot(NamedTuple):
    striker: Role
    duel: bool

    @property
    def terms(self) -> Terms:
        return STANDARD if self.duel else _STRIKE

    def targets(self, table: Table, battle: Battle) -> int:
        """As many units as the target rolls dice for."""
        return 2 if self.duel else battle.defenders(table) if self.striker == "attacker" else battle.force

    def dead(self, lost: int, won: int) -> tuple[int, int]:
        """The units that striker and target lose, by the pairs that the striker lost and won."""
        return (max(0, lost - 1), max(0, won - 1)) if self.duel else (0, won + 1)

    def by_role(self, striker: int, target: int) -> tuple[int, int]:
        return (striker, target) if self.striker == "attacker" else (target, striker)


class Strikes(Effect):
    silent: tuple[str, ...] = ()  # sides that fire only when they order it

    def seen_by(self, viewer: str | None) -> Self:
        return replace(self, silent=tuple(side for side in self.silent if side == viewer))

    @obeys(NukePolicy, Phase.ANY_TURN)
    def set_policy(self, table: Table, side: str, order: NukePolicy) -> None:
        self.silent = (*(other for other in self.silent if other != side), *(() if order.answer else (side,)))
        table.confide(PolicySet(order.answer), side)

    @obeys(HoldFire, Phase.RESPONSE)
    def hold_fire(self, table: Table, side: str, response: Response) -> None:
        battle = response.occasion.battle
        if battle is None or battle.rolls or battle.defender != side or not _arsenal(table).ready(table, battle.target):
            raise Void("there is no nuke to hold back")
        table.scratch(_Declined).append((battle, side))

    @intercepts(Fight)
    def open_fire(self, table: Table, fight: Fight) -> Fight:
        if shot := self._shot(table, fight.battle):
            _fire(table, fight.battle, shot)
        return fight

    @modifies(Openings, Stage.REPLACE)
    def in_the_odds(self, table: Table, question: Openings, ways: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        shot = self._shot(table, question.battle)
        if shot is None:
            return ways
        rolls = roll_outcomes(shot.terms, 3, shot.targets(table, question.battle))
        return tuple((*shot.by_role(*shot.dead(lost, won)), share) for lost, won, share in rolls)

    def _shot(self, table: Table, battle: Battle) -> Shot | None:
        """A side fires at most one nuke in an attack, so there is at most one strike or duel."""
        if battle.source == battle.target or not battle.goes_on(table):
            return None

        def answers(side: str, territory: str) -> bool:
            willing = side not in self.silent and (battle, side) not in table.scratch(_Declined)
            return willing and _arsenal(table).ready(table, territory)

        if NUKE in battle.using and _arsenal(table).ready(table, battle.source):
            return Shot("attacker", duel=answers(battle.defender, battle.target))
        if answers(battle.defender, battle.target):
            return Shot("defender", duel=answers(battle.attacker, battle.source))
        return None


def _arsenal(table: Table) -> Arsenal:
    return table.find(Arsenal)[0]


def _fire(table: Table, battle: Battle, shot: Shot) -> None:
    side = battle.side(shot.striker)
    silo, aim = (battle.source, battle.target) if shot.striker == "attacker" else (battle.target, battle.source)
    key = table.stream_key("nuke", side, silo, aim)
    roller, terms = table.dice.rolls(key), shot.terms
    dice = roller.throw(terms.attacker.faces)
    target_dice = roller.throw(terms.defender.dice(shot.targets(table, battle)))
    lost, won = terms.losses(terms.attacker.score(dice), terms.defender.score(target_dice))
    table.scratch(ThisTurn).fired.update([silo, aim] if shot.duel else [silo])
    force, defenders = battle.force, battle.defenders(table)
    table.do(Casualties(battle, *shot.by_role(*shot.dead(lost, won))))
    fallen = shot.by_role(force - battle.force, defenders - battle.defenders(table))
    table.announce(NukeFired(side, "duel" if shot.duel else "strike", key, dice, target_dice, *fallen))
    for territory, pairs_lost in ((silo, lost), (aim, won)):
        if shot.duel and pairs_lost:
            _arsenal(table).destroy(table, territory, 1)
