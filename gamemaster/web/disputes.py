"""The players' page of disputes and amendments."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Player
from gamemaster.games.people import rulings
from gamemaster.games.records import published
from gamemaster.web.frame import frame
from gamemaster.web.visitors import player_of


class SayForm(forms.Form):
    """Any of the page's buttons."""

    do = forms.ChoiceField(choices=[(name, name) for name in ("dispute", "for", "against")])
    text = forms.CharField(required=False)
    number = forms.IntegerField(required=False, min_value=1, max_value=2**30)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = get_object_or_404(published.games(), pk=game_id)
    player, refusal = player_of(request, game), ""
    if request.method == "POST":
        try:
            messages.success(request, _perform(game, player, SayForm(request.POST)))
        except RefusedError as error:
            refusal = str(error)
        else:
            return redirect("rulings", game.pk)
    voters = rulings.voters(game)
    context = {
        "player": player,
        "has_vote": player in voters,
        "voters": len(voters),
        "amendments": [
            (each, rulings.is_open_to_votes(each), list(each.votes.filter(player__in=voters).select_related("player")))
            for each in game.amendments.select_related("replaced_by")
        ],
        "disputes": game.disputes.select_related("player").reverse(),
        "refusal": refusal,
        "unsent": request.POST,
    }
    status = 200 if not refusal else 400 if player else 403
    return render(request, "web/rulings.html", frame(game, "rulings") | context, status=status)


@require_safe
def download(request: HttpRequest, game_id: int) -> JsonResponse:
    exported = rulings.export(get_object_or_404(published.games(), pk=game_id))
    return JsonResponse(exported, headers={"Content-Disposition": 'attachment; filename="amendments.json"'})


def _perform(game: Game, player: Player | None, form: SayForm) -> str:
    if player is None:
        raise RefusedError("Only a player of this game can do that.")
    if not form.is_valid():
        raise RefusedError(" ".join(str(errors[0]) for errors in form.errors.values()))
    data = form.cleaned_data
    if data["do"] == "dispute":
        rulings.raise_dispute(game.pk, player, data["text"])
        return "The GM has been asked."
    rulings.vote(game.pk, player, data["number"] or 0, data["do"] == "against", data["text"])
    return "Your vote is counted."
