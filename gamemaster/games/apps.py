from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "gamemaster.games"

    def ready(self) -> None:
        # Django itself looks only for a module called admin.
        import_module("gamemaster.games.desk.forum_page")
        import_module("gamemaster.games.imports.page")
