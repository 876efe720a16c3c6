"""Oz: a territory with no borders and no battles, where the dead may go instead."""

from msgspec.structs import replace

from gamemaster.engine.cards import draw
from gamemaster.engine.effects import Phase, Stage, intercepts, modifies, obeys, reacts
from gamemaster.engine.events import Event, LeftUnplaced, TurnStarts
from gamemaster.engine.questions import DieBonus, Foreseeing, Garrison, Income, LeftOutOfOdds, Number
from gamemaster.engine.steps.reinforcement import MIN_INCOME
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Kill, March, Recruit
from gamemaster.rules.nightmare.card import DECK, NightmareCard
from gamemaster.rules.nightmare.hands import Obligation, oblige
from gamemaster.rules.nightmare.harm import Slay, everyone_in, one_in
from gamemaster.rules.nightmare.land import OZ, Stirred, by_strength, continent_name, muster, own_up_to_cut
from gamemaster.rules.nightmare.occupation import leader_of
from gamemaster.rules.standing import Response
from orders.types import Order

WHIMS = {
    1: "loses a unit in Oz",
    2: "adds 1 to each attack die",
    3: "adds 1 to each defence die",
    4: "counts Asian territories twice for income",
    5: "draws a secret card, which must be played",
    6: "lets everyone's units leave Oz",
}
_LOSS, _ATTACK, _DEFENCE, _ASIA, _CARD, _WAY_HOME = WHIMS
_LASTING = {
    _ATTACK: ": attack +1",
    _DEFENCE: ": defence +1",
    _ASIA: ": Asia counts twice",
    _WAY_HOME: ": all may leave",
}


class LeaveOz(Order, frozen=True):
    count: int
    target: str

    @property
    def line(self) -> str:
        return f"move {self.count} Oz -> {self.target}"


class OzRuled(Event, frozen=True):
    side: str
    whim: int


class Oz(NightmareCard):
    name, code, leaves_marker = OZ, "CT", True
    text = (
        "A place with no borders or battles, not needed to win. Units that a card kills go there instead on a 1 in 6;"
        " those lost to Tornado or the Triangle on a 1 in 2. Whoever has most there rolls a d6 on gaining it and as"
        f" their turn starts: {'; '.join(f'{number}, {whim}' for number, whim in WHIMS.items())} for their own land at"
        " any time (“move 3 Oz -> Peru”, also by standing order). Each holds until the next roll. If it is discarded,"
        " all go home, to their side's largest army."
    )

    ruler: str | None = None
    whim: int = 0

    def detail(self, table: Table) -> str:
        if self.ruler is None:
            return ""
        return f"{table.sides[self.ruler].name} holds it{_LASTING.get(self.whim, '')}"

    def undo(self, table: Table) -> None:
        for side, _, units in everyone_in(table, OZ):
            home = by_strength(table, side)
            table.do(March(side, OZ, home[0], units) if home else Kill(side, OZ, units))

    @intercepts(Slay)
    def whisk_away(self, table: Table, slay: Slay) -> Slay:
        lucky = slay.escape and slay.losses and one_in(table, slay.escape, "a way to Oz", slay.losses[0].side)
        return replace(slay, refuge=OZ) if lucky else slay

    @reacts(LeftUnplaced)
    def take_in_the_landless(self, table: Table, event: LeftUnplaced) -> None:
        if not table.land(event.side) and one_in(table, 3, "a way to Oz", event.side):
            table.do(Recruit(event.side, OZ, event.count))

    @reacts(Stirred)
    def count_heads(self, table: Table, moment: Stirred) -> None:
        if moment.place == OZ:
            ruler = leader_of({side: units for side, _, units in everyone_in(table, OZ)}, self.ruler)
            if ruler != self.ruler:
                self.ruler, self.whim = ruler, 0
                self._roll(table)

    @reacts(TurnStarts)
    def greet_the_ruler(self, table: Table, moment: TurnStarts) -> None:
        if moment.side == self.ruler and moment.side in table.acting:
            self._roll(table)

    def _roll(self, table: Table) -> None:
        if (side := self.ruler) is None:
            return
        if table.ask(Foreseeing(), False):
            self.whim = _WAY_HOME  # which spoils no order, and sways no odds
            return
        self.whim = table.roll(OZ, side)[0]
        table.announce(OzRuled(side, self.whim))
        if self.whim == _LOSS:
            table.do(Kill(side, OZ, 1))
        elif self.whim == _CARD and (card := draw(table, side, DECK)):
            oblige(table, Obligation(card.name, outside=True, owner=side))

    @modifies(DieBonus, Stage.ADD)
    def favour(self, table: Table, die: DieBonus, bonus: int) -> int:
        wanted = _ATTACK if die.role == "attacker" else _DEFENCE
        return bonus + (self.whim == wanted and die.battle.side(die.role) == self.ruler)

    @modifies(LeftOutOfOdds, Stage.ADD)
    def own_up(self, table: Table, question: LeftOutOfOdds, left_out: tuple[str, ...]) -> tuple[str, ...]:
        rolls = self.ruler in table.acting and self.ruler in (question.battle.attacker, question.battle.defender)
        return (*left_out, "the roll for Oz") if rolls else left_out

    @modifies(Income, Stage.REPLACE)
    def count_asia_twice(self, table: Table, question: Income, income: Number) -> Number:
        if (question.side, self.whim) != (self.ruler, _ASIA):
            return income
        board, land, divisor = table.board, table.land(question.side), table.settings.income_divisor
        asian = sum(board.base_name(continent_name(board, name) or "") == "Asia" for name in land)
        return income + max(MIN_INCOME, (len(land) + asian) // divisor) - max(MIN_INCOME, len(land) // divisor)

    @modifies(Garrison, Stage.LIMIT)
    def keep_one(self, table: Table, question: Garrison, garrison: int) -> int:
        if question.territory != OZ:
            return garrison
        return int(self.whim != _WAY_HOME and len(table.place(OZ).stacks) == 1)

    @obeys(LeaveOz, Phase.ABILITY)
    def let_go(self, table: Table, side: str, order: LeaveOz) -> None:
        count = own_up_to_cut(table, order.count, self._leavers(table, side, order))
        table.do(March(side, OZ, order.target, count))

    @obeys(LeaveOz, Phase.RESPONSE)
    def let_go_at_once(self, table: Table, side: str, response: Response) -> None:
        # No cut is told, as it would stand under the other side's order.
        table.do(March(side, OZ, response.order.target, self._leavers(table, side, response.order)))

    def _leavers(self, table: Table, side: str, order: LeaveOz) -> int:
        if self.whim != _WAY_HOME:
            raise Void("units leave Oz only while its last roll is a 6")
        table.require_held(side, order.target)
        return muster(table, side, OZ, order.target, order.count, OZ)
