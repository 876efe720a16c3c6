import re
from pathlib import Path

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from gamemaster.engine.audit import audit
from gamemaster.engine.events import Event
from gamemaster.engine.storage import dump, load_events, load_position, load_submissions
from gamemaster.play.match import Match
from gamemaster.play.simulation import play_game
from gamemaster.play.telling import opening_post, private_news, scene, turn_report
from gamemaster.reports.markup import render
from gamemaster.reports.masthead import Masthead
from gamemaster.reports.sentences import SENTENCES
from gamemaster.rules.modules import BASE, MODULES
from gamemaster.rules.options import OPTIONS, OptionError
from gamemaster.rules.presets import PRESETS
from gamemaster.rules.standing import STANDING
from maps.render import render_png
from orders.kinds import members
from tests.reference import pages
from tests.turns import Game

ROOT = Path(__file__).parents[2]
# Words that the core uses in their everyday sense.
PLAIN_WORDS = {"Retreat", "Reinforcement", "Artillery", "Swap", "Partition"}


def test_the_core_names_no_module_and_no_card():
    cards = {card for book in MODULES.values() for card in book.reference} - PLAIN_WORDS
    pattern = re.compile(rf"\b((?i:{'|'.join(MODULES)}|nuke|capital)|{'|'.join(map(re.escape, cards))})\b")
    core = [path for package in ("engine", "reports") for path in (ROOT / "gamemaster" / package).rglob("*.py")]
    assert len(core) > 20
    assert {path.name: found for path in core if (found := pattern.findall(path.read_text(encoding="utf-8")))} == {}


def test_every_event_has_a_sentence():
    told = {*SENTENCES, *(kind for book in (*BASE, STANDING, *MODULES.values()) for kind in book.sentences)}
    kinds = {kind for kind in members(Event) if kind.__module__.startswith(("gamemaster.engine", "gamemaster.rules"))}
    assert kinds - told == set()


def test_the_reference_pages_are_what_the_code_gives():
    assert [path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_explains_itself(preset):
    match = Match({"preset": preset})
    text = render(opening_post(match, match.opening(), Masthead(title="War")), "text")
    assert all(rule in text for book in match.books for rule in book.explain(match.options))


def choice(option):
    if option.range:
        return st.integers(option.range[0], min(option.range[1], option.range[0] + 2))
    values = st.sampled_from(list(option.choices))
    return st.lists(values, max_size=3) if option.many else values


@settings(max_examples=40, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.fixed_dictionaries({option.name: choice(option) for option in OPTIONS}), st.integers(0, 999))
def test_any_mix_of_options_plays_soundly_and_can_be_stored_and_told(options, seed):
    try:
        match = Match(options)
    except OptionError:
        assume(False)
    masthead = Masthead(title="Mix")
    for turn, _ in zip(play_game(match, str(seed)), range(14), strict=False):
        assert audit(match.rules, turn.before, turn.submissions, turn.after, turn.events) == []
        stored = load_position(dump(turn.before)), load_submissions(dump(turn.submissions))
        assert match.resolve(*stored, turn.dice) == (turn.after, load_events(dump(turn.events)))
        assert render(turn_report(match, turn.before, turn.after, turn.events, masthead), "bbcode")
        for side in turn.after.sides:
            private_news(match, turn.after, turn.events, side, masthead)
    assert len(render_png(scene(match, turn.after, turn.events, "Mix"))) <= 250_000


def test_the_example_in_the_docs_is_a_rule_that_can_be_played_by_post(monkeypatch):
    example = {"__name__": "example"}
    page = (ROOT / "docs/adding-a-rule.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], example)
    monkeypatch.setitem(MODULES, "forts", example["FORTS"])
    monkeypatch.setitem(next(option for option in OPTIONS if option.name == "modules").choices, "forts", "")
    game = Game({"Red": "Peru 1, Ural 1", "Blue": "Brazil 3"}, modules=["forts"])
    game.play([5, 4], Red="I'll raise a fort in Peru", Blue="move 1 Brazil -> Peru")
    assert "A fort rises in Peru." in game.report()
    assert [marker.territory for marker in game.scene().markers] == ["Peru"]
    assert game.receipt("Blue", "move 1 Brazil -> Peru").standing[0].note == "1 against 1, 27.8% chance"
    assert game.play([6, 4], Blue="move 1 Brazil -> Peru").scene().markers == ()
