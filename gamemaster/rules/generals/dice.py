"""Which of a battle's dice have eight faces."""

from gamemaster.engine.battle import Battle, Fight
from gamemaster.engine.effects import Effect, Stage, intercepts, modifies
from gamemaster.engine.events import Event
from gamemaster.engine.questions import DieFaces
from gamemaster.engine.table import Table
from gamemaster.rules.generals.powers import Route, is_grounded, route_of
from gamemaster.rules.generals.teams import AIR_GENERAL, GUNNER, SEA_DOG, SPECIALIST, fighting_as

ALL = 99  # more than anyone rolls


class GeneralsMet(Event, frozen=True):
    route: Route
    attacker: str  # a general, or none
    defender: str
    attack_d8: int
    defence_d8: int


class GeneralsDice(Effect):
    public = True

    @modifies(DieFaces, Stage.ADD)
    def upgrade(self, table: Table, question: DieFaces, faces: tuple[int, ...]) -> tuple[int, ...]:
        met = _meeting(table, question.battle)
        count = met.attack_d8 if question.role == "attacker" else met.defence_d8
        return tuple([max(8, each) if rank < count else each for rank, each in enumerate(faces)])

    @intercepts(Fight, Stage.LIMIT)
    def introduce(self, table: Table, fight: Fight) -> Fight:
        met = _meeting(table, fight.battle)
        if met.attacker or met.defender or met.route in ("air", "ocean"):
            table.announce(met)
        return fight


def _meeting(table: Table, battle: Battle) -> GeneralsMet:
    attacker, defender = fighting_as(table, battle.attacker), fighting_as(table, battle.defender)
    route = route_of(table, battle.attacker, battle)
    by_sea = route in ("sea lane", "ocean")
    attack = {AIR_GENERAL: 1 if route == "air" else 2, GUNNER: 3, SEA_DOG: int(by_sea)}.get(attacker, 0)
    airborne = not is_grounded(table, battle.defender)
    defence = {AIR_GENERAL: int(airborne), SEA_DOG: int(by_sea), SPECIALIST: ALL}.get(defender, 0)
    if (attacker, defender) == (AIR_GENERAL, GUNNER):
        attack, defence = 0, ALL
    elif (attacker, defender) == (SEA_DOG, GUNNER) and by_sea:
        attack = 2
    elif (attacker, defender) == (SEA_DOG, SPECIALIST) and table.board.oceans_of(battle.target):
        attack = 0
    return GeneralsMet(route, attacker, defender, attack, defence)
