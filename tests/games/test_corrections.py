"""Entering orders, changing the board and the rules, looking, and rolling back."""

import pytest

from gamemaster.engine import storage
from gamemaster.engine.audit import audit
from gamemaster.engine.dice import SeededDice, commitment
from gamemaster.engine.events import BattleFought
from gamemaster.games import acts
from gamemaster.games.locking import RefusedError
from gamemaster.games.running import turns
from gamemaster.play.edits import Edit, Garrison
from tests.games.stage import Stage

RED_ATTACKS = "reinforce 3 Brazil\nmove 15 Brazil -> Peru"
BLUE_ATTACKS = "reinforce 3 Argentina\nmove {} Japan -> Mongolia"


def edit(stage, **changes):
    acts.change_board(stage.id, stage.gm, stage.turn.number, Edit(**changes))


def battles(result):
    return {event.target: event for event in result.load_run().events if isinstance(event, BattleFought)}


def standing(stage, number):
    return stage.results(number).get(current=True)


def correct_blue(stage, units):
    acts.roll_back(stage.id, stage.gm, 2, 1, "Misread")
    acts.set_orders(stage.id, stage.gm, 1, stage.side("blue"), BLUE_ATTACKS.format(units))
    acts.resolve_again(stage.id, stage.gm, 1)
    stage.wait()
    return standing(stage, 1)


@pytest.fixture
def fought(stage):
    """Turn 1 had two battles that have nothing to do with each other, and turn 2 is open."""
    red, blue = stage.side("red"), stage.side("blue")
    land = {"Brazil": (red, 20), "Peru": (blue, 12), "Japan": (blue, 20), "Mongolia": (red, 12)}
    edit(stage, land={name: Garrison(*held) for name, held in land.items()})
    stage.post("red", RED_ATTACKS)
    stage.post("blue", BLUE_ATTACKS.format(15))
    stage.finish_turn()
    return stage


def test_corrected_orders_replace_the_set_keep_its_time_and_destroy_nothing(stage):
    stage.post("red", "move 2 Brazil -> Venezuela")
    stage.post("blue", "move 2 Argentina -> Peru")
    stage.sleep(hours=1)
    asked = (stage.id, stage.gm, 1, stage.side("red"), "send 1 from Brazil to Peru", "She meant Peru")
    acts.set_orders(*asked)
    with pytest.raises(RefusedError, match="already"):
        acts.set_orders(*asked)
    assert stage.orders("red") == ["move 1 Brazil -> Peru"]
    stage.finish_turn()
    assert standing(stage, 1).submissions[0]["side"] == stage.side("red")
    assert stage.owner("Venezuela") is None
    assert stage.game.posts.filter(versions__text__contains="Venezuela").exists()
    assert all(told in stage.said() for told in ("She meant Peru", "Was: move 2 Brazil", "Now: move 1 Brazil"))


def test_a_player_can_still_change_orders_that_the_gm_entered(stage):
    acts.set_orders(stage.id, stage.gm, 1, stage.side("red"), "move 1 Brazil -> Peru")
    stage.post("red", "move 2 Brazil -> Venezuela")
    assert stage.orders("red") == ["move 2 Brazil -> Venezuela"]


def test_a_sign_up_can_be_corrected(gm, clock_):
    stage = Stage.start(gm, clock_)
    stage.post("red", 'join "Red" Brazil #ff0000')
    acts.set_orders(stage.id, gm, 0, stage.side("red"), 'join "Red" Peru #ff0000')
    stage.finish_turn()
    assert (stage.owner("Peru"), stage.owner("Brazil")) == ("red", None)


def test_orders_that_are_not_all_understood_are_not_entered(stage):
    with pytest.raises(RefusedError, match="Japan"):
        acts.set_orders(stage.id, stage.gm, 1, stage.side("red"), "reinforce 3 Brazil\nmove 2 from Brazil to Japan")
    assert stage.orders("red") == []


def test_correcting_secret_orders_tells_the_thread_none_of_them(stage):
    stage.post("red", "move 2 Brazil -> Venezuela", private=True)
    acts.set_orders(stage.id, stage.gm, 1, stage.side("red"), "move 1 Brazil -> Peru", secret=True)
    stage.wait()
    assert "corrected the orders of red" in stage.said()
    assert "Brazil -&gt;" not in stage.said()


