"""A team's private page: its plans, and its drafts of orders. Only those who sit in the team now can see them."""

from django.db.models import QuerySet

from gamemaster.games.incoming import posting
from gamemaster.games.locking import RefusedError, locked
from gamemaster.games.models import Game, Player, TeamNote
from gamemaster.games.people import teams

MOST_NOTES = 200  # for one team
MOST_DRAFTS = 5  # each is checked whenever the page is shown


def notes_for(game: Game, player: Player) -> QuerySet[TeamNote]:
    """The newest first. Raises RefusedError for someone who is in no team."""
    return game.team_notes.filter(side=_team_of(game, player)).select_related("author")


def write(game_id: int, player: Player, text: str, *, is_draft: bool) -> None:
    text = posting.cleaned(text)
    with locked(game_id) as game:
        player = game.players.get(pk=player.pk)
        notes = notes_for(game, player).filter(is_draft=is_draft)
        if (last := notes.first()) and (last.author, last.text) == (player, text):
            return
        most, what = (MOST_DRAFTS, "drafts") if is_draft else (MOST_NOTES, "plans")
        if notes.count() >= most:
            raise RefusedError(f"A team keeps at most {most} {what}. Remove an old one first.")
        game.team_notes.create(side=_team_of(game, player), author=player, text=text, is_draft=is_draft)


def remove(game_id: int, player: Player, note_id: int) -> None:
    """Any member may, since the page is the team's."""
    with locked(game_id) as game:
        notes_for(game, game.players.get(pk=player.pk)).filter(pk=note_id).delete()


def _team_of(game: Game, player: Player) -> str:
    side = teams.side_of(game, player)
    if side not in teams.rosters(game):
        raise RefusedError("You are in no team.")
    return side
