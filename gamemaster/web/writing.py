"""The pages that post. A refused post comes back with its reason, and with its text as typed."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from gamemaster.games.incoming import posting
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, ThreadPost
from gamemaster.web.joining import JoinForm
from gamemaster.web.pages import Pages, account_of
from gamemaster.web.reading import render_thread, threaded_game


@login_required
def post(request: HttpRequest, game_id: int) -> HttpResponse:
    game = threaded_game(game_id)
    if request.method != "POST":
        # Where someone lands who had to log in again first.
        return redirect(game)
    text = request.POST.get("text", "")
    try:
        made = posting.write(game.pk, cast(User, request.user), text, private="private" in request.POST)
    except RefusedError as refusal:
        return render_thread(request, game, draft=text, refusal=refusal)
    return _show(request, game, made)


@login_required
def join(request: HttpRequest, game_id: int) -> HttpResponse:
    game = threaded_game(game_id)
    if request.method != "POST":
        return redirect(game)
    form = JoinForm(game, account_of(request), request.POST)
    if form.is_valid():
        try:
            return _show(request, game, posting.write(game.pk, cast(User, request.user), form.post_text()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
    return render_thread(request, game, join_form=form)


@login_required
def edit(request: HttpRequest, game_id: int, post_id: int) -> HttpResponse:
    game = threaded_game(game_id)
    own = get_object_or_404(game.thread, pk=post_id, account=account_of(request))
    text = request.POST.get("text", own.text)
    context = {"game": game, "post": own, "draft": text}
    if request.method != "POST":
        return render(request, "web/edit.html", context)
    try:
        return _show(request, game, posting.edit(game.pk, cast(User, request.user), own.pk, text))
    except RefusedError as refusal:
        return render(request, "web/edit.html", context | {"refusal": refusal}, status=400)


def _show(request: HttpRequest, game: Game, made: ThreadPost) -> HttpResponse:
    return redirect(Pages(game, account_of(request)).address_of(made))
