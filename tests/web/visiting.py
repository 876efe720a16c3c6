"""Visitors, by page and by API."""

from django.test import Client

from gamemaster.games.people import links, logins

ATTACK = "reinforce rest Brazil\nmove all Brazil -> Argentina"
SECRET = "move 2 Brazil -> Venezuela"


def visitor(stage, name=None):
    client = Client()
    if name:
        client.force_login(stage.user(name))
    return client


def player(stage, name):
    return stage.game.players.get(name=name)


def by_link(stage, name):
    client = Client()
    assert client.get(links.link_for(player(stage, name))).status_code == 302
    return client


def with_token(stage, name):
    return Client(headers={"Authorization": f"Bearer {logins.issue_token(stage.user(name))}"})


def fight(stage):
    """Red takes Argentina from the one unit that Blue leaves there, and draws a card."""
    stage.post("blue", "move all Argentina -> Peru")
    stage.post("red", ATTACK)
    stage.finish_turn()
    return stage
