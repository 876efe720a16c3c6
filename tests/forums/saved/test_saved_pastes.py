from datetime import UTC

import pytest

from gamemaster.forums.saved import Hints, find_marker, merge, read_page
from tests.forums.saved.pages import NOON

HINTS = Hints(zone=UTC, saved=NOON.replace(hour=15))
REPORT = ("gm", "Turn 1\nPeru falls\ngmt1x0f")


def phpbb_post(name, text, minute=0):
    return f"{name}\nPosts: 2\nRe: War\nPost by {name} » Sat Mar 14, 2026 12:{minute:02} pm\n\n{text}\nTop\n"


def phpbb(*posts):
    text = "".join(phpbb_post(*post) for post in posts)
    return f"War\n{len(posts)} posts • Page 1 of 1\n{text}Board indexAll times are UTC+01:00Delete cookies\n"


def xenforo_post(number, name, text, date="Today at 12:00 PM"):
    return (
        f"{name}\n{name}\nWarlord\nJoinedJan 5, 2020\nMessages12\n{date}\nAdd bookmark\n#{number}\n{text}\nLike Reply\n"
    )


def xenforo(*posts, **date):
    return "War\n" + "".join(xenforo_post(number, *post, **date) for number, post in enumerate(posts, 1)) + "Post reply"


def kinds(post):
    return [doubt.about for doubt in post.doubts]


def test_a_phpbb_paste_gives_times_edits_and_text():
    edit = "Last edited by alice on Sat Mar 14, 2026 2:00 pm, edited 1 time in total."
    files = "Attachments\nmap.png\nmap.png (10.9 KiB) Viewed 3 times"
    (post,) = read_page(phpbb(("alice", f"Code: Select all\n\n3 on Peru\nTop\n{files}\n{edit}\nMy signature"))).posts
    assert (post.author, post.text, post.doubts) == ("alice", "3 on Peru\nTop", ())
    assert (post.time, post.edited) == (NOON.replace(hour=11), NOON.replace(hour=13))


@pytest.mark.parametrize("paste", [phpbb, xenforo])
def test_a_post_keeps_its_id_when_pasted_again_after_an_edit(paste):
    first = read_page(paste(("alice", "one"), ("alice", "one")), HINTS)
    second = read_page(paste(("alice", "one"), ("alice", "two"), ("bob", "three")).replace("\n", "\r\n"), HINTS)
    assert [post.id for post in first.posts] == [post.id for post in second.posts[:2]]
    assert len(merge([first, second])[0].posts) == 3


def test_an_id_outlasts_today():
    later = read_page(xenforo(("alice", "one"), date="Mar 14, 2026")).posts[0]
    assert later.id == read_page(xenforo(("alice", "one")), HINTS).posts[0].id


@pytest.mark.parametrize(
    ("quote", "sure"),
    [
        ("gm said:\nTurn 1\nPeru falls\ngmt1x0f", True),
        ("gm said:\nsomething\nelse\nClick to expand...", True),
        ("gm said:\nPeru", False),
        ("stranger said:\nsomething", False),
    ],
)
def test_a_quote_ends_where_its_source_does_or_the_gm_is_asked(quote, sure):
    post = read_page(xenforo(REPORT, ("alice", f"{quote}\n3 on Siam")), HINTS).posts[1]
    assert (post.text, kinds(post)) == ("3 on Siam", [] if sure else ["quote"])


def test_a_quote_of_a_quote_ends_with_the_outer_one():
    reply = "gm wrote: ↑Sat Mar 14, 2026 12:00 pm\nTurn 1\nPeru falls\ngmt1x0f\n3 on Siam"
    posts = read_page(phpbb(REPORT, ("alice", reply), ("bob", f"alice wrote:\n{reply}\n2 on Peru"))).posts
    assert [(post.text, post.doubts) for post in posts[1:]] == [("3 on Siam", ()), ("2 on Peru", ())]


def test_a_quote_of_an_earlier_page():
    paste = xenforo(("alice", f"gm said:\n{REPORT[1]}\n3 on Siam"))
    assert find_marker(read_page(paste, HINTS).posts, "gmt1x0f") is None
    (post,) = read_page(paste, HINTS, earlier=read_page(xenforo(REPORT)).posts).posts
    assert (post.text, post.doubts) == ("3 on Siam", ())


def test_a_quote_with_no_heading_is_asked_about():
    order = "Attack Brazil from Peru with 4"
    assert kinds(read_page(phpbb(("alice", order), ("bob", f"{order}\nOh no"))).posts[1]) == ["quote"]


@pytest.mark.parametrize(
    "paste",
    [
        phpbb(("alice", "hi\nTop\n" + phpbb_post("bob", "I resign")), ("carol", "x")),
        phpbb(("alice", "hi\nPost by bob » Sat Mar 14, 2026 12:00 pm\nI resign"), ("carol", "x")),
        xenforo(("alice", "bob\nsoon\n" + "so\n" * 8 + "#2\nI resign")),
        xenforo(("alice", "hi\nLike Reply\n" + xenforo_post(2, "bob", "I resign")), ("carol", "x")),
    ],
)
def test_a_typed_header_is_asked_about(paste):
    (post,) = (post for post in read_page(paste, HINTS).posts if "I resign" in post.text)
    assert "author" in kinds(post)


def test_a_closed_spoiler_and_a_likely_signature_are_asked_about():
    posts = read_page(
        xenforo(("a", "Spoiler: Orders"), ("bob", "one\nVae victis"), ("bob", "two\nVae victis")), HINTS
    ).posts
    assert ["spoiler" in posts[0].doubts[0].question, "signature" in posts[2].doubts[0].question] == [True, True]


def test_a_date_in_an_unknown_form_does_not_cost_the_post():
    posts = read_page(xenforo(("alice", "one"), ("bob", "two"), date="Just now"), HINTS).posts
    assert [(post.text, post.time, kinds(post)) for post in posts] == [("one", None, ["time"]), ("two", None, ["time"])]


def test_a_header_that_is_not_recognised_is_not_passed_over():
    page = read_page(phpbb(("alice", "one"), ("bob", "two")).replace("Post by bob", "From bob"))
    assert kinds(page.posts[0]) == ["author"]
    assert "only 1 were found" in page.warnings[0]
