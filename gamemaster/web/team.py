"""A team's private page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from gamemaster.games.incoming import order_sets
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player
from gamemaster.games.people import team_notes, teams
from gamemaster.play.drafts import Drafts
from gamemaster.web.frame import frame, in_play
from gamemaster.web.ordering import for_the_player


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_player
def team(request: HttpRequest, game: Game, player: Player) -> HttpResponse:
    text, note = request.POST.get("text", ""), request.POST.get("remove", "")
    if teams.side_of(game, player) not in teams.rosters(game):
        return render(request, "web/no_team.html", frame(game, "team") | {"draft": text}, status=403)
    if request.method != "POST":
        return _page(request, game, player)
    try:
        if note.isdecimal() and len(note) < 19:
            team_notes.remove(game.pk, player, int(note))
        else:
            team_notes.write(game.pk, player, text, is_draft="draft" in request.POST)
    except RefusedError as refusal:
        return _page(request, game, player, unsent=text, refusal=refusal)
    return redirect("team", game.pk)


def _page(request: HttpRequest, game: Game, player: Player, **more: Any) -> HttpResponse:
    match, position, side = game.load_match(), game.load_position(), teams.side_of(game, player)
    roster, notes = match.rosters(position)[side], team_notes.notes_for(game, player)
    people, drafts = {each.side: each for each in game.players.all()}, Drafts(match, position, side)
    turn = game.current_turn()
    inbox = order_sets.inbox_of(game, turn) if turn and turn.is_undecided else None
    members = [
        {
            "player": people.get(person),
            "role": roster.roles[person],
            "commands": person == roster.speaker,
            "orders": [order.line for order in inbox.counting(person)] if inbox else [],
        }
        for person in roster.people
    ]
    context: dict[str, Any] = {
        "player": player,
        "side": match.view(position, side).sides[side],
        "members": members,
        "next_commander": people.get(drafts.commander),
        "is_due": player.side in match.speakers(position),
        "plans": notes.filter(is_draft=False),
        "drafts": [(each, None if position.over else drafts.check(each.text)) for each in notes.filter(is_draft=True)],
        "notes": in_play(game, side),
    }
    return render(request, "web/team.html", context | frame(game, "team") | more, status=400 if more else 200)
