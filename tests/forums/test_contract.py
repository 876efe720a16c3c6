"""What every connector must do, against each forum's stand-in."""

from contextlib import ExitStack, closing
from datetime import timedelta

import pytest

from gamemaster.forums.connector import Credentials, Memory
from gamemaster.forums.kinds import CONNECTORS
from gamemaster.forums.protocol import BarredError, Draft, ForumError, RejectedError
from gamemaster.games.threads import remote
from gamemaster.reports.document import Picture
from orders.markup import visible_text
from tests.forums.hosting import BOARDS, everywhere, on
from tests.forums.standins.board import MEMBERS, SECRET, Reply
from tests.forums.standins.discord import Discord
from tests.forums.standins.discourse import Discourse
from tests.forums.standins.nodebb import NodeBB
from tests.forums.standins.phpbb import PhpBB
from tests.forums.standins.xenforo import XenForo
from tests.games.stage import START

RED = str(MEMBERS["red"])
MARKER = "gmt1r1x0123456789abcdef012"


@pytest.fixture
def visit(board):
    """Each call gives a new connector with the same memory, as the service does."""
    memory = Memory()
    with ExitStack() as visits:

        def visit(secret=SECRET):
            visits.close()
            credentials = Credentials(board.username, secret)
            connector = CONNECTORS[board.kind](board.address, credentials, memory, remote.network())
            return visits.enter_context(closing(connector))

        yield visit


def draft(text="The report of turn 1", **more):
    return Draft(text=f"{text}\n\nRef {MARKER}", marker=MARKER, since=START, subject="The Long War", **more)


def words(messages):
    return [visible_text(message.text, message.markup).strip() for message in messages if message.time >= START]


def test_each_connector_has_a_stand_in():
    assert {board.kind for board in BOARDS} == set(CONNECTORS)


@everywhere
def test_a_long_thread_is_read_in_order_without_our_posts_or_deleted_ones(board, visit, clock_):
    for number in range(105):
        clock_.time += timedelta(seconds=1)
        board.add("red", f"Post {number}").deleted = number == 50
    board.add("gmbot", "Ours")
    messages = visit().read(START)
    assert words(messages) == [f"Post {number}" for number in range(105) if number != 50]
    assert {(each.author_id, each.author, each.private) for each in messages} == {(RED, "red", False)}
    assert messages[-1].time == clock_.time
    assert not any(each.id.isdigit() for each in messages)


@everywhere
def test_a_read_does_not_go_through_earlier_turns(board, visit, clock_):
    for _ in range(400):
        board.add("red", "Old")
    clock_.time += timedelta(days=1)
    board.add("red", "New")
    assert words(visit().read(clock_.time))[-1] == "New"
    assert len(board.requests) < 10


@everywhere
def test_an_edit_is_read_and_known_for_one(board, visit, clock_):
    post, _ = board.add("red", "Before"), board.add("blue", "Unchanged")
    visit().read(START)
    clock_.time += timedelta(hours=1)
    board.edit(post, "After")
    red, blue = visit().read(START)
    assert words([red]) == ["After"]
    assert red.edited == clock_.time or red.reworded
    assert (red.time, blue.edited, blue.reworded) == (START, None, False)


@everywhere
def test_private_messages_are_read_past_their_first_page(board, visit, clock_):
    for number in range(55):
        clock_.time += timedelta(seconds=1)
        board.whisper("red", f"Secret {number}")
    messages = visit().read(START, [RED])
    assert words(messages) == [f"Secret {number}" for number in range(55)]
    assert all(each.private and (each.author_id, each.author) == (RED, "red") for each in messages)


@everywhere
def test_a_private_answer_reaches_only_its_addressee_even_if_asked_in_a_group(board, visit, clock_):
    board.whisper("red", "Secret", others=["blue"])
    [asked] = visit().read(START, [RED])
    letter = draft(to=RED, to_name="red", answers=asked.id)
    assert visit().find(letter) is None
    visit().send(letter)
    assert (len(board.ours("red")), board.ours("blue"), board.ours()) == (1, [], [])
    assert visit().find(letter).time == START


@everywhere
def test_a_post_carries_its_picture_and_is_found_again(board, visit):
    upload = visit().upload("map", b"\x89PNG\r\n")
    text = CONNECTORS[board.kind].manners.dialect.block(Picture(upload.url, "The map"))
    sent = visit().send(draft(text, upload=upload, png=b"\x89PNG\r\n"))
    assert [post.picture for post in board.ours()] == [b"\x89PNG\r\n"]
    assert visit().find(draft()) == sent


@everywhere
def test_a_quoted_marker_is_not_the_post_but_one_that_the_gm_pasted_is(board, visit):
    pasted = board.add("gm", draft().text)
    board.add("red", board.quote(pasted) + "\nRigged!")
    board.add("red", f"See https://games.example/maps/{MARKER}.png")
    assert visit().find(draft()).id == f"p{pasted.id}"
    pasted.deleted = True
    assert visit().find(draft()) is None


