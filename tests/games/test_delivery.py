import pytest

from gamemaster.forums.protocol import ForumError, Sent
from gamemaster.games import clock
from gamemaster.games.models import Outgoing, ThreadPost
from gamemaster.games.outgoing import bulletins, delivery
from gamemaster.games.threads import thread
from gamemaster.games.threads.thread import BuiltInThread


class Unguarded(BuiltInThread):
    """Like a real forum, it stores a post as often as it is sent. `fault` makes one kind of call fail."""

    fault = None

    def __init__(self, game_id):
        super().__init__(game_id)
        self.sent = []

    def read(self, since, players=()):
        self._fail_if("read")
        return super().read(since)

    def send(self, draft):
        self._fail_if("login")
        self.sent.append(draft.marker)
        post = super().send(draft)
        self._fail_if("answer")
        return Sent(post.id, post.time)

    def upload(self, name, png):
        self._fail_if("upload")
        return super().upload(name, png)

    def _fail_if(self, fault):
        if self.fault == fault:
            raise ForumError(f"The forum failed at: {fault}")


@pytest.fixture
def forum(stage, monkeypatch):
    unguarded = Unguarded(stage.id)
    monkeypatch.setattr(thread, "forum_of", lambda game: unguarded)
    return unguarded


def test_a_report_whose_answer_was_lost_is_found_and_not_sent_again(stage, forum):
    forum.fault = "answer"
    stage.finish_turn()
    promised = stage.game.turns.get(number=2).deadline
    assert stage.turn.state == "resolved"
    forum.fault = None
    stage.post("red", "move 2 Brazil -> Peru")
    stage.wait(minutes=7)
    [report] = stage.reports(1)
    assert forum.sent.count(report.marker) == 1
    assert (stage.turn.opened_at, stage.turn.deadline) == (report.time, promised)
    # The answer to the report came before we knew that the report was out.
    assert stage.orders("red") == ["move 2 Brazil -> Peru"]


def test_while_the_forum_refuses_us_the_result_is_kept_and_no_dice_are_rolled_again(stage, forum):
    stage.post("red", "move 4 Brazil -> Argentina")
    forum.fault = "login"
    stage.finish_turn()
    result = stage.results(1).get()
    stage.wait(hours=30)
    assert "login" in stage.game.outbox.get(result=result).error
    forum.fault = None
    stage.wait(hours=1)
    assert stage.results(1).get().pk == result.pk
    assert stage.turn.deadline >= clock.now() + stage.game.turn_length


def test_a_map_that_the_forum_refuses_is_linked_instead(stage, forum):
    forum.fault = "upload"
    stage.finish_turn()
    [report] = stage.reports(1)
    assert stage.game.pictures.get(name=report.marker).get_absolute_url() in report.text


def test_a_turn_waits_while_the_forum_cannot_be_read(stage, forum):
    stage.post_unseen("red", "move 2 Brazil -> Peru")
    forum.fault = "read"
    stage.finish_turn()
    assert (stage.turn.state, stage.game.trouble) == ("closed", "The forum failed at: read")
    forum.fault = None
    stage.wait(minutes=1)
    assert stage.owner("Peru") == "red"


def test_a_sender_that_outlasts_its_claim_does_not_post(stage, forum, monkeypatch):
    def slow(scene):
        monkeypatch.setattr(bulletins, "render_png", lambda scene: b"quick")
        stage.sleep(minutes=5)
        delivery.deliver_announcements(stage.id)
        return b"slow"

    monkeypatch.setattr(bulletins, "render_png", slow)
    stage.finish_turn()
    assert forum.sent == [stage.reports(1)[0].marker]
    assert not stage.game.outbox.filter(state=Outgoing.State.PENDING).exists()


def test_the_built_in_thread_never_gives_back_our_own_posts(stage):
    ours = set(map(str, ThreadPost.objects.filter(account="").values_list("pk", flat=True)))
    read = {message.id for message in BuiltInThread(stage.id).read(stage.game.created_at)}
    assert len(read) == 2
    assert not read & ours
