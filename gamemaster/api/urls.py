from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView

from gamemaster.api import answers, playing, reading, running

app_name = "api"

game = [
    path("", reading.Game.as_view(), name="game"),
    path("position/", reading.Position.as_view(), name="position"),
    path("map/", reading.Map.as_view(), name="map"),
    path("export/", reading.Export.as_view(), name="export"),
    path("turns/", reading.Turns.as_view(), name="turns"),
    path("turns/<int:turn>/report/", reading.TurnReport.as_view(), name="turn_report"),
    path("turns/<int:turn>/position/", reading.TurnPosition.as_view(), name="turn_position"),
    path("turns/<int:turn>/events/", reading.TurnEvents.as_view(), name="turn_events"),
    path("turns/<int:turn>/map/", reading.TurnMap.as_view(), name="turn_map"),
    path("sign-ups/", playing.SignUps.as_view(), name="sign_ups"),
    path("orders/", playing.Orders.as_view(), name="orders"),
    path("orders/dry-run/", playing.DryRun.as_view(), name="dry_run"),
    path("acts/", reading.Acts.as_view(), name="acts"),
    *(path(f"acts/{name}/", view, name=name) for name, view in running.ACTS.items()),
]

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("v1/games/", running.Games.as_view(), name="games"),
    path("v1/games/<int:game>/", include(game)),
    # With a slash at its end, so that an address without one is still sent on to it.
    re_path(r"^.*/$", answers.not_found, name="not_found"),
]
