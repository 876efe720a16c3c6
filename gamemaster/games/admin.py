"""The GM's desk, as Django's admin.

No model is edited or listed through Django's generic pages: they would show secrets, and change a game unannounced.
"""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from gamemaster.games.desk import forum_page, rulings_page, views
from gamemaster.games.imports import page as saved_pages
from gamemaster.games.models import Game

admin.site.site_header = admin.site.site_title = "gamemaster"
admin.site.enable_nav_sidebar = False
admin.site.index = views.games  # type: ignore[assignment,method-assign]  # a GM's first page is their games

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Game]
else:
    ModelAdmin = admin.ModelAdmin


@admin.register(Game)
class GameAdmin(ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        staff = self.admin_site.admin_view
        return [
            path("", staff(views.games), name="games_game_changelist"),
            path("add/", staff(views.new_game), name="games_game_add"),
            path("take-over/", staff(views.take_over), name="games_game_take_over"),
            path("<int:game_id>/change/", staff(views.desk), name="games_game_change"),
            path("<int:game_id>/pulse/", staff(views.pulse), name="games_game_pulse"),
            path("<int:game_id>/map.png", staff(views.picture, cacheable=True), name="games_game_map"),
            path("<int:game_id>/do/<slug:name>/", staff(views.act), name="games_game_act"),
            path("<int:game_id>/rulings/", staff(rulings_page.show), name="games_game_rulings"),
            path("<int:game_id>/amendments.json", staff(rulings_page.download), name="games_game_amendments"),
            path("<int:game_id>/forum/", staff(forum_page.show), name="games_game_forum"),
            path("<int:game_id>/saved-pages/", staff(saved_pages.pages), name="games_saved_pages"),
            path("<int:game_id>/saved-pages/settings/", staff(saved_pages.settings), name="games_saved_settings"),
            path("<slug:object_id>/delete/", staff(self.delete_view), name="games_game_delete"),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return views.gm_of(request).games.all()

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def has_change_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return request.user.is_staff

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        """A game that has begun is its players' record too."""
        return obj is not None and obj.status == Game.Status.DRAFT

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """All that a draft holds is its GM's to delete, and not worth listing."""
        return [str(game) for game in objs], {"game": len(objs)}, set(), []
