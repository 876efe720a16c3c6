"""The one page from which a GM runs a game by saved pages."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters

from gamemaster.forums.saved import FILE_BYTES
from gamemaster.games import acts, venues
from gamemaster.games.desk.views import own_game, page
from gamemaster.games.imports import choosing, review, showing, slips, staging
from gamemaster.games.imports.forms import MomentField, SettingsForm, SightingForm
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game, Turn, saved_forum_of

MOST_FILES = 50


def settings(request: HttpRequest, game_id: int) -> HttpResponse:
    game, action = own_game(request, game_id), request.POST.get("do")
    forum = saved_forum_of(game)
    initial = {name: getattr(forum, name) for name in SettingsForm.base_fields} if forum else {}
    form = SettingsForm(request.POST if action else None, initial=initial or {"time_zone": game.time_zone})
    try:
        if action == "give-up":
            venues.leave(game.pk, Game.Venue.SAVED)
            return redirect("admin:games_game_change", game.pk)
        if form.is_valid():
            choosing.choose(game.pk, **form.cleaned_data)
            if action == "start":
                acts.start(game.pk, game.gm)
            return redirect("admin:games_saved_pages", game.pk)
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
    return page(
        request, "imports/settings", {"title": "Play by saved pages", "game": game, "forum": forum, "form": form}
    )


@sensitive_post_parameters("pasted")
def pages(request: HttpRequest, game_id: int) -> HttpResponse:
    game = own_game(request, game_id)
    if saved_forum_of(game) is None:
        return redirect("admin:games_saved_settings", game.pk)
    if game.status == Game.Status.DRAFT:
        return redirect("admin:games_game_change", game.pk)
    # Also before an import, which looks for their markers.
    slips.write(game.pk)
    game.refresh_from_db()
    if request.method == "POST":
        try:
            _act(request, game)
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        return redirect(request.path)
    turn = game.current_turn()
    is_writing = turn is None or turn.state == Turn.State.RESOLVED
    shown = showing.slips_of(game) if is_writing or game.status == Game.Status.FINISHED else showing.turn_of(game)
    context = {"title": "Saved pages", "game": game, "forum": game.saved_forum, "is_writing": is_writing}
    return page(request, "imports/pages", context | shown)


def _act(request: HttpRequest, game: Game) -> None:
    action, _, subject = request.POST.get("do", "").partition(" ")
    at = acts.At(_number(request.POST.get("turn", "")), _number(request.POST.get("revision", "")))
    match action:
        case "read":
            _read(request, game)
        case "copied":
            game.slips.filter(pk=_number(subject)).update(copied=True)
        case "discard":
            choosing.discard(game.pk)
        case "again":
            review.look_again(game.pk, _number(subject))
        case "restart":
            _correct(request, game)
            review.restart_clock(game, at)
        case "counts" | "late":
            _correct(request, game)
            acts.rule_on(game.pk, game.gm, at, _number(subject), counts=action == "counts")
        case "check":
            _correct(request, game)
        case "confirm" | "resolve":
            _confirm(request, game)
            if action == "resolve":
                review.resolve(game, at, regardless="regardless" in request.POST)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else -1


def _read(request: HttpRequest, game: Game) -> None:
    files, pasted = request.FILES.getlist("pages"), request.POST.get("pasted", "")
    if len(files) > MOST_FILES:
        raise RefusedError(f"Give at most {MOST_FILES} files at a time.")
    sources: list[tuple[str, bytes | str]] = [(f"“{file.name}”", file.read(FILE_BYTES + 1)) for file in files]
    sources += [("The pasted text", pasted)] if pasted.strip() else []
    if not sources:
        raise RefusedError("Choose the saved pages, or paste a page's text.")
    before = game.sightings.count()
    for note in staging.stage(game, sources):
        messages.warning(request, note)
    if game.sightings.count() == before:
        messages.info(request, "No new or changed post was found.")


def _correct(request: HttpRequest, game: Game) -> set[int]:
    """Keeps every correction that is valid. Gives the sightings that the page showed."""
    shown, faults = set(map(_number, request.POST.getlist("shown"))), []
    for row in game.sightings.filter(pk__in=shown):
        form = SightingForm(row, game.saved_forum.zone, request.POST)
        if form.is_valid():
            form.save()
        else:
            faults += [f"The post by {row.author}: {errors[0]}" for errors in form.errors.values()]
    if faults:
        raise RefusedError(" ".join(faults))
    return shown


def _confirm(request: HttpRequest, game: Game) -> None:
    shown = _correct(request, game)
    try:
        posted_at = MomentField(game.saved_forum.zone, None, "").clean(request.POST.get("posted_at"))
    except forms.ValidationError as error:
        raise RefusedError(error.messages[0]) from None
    review.confirm(game.pk, shown, posted_at)
