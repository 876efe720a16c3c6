"""Sign-ups, which are carried out last in a turn."""

from collections.abc import Collection

from gamemaster.engine.effects import Phase
from gamemaster.engine.events import Joined, WaitListed
from gamemaster.engine.position import Applicant, Side
from gamemaster.engine.table import Table, Void
from gamemaster.engine.units import Recruit
from maps.colours import free_colours, too_close
from orders.types import Join

STARTING_UNITS = 5
MAX_SIGN_UPS = 2
_SUGGESTIONS = 4


def take_sign_ups(table: Table) -> None:
    for sent in table.submissions:
        table.carry_out(sent.side, {Join: _join}, Phase.SIGN_UP)


def check_eligible(table: Table, side: str) -> None:
    if table.is_living(side):
        raise Void("a player who holds land cannot sign up")
    if side in table.sides and table.sides[side].sign_ups >= MAX_SIGN_UPS:
        raise Void("an eliminated player may sign up again only once")


def check_name_and_colour(table: Table, side: str, order: Join, in_play: Collection[str]) -> None:
    """Raises Void with both faults at once, so that one more post can mend them."""
    others = {key: other for key, other in table.sides.items() if key != side}
    faults = []
    names = {other.name.casefold() for other in others.values()}
    if order.name.casefold() in names:
        free = next(
            name for n in range(2, len(names) + 3) if (name := f"{order.name[:36]} {n}").casefold() not in names
        )
        faults.append(f"the name “{order.name}” is taken (“{free}” is free)")
    colours = {other.colour: other.name for key, other in others.items() if key in in_play and other.colour}
    if rival := next((name for colour, name in colours.items() if too_close(colour, order.colour)), None):
        free = ", ".join(free_colours(colours, _SUGGESTIONS))
        faults.append(f"the colour {order.colour} cannot be told from that of {rival} (free: {free})")
    if faults:
        raise Void("; ".join(faults))


def _seat(table: Table, side: str, order: Join) -> None:
    sign_ups = table.sides[side].sign_ups + 1 if side in table.sides else 1
    table.sides[side] = Side(order.name, order.colour, sign_ups=sign_ups)
    table.waiting_list = tuple(applicant for applicant in table.waiting_list if applicant.side != side)


def _join(table: Table, side: str, order: Join) -> None:
    check_eligible(table, side)
    check_name_and_colour(table, side, order, table.living())
    unclaimed = table.land(None)
    if not unclaimed:
        wait_for_seat(table, side, order)
        return
    territory = next((name for name in order.territories if name in unclaimed), None)
    if territory is None:
        wanted = " and ".join(order.territories)
        verb = "are" if len(order.territories) > 1 else "is"
        raise Void(f"{wanted} {verb} taken (free: {', '.join(_roomiest(table, unclaimed))})")
    _seat(table, side, order)
    table.do(Recruit(side, territory, STARTING_UNITS))
    table.announce(Joined(side, territory))


def wait_for_seat(table: Table, side: str, order: Join) -> None:
    # Signing up again keeps one's place in line.
    line = {applicant.side: applicant for applicant in table.waiting_list} | {side: Applicant(side, order)}
    table.waiting_list = tuple(line.values())
    table.announce(WaitListed(side, list(line).index(side) + 1))


def _roomiest(table: Table, unclaimed: list[str]) -> list[str]:
    def rivals(name: str) -> int:
        return sum(table.owner(other) is not None for other in table.board.neighbours[name])

    return sorted(unclaimed, key=rivals)[:_SUGGESTIONS]
