"""Negotiate: a battle stops for an offer."""

from typing import Self

from msgspec.structs import replace

from gamemaster.engine.battle import Attack, Battle, BattleOver
from gamemaster.engine.effects import Effect, Phase, Stage, modifies, obeys, reacts
from gamemaster.engine.events import Event
from gamemaster.engine.questions import MayMove, Refusal
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import EndGame
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.battlefield import holder_of
from gamemaster.rules.nightmare.card import NightmareCard, battle_of
from gamemaster.rules.nightmare.choices import preferred
from gamemaster.rules.nightmare.deals import (
    CEASEFIRE,
    CONCESSION,
    DRAW,
    Term,
    cede,
    check_land,
    check_terms,
    covers,
    honour,
    spelled,
)
from gamemaster.rules.nightmare.hands import players
from gamemaster.rules.nightmare.harm import Loss, Slay
from gamemaster.rules.nightmare.land import barred, by_strength, spare
from gamemaster.rules.nightmare.turn import DeadlinePassed, on_behalf_of
from gamemaster.rules.standing import Occasion, Response
from orders.types import Order, Part

Terms = tuple[Term, ...]
TRUCE = (Term("pledge", CEASEFIRE),)


def _bargain(gives: Terms, asks: Terms) -> str:
    return "".join(f" {word} {spelled(terms)}" for word, terms in (("offering", gives), ("asking", asks)) if terms)


class Propose(Play, frozen=True):
    secret = True
    gives: Terms = ()
    asks: Terms = ()

    @property
    def line(self) -> str:
        return super().line + _bargain(self.gives, self.asks)


class AcceptDeal(Order, frozen=True):
    """With terms, only a deal that costs no more than `gives` and brings at least `asks`."""

    part = Part.LASTING
    secret = True
    gives: Terms = ()
    asks: Terms = ()

    @property
    def line(self) -> str:
        return "accept deal" + _bargain(self.gives, self.asks)


class OfferMade(Event, frozen=True):
    side: str
    rival: str
    gives: str
    asks: str


class BattlePutOff(Event, frozen=True):
    territory: str


class DealAccepted(Event, frozen=True):
    pass


class DealStruck(Event, frozen=True):
    side: str
    rival: str
    gives: str
    asks: str


class TalksFailed(Event, frozen=True):
    territory: str


class Talks(Effect):
    """An offer by its owner, and the battle that waits for the answer."""

    rival: str = ""
    gives: Terms = ()
    asks: Terms = ()
    agreed: tuple[str, ...] = ()
    attacker: str = ""
    source: str = ""
    target: str = ""
    force: int = 0
    retreat_at: int = 0

    @property
    def side(self) -> str:
        return self.owner or ""

    @property
    def ending(self) -> list[Term]:
        return [term for term in (*self.gives, *self.asks) if term.name in (DRAW, CONCESSION)]

    def seen_by(self, viewer: str | None) -> Self:
        if viewer in (self.side, self.rival) or (viewer and self.ending):
            return replace(self, agreed=tuple(side for side in self.agreed if side == viewer))
        return replace(self, gives=(), asks=(), agreed=())

    def needed(self, table: Table) -> list[str]:
        """Whose consent it takes."""
        return [side for side in players(table) if side != self.side] if self.ending else [self.rival]

    def consent(self, table: Table, side: str, order: AcceptDeal) -> None:
        if side not in self.needed(table):
            raise Void("no offer waits for an answer")
        if (order.gives or order.asks) and not (covers(order.gives, self.asks) and covers(self.gives, order.asks)):
            raise Void("the offer does not meet those terms")
        if side == self.rival:
            check_terms(table, side, self.asks)
        self.agreed += (side,)

    def is_a_deal(self, table: Table) -> bool:
        try:
            check_terms(table, self.side, self.gives)
            check_terms(table, self.rival, self.asks)
        except Void:
            return False
        return set(self.agreed) >= {self.rival, *self.needed(table)}

    def carry_out(self, table: Table) -> None:
        table.announce(DealStruck(self.side, self.rival, _in_public(self.gives), _in_public(self.asks)))
        parts = ((self.side, self.rival, self.gives), (self.rival, self.side, self.asks))
        for giver, taker, terms in parts:
            honour(table, giver, taker, terms)
        for giver, taker, terms in parts:
            for term in terms:
                if term.what == "land":
                    cede(table, giver, taker, term.name)
                elif term.name in (DRAW, CONCESSION):
                    table.do(EndGame(tuple(players(table)) if term.name == DRAW else (taker,), "by agreement"))

    @modifies(MayMove, Stage.FORBID)
    def hold_off(self, table: Table, question: MayMove, why: Refusal) -> Refusal:
        again = (question.side, question.move.target, question.purpose) == (self.attacker, self.target, "attack")
        return f"the battle for {self.target} is put off" if again else why

    @obeys(AcceptDeal, Phase.ANY_TURN)
    def accept(self, table: Table, side: str, order: AcceptDeal) -> None:
        waiting = [talks for talks in table.find(Talks) if side in talks.needed(table)]
        next(iter(waiting), self).consent(table, side, order)
        table.confide(DealAccepted(), side)

    @reacts(BattleOver, Stage.LIMIT)
    def shake_hands(self, table: Table, moment: BattleOver) -> None:
        """Land cannot change hands until the battle has let go of it."""
        if moment.battle.target == self.target and self.is_a_deal(table):
            table.end(self)
            self.carry_out(table)

    @reacts(DeadlinePassed)
    def conclude(self, table: Table, moment: DeadlinePassed) -> None:
        table.end(self)
        on_behalf_of(table, self.attacker)
        if self.is_a_deal(table):
            self.carry_out(table)
            return
        table.announce(TalksFailed(self.target))
        sides = (self.side, self.rival)
        lost = [
            (side, name) for side in sides for name in preferred(table, side, "forfeit", by_strength(table, side))[:1]
        ]
        table.do(Slay(tuple(Loss(side, name, 1) for side, name in lost), escape=6))
        defender, force = holder_of(table, self.target), min(self.force, spare(table, self.attacker, self.source))
        open_way = not (table.over or barred(table, self.attacker, self.source, self.target))
        if defender and defender != self.attacker and force and open_way:
            table.do(Attack(Battle(self.attacker, defender, self.source, self.target, force, self.retreat_at)))


