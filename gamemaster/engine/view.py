"""The one exit for a game's state. Reports, maps, pages and bots see only what is listed here."""

from collections.abc import Iterable

from gamemaster.engine.cards import as_seen
from gamemaster.engine.events import Event
from gamemaster.engine.position import Deck, Position, Side
from gamemaster.engine.questions import SeesDiscards
from gamemaster.engine.rules import Rules
from gamemaster.engine.table import Table


def view(rules: Rules, position: Position, viewer: str | None = None) -> Position:
    """The position as a side (None: the public) may know it. A new field stays hidden until it is named here."""
    table = Table(rules, position)
    return Position(
        turn=position.turn,
        places=position.places,
        sides={
            key: Side(
                name=side.name,
                colour=side.colour,
                hand=as_seen(table, viewer, key, side.hand),
                banked=side.banked,
                votes_to_end=side.votes_to_end,
                resigned=side.resigned,
                missed_turns=side.missed_turns,
                sign_ups=side.sign_ups,
            )
            for key, side in position.sides.items()
        },
        decks={
            name: Deck(discards=deck.discards if table.ask(SeesDiscards(name), False) else ())
            for name, deck in position.decks.items()
        },
        sets_redeemed=position.sets_redeemed,
        effects=tuple(seen for effect in table.effects if (seen := effect.seen_by(viewer)) is not None),
        effects_begun=position.effects_begun,
        waiting_list=position.waiting_list,
        silent_turns=position.silent_turns,
        over=position.over,
        winners=position.winners,
    )


def witnessed(events: Iterable[Event], viewer: str | None = None) -> list[Event]:
    return [event for event in events if event.public or viewer in event.told]
