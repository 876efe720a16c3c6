"""Changing one player's secrets changes nothing that another is shown, until a rule reveals them."""

from itertools import islice

import pytest
from msgspec.structs import replace

from gamemaster.engine.dice import Stream
from gamemaster.engine.position import RISK
from gamemaster.engine.storage import dump
from gamemaster.engine.table import Table
from gamemaster.engine.view import witnessed
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game
from gamemaster.play.telling import notes, private_news, scene, turn_report
from gamemaster.reports.masthead import Masthead
from gamemaster.rules.cardplay.orders import Play
from gamemaster.rules.dvorak.vocabulary import SetCards
from gamemaster.rules.standing import Kept, Standing, StandingOrders, Trigger
from tests.rules.nightmare.games import THREE, nightmare
from tests.turns import post

HEAD = Masthead(title="T")


def shown(match, before, after, events, viewer, orders=""):
    """All that reaches a side, or the public."""
    everything = [dump(match.view(after, viewer)), dump(witnessed(events, viewer)), notes(match, after, viewer)]
    everything += [turn_report(match, before, after, events, HEAD), scene(match, after, events, "T", viewer)]
    if viewer:
        everything.append(private_news(match, after, events, viewer, HEAD))
    return [*everything, viewer and orders and post(Inbox(match, before), viewer, orders, private=True)]


def with_other_secrets(match, position, side, lots):
    """The side's hand, set cards and standing orders, drawn afresh."""
    table = Table(match.rules, position)
    pool = {name: deck.stock for name, deck in match.opening().decks.items()}
    table.amend(side, hand=tuple(lots.pick(pool[card.deck]) for card in table.sides[side].hand))
    names = [card.name for deck, cards in pool.items() if deck != RISK for card in cards]
    for lying in table.find(SetCards):
        lying.cards = tuple(replace(c, name=lots.pick(names)) if c.side == side else c for c in lying.cards)
    (standing,) = table.find(StandingOrders)
    fresh = Kept(side, 99, Standing(Trigger("attacked"), Play(lots.pick(names))))
    standing.kept = (fresh, *(kept for kept in standing.kept if kept.side != side))
    return table.position()


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize("preset", ["nightmare", "dvorak"])
def test_hands_set_cards_and_standing_orders_show_nowhere_in_a_game(preset, turns):
    match, lots = Match({"preset": preset, "turns": turns}), Stream(preset, turns)
    for before, submissions, _, after, events in islice(play_game(match, "secrets", players=4), 2, 14):
        sent = lots.pick(submissions)
        side = lots.pick([other for other in before.sides if other != sent.side])
        others = [with_other_secrets(match, each, side, lots) for each in (before, after)]
        orders = "\n".join(order.line for order in sent.orders)
        assert others != [before, after]
        for viewer in (None, sent.side):
            assert shown(match, *others, events, viewer, orders) == shown(match, before, after, events, viewer, orders)


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize(
    ("hand", "orders", "secrets"),
    [
        ("Minefields, {}", "play Minefields on {}", ["Ural", "Congo"]),
        ("Explorer, {}", "play Explorer from Peru to {}", ["Japan", "Congo"]),
        ("Bequeath", "play Bequeath on {}", ["Blue", "most units, Green"]),
        ("{}", "hold\nif attacked play {}", ["Retreat", "Smite"]),
        ("Fog", "hold\n{}", ["swap away Fog", "fight Blue first"]),
        ("Fog, Oz, {}", "trade Fog, Oz, {} for a Risk card", ["cavalry", "wild"]),
        ("Negotiate, {}", "play Negotiate offering {}\nmove 3 Peru -> Brazil", ["Fog", "Oz"]),
    ],
)
def test_secret_orders_show_nowhere_as_they_are_carried_out(hand, orders, secrets, turns):
    def seen(secret, viewer):
        game = nightmare(hand.format(secret), board=THREE, turns=turns).play(Red=orders.format(secret))
        assert not game.voids
        return shown(game.match, game.before, game.position, game.events, viewer)

    first, second = secrets
    assert all(seen(first, viewer) == seen(second, viewer) for viewer in (None, "Green"))
    assert seen(first, "Red") != seen(second, "Red")
