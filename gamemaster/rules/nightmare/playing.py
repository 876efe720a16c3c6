"""How a card gets from the hand to the table: by order, with an attack, by standing order, or because it must."""

from contextlib import suppress

from gamemaster.engine.battle import Attack, Battle, Fight
from gamemaster.engine.cards import take_from_hand
from gamemaster.engine.effects import Effect, Phase, Stage, intercepts, obeys, reacts
from gamemaster.engine.events import Cause, Eliminated, TurnEnds, TurnStarts
from gamemaster.engine.position import Card
from gamemaster.engine.questions import MayMove
from gamemaster.engine.steps.movement import check_route
from gamemaster.engine.table import Table, Void
from gamemaster.rules.cardplay.card import in_hand, play_card
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.nightmare.card import DECK, NoEffect, Timing
from gamemaster.rules.nightmare.cards.movement import Airdrop, is_airborne
from gamemaster.rules.nightmare.cards.negotiation import Propose
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.hands import Obligation, obligations, players
from gamemaster.rules.nightmare.land import own_up_to_cut
from gamemaster.rules.nightmare.turn import Diary, on_behalf_of
from gamemaster.rules.standing import Occasion, Offered, Response
from orders.types import Move, Order

WHEN: dict[Timing, str] = {
    "turn": "among your orders",
    "attack": "with an attack of yours",
    "standing": "by standing order",
}


class PlayInSecret(Play, frozen=True):
    """The report tells that the card is played, but not the order, which holds its secret."""

    secret = True


class CardTable(Effect):
    public = True

    @obeys(Play, Phase.ABILITY)
    @obeys(PlayInSecret, Phase.ABILITY)
    @obeys(Propose, Phase.ABILITY)
    def play_in_own_turn(self, table: Table, side: str, order: Play) -> None:
        if _waits_for_attack(order):
            table.scratch(Diary).readied.append((table.cause, side, order))
        else:
            use(table, side, order, "turn")

    @obeys(Play, Phase.RESPONSE)
    @obeys(Propose, Phase.RESPONSE)
    def play_in_answer(self, table: Table, side: str, response: Response) -> None:
        use(table, side, response.order, "standing", response.occasion)

    @intercepts(Attack)
    def bring_battle_cards(self, table: Table, attack: Attack) -> Attack:
        battle = attack.battle
        side, occasion = battle.attacker, Occasion(battle.attacker, battle)
        move = Move(battle.force, battle.source, battle.target, using=battle.using)
        flies = is_airborne(table, side, move) and table.cause.order is not None
        for name in battle.using:
            if name in CARDS and not _still_serves(table, name, battle):
                try:
                    use(table, side, Play(name), "attack", occasion)
                except Void as void:
                    table.announce(NoEffect(name, str(void)))
        for cause, order in _written_for(table, battle):
            table.attempt(cause, lambda table, side, order: use(table, side, order, "attack", occasion), side, order)
        if flies and not _still_serves(table, Airdrop.name, battle):
            # It was cancelled, so the attack must do without.
            on_foot = Move(battle.force, battle.source, battle.target)
            check_route(table, side, on_foot, "attack")
            table.require(MayMove(side, on_foot, "attack"))
        return attack

    @reacts(TurnEnds, Stage.REPLACE)
    def drop_unused(self, table: Table, moment: TurnEnds) -> None:
        def refuse(table: Table, side: str, order: Play) -> None:
            raise Void("no attack came for it to serve, so the card is kept")

        while readied := table.scratch(Diary).readied:
            cause, side, order = readied.pop(0)
            table.attempt(cause, refuse, side, order)

    @reacts(TurnStarts, Stage.LIMIT)
    @reacts(TurnEnds, Stage.MULTIPLY)
    def play_what_is_owed(self, table: Table, moment: TurnStarts | TurnEnds) -> None:
        side = moment.side
        for name in _owed(table, side) if side in table.acting else ():
            ordered = any(name in _cards_in(order) for order in table.pending.get(side, {}).values())
            if not ordered and "turn" in CARDS[name].timing and (order := CARDS[name].suggest(table, side)):
                on_behalf_of(table, side)
                with suppress(Void):
                    use(table, side, order, "turn")

    @intercepts(Fight, Stage.MULTIPLY)
    def play_what_is_owed_in_battle(self, table: Table, fight: Fight) -> Fight:
        _press(table, Occasion(fight.battle.attacker, fight.battle))
        return fight

    @reacts(Offered)
    def answer_with_what_is_owed(self, table: Table, moment: Offered) -> None:
        _press(table, moment.occasion)

    @reacts(Eliminated)
    def forgive(self, table: Table, event: Eliminated) -> None:
        for each in obligations(table, event.side):
            table.end(each)


