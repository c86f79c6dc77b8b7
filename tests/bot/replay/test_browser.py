"""A replay in Chromium, opened from a file on a phone with no network."""

import hashlib
import os
import shutil

import pytest

from rules.labelled_dice import commitment
from tests.support.replays import MARKUP, MARKUP_NAME, duel

playwright = pytest.importorskip("playwright.async_api")
CHROMIUM = os.environ.get("TEST_CHROMIUM") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium: on PATH, or named by TEST_CHROMIUM")


@pytest.fixture
async def phone():
    """Opens a file. Any request beyond it, and anything that the browser complains of, fails the test."""
    faults = []
    async with playwright.async_playwright() as driver:
        browser = await driver.chromium.launch(executable_path=CHROMIUM)

        async def opened(path, first="", **settings):
            page = await browser.new_page(
                viewport={"width": 390, "height": 780}, is_mobile=True, has_touch=True, offline=True, **settings
            )
            page.on("request", lambda each: each.url.startswith((path.as_uri(), "data:")) or faults.append(each.url))
            page.on("console", lambda message: faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(error))
            await page.add_init_script(first)
            await page.goto(path.as_uri())
            if settings.get("java_script_enabled", True):
                await page.locator("#tally.checked").wait_for(state="attached")
            return page

        yield opened
        await browser.close()
    assert faults == []


async def shown(page):
    return await page.locator("section:visible").get_attribute("data-label")


async def swipe(page, across, down=0):
    touch = await page.context.new_cdp_session(page)
    for kind, points in (("Start", [(200, 400)]), ("Move", [(200 + across, 400 + down)]), ("End", [])):
        moved = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points]}
        await touch.send("Input.dispatchTouchEvent", moved)


async def test_it_turns_pages_every_way_and_keeps_users_text_as_text(replay, phone):
    scenario = duel(first=MARKUP_NAME, title=MARKUP, briefing=MARKUP + "ы" * 200)
    page = await phone(replay(scenario, language="ru"), color_scheme="dark")
    assert await page.title() == await page.locator("h1").inner_text() == MARKUP
    assert await page.evaluate("[document.scripts.length, document.documentElement.scrollWidth]") == [1, 390]
    assert await page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(21, 23, 29)"
    assert await page.locator("#back").is_disabled()

    await page.get_by_role("button", name="Следующая страница").tap()
    assert await shown(page) == f"{MARKUP}, Раунд 1 из 3"
    assert MARKUP_NAME in await page.locator(".current .side0").first.inner_text()
    assert await page.locator(".current img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 720
    await page.locator(".current .rolls summary").tap()
    await page.keyboard.press("ArrowRight")
    assert "Hans: щит" in await page.locator(".current .rolls").inner_text()
    await swipe(page, -150)
    await swipe(page, 70, down=-200)
    assert (await shown(page)).endswith("Раунд 3 из 3")
    await page.keyboard.press("End")
    assert await page.locator("#next").is_disabled()
    await page.select_option("select", label="Раунд 2 из 3")
    await page.reload()
    assert (await shown(page)).endswith("Раунд 2 из 3")


async def test_it_checks_seeds_with_or_without_the_browsers_sha256(replay, phone):
    # Either side of each length at which SHA-256 takes another block.
    seeds = ["a" * 55, "b" * 56, "c" * 64, " зерно <🎲>\n" * 9, "the true seed"]
    steps = [{"seed": seed, "commitment": commitment(seed)} for seed in seeds]
    path = replay(duel(steps=steps))
    path.write_text(path.read_text("utf-8").replace("the true seed", "another seed"), "utf-8")
    for first in ("", "delete Crypto.prototype.subtle"):
        page = await phone(path, first)
        tally = await page.locator("#tally").inner_text()
        assert tally.startswith("Seeds that match their commitments: 4. Seeds that do not match: 1.")
        assert ("used its own" in tally) == bool(first)
        await page.get_by_role("alert").get_by_role("link", name="Round 5").tap()
        seal = await page.locator(".current .seal").inner_text()
        assert "✗ The seed does not match" in seal and hashlib.sha256(b"another seed").hexdigest() in seal

    await page.keyboard.press("ArrowLeft")
    await page.get_by_text("✓ The seed matches").last.tap()
    for seed, verdict in ((seeds[3], "✓"), (seeds[0], "✗")):
        await page.locator(".current input").fill(f"Dice sealed: {commitment(seed)}")
        assert (await page.locator(".current output").inner_text()).startswith(verdict)


async def test_it_claims_no_check_of_a_withheld_seed_or_without_scripts(replay, phone):
    page = await phone(replay(duel(set={"fighters": {"Hans": {"numbers": "none"}}})))
    assert await page.locator("#tally").inner_text() == "Seeds still withheld: 3."

    page = await phone(replay(duel()), java_script_enabled=False)
    assert await page.locator("section:visible").count() == 5
    assert not await page.locator("nav").is_visible()
    assert await page.get_by_role("link", name="Round 2 of 3").is_visible()
    text = await page.locator("body").inner_text()
    assert "The seeds have not been checked" in text and "✓" not in text
