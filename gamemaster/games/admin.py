"""The GM's desk. Any staff user may run games, and sees only their own.

No model is edited through Django's generic forms: they would show secrets, and change a game unannounced.
"""

from typing import TYPE_CHECKING, Any, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from gamemaster.games import desk
from gamemaster.games.forms import ActForm, NewGameForm
from gamemaster.games.locking import RefusedError
from gamemaster.games.models import Game
from gamemaster.rules.options import OPTIONS, OptionError

admin.site.site_header = admin.site.site_title = "gamemaster"
admin.site.index_title = "The GM's desk"
admin.site.enable_nav_sidebar = False

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Game]
else:
    ModelAdmin = admin.ModelAdmin


@admin.register(Game)
class GameAdmin(ModelAdmin):
    list_display = ["title", "status", "turn", "deadline", "needs_you"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.filter(gm=cast(User, request.user)).order_by("-pk")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return request.user.is_staff

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        """A game that has begun is its players' record too."""
        return obj is not None and obj.status == Game.Status.DRAFT

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would let the list be filtered by any column, and so a seed be guessed a letter at a time."""
        return False

    def turn(self, game: Game) -> int | None:
        turn = game.current_turn()
        return turn.number if turn else None

    def deadline(self, game: Game) -> str:
        return desk.deadline(game)

    def needs_you(self, game: Game) -> str:
        return " ".join(desk.alerts(game))

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        form = NewGameForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return redirect("admin:games_game_change", form.save(cast(User, request.user)).pk)
            except (OptionError, RefusedError) as refusal:
                form.add_error(None, str(refusal))
        options = [form[option.name] for option in OPTIONS if option.name != "preset"]
        context = {"title": "New game", "form": form, "options": options}
        return self._render(request, "admin/games/new_game.html", context)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        game = self.get_object(request, object_id)
        if game is None:
            raise Http404
        if request.method == "POST":
            self._act(request, game)
            return redirect("admin:games_game_change", game.pk)
        return self._render(request, "admin/games/desk.html", {"title": game.title, **desk.overview(game)})

    def _act(self, request: HttpRequest, game: Game) -> None:
        form = ActForm(request.POST)
        if not form.is_valid():
            faults = "; ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items())
            messages.error(request, f"Nothing was done. {faults}")
            return
        try:
            form.perform(game, cast(User, request.user))
        except RefusedError as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, str(game.acts.last()))

    def _render(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        return render(request, template, self.admin_site.each_context(request) | context)
