"""Positions, events and orders as JSON data. A rulebook's own kinds load once its module is imported."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from gamemaster.engine.effects import Effect
from gamemaster.engine.events import Event
from gamemaster.engine.position import Position
from gamemaster.engine.rules import Submission
from orders.kinds import load
from orders.types import Order

# Store it beside whatever `dump` gave. Raise it, with a migration, when stored data would no longer load as it is.
FORMAT = 1


def dump(value: object) -> Any:
    data = msgspec.json.decode(msgspec.json.encode(value))
    if isinstance(value, Position):
        # Sign-up order matters, and PostgreSQL does not keep the order of an object's keys.
        data["sides"] = [list(pair) for pair in data["sides"].items()]
    return data


def load_position(data: Mapping[str, Any]) -> Position:
    position = msgspec.convert({**data, "sides": dict(data["sides"]), "effects": ()}, Position)
    return replace(position, effects=tuple(load(Effect, effect) for effect in data["effects"]))


def load_events(data: Iterable[Mapping[str, Any]]) -> list[Event]:
    return [load(Event, event) for event in data]


def load_submissions(data: Iterable[Mapping[str, Any]]) -> list[Submission]:
    return [
        Submission(sent["side"], tuple(load(Order, order) for order in sent["orders"]), sent["time"]) for sent in data
    ]