@everywhere
@pytest.mark.parametrize(("fault", "stored"), [("drop", True), ("502", False)])
def test_a_send_without_a_clear_answer_is_neither_repeated_nor_called_refused(board, visit, fault, stored):
    board.faults = [fault]
    with pytest.raises(ForumError) as error:
        visit().send(draft())
    assert not isinstance(error.value, RejectedError)
    assert len(board.ours()) == stored
    assert bool(visit().find(draft())) == stored


@on(*(board for board in BOARDS if board.holds_posts))
def test_a_post_held_for_moderation_is_not_taken_for_published(board, visit):
    board.moderated = True
    assert visit().send(draft()).held
    found = visit().find(draft())
    assert found is None or found.held
    board.ours()[0].held = False
    assert not visit().find(draft()).held


@everywhere
def test_a_flood_limit_and_a_locked_thread_are_plain_refusals(board, visit, clock_):
    assert [fault for fault in visit().check() if "unencrypted" not in fault] == []
    visit().send(draft())
    with pytest.raises(RejectedError):
        visit().send(draft())
    clock_.time += timedelta(hours=1)
    board.locked = True
    with pytest.raises(RejectedError, match="locked"):
        visit().send(draft())
    assert any("locked" in fault or "closed" in fault for fault in visit().check())


@everywhere
def test_wrong_credentials_are_named_and_not_quoted_and_never_read_as_a_guest(board, visit):
    with pytest.raises(BarredError, match=r"refused the (key|login)") as error:
        visit("not-the-secret").read(START)
    assert "not-the-secret" not in str(error.value)


@everywhere
@pytest.mark.parametrize("reply", [Reply("<html>Checking your browser</html>"), Reply({}), Reply([1], 503)])
def test_an_answer_that_makes_no_sense_is_never_an_empty_thread(board, visit, reply):
    visit().read(START)
    board.override = reply
    with pytest.raises(ForumError):
        visit().read(START)


@everywhere
def test_a_rate_limit_is_passed_on_with_its_wait(board, visit):
    board.override = Reply("Slow down", 429, {"Retry-After": "900"})
    with pytest.raises(BarredError) as error:
        visit().read(START)
    assert (error.value.wait, len(board.requests)) == (timedelta(seconds=900), 1)


@on(NodeBB, PhpBB)
def test_a_login_is_kept_between_visits_and_renewed_when_it_lapses(board, visit):
    def logins():
        return sum("password" in request.form | request.json for request in board.requests)

    board.add("red", "Hello")
    visit().read(START)
    visit().read(START)
    assert logins() == 1
    board.session = "second"
    assert (words(visit().read(START)), logins()) == (["Hello"], 2)


@on(Discord)
@pytest.mark.parametrize(("lack", "told"), [("sees_history", "Read Message History"), ("sees_content", "Intent")])
def test_what_discord_hides_in_silence_is_an_error(board, visit, lack, told):
    board.add("red", "move 2 Brazil -> Peru")
    setattr(board, lack, False)
    with pytest.raises(ForumError, match=told):
        visit().read(START)
    assert any(told in fault for fault in visit().check())


@on(Discord)
def test_a_player_who_has_left_discord_does_not_stop_the_reading(board, visit):
    board.whisper("red", "Secret")
    assert words(visit().read(START, ["99", RED])) == ["Secret"]


@on(PhpBB)
def test_a_full_inbox_is_an_error_as_orders_may_be_held_back(board, visit):
    board.inbox_full = True
    with pytest.raises(ForumError, match="inbox is full"):
        visit().read(START)


@on(PhpBB)
def test_a_private_message_cannot_name_another_sender_or_time(board, visit):
    board.whisper("red", " time=1 user_id=4]resign")
    [letter] = visit().read(START)
    assert (letter.author, letter.author_id, letter.time) == ("red", RED, START)


@on(Discourse)
def test_an_administrators_key_goes_with_its_user_name(board, visit):
    board.username = "gmbot"
    assert visit().me.name == "gmbot"
    assert board.requests[0].headers["Api-Key"] == SECRET


@on(XenForo)
def test_the_check_names_each_missing_scope(board, visit):
    board.scopes = board.scopes[:-1]
    assert "The key lacks the scope attachment:write." in visit().check()


@pytest.mark.parametrize(
    ("kind", "path", "root"),
    [
        ("xenforo", "/threads/war-1.5.123/post-9", "/"),
        ("xenforo", "/f/index.php?threads/war.123/", "/f/"),
        ("xenforo", "/threads/123", "/"),
        ("discourse", "/f/t/1914-war/123/45", "/f/"),
        ("discourse", "/t/123/45", "/"),
        ("nodebb", "/f/topic/123/war?page=2", "/f/"),
        ("phpbb", "/f/viewtopic.php?start=5&t=123#p9", "/f/"),
        ("discord", "/channels/9/123/456", "/"),
    ],
)
def test_any_page_of_a_thread_names_it(kind, path, root):
    thread = CONNECTORS[kind].locate(f" https://Forum.example{path} ")
    assert (thread.site, thread.id) == (f"https://forum.example{root}", "123")


@pytest.mark.parametrize("address", ["", "file:///topic/1", "https://a:b@forum.example/topic/1", "https://x/t/1"])
def test_what_is_no_thread_is_refused_with_an_example(address):
    with pytest.raises(ForumError, match="One looks like https://"):
        CONNECTORS["nodebb"].locate(address)
