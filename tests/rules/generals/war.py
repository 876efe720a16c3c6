"""Games between full teams, with a chosen general in command of each."""

from gamemaster.engine.events import BattleFought
from gamemaster.play.inbox import Inbox
from gamemaster.rules.generals.teams import GENERALS, Member, Team, teams
from tests.turns import Game, post

AIR, GUNNER, SEA_DOG, SPECIALIST = GENERALS
WIN, LOSE = [6, 1], [1, 6]  # one against one


def war(red="Peru 9", blue="Brazil 1, Japan 1", first=(AIR, AIR), cards=None, **options):
    """Red acts first. Each team's captain has its key, and is the first to command; the others are "Red 2" and so on.

    A general of None leaves the team's first round to an empty seat.
    """

    def seat(table):
        for side, general in zip(("Red", "Blue"), first, strict=True):
            rota = tuple(dict.fromkeys((general or AIR, *GENERALS)))
            people = [side, *(f"{side} {number}" for number in (2, 3, 4))]
            teams(table)[side] = Team(tuple(map(Member, people, rota if general else rota[1:])), rota=rota)

    options = {"modules": ["generals"], "turns": "sequential", "chains": True, "hands": "secret"} | options
    return Game({"Red": red, "Blue": blue}, cards, **options).change(seat)


def by_post(game, posts, dice=()):
    """Resolve a turn from (person, text) pairs, as the service does. Returns each post's receipt."""
    inbox = Inbox(game.match, game.position)
    receipts = [post(inbox, person, text, minute) for minute, (person, text) in enumerate(posts)]
    game.play(dice, **{sent.side: sent.orders for sent in inbox.submissions()})
    return receipts


def wait(game, turns):
    for _ in range(turns):
        game.play()
    return game


def d8s(game):
    """How many of the attacker's three dice and the defender's two had eight faces in the last battle."""
    terms = game.told(BattleFought)[-1].terms
    return terms.attacker.faces.count(8), terms.defender.faces.count(8)
