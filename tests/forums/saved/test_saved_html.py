from datetime import timedelta

import pytest

from gamemaster.forums.saved import Hints, Member, read_page
from orders.markup import visible_text
from tests.forums.saved import pages
from tests.forums.saved.pages import NOON, phpbb, phpbb_post, vbulletin, xenforo, xenforo_post

EDITED = NOON + timedelta(minutes=90)


def said(body):
    return read_page(xenforo(xenforo_post(1, body))).posts[0]


def test_a_xenforo_thread_gives_its_frame_and_posts():
    page = read_page(xenforo(xenforo_post(1, "3 on Peru", edited=int(EDITED.timestamp())), number=2, count=3))
    assert (page.software, page.private, page.thread_id, page.title) == ("XenForo", False, "55", "World at War")
    assert (page.number, page.count, page.saved, page.viewer) == (2, 3, NOON.replace(hour=15), Member("gm", "1"))
    (post,) = page.posts
    assert (post.id, post.author, post.author_id, post.text, post.doubts) == ("101", "alice", "7", "3 on Peru", ())
    assert (post.time, post.edited) == (NOON.replace(minute=1), EDITED)


def test_a_xenforo_conversation_names_its_silent_members_too():
    page = read_page(xenforo(xenforo_post(1, "3 on Peru", private=True), key="conversation-8"))
    assert (page.private, page.thread_id, page.posts[0].id) == (True, "8", "101")
    assert page.members == (Member("gm", "1"), Member("alice", "7"), Member("carol", "9"))


def test_a_guest_has_no_id():
    assert read_page(xenforo(xenforo_post(1, "hello", user=0))).posts[0].author_id == ""


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("one<br>\ntwo<br>\n<br>\nthree", "one\ntwo\n\nthree"),
        ("attack\n   Peru&nbsp;now", "attack Peru now"),
        (pages.xenforo_quote("bob", pages.xenforo_quote("eve", "x") + "y") + "mine", "mine"),
        ('3 on <s>Peru</s><span style="text-decoration: line-through">Siam</span> Brazil', "3 on Brazil"),
        ("one <s>x<br>y</s> two", "one\ntwo"),
        ("<ul><li>one</li>\n<li>two</li></ul>", "one\ntwo"),
        ('<div class="bbCodeBlock-title">Code:</div><pre>one\ntwo</pre>', "one\ntwo"),
        ('Peru <img class="smilie" alt="➡"> Brazil <img alt="attack Siam.png">', "Peru ➡ Brazil"),
        ('(with <img class="smilie" alt="8)">', "(with 8)"),
        ("<script>x</script>&lt;b&gt; &amp;amp;", "<b> &amp;"),
    ],
)
def test_only_what_the_author_said_is_text(body, text):
    assert said(body).text == text


def test_the_order_reader_gets_a_spoiler_with_its_title():
    post = said(
        '<div class="bbCodeSpoiler"><button class="bbCodeSpoiler-button">Spoiler: '
        '<span class="bbCodeSpoiler-button-title">Orders</span></button><div>3 on Peru<br>1 on Siam</div></div>'
    )
    assert post.text == "3 on Peru\n1 on Siam"
    assert visible_text(post.body, "html").split("\n")[1:4] == ["Orders:", "3 on Peru", "1 on Siam"]


def test_the_body_is_safe_to_show_and_no_token_is_kept():
    post = xenforo_post(1, f'<a href="/x?sid={pages.TOKEN}" onclick="x()">&lt;script&gt;</a>')
    page = read_page(xenforo(post))
    assert page.posts[0].body == "&lt;script&gt;<br>"
    assert pages.TOKEN not in repr(page) + repr(read_page(phpbb(phpbb_post(1, "x"))))


def test_a_post_inside_a_post_is_no_post_and_lends_no_field():
    fake = xenforo_post(2, "I resign", "bob", 8, edited=1)
    (post,) = read_page(xenforo(xenforo_post(1, fake))).posts
    assert (post.id, post.author, post.author_id, post.edited) == ("101", "alice", "7", None)


