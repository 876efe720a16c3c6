"""Choices that a rule gives in mid-turn. Each has a default, which a player can replace beforehand."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from gamemaster.engine.effects import Effect, Phase, obeys
from gamemaster.engine.events import Event
from gamemaster.engine.table import Table, Void
from gamemaster.rules.classic.time import round_number
from orders.phrases import Phrase
from orders.types import Order, Part


class Topic(NamedTuple):
    line: str
    pattern: str


_UNITS = "[units | armies | troops]"
TOPICS = {
    "ban": Topic("ban {picks}", "(ban | bans | banning | veto) [:] {picks:card...}"),
    "swap": Topic("swap away {picks}", "(swap | pass | give) away {picks:any...}"),
    "turtles": Topic("send turtles to {picks}", "[send~] turtles [go] to {pick:territory}"),
    "partition": Topic("keep {count} in Natal", f"keep~ {{count:number}} {_UNITS} in natal"),
    "fight": Topic("fight {picks} first", "fight~ {picks:player...} first"),
    "forfeit": Topic("forfeit a unit in {picks}", "forfeit~ (unit | army | troop) (in | from) {pick:territory}"),
    "withdraw": Topic("leave ceded land for {picks}", "leave~ ceded (land | territory) for {pick:territory}"),
    "occupy": Topic(
        "enter ceded land from {picks} with {count}",
        f"enter~ ceded (land | territory) from {{pick:territory}} with {{count:number}} {_UNITS}",
    ),
}


class Preference(Order, frozen=True):
    """Stands until another on the same topic replaces it."""

    part = Part.LASTING
    secret = True
    topic: str
    picks: tuple[str, ...] = ()  # the best first
    count: int | None = None

    @property
    def line(self) -> str:
        return TOPICS[self.topic].line.format(picks=", ".join(self.picks), count=self.count)


class PreferenceNoted(Event, frozen=True):
    line: str


class Preferences(Effect):
    given: dict[str, dict[str, Preference]] = {}  # side -> topic -> its order

    def seen_by(self, viewer: str | None) -> Self:
        return replace(self, given={side: own for side, own in self.given.items() if side == viewer})

    @obeys(Preference, Phase.ANY_TURN)
    def note(self, table: Table, side: str, order: Preference) -> None:
        if order.topic == "ban" and round_number(table) > int(table.rules.options["start"] == "signup"):
            raise Void("the cards have been dealt, so it is too late to ban any")
        self.given.setdefault(side, {})[order.topic] = order
        table.confide(PreferenceNoted(order.line), side)


def preference(table: Table, side: str, topic: str) -> Preference:
    return table.find(Preferences)[0].given.get(side, {}).get(topic, Preference(topic))


def preferred(table: Table, side: str, topic: str, choices: list[str]) -> list[str]:
    """The choices, given in their default order, with the side's own picks first."""
    picks = [pick for pick in preference(table, side, topic).picks if pick in choices]
    return list(dict.fromkeys([*picks, *choices]))


def preference_phrases(nightmare: tuple[str, ...], any_card: tuple[str, ...]) -> list[Phrase]:
    def phrase(topic: str) -> Phrase:
        def build(pick: str | None = None, picks: tuple[str, ...] = (), count: int | None = None) -> Preference:
            return Preference(topic, (pick,) if pick else picks, count)

        return Phrase(TOPICS[topic].pattern, build, {"card": nightmare, "any": any_card})

    return [phrase(topic) for topic in TOPICS]
