"""A whole game from the GM's desk, in a real browser against the real `serve`."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.games.processes import serving
from tests.web.test_browser import CHROMIUM

pytestmark = [pytest.mark.own_database, pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")]

PHONE = {"width": 390, "height": 800}


def register(page, address, name):
    page.goto(f"{address}/register/")
    page.get_by_label("Username").fill(name)
    for box in page.get_by_label("Password").all():
        box.fill("plenty of entropy")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Log out")).to_be_visible()


def post(page, thread, text):
    page.goto(thread)
    page.get_by_label("Write a post").fill(text)
    page.get_by_role("button", name="Post").click()
    expect(page.locator(".receipt[open]")).to_be_visible()


def act(gm, link, button, reason=""):
    gm.get_by_role("link", name=link).click()
    gm.get_by_label("Reason").fill(reason)
    assert gm.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    gm.get_by_role("button", name=button).click()


def resolve(gm, number):
    act(gm, "Resolve now", f"Resolve turn {number} now")
    expect(gm.locator(".state strong")).to_have_text(f"Turn {number + 1}")


def test_a_gm_creates_a_game_corrects_an_order_rolls_back_and_ends_it(tmp_path):
    expect.set_options(timeout=60_000)
    with serving(tmp_path) as server, sync_playwright() as playwright:
        browser, errors = playwright.chromium.launch(executable_path=CHROMIUM), []
        gm, ada, bob = (browser.new_page(viewport=PHONE) for _ in range(3))
        gm.on("pageerror", lambda error: errors.append(error))
        gm.goto(f"{server.address}/admin/")
        gm.get_by_label("Username").fill("gm")
        gm.get_by_label("Password").fill(re.search(r"\w{5}(-\w{5}){3}", server.greeting)[0])
        gm.keyboard.press("Enter")
        gm.get_by_role("link", name="New game").click()
        gm.get_by_label("Title").fill("Spring")
        gm.get_by_label("Start now").check()
        gm.get_by_role("button", name="Create the game").click()
        expect(gm.locator(".state strong")).to_have_text("Sign-ups")
        thread = server.address + gm.get_by_role("link", name="The players’ page").get_attribute("href")

        register(ada, server.address, "ada")
        register(bob, server.address, "bob")
        post(ada, thread, 'join "Red" Brazil #ff0000')
        post(bob, thread, 'join "Blue" Japan #0000ff')
        resolve(gm, 0)

        post(ada, thread, "Put 3 in Brazil, then move 4 from Brazil to Venezuela.")
        post(bob, thread, "Put 3 in Japan, then move 4 from Japan to Mongolia.")
        expect(gm.locator(".turnout")).to_contain_text("Orders from 2 of 2")
        gm.get_by_role("link", name="Orders of ada").click()
        gm.get_by_label("Orders", exact=True).fill("reinforce 3 Brazil\nmove 4 Brazil to Peru")
        gm.get_by_role("button", name="Check the reading").click()
        expect(gm.get_by_role("status")).to_contain_text("move 4 Brazil -> Peru")
        gm.get_by_role("button", name="Save the orders").click()
        resolve(gm, 1)

        post(ada, thread, "move 2 from Peru to Argentina")
        post(bob, thread, "hold")
        resolve(gm, 2)
        ada.goto(thread)
        expect(ada.locator(".land")).to_contain_text("Argentina")

        act(gm, "Roll back", "Roll back", "Ada meant to stay")
        gm.get_by_role("link", name="Orders of ada").click()
        gm.get_by_label("Orders", exact=True).fill("hold")
        gm.get_by_role("button", name="Save the orders").click()
        act(gm, "Resolve again", "Resolve turn 2 again")
        expect(gm.locator(".state strong")).to_have_text("Turn 3")
        expect(gm.locator(".map img")).to_have_js_property("naturalWidth", 1920)
        ada.goto(thread)
        expect(ada.locator(".land")).to_contain_text("Peru")
        expect(ada.locator(".land")).not_to_contain_text("Argentina")

        act(gm, "End the game", "End the game for good", "Thank you both")
        expect(gm.locator(".state")).to_contain_text("Finished")
        expect(ada.locator("main")).to_contain_text("Thank you both")
        assert gm.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert errors == []
