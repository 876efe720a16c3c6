from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path

from gamemaster.web import accounts, disputes, health, ordering, overview, reading, team, visitors, writing

game = [
    path("", reading.thread, name="thread"),
    path("pulse/", reading.pulse, name="pulse"),
    path("maps/<slug:name>.png", reading.picture, name="picture"),
    path("join/", writing.join, name="join"),
    path("posts/", writing.post, name="post"),
    path("posts/<int:post_id>/edit/", writing.edit, name="edit"),
    path("overview/", overview.overview, name="overview"),
    path("rules/", overview.rules, name="rules"),
    path("rulings/", disputes.show, name="rulings"),
    path("amendments.json", disputes.download, name="amendments"),
    path("dice/<int:number>/", overview.dice, name="dice"),
    path("map.png", overview.latest_map, name="latest_map"),
    path("export.json", overview.download, name="export"),
    path("enter/<int:player_id>-<slug:key>/", visitors.enter, name="enter"),
    path("link/", visitors.manage_link, name="link"),
    path("team/", team.team, name="team"),
    path("orders/", ordering.orders, name="orders"),
    path("orders/reading/", ordering.reading, name="reading"),
    path("orders/map.png", ordering.own_map, name="own_map"),
]

urlpatterns = [
    path("", reading.games, name="games"),
    path("games/<int:game_id>/", include(game)),
    path("register/", accounts.register, name="register"),
    path("login/", auth.LoginView.as_view(), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("token/", accounts.token, name="token"),
    path("healthz", health.show, name="health"),
    path("api/", include("gamemaster.api.urls")),
    path("admin/", admin.site.urls),
]
