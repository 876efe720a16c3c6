"""The Dvorak deck as players meet it: in orders, reports, maps and the rules page."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from gamemaster.engine.dice import Stream
from gamemaster.engine.position import RISK, Card
from gamemaster.engine.table import Table
from gamemaster.reports.document import Bold, Line
from gamemaster.reports.sentences import Who
from gamemaster.reports.words import counted, listed
from gamemaster.rules.cardplay.card import badges, hand_notes
from gamemaster.rules.cardplay.orders import Play, play_phrase
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.dvorak.dealer import CARDS, PLAYS_A_TURN, SUPPORT, CardSet, Dealer, NoSupport, SetFaceDown
from gamemaster.rules.dvorak.forces import MachineGuns, Supplies
from gamemaster.rules.dvorak.vocabulary import (
    DECK,
    CardDestroyed,
    Checked,
    DvorakCard,
    SetCards,
    SpecialUnit,
    Truce,
    holdings,
    set_cards,
)
from gamemaster.rules.dvorak.weapons import Contaminated, Contamination
from gamemaster.rules.rulebook import Option, Options, Rulebook
from gamemaster.rules.standing import Standing, StandingOrders, Trigger
from maps.scene import Marker
from orders.phrases import Phrase, Rider
from orders.types import Move, Order

_TEXTS = {name: f"{card.kind_of_card.capitalize()}. {card.text}" for name, card in CARDS.items()}
_ORDERS = (
    play_phrase(tuple(CARDS)),
    play_phrase(tuple(CARDS), verb="activate", words="activate~ | reveal~ | flip~ | send~"),
    Phrase("(set~ | lay~) [down] {card} [card] [face down | facedown | down]", SetFaceDown, {"card": tuple(CARDS)}),
)


def _refuse(options: Options) -> Iterator[str]:
    reasons = {
        "nightmare": "each has a deck of its own, and Nightmare cards need Risk cards",
        "capitals": "capitals are built with Risk cards, which the Dvorak deck replaces",
        "generals": "generals' cards need Risk cards, which the Dvorak deck replaces",
    }
    return (
        f"dvorak cannot be played with {name}: {why}" for name, why in reasons.items() if name in options["modules"]
    )


def _explain(options: Options) -> Iterator[str]:
    yield (
        f"This deck, with {options['copies']} of each card, replaces the Risk cards. You start with 1d6 cards, and draw"
        " one after a turn in which you take a territory by an ordinary attack. Spent cards are shuffled back."
    )
    yield (
        f"In your own turn you may play or set {PLAYS_A_TURN} cards. In others' turns you may play instants and set"
        " cards by standing order. A set card lies face down, and can be activated from the start of your next turn,"
        " at no cost."
    )
    yield (
        "An action is played in your own turn, and an instant at any time. The rest must be set first. A building"
        " stays until destroyed. So does a special unit, which acts once in each of your turns when you activate it on"
        " a target. A support unit is activated with an attack or against one, and is destroyed when your next turn"
        " starts."
    )
    yield "A check is 3d6: all different fails, a pair passes, and three alike overpasses, which is at least a pass."


def _markers(table: Table) -> Iterator[Marker]:
    yield from badges(table, table.find(DvorakCard))
    for each in table.find(Contamination):
        yield Marker(
            each.place or "", f"☣{each.toll}", f"contaminated: {counted(each.toll, 'unit dies', 'units die')} a round"
        )


def _notes(table: Table, who: Who) -> Iterator[Line]:
    for side in table.living():
        lying = [card.name for card in set_cards(table).cards if card.side == side]
        has = [f"{each.card.name} active" for each in holdings(table, side, "active")]
        if has := has + ([f"{counted(len(lying), 'card')} set"] if lying else []):
            yield who(side), f" has {listed(has)}."
        yield from (("Set: ", Bold(name), f". {_TEXTS[name]}") for name in lying if name)
    for truce in table.find(Truce):
        yield (
            who(truce.rival) if truce.rival else "Nobody",
            f" can{'not' if truce.rival else ''} attack ",
            who(truce.shielded),
            " with units.",
        )
    for each in table.find(Contamination):
        yield f"{each.place} is contaminated for {counted(each.turns, 'more turn')} of ", who(each.owner or ""), "."
    yield from hand_notes(table, DECK, _TEXTS)


def _advise(table: Table, side: str, plan: list[Order], lots: Stream) -> list[Order]:
    """Play what can be played, set the rest, and use everything that is ready."""
    if not round_number(table):
        return plan
    orders: list[Order | None] = []
    for held in lots.shuffled(table.sides[side].hand)[:PLAYS_A_TURN]:
        card = CARDS[held.name]
        orders.append(
            card.suggest(table, side) if card.kind_of_card in ("action", "instant") else SetFaceDown(card.name)
        )
    ready = Counter(card.name for card in set_cards(table).cards if card.side == side)
    ready.update(unit.name for unit in table.find(SpecialUnit) if unit.owner == side)
    for name in ready.elements():
        if name not in SUPPORT and (play := CARDS[name].suggest(table, side)):
            orders.append(replace(play, verb="activate"))
    guard = Standing(Trigger("attacked"), Play(MachineGuns.name, verb="activate"))
    if ready.pop(MachineGuns.name, 0) and all(kept.order != guard for kept in table.find(StandingOrders)[0].kept):
        plan = [*plan, guard]
    for at, order in enumerate(plan):
        if isinstance(order, Move) and table.owner(order.target) not in (side, None):
            plan[at] = replace(order, using=(*order.using, *(name for name in SUPPORT if name in ready)))
            supplied = Supplies.suggest(table, side)
            orders = [Play(Supplies.name, on=(order.source,)) if each == supplied else each for each in orders]
            break
    return [*filter(None, orders), *plan]


DVORAK = Rulebook(
    name="dvorak",
    title="The Dvorak deck",
    summary="Spies, weapons and support units, in place of the Risk cards.",
    credit="The Dvorak Risk deck is by jftsang (2008).",
    options=(
        Option("copies", "Copies of each Dvorak card", "Fewer make each card rarer.", 3, range=(1, 9), fixed=True),
    ),
    refuse=_refuse,
    effects=lambda options: [Dealer(), SetCards()],
    cards=lambda board, options: [Card(name, deck=DECK) for name in CARDS for _ in range(options["copies"])],
    replaces_decks=(RISK,),
    phrases=(*_ORDERS, *map(Rider, SUPPORT)),
    responses=_ORDERS,
    special_moves=lambda options: True,
    explain=_explain,
    examples=(
        "set Spy",
        "activate Spy on Blue",
        "play Commando on China",
        "move 5 Alaska -> Kamchatka with Tanks",
        "if attacked in Alaska play Reinforcement",
    ),
    reference=_TEXTS,
    sentences={
        CardSet: lambda e, who: (who(e.side), " sets a card."),
        NoSupport: lambda e, who: (f"No support: {e.why}.",),
        Checked: lambda e, who: (f"{e.card} {('fails', 'passes', 'overpasses')[e.result]}.",),
        CardDestroyed: lambda e, who: (who(e.side), f" loses {e.name or 'a card'}."),
        Contaminated: lambda e, who: (f"{e.territory} is contaminated for {counted(e.turns, 'turn')}.",),
    },
    markers=_markers,
    notes=_notes,
    advise=_advise,
)
