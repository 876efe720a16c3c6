from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import path

from gamemaster.web import accounts, entering, reading, writing

urlpatterns = [
    path("", reading.games, name="games"),
    path("games/<int:game_id>/", reading.thread, name="thread"),
    path("games/<int:game_id>/pulse/", reading.pulse, name="pulse"),
    path("games/<int:game_id>/maps/<slug:name>.png", reading.picture, name="picture"),
    path("games/<int:game_id>/join/", writing.join, name="join"),
    path("games/<int:game_id>/posts/", writing.post, name="post"),
    path("games/<int:game_id>/posts/<int:post_id>/edit/", writing.edit, name="edit"),
    path("games/<int:game_id>/enter/<int:player_id>-<slug:key>/", entering.enter, name="enter"),
    path("register/", accounts.register, name="register"),
    path("login/", auth.LoginView.as_view(), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("admin/", admin.site.urls),
]
