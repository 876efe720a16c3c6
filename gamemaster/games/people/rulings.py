"""Disputes, the GM's rulings, and the players' votes on them. Whatever refuses raises RefusedError."""

import json
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet

from gamemaster.engine.steps.closing import is_absent
from gamemaster.games import clock
from gamemaster.games.locking import RefusedError, locked, locked_by_gm
from gamemaster.games.models import Game, Player, Result
from gamemaster.games.models.rulings import Amendment, Dispute
from gamemaster.games.outgoing import notices, outbox
from gamemaster.rules.seats import roster_of

MAX_LENGTH = 2000
MOST_OPEN_DISPUTES = 3  # of one player
MOST_PROPOSED = 100

State = Amendment.State


def amendments_of(game: Game) -> QuerySet[Amendment]:
    """Those in force, by number."""
    return game.amendments.filter(state=State.IN_FORCE)


def voters(game: Game) -> list[Player]:
    """One for each side that holds land and is neither absent nor resigned: of a team, its captain.

    Before any land is held, those who have signed up.
    """
    table, turn = game.load_match().table_for(game.load_position()), game.current_turn()
    sides = [key for key in table.living() if not table.sides[key].resigned and not is_absent(table, key)]
    if turn and not table.living():
        sides = [*table.sides, *turn.orders.values_list("side", flat=True)]
    captains = [person for side in sides for person in roster_of(table, side).people[:1]]
    return list(game.players.filter(is_bot=False, side__in=captains))


def raise_dispute(game_id: int, player: Player, text: str) -> None:
    text = _cleaned(text)
    with locked(game_id) as game:
        position = game.load_position()
        is_seated = game.load_match().side_of(position, player.side) in position.sides
        if player.game_id != game.pk or not (is_seated or player in voters(game)):
            raise RefusedError("Only a player of this game can raise a dispute.")
        waiting = game.disputes.filter(player=player, answer="")
        if waiting.filter(text=text).exists():
            raise RefusedError("You have raised that already.")
        if waiting.count() >= MOST_OPEN_DISPUTES:
            raise RefusedError(f"You have {MOST_OPEN_DISPUTES} disputes open. Wait for the GM to answer one.")
        game.disputes.create(player=player, turn=position.turn, text=text)
        _announce(game, f"{player.name} asks the GM for a ruling.", text)


def rule(game_id: int, by: User, text: str, dispute_id: int | None = None, *, amends: bool = True) -> None:
    """Publish a ruling as the next amendment. Without `amends` it only answers a dispute that the rules cover."""
    text = _cleaned(text)
    with locked_by_gm(game_id, by) as game:
        dispute = _answer(game, dispute_id, text) if dispute_id or not amends else None
        asked = f" on the dispute of {dispute.player.name}" if dispute else ""
        if not amends:
            _log(game, by, f"The GM found{asked} that the rules need no amendment.", text)
            return
        if same := next((each for each in amendments_of(game) if _same(each.text, text)), None):
            raise RefusedError(f"{same} already says that.")
        amendment = _add(game, text, f"Ruled{asked} in turn {game.load_position().turn}")
        _log(game, by, f"The GM ruled{asked}. This is amendment {amendment.number}.", text)


def withdraw(game_id: int, by: User, number: int, reason: str = "") -> None:
    with locked_by_gm(game_id, by) as game:
        amendment = game.amendments.filter(number=number, state__in=[State.IN_FORCE, State.PROPOSED]).first()
        if amendment is None:
            raise RefusedError(f"Amendment {number} is not in force.")
        _decide(amendment, State.WITHDRAWN if amendment.state == State.IN_FORCE else State.REJECTED)
        _log(game, by, f"The GM withdrew amendment {number}.", amendment.text, reason=reason)


def vote(game_id: int, player: Player, number: int, against: bool, wording: str = "") -> None:
    """A player may change their vote. A ruling falls once all are against it, and is replaced once all agree how."""
    wording = _cleaned(wording) if against and wording.strip() else ""
    with locked(game_id) as game:
        electorate, amendment = voters(game), game.amendments.filter(number=number).first()
        if player not in electorate:
            raise RefusedError("Only those who are playing have a vote.")
        if amendment is None or not is_open_to_votes(amendment):
            raise RefusedError(f"There is no vote on amendment {number}.")
        amendment.votes.update_or_create(player=player, defaults={"against": against, "wording": wording})
        opposed = list(amendment.votes.filter(player__in=electorate, against=True))
        if amendment.state == State.PROPOSED or len(opposed) < len(electorate):
            return
        if amendment.state == State.IN_FORCE:
            _decide(amendment, State.FALLEN)
            _announce(game, f"All sides voted against amendment {number}, so it falls.", amendment.text)
        if wording and all(_same(each.wording, wording) for each in opposed):
            amendment.replaced_by = _add(game, wording, f"Agreed by all sides in place of amendment {number}")
            amendment.save(update_fields=["replaced_by"])
            _announce(game, f"All sides agreed on amendment {amendment.replaced_by.number} in its place.", wording)


