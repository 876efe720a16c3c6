"""What a real browser saves and copies reads the same as the page itself."""

import shutil
from datetime import UTC

import pytest
from playwright.sync_api import sync_playwright

from gamemaster.forums.saved import Hints, read_page
from tests.forums.saved import pages
from tests.forums.saved.pages import NOON, phpbb, phpbb_post, vbulletin, xenforo, xenforo_post, xenforo_quote

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")

ORDERS = "3 on Pérou ➡ Brazil<br>1 on Siam"
PAGES = {
    "XenForo thread": xenforo(
        xenforo_post(3, ORDERS), xenforo_post(4, xenforo_quote("alice", ORDERS) + "pass", "bob"), number=2, count=3
    ),
    "XenForo conversation": xenforo(
        xenforo_post(1, ORDERS, private=True), xenforo_post(2, "ok", "gm", 1, private=True), key="conversation-8"
    ),
    "phpBB topic": phpbb(
        phpbb_post(1, ORDERS),
        phpbb_post(2, f"<blockquote><div>alice wrote:</div>{ORDERS}</blockquote>pass", "bob"),
    ),
    "phpBB message": phpbb(pages.phpbb_message(ORDERS)),
    "vBulletin 3": vbulletin(pages.vbulletin3_post(1, ORDERS), pages.vbulletin3_post(2, "pass")),
    "vBulletin 4": vbulletin(pages.vbulletin4_post(1, ORDERS), pages.vbulletin4_post(2, "pass")),
    "vBulletin 5": vbulletin(pages.vbulletin5_post(1, ORDERS), pages.vbulletin5_post(2, "pass")),
}


@pytest.fixture(scope="module")
def copies():
    """Each page as MHTML and as select-all text."""
    made = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        tab = browser.new_page()
        for name, html in PAGES.items():
            tab.set_content(html.replace("<head>", '<head><base href="https://forum.invalid/">'))
            mhtml = tab.context.new_cdp_session(tab).send("Page.captureSnapshot")["data"]
            tab.keyboard.press("ControlOrMeta+A")
            tab.keyboard.press("ControlOrMeta+C")
            tab.set_content("<textarea></textarea>")
            tab.press("textarea", "ControlOrMeta+V")
            made[name] = mhtml.encode(), tab.input_value("textarea")
        browser.close()
    return made


@pytest.mark.parametrize("name", PAGES)
def test_mhtml(copies, name):
    assert read_page(copies[name][0]).posts == read_page(PAGES[name]).posts


@pytest.mark.parametrize("name", PAGES)
def test_select_all(copies, name):
    def gist(page):
        posts = [(post.author, post.time, post.text) for post in page.posts]
        return page.software, page.private, page.number, page.count, posts

    pasted = read_page(copies[name][1], Hints(zone=UTC, saved=NOON))
    assert gist(pasted) == gist(read_page(PAGES[name]))
    assert any(post.doubts for post in pasted.posts) == name.startswith("vBulletin")
