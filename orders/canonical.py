"""The short way for a post of canonical or plain lines, as bots write them. Any doubt goes the long way."""

import re

from orders import limits
from orders.reading import Context, Reading, UnsettledError
from orders.signups.answers import checked_name
from orders.types import AllBut, Amount, Hold, Join, Move, Order, Redeem, Reinforce, Resign, Vote

_NUMBER = rf"[1-9][0-9]{{0,{limits.AMOUNT_DIGITS - 1}}}"
_MOVE = re.compile(
    rf"move (?:({_NUMBER})|all but ({_NUMBER})|(all|half)) (.{{1,80}}) -> (.{{1,80}}?)(?: retreat at ({_NUMBER}))?"
)
_REINFORCE = re.compile(rf"reinforce (?:({_NUMBER})|rest) (.+)")
_PLAIN = (  # each with its canonical line
    (re.compile(rf"Place ({_NUMBER}) in (.{{1,80}})"), "reinforce {0} {1}"),
    (re.compile(rf"Move ({_NUMBER}) from (.{{1,80}}?) to (.{{1,80}})"), "move {0} {1} -> {2}"),
    (re.compile(rf"Attack (.{{1,80}}?) from (.{{1,80}}?) with ({_NUMBER})"), "move {2} {1} -> {0}"),
)
_HEADINGS = ("Orders", "Orders:")
_JOIN = re.compile(r'join "(.{1,200})"(?: ([^"]{1,2000}))? (#[0-9a-f]{6})', re.IGNORECASE)
_FIXED = {order.line: order for order in (Redeem(), Vote("end"), Vote("continue"), Resign())}


def canonical_reading(text: str, context: Context) -> Reading | None:
    lines = text.strip().split("\n")
    headed = lines[0] in _HEADINGS
    if not context.holdings or (context.marked and not headed) or len(lines) > limits.ORDERS:
        return None
    orders = _orders(lines[headed:], context)
    # One order in two wordings is a recap, which only the grammar can tell.
    if not orders or len(set(orders)) < len(set(lines[headed:])):
        return None
    return Reading(orders, headed=headed)


def _canonical(line: str) -> str:
    for plain, canonical in _PLAIN:
        if found := plain.fullmatch(line):
            return canonical.format(*found.groups())
    return line


def _orders(lines: list[str], context: Context) -> tuple[Order, ...] | None:
    if lines == ["hold"]:
        return (Hold(),)
    starts = set(context.holdings)
    orders: list[Order] = []
    for line in map(_canonical, lines):
        order = _move(line, context, starts) or _placement(line, context) or _FIXED.get(line)
        if order is None or (isinstance(order, Vote | Resign) and any(type(order) is type(old) for old in orders)):
            return None
        orders.append(order)
    return tuple(orders)


def _move(line: str, context: Context, starts: set[str]) -> Move | None:
    found = _MOVE.fullmatch(line)
    if not found or found[4] not in starts or not context.board.touches(found[4], found[5]):
        return None
    if context.chains:
        starts.add(found[5])
    kept: Amount = AllBut(int(found[2])) if found[2] not in (None, "1") else "half" if found[3] == "half" else "all"
    return Move(int(found[1]) if found[1] else kept, found[4], found[5], int(found[6]) if found[6] else None)


def _placement(line: str, context: Context) -> Reinforce | None:
    found = _REINFORCE.fullmatch(line)
    if not found or found[2] not in context.holdings:
        return None
    return Reinforce(int(found[1]) if found[1] else "rest", found[2])


def canonical_join(text: str, context: Context) -> Join | None:
    """Read before any markup is, since a name may be any text."""
    found = _JOIN.fullmatch(text.strip())
    choices = tuple(found[2].split(" or ")) if found and found[2] else ()
    if (
        not found
        or (context.needs_home and not choices)
        or not all(name in context.board.neighbours for name in choices)
    ):
        return None
    try:
        return Join(checked_name(found[1]), choices, found[3].lower())
    except UnsettledError:
        return None
