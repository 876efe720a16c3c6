"""Every route against every role. Red has the secrets; a new route fails here until it is given its audience."""

import re
from contextlib import contextmanager
from itertools import product

import pytest
from django.contrib.auth.models import User
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from gamemaster.api.running import ACTS
from gamemaster.games.incoming import order_box
from gamemaster.games.models import Game, Result, SavedForum
from gamemaster.games.models.links import PrivateLink
from gamemaster.games.people import links, logins
from gamemaster.games.records import published
from tests.games.stage import Stage
from tests.web.visiting import SECRET, by_link, fight, player, visitor

LOGINS = {"stranger", "blue", "red", "gm", "other gm"}
ALL = LOGINS | {"onlooker", "blue's link", "red's link", "red's old link"}
SEATED = {"blue", "red", "blue's link", "red's link"}
REDS = {"red", "red's link"}

AUDIENCES = [
    (ALL, "games thread pulse picture overview rules dice latest_map export register login logout"),
    (ALL, "api:schema api:games api:game api:position api:map api:export api:acts api:turns"),
    (ALL, "api:turn_report api:turn_position api:turn_events api:turn_map"),
    (ALL, "rulings amendments health"),
    (LOGINS, "join post token api:sign_ups"),
    (SEATED, "orders reading own_map link"),
    (SEATED & LOGINS, "api:orders api:dry_run"),
    ({"red"}, "edit"),  # of Red's post
    ({"gm"}, " ".join(f"api:{name}" for name in ACTS)),
    (set(), "team"),  # in a game without teams
    (set(), "enter api:not_found"),  # as Red, with Blue's key
]
AUDIENCE = {name: roles for roles, names in AUDIENCES for name in names.split()}


def routes(patterns=None, prefix="", arguments=()):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        taken = (*arguments, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + (f"{each.namespace}:" if each.namespace else ""), taken)
        # The admin's unnamed routes only redirect.
        elif each.name or prefix != "admin:":
            yield f"{prefix}{each.name}", taken


ROUTES = dict(routes())
OURS = [name for name in ROUTES if not name.startswith("admin:")]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class World:
    def __init__(self, stage):
        self.stage, self.red = stage, player(stage, "red")
        User.objects.create_user("other gm", is_staff=True)
        self.clients = {"onlooker": visitor(stage), "red's old link": by_link(stage, "red")}
        links.revoke(self.red)
        self.clients |= {f"{name}'s link": by_link(stage, name) for name in ("red", "blue")}
        self.clients |= {name: visitor(stage, name) for name in LOGINS}
        self.tokens = {name: f"Bearer {logins.issue_token(stage.user(name))}" for name in LOGINS}
        self.values = {
            **dict.fromkeys(("game", "game_id", "object_id"), stage.id),
            **dict.fromkeys(("turn", "number"), 1),
            "name": published.map_name(stage.results(1).get()),
            "post_id": stage.post("red", "Good luck, all!").pk,
            "player_id": self.red.pk,
            "key": links.key_of(player(stage, "blue").link),
            "app_label": "games",
        }

    def ask(self, role, name, method):
        """The answer, and what the request left of Red's affairs and of the game."""
        values = self.values | ({"name": "pause"} if name.startswith("admin:") else {})
        address = reverse(name, kwargs={each: values.get(each, 1) for each in ROUTES[name]})
        # Every way in which a request might name somebody else.
        data = {"side": self.red.side, "player": self.red.pk, "account": self.red.account, "viewer": self.red.side}
        more = {"headers": {"Authorization": self.tokens.get(role, "")}}
        if method == "post":
            data |= {"turn": 2, "text": "resign", "send": "", "do": "renew", "act": "pause", "reason": "Because."}
            more |= {"content_type": "application/json"} if name.startswith("api:") else {}
        client = self.clients[role]
        cookies = {name: cookie.value for name, cookie in client.cookies.items()}
        with undone():
            answer = getattr(client, method)(address, data, **more)
            state = self.state()
        client.cookies.load(cookies)
        return answer, state

    def state(self):
        game = self.stage.game
        reds = (
            self.stage.orders("red"),
            list(game.thread.filter(account=self.red.account).values()),
            list(PrivateLink.objects.filter(player=self.red).values()),
        )
        return {"red": reds, "game": (game.status, game.position, game.acts.count())}

    def seen_by_others(self):
        def seen(role, name):
            return re.sub(rb'csrfmiddlewaretoken" value="\w+', b"", self.ask(role, name, "get")[0].content)

        return {(role, name): seen(role, name) for role in ALL for name in OURS if name != "api:schema"}


