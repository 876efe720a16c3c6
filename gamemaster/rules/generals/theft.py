"""Stealing and spying, by the generals who are not commanding."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from gamemaster.engine.cards import give, put_on_discards, take_from_hand
from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import ROUTINE, DiceRolled, Event
from gamemaster.engine.position import Card
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.aims import side_named
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.generals.staff import RoundAhead
from gamemaster.rules.generals.teams import GENERALS, SPECIALIST, ShowsCard, rotation_of, team_of
from gamemaster.rules.seats import Personal

OWN_CARDS = "general"  # stands for a deck: a general's own card is never in a hand


class Sneak(Personal, frozen=True):
    secret = True
    deed: Literal["steal from", "spy on"]
    team: str  # a nation's name

    @property
    def line(self) -> str:
        return f"{self.deed} {self.team}"


class SneakFailed(Event, frozen=True):
    general: str
    victim: str


class SpiedOn(Event, frozen=True):
    victim: str
    cards: tuple[Card, ...]


class Pocketed(Event, frozen=True):
    """The thief's team and the victim are told the card, and nobody is told the thief."""

    side: str  # the victim
    card: Card


class CardCameBack(Event, frozen=True):
    side: str


class Loot(Struct, frozen=True):
    victim: str
    card: Card
    thief: str
    rotation: int


class Thefts(Effect):
    loot: tuple[Loot, ...] = ()
    tried: dict[str, dict[str, int]] = {}  # side -> general -> the rotation of their last try

    def seen_by(self, viewer: str | None) -> Self:
        def seen(loot: Loot) -> Loot:
            card = loot.card if viewer in (loot.victim, loot.thief) else _in_public(loot.card)
            return replace(loot, card=card, thief=loot.thief if viewer == loot.thief else "")

        own = {side: tries for side, tries in self.tried.items() if side == viewer}
        return replace(self, loot=tuple(map(seen, self.loot)), tried=own)

    def free_to_try(self, table: Table, side: str) -> list[str]:
        """The generals that are not commanding, and have not had their try in this rotation."""
        number = round_number(table)
        tries, due = self.tried.get(side, {}), team_of(table, side).due_in(number)
        return [each for each in GENERALS if number and each != due and tries.get(each) != rotation_of(number)]

    @modifies(ShowsCard, Stage.FORBID)
    def stolen(self, table: Table, question: ShowsCard, shows: bool) -> bool:
        return shows and Card(question.general, deck=OWN_CARDS) not in pocketed(table, question.side)

    @obeys(Sneak, Phase.ANY_TURN)
    def sneak(self, table: Table, side: str, order: Sneak) -> None:
        general, victim = self._sneaker(table, side, order.by), side_named(table, order.team)
        if victim is None or victim == side or not table.is_living(victim):
            raise Void("it must name another team that is in the game")
        self.tried.setdefault(side, {})[general] = rotation_of(round_number(table))
        key = table.stream_key("sneak", side, general)
        [die] = table.dice.rolls(key).throw([6])
        table.confide(DiceRolled(f"the {general}'s try", key, 6, (die,)), side)
        if die < (5 if general == SPECIALIST else 6):
            table.confide(SneakFailed(general, victim), side)
        elif order.deed == "spy on":
            table.confide(SpiedOn(victim, table.sides[victim].hand), side)
        else:
            self._steal(table, side, victim)

    @reacts(RoundAhead)
    def hand_back(self, table: Table, moment: RoundAhead) -> None:
        due = [loot for loot in self.loot if loot.rotation != rotation_of(moment.number)]
        self.loot = tuple(loot for loot in self.loot if loot not in due)
        for loot in due:
            from_a_hand = loot.card.deck != OWN_CARDS
            if table.is_living(loot.victim):
                if from_a_hand:
                    give(table, loot.victim, [loot.card])
                table.announce(CardCameBack(loot.victim))
            elif from_a_hand:
                put_on_discards(table, loot.card)

    def _sneaker(self, table: Table, side: str, person: str) -> str:
        if not table.rules.options["stealing"]:
            raise Void("this game has no stealing or spying")
        team, number, free = team_of(table, side), round_number(table), self.free_to_try(table, side)
        if not number:
            raise Void("the first round has not begun")
        # A scenario's player has no general, and stands for the whole team.
        general = team.general_of(person or team.captain) or next(iter(free), "")
        if general == team.due_in(number):
            raise Void("a general cannot steal or spy while commanding")
        if general not in free:
            raise Void("each general may try once in a rotation")
        return general

    def _steal(self, table: Table, thief: str, victim: str) -> None:
        own = [Card(member.general, deck=OWN_CARDS) for member in team_of(table, victim).members if member.general]
        cards = [*table.sides[victim].hand, *(card for card in own if card not in pocketed(table, victim))]
        if not cards:
            table.confide(SpiedOn(victim, ()), thief)
            return
        card = table.dice.secret_lots(table.stream_key("steal", thief, victim)).pick(cards)
        if card.deck != OWN_CARDS:
            take_from_hand(table, victim, card)
        self.loot += (Loot(victim, card, thief, rotation_of(round_number(table))),)
        table.confide(Pocketed(victim, card), thief)
        # An event's cause would name the thief.
        cause, table.cause = table.cause, ROUTINE
        table.confide(Pocketed(victim, card), victim)
        table.announce(Pocketed(victim, _in_public(card)))
        table.cause = cause


def pocketed(table: Table, victim: str) -> list[Card]:
    return [loot.card for loot in table.find(Thefts)[0].loot if loot.victim == victim]


def _in_public(card: Card) -> Card:
    """Everyone's odds depend on which generals have their cards."""
    return card if card.deck == OWN_CARDS else card.face_down()
