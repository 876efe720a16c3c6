"""Standing orders: reactions written beforehand, since nobody is at the table to interrupt."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from gamemaster.engine.battle import Battle, BeforeRoll, Fight
from gamemaster.engine.effects import Effect, Phase, Stage, intercepts, modifies, obeys
from gamemaster.engine.events import Event
from gamemaster.engine.questions import LeftOutOfOdds
from gamemaster.engine.table import Table, Void
from gamemaster.reports.document import Code, Line
from gamemaster.reports.sentences import Who
from gamemaster.rules.rulebook import Options, Rulebook
from orders.kinds import load
from orders.phrases import Phrase
from orders.types import Order, Part

MAX_STANDING = 30  # for one side


@dataclass(eq=False)
class Occasion:
    """Something that a standing order may answer: a battle about to roll, or a card about to take effect."""

    side: str  # who attacks, or plays the card
    battle: Battle | None = None
    card: str | None = None
    effect: Effect | None = None  # the card's
    stopped: bool = False  # an answer has cancelled the card


class Offered(Struct, frozen=True):
    """A moment: standing orders have had their chance to answer a card."""

    occasion: Occasion


class Response(NamedTuple):
    """What an effect is handed in Phase.RESPONSE. If it raises Void, the standing order waits for a better time."""

    order: Any
    occasion: Occasion


class Trigger(Struct, frozen=True, omit_defaults=True):
    event: Literal["attacked", "attacks", "plays"]  # the side itself is attacked; anyone is; anyone else plays a card
    by: str | None = None  # a nation's name
    territory: str | None = None
    at_least: int | None = None  # attackers
    down_to: int | None = None  # defenders
    card: str | None = None

    def __str__(self) -> str:
        if self.event == "plays":
            return f"if {self.by or 'anyone'} plays {self.card or 'any card'}"
        if self.event == "attacks":
            parts = [f"if {self.by or 'anyone'} attacks", self.territory]
        else:
            parts = ["if attacked", self.territory and f"in {self.territory}", self.by and f"by {self.by}"]
        parts.append(None if self.at_least is None else f"with {self.at_least} or more")
        parts.append(None if self.down_to is None else f"and down to {self.down_to}")
        return " ".join(filter(None, parts))

    def fits(self, table: Table, side: str, occasion: Occasion) -> bool:
        if self.by is not None and self.by != table.sides[occasion.side].name:
            return False
        if self.event == "plays":
            return occasion.card is not None and occasion.side != side and self.card in (None, occasion.card)
        battle = occasion.battle
        if battle is None or occasion.card is not None or (self.event == "attacked" and battle.defender != side):
            return False
        return (
            self.territory in (None, battle.target)
            and (self.at_least is None or battle.force + sum(r.attackers_lost for r in battle.rolls) >= self.at_least)
            and (self.down_to is None or battle.defenders(table) <= self.down_to)
        )


class Standing(Order, frozen=True):
    part = Part.LASTING
    secret = True
    when: Trigger
    then: Any  # an Order; the family is open, so it is loaded here

    def __post_init__(self) -> None:
        if isinstance(self.then, dict):
            force_setattr(self, "then", load(Order, self.then))

    @property
    def line(self) -> str:
        return f"{self.when} {self.then.line}"


class CancelStanding(Order, frozen=True):
    part = Part.LASTING
    secret = True
    number: int

    @property
    def line(self) -> str:
        return f"cancel standing {self.number}"


class StandingChanged(Event, frozen=True):
    number: int
    how: Literal["stands", "is cancelled", "has fired"]


class Kept(Struct, frozen=True):
    side: str
    number: int  # among that side's
    order: Standing


class StandingOrders(Effect):
    kept: tuple[Kept, ...] = ()  # the earliest sent first
    given: dict[str, int] = {}  # side -> its last number, which is never used again

    def seen_by(self, viewer: str | None) -> Self:
        own = tuple(kept for kept in self.kept if kept.side == viewer)
        return replace(self, kept=own, given={side: last for side, last in self.given.items() if side == viewer})

    @obeys(Standing, Phase.ANY_TURN)
    def keep(self, table: Table, side: str, order: Standing) -> None:
        if sum(kept.side == side for kept in self.kept) >= MAX_STANDING:
            raise Void(f"a player may have at most {MAX_STANDING} standing orders")
        self.given[side] = self.given.get(side, 0) + 1
        self.kept += (Kept(side, self.given[side], order),)
        table.confide(StandingChanged(self.given[side], "stands"), side)

    @obeys(CancelStanding, Phase.ANY_TURN)
    def cancel(self, table: Table, side: str, order: CancelStanding) -> None:
        kept = tuple(kept for kept in self.kept if (kept.side, kept.number) != (side, order.number))
        if kept == self.kept:
            raise Void(f"there is no standing order {order.number}")
        self.kept = kept
        table.confide(StandingChanged(order.number, "is cancelled"), side)

    @intercepts(Fight, Stage.REPLACE)
    @intercepts(BeforeRoll, Stage.REPLACE)
    def in_battle(self, table: Table, action: Fight | BeforeRoll) -> Fight | BeforeRoll:
        battle = action.battle
        # The first roll's occasion comes as the fight opens, ahead of whatever else opens it.
        if self.kept and bool(battle.rolls) == isinstance(action, BeforeRoll) and battle.goes_on(table):
            self.fire(table, Occasion(battle.attacker, battle))
        return action

    @modifies(LeftOutOfOdds, Stage.ADD)
    def unknown(self, table: Table, question: LeftOutOfOdds, left_out: tuple[str, ...]) -> tuple[str, ...]:
        return *left_out, "standing orders"

    def fire(self, table: Table, occasion: Occasion) -> None:
        for kept in self.kept:
            side, order = kept.side, kept.order
            # An answer to an earlier answer may have fired this one already.
            if occasion.stopped or kept not in self.kept or not order.when.fits(table, side, occasion):
                continue
            obey = table.obeyer(order.then, Phase.RESPONSE)
            if obey is None or not table.is_living(side) or table.sides[side].resigned:
                continue
            before, self.kept = self.kept, tuple(other for other in self.kept if other is not kept)
            try:
                obey(table, side, Response(order.then, occasion))
            except Void:
                self.kept = before
            else:
                table.confide(StandingChanged(kept.number, "has fired"), side)


def offer(table: Table, occasion: Occasion) -> None:
    """Let standing orders answer something other than a battle."""
    for orders in table.find(StandingOrders):
        orders.fire(table, occasion)
    table.signal(Offered(occasion))


_IF = "(if | when | whenever | should)"
_WHO = "({who:player} | anyone | someone | anybody)"
_BATTLE = (
    "[with {at_least:number} [units | armies | troops] or more] [and] [[i | am | we | are]* down to {down_to:number}]"
)
_TRIGGERS = {
    "attacked": f"""{_IF} ([i | we] [am | are | get | be] attacked [(in | at) {{where:own}}] [by {{who:player}}]
        [(in | at) {{where:own}}] | {{where:own}} (is | gets | be) attacked [by {{who:player}}]
        | {_WHO} attacks (me | us) [(in | at) {{where:own}}]) {_BATTLE}""",
    "attacks": f"{_IF} {_WHO} attacks [{{where:territory}}] {_BATTLE}",
    "plays": f"{_IF} {_WHO} (plays | uses) ({{what:played}} | [any] card | anything)",
}
_THEN = "[, | :] [then] [i | we] [will]"


@cache
def standing_phrases(response: Phrase, cards: tuple[str, ...]) -> tuple[Phrase, ...]:
    """The ways to order this response beforehand. `cards` are those that a trigger may name."""

    def phrase(event: Any, pattern: str) -> Phrase:
        def build(who: Any = None, where: Any = None, what: Any = None, **slots: Any) -> Order:
            trigger = Trigger(event, who, where, slots.pop("at_least", None), slots.pop("down_to", None), what)
            return Standing(trigger, response.build(**slots))

        either_way = f"{pattern} {_THEN} ({response.pattern}) | ({response.pattern}) [,] [only] {pattern}"
        return Phrase(either_way, build, {**response.names, "played": cards})

    return tuple(phrase(event, pattern) for event, pattern in _TRIGGERS.items() if cards or event != "plays")


def _explain(options: Options) -> Iterator[str]:
    yield (
        "A turn never stops to ask a question, so send your reactions beforehand, in private and in anyone's turn."
        " A standing order stays until it fires or you cancel it by its number. If it cannot be carried out, it waits."
    )
    yield (
        "It starts with “if attacked”, “if anyone attacks” or “if anyone plays”, and may name a territory, a player,"
        " “with 8 or more” attackers, or “and down to 2” defenders. When several fire at once, the earliest goes first."
    )


def _notes(table: Table, who: Who) -> Iterator[Line]:
    for orders in table.find(StandingOrders):
        yield from ((f"Standing order {kept.number}: ", Code(kept.order.line)) for kept in orders.kept)


STANDING = Rulebook(
    name="standing",
    title="Standing orders",
    summary="Part of any game whose rules give a choice in mid-turn.",
    effects=lambda options: [StandingOrders()],
    phrases=(Phrase("(cancel~ | remove | delete | drop) standing [order] [number | #] {number}", CancelStanding),),
    explain=_explain,
    examples=("cancel standing 2",),
    sentences={StandingChanged: lambda e, who: (f"Standing order {e.number} {e.how}.",)},
    notes=_notes,
)