def _in_public(terms: Terms) -> str:
    return spelled([Term("card", "a card") if term.what == "card" else term for term in terms])


class Negotiate(NightmareCard):
    name, code, timing, secret = "Negotiate", "1*", ("attack", "standing"), True
    text = (
        "Stop a battle across a border with an offer: “play Negotiate on Ural offering Siam, ceasefire asking Ural,"
        " cavalry”. Each side may give one territory, cards, “ceasefire”, “playing Fog”, “passage through Peru” and"
        " “outside favour”; “drawn game” and “concession” need everyone's consent. With no terms it is a ceasefire both"
        " ways. It is a deal at once given “if Red plays Negotiate accept deal”, which may have terms as its limits."
        " Otherwise the other side has until the next deadline to send “accept deal”, or each side loses a unit and the"
        " battle is fought first."
    )

    talks: Talks | None = None

    def take_aim(self, table: Table, order: Play, occasion: Occasion | None) -> None:
        battle = battle_of(occasion)
        sides = {battle.attacker, battle.defender}
        across = battle.source != battle.target and battle.source in table.board.neighbours
        if not (across and battle.goes_on(table) and self.side in sides <= set(players(table))):
            raise Void("it is played in one's own battle with another player, across a border")
        terms = (order.gives, order.asks) if isinstance(order, Propose) else ((), ())
        gives, asks = terms if any(terms) else (TRUCE, TRUCE)
        (rival,) = sides - {self.side}
        check_terms(table, self.side, gives)
        check_land(table, rival, asks)
        self.talks = Talks(rival, gives, asks, (), battle.attacker, battle.source, battle.target, owner=self.side)

    def respond(self, table: Table, occasion: Occasion) -> None:
        battle, talks = battle_of(occasion), self.talks
        assert talks is not None
        battle.broken_off = True
        talks.force, talks.retreat_at = battle.force, battle.retreat_at
        table.begin(talks)
        offer = OfferMade(self.side, talks.rival, spelled(talks.gives), spelled(talks.asks))
        table.confide(offer, self.side, *talks.needed(table))
        if not talks.is_a_deal(table):
            table.announce(BattlePutOff(battle.target))


class Envoys(Effect):
    """Takes acceptances that were written before the offer."""

    public = True

    @obeys(AcceptDeal, Phase.RESPONSE)
    def accept_at_once(self, table: Table, side: str, response: Response) -> None:
        card = response.occasion.effect
        if not isinstance(card, Negotiate) or card.talks is None:
            raise Void("no offer is being made")
        card.talks.consent(table, side, response.order)

    @obeys(AcceptDeal, Phase.ANY_TURN)
    def accept_nothing(self, table: Table, side: str, order: AcceptDeal) -> None:
        raise Void("no offer waits for an answer")
