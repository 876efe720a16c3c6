from collections import Counter

import pytest

from gamemaster.engine.audit import audit
from gamemaster.engine.events import CardPlayed
from gamemaster.play.bots import write_post
from gamemaster.play.inbox import Inbox
from gamemaster.play.match import Match
from gamemaster.play.scenario import adjudicate
from gamemaster.play.simulation import play_game
from gamemaster.rules.generals.dice import GeneralsMet
from gamemaster.rules.generals.effect_cards import CARDS
from gamemaster.rules.generals.teams import GENERALS, commanding, team_of
from tests.rules.generals.war import AIR, GUNNER, SEA_DOG, SPECIALIST, WIN, by_post, wait, war
from tests.turns import Game, post

FOUNDING = [("Ann", "Name: Jade Compact\nColour: green"), ("Zoe", "Name: The Red Army\nColour: red")]


def founded(*posts, **options):
    game = Game({}, turn=0, preset="generals", **options)
    game.receipts = by_post(game, [*FOUNDING, *posts])
    return game


def seats(game, side="Ann"):
    return {member.person: member.general for member in team_of(game.table, side).members}


def commanders(game, rounds, side="Red"):
    found = []
    for _ in range(rounds):
        found.append(commanding(game.table, side))
        wait(game, 2 if game.match.options["turns"] == "sequential" else 1)
    return found


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('enlist in "Jade Compact" as Sea Dog', 'enlist in "Jade Compact" as Sea Dog'),
        ("I'd like to join the Jade Compact as the gunner!", 'enlist in "Jade Compact" as Gunner'),
        ("Hi all. Can I join Red Army?", 'enlist in "The Red Army"'),
        ("Team: jade compact\nGeneral: Specialist", 'enlist in "Jade Compact" as Specialist'),
        ("Sign me up for team Jade Compact please", 'enlist in "Jade Compact"'),
        ("Enlist me with Jade", 'enlist in "Jade Compact"'),
        ("Put me on any team", "enlist in any team"),
        ('join "Jade Compact" #0000ff', 'join "Jade Compact" #0000ff'),
        ("Bob should join Jade Compact", None),
        ("I won't join Jade Compact", None),
        ("I will join Jade Compact if Bob does", None),
        ("> enlist in Jade Compact\n\nWelcome!", None),
    ],
)
def test_a_newcomer_enlists_in_their_own_words(text, line):
    game = founded()
    game.amend(places={})
    orders = Inbox(game.match, game.position).read("Bob", text, "markdown").orders
    assert [order.line for order in orders] == ([line] if line else [])


def test_a_team_is_founded_and_filled_in_one_turn_and_takes_four():
    game = founded(("Bob", "join Jade Compact as Specialist"), *((name, "join Jade Compact") for name in "CDE"))
    assert seats(game) == {"Ann": AIR, "Bob": SPECIALIST, "C": GUNNER, "D": SEA_DOG}
    assert game.voids == ["“Jade Compact” is full (with a free seat: The Red Army)"]
    assert [bool(receipt.warnings) for receipt in game.receipts[2:]] == [False, False, False, True]
    assert list(game.position.sides) == ["Ann", "Zoe"]


def test_those_who_name_a_team_come_first_and_the_others_go_to_the_smallest():
    game = founded(("Bob", "enlist in any team"), ("Cy", "enlist in Jade Compact"))
    assert (list(seats(game)), list(seats(game, "Zoe"))) == (["Ann", "Cy"], ["Zoe", "Bob"])


def test_of_founding_and_enlisting_the_last_wish_stands():
    game = founded(("Bob", "Name: Blues\nColour: blue"), ("Bob", "enlist in Jade Compact"))
    assert (len(game.position.sides), list(seats(game))) == (2, ["Ann", "Bob"])


def test_the_captain_gives_each_a_general_for_good():
    game = founded(("Bob", "join Jade Compact"), ("Cy", "join Jade Compact"))
    by_post(game, [("Ann", "Bob is the Air General, and Cy gets the Specialist.")])
    assert seats(game) == {"Ann": GUNNER, "Bob": AIR, "Cy": SPECIALIST}
    by_post(game, [("Ann", "make Cy Sea Dog\nmake me Specialist\nmake me Sea Dog")])
    assert game.voids == [
        "they are the Specialist for good, and nobody plays two generals",
        "someone else is the Specialist for good",
    ]
    assert seats(game)["Ann"] == SEA_DOG


