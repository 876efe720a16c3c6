"""Nightmare in reports and on the map."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from gamemaster.engine.table import Table
from gamemaster.reports.document import Bold, Code, Line, joined
from gamemaster.reports.sentences import Sentences, Who
from gamemaster.reports.standings import tags_for
from gamemaster.reports.words import cards_told, counted, dice_told, listed
from gamemaster.rules.cardplay.card import hand_notes
from gamemaster.rules.nightmare import choices, dealer, deals, hands, harm, occupation
from gamemaster.rules.nightmare.away import Away
from gamemaster.rules.nightmare.battlefield import Peasantry
from gamemaster.rules.nightmare.card import DECK, CardDiscarded, NoEffect, in_play
from gamemaster.rules.nightmare.cards import (
    alliances,
    combat,
    counters,
    geography,
    income,
    journeys,
    killing,
    manners,
    markets,
    movement,
    negotiation,
    oz,
    peace,
)
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.land import OZ, successors
from gamemaster.rules.nightmare.playing import WHEN
from gamemaster.rules.nightmare.showdown import MeleeFought
from maps.scene import BorderSign, Elsewhere, Force, Marker, Scene

TEXTS = {
    name: f"{card.code}, played {' or '.join(WHEN[each] for each in card.timing)}. {card.text}"
    for name, card in CARDS.items()
}
_MOST_ROLLS_SHOWN = 10
_SENTENCE_END = re.compile(r"\.(?: |$)|: “")


def _melee(event: MeleeFought, who: Who) -> Line:
    lost = {side: -change for _, side, change in event.fallen}
    losses = joined([(who(side), f" loses {lost.get(side, 0)}") for side in event.sides], ", ")
    rolls = ", ".join(" v ".join(map(dice_told, roll)) for roll in event.rolls[:_MOST_ROLLS_SHOWN])
    more = " and more" if len(event.rolls) > _MOST_ROLLS_SHOWN else ""
    return f"Inside {event.territory}, all roll together: ", *losses, f" ({rolls}{more}; key ", Code(event.stream), ")."


def _bargain(event: negotiation.OfferMade | negotiation.DealStruck, who: Who, verb: str) -> Line:
    return who(event.side), f" {verb} ", who(event.rival), f" {event.gives}, in return for {event.asks}."


SENTENCES: Sentences = {
    CardDiscarded: lambda e, who: (f"{e.name} is discarded.",),
    NoEffect: lambda e, who: (f"{e.card} does nothing: {e.why}.",),
    MeleeFought: _melee,
    choices.PreferenceNoted: lambda e, who: ("Noted: ", Code(e.line), "."),
    dealer.CardBanned: lambda e, who: (who(e.side), f" bans {e.name}."),
    dealer.StalemateBroken: lambda e, who: (f"Nothing has been captured for {dealer.QUIET_ROUNDS} rounds.",),
    deals.LandCeded: lambda e, who: (who(e.side), f" cedes {e.territory}."),
    hands.CardsLost: lambda e, who: (who(e.side), f" discards {cards_told(e.cards)}."),
    hands.Obliged: lambda e, who: (who(e.side), f" must play {e.card or 'a secret card'} at the first chance."),
    harm.UnitsVanished: lambda e, who: (f"{e.count} of ", who(e.side), f" vanish from {e.place}."),
    occupation.ChangedHands: lambda e, who: (who(e.side), f" now has most units in {e.territory}, and owns it."),
    occupation.GuestsAttacked: lambda e, who: (f"The guests in {e.territory} are set upon.",),
    alliances.HelpSent: lambda e, who: (who(e.side), f" helps to defend {e.territory}."),
    combat.EdgeGained: lambda e, who: (who(e.side), f" keeps the defectors, from {e.source} against {e.target}."),
    counters.CardCancelled: lambda e, who: (f"{e.name} is cancelled.",),
    geography.BoardRedrawn: lambda e, who: (f"{e.how}.",),
    journeys.Arrived: lambda e, who: (who(e.side), f" reaches {e.territory} by {e.card}."),
    journeys.KeptAtSea: lambda e, who: (who(e.side), " cannot land, and stays at sea."),
    killing.MinesWentOff: lambda e, who: (f"{e.territory} was mined.",),
    killing.DeadRose: lambda e, who: (f"{counted(e.count, 'unit returns', 'units return')} from the dead.",),
    manners.ColourChanged: lambda e, who: (who(e.side), " changes colour."),
    markets.CardUnearthed: lambda e, who: (who(e.side), f" takes {e.name} from the discards."),
    markets.WillRead: lambda e, who: ("The will of ", who(e.side), " names ", who(e.heir), "."),
    negotiation.OfferMade: lambda e, who: _bargain(e, who, "offers"),
    negotiation.DealStruck: lambda e, who: ("It is a deal: ", *_bargain(e, who, "gives")),
    negotiation.DealAccepted: lambda e, who: ("You accept the offer.",),
    negotiation.BattlePutOff: lambda e, who: (f"The battle for {e.territory} is put off until the next deadline.",),
    negotiation.TalksFailed: lambda e, who: (f"There is no deal, so the battle for {e.territory} goes on.",),
    oz.OzRuled: lambda e, who: (who(e.side), f" holds Oz, and {oz.WHIMS[e.whim]}."),
    peace.LandOpened: lambda e, who: (f"Open to all: {listed(e.territories)}.",),
    peace.WentRogue: lambda e, who: (who(e.side), " is a rogue nation."),
}


def notes(table: Table, who: Who) -> Iterator[Line]:
    for card in in_play(table):
        detail, gist = card.detail(table), _SENTENCE_END.split(card.text)[0]
        yield "In play: ", Bold(card.name), " (", who(card.side), f"{detail and '; '}{detail}). {gist}."
    yield from _debts(table, who)
    yield from _talks(table, who)
    for will in table.find(markets.Will):
        yield (f"Your will names: {', then '.join(will.heirs)}.",)
    for given in table.find(choices.Preferences)[0].given.values():
        yield from (("Your choice: ", Code(order.line)) for order in given.values() if order.topic != "ban")
    peasants = [name for name in table.land(None) if table.find(Peasantry)[0].hold(table, name)]
    banned, discards = table.find(dealer.NightmareDealer)[0].banned, table.decks[DECK].discards
    for label, names in (
        ("Peasants hold", peasants if table.living() else []),
        ("Banned", banned),
        ("Nightmare discards", [card.name for card in discards]),
    ):
        if names:
            yield (f"{label}: {', '.join(sorted(names))}.",)
    yield from hand_notes(table, DECK, TEXTS)


def _debts(table: Table, who: Who) -> Iterator[Line]:
    for effect in table.effects:
        side = who(effect.owner or "")
        match effect:
            case hands.Obligation(card=name):
                yield side, " must play ", *((Bold(name), f". {TEXTS[name]}") if name else ("a secret card.",))
            case income.Objection():
                yield side, " will get no income next time."
            case killing.Graves(count=count):
                yield side, f" will get back {counted(count, 'unit')} from the dead."
            case combat.DefectorsEdge(place=source, target=target):
                yield side, f" has a die of the defender's when attacking {target} from {source}."
            case deals.Ceasefire(rival=rival):
                yield side, " has promised not to attack ", who(rival), "."
            case deals.Passage(place=place, guest=guest):
                yield side, " and ", who(guest), f" may share {place}."


def _talks(table: Table, who: Who) -> Iterator[Line]:
    for talks in table.find(negotiation.Talks):
        yield f"The battle for {talks.target} waits for ", who(talks.rival), " to send ", Code("accept deal"), "."
        if talks.gives or talks.asks:
            offer = negotiation.OfferMade(talks.side, talks.rival, *map(deals.spelled, (talks.gives, talks.asks)))
            yield _bargain(offer, who, "offers")


def titles(table: Table) -> dict[str, str]:
    return {
        side: title for card in table.find(manners.InvolvementPropaganda) for side, title in card.titles(table).items()
    }


def markers(table: Table) -> Iterator[Marker]:
    board = table.board
    for card in in_play(table):
        meaning = "open to all" if isinstance(card, peace.WorldPeace) else card.name
        for name in card.marks(table) if card.badge else ():
            yield from (Marker(now, card.badge, meaning) for now in successors(board, name))
    for mines in table.find(killing.Minefields):
        mined = successors(board, mines.detail(table) or None)
        yield from (Marker(name, "✖", "your minefield") for name in mined)
    for passage in table.find(deals.Passage):
        yield from (Marker(name, "⇄", "shared by a deal") for name in successors(board, passage.place))


def decorate(table: Table, scene: Scene) -> Scene:
    tags = tags_for(table.sides)

    def forces(place: str) -> tuple[Force, ...]:
        return tuple(Force(tags[side], units) for side, _, units in harm.everyone_in(table, place))

    signs, elsewhere = [], []
    for card in in_play(table):
        if isinstance(card, alliances.Watchtower):
            signs.append(BorderSign((card.territory, card.other or ""), "♜", card.name, forces(card.berth)))
        elif isinstance(card, movement.Blockade):
            signs.append(BorderSign((card.territory, card.other or ""), "✕", card.name))
        elif isinstance(card, Away | oz.Oz):
            elsewhere.append(Elsewhere(card.name, forces(getattr(card, "berth", OZ)), card.detail(table)))
    peasants = [table.find(Peasantry)[0].hold(table, name) for name in table.land(None)]
    return replace(
        scene,
        border_signs=(*scene.border_signs, *signs),
        elsewhere=(*scene.elsewhere, *elsewhere),
        unclaimed="peasants" if all(peasants) else "unclaimed or peasants" if any(peasants) else scene.unclaimed,
    )
