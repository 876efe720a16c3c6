"""A newcomer's first quarter of an hour, in a real browser against the real `serve`."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.games.processes import serving

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)

pytestmark = [pytest.mark.own_database, pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")]


def bring_the_deadline_forward(data):
    """Spares the test two minutes. Only the service's own tick can act on it."""
    with closing(sqlite3.connect(data / "games.sqlite3", timeout=30)) as database, database:
        soon = (
            "UPDATE games_turn SET deadline = datetime('now', '+1 second') WHERE state = 'open' AND deadline NOT NULL"
        )
        assert database.execute(soon).rowcount == 1


def test_a_newcomer_joins_gives_orders_and_sees_the_turn_resolve(tmp_path):
    expect.set_options(timeout=60_000)
    with serving(tmp_path) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport={"width": 390, "height": 800})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.address)
        page.get_by_role("link", name="Sample game").click()
        page.get_by_role("link", name="Register to play").click()
        page.get_by_label("Username").fill("ada")
        for box in page.get_by_label("Password").all():
            box.fill("plenty of entropy")
        page.keyboard.press("Enter")

        page.get_by_label("Your nation's name").fill("Jade Compact")
        page.get_by_role("button", name="Sign up").click()
        expect(page.locator(".receipt[open]")).to_contain_text("Jade Compact")
        bring_the_deadline_forward(tmp_path)
        expect(page.locator("#seat h2")).to_have_text("Jade Compact")

        home = page.locator(".land li").inner_text().removesuffix(" 5")
        page.get_by_label("Write a post").fill(f"Put 3 in {home}.")
        page.get_by_role("button", name="Post").click()
        expect(page.locator(".receipt[open]")).to_contain_text(f"reinforce 3 {home}")
        expect(page.get_by_label("Write a post")).to_be_empty()

        old_map = page.locator(".official img").get_attribute("src")
        page.get_by_label("Write a post").fill("Half a thought")
        bring_the_deadline_forward(tmp_path)
        expect(page.locator(".official img")).not_to_have_attribute("src", old_map)
        expect(page.locator(".official img")).to_have_js_property("naturalWidth", 1920)
        expect(page.locator(".official").first).to_contain_text(f"reinforce 3 {home}")
        expect(page.locator("#news")).to_contain_text("is out")
        expect(page.get_by_label("Write a post")).to_have_value("Half a thought")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert errors == []