def test_a_hidden_choice_stays_hidden_and_in_force_when_a_rolled_back_turn_is_corrected(gm, clock_):
    stage = Stage.start(gm, clock_, {"modules": ["dvorak"]}).seat_red_and_blue()
    stage.post("red", "move 2 Brazil -> Venezuela\nset Spy", private=True)
    stage.finish_turn()
    acts.roll_back(stage.id, gm, 2, 1)
    assert "Spy" not in repr(acts.preview(stage.id, gm, 1).events)
    acts.set_orders(stage.id, gm, 1, stage.side("red"), "move 2 Brazil -> Peru")
    assert stage.orders("red") == ["move 2 Brazil -> Peru", "set Spy"]
    assert stage.game.acts.last().changes == ["Was: move 2 Brazil -> Venezuela", "Now: move 2 Brazil -> Peru"]


def test_a_change_of_the_board_is_accounted_for_by_events_and_made_once(stage):
    before, red = stage.game.load_position(), stage.side("red")
    changes = {"land": {"Peru": Garrison(red, 4), "Brazil": Garrison(None, 0)}, "hands": {red: "2 infantry, wild"}}
    edit(stage, **changes, next_set=12)
    with pytest.raises(RefusedError, match="already"):
        edit(stage, **changes, next_set=12)
    stage.wait()
    after, events = stage.game.load_position(), storage.load_events(stage.game.acts.last().events)
    assert audit(stage.game.load_match().rules, before, [], after, events) == []
    assert (stage.owner("Peru"), stage.owner("Brazil"), after.sets_redeemed) == ("red", None, 2)
    assert len(after.decks["risk"].stock) == len(before.decks["risk"].stock) - 3
    assert all(told in stage.said() for told in ("Peru: Red 4 (was unclaimed)", "holds 2 infantry and wild"))


def test_a_secret_hand_that_the_gm_sets_is_announced_by_its_size(gm, clock_):
    stage = Stage.start(gm, clock_, {"hands": "secret"}).seat_red_and_blue()
    edit(stage, hands={stage.side("red"): "cavalry x2"})
    assert stage.game.acts.last().changes == ["Red now holds 2 cards"]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"land": {"Argentina": Garrison(None, 0)}}, "decide the game"),
        ({"land": {"Peru": Garrison("p1", 0)}}, "needs from 1"),
        ({"hands": {"p1": "dragon"}}, "no card"),
        ({"next_set": 9}, "8 or 10"),
    ],
)
def test_a_board_that_cannot_be_is_refused(stage, changes, why):
    with pytest.raises(RefusedError, match=why):
        edit(stage, **changes)


def test_a_change_of_rules_waits_for_the_next_turn_once_orders_are_in(stage):
    acts.change_options(stage.id, stage.gm, 1, {"unplaced": "bank"})
    stage.post("red", "hold")
    acts.change_options(stage.id, stage.gm, 1, {"chains": True})
    with pytest.raises(RefusedError, match="cannot change"):
        acts.change_options(stage.id, stage.gm, 1, {"map": "world42"})
    stage.finish_turn()
    played = standing(stage, 1).options
    assert (played["unplaced"], played["chains"], stage.game.options["chains"]) == ("bank", False, True)


def test_a_preview_uses_no_secret_unless_asked_and_then_says_so(stage):
    stage.post("red", "move 2 Brazil -> Venezuela", private=True)
    stage.post("blue", "move 2 Argentina -> Peru")
    logged = stage.game.acts.count()
    assert set(acts.preview(stage.id, stage.gm, 1).after.places) == {"Brazil", "Argentina", "Peru"}
    assert stage.game.acts.count() == logged
    assert "Venezuela" in acts.preview(stage.id, stage.gm, 1, with_secrets=True).after.places
    stage.wait()
    assert "previewed turn 1" in stage.said()
    assert not stage.results(1).exists()


def test_a_preview_throws_other_dice_each_time(fought):
    acts.roll_back(fought.id, fought.gm, 2, 1)
    throws = [acts.preview(fought.id, fought.gm, 1).events for _ in range(2)]
    first, second = ([event.rolls for event in events if isinstance(event, BattleFought)] for events in throws)
    assert first != second


def test_each_look_at_secrets_is_logged_but_a_double_click_is_one_look(stage):
    stage.post("red", "move 2 Brazil -> Venezuela", private=True)
    for pause in (0, 1, 600):
        stage.sleep(seconds=pause)
        [found] = acts.look(stage.id, stage.gm, 1, stage.side("red"))
    assert found.orders == ["move 2 Brazil -> Venezuela"]
    assert stage.game.acts.filter(kind="look").count() == 2


