"""After warfare: who was missing, and whether the game is over."""

import math

from gamemaster.engine.events import MissedTurn, Reseated, VotesCounted, VotesLapsed
from gamemaster.engine.position import headcount
from gamemaster.engine.table import Table
from gamemaster.engine.units import EndGame
from maps.board import Board


def land_to_win(board: Board) -> int:
    return math.ceil(2 * len(board.territories) / 3)


def is_absent(table: Table, side: str) -> bool:
    return table.sides[side].missed_turns >= table.settings.absent_after


def take_attendance(table: Table) -> None:
    wrote = {sent.side for sent in table.submissions}
    table.silent_turns = 0 if wrote else table.silent_turns + 1
    for side in table.living():
        if side in wrote:
            table.amend(side, missed_turns=0)
        elif side in table.acting:
            table.amend(side, missed_turns=table.sides[side].missed_turns + 1)
            table.announce(MissedTurn(side, table.sides[side].missed_turns, is_absent(table, side)))


def count_votes(table: Table) -> None:
    if table.over:
        return
    owners, enough = [table.owner(name) for name in table.board.territories], land_to_win(table.board)
    leader = next((side for side in table.sides if owners.count(side) >= enough), None)
    if leader is None:
        if voted := [key for key, side in table.sides.items() if side.votes_to_end and table.is_living(key)]:
            for side in voted:
                table.amend(side, votes_to_end=False)
            table.announce(VotesLapsed())
    elif not table.sides[leader].resigned:
        active = [side for side in table.living() if not table.sides[side].resigned and not is_absent(table, side)]
        for_end = sum(table.sides[side].votes_to_end for side in active)
        table.announce(VotesCounted(leader, for_end, len(active)))
        if 2 * for_end > len(active):
            table.do(EndGame((leader,), "by vote"))


def end_by_silence(table: Table) -> None:
    """The GM ends the game: most territories win, then most units; a tie is shared."""
    playing = [side for side in table.living() if not table.sides[side].resigned]
    scores = {side: (len(table.land(side)), headcount(table.places, side)) for side in playing}
    best = max(scores.values(), default=None)
    table.do(EndGame(tuple(side for side in playing if scores[side] == best), "with the most territories"))


def reseat(table: Table, side: str, applicant: str | None) -> None:
    """Someone new takes over a side, which starts afresh: present, and with no vote cast."""
    table.amend(side, resigned=False, missed_turns=0, votes_to_end=False)
    table.waiting_list = tuple(waiting for waiting in table.waiting_list if waiting.side != applicant)
    table.announce(Reseated(side))
