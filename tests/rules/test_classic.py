import pytest

from gamemaster.engine.cards import set_value
from gamemaster.engine.effects import Effect
from gamemaster.engine.events import IncomeCounted, MissedTurn, SetRedeemed, WaitListed
from gamemaster.engine.position import Card, headcount
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.rules.classic.time import for_a_round, round_number, seating
from gamemaster.rules.options import OptionError
from maps.colours import free_colours, hex_of
from orders.types import Join, Move, Reinforce, Resign, Vote
from tests.turns import Game, post

WIN = [6, 6, 6, 1]
THREE = {"Red": "Peru 5, Venezuela 3, Argentina 1", "Blue": "Brazil 1, Japan 2", "Green": "Ural 1"}


class ToyMark(Effect):
    pass


def classic(board=THREE, **options):
    return Game(board, preset="classic", **options)


def dealt(players, wishes=None, **options):
    colours = [hex_of(colour) for colour in free_colours([], players)]
    wishes = wishes or {}
    joins = {f"P{n}": [Join(f"N{n}", wishes.get(n, ()), colours[n])] for n in range(players)}
    return Game({}, turn=0, preset="classic", **options).play(**joins)


def test_europe_is_worth_five_in_the_classic_preset_only():
    def europe(options):
        return Match(options).board.continent_of["Iceland"].bonus

    assert (europe({"preset": "classic"}), europe({"map": "world42"})) == (5, 4)


def test_income_is_a_third_of_the_land():
    land = dict.fromkeys(Match({"preset": "classic"}).board.territories[14:28], 1)
    assert classic({"Red": land, "Blue": "Peru 1"}).play().told(IncomeCounted)[0].for_land == 4


def test_one_player_acts_at_a_time_and_a_round_is_one_turn_each():
    game, seen = classic(), []
    for _ in range(4):
        seen.append((*game.match.awaited(game.position), round_number(game.table)))
        assert [event.side for event in game.play().told(IncomeCounted)] == [seen[-1][0]]
        assert [event.side for event in game.told(MissedTurn)] == [seen[-1][0]]
    assert seen == [("Red", 1), ("Blue", 1), ("Green", 1), ("Red", 2)]
    assert "It is the turn of Blue." in game.report()


def test_moves_out_of_turn_count_for_nothing_and_stay_out_of_the_report():
    game = classic()
    inbox = Inbox(game.match, game.position)
    assert "not your turn" in post(inbox, "Blue", "move 1 Japan -> Mongolia", private=True).problems[0].why
    assert inbox.submissions() == []
    assert game.play(Blue=[Move(1, "Japan", "Mongolia")]).voids == ["it is another player's turn"]


def test_the_eliminated_and_the_resigned_are_passed_over_but_their_durations_run_out():
    game = classic()
    game.change(lambda table: table.begin(ToyMark(expiry=for_a_round(table, "Blue"))))
    game.play(Blue=[Resign()])
    assert game.match.awaited(game.position) == ["Green"]
    assert not game.table.find(ToyMark)


@pytest.mark.parametrize(("turns", "lasts"), [("sequential", 3), ("simultaneous", 1)])
def test_a_round_lasts_until_ones_next_turn_or_to_the_end_of_this_one(turns, lasts):
    game = classic(turns=turns)
    if turns == "sequential":
        game.play()
    game.change(lambda table: table.begin(ToyMark(expiry=for_a_round(table, "Red"))))
    assert [bool(game.play().table.find(ToyMark)) for _ in range(lasts)] == [True] * (lasts - 1) + [False]


def test_attacks_go_as_written_and_fortification_waits_for_them():
    game = classic().play(WIN, Red="move 2 Venezuela -> Peru\nmove all Peru -> Brazil")
    assert game.land("Red") == "Argentina 1, Brazil 4, Peru 3, Venezuela 1"


def test_a_move_into_land_just_taken_is_the_turns_fortification():
    game = classic().play(WIN, Red="3 Peru -> Brazil\n2 Venezuela -> Brazil\n1 Peru -> Argentina")
    assert game.land("Red") == "Argentina 1, Brazil 5, Peru 2, Venezuela 1"
    assert game.voids == ["only one move between one's own territories is allowed in a turn"]


