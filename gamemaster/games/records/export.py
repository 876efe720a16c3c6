"""A game's public record. It holds no secret that has not been revealed."""

from typing import Any

import msgspec

from gamemaster.engine import storage
from gamemaster.engine.dice import commitment
from gamemaster.engine.view import witnessed
from gamemaster.games.models import Game, Result
from gamemaster.games.people import teams
from gamemaster.games.records import published
from gamemaster.play.match import Match
from gamemaster.play.record import ActRecord, Data, KeptSeed, Record, Seed, TurnRecord


def encoded(game: Game) -> bytes:
    return msgspec.json.encode(record_of(game))


def record_of(game: Game) -> Record:
    match, position = game.load_match(), game.load_position()
    over = position.over
    # A report that goes out while we read belongs to the next export.
    results = published.results(game).filter(turn__number__lt=position.turn)
    return Record(
        title=game.title,
        board=match.board,
        options=game.options,
        players={side: name for side, name in teams.names_for_reports(game).items() if side in position.sides},
        cards=Seed(commitment(game.card_seed), game.card_seed if over else None),
        turns=[_turn(Match(result.options, match.board), result, over) for result in results.iterator(50)],
        acts=[
            ActRecord(
                turn=act.turn,
                time=act.time.isoformat(),
                kind=act.kind,
                text=act.text,
                changes=act.changes,
                undone=act.undone,
                reason=act.reason,
                events=_events(act.events, over),
            )
            for act in game.acts.all()
        ],
        position=_position(match, game.position, over),
    )


def _turn(match: Match, result: Result, over: bool) -> TurnRecord:
    return TurnRecord(
        number=result.turn.number,
        revision=result.revision,
        options=result.options,
        dice=Seed(commitment(result.seed), result.seed),
        kept=[
            KeptSeed(commitment(seed), seed, sorted(key for key, each in result.kept.items() if each == seed))
            for seed in sorted(set(result.kept.values()))
        ],
        before=_position(match, result.before, over),
        orders=result.submissions if over else None,
        events=_events(result.events, over),
        after=_position(match, result.after, over),
    )


def _position(match: Match, data: Data, over: bool) -> Any:
    return data if over else storage.dump(match.view(storage.load_position(data)))


def _events(data: list[Data], over: bool) -> Any:
    return data if over else storage.dump(witnessed(storage.load_events(data)))
