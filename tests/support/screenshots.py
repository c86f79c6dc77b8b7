"""Draws the README's picture from a real round: `python -m tests.support.screenshots FILE [en|ru]`.

Needs the `screenshots` extra, and `chromium` on PATH.
"""

import asyncio
import io
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from PIL import Image
from playwright.async_api import BrowserType

from tests.support.club import Club, seeded_bot, seeds
from tests.support.faces import face

PHONE = (390, 965)
SCRIPTS = {
    "en": (
        {"North": ["Anna", "Boris"], "South": ["Hans", "Greta"]},
        [
            'evade 2, two attacks of 2 at Hans "Stay on my wing!"',
            "hover, attack Greta 2, shield 2",
            "evade 1, attack Boris 2, shield 2",
            "evade 2, attack Anna 2, shield 2",
        ],
    ),
    "ru": (
        {"Север": ["Анна", "Борис"], "Юг": ["Ганс", "Грета"]},
        [
            "уклонение 2, дважды бью Ганса по 2 «Держись за мной!»",
            "парю, атака 2 по Грете, щит 2",
            "уклонение 1, атака 2 по Борису, щит 2",
            "уклонение 2, атака 2 по Анне, щит 2",
        ],
    ),
}


def use_system_chromium():
    launch = BrowserType.launch
    BrowserType.launch = lambda self, **more: launch(self, executable_path=shutil.which("chromium"), **more)


async def phone(club, channel, viewer, size=PHONE):
    async with club.env.preview(channel, viewers=[viewer], layout="channel", width=size[0], height=size[1]) as preview:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "shot.png"
            await preview.screenshot(path, viewer=viewer, mode="viewport")
            return Image.open(io.BytesIO(path.read_bytes()))


def side_by_side(shots, gap=12):
    sheet = Image.new(
        "RGB", (sum(shot.width + gap for shot in shots) - gap, max(shot.height for shot in shots)), "#111"
    )
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + gap
    return sheet


async def play(club, language):
    sides, orders = SCRIPTS[language]
    first, second, *others = await club.fight(language, **sides)
    for number, player in enumerate((first, second, *reversed(others))):
        await player.ask("character portrait", file=("face.png", face(number)))
    await first.write(orders[0])
    shots = [await phone(club, first.user.dm_channel, first.user)]
    await second.user.click(second.dms[-1], custom_id=second.dms[-1].components[0].children[0].custom_id)
    shots.append(await phone(club, second.user.dm_channel, second.user))
    for player, order in zip((second, *others), orders[1:], strict=True):
        await player.write(order)
    return [*shots, await phone(club, club.channel, club["bystander"].member)]


async def main(path, language="en"):
    use_system_chromium()
    with TemporaryDirectory() as folder:
        os.environ["DATABASE_URL"] = f"sqlite:///{folder}/club.db"
        dice = seeds()
        async with simcord.run(seeded_bot(dice), settle_timeout=60) as env:
            side_by_side(await play(Club(env, None, dice), language)).save(path, optimize=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
