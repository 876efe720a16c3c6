"""Cards that let units go further, or keep them where they are."""

from typing import ClassVar

from msgspec.structs import replace

from gamemaster.engine.battle import BattleOver
from gamemaster.engine.effects import Effect, Stage, intercepts, modifies, reacts
from gamemaster.engine.events import Captured, Claimed, TurnStarts, UnitsMoved
from gamemaster.engine.position import Card
from gamemaster.engine.questions import Garrison, MayMove, Reaches, Refusal
from gamemaster.engine.steps.movement import Advance
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import March
from gamemaster.rules.cardplay.aims import ANY_LAND, OWN_LAND
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.classic.fortify import FortifyRule, Rule, connected
from gamemaster.rules.nightmare.away import enters
from gamemaster.rules.nightmare.card import DECK, BattleCard, NightmareCard
from gamemaster.rules.nightmare.cards.weather import Winter
from gamemaster.rules.nightmare.hands import held, obligations
from gamemaster.rules.nightmare.harm import spared
from gamemaster.rules.nightmare.land import (
    BoardChanged,
    Stuck,
    border_named,
    border_now,
    origins,
    successors,
)
from gamemaster.rules.nightmare.occupation import ChangedHands
from gamemaster.rules.nightmare.turn import Diary
from gamemaster.rules.standing import Occasion
from orders.types import Move

_NO_BORDER_CROSSED = ("Teleporters", "Explorer", "The Bermuda Triangle")


class FortifyCard(NightmareCard):
    code, discards = "CW", ("Monorails", "Stay Put", "Slow Motion")
    rule: ClassVar[Rule]

    @modifies(FortifyRule, Stage.REPLACE)
    def replace_the_rule(self, table: Table, question: FortifyRule, rule: Rule) -> Rule:
        return self.rule


class Monorails(FortifyCard):
    name, rule = "Monorails", "connected"
    text = (
        "Everyone may fortify as often as they like, any distance through their own land. Replaces the last such rule."
    )


class StayPut(FortifyCard):
    name, rule = "Stay Put", "single"
    text = "Everyone may fortify once a turn, across one border. Replaces the last such rule."


class SlowMotion(FortifyCard):
    name, rule = "Slow Motion", "adjacent"
    text = "Everyone may fortify as often as they like, each unit across one border. Replaces the last such rule."


class _Stragglers(set[tuple[str, str]]):
    """The attacks, as source and target, whose last unit follows if they win."""


class Wastelands(NightmareCard):
    name, code = "Wastelands", "CW"
    text = (
        "A territory may be left empty, to the peasants, if you give the number: “all” still leaves one. Its last unit"
        " rolls no die in an attack, but follows the winners."
    )

    @modifies(Garrison, Stage.ADD)
    def leave_nobody(self, table: Table, question: Garrison, garrison: int) -> int:
        return garrison if question.move and question.move.amount == "all" else 0

    @intercepts(Advance)
    def keep_the_dice(self, table: Table, advance: Advance) -> Advance:
        side, move = advance.side, advance.move
        table.scratch(_Stragglers).discard((move.source, move.target))
        empties = table.owner(move.source) == side and advance.count == table.units(move.source, side)
        if advance.purpose != "attack" or not empties:
            return advance
        if advance.count == 1:
            raise Void("a territory's last unit has no die to attack with")
        table.scratch(_Stragglers).add((move.source, move.target))
        return replace(advance, count=advance.count - 1)

    @reacts(BattleOver)
    def follow(self, table: Table, moment: BattleOver) -> None:
        battle = moment.battle
        won = table.owner(battle.target) == battle.attacker
        if won and (battle.source, battle.target) in table.scratch(_Stragglers):
            table.do(March(battle.attacker, battle.source, battle.target, 1))


def _stepping_stones(table: Table, move: Move) -> list[str]:
    """The territories over which a move could reach its target. A Watchtower's own two count as crossed."""
    near = table.board.neighbours.get(move.source) or origins(table, move.source)
    return [name for name in near if table.board.touches(name, move.target)]


class Airdrop(BattleCard):
    name, code, timing, roles = "Airdrop", "BT", ("attack",), ("attacker",)
    text = (
        "An attack leaps over one territory, or over a Blockade: “move 5 Alaska -> Ontario with Airdrop”. No Shipwreck"
        " can hit it."
    )


def is_airborne(table: Table, side: str, move: Move) -> bool:
    """Whether an Airdrop serves this attack, or is about to."""
    if any((card.side, card.other, card.place) == (side, move.source, move.target) for card in table.find(Airdrop)):
        return True
    at_hand = [*held(table, side), *(Card(each.card, deck=DECK) for each in obligations(table, side) if each.outside)]
    readied = [order for _, owner, order in table.scratch(Diary).readied if owner == side]
    ordered = Airdrop.name in move.using or any(
        order.card == Airdrop.name and order.on in ((), (move.target,)) for order in readied
    )
    return ordered and any(card.name in (Airdrop.name, "") for card in at_hand)


class Airlift(Effect):
    """An Airdrop must be allowed for before it is played, which is only as its battle begins."""

    public = True

    @modifies(Reaches, Stage.ALLOW)
    def leap(self, table: Table, question: Reaches, reaches: bool) -> bool:
        if reaches or question.purpose != "attack":
            return reaches
        return is_airborne(table, question.side, question.move) and bool(_stepping_stones(table, question.move))