def test_two_captures_earn_one_card_which_others_cannot_see():
    game = classic({"Red": "Peru 9", "Blue": "Brazil 1, Venezuela 1, Japan 1"})
    game.play(WIN * 2, Red="Peru -> Brazil -> Venezuela")
    assert len(game.hand("Red")) == 1
    assert [card.name for card in game.match.view(game.position, "Blue").sides["Red"].hand] == [""]


def test_without_chains_the_survivors_of_an_attack_have_had_their_move():
    game = classic({"Red": "Peru 5", "Blue": "Brazil 3, Venezuela 1"}, chains=False)
    game.play([1, 1, 1, 6, 6, 6, 1], Red="move 4 Peru -> Brazil retreat at 2\nmove 2 Peru -> Venezuela")
    # Of the three left, only the one that stayed at home has not attacked yet.
    assert game.land("Red") == "Peru 2, Venezuela 1"


LINE = {"Red": "Argentina 5, Peru 2, Venezuela 1, Alaska 1", "Blue": "Japan 1"}
TWO_STEPS = "move 4 Argentina -> Peru\nmove 5 Peru -> Venezuela"


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
@pytest.mark.parametrize(
    ("rule", "orders", "land"),
    [
        ("free", TWO_STEPS, "Argentina 1, Peru 1, Venezuela 6"),
        ("single", TWO_STEPS, "Argentina 1, Peru 6, Venezuela 1"),
        ("adjacent", TWO_STEPS, "Argentina 1, Peru 4, Venezuela 3"),
        ("connected", "move 4 Argentina -> Venezuela", "Argentina 1, Peru 2, Venezuela 5"),
        ("connected", "move 4 Argentina -> Alaska", "Argentina 5, Peru 2, Venezuela 1"),
    ],
)
def test_each_fortify_rule(turns, rule, orders, land):
    assert classic(LINE, fortify=rule, turns=turns).play(Red=orders).land("Red") == f"Alaska 1, {land}"


@pytest.mark.parametrize(
    ("rule", "values"),
    [("redrisk", [8, 10, 12]), ("escalating", [4, 6, 8, 10, 12, 14]), ("rulebook", [4, 6, 8, 10, 12, 15, 20, 25, 30])],
)
def test_rising_set_values(rule, values):
    game = classic(set_values=rule)
    assert [set_value(game.amend(sets_redeemed=n).table) for n in range(len(values))] == values


@pytest.mark.parametrize(
    ("cards", "fixed", "armories"),
    [
        ("infantry infantry infantry", 4, 6),
        ("cavalry cavalry cavalry", 6, 8),
        ("artillery artillery artillery", 8, 10),
        ("infantry cavalry artillery", 10, 4),
        ("infantry infantry wild", 4, 6),
        ("infantry wild wild", 10, 6),
    ],
)
def test_set_values_by_kind_with_a_wild_as_whatever_pays_most(cards, fixed, armories):
    hand = tuple(map(Card, cards.split()))
    assert [set_value(classic(set_values=rule).table, "Red", hand) for rule in ("fixed", "armories")] == [
        fixed,
        armories,
    ]


def test_a_full_hand_is_redeemed_until_fewer_than_five_are_left():
    game = classic(cards={"Red": ["infantry"] * 8}).play(Red="reinforce rest Peru")
    assert ([event.units for event in game.told(SetRedeemed)], len(game.hand("Red"))) == ([4, 6], 2)
    assert game.table.units("Peru", "Red") == 5 + 3 + 10
    assert not classic(cards={"Red": ["infantry"] * 4}).play().told(SetRedeemed)


def test_a_set_that_shows_own_land_puts_two_units_there_once_a_turn():
    game = classic(cards={"Red": ["Peru", "wild", "wild", "Venezuela", "wild", "wild"]}).play(Red="redeem\nredeem")
    assert len(game.told(SetRedeemed)) == 2
    assert sorted([game.table.units("Peru", "Red") - 5, game.table.units("Venezuela", "Red") - 3]) == [0, 2]