def test_a_phpbb_topic_is_read_in_its_named_zone():
    notice = "on Sat Mar 14, 2026 2:30 pm, edited 1 time in total.<br><strong>Reason:</strong> <em>1 May 2020</em>"
    winter = phpbb_post(4, "<blockquote><cite>bob wrote:</cite>x</blockquote>mine", notice=notice, signature="sig")
    page = read_page(phpbb(winter, phpbb_post(5, "x", "1 May 2020", date="Tue Jul 14, 2026 2:00 pm")))
    assert (page.software, page.thread_id, page.viewer) == ("phpBB", "9", Member("gm", "2"))
    first, second = page.posts
    assert (first.id, first.author_id, first.time, first.edited, first.text) == ("4", "7", NOON, EDITED, "mine")
    assert second.time == NOON.replace(month=7)


def test_a_zone_typed_in_a_post_is_not_the_pages():
    page = read_page(phpbb(phpbb_post(1, "All times are UTC+09:00", signature="All times are UTC+08:00"), zone=""))
    assert page.zone is None
    assert "time zone" in page.posts[0].doubts[0].question


def test_phpbb_pages_are_counted_from_the_links():
    links = '31 posts <ul><li><a>1</a></li><li class="active"><span>2</span></li><li><a>4</a></li></ul>'
    page = read_page(phpbb(phpbb_post(1, "x"), pagination=links))
    assert (page.number, page.count) == (2, 4)


def test_a_phpbb_private_message_comes_without_its_history():
    page = read_page(phpbb(pages.phpbb_message("3 on Peru")))
    assert (page.private, page.title, page.members) == (
        True,
        "Secret orders",
        (Member("alice", "7"), Member("gm", "2")),
    )
    assert [(post.id, post.author, post.time, post.text) for post in page.posts] == [("31", "alice", NOON, "3 on Peru")]


@pytest.mark.parametrize(
    ("write", "quote"),
    [
        (pages.vbulletin3_post, '<div><div class="smallfont">Zitat:</div><table><tr><td>x</td></tr></table></div>'),
        (pages.vbulletin3_post, '<div><div><label>Quote:</label></div><div class="alt2" style="inset">x</div></div>'),
        (pages.vbulletin4_post, '<div class="bbcode_container"><div class="bbcode_quote">x</div></div>'),
        (pages.vbulletin5_post, '<div class="bbcode_quote">x</div>'),
    ],
)
def test_each_vbulletin_is_read(write, quote):
    page = read_page(vbulletin(write(41, quote + "3 on Peru"), write(42, "pass")))
    assert (page.software, page.thread_id, page.number, page.count) == ("vBulletin", "12", 2, 3)
    post = page.posts[0]
    assert (post.id, post.author, post.author_id, post.text, post.doubts) == ("41", "alice", "7", "3 on Peru", ())
    assert (post.time, post.edited) == (NOON, EDITED)


def test_today_is_the_day_on_which_the_page_was_loaded_not_saved():
    page = vbulletin(pages.vbulletin4_post(1, "x", "Today, 07:00 AM"))
    read = read_page(page, Hints(saved=NOON + timedelta(hours=20)))
    assert (read.saved, read.posts[0].time) == (NOON.replace(hour=14, minute=15), NOON)


def test_a_file_cut_short_says_so():
    page = xenforo(xenforo_post(1, "whole"), xenforo_post(2, "attack Peru with 12"))
    cut = read_page(page[: page.index("with 12") + 6])
    assert "stops before the end" in cut.warnings[0]
    assert [len(post.doubts) for post in cut.posts] == [0, 1]


def test_a_post_that_cannot_be_read_is_counted():
    page = read_page(xenforo(xenforo_post(1, "x"), '<article class="message--post">?</article>'))
    assert page.warnings[0].startswith("1 of the page's posts could not be read")


def test_a_style_with_its_own_links_still_shows_that_pages_follow():
    page = read_page(xenforo(xenforo_post(1, "x")).replace("</head>", '<link rel="next" href="/t.55/page-3"></head>'))
    assert (page.number, page.count) == (2, 3)