def test_a_general_who_has_commanded_is_kept_for_good():
    game = founded().play()
    by_post(game, [("Ann", "make me Gunner")])
    assert "for good" in game.voids[0]


def test_only_the_captain_appoints_and_sets_the_rota():
    game = war()
    (receipt,) = by_post(game, [("Red 2", "make me Specialist\nrota Specialist")])
    assert "for your captain to decide" in receipt.problems[0].why
    assert (seats(game, "Red")["Red 2"], team_of(game.table, "Red").rota) == (GUNNER, GENERALS)


@pytest.mark.parametrize("turns", ["sequential", "simultaneous"])
def test_each_general_commands_once_a_rotation_also_when_the_rota_changes(turns):
    game = war(turns=turns)
    before = commanders(game, 1)
    by_post(game, [("Red", "Our rota is Specialist, then Air General, then Sea Dog")])
    assert commanding(game.table, "Red") == (GUNNER if turns == "sequential" else SPECIALIST)
    wait(game, turns == "sequential")
    assert before + commanders(game, 6) == [AIR, SPECIALIST, SEA_DOG, SPECIALIST, AIR, SEA_DOG, GUNNER]


def test_a_rota_set_in_the_placement_turn_counts_from_the_first_round():
    game = founded(("Bob", "join Jade Compact"))
    by_post(game, [("Ann", "rota Gunner")])
    assert game.match.rosters(game.position)["Ann"].speaker == "Bob"


def test_only_the_commanders_orders_count_and_the_others_are_told():
    game = wait(war(), 2)
    posts = [("Red 2", "move 1 Peru -> Brazil"), ("Red", "move 5 Peru -> Venezuela\nkeep new capital")]
    assert game.match.speakers(game.position) == ["Red 2"]
    commander, captain = by_post(game, posts, WIN)
    assert (commander.problems, captain.standing, game.land("Red")) == ((), (), "Brazil 1, Peru 8")
    assert "only the commander's orders count, and your Gunner commands now" in captain.problems[0].why
    assert "Red 2 commands as the Gunner" in game.report()


def test_the_specialist_may_leave_a_call_for_help_in_any_round():
    receipts = by_post(war(), [(person, "if attacked bring in all") for person in ("Red 3", "Red 4")])
    assert [len(receipt.standing) for receipt in receipts] == [0, 1]


def test_members_share_the_teams_secrets_and_others_do_not():
    game = war(cards={"Red": ["Dig In"]})

    def seen(person):
        return game.match.view(game.position, game.match.side_of(game.position, person)).sides["Red"].hand[0].name

    assert [seen(person) for person in ("Red 3", "Blue 2", "Stranger")] == ["Dig In", "", ""]
    by_post(game, [("Red", "I resign")])
    assert (seen("Red"), seen("Red 2"), game.position.sides["Red"].resigned) == ("", "Dig In", False)


def test_an_empty_seats_round_is_the_captains_until_a_replacement_takes_the_leavers_general():
    game = war()
    by_post(game, [("Red 2", "leave the team"), ("Red 3", "leave the team")])
    assert game.play().match.speakers(game.position) == ["Red"]
    by_post(game, [("New", "enlist in Red as Specialist")])
    assert (seats(game, "Red")["New"], game.match.rosters(game.position)["Red"].speaker) == (GUNNER, "New")


def test_a_founder_who_left_is_succeeded_and_may_enlist_elsewhere():
    game = war()
    by_post(game, [("Red", "leave the team"), ("Blue 4", "leave the team")])
    by_post(game, [("Red", "enlist in Blue")])
    assert (team_of(game.table, "Red").captain, seats(game, "Blue")["Red"]) == ("Red 2", SPECIALIST)
    assert game.match.side_of(game.position, "Red") == "Blue"


def test_when_the_last_member_leaves_the_team_has_resigned():
    game = war()
    by_post(game, [(person, "resign") for person in seats(game, "Blue")])
    assert game.position.sides["Blue"].resigned


def test_nobody_sits_in_two_teams():
    game = Game({}, turn=0, preset="generals")
    by_post(game, [FOUNDING[0], ("Bob", "join Jade Compact")])
    by_post(game, [FOUNDING[1], ("Bob", "join Red Army")])
    assert game.voids == ["nobody plays two generals, and this player has one"]


