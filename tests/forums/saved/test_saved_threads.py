from gamemaster.forums.saved import find_marker, merge, read_page
from tests.forums.saved.pages import NOON, phpbb, phpbb_post, xenforo, xenforo_post, xenforo_quote

MARKER = "gmt1r1x00ff"


def page(*numbers, text="x", **frame):
    return read_page(xenforo(*(xenforo_post(number, text) for number in numbers), **frame))


def test_pages_in_any_order_merge_without_repeats_and_name_the_gaps():
    pages = [page(1, 5, 6, number=3, count=4), page(1, 2, count=3), page(1, 2, count=3)]
    (thread,) = merge(pages)
    assert [post.id for post in thread.posts] == ["101", "102", "105", "106"]
    assert thread.missing == (2, 4)
    assert not any(post.doubts for post in thread.posts)


def test_threads_and_conversations_stay_apart():
    private = read_page(xenforo(xenforo_post(1, "x", private=True), key="conversation-55"))
    threads = merge([page(1), private, page(1, key="thread-56")])
    assert [(thread.id, thread.private) for thread in threads] == [("55", False), ("55", True), ("56", False)]


def test_the_later_save_shows_an_unmarked_edit():
    old, new = page(1, text="old", sent=NOON), page(1, text="new")
    assert [merge(pages)[0].posts[0].text for pages in ([old, new], [new, old])] == ["new", "new"]


def test_two_texts_of_unknown_age_are_asked_about():
    (thread,) = merge(read_page(phpbb(phpbb_post(1, text))) for text in ("one", "two"))
    assert "different text" in thread.posts[0].doubts[0].question


def test_a_marker_counts_only_whole_and_outside_quotes():
    others = [
        xenforo_quote("gm", MARKER),
        f"[quote]{MARKER}[/quote]",
        f"[quote]{MARKER}",
        f"&gt; {MARKER}",
        MARKER + "0",
    ]
    bodies = [*others, f"Turn 1<br>--<br>({MARKER})"]
    posts = read_page(xenforo(*(xenforo_post(number, body) for number, body in enumerate(bodies)))).posts
    assert find_marker(posts, MARKER) == posts[-1]
    assert find_marker(posts, MARKER, "Alice") == posts[-1]
    assert find_marker(posts, MARKER, "gm") is None
