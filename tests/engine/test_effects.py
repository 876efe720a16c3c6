from fractions import Fraction

from msgspec.structs import replace

from gamemaster.engine.effects import Effect, Expiry, Phase, Stage, intercepts, modifies, obeys, reacts
from gamemaster.engine.events import IncomeCounted, UnitsGained
from gamemaster.engine.questions import DieBonus, Income, TheBoard
from gamemaster.engine.table import MAX_DEPTH, Void
from gamemaster.engine.units import Kill, March, Recruit
from orders.types import Move, Order, Reinforce
from tests.turns import Game


class ToyTithe(Effect):
    @modifies(Income, Stage.ADD)
    def add(self, table, question, income):
        return income + Fraction(1, 2)


class ToyBoom(Effect):
    @modifies(Income, Stage.MULTIPLY)
    def multiply(self, table, question, income):
        return income * Fraction(3, 2)


class ToyToll(Effect):
    paid: int = 0

    @intercepts(March)
    def charge(self, table, march):
        self.paid += 1
        table.do(Kill(march.side, march.source, 1))
        return replace(march, count=march.count - 1)


class ToyEcho(Effect):
    @reacts(UnitsGained)
    def echo(self, table, event):
        table.do(Recruit(event.side, event.place, 1))


class ToyCoup(Effect):
    @reacts(UnitsGained)
    def overthrow(self, table, event):
        for effect in table.find(ToyCoup) + table.find(ToyEcho):
            table.end(effect)
        table.begin(ToyEcho())


class ToyCanal(Effect):
    @modifies(TheBoard, Stage.ADD)
    def dig(self, table, question, board):
        return replace(board, borders=(*board.borders, ("Peru", "Egypt")))


class ToyDrill(Effect):
    @modifies(DieBonus, Stage.ADD)
    def train(self, table, die, bonus):
        return bonus + (die.role == "attacker")


class ToyExile(Order, frozen=True):
    territory: str

    @property
    def line(self):
        return f"exile {self.territory}"


class ToyLimbo(Effect):
    @obeys(ToyExile, Phase.OPENING)
    def exile(self, table, side, order):
        if table.owner(order.territory) != side:
            raise Void("not theirs")
        table.do(March(side, order.territory, "limbo", 99))


def with_effects(*effects, red="Peru 5"):
    return Game({"Red": red, "Blue": "Brazil 1, Japan 1"}).change(lambda table: [table.begin(e) for e in effects])


def test_products_come_before_sums_and_rounding_comes_once():
    assert with_effects(ToyTithe(), ToyBoom()).play().told(IncomeCounted)[0].total == 5


def test_an_effect_changes_an_action_and_keeps_its_own_state_without_touching_the_old_position():
    game = with_effects(ToyToll()).play(Red=[Move(3, "Peru", "Argentina")])
    assert game.land("Red") == "Argentina 2, Peru 2"
    assert (game.before.effects[-1].paid, game.position.effects[-1].paid) == (0, 1)


def test_a_chain_of_reactions_ends_and_each_names_its_cause():
    game = with_effects(ToyEcho()).play(Red=[Reinforce(1, "Peru")])
    assert game.land("Red") == f"Peru {6 + MAX_DEPTH}"
    assert game.told(UnitsGained)[-1].cause.effect == "toy_echo"


def test_an_event_is_heard_only_by_effects_in_force_from_when_it_happens_until_their_turn_comes():
    game = with_effects(ToyCoup(), ToyEcho()).play(Red=[Reinforce(1, "Peru")])
    assert (game.land("Red"), len(game.table.find(ToyEcho))) == ("Peru 6", 1)


def test_an_effect_changes_the_board():
    assert with_effects(ToyCanal()).play(Red=[Move(1, "Peru", "Egypt")]).land("Red") == "Egypt 1, Peru 4"


def test_a_bonus_never_takes_a_die_past_its_faces():
    game = with_effects(ToyDrill()).play([6, 6, 6, 5, 5], Red=[Move(2, "Peru", "Brazil")])
    assert game.land("Red") == "Brazil 1, Peru 3"


def test_an_effect_brings_an_order_and_units_off_the_board_keep_their_side_alive():
    game = with_effects(ToyLimbo()).play(Red=[ToyExile("Japan"), ToyExile("Peru")])
    assert game.voids == ["not theirs"]
    assert (game.land("Red"), game.table.units("limbo", "Red"), game.table.living()) == ("", 5, ["Red", "Blue"])


def test_an_order_that_no_effect_obeys_is_accounted_for():
    assert with_effects().play(Red=[ToyExile("Peru")]).voids == ["no rule carries it out in this turn"]


def test_an_effect_expires_as_its_sides_turn_ends():
    game = with_effects(ToyBoom(expiry=Expiry("Red", "end", skip=1)))
    assert [game.play().told(IncomeCounted)[0].total for _ in range(3)] == [4, 4, 3]


def test_an_effect_is_hidden_from_all_but_its_owner_unless_it_is_public():
    game = with_effects(ToyToll(owner="Red"), ToyBoom())
    views = [game.match.view(game.position, viewer) for viewer in ("Red", "Blue", None)]
    assert [[type(effect) for effect in view.effects if effect.id] for view in views] == [[ToyToll], [], []]