def use(table: Table, side: str, order: Play, timing: Timing, occasion: Occasion | None = None) -> None:
    """Raises Void, with nothing changed, if the card cannot be played so."""
    card = CARDS[order.card](owner=side)
    if timing not in card.timing:
        raise Void(f"{card.name} is played {' or '.join(WHEN[each] for each in card.timing)}")
    owed = next((each for each in obligations(table, side) if each.card == card.name), None)
    outside = owed if owed and owed.outside else _taken_on_trust(table, side)
    held = None if outside else in_hand(table, side, card.name, DECK)
    card.take_aim(table, card.choose_world(table, order), occasion)
    if timing == "turn" and order.count and card.count:
        own_up_to_cut(table, order.count, card.count)
    if held:
        take_from_hand(table, side, held)
    if fulfilled := outside or owed:
        fulfilled.outside = False
        table.end(fulfilled)
    play_card(table, card, occasion)


def _taken_on_trust(table: Table, side: str) -> Obligation | None:
    """In a public forecast, a secret card outside the hand may be any."""
    return next((each for each in obligations(table, side) if each.outside and not each.card), None)


def _waits_for_attack(order: Play) -> bool:
    timing = CARDS[order.card].timing
    return "attack" in timing and "turn" not in timing


def _still_serves(table: Table, name: str, battle: Battle) -> bool:
    """Whether it is in force from an earlier attack across this border."""
    border = (battle.attacker, battle.source, battle.target)
    return any((card.side, card.other, card.place) == border for card in table.find(CARDS[name]))


def _written_for(table: Table, battle: Battle) -> list[tuple[Cause, Play]]:
    """Takes the battle cards that stand before this attack, and those after it that name it or have no other."""
    side, readied, found = battle.attacker, table.scratch(Diary).readied, []
    for cause, owner, order in list(readied):
        if owner == side and order.on in ((), (battle.target,)):
            readied.remove((cause, owner, order))
            found.append((cause, order))
    later = table.pending.get(side, {}) if table.cause.side == side and table.cause.order is not None else {}
    attacks_follow = any(isinstance(each, Move) and table.owner(each.target) != side for each in later.values())
    for number, each in list(later.items()):
        aims = [(battle.target,)] if attacks_follow else [(battle.target,), ()]
        if isinstance(each, Play) and _waits_for_attack(each) and each.on in aims:
            found.append((table.take(side, number), each))
    return found


def _cards_in(order: Order) -> tuple[str, ...]:
    return (order.card,) if isinstance(order, Play) else getattr(order, "using", ())


def _owed(table: Table, side: str) -> list[str]:
    """The cards that the side must play now. A card that has left its hand is no longer owed."""
    for each in obligations(table, side):
        hand = table.sides[side].hand
        if not each.outside and Card(each.card, deck=DECK) not in hand and Card("", deck=DECK) not in hand:
            table.end(each)
    due = [each.card for each in obligations(table, side) if each.card and each.since < table.turn]
    return [] if table.over else due


def _press(table: Table, occasion: Occasion) -> None:
    """Whoever owes a card that fits this occasion plays it."""
    for side in players(table) if table.find(Obligation) else ():
        for name in _owed(table, side):
            attacks = occasion.battle is not None and occasion.card is None and occasion.side == side
            if not occasion.stopped and (attacks or occasion.side != side):
                with suppress(Void):
                    use(table, side, Play(name), "attack" if attacks else "standing", occasion)
