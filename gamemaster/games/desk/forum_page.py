"""The GM's page for a game's forum: setting it up, testing it, and the posts that did not get through."""

from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from gamemaster.forums import discourse_keys
from gamemaster.forums.connector import Credentials
from gamemaster.forums.discourse import Discourse
from gamemaster.forums.kinds import CONNECTORS
from gamemaster.forums.protocol import ForumError
from gamemaster.games import venues
from gamemaster.games.desk.views import own_game, page
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Connection, Game, Outgoing, Part, Picture, connection_of
from gamemaster.games.outgoing import delivery
from gamemaster.games.outgoing.parts import Writer
from gamemaster.games.threads import connecting, vault

_KEY_REQUEST = "discourse key request"
_LONGEST_KEY = 64  # anything longer is the encrypted text in which Discourse grants one


class SetupForm(forms.Form):
    kind = forms.ChoiceField(label="Forum", choices=[(key, each.title) for key, each in CONNECTORS.items()])
    address = forms.CharField(label="Thread's address", max_length=500, help_text="As your browser shows it.")
    username = forms.CharField(label="User name", max_length=200, required=False, help_text="If the forum needs one.")
    secret = forms.CharField(
        label="Password, key or token",
        max_length=2000,
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="It is stored encrypted and never shown. Leave it empty to keep the one you gave.",
    )
    longest_post = forms.IntegerField(
        min_value=1000, max_value=1_000_000, required=False, help_text="In characters, if the forum's limit is unusual."
    )


class Stuck(NamedTuple):
    post: Outgoing
    to: str  # the player's name
    picture: Picture | None
    parts: list[tuple[Part, str]]  # each with its text


@sensitive_post_parameters("secret")
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = own_game(request, game_id)
    connection, action = connection_of(game), request.POST.get("do", "")
    stored = {name: getattr(connection, name) for name in ("kind", "address", "longest_post") if connection}
    form = SetupForm(request.POST) if action in ("save", "ask") else SetupForm(initial=stored)
    context: dict[str, Any] = {"title": f"{game.title}: forum", "game": game, "form": form}
    try:
        if action == "ask" and form.is_valid():
            context["key_link"] = _ask_discourse(request, form.cleaned_data["address"])
        elif action == "save" and form.is_valid():
            _tell(request, _save(request, game, connection, form.cleaned_data))
            return redirect(request.path)
        elif action and not form.is_bound and connection:
            _act(request, game, connection, action)
            return redirect(request.path)
    except (RefusedError, ForumError) as refusal:
        messages.error(request, str(refusal))
    context |= {"connection": connection, "connectors": _guide()}
    if connection:
        context |= {"forum": CONNECTORS[connection.kind].title, "stuck": _stuck(game, connection)}
    return page(request, "connection/for_game", context)


def _guide() -> list[dict[str, str]]:
    return [{"title": each.title, "needs": each.needs, "example": each.example} for each in CONNECTORS.values()]


def _ask_discourse(request: HttpRequest, address: str) -> str:
    key_request = discourse_keys.request_key(Discourse.locate(address).site)
    request.session[_KEY_REQUEST] = vault.seal(key_request)
    return key_request.link


@sensitive_variables()
def _save(request: HttpRequest, game: Game, connection: Connection | None, given: dict[str, Any]) -> list[str]:
    kind, address, name, secret = given["kind"], given["address"], given["username"], given["secret"]
    key_request = vault.unseal(request.session.get(_KEY_REQUEST, ""), discourse_keys.KeyRequest)
    if not secret:
        credentials = connecting.kept_credentials(connection, kind, address)
    elif CONNECTORS[kind].logs_in and not name:
        raise RefusedError("Give the account's user name.")
    elif key_request and CONNECTORS[kind] is Discourse and not name and len(secret) > _LONGEST_KEY:
        credentials = Credentials("", discourse_keys.granted_key(key_request, secret))
    else:
        credentials = Credentials(name, secret)
    faults = connecting.connect(game, kind, address, credentials, given["longest_post"])
    request.session.pop(_KEY_REQUEST, None)
    return faults


def _act(request: HttpRequest, game: Game, connection: Connection, action: str) -> None:
    match action.split():
        case ["test"]:
            _tell(request, connecting.try_out(game, connection))
        case ["disconnect"]:
            venues.leave(game.pk, Game.Venue.FORUM)
            messages.success(request, "The game will be played in the built-in thread.")
        case ["there", part] if part.isdecimal():
            delivery.confirm(game.pk, int(part[:18]))
            messages.success(request, "It counts as posted.")
        case ["again", part] if part.isdecimal():
            delivery.send_again(game.pk, int(part[:18]))
            messages.success(request, "It will be sent again.")


def _tell(request: HttpRequest, faults: list[str]) -> None:
    messages.success(request, "The forum takes the credentials." + ("" if faults else " Nothing was found missing."))
    for fault in faults:
        messages.warning(request, fault)


def _stuck(game: Game, connection: Connection) -> list[Stuck]:
    names, found = dict(game.players.values_list("account", "name")), []
    for post in game.outbox.pending().exclude(error=""):
        writer = Writer(game, connection, post)
        parts = [(part, writer.to_paste(part)) for part in post.parts.exclude(state=Part.State.OUT)]
        found.append(Stuck(post, names.get(post.to, post.to), game.pictures.filter(name=post.marker).first(), parts))
    return found
