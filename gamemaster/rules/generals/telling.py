"""Teams and generals in reports and on the map."""

from collections.abc import Iterable, Iterator

from gamemaster.engine.position import Card
from gamemaster.engine.table import Table
from gamemaster.reports.document import Bold, Line, joined
from gamemaster.reports.sentences import Sentences, Who
from gamemaster.reports.words import cards_told, counted
from gamemaster.rules.capitals import Capitals
from gamemaster.rules.cardplay.card import hand_notes
from gamemaster.rules.classic.time import round_number
from gamemaster.rules.generals.dice import ALL, GeneralsMet
from gamemaster.rules.generals.effect_cards import (
    CARDS,
    EFFECTS,
    BurntFields,
    JointCommand,
    NoConscriptsLeft,
    RiskCardsDiscarded,
    TeamCard,
)
from gamemaster.rules.generals.hands import EffectCardBought, VictoryCardEarned
from gamemaster.rules.generals.powers import BroughtIn, SpecialistsHelp, is_grounded
from gamemaster.rules.generals.staff import CaptainNamed, RotaSet, SeatLeft, SeatTaken, TookCommand, Welcomed
from gamemaster.rules.generals.teams import (
    AIR_GENERAL,
    GENERALS,
    GUNNER,
    SEA_DOG,
    SPECIALIST,
    Team,
    fighting_as,
    powers,
    teams,
)
from gamemaster.rules.generals.theft import OWN_CARDS, CardCameBack, Pocketed, SneakFailed, SpiedOn, pocketed
from gamemaster.rules.seats import handle
from maps.scene import Marker

TEXTS = {name: card.text for name, card in CARDS.items()}
_BADGES = {AIR_GENERAL: "Air", GUNNER: "Gun", SEA_DOG: "Sea", SPECIALIST: "Spec"}
_ROUTES = {"land": "", "sea lane": "By sea. ", "ocean": "By sea. ", "air": "Air strike. "}


def _person(who: Who, person: str) -> str:
    return who(handle(person)).text


def _stolen(cards: Iterable[Card]) -> str:
    return cards_told(Card(f"the {card.name}'s own card") if card.deck == OWN_CARDS else card for card in cards)


def _met(event: GeneralsMet, who: Who) -> Line:
    def dice(general: str, count: int) -> str:
        return f"{general or 'No general'} ({'all d8' if count == ALL else f'{count} d8' if count else 'd6 only'})"

    attack, defence = dice(event.attacker, event.attack_d8), dice(event.defender, event.defence_d8)
    return (f"{_ROUTES[event.route]}{attack} against {defence if event.defender else defence.lower()}.",)


def _took_command(event: TookCommand, who: Who) -> Line:
    person = _person(who, event.person)
    if event.has_powers:
        return (f"{person} commands as the {event.general}.",)
    return (f"{person} commands in the {event.general}'s round, with no powers.",)


def _seat_taken(event: SeatTaken, who: Who) -> Line:
    term = "for good" if event.for_good else "unless the captain says otherwise"
    return f"{_person(who, event.person)} is the {event.general} of ", who(event.side), f", {term}."


SENTENCES: Sentences = {
    CaptainNamed: lambda e, who: (f"{_person(who, e.person)} is the captain of ", who(e.side), "."),
    SeatTaken: _seat_taken,
    Welcomed: lambda e, who: (f"{_person(who, e.person)} now shares the team's secrets and its private page.",),
    SeatLeft: lambda e, who: (f"{_person(who, e.person)} leaves ", who(e.side), "."),
    RotaSet: lambda e, who: (f"The rota is {', '.join(e.rota)}.",),
    TookCommand: _took_command,
    GeneralsMet: _met,
    BroughtIn: lambda e, who: (who(e.side), f" calls for help from {e.source}."),
    VictoryCardEarned: lambda e, who: (f"Earns the {e.general}'s victory card.",),
    EffectCardBought: lambda e, who: ("Gives the four victory cards for an effect card.",),
    RiskCardsDiscarded: lambda e, who: (f"Discards {counted(e.count, 'Risk card')}, {e.why}.",),
    SneakFailed: lambda e, who: (f"The {e.general} gets nowhere with ", who(e.victim), "."),
    SpiedOn: lambda e, who: (who(e.victim), f" holds {cards_told(e.cards) or 'no cards'}."),
    Pocketed: lambda e, who: (who(e.side), f" is robbed of {_stolen([e.card])}, until the rotation ends."),
    CardCameBack: lambda e, who: (who(e.side), " has a stolen card back."),
}


def notes(table: Table, who: Who) -> Iterator[Line]:
    for side, team in teams(table).items():
        yield who(side), ": ", *_command(table, side, team, who), " ", *_line_up(table, team, who)
    for side in table.living():
        if stolen := pocketed(table, side):
            yield who(side), f" lacks {_stolen(stolen)} until the rotation ends."
    for card in table.find(TeamCard):
        second = f", with the {card.general}" if isinstance(card, JointCommand) else ""
        yield who(card.side), " has ", Bold(card.name), f" in play{second}."
    for kind, price in ((NoConscriptsLeft, "income"), (BurntFields, "continent bonuses")):
        yield from ((who(each.owner or ""), f" gets no {price} in its next turn.") for each in table.find(kind))
    yield from hand_notes(table, EFFECTS, TEXTS)
    yield from _oceans(table)


def _oceans(table: Table) -> Iterator[Line]:
    """The map does not show them, so they are listed when a Sea Dog is about to sail."""
    ports = {name for side in table.acting if SEA_DOG in powers(table, side) for name in table.land(side)}
    for ocean, coasts in table.board.oceans.items():
        if not ports.isdisjoint(coasts):
            yield (f"For the Sea Dog, the coasts of the {ocean}: {', '.join(coasts)}.",)


def _command(table: Table, side: str, team: Team, who: Who) -> Line:
    number = round_number(table)
    commander, due = Bold(_person(who, team.commander_in(number))), team.due_in(number)
    if not number:
        return commander, " sets up, as captain."
    if not fighting_as(table, side):
        return commander, f" commands in the {due}'s round, with no powers."
    weakened = ", and defends with d6 only" if due == AIR_GENERAL and is_grounded(table, side) else ""
    return commander, f" commands as the {due}{weakened}."


def _line_up(table: Table, team: Team, who: Who) -> Line:
    def seat(general: str) -> Line:
        person = team.player_of(general)
        name = _person(who, person) + (", captain" if person == team.captain else "") if person else "free seat"
        return (f"{general} ({name})",)

    number = max(1, round_number(table))
    place = f"Round {(number - 1) % len(GENERALS) + 1} of the rotation" if round_number(table) else "The rota"
    return f"{place}: ", *joined([seat(general) for general in team.order_in(number)], ", "), "."


def markers(table: Table) -> Iterator[Marker]:
    """A commander's badge stands on the team's capital, or else with its largest army."""
    capitals = {name for each in table.find(Capitals) for name in each.guards}
    for side in table.living():
        if (general := fighting_as(table, side)) and (land := table.land(side)):
            post = max(land, key=lambda name: (name in capitals, table.units(name, side)))
            yield Marker(post, _BADGES[general], f"the {general} commands this team")
    for name in table.board.territories:
        if table.find(SpecialistsHelp)[0].pins(table, name):
            yield Marker(name, "Help", "had help, and sends no units this round")
