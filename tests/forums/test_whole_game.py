from tests.forums.hosting import everywhere


@everywhere
def test_three_turns_with_an_edit_a_quote_a_private_message_and_a_dropped_connection(hosted, board):
    first = hosted.post("red", "move 2 Brazil -> Venezuela")
    hosted.poll()
    board.edit(first, "move 2 Brazil -> Peru")
    hosted.poll()
    hosted.post("blue", board.quote(first) + "\nYou would not dare.")
    hosted.poll()
    assert (hosted.orders("red"), hosted.orders("blue")) == (["move 2 Brazil -> Peru"], [])
    hosted.finish_turn()
    assert (hosted.owner("Peru"), hosted.owner("Venezuela")) == ("red", None)

    hosted.post("red", "move 1 Brazil -> North Africa", private=True)
    hosted.post("blue", "hold")
    hosted.poll()
    assert "move 1 Brazil -> North Africa" in hosted.said("red")
    assert "-> North Africa" not in hosted.said() + hosted.said("blue")
    hosted.sleep_until_deadline(minutes=-30)
    hosted.settle()
    board.faults = ["drop"]
    hosted.finish_turn()
    assert (hosted.owner("North Africa"), board.faults) == ("red", [])

    hosted.post("red", "move 1 Peru -> Venezuela")
    hosted.finish_turn()
    assert (hosted.turn.number, hosted.owner("Venezuela")) == (4, "red")
    assert [set(hosted.reports(number)) for number in range(4)] == [{1}] * 4
    assert len([post for post in board.ours() if post.picture]) == 5
    assert (board.flooded, hosted.game.trouble, hosted.game.outbox.pending().count()) == (0, "", 0)
