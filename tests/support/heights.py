"""Measures rounds of four against six on a phone: `python -m tests.support.heights [FOLDER [GAME [en|ru]]]`.

With a folder, it also saves each fight's rounds there, side by side. It needs what `screenshots` needs.
"""

import asyncio
import io
import os
import shutil
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import simcord
from PIL import Image
from playwright.async_api import async_playwright

from bot.table.base.caller import Caller
from bot.table.play import autoplay
from tests.support.club import Club, seeded_bot, seeds
from tests.support.faces import face
from tests.support.missions import upload
from tests.support.screenshots import side_by_side

WIDTH, SCREEN = 390, 844
ROUNDS = 5
NAMES = {"en": ("Anna", "Boris", "Vera", "Konstantin"), "ru": ("Анна", "Борис", "Вера", "Константин")}
SIDES = {"en": ("Squad", "Enemy"), "ru": ("Отряд", "Противник")}
PLACES = {"en": ("gate", "yard", "mill"), "ru": ("ворота", "двор", "мельница")}
ENEMIES = {
    ("aerial", "en"): "Jaeger",
    ("aerial", "ru"): "Егерь",
    ("fairy-crisis", "en"): "Goblin",
    ("fairy-crisis", "ru"): "Гоблин",
}
GOBLIN = {"might": 50, "mobility": 50, "perception": 55, "capacity": 20, "items": ["bow", "knife"], "separable": False}
TEMPLATES = ("scout", "trooper", "mage", "trooper")
# Tall enough for a round, so that nothing scrolls.
_WINDOW = 2200
_BOXES = """() => Object.fromEntries([...document.querySelectorAll('.channel-message')].map(
    each => [each.dataset.messageId, each.getBoundingClientRect().toJSON()]))"""


class Measured(NamedTuple):
    # In pixels, from the top of the round's closed board to the foot of its report.
    height: int
    # What an open board takes, or None after the last round.
    next_board: int | None
    story_length: int
    shot: Image.Image


def mission(game, language):
    """One objective and, in a game that has them, three places."""
    party, enemy = SIDES[language]
    kind = ENEMIES[game, language]
    fighters = [{"name": f"{kind} {number}", "side": enemy, "temperament": "rookie"} for number in range(1, 7)]
    plan = {"title": "Rhine", "party": party, "objectives": [{"side": party, "kind": "survive", "rounds": 9}]}
    if game == "aerial":
        return plan | {"fighters": fighters}
    gate, yard, mill = PLACES[language]
    return plan | {
        "places": [{"name": gate}, {"name": yard, "to": gate, "metres": 10}, {"name": mill, "to": yard, "metres": 15}],
        "fighters": [each | GOBLIN | {"place": (yard, mill)[at // 3]} for at, each in enumerate(fighters)],
    }


async def begin(club, game, language):
    await club.campaign(language, game)
    answer = await upload(club, mission(game, language))
    assert "Rhine" in answer, answer
    await club.gm.ask("mission launch", mission="Rhine")
    for number, name in enumerate(NAMES[language]):
        template = {} if game == "aerial" else {"template": TEMPLATES[number]}
        await club[name].ask("character create", name=name, **template)
        await club[name].ask("character portrait", file=("face.png", face(number)))
        await club[name].ask("fight join", side=SIDES[language][0])
    await club.gm.ask("fight begin")


async def play_round(club, language):
    """The computer plays everybody. Gives whether there was a round to play."""
    played = len(club.reports)
    for name in NAMES[language]:
        if len(club.reports) == played:
            await club.env.bot.table.answer(Caller(club[name].id, club.channel.id, club.guild.id), autoplay.declare)
            # The bot turns to its outbox after a request from Discord.
            await club.gm.ask("fight status")
    await club.env.advance_time(3)
    return len(club.reports) > played


async def last_round(club, page):
    ids = [str(each.id) for each in club.posts]
    at = ids.index(str(club.reports[-1].id))
    shown = {"layout": "channel", "display": "fixed", "width": WIDTH, "height": _WINDOW}
    async with club.env.preview(club.channel, viewers=[club["bystander"].member], **shown) as preview:
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=120_000)
        boxes = await page.evaluate(_BOXES)
        closed, report, following = (boxes[each] for each in ids[at - 1 : at + 2])
        goes_on = club.posts[at + 1].content.startswith(("**Round", "**Раунд"))
        bottom = (following if goes_on else report)["bottom"]
        clip = {"x": closed["x"], "y": closed["y"], "width": WIDTH, "height": bottom - closed["y"]}
        shot = Image.open(io.BytesIO(await page.screenshot(clip=clip)))
        await page.goto("about:blank")
    assert round(report["width"]) == WIDTH
    story = club.posts[at].content.partition("\n")[2].partition("\n\n-# ")[0]
    next_board = round(following["height"]) if goes_on else None
    return Measured(round(report["bottom"] - closed["y"]), next_board, len(story), shot)


async def measure(page, game, language, folder):
    with TemporaryDirectory() as temporary:
        os.environ["DATABASE_URL"] = f"sqlite:///{temporary}/club.db"
        dice = seeds()
        async with simcord.run(seeded_bot(dice), settle_timeout=120) as env:
            club, rounds = Club(env, None, dice), []
            await begin(club, game, language)
            while len(rounds) < ROUNDS and await play_round(club, language):
                rounds.append(await last_round(club, page))
    heights = [each.height for each in rounds]
    print(  # noqa: T201
        f"{game}, {language}: median {statistics.median(heights) / SCREEN:.2f} screens,",
        f"most {max(heights) / SCREEN:.2f}; pixels {heights};",
        f"stories {[each.story_length for each in rounds]}; open boards {[each.next_board for each in rounds]}",
    )
    if folder:
        side_by_side([each.shot for each in rounds]).save(Path(folder) / f"{game}-{language}.png")


async def main(folder=None, *only):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 1400, "height": _WINDOW + 400})
        for fight in ENEMIES:
            if set(only) <= set(fight):
                await measure(page, *fight, folder)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
