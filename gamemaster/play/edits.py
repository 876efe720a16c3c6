"""The GM's changes to a position, as engine actions with events."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from gamemaster.engine.cards import discard, give, set_value
from gamemaster.engine.events import Abandoned, Claimed, Event, UnitsGained, UnitsLost
from gamemaster.engine.position import EMPTY, Card, Deck, Position, Stack
from gamemaster.engine.table import Table
from gamemaster.engine.turn import Outcome, intervene
from gamemaster.engine.units import eliminate_if_gone, hand_over, lift, put
from gamemaster.play.match import Match
from gamemaster.reports.words import cards_told, counted
from orders.words import key_of

MAX_UNITS = 1_000_000
MAX_HAND = 50
_MOST_SETS = 1000
_COUNTED_CARD = re.compile(r"(?:(\d{1,4})\s*[x×]?\s+)?(.+?)(?:\s+[x×]\s*(\d{1,4}))?")


class EditError(ValueError):
    """The message says why, to the GM."""


class Garrison(NamedTuple):
    side: str | None  # None leaves the territory unclaimed
    units: int


class Edit(Struct, frozen=True):
    """How things are to stand afterwards. Whatever is not named stays as it is."""

    land: Mapping[str, Garrison] = {}
    hands: Mapping[str, str] = {}  # side -> its whole hand, as "2 infantry, wild" or "none"
    next_set: int | None = None  # its worth in units


class HandChanged(Event, frozen=True):
    side: str
    cards: tuple[Card, ...]  # as the public sees them


class SetValueChanged(Event, frozen=True):
    units: int


def apply_edit(match: Match, position: Position, edit: Edit) -> Outcome:
    """Raises EditError."""
    return intervene(match.rules, position, partial(_edit, edit=edit))


def edit_told(before: Position, after: Position, events: list[Event]) -> Iterator[str]:
    """What an edit changed, as the public may know it. Takes the positions as the public sees them."""
    yield from land_changes(before, after)
    for event in events:
        if isinstance(event, HandChanged):
            yield f"{after.sides[event.side].name} now holds {cards_told(event.cards) or 'no cards'}"
        elif isinstance(event, SetValueChanged):
            yield f"The next set is worth {counted(event.units, 'unit')}"


def land_changes(before: Position, after: Position) -> Iterator[str]:
    def told(position: Position, name: str) -> str:
        place = position.places.get(name, EMPTY)
        return f"{position.sides[place.owner].name} {place.units}" if place.owner else "unclaimed"

    for name in sorted({*before.places, *after.places}):
        if told(before, name) != told(after, name):
            yield f"{name}: {told(after, name)} (was {told(before, name)})"


def _edit(table: Table, edit: Edit) -> None:
    for side in (*edit.hands, *(garrison.side for garrison in edit.land.values())):
        if side is not None and side not in table.sides:
            raise EditError(f"There is no nation “{side}” in this game.")
    living = table.living()
    for name, garrison in edit.land.items():
        _set_garrison(table, name, garrison)
    for side in living:
        eliminate_if_gone(table, side)
    if table.over:
        raise EditError("That would decide the game. To stop it, end the game.")
    for side, text in edit.hands.items():
        _set_hand(table, side, text)
    if edit.next_set is not None and edit.next_set != set_value(table):
        _set_next_set(table, edit.next_set)


def _set_garrison(table: Table, name: str, garrison: Garrison) -> None:
    side, units = garrison
    if name not in table.board.neighbours:
        raise EditError(f"There is no territory “{name}” on this board.")
    if side is None and units:
        raise EditError(f"{name} has {counted(units, 'unit')} and no owner.")
    if side is not None and not 1 <= units <= MAX_UNITS:
        raise EditError(f"{name} has an owner, so it needs from 1 to {MAX_UNITS:,} units.")
    owner = table.owner(name)
    if owner != side:
        for stack in table.place(name).stacks:
            if stack.side == owner or side is None:
                _resize(table, name, stack.side, 0)
        hand_over(table, name, side)
    if side is not None:
        _resize(table, name, side, units)
    if owner != side and owner is not None:
        table.announce(Abandoned(owner, name))
    if owner != side and side is not None:
        table.announce(Claimed(side, name))


def _resize(table: Table, name: str, side: str, units: int) -> None:
    # Not Recruit and Kill, which a rule may intercept: the GM's word stands.
    more = units - table.units(name, side)
    if more > 0:
        put(table, name, Stack(side, more))
        table.announce(UnitsGained(side, name, more))
    elif more < 0:
        lift(table, name, side, -more)
        table.announce(UnitsLost(side, name, -more))


def _set_hand(table: Table, side: str, text: str) -> None:
    old = table.sides[side].hand
    discard(table, side, old)
    cards = [_take_card(table, name, old) for name in _card_names(text)]
    table.announce(HandChanged(side, give(table, side, cards)))


def _card_names(text: str) -> list[str]:
    names: list[str] = []
    for part in re.split(r"[,;\n+]", text):
        if (found := _COUNTED_CARD.fullmatch(part.strip())) and part.strip().casefold() not in ("none", "-", "0"):
            names += [found[2]] * int(found[1] or found[3] or 1)
        if len(names) > MAX_HAND:
            raise EditError(f"A hand can be given at most {MAX_HAND} cards.")
    return names


def _take_card(table: Table, name: str, old_hand: tuple[Card, ...]) -> Card:
    """Out of its deck, and for choice one that the side held. If others hold them all, a copy."""
    spare = [card for deck in table.decks.values() for card in (*deck.stock, *deck.discards)]
    held = [card for side in table.sides.values() for card in side.hand]
    keys = {key_of(name), key_of(name.removesuffix("s")), key_of(re.sub(r"ies$", "y", name))}
    for card in (*(card for card in old_hand if card in spare), *spare, *held):
        if keys & {key_of(card.name), key_of(card.territory or card.name)}:
            deck = table.decks.get(card.deck, Deck())
            stock, discards = list(deck.stock), list(deck.discards)
            if card in spare:
                (discards if card in discards else stock).remove(card)
            table.decks[card.deck] = Deck(tuple(stock), tuple(discards))
            return card
    if " and " in name:
        raise EditError(f"There is no card “{name}” in this game. Put a comma between cards.")
    raise EditError(f"There is no card “{name}” in this game. Write a hand like “2 infantry, cavalry, wild”.")


def _set_next_set(table: Table, units: int) -> None:
    values = []
    for redeemed in range(_MOST_SETS):
        table.sets_redeemed = redeemed
        values.append(set_value(table))
        if values[-1] == units:
            table.announce(SetValueChanged(units))
            return
    near = sorted(sorted(set(values), key=lambda value: abs(value - units))[:2])
    raise EditError(f"By this game's rules no set is worth {units}. The nearest: {' or '.join(map(str, near))}.")
