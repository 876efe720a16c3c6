"""The GM's page of disputes and amendments."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect

from gamemaster.games.desk.fields import BytesField
from gamemaster.games.desk.views import gm_of, own_game, page
from gamemaster.games.locking import RefusedError
from gamemaster.games.people import rulings


class RulingForm(forms.Form):
    """Any of the page's buttons."""

    do = forms.ChoiceField(choices=[(name, name) for name in ("amend", "answer", "withdraw", "propose")])
    text = forms.CharField(required=False)
    dispute = forms.IntegerField(required=False, min_value=1, max_value=2**62)
    number = forms.IntegerField(required=False, min_value=1, max_value=2**30)
    file = BytesField(1, ".json", required=False)


def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game, form = own_game(request, game_id), RulingForm(request.POST, request.FILES)
    if request.method == "POST":
        try:
            _perform(request, game_id, form)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, str(game.acts.last()))
            return redirect("admin:games_game_rulings", game_id)
    context = {
        "title": "Disputes and amendments",
        "game": game,
        "disputes": game.disputes.filter(answer="").select_related("player"),
        "answered": game.disputes.exclude(answer="").select_related("player"),
        "amendments": game.amendments.prefetch_related("votes__player"),
        "may_adopt": rulings.may_adopt(game),
        "unsent": request.POST,
    }
    return page(request, "games/rulings", context)


def download(request: HttpRequest, game_id: int) -> JsonResponse:
    headers = {"Content-Disposition": 'attachment; filename="amendments.json"'}
    return JsonResponse(rulings.export(own_game(request, game_id)), headers=headers, json_dumps_params={"indent": 2})


def _perform(request: HttpRequest, game_id: int, form: RulingForm) -> None:
    if not form.is_valid():
        raise RefusedError(" ".join(str(errors[0]) for errors in form.errors.values()))
    data, gm = form.cleaned_data, gm_of(request)
    if data["do"] == "withdraw":
        rulings.withdraw(game_id, gm, data["number"] or 0)
    elif data["do"] == "propose":
        rulings.propose(game_id, gm, data["file"])
    else:
        rulings.rule(game_id, gm, data["text"], data["dispute"], amends=data["do"] == "amend")
