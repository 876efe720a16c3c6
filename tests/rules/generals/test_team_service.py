"""A team game through the built-in thread and its pages."""

from datetime import timedelta

import pytest
from django.urls import reverse

from gamemaster.games import acts
from gamemaster.games.locking import RefusedError
from gamemaster.games.people import links, seats, team_notes
from gamemaster.games.running import watch
from gamemaster.play.edits import Edit
from tests.forums.hosting import Hosted
from tests.games.stage import Stage, receipts
from tests.web.visiting import by_link, player, visitor, with_token

FAST = {"turn_length": timedelta(minutes=3), "reminders": (timedelta(seconds=30),)}
PLAN = "Feint at <b>Ural</b>, then take Japan."


def team_game(gm, clock_, **options):
    """Round 1, in which Bob commands Jade as the Gunner, and Zoe commands Ruby. Ann is Jade's captain."""
    stage = Stage.start(gm, clock_, {"preset": "generals", "turns": "simultaneous"} | options, **FAST)
    stage.post("ann", "Name: Jade\nColour: green")
    stage.post("zoe", "Name: Ruby\nColour: red")
    for name, text in (("bob", "I'd like to join Jade"), ("cy", "Can I join Jade?"), ("yan", "enlist in Ruby")):
        stage.post(name, text)
    stage.finish_turn()
    stage.post("ann", "Bob is the Gunner, and @cy gets the Specialist.\nRota: Gunner, Specialist")
    stage.finish_turn()
    return stage


@pytest.fixture
def stage(gm, clock_):
    return team_game(gm, clock_)


def an_attack(stage):
    table, jade = stage.game.load_match().table_for(stage.game.load_position()), stage.side("ann")
    routes = [(one, other) for one in table.land(jade) for other in table.board.neighbours[one]]
    source, target = next(route for route in routes if table.owner(route[1]) != jade)
    return f"Place everything in {source}\nAttack {target} from {source} with 3"


def letters(stage, name):
    account = player(stage, name).account
    return "\n".join(stage.game.thread.filter(account="", private_to=account).values_list("text", flat=True))


def page(client, stage, name="team", **data):
    address = reverse(name, args=[stage.id])
    return client.post(address, data, follow=True) if data else client.get(address)


def test_the_commander_gives_the_orders_and_the_report_says_who_that_was(stage):
    assert "your Gunner commands now" in receipts(stage.post("ann", "hold"))[0]
    assert "chance" in receipts(stage.post("bob", an_attack(stage)))[0]
    stage.finish_turn()
    report = stage.reports(2)[0].text
    assert ("bob commands as the Gunner" in report, "Gunner (3 d8)" in report, "Holds" in report) == (True, True, False)
    assert {each.name for each in watch.awaited(stage.game)} == {"cy", "yan"}


def test_in_a_three_minute_round_the_missing_commanders_are_warned_thirty_seconds_before_its_end(stage):
    assert stage.turn.deadline - stage.turn.opened_at <= timedelta(minutes=3)
    stage.post("zoe", "hold")
    stage.post("cy", "spy on Ruby", private=True)
    stage.sleep_until_deadline(seconds=-31)
    stage.wait()
    assert "left to send orders" not in stage.said()
    stage.wait(seconds=1)
    assert "<strong>bob</strong>: 30 seconds left" in stage.said()


def test_every_member_gets_the_teams_private_news_and_nobody_else(stage):
    stage.post("cy", "spy on Ruby", private=True)
    stage.finish_turn()
    assert ["s try" in letters(stage, name) for name in ("ann", "bob", "cy", "zoe")] == [True, True, True, False]
    assert "spy on Ruby" not in stage.said()


def test_members_see_the_teams_cards_on_every_page_and_one_who_has_left_does_not(stage):
    acts.change_board(stage.id, stage.gm, 2, Edit(hands={stage.side("ann"): "Dig In"}))

    def sees(name):
        pages = [page(visitor(stage, name), stage, each) for each in ("thread", "orders", "team")]
        pages.append(with_token(stage, name).get(reverse("api:position", args=[stage.id])))
        # The opening post, which lists every card, is on another page of the thread.
        return [b"Dig In" in each.content for each in pages]

    assert (sees("cy"), sees("yan")) == ([True] * 4, [False] * 4)
    stage.post("ann", "I resign")
    stage.finish_turn()
    assert (sees("cy"), sees("ann")) == ([True] * 4, [False] * 4)