def is_open_to_votes(amendment: Amendment) -> bool:
    unreplaced = amendment.state == State.FALLEN and amendment.replaced_by_id is None
    return unreplaced or amendment.state in (State.IN_FORCE, State.PROPOSED)


def carry_over(game: Game) -> None:
    """Give a new game the amendments of its GM's others, except any that last fell or were withdrawn."""
    decided = Amendment.objects.filter(game__gm=game.gm, state__in=[State.IN_FORCE, State.FALLEN, State.WITHDRAWN])
    latest = {_key(each.text): each for each in decided.select_related("game").order_by("decided_at", "id")}
    for amendment in latest.values():
        if amendment.state == State.IN_FORCE:
            _add(game, amendment.text, f"Carried over from “{amendment.game.title}”")


def export(game: Game) -> dict[str, Any]:
    return {"game": game.title, "amendments": [amendment.text for amendment in amendments_of(game)]}


def propose(game_id: int, by: User, exported: bytes) -> None:
    """Put another group's amendments, from a file that `export` gave, to the vote until the first turn is resolved."""
    source, texts = _read_export(exported)
    with locked_by_gm(game_id, by) as game:
        if not may_adopt(game):
            raise RefusedError("Another group's amendments can be adopted only before the game's first turn.")
        known = {_key(each.text) for each in game.amendments.filter(state__in=[State.IN_FORCE, State.PROPOSED])}
        new = [text for key, text in {_key(text): text for text in texts}.items() if key not in known]
        if not new:
            raise RefusedError("That file has no amendment that this game lacks.")
        added = [_add(game, text, f"From “{source}”", State.PROPOSED) for text in new]
        _log(game, by, f"The GM put the amendments of “{source}” to the vote.", *map(_numbered, added))


def may_adopt(game: Game) -> bool:
    return game.status != Game.Status.FINISHED and not Result.objects.filter(turn__game=game).exists()


def count_adoption(game: Game) -> None:
    """When the first report is out. Each proposal with more votes for than against is adopted. Needs the lock."""
    lines = []
    for amendment in game.amendments.filter(state=State.PROPOSED):
        votes = list(amendment.votes.values_list("against", flat=True))
        ayes, noes = votes.count(False), votes.count(True)
        _decide(amendment, State.IN_FORCE if ayes > noes else State.REJECTED)
        lines.append(f"{'Adopted' if ayes > noes else 'Not adopted'}, {ayes} to {noes}. {_numbered(amendment)}")
    if lines:
        _announce(game, "The vote on the proposed amendments is over.", *lines)


def announce_at_start(game: Game) -> None:
    """Needs the lock."""
    for state, text in (
        (State.IN_FORCE, "These amendments to the rules are in force."),
        (State.PROPOSED, "These amendments are proposed. Vote on the game's page of rulings before the deadline."),
    ):
        if found := game.amendments.filter(state=state):
            _announce(game, text, *map(_numbered, found))


def _read_export(exported: bytes) -> tuple[str, list[str]]:
    try:
        data = json.loads(exported)
    except (ValueError, RecursionError):
        data = None
    texts = data.get("amendments") if isinstance(data, dict) else None
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise RefusedError("That is not a file of amendments. Download one from another game's page of rulings.")
    if len(texts) > MOST_PROPOSED:
        raise RefusedError(f"At most {MOST_PROPOSED} amendments can be proposed, and that file has {len(texts):,}.")
    return _cleaned(str(data.get("game") or "another game")[:100]), [_cleaned(text) for text in texts]


def _answer(game: Game, dispute_id: int | None, text: str) -> Dispute:
    dispute = game.disputes.filter(pk=dispute_id or 0, answer="").first()
    if dispute is None:
        raise RefusedError("That dispute is not open.")
    dispute.answer = text
    dispute.save(update_fields=["answer"])
    return dispute


def _add(game: Game, text: str, origin: str, state: State = State.IN_FORCE) -> Amendment:
    return game.amendments.create(number=game.amendments.count() + 1, text=text, origin=origin, state=state)


def _decide(amendment: Amendment, state: State) -> None:
    amendment.state, amendment.decided_at = state, clock.now()
    amendment.save(update_fields=["state", "decided_at"])


def _log(game: Game, by: User, text: str, *lines: str, reason: str = "") -> None:
    turn = game.load_position().turn
    act = game.acts.create(by=by, turn=turn, kind="amendment", text=text, reason=reason, changes=lines)
    if game.status != Game.Status.DRAFT:
        outbox.queue_notice(game, notices.of_act(act))


def _announce(game: Game, text: str, *lines: str) -> None:
    outbox.queue_notice(game, notices.with_lines(text, lines))


def _numbered(amendment: Amendment) -> str:
    return f"{amendment}: {amendment.text}"


def _same(one: str, other: str) -> bool:
    return _key(one) == _key(other)


def _key(text: str) -> str:
    return text.casefold().rstrip(".")


def _cleaned(text: str) -> str:
    text = " ".join(text.replace("\0", "").encode(errors="replace").decode().split())
    if not text:
        raise RefusedError("The text is empty.")
    if len(text) > MAX_LENGTH:
        raise RefusedError(f"The text may have {MAX_LENGTH:,} characters, and this one has {len(text):,}.")
    return text