class Blitzkrieg(NightmareCard):
    name, code, places, badge = "Blitzkrieg", "CT", ("Northern Europe",), "⚡"
    text = "Northern Europe can attack any territory within two borders."

    @modifies(Reaches, Stage.ALLOW)
    def strike_far(self, table: Table, question: Reaches, reaches: bool) -> bool:
        move, base = question.move, self.at(table, self.places[0])
        if reaches or question.purpose != "attack" or base not in origins(table, move.source):
            return reaches
        routes = [((move.source, over), (over, move.target)) for over in _stepping_stones(table, move)]
        blockades = table.find(Blockade)
        return any(not any(card.shuts(table, *border) for card in blockades for border in route) for route in routes)


class Barrier(NightmareCard):
    """Keeps units from going somewhere, except on a continent that is spared."""

    def stops(self, table: Table, side: str, move: Move) -> bool:
        raise NotImplementedError

    def holds(self, table: Table, *names: str) -> bool:
        """Whether any of these places is one that it bears on."""
        land = [now for name in self.touches(table) for now in successors(table.board, name)]
        return any(name in land and not spared(table, self.name, name) for name in names)

    @modifies(MayMove, Stage.FORBID)
    def bar(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        return f"{self.name} bars the way" if self.stops(table, question.side, question.move) else why


class Blockade(Barrier):
    name, code, leaves_marker = "Blockade", "CT", True
    text = (
        "Shuts one border: “play Blockade between Brazil and North Africa”. Airdrop, Teleporters and the Unions get"
        " past it. Discarded when one player owns both sides."
    )

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        self.place, self.other = border_named(table, order)
        if self._is_pointless(table):
            raise Void("one player owns both sides of that border")

    def shuts(self, table: Table, one: str, other: str) -> bool:
        return {one, other} == {self.place, self.other} and self.holds(table, one) and self.holds(table, other)

    def stops(self, table: Table, side: str, move: Move) -> bool:
        if not self.shuts(table, move.source, move.target):
            return False
        return not is_airborne(table, side, move) and not set(move.using).intersection(_NO_BORDER_CROSSED)

    @reacts(Captured)
    @reacts(Claimed)
    @reacts(ChangedHands)
    @reacts(BoardChanged)
    def lift(self, table: Table, event: object) -> None:
        border = border_now(table.board, self.territory, self.other or "")
        self.place, self.other = border or (self.place, self.other)
        if border is None or self._is_pointless(table):
            self.discard(table)

    def _is_pointless(self, table: Table) -> bool:
        return table.owner(self.territory) == table.owner(self.other or "") is not None

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        fronts = [(own, n) for own in table.land(side) for n in table.board.neighbours[own] if table.owner(n) != side]
        worst = max(fronts, key=lambda pair: table.place(pair[1]).units - table.place(pair[0]).units, default=None)
        return worst and Play(cls.name, on=worst)


class HotelCalifornia(Barrier):
    name, code, leaves_marker, badge = "Hotel California", "CT", True, "Hot"
    places = ("Western United States",)
    text = "No unit leaves Western United States, even to attack; or California Island instead, while it exists."

    def touches(self, table: Table) -> list[str]:
        return successors(table.board, self.at(table, "California Island")) or super().touches(table)

    def stops(self, table: Table, side: str, move: Move) -> bool:
        return self.holds(table, move.source)


class Monsoon(Barrier):
    name, code, places, badge = "Monsoon", "R*", ("Indian",), "☂"
    text = (
        "For a round, nothing enters, leaves, attacks or attacks from the Indian Ocean's coasts. They can be"
        " reinforced."
    )

    def stops(self, table: Table, side: str, move: Move) -> bool:
        return self.holds(table, move.source, move.target)


class Bromidrosis(Barrier):
    name, code, leaves_marker, badge, aim = "Bromidrosis", "RT", True, "Ugh", ANY_LAND
    text = "For a round, no unit enters one territory. Or “play Bromidrosis on Winter” to discard that card."

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        if order.on != (Winter.name,):
            super().take_aim(table, order, occasion)
        elif not table.find(Winter):
            raise Void("Winter is not in play")

    def take_effect(self, table: Table) -> None:
        if self.place:
            super().take_effect(table)
        else:
            for winter in table.find(Winter)[:1]:
                winter.discard(table)

    def stops(self, table: Table, side: str, move: Move) -> bool:
        return self.holds(table, move.target)

    @classmethod
    def suggest(cls, table: Table, side: str) -> Play | None:
        return next((Play(cls.name, on=(name,)) for name in OWN_LAND.choices(table, side)[::-1]), None)


class Quicksand(NightmareCard):
    name, code, leaves_marker, badge, aim = "Quicksand", "CT", True, "≈", ANY_LAND
    text = "Units that enter this territory cannot leave it, or attack from it, until their side's next turn."

    stuck: dict[str, int] = {}  # side -> units

    @reacts(UnitsMoved)
    def swallow(self, table: Table, event: UnitsMoved) -> None:
        if enters(table, event, self.place):
            self.stuck[event.side] = self.stuck.get(event.side, 0) + event.count

    @reacts(TurnStarts, Stage.PREEMPT)
    def release(self, table: Table, moment: TurnStarts) -> None:
        self.stuck.pop(moment.side, None)

    @modifies(Stuck, Stage.LIMIT)
    def hold_fast(self, table: Table, question: Stuck, stuck: int) -> int:
        here = question.place in successors(table.board, self.place) and not spared(table, self.name, question.place)
        return max(stuck, self.stuck.get(question.side, 0)) if here else stuck

    @modifies(Reaches, Stage.FORBID)
    def no_way_through(self, table: Table, question: Reaches, reaches: bool) -> bool:
        source, target = question.move.source, question.move.target
        far = reaches and question.purpose == "fortify" and not table.board.touches(source, target)
        if not far or spared(table, self.name, self.territory):
            return reaches
        return target in connected(table, question.side, source, dead_end=self.place)
