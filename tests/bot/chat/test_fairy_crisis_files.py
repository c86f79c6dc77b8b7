"""Fairy Crisis in files and in the catalogue, as a GM meets them."""

import tomllib

from rules.scenario.file import run, scenario_from
from rules.scenario.verification import verify
from tests.support.club import said
from tests.support.records import download, exported, upload

CATALOG = """
[constant.cover_bonus]
value = 40

[item.shotgun]
kind = "ranged"
damage = 55
range = 50
"""


async def fought(club):
    await club.campaign("en", "fairy-crisis")
    gm, vera = club.gm, club["Vera"]
    await gm.ask("catalog import", file=("own.toml", CATALOG.encode()))
    await gm.ask("fight open")
    await vera.ask("character create", name="Vera", template="mage")
    await gm.ask("gm set", fighter="Vera", field="items", value="shotgun, grenade")
    await vera.ask("fight join", side="Agents")
    await gm.ask("gm npc", squad="Troll")
    await gm.ask("gm place", name="bridge", to="gate", metres=10, item="mine")
    await gm.ask("fight begin")
    await vera.write("shoot Troll")
    await gm.write("strike Vera 4")
    await gm.ask("gm wound", fighter="Vera", wound="65 energy")
    await gm.ask("gm npc", squad="Goblin")
    await vera.write("punch Troll 3")
    await gm.ask("gm resolve")
    return vera


async def test_a_fight_exports_replays_and_verifies(club):
    vera = await fought(club)
    assert "**Verified.** Rounds: 2" in await club.gm.ask("fight verify")
    scenario = scenario_from(tomllib.loads((await download(await club.gm.slash("fight log")))["toml"]))
    assert verify(scenario).ok
    last = list(run(scenario))[-1].outcome.battle
    assert (last.tables.cover_bonus, last["Vera"].aura_critical) == (40, 5)
    assert last["Troll"].body_damage == club.fighter("Troll")["body_damage"]
    # The mine is still hidden.
    assert "toml" not in await download(await vera.slash("fight log"))


async def test_a_character_and_a_campaign_travel_whole(club):
    vera = await fought(club)
    character = await exported(vera, "character export")
    await upload(club["Twin"], "character import", character, name="Twin")
    assert (await exported(club["Twin"], "character export"))["sheet"] == character["sheet"]
    saved = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("elsewhere")
    assert "Characters: 2. Fights: 1" in await upload(club.gm, "campaign import", saved)
    assert "**Verified.** Rounds: 2" in await club.gm.ask("fight verify")


async def test_a_gm_builds_a_spell_and_hands_it_out_in_russian(club):
    await club.campaign("ru", "fairy-crisis")
    gm, vera = club.gm, club["Vera"]
    assert "предположительные" in await vera.ask("catalog show", kind="элемент", entry="Тьма")
    assert "Тролль" not in await vera.ask("catalog list")
    form = await gm.slash("catalog add", kind="заклинание")
    assert "Сохранено" in said(await gm.fill(form, "", "Мрак", "elements = Тьма, Область", private=False))
    await vera.ask("character create", name="Вера", template="Боевик")
    for field, value in {"заклинания": "+мрак", "прочность (бронежилет)": "3", "статус": "кома"}.items():
        await gm.ask("gm set", fighter="Вера", field=field, value=value)
    await gm.ask("gm heal", fighter="Вера", wound="аура")
    sheet = (await exported(vera, "character export"))["sheet"]
    assert (sheet["spells"][0]["damage"], sheet["items"][-1]["durability"], sheet["status"]) == (45, 3, "active")


async def test_the_shipped_catalogue_exports_and_imports(club):
    await club.campaign("en", "fairy-crisis")
    text = (await download(await club.gm.slash("catalog export")))["toml"]
    assert "Entries read" in await club.gm.ask("catalog import", file=("catalog.toml", text.encode()))