def test_the_team_page_is_for_its_members_alone(stage):
    page(visitor(stage, "ann"), stage, text=PLAN, plan="")
    stage.post("bob", an_attack(stage), private=True)
    seen = page(by_link(stage, "cy"), stage).content.decode()
    assert ("Feint at &lt;b&gt;Ural" in seen, "reinforce rest" in seen) == (True, True)
    assert "<strong>bob</strong> commands as the Gunner" in seen
    note = stage.game.team_notes.get()
    stage.post("onlooker", "Good luck!")
    for name in ("zoe", "onlooker", "gm", None):
        answers = [page(visitor(stage, name), stage), page(visitor(stage, name), stage, remove=note.pk)]
        assert [answer.status_code for answer in answers] == [200 if name == "zoe" else 403] * 2
        assert not any(b"Feint" in answer.content for answer in answers)
    assert stage.game.team_notes.count() == 1
    page(visitor(stage, "cy"), stage, remove=note.pk)
    assert stage.game.team_notes.count() == 0


def test_a_draft_is_checked_for_the_teams_next_turn_and_counts_for_nothing(gm, clock_):
    stage = team_game(gm, clock_, turns="sequential")
    while "bob" not in [each.name for each in watch.awaited(stage.game)]:
        stage.finish_turn()
    seen = page(visitor(stage, "cy"), stage, text=an_attack(stage), draft="").content
    assert (b"As bob would" in seen, b"chance" in seen, b"Take it to my orders" in seen) == (True, True, False)
    assert (b"Take it to my orders" in page(visitor(stage, "bob"), stage).content, stage.orders("cy")) == (True, [])
    stage.finish_turn()
    seen = page(visitor(stage, "ann"), stage).content
    assert (b"As cy would" in seen, b"chance" in seen) == (True, True)


def test_a_note_that_is_refused_comes_back_as_typed(stage):
    for number in range(team_notes.MOST_DRAFTS):
        team_notes.write(stage.id, player(stage, "ann"), f"draft {number}", is_draft=True)
    answer = page(visitor(stage, "ann"), stage, text="one too many", draft="")
    assert (answer.status_code, b"one too many" in answer.content) == (400, True)


def test_the_gm_gives_a_members_seat_to_a_successor_who_takes_their_general(stage):
    stage.post("di", "Is there room for me?")
    assert [each.name for each in seats.waiting(stage.game)] == ["di"]
    bob, di = player(stage, "bob"), player(stage, "di")
    with pytest.raises(RefusedError, match="not absent"):
        acts.fill_seat(stage.id, stage.gm, 2, bob.side, di.pk)
    acts.fill_seat(stage.id, stage.gm, 2, bob.side, di.pk, replacing=bob.pk)
    assert {each.name for each in watch.awaited(stage.game)} == {"di", "zoe"}
    assert [page(visitor(stage, name), stage).status_code for name in ("di", "bob")] == [200, 403]


def test_a_newcomer_enlists_from_the_thread_page(stage):
    client = visitor(stage, "di")
    (_, line), _ = page(client, stage, "thread").context["free_seats"]
    page(client, stage, "post", text=line)
    stage.finish_turn()
    assert "di is the Sea Dog of" in stage.reports(2)[0].text


def test_teams_of_bots_play_a_rotation_through_the_thread(gm, clock_):
    stage = Stage.start(gm, clock_, {"preset": "generals", "turns": "simultaneous"}, bots=8, **FAST)
    for _ in range(6):  # sign-ups, placement and four rounds
        stage.finish_turn()
    said = stage.said()
    assert all(f"Bot {number} commands " in said for number in range(1, 9))
    assert ("Please look again" in said, "Sent no orders" in said, stage.game.trouble) == (False, False, "")


def test_on_a_real_forum_a_newcomer_is_sent_the_way_to_the_team_page(board, gm, clock_, settings):
    settings.PUBLIC_URL = "http://testserver"
    hosted = Hosted.connect(board, gm, clock_, options={"preset": "generals"}).begin()
    for name, text in (("red", 'join "Jade" #00a86b'), ("blue", 'join "Ruby" #ff0000'), ("green", "I'll join Jade")):
        hosted.post(name, text)
    hosted.finish_turn()
    assert links.link_for(player(hosted, "green")) in hosted.said("green")
    assert page(by_link(hosted, "green"), hosted).context["side"].name == "Jade"
