import base64
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaster.forums.saved import FILE_BYTES, Hints, SavedPageError, read_page
from tests.forums.saved.pages import NOON, phpbb, phpbb_post, vbulletin, vbulletin3_post, xenforo, xenforo_post


@pytest.mark.parametrize(
    ("text", "declared", "actual"),
    [
        ("“Zoë”", "iso-8859-1", "cp1252"),
        ("Перу", "windows-1251", "cp1251"),
        ("ペルー①", "Shift_JIS", "cp932"),
        ("ペルー", "iso-2022-jp", "iso-2022-jp"),
        ("Перу", "windows-1251", "utf-8"),
        ("Zoë", "utf-8", "cp1252"),
        ("Zoë", "unicode_escape", "cp1252"),
        ("Zoë", "", "cp1252"),
        *(("Zoë", "utf-8", actual) for actual in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_any_encoding_however_it_is_declared(text, declared, actual):
    assert read_page(xenforo(xenforo_post(1, text), charset=declared).encode(actual)).posts[0].text == text


def test_a_guessed_encoding_is_owned_up_to_and_can_be_given():
    data = xenforo(xenforo_post(1, "Перу"), charset="").encode("cp1251")
    assert "encoding" in read_page(data).warnings[0]
    assert read_page(data, Hints(encoding="windows-1251")).posts[0].text == "Перу"


def test_mhtml_gives_the_encoding_and_the_time_of_saving():
    page = base64.encodebytes(phpbb(phpbb_post(1, "Перу", date="Today, 12:00")).encode("koi8-r"))
    read = read_page(
        b'Date: Sat, 14 Mar 2026 12:00:00 -0000\r\nContent-Type: multipart/related;\r\n boundary="b"\r\n\r\n--b\r\n'
        b"Content-Type: text/html; charset=koi8-r\r\nContent-Transfer-Encoding: base64\r\n\r\n" + page + b"\r\n--b--"
    )
    assert (read.saved, read.posts[0].text, read.posts[0].time) == (NOON, "Перу", NOON.replace(hour=11))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" \n", "empty"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: "milk\neggs", "No posts were found in this text"),
        (lambda: "<html><title>Cake</title></html>", "“Cake”. It is not a thread"),
        (xenforo, "login page"),
        (lambda: "Content-Type: multipart/related; boundary=b\n\n--b--", "holds no page"),
        (lambda: "Content-Type: multipart/related; boundary=b\n" + "\n--b" * 10_001, "10,000 parts"),
        (lambda: bytes(FILE_BYTES + 1), "over 32 MB"),
        (lambda: "<br>" * 200_001, "200,000 tags"),
        (lambda: "<div></span>" * 2_001, "nested"),
        (lambda: "x\n" * 50_001, "50,000 lines"),
        (lambda: '<article class="message--post"></article>' * 1_001, "1,000 posts"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(SavedPageError, match=cause):
        read_page(make())


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from([xenforo(xenforo_post(1, "x")), phpbb(phpbb_post(1, "x")), vbulletin(vbulletin3_post(1, "x"))]),
    st.integers(0, 1200),
    st.integers(0, 300),
)
def test_a_damaged_page_is_read_or_refused(page, start, length):
    try:
        posts = read_page(page[:start] + page[start + length :]).posts
    except SavedPageError:
        return
    assert all(post.id and (post.time or post.doubts) for post in posts)


def test_the_command_prints_a_post_a_line_and_doubts_apart(tmp_path):
    file = tmp_path / "page.html"
    file.write_text(phpbb(phpbb_post(4, "3 on <s>Siam</s> Peru"), zone=""))
    out, err = StringIO(), StringIO()
    call_command("posts", file, stdout=out, stderr=err)
    assert "Post 4 by alice: The page names no time zone" in err.getvalue()
    call_command("posts", file, "--zone=Europe/Paris", stdout=(out := StringIO()))
    assert json.loads(out.getvalue()) == {
        "id": "4",
        "author": "alice",
        "author_id": "7",
        "time": "2026-03-14T12:00:00+00:00",
        "edited": None,
        "text": "3 on Peru",
    }


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--zone=Mars", "not a time zone"), ("--saved=2026-03-14", "offset"), ("--zone=UTC", "Cannot")],
)
def test_the_command_names_what_is_wrong(option, cause, tmp_path):
    with pytest.raises(CommandError, match=cause):
        call_command("posts", tmp_path / "absent.html", option)
