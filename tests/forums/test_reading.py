"""Which posts and messages of another forum count, and from when."""

from gamemaster.games.incoming import intake, order_box
from tests.forums.hosting import on
from tests.forums.standins.discord import Discord
from tests.forums.standins.phpbb import PhpBB

TO_PERU = "move 2 Brazil -> Peru"


def test_after_two_days_down_the_backlog_is_read_and_one_turn_resolves(hosted, board):
    hosted.sleep_until_deadline(seconds=-10)
    board.whisper("red", TO_PERU, title="")
    hosted.sleep(seconds=11)
    board.add("blue", "move 4 Argentina -> Peru")
    hosted.sleep(hours=50)
    hosted.settle()
    assert (hosted.turn.number, hosted.owner("Peru")) == (2, "red")
    assert "came after the deadline" in hosted.said()
    assert TO_PERU in hosted.said("red")


@on(PhpBB)
def test_an_unmarked_edit_is_caught_by_the_last_look_before_the_deadline(hosted, board):
    hosted.poll()
    post = board.add("red", "move 2 Brazil -> Venezuela")
    hosted.poll()
    hosted.sleep_until_deadline(seconds=-60)
    hosted.wait()
    post.text = TO_PERU
    hosted.wait(seconds=46)
    hosted.finish_turn()
    assert hosted.owner("Peru") == "red"


@on(PhpBB)
def test_an_edit_of_unknown_time_that_is_first_seen_after_the_deadline_goes_to_the_gm(hosted, board):
    post = hosted.post("red", "Thinking.")
    hosted.post("blue", "Hurry up.")
    hosted.sleep_until_deadline(minutes=1)
    board.edit(post, TO_PERU)
    hosted.settle()
    assert (hosted.turn.state, intake.doubts(hosted.turn).count()) == ("closed", 1)


def test_a_post_that_is_read_after_later_orders_from_the_box_does_not_seem_to_replace_them(hosted):
    hosted.post("red", "Orders\nmove 1 Brazil -> North Africa")
    hosted.sleep(seconds=5)
    order_box.send(hosted.id, hosted.game.players.get(name="red").pk, 1, TO_PERU)
    hosted.poll()
    assert hosted.orders("red") == [TO_PERU]
    assert [text in hosted.said("red") for text in ("read only now", TO_PERU, "North Africa")] == [True, True, False]
    assert [text in hosted.said() for text in ("read only now", TO_PERU)] == [False, False]
    hosted.finish_turn()
    assert hosted.owner("Peru") == "red"


@on(Discord)
def test_lines_in_a_chat_add_up(hosted):
    hosted.post("red", TO_PERU)
    hosted.post("red", "move 1 Brazil -> Venezuela")
    hosted.poll()
    assert hosted.orders("red") == [TO_PERU, "move 1 Brazil -> Venezuela"]


def test_a_strangers_private_message_is_read_only_if_it_names_the_game(hosted, board):
    board.whisper("gm", "About your parcel")
    board.whisper("green", 'join "Green" Japan #00ff00', title="the long war")
    hosted.poll()
    assert [player.name for player in hosted.game.players.all()] == ["red", "blue", "green"]


def test_a_player_of_two_games_is_asked_which_one_is_meant(hosted, board):
    hosted.twin("The Long War II").game.players.create(account=hosted.game.players.first().account, side="p1")
    board.whisper("red", "move 1 Brazil -> Venezuela", title="The Long War II")
    board.whisper("red", "move 3 Brazil -> Argentina")
    hosted.poll()
    assert hosted.orders("red") == []
    assert hosted.said("red").count("send it again with that title") == 1
    board.whisper("red", f"The Long War\n{TO_PERU}")
    hosted.poll()
    assert hosted.orders("red") == [TO_PERU]


def test_a_nul_in_a_post_is_not_stored(hosted):
    hosted.post("red", "move 2 Brazil -> Peru\0")
    hosted.poll()
    assert hosted.game.posts.last().versions.get().text == "move 2 Brazil -> Peru"
