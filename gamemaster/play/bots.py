"""Bots: they see what a player would, and write posts like anyone else."""

from gamemaster.engine.dice import Stream
from gamemaster.engine.position import Position
from gamemaster.engine.steps.joining import MAX_SIGN_UPS
from gamemaster.engine.table import Table
from gamemaster.play.match import Match
from gamemaster.play.seating import Seat
from gamemaster.play.strategy import Campaign
from gamemaster.rules.seats import Enlist, Personal, SeatsPerSide, rosters
from maps.colours import free_colours, hex_of
from orders.types import Hold, Join, Move, Order, Reinforce

_PEOPLES = (
    "Amber Boreal Cobalt Dune Ember Fjord Granite Harbour Iron Juniper Kestrel Lotus Monsoon Nomad Onyx Pampas"
    " Quartz Raven Saffron Tundra Umber Vesper Willow Yarrow Zephyr"
)
_STATES = "Alliance Commonwealth Dominion Empire Federation Horde Kingdom League Republic Union"
_CHOICES = 3


def plan(match: Match, position: Position, side: str, seed: str, seat: int = 0) -> list[Order]:
    """A side's orders, or its sign-up. Bots that sign up together share a seed, and each have a `seat`, from 0."""
    table = match.table_for(position, side)
    if not table.is_living(side):
        return [] if side in rosters(table) else _find_a_seat(table, side, f"{position.turn}|sign-up", seed, seat)
    if side not in table.acting:
        return []
    lots = Stream(seed, f"{position.turn}|bot|{side}")
    orders = Campaign(table, side, lots).orders() if table.land(side) else []
    for book in match.books:
        orders = book.advise(match.table_for(position, side), side, orders, lots)
    return orders or [Hold()]


def write_post(match: Match, position: Position, person: str, seed: str, seat: int = 0) -> str:
    """A bot's own part of its side's plan, as a post; empty if it has nothing to say."""
    place = Seat(match.table_for(position), person, {})
    orders = [order for order in plan(match, position, place.side, seed, seat) if _is_for(place, order)]
    lines = [_in_words(position, place.side, order) for order in orders]
    return "\n".join(["Orders", *lines]) if lines else ""


def _is_for(place: Seat, order: Order) -> bool:
    return order.by == place.person if isinstance(order, Personal) and order.by else place.speaks


def _in_words(position: Position, side: str, order: Order) -> str:
    match order:
        case Join(name, (territory,), colour):
            return f"Name: {name}\nStarting territory: {territory}\nColour: {colour}"
        case Reinforce(int(count), territory):
            return f"Place {count} in {territory}"
        case Move(int(count), source, target, None, ()):
            if target in position.places and position.places[target].owner != side:
                return f"Attack {target} from {source} with {count}"
            return f"Move {count} from {source} to {target}"
        case _:
            return order.line


def _find_a_seat(table: Table, side: str, key: str, seed: str, seat: int) -> list[Order]:
    """Where there are teams, bots found two and fill them, and then one at a time. Latecomers fill free seats."""
    size, teams = table.ask(SeatsPerSide(), 1), rosters(table).values()
    if len(teams) > 1 and seat < sum(size - len(team.people) for team in teams):
        return [Enlist()]
    team = seat % 2 if seat < 2 * size else seat // size
    founding = _sign_up(table, side, Stream(seed, key), team)
    if seat == (team if team < 2 else team * size):
        return founding
    return [Enlist(order.name) for order in founding if isinstance(order, Join)]


def _sign_up(table: Table, side: str, lots: Stream, seat: int) -> list[Order]:
    """Every bot draws up the same lists of names, colours and homes, and takes its own seat's."""
    homes = _far_apart(table, lots)
    if seat >= len(homes) or (side in table.sides and table.sides[side].sign_ups >= MAX_SIGN_UPS):
        return []
    taken = {other.name.casefold() for other in table.sides.values()}
    peoples, states = lots.shuffled(_PEOPLES.split()), lots.shuffled(_STATES.split())
    names = [
        f"{people} {states[(i + j) % len(states)]}" for j in range(len(states)) for i, people in enumerate(peoples)
    ]
    names = [name for name in names if name.casefold() not in taken]
    colours = free_colours([colour for other in table.living() if (colour := table.sides[other].colour)], seat + 1)
    # Second choices, in case a player is quicker; from the end of the list, where no other bot starts.
    fallbacks = [name for name in reversed(homes) if name != homes[seat]][: _CHOICES - 1] if table.turn else []
    return [Join(names[seat], (homes[seat], *fallbacks), hex_of(colours[-1]))]


def _far_apart(table: Table, lots: Stream) -> list[str]:
    """The unclaimed territories, each as far as can be from claimed land and from those before it."""
    free = lots.shuffled(table.land(None))
    distance = dict.fromkeys(table.board.territories, len(table.board.territories))

    def occupy(home: str) -> None:
        distance[home], reached = 0, [home]
        for name in reached:
            for other in table.board.neighbours[name]:
                if distance[other] > distance[name] + 1:
                    distance[other] = distance[name] + 1
                    reached.append(other)

    for name in table.board.territories:
        if table.owner(name) is not None:
            occupy(name)
    homes = []
    while free:
        homes.append(max(free, key=distance.__getitem__))
        free.remove(homes[-1])
        occupy(homes[-1])
    return homes
