"""Properties that hold in every turn of games that bots play."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from gamemaster.engine.audit import audit
from gamemaster.engine.storage import dump, load_position, load_submissions
from gamemaster.engine.table import Table
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game
from gamemaster.play.telling import private_news, scene, turn_report
from gamemaster.reports.masthead import Masthead
from gamemaster.rules.nightmare.card import DECK, NightmareCard
from gamemaster.rules.nightmare.dealer import NightmareDealer
from gamemaster.rules.nightmare.deck import CARDS
from gamemaster.rules.nightmare.hands import Obligation
from tests.turns import post

GAMES = {
    "sequential": {},
    "simultaneous": {"turns": "simultaneous"},
    "every module": {"modules": ["nukes", "fatigue", "capitals"]},
    "two worlds": {"worlds": 2, "turns": "simultaneous"},
    "empty board": {"preset": "redrisk", "modules": ["nightmare"]},
}


@cache
def turns(kind):
    match = Match({"preset": "nightmare"} | GAMES[kind])
    return match, list(islice(play_game(match, kind), 40 if match.options["turns"] == "sequential" else 15))


@pytest.mark.parametrize("kind", GAMES)
def test_every_turn_adds_up_survives_storage_and_can_be_told(kind):
    match, played = turns(kind)
    for before, submissions, _, after, events in played:
        assert audit(match.rules, before, submissions, after, events) == []
        assert load_position(dump(after)) == after
        assert load_submissions(dump(submissions)) == submissions
        assert turn_report(match, before, after, events, Masthead(title="T")).blocks
        assert scene(match, after, events, "T").board
        for side in after.sides:
            private_news(match, after, events, side, Masthead(title="T"))


@pytest.mark.parametrize("kind", GAMES)
def test_no_card_is_lost_or_doubled(kind):
    match, played = turns(kind)
    for turn in played:
        table = Table(match.rules, turn.after)
        cards = [
            *table.decks[DECK].stock,
            *table.decks[DECK].discards,
            *(c for s in table.sides.values() for c in s.hand),
        ]
        names = [card.name for card in cards if card.deck == DECK] + list(table.find(NightmareDealer)[0].banned)
        names += [card.name for card in table.find(NightmareCard) if not card.leaves_marker]
        names += [each.card for each in table.find(Obligation) if each.outside]
        assert Counter(names) == Counter(list(CARDS))


@pytest.mark.parametrize("kind", ["sequential", "two worlds"])
def test_every_order_of_a_bot_reads_back_as_itself(kind):
    match, played = turns(kind)
    for turn in played[1:]:
        for sent in turn.submissions:
            text = "\n".join(order.line for order in sent.orders)
            assert Inbox(match, turn.before).read(sent.side, text, "text", private=True).orders == sent.orders
            assert not post(Inbox(match, turn.before), sent.side, text, private=turn.before.turn % 2 == 0).problems