def test_a_side_that_was_set_up_with_no_team_can_be_enlisted_in():
    game = Game({"Red": "Peru 1", "Blue": "Ural 1"}, preset="generals")
    by_post(game, [("Bob", "join Red")])
    assert seats(game, "Red") == {"Red": AIR, "Bob": GUNNER}


def test_talk_of_another_teams_general_is_no_order():
    assert post(Inbox(war().match, war().position), "Red", "Blue is the Gunner this round").is_talk


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Rota: Gunner -> Sea Dog", "rota Gunner, Sea Dog"),
        ("I launch an air strike from India on Ural with 5 units", "move 5 India -> Ural with air strike"),
        ("Sail 5 from Peru to Japan, retreat at 2", "move 5 Peru -> Japan retreat at 2 with ships"),
        ("The Air General attacks Brazil from Peru with 5", "move 5 Peru -> Brazil"),
        ("If Peru is attacked, reinforce from India", "if attacked in Peru bring in all from India"),
        ("We trade our four victory cards for an effect card", "buy effect card"),
        ("Use Joint Command with the Sea Dog", "play Joint Command on Sea Dog"),
        ("I try to steal a card from Blue", "steal from Blue"),
        ("I'm leaving the team", "leave the team"),
    ],
)
def test_orders_are_read_in_natural_wording_and_as_their_own_lines(text, line):
    game = war("Peru 9, India 9")
    assert game.receipt("Red", text).orders == game.receipt("Red", line).orders == (line,)


@pytest.mark.parametrize(
    "text",
    ["Air strike on Ural", "spy on Zed", "if attacked play Dig In", "sail 5 from Peru to Japan, then on to Mongolia"],
)
def test_what_cannot_be_settled_is_a_problem(text):
    assert war("Peru 9, India 9").receipt("Red", text).problems


def test_the_rules_pages_examples_are_orders():
    game = war("Peru 9, India 9, Ural 1, China 1")
    book = next(book for book in game.match.books if book.name == "generals")
    assert [len(game.receipt("Red", example).orders) for example in book.examples] == [1] * len(book.examples)


@pytest.mark.parametrize(("said", "dice", "land"), [("", [6, 6], "Peru"), ("I am the Gunner. ", [8, 6], "Brazil")])
def test_a_scenarios_player_has_no_general_unless_they_name_one(said, dice, land):
    result = adjudicate(
        {
            "rules": {"preset": "generals", "unplaced": "forfeit"},
            "position": {"Green": {"Peru": 2}, "Blue": {"Brazil": 1, "Alaska": 3}},
            "posts": [{"by": "Green", "text": f"{said}Attack Brazil from Peru with 1"}],
            "dice": dice,
        }
    )
    assert min(result["position"]["Green"]) == land


def test_bots_form_teams_by_post_and_each_writes_its_own_part():
    game, bots = Game({}, turn=0, preset="generals"), [f"b{number}" for number in range(9)]
    for _ in range(5):
        posts = [(bot, write_post(game.match, game.position, bot, "seed", seat)) for seat, bot in enumerate(bots)]
        receipts = by_post(game, [each for each in posts if each[1]], dice=None)
        assert [receipt.problems for receipt in receipts if receipt.problems] == []
    assert [len(roster.people) for roster in game.match.rosters(game.position).values()] == [4, 4, 1]


@pytest.mark.parametrize(
    "options",
    [{"preset": "generals"}, {"preset": "redrisk", "modules": ["generals", "capitals", "nukes", "fatigue"]}],
)
def test_teams_of_bots_finish_a_game_with_every_general_and_power(options):
    match, events = Match(options), []
    for before, submissions, _, after, happened in play_game(match, "1", players=3):
        assert audit(match.rules, before, submissions, after, happened) == []
        events += happened
    met, kinds = [e for e in events if isinstance(e, GeneralsMet)], Counter(type(event).__name__ for event in events)
    assert after.winners
    assert {event.attacker for event in met} >= set(GENERALS)
    assert {event.route for event in met} == {"land", "sea lane", "ocean", "air"}
    assert all(kinds[kind] for kind in ("BroughtIn", "Pocketed", "SpiedOn", "CardCameBack"))
    assert {event.name for event in events if isinstance(event, CardPlayed)} & set(CARDS)
