from datetime import UTC, datetime

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from gamemaster.engine.position import Side
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.telling import opening_post
from gamemaster.reports.document import Listing
from gamemaster.reports.markup import render
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.standings import tags_for
from gamemaster.reports.words import time_told
from maps.scene import Arrow
from orders.types import Join
from tests.turns import Game

HOSTILE = "[/b][img]x <script> @all **|`:smile:"


def battle(**options):
    game = Game({"Red": "Peru 2, Argentina 2", "Blue": "Brazil 3, Japan 1", "Green": "Ural 1"}, **options)
    red = "reinforce 3 Peru\nmove 9 Peru -> Brazil"
    return game.play([6, 3, 2, 4, 4, 5, 5, 2, 2, 1], Red=red, Blue="move 1 Japan -> Mongolia")


@pytest.mark.parametrize("markup", ["text", "markdown", "bbcode", "html"])
def test_a_report_has_all_that_a_gm_would_post(markup):
    deadline = datetime(2027, 3, 14, 1, tzinfo=UTC)
    masthead = {"map_url": "https://example.org/1.png", "seed": "abc", "next_hash": "def", "deadline": deadline}
    report = battle().report(markup, time_zone="America/New_York", **masthead)
    for part in (
        "https://example.org/1.png",
        " takes Brazil from ",
        "reinforce 3 Peru",
        "Cut from 9 to 4.",
        "(64.2% chance): won, 1 lost and 3 killed.",
        "Void: Japan has no units to spare.",
        "Sent no orders.",
        "6-3-2 v 4-4, 5-5-2 v 2-1",
        "Peru 1, Brazil 3, Argentina 2",
        "The next set of cards is worth 8 units.",
        "Sat 13 Mar 2027, 20:00 EST (Sun 01:00 UTC)",
        "abc",
        "def",
    ):
        assert part in report


def test_a_secret_draw_is_told_to_its_holder_alone():
    game = battle(hands="secret")
    (card,) = game.hand("Red")
    assert card not in game.report()
    assert card not in repr(game.match.view(game.position, "Blue"))
    assert (card in game.news("Red"), game.news("Blue")) == (True, "")


def test_a_huge_battle_makes_a_report_of_ordinary_length():
    game = Game({"Red": "Peru 3001", "Blue": "Brazil 3000, Japan 1"}).play(None, Red="move all Peru -> Brazil")
    assert "more, which the seed gives" in game.report()
    assert len(game.report()) < 3000


def test_the_scene_shows_marches_captures_and_repulses():
    game = Game({"Red": "Alaska 4", "Blue": "Kamchatka 1, Alberta 1"})
    game.play([6, 1, 1, 6], Red="1 Alaska -> Kamchatka\n1 Alaska -> Alberta\n1 Alaska -> Northwest Territory")
    assert game.scene().arrows == (
        Arrow("Alaska", "Northwest Territory", "R", "move"),
        Arrow("Alaska", "Kamchatka", "R", "capture"),
        Arrow("Alaska", "Alberta", "R", "repulse"),
    )


def test_a_nations_name_stays_text_in_every_markup():
    game = Game({}, turn=0).play(Ann=[Join(HOSTILE, ("Peru",), "#ff0000")])
    for page in (game.report("html"), MarkdownIt("gfm-like", {"linkify": False}).render(game.report("markdown"))):
        tree = LexborHTMLParser(page)
        assert not tree.css("script, img")
        assert tree.css_first("td strong").text().replace("\u200b", "") == HOSTILE
    assert not any(live in game.report("bbcode") for live in ("[img]", "@all", ":smile"))


def test_tags_differ_and_stay_as_others_join():
    names = ["The Red Army", "Red Sea", "Rome", "Élan", "Дмитрий", *["Red"] * 60]
    tags = list(tags_for({str(key): Side(name) for key, name in enumerate(names)}).values())
    assert tags[:5] == ["R", "RS", "Ro", "E", "A"]
    assert len(set(tags)) == len(names)


def test_a_time_in_utc_is_given_once():
    assert time_told(datetime(2027, 3, 14, 1, tzinfo=UTC)) == "Sun 14 Mar 2027, 01:00 UTC"


def test_the_opening_post_gives_the_rules_in_force_and_examples_that_read():
    match = Match({"unplaced": "bank", "modules": ["fatigue"]})
    document = opening_post(match, match.opening(), Masthead(title="War"))
    text = render(document, "text")
    assert all(rule in text for rule in ("kept for your next turn", "A fatigued army cannot attack", "Europe 4"))
    sign_up, orders = ("\n".join(block.lines) for block in document.blocks if isinstance(block, Listing))
    assert isinstance(Inbox(match, match.opening()).read("Ann", sign_up, "text").orders[0], Join)
    home = orders.splitlines()[1].removeprefix("Place 3 in ")
    assert len(Game({"Red": {home: 9}}).receipt("Red", orders).orders) == 3
