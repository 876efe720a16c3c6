"""Scenarios: a position and some posts, resolved without a database. docs/commands.md gives the format."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from gamemaster.engine.dice import DiceError, ScriptedDice, SeededDice
from gamemaster.engine.position import Card, Deck, Position, Side, Stack
from gamemaster.engine.storage import dump
from gamemaster.engine.table import Table
from gamemaster.engine.units import hand_over, put
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.reports.standings import standings
from gamemaster.rules.options import OptionError
from orders.reading import Markup
from orders.sets import Entry

MAX_UNITS = 100_000  # in a territory
_FIRST_POST = datetime(2000, 1, 1, tzinfo=UTC)


class ScenarioError(ValueError):
    pass


class Post(Struct, forbid_unknown_fields=True):
    by: Annotated[str, Meta(min_length=1)]
    text: str
    format: Markup = "text"


class Scenario(Struct, forbid_unknown_fields=True):
    position: dict[str, dict[str, Any]]
    posts: Annotated[list[Post], Meta(max_length=1000)]
    id: Any = None
    rules: dict[str, Any] = {}
    turn: Annotated[int, Meta(ge=0, le=1_000_000)] = 1
    cards: dict[str, Annotated[list[str], Meta(max_length=500)]] = {}
    sets_redeemed: Annotated[int, Meta(ge=0, le=10_000)] = 0
    dice: list[int] | None = None
    seed: str | int = ""
    expect: Any = None  # a case's answer


def adjudicate_all(text: str) -> Iterator[dict[str, Any]]:
    """A result or an error for each scenario. They come one to a line, though one may run over several."""
    decoder, at = json.JSONDecoder(), 0
    while at < len(text):
        if text[at].isspace() or text[at] == "\ufeff":
            at += 1
            continue
        try:
            data, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, at) + 1
            yield {"id": None, "error": f"line {line} is not JSON: {getattr(error, 'msg', error)}"}
            at = text.find("\n", at) + 1 or len(text)
        else:
            yield from map(adjudicate, data if isinstance(data, list) and data else [data])


def adjudicate(data: object) -> dict[str, Any]:
    try:
        return _play(msgspec.convert(data, Scenario))
    except (msgspec.ValidationError, ScenarioError, OptionError, DiceError, UnicodeError) as error:
        return {"id": data.get("id") if isinstance(data, dict) else None, "error": str(error)}


def set_up(match: Match, holdings: dict[str, dict[str, Any]], cards: dict[str, list[str]], turn: int = 1) -> Position:
    """A game in progress, from each player's territories and the names of their cards."""
    table = Table(match.rules, match.opening())
    table.turn = turn
    for side, land in holdings.items():
        table.sides[side] = Side(side)
        for name, units in land.items():
            _check_holding(table, name, units)
            put(table, name, Stack(side, units))
            hand_over(table, name, side)
    for side, names in cards.items():
        if side not in holdings:
            raise ScenarioError(f"cards are given for {side}, who is not in the position")
        table.amend(side, hand=tuple(_deal(table, match, name) for name in names))
    return table.position()


def _play(scenario: Scenario) -> dict[str, Any]:
    match = Match(scenario.rules)
    position = set_up(match, scenario.position, scenario.cards, scenario.turn)
    position = msgspec.structs.replace(position, sets_redeemed=scenario.sets_redeemed)
    inbox, receipts = Inbox(match, position), []
    for number, post in enumerate(scenario.posts):
        reading = inbox.read(post.by, post.text, post.format, private=True)
        inbox.add(post.by, Entry(reading, _FIRST_POST + timedelta(minutes=number), private=True))
        receipt = inbox.receipt(post.by, private=True)
        problems = [str(problem) for problem in receipt.problems]
        receipts.append({"by": post.by, "orders": receipt.orders, "problems": problems, "warnings": receipt.warnings})
    seed = str(scenario.seed)
    dice = SeededDice(seed, seed) if scenario.dice is None else ScriptedDice(scenario.dice, seed)
    after, events = match.resolve(position, inbox.submissions(), dice)
    table = Table(match.rules, after)
    abroad = {row.side: dict(row.abroad) for row in standings(table) if row.abroad}
    result: dict[str, Any] = dump(
        {
            "id": scenario.id,
            "position": {
                side: {name: table.units(name, side) for name in land}
                for side in after.sides
                if (land := table.land(side))
            },
            **({"abroad": abroad} if abroad else {}),
            "cards": {key: [card.name for card in side.hand] for key, side in after.sides.items() if side.hand},
            "winners": after.winners,
            "receipts": receipts,
            "events": events,
        }
    )
    return result


def _check_holding(table: Table, name: str, units: object) -> None:
    if name not in table.board.neighbours:
        near = get_close_matches(name, table.board.territories, n=1)
        raise ScenarioError(f"there is no territory “{name}” on this board{f'; is it {near[0]}?' if near else ''}")
    if (owner := table.owner(name)) is not None:
        raise ScenarioError(f"{name} is listed for two players, the first being {owner}")
    if type(units) is not int or not 1 <= units <= MAX_UNITS:
        raise ScenarioError(f"the units in {name} must be a whole number from 1 to {MAX_UNITS:,}, not {units!r}")


def _deal(table: Table, match: Match, name: str) -> Card:
    """Take a card out of its deck; once the deck has no more of them, add a copy."""
    # A Risk card that is given by its kind shows no territory; one given by its territory shows it.
    for decks in (table.decks, match.opening().decks):
        for key, deck in decks.items():
            for index, card in enumerate(deck.stock):
                if name.casefold() in (card.name.casefold(), (card.territory or card.name).casefold()):
                    decks[key] = Deck(deck.stock[:index] + deck.stock[index + 1 :], deck.discards)
                    return Card(card.name, deck=card.deck) if name.casefold() == card.name.casefold() else card
    raise ScenarioError(f"there is no card “{name}” in this game")