@pytest.fixture
def world(gm, clock_, monkeypatch):
    # A map that shows all that it was drawn from.
    monkeypatch.setattr(published, "render_png", lambda scene: repr(scene).encode())
    return World(fight(Stage.start(gm, clock_, {"hands": "secret"}).seat_red_and_blue()))


def is_shut_out(answer):
    return answer.status_code in (401, 403, 404) or "login/?next=" in answer.get("Location", "")


def test_every_route_has_an_audience():
    assert sorted(OURS) == sorted(AUDIENCE)


def test_each_route_admits_its_audience_alone_and_nobody_acts_for_another_or_sees_a_secret(world):
    stage = world.stage
    order_box.send(stage.id, world.red.pk, 2, SECRET)
    secrets = [stage.turn.seed, stage.game.card_seed]
    reds = ["Brazil -> Venezuela", "Brazil -&gt; Venezuela", links.key_of(player(stage, "red").link)]
    before = world.state()
    for name, role in ((name, role) for name in ROUTES for role in ALL):
        asked = [world.ask(role, name, method) for method in ("get", "post")]
        for answer, state in asked:
            assert not [s for s in secrets + reds * (role not in REDS) if s.encode() in answer.content], (name, role)
            # The GM may correct a player's orders, but only by an act that is logged.
            is_correction = (name, role) == ("api:set-orders", "gm") and state["game"] != before["game"]
            assert role in REDS or is_correction or state["red"] == before["red"], (name, role)
            assert role == "gm" or state["game"] == before["game"], (name, role)
        admitted = any(answer.status_code != 405 and not is_shut_out(answer) for answer, _ in asked)
        if name in OURS:
            assert admitted == (role in AUDIENCE[name]), (name, role)
        elif role == "other gm":
            assert not any(b"The Long War" in answer.content for answer, _ in asked), name
        elif role != "gm" and name not in ("admin:login", "admin:logout"):
            assert not admitted, (name, role)


def test_a_games_saved_pages_are_for_its_gm_alone(world):
    game = world.stage.game
    SavedForum.objects.create(game=game, software="XenForo", gm_name="gm", time_zone="UTC")
    game.set_venue(Game.Venue.SAVED)
    game.slips.create(to=world.red, title="Private message to red", text=SECRET)
    for name, role, method in product(("admin:games_saved_pages", "admin:games_saved_settings"), ALL, ("get", "post")):
        assert is_shut_out(world.ask(role, name, method)[0]) == (role != "gm"), (name, role, method)


def test_what_others_see_does_not_depend_on_reds_card_or_private_orders(world):
    stage, before = world.stage, world.seen_by_others()
    order_box.send(stage.id, world.red.pk, 2, SECRET)
    position, result = stage.game.position, stage.results(1).get()
    other_card = [{"name": "forged", "territory": "Atlantis"}]
    for data in (position, result.after):
        dict(data["sides"])[world.red.side]["hand"] = other_card
    [told] = [event for event in result.events if event["kind"] == "cards_seen"]
    told["cards"] = other_card
    Game.objects.update(position=position)
    Result.objects.filter(pk=result.pk).update(after=result.after, events=result.events)

    changed = {key for key, content in world.seen_by_others().items() if content != before[key]}
    assert {role for role, _ in changed} == REDS, changed
    assert {name for _, name in changed} >= {"orders", "api:orders", "api:position", "api:turn_events"}
