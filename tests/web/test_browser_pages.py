"""The order box, the slider and the dice, in a real browser."""

import pytest
from playwright.sync_api import expect, sync_playwright

from gamemaster.games.outgoing import bulletins
from gamemaster.games.people import links
from maps.render import render_png
from tests.web.test_browser import CHROMIUM
from tests.web.visiting import fight, player

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop in this thread, which Django would take for asynchronous code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, live_server, stage, monkeypatch):
    monkeypatch.setattr(bulletins, "render_png", render_png)
    errors, pages = [], []

    def open_page(address, **options):
        pages.append(page := browser.new_page(viewport={"width": 390, "height": 800}, **options))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(live_server.url + address)
        assert page.viewport_size["width"] == page.locator("html").evaluate("html => html.scrollWidth")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []


def test_taps_and_typing_are_read_drawn_and_sent(stage, visit):
    page = visit(links.link_for(player(stage, "red")), has_touch=True)
    box = page.get_by_label("Orders for turn 1")
    for _ in range(3):
        page.locator('[data-name="Brazil"]').tap()
    counter = page.locator('[data-name="Argentina"]').bounding_box()
    page.touchscreen.tap(counter["x"] + counter["width"] / 2 - 12, counter["y"] + counter["height"] + 12)  # its land
    expect(box).to_have_value("reinforce 2 Brazil\nmove all Brazil -> Argentina\n")
    expect(page.locator("#reading")).to_contain_text("7 against 5")
    expect(page.locator(".arrow.attack")).to_have_count(1)

    box.fill("Put 3 on Brazil and send 2 to Peru. Attack Argentina with 5.")
    expect(page.locator("#reading")).to_contain_text("5 against 5")
    expect(page.locator(".arrow.march")).to_have_count(1)
    page.reload()
    expect(page.locator("#reading")).to_contain_text("Not sent yet")
    assert stage.orders("red") == []

    page.get_by_role("button", name="Send orders").tap()
    expect(page.locator("#box")).to_contain_text("Your orders are in")
    assert stage.orders("red") == ["reinforce 3 Brazil", "move 2 Brazil -> Peru", "move 5 Brazil -> Argentina"]
    expect(box).to_have_value("".join(f"{line}\n" for line in stage.orders("red")))


def test_the_keyboard_does_what_a_tap_does(stage, visit):
    page = visit(links.link_for(player(stage, "red")))
    page.get_by_label("Units").fill("2")
    for key in ("Tab", "Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Orders for turn 1")).to_have_value("move 2 Brazil -> Argentina\n")


def test_the_box_and_the_slider_work_without_javascript(stage, visit):
    page = visit(links.link_for(player(fight(stage), "red")), java_script_enabled=False)
    page.get_by_label("Orders for turn 2").fill("move 2 Argentina -> Peru")
    page.get_by_role("button", name="Check them first").click()
    expect(page.locator("#reading")).to_contain_text("% chance")
    page.get_by_role("button", name="Send orders").click()
    expect(page.locator("#box")).to_contain_text("Your orders are in")
    page.get_by_role("link", name="Overview").click()
    page.get_by_role("slider").press("Home")
    page.get_by_role("button", name="Show").click()
    expect(page.locator("#report h2")).to_have_text("The Long War: sign-ups")


def test_the_slider_turns_map_and_report_and_the_browser_checks_the_dice(stage, visit):
    page = visit(f"/games/{fight(stage).id}/overview/")
    latest = page.locator("#map img").get_attribute("src")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator("#report h2")).to_have_text("The Long War: sign-ups")
    expect(page.locator("#map img")).not_to_have_attribute("src", latest)
    assert page.url.endswith("?turn=0")
    page.get_by_role("button", name="Later turn").click()
    page.get_by_role("link", name="Check the dice").click()
    expect(page.locator(".verdict")).to_contain_text(["gets the same", "rolls the same"])

    result = stage.results(1).get()
    dice = next(event for event in result.events if event["kind"] == "battle_fought")["rolls"][0][0]
    dice[0] = dice[0] % 6 + 1
    stage.results(1).update(events=result.events)
    page.reload()
    expect(page.locator(".battle .verdict")).to_contain_text("does not give 1 of these")
