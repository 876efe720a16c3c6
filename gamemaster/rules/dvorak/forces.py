"""Cards that bring units, move them, hold them back or support them."""

from typing import ClassVar

from gamemaster.engine.battle import Attack, Battle, Capture, Fight
from gamemaster.engine.effects import Expiry, Stage, intercepts, modifies
from gamemaster.engine.questions import Chains, DieBonus, DieFaces, MayMove
from gamemaster.engine.steps.movement import Advance
from gamemaster.engine.table import Table, Void
from gamemaster.engine.terms import Role
from gamemaster.engine.units import Kill, March, Recruit, settle
from gamemaster.rules.cardplay.aims import ANY_LAND, ENEMY_LAND, OWN_LAND, PLAYER
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.time import for_a_round
from gamemaster.rules.dvorak.vocabulary import SKY, DvorakCard, SpecialUnit, Truce
from gamemaster.rules.standing import Occasion
from orders.types import Move


class Supplies(DvorakCard):
    name = "Supplies"
    kind_of_card = "action"
    text = (
        "One territory's units get a second move or attack this turn. Name where they start, or where they go on from."
    )
    aim = ANY_LAND

    from_here: bool = False  # the units are still to make their first move, from the place
    went_to: tuple[str, ...] = ()

    def take_effect(self, table: Table) -> None:
        self.from_here = table.owner(self.territory) == self.side and not table.spent[self.territory, self.side]
        self.expiry = Expiry(self.side, "end")
        table.begin(self)

    @intercepts(Advance)
    def follow(self, table: Table, advance: Advance) -> Advance:
        if advance.side == self.side and advance.move.target == self.place:
            self.from_here = False
        elif advance.side == self.side and advance.move.source == self.place and self.from_here:
            self.went_to += (advance.move.target,)
        return advance

    @modifies(Chains, Stage.ALLOW)
    def go_on(self, table: Table, question: Chains, may: bool) -> bool:
        aimed_at = [w.move.target for w in table.waiting if w.move.source == self.place and self.from_here]
        return may or (question.side == self.side and question.territory in (self.place, *self.went_to, *aimed_at))

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return next((Play(cls.name, on=(name,)) for name in OWN_LAND.choices(table, side)), None)


class NegotiatePeace(DvorakCard):
    name = "Negotiate Peace"
    kind_of_card = "action"
    text = "Nobody can attack a named player, who may be you, with units until your next turn."
    aim = PLAYER

    def take_effect(self, table: Table) -> None:
        table.begin(Truce(self.rival or self.side, expiry=for_a_round(table, self.side)))


class Reinforcement(DvorakCard):
    name = "Reinforcement"
    kind_of_card = "instant"
    text = "1d6 units, all on one of your territories; by standing order, the one attacked unless you name another."
    aim = OWN_LAND

    def take_effect(self, table: Table) -> None:
        table.do(Recruit(self.side, self.territory, self.roll(table)))


class Commando(DvorakCard):
    name = "Commando"
    kind_of_card = "action"
    text = "2d6 new units land in any enemy territory and fight for it at once. Support units may go “with” them."
    aim = ENEMY_LAND

    support: tuple[str, ...] = ()

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        super().take_aim(table, order, occasion)
        table.require(MayMove(self.side, Move(0, SKY, self.territory), "attack"))
        self.support = order.using

    def take_effect(self, table: Table) -> None:
        battle = _from_the_sky(table, self, (self.name, *self.support))
        table.do(Attack(battle))
        table.do(Kill(self.side, SKY, table.units(SKY, self.side)))
        table.spent[self.territory, self.side] = table.units(self.territory, self.side)


class Fighters(SpecialUnit):
    name = "Fighters"
    text = (
        "Attack any enemy territory with a strength of 2d6, without support units; “retreat at” applies. They take no"
        " land. The survivors become units on the territory that you send them “to”, or else your strongest at the"
        " front, and the card is destroyed."
    )
    aim = ENEMY_LAND

    home: str = ""
    retreat_at: int = 0

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        super().take_aim(table, order, occasion)
        homes = OWN_LAND.choices(table, self.side)
        self.home = order.target if order.on and order.target else next(iter(homes), "")
        if self.home not in homes:
            raise Void("the survivors need a territory of yours to land on")
        self.retreat_at = order.retreat_at or 0

    def act(self, table: Table) -> None:
        battle = _from_the_sky(table, self, (self.name,))
        battle.retreat_at = self.retreat_at
        table.do(Fight(battle))
        table.do(March(self.side, SKY, self.home, table.units(SKY, self.side)))
        settle(table, battle.target, battle.defender)

    def after_acting(self, table: Table) -> None:
        self.destroy(table)


class SupportUnit(DvorakCard):
    """Joins the army in one territory as it makes or meets an attack, until its owner's next turn starts."""

    kind_of_card = "support unit"
    roles: ClassVar[tuple[Role, ...]] = ("attacker", "defender")

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        battle = occasion.battle if occasion else None
        places = [_post(battle, role) for role in self.roles if battle and self._may_help(battle, role)]
        if not places:
            how = f"an attack “with {self.name}”, or " if "attacker" in self.roles else ""
            raise Void(f"{self.name} is activated by {how}a standing order: “if attacked activate {self.name}”")
        self.place, self.expiry = places[0], Expiry(self.side, "start")

    def helps(self, battle: Battle, role: Role) -> bool:
        return role in self.roles and self._may_help(battle, role) and _post(battle, role) == self.place

    def _may_help(self, battle: Battle, role: Role) -> bool:
        return battle.side(role) == self.side and Fighters.name not in battle.using


class Tanks(SupportUnit):
    name = "Tanks"
    text = "Your units in one territory get +1 on every die."
    badge = "Tk"

    @modifies(DieBonus, Stage.ADD)
    def add_a_pip(self, table: Table, die: DieBonus, bonus: int) -> int:
        return bonus + self.helps(die.battle, die.role)


class Guns(SupportUnit):
    @modifies(DieFaces, Stage.ADD)
    def roll_a_d8(self, table: Table, dice: DieFaces, faces: tuple[int, ...]) -> tuple[int, ...]:
        return (8, *faces[:-1]) if faces and self.helps(dice.battle, dice.role) else faces


class Artillery(Guns):
    name = "Artillery"
    text = "One die of a territory's army is a d8, in attack and defence. It goes with that army's attacks."
    badge = "Ar"

    @intercepts(Capture)
    def go_along(self, table: Table, capture: Capture) -> Capture:
        if self.helps(capture.battle, "attacker"):
            self.place = capture.battle.target
        return capture


class MachineGuns(Guns):
    name = "Machine Guns"
    text = "One die of a territory's army is a d8, in defence only."
    badge = "MG"
    roles = ("defender",)


def _post(battle: Battle, role: Role) -> str:
    return battle.source if role == "attacker" else battle.target


def _from_the_sky(table: Table, card: DvorakCard, using: tuple[str, ...]) -> Battle:
    strength = card.roll(table, 2)
    table.do(Recruit(card.side, SKY, strength))
    return Battle(card.side, card.rival or "", SKY, card.territory, strength, using=using)


CARDS = (Supplies, NegotiatePeace, Reinforcement, Commando, Fighters, Tanks, Artillery, MachineGuns)
