"""A game's public record: the file that an export is. docs/players.md describes it.

Positions, orders and events are kept as `engine.storage` gives them. While the game runs they are what the public may
see; once it is over they are whole, so that every turn can be played again.
"""

import codecs
from typing import Any

import msgspec
from msgspec import Struct

from maps.board import Board

KIND = "gamemaster record"
FORMAT = 1

Data = dict[str, Any]


class RecordError(ValueError):
    """The file is no record that we can read."""


class Seed(Struct, frozen=True):
    hash: str  # published before the seed was used
    seed: str | None  # none until it is revealed


class KeptSeed(Seed, frozen=True):
    """That of an earlier revision of the turn, and the streams that kept their dice from it."""

    streams: list[str]


class TurnRecord(Struct, frozen=True, kw_only=True):
    number: int
    revision: int
    options: Data
    dice: Seed
    kept: list[KeptSeed]
    before: Data
    orders: list[Data] | None  # none while the game runs; the events give those that are public
    events: list[Data]
    after: Data


class ActRecord(Struct, frozen=True, kw_only=True):
    """Something that the GM did while that turn was open."""

    turn: int
    time: str
    kind: str
    text: str
    changes: list[str]
    reason: str
    undone: bool  # by a rollback
    events: list[Data]


class Record(Struct, frozen=True, kw_only=True):
    kind: str = KIND
    format: int = FORMAT
    title: str
    board: Board
    options: Data
    players: dict[str, str]  # side -> its player's name
    cards: Seed
    turns: list[TurnRecord]
    acts: list[ActRecord]
    position: Data


def load_record(content: bytes) -> Record:
    """Raises RecordError. An editor's byte order mark or UTF-16 changes nothing."""
    try:
        is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        data = msgspec.json.decode(content.decode("utf-16" if is_wide else "utf-8-sig"))
    except (UnicodeError, msgspec.DecodeError, RecursionError) as error:
        raise RecordError(f"it is not JSON, or is cut short ({error})" if content.strip() else "it is empty") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise RecordError("it is JSON, but not the export of a game")
    if data.get("format") != FORMAT:
        raise RecordError(f"it has format {data.get('format')!r}, and this version reads format {FORMAT}")
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise RecordError(f"it is damaged: {error}") from None