def test_the_same_forces_keep_their_dice_and_an_altered_battle_takes_the_new_seed(fought):
    first = standing(fought, 1)
    second = correct_blue(fought, 14)
    old, new = battles(first), battles(second)
    assert new["Peru"].rolls == old["Peru"].rolls
    assert second.kept == {new["Peru"].stream: first.seed}
    fresh = SeededDice(second.seed, "").rolls(new["Mongolia"].stream)
    assert new["Mongolia"].rolls[0].attack == tuple(fresh.roll(6) for _ in range(3))
    assert second.seed != first.seed
    assert fought.said().index(commitment(second.seed)) < fought.said().index(second.seed)
    assert (fought.results(1).count(), len(fought.reports(1)), fought.turn.number) == (2, 2, 2)


def test_a_turn_resolved_again_replays_from_what_is_stored(fought):
    result = correct_blue(fought, 14)
    stored = storage.load_position(result.before), storage.load_submissions(result.submissions)
    after, events = fought.game.load_match(result.options).resolve(*stored, result.dice())
    assert (storage.dump(after), storage.dump(events)) == (result.after, result.events)


def test_undoing_a_correction_brings_back_the_first_dice(fought):
    first = standing(fought, 1)
    correct_blue(fought, 14)
    assert correct_blue(fought, 15).after == first.after


def test_a_rolled_back_turn_waits_for_the_gm_and_takes_no_orders(fought):
    acts.roll_back(fought.id, fought.gm, 2, 1)
    fought.post("red", "hold")
    fought.wait(days=3)
    assert (fought.turn.number, fought.turn.state, fought.orders("red")) == (1, "closed", RED_ATTACKS.split("\n"))
    assert fought.game.territories.get(name="Brazil").units == 20


def test_a_reopened_turn_takes_new_orders_keeps_old_times_and_keeps_no_dice(fought):
    first = standing(fought, 1)
    acts.roll_back(fought.id, fought.gm, 2, 1, reopen=True)
    fought.post("blue", "hold")
    fought.finish_turn()
    second = standing(fought, 1)
    assert (second.kept, list(battles(second))) == ({}, ["Peru"])
    assert battles(second)["Peru"].rolls != battles(first)["Peru"].rolls
    assert second.submissions[0] == first.submissions[0]


def test_orders_for_the_next_turn_wait_and_are_checked_again(fought):
    fought.post_unseen("red", "reinforce 3 Brazil")
    sent = fought.game.thread.last().time
    fought.sleep(hours=1)
    correct_blue(fought, 14)
    fought.wait()
    assert "before the game was rolled back" in fought.said()
    fought.finish_turn()
    assert standing(fought, 2).submissions[0]["time"] == sent.isoformat()


def test_a_rollback_over_several_turns_supersedes_them_all_and_keeps_a_seat_given(fought):
    fought.post("blue", "resign")
    fought.finish_turn()
    known = standing(fought, 2).seed
    acts.fill_seat(fought.id, fought.gm, 3, fought.side("blue"), None)
    acts.roll_back(fought.id, fought.gm, 3, 1)
    assert not fought.results(2).filter(current=True).exists()
    acts.resolve_again(fought.id, fought.gm, 1)
    fought.wait()
    assert (fought.turn.number, fought.owner("Argentina")) == (2, "Bot 1")
    assert fought.turn.seed != known


def test_a_rollback_cancels_a_report_that_is_not_out(stage):
    acts.resolve_now(stage.id, stage.gm, 1)
    turns.resolve(stage.id, 1)
    acts.roll_back(stage.id, stage.gm, 1, 1, reopen=True)
    stage.wait()
    assert stage.game.outbox.get(kind="report", result__turn__number=1).state == "cancelled"
    assert (stage.reports(1), stage.turn.number, stage.turn.state) == ([], 1, "open")


def test_a_rollback_sent_again_later_does_nothing(fought):
    seen = acts.At(2, fought.game.revision)
    acts.roll_back(fought.id, fought.gm, seen, 1)
    acts.resolve_again(fought.id, fought.gm, 1)
    fought.wait()
    with pytest.raises(RefusedError, match="rolled back since"):
        acts.roll_back(fought.id, fought.gm, seen, 1)


def test_nothing_is_rolled_back_once_the_secret_seed_is_revealed(fought):
    acts.end(fought.id, fought.gm, 2)
    with pytest.raises(RefusedError, match="over"):
        acts.roll_back(fought.id, fought.gm, 2, 1)


def test_a_present_player_is_replaced_only_by_name_and_only_once(stage):
    blue = stage.game.players.get(name="blue")
    acts.fill_seat(stage.id, stage.gm, 1, blue.side, None, replacing=blue.pk)
    with pytest.raises(RefusedError, match="Bot 1 has that seat"):
        acts.fill_seat(stage.id, stage.gm, 1, blue.side, None, replacing=blue.pk)
