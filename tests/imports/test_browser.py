"""A turn by saved pages, in a real browser."""

import os

import pytest
from django.urls import reverse
from playwright.sync_api import expect, sync_playwright

from tests.imports.by_hand import ByHand, shown
from tests.web.test_browser import CHROMIUM

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")

DROP = """pages => {
  const dataTransfer = new DataTransfer();
  for (const page of pages) dataTransfer.items.add(new File([page], "page.html"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_turn_is_one_drop_and_four_clicks(live_server, gm, clock_, client, monkeypatch):
    monkeypatch.setitem(os.environ, "DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright runs an event loop
    hand = ByHand(gm, clock_, client).seat_alice_and_bob()
    hand.board.post("alice", "3 on Brazil, then 4 from Brazil to Venezuela")
    hand.board.post("bob", "Orders<br>move 3 Argentina to Peru", conversation="bob")
    hand.sleep_until_deadline(minutes=10)
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        context = browser.new_context(
            viewport={"width": 390, "height": 800}, permissions=["clipboard-read", "clipboard-write"]
        )
        context.add_cookies([{"name": "sessionid", "value": client.cookies["sessionid"].value, "url": live_server.url}])
        page = context.new_page()
        page.goto(live_server.url + reverse("admin:games_saved_pages", args=[hand.id]))

        def copied(title):
            with page.expect_response(lambda answer: answer.request.method == "POST"):
                page.get_by_role("button", name=f"Copy: {title}").click()
            return page.evaluate("navigator.clipboard.readText()")

        with page.expect_navigation():
            page.evaluate(DROP, [*hand.board.saved(), hand.board.saved_conversation("bob")])
        expect(page.get_by_text("Everyone has sent orders.")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.get_by_role("button", name="Yes: confirm and resolve").click()
        report = copied("Report of turn 1")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the map").click()
        assert download.value.suggested_filename == "report-of-turn-1.png"
        assert "Argentina -> Peru" in copied("Private message to bob")

    posted = hand.board.post("gm", shown(report))
    hand.take()
    assert (hand.owner("Peru"), hand.turn.opened_at, hand.slips()) == ("bob", posted.time, {})