def test_under_domination_a_vote_ends_nothing():
    land = dict.fromkeys(Match({"preset": "classic"}).board.territories[:30], 1)
    game = classic({"Red": land, "Blue": "Siam 1"}).play(Red=[Vote("end")], Blue=[Vote("end")])
    assert (game.position.over, len(game.voids)) == (False, 2)


def test_a_sign_up_start_is_won_by_vote():
    assert Match({"preset": "classic", "start": "signup"}).options["victory"] == "vote"
    with pytest.raises(OptionError, match="choose victory “vote”"):
        Match({"victory": "domination"})


@pytest.mark.parametrize(
    ("players", "worlds", "armies"),
    [(2, 1, 42), (3, 1, 35), (4, 1, 30), (5, 1, 25), (6, 1, 20), (9, 1, 20), (4, 2, 60)],
)
def test_land_is_dealt_evenly_and_everyone_then_places_at_once(players, worlds, armies):
    game = dealt(players, worlds=worlds)
    shares = [len(game.table.land(side)) for side in game.position.sides]
    assert (sum(shares), max(shares) - min(shares) <= 1) == (42 * worlds, True)
    assert (len(game.match.awaited(game.position)), round_number(game.table)) == (players, 0)
    home = game.table.land("P0")[0]
    game.play(P0=[Reinforce("rest", home), Move(1, home, game.table.board.neighbours[home][0])])
    assert game.voids == ["this turn is for placing the starting armies"]
    assert {headcount(game.position.places, side) for side in game.position.sides} == {armies}
    assert (game.match.awaited(game.position), round_number(game.table)) == (seating(game.table)[:1], 1)


def test_the_order_of_play_is_rolled():
    def order(seed):
        joins = {name: [Join(name, (), colour)] for name, colour in (("A", "#ff0000"), ("B", "#0000ff"))}
        return tuple(seating(Game({}, turn=0, preset="classic").play(seed=str(seed), **joins).table))

    assert {order(seed) for seed in range(12)} == {("A", "B"), ("B", "A")}


def test_a_draft_goes_in_turn_by_each_ranked_list():
    game = dealt(2, {0: ("Peru", "Siam", "Ural"), 1: ("Peru", "Japan", "Ural")}, start="draft")
    first, second = seating(game.table)
    assert [game.table.owner(name) for name in ("Peru", "Siam", "Japan", "Ural")] == [first, "P0", "P1", second]


def test_with_one_player_sign_ups_stay_open_and_once_dealt_latecomers_wait():
    game = dealt(1)
    assert "sign-ups stay open" in game.report()
    game.play(Bo="Name: Amber\nColour: gold").play().play(Cy="Name: Late\nColour: teal")
    assert (list(game.position.sides), round_number(game.table)) == (["P0", "Bo"], 1)
    assert game.told(WaitListed)


def test_rounds_leave_out_the_set_up_under_simultaneous_turns_too():
    assert round_number(dealt(3, turns="simultaneous").play().play().table) == 2


def test_in_a_ring_each_kamchatka_leads_to_the_next_alaska():
    game = Game({"Red": "Kamchatka A 3, Kamchatka C 3", "Blue": "Japan B 1"}, worlds=3)
    game.play(Red="move 1 Kamchatka A -> Alaska B\nmove 1 Kamchatka C -> Alaska A")
    assert game.land("Red") == "Alaska A 1, Alaska B 1, Kamchatka A 2, Kamchatka C 2"
    assert game.play(Red=[Move(1, "Kamchatka A", "Alaska A")]).voids == ["Kamchatka A does not border Alaska A"]


def test_in_parallel_worlds_namesakes_border_and_continents_count_board_by_board():
    red = "Peru A 2, Brazil A 1, Venezuela A 1, Argentina A 1, Brazil B 1"
    game = Game({"Red": red, "Blue": "Japan B 1"}, worlds=2, world_link="parallel").play(Red="move 1 Peru A -> Peru B")
    assert game.table.owner("Peru B") == "Red"
    assert game.told(IncomeCounted)[0].continents == (("South America A", 2),)
    assert (len(game.position.decks["risk"].stock), game.scene().subtitle[:8]) == (94, "60 of 90")
