"""What holds in every battle: peasants, defenders from elsewhere, and the most dice that anyone rolls."""

from collections import Counter

from msgspec.structs import replace

from gamemaster.engine.battle import Battle, Casualties
from gamemaster.engine.effects import Effect, Question, Stage, intercepts, modifies, reacts
from gamemaster.engine.events import Abandoned
from gamemaster.engine.questions import Defenders, DieFaces, Holder
from gamemaster.engine.table import Table
from gamemaster.rules.nightmare.harm import Loss, up_to

PEASANTS = "the peasants"
MOST_DICE = {"attacker": 5, "defender": 4}


class Allies(Question[tuple[Loss, ...]], frozen=True):
    """Units that defend a territory from outside it: none."""

    battle: Battle


class Toll(Question[int], frozen=True):
    """What a roll costs a side that lost this many dice: a unit for each."""

    place: str
    lost: int


class _Routed(set[Battle]):
    """The battles in which the peasants have fallen."""


class Peasantry(Effect):
    public = True

    emptied: tuple[str, ...] = ()  # kept only where the board began empty, as land never claimed has no peasants

    def hold(self, table: Table, name: str) -> bool:
        if table.owner(name) is not None or name not in table.board.neighbours:
            return False
        settled = table.rules.options["start"] != "signup" or name not in table.rules.board.neighbours
        return settled or name in self.emptied

    @reacts(Abandoned)
    def move_in(self, table: Table, event: Abandoned) -> None:
        if table.rules.options["start"] == "signup" and event.territory not in self.emptied:
            self.emptied += (event.territory,)

    @modifies(Holder, Stage.REPLACE)
    def bar_the_way(self, table: Table, question: Holder, holder: str | None) -> str | None:
        return PEASANTS if self.hold(table, question.move.target) else holder

    @modifies(Defenders, Stage.ADD)
    def stand(self, table: Table, question: Defenders, defenders: int) -> int:
        battle = question.battle
        return defenders + (battle.defender == PEASANTS and battle not in table.scratch(_Routed))

    @modifies(DieFaces, Stage.LIMIT)
    def always_roll_one(self, table: Table, question: DieFaces, faces: tuple[int, ...]) -> tuple[int, ...]:
        return (1,) * len(faces) if question.battle.side(question.role) == PEASANTS else faces

    @intercepts(Casualties, Stage.LIMIT)
    def fall(self, table: Table, losses: Casualties) -> Casualties:
        if losses.defenders:
            rout_peasants(table, losses.battle)
        return losses


class Battlefield(Effect):
    public = True

    @modifies(DieFaces, Stage.LIMIT)
    def cap_the_dice(self, table: Table, question: DieFaces, faces: tuple[int, ...]) -> tuple[int, ...]:
        return faces[: MOST_DICE[question.role]]

    @modifies(Defenders, Stage.ADD)
    def count_allies(self, table: Table, question: Defenders, defenders: int) -> int:
        return defenders + sum(ally.units for ally in table.ask(Allies(question.battle), ()))

    @intercepts(Casualties)
    def share_the_losses(self, table: Table, losses: Casualties) -> Casualties:
        battle = losses.battle
        attackers = table.ask(Toll(battle.source, losses.attackers), losses.attackers)
        defenders = table.ask(Toll(battle.target, losses.defenders), losses.defenders)
        if table.ask(Allies(battle), ()):
            for side, place, units in first_to_fall(table, battle, defenders):
                if place != battle.target:
                    defenders -= battle.fell(table, place, side, units)
        return replace(losses, attackers=attackers, defenders=defenders)


def holder_of(table: Table, name: str) -> str | None:
    return PEASANTS if table.find(Peasantry)[0].hold(table, name) else table.owner(name)


def rout_peasants(table: Table, battle: Battle) -> None:
    if battle.defender == PEASANTS:
        table.scratch(_Routed).add(battle)


def first_to_fall(table: Table, battle: Battle, count: int) -> list[Loss]:
    """So many defenders: those on the spot, then their allies, and last of all the one that holds the place."""
    local = Loss(battle.defender, battle.target, table.units(battle.target, battle.defender))
    last = min(1, local.units)
    groups = [local._replace(units=local.units - last), *table.ask(Allies(battle), ()), local._replace(units=last)]
    fallen: Counter[tuple[str, str]] = Counter()
    for side, place, units in up_to(count, groups):
        fallen[side, place] += units
    return [Loss(side, place, units) for (side, place), units in fallen.items()]
