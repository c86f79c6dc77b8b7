"""A spell that a player weaves from elements, and that the GM lets them keep."""

import json
import tomllib

from rules.fairy_crisis.mechanics.spells.weaving import key_of
from rules.scenario.file import scenario_from
from rules.scenario.verification import verify
from tests.support.records import download, exported

ELEMENTS = ["vigour", "wind"]
KEY = key_of(ELEMENTS)


async def woven(club):
    await club.campaign("ru", "fairy-crisis")
    mira = club["Мира"]
    await club.gm.ask("fight open")
    await mira.ask("character create", name="Мира", template="mage")
    await mira.ask("fight join", side="Агенты")
    await club.gm.ask("gm npc", squad="Тролль")
    await club.gm.ask("fight begin")
    await mira.write("пас")
    actions = [
        {"verb": verb, "item": KEY, "name": {"en": "Порыв", "ru": "Порыв"}} for verb in ("weave", "fill", "launch")
    ]
    actions[0] |= {"elements": ELEMENTS, "text": "Порыв"}
    club.rows("update orders set body = ?", json.dumps({"actions": actions}))
    await club.gm.write("пас")
    return mira


def spells(sheet):
    return [each["name"]["ru"] for each in sheet["spells"]]


async def test_a_kept_spell_is_cast_by_name_verifies_and_reaches_the_sheet(club):
    mira = await woven(club)
    assert "Порыв" in club.reports[0].content
    await club.gm.tap(club.gm.dm_with("Записать его в лист?"), "Записать")
    assert mira.dm_with("запоминает заклинание")
    await mira.write("сплести Порыв")
    await club.gm.write("пас")
    assert [each["spell"]["key"] for each in club.fighter("Мира")["weaves"]] == [KEY]
    assert "✅" in await club.gm.ask("fight verify")
    assert verify(scenario_from(tomllib.loads((await download(await club.gm.slash("fight log")))["toml"]))).ok
    await club.gm.ask("gm undo")
    assert "Порыв" in spells(club.fighter("Мира"))
    await club.gm.ask("fight end")
    sheet = (await exported(mira, "character export"))["sheet"]
    assert ("Порыв" in spells(sheet), sheet["sustained"]) == (True, [])


async def test_undoing_the_round_takes_the_spell_back(club):
    await woven(club)
    await club.gm.tap(club.gm.dm_with("Записать его в лист?"), "Записать")
    await club.gm.ask("gm undo")
    assert club.fighter("Мира")["holds"] == []
    assert "Порыв" not in spells(club.fighter("Мира"))


async def test_the_gm_may_answer_after_the_fight(club):
    mira = await woven(club)
    card = club.gm.dm_with("Записать его в лист?")
    await club.gm.ask("fight end")
    await club.gm.tap(card, "Записать")
    assert "Порыв" in spells((await exported(mira, "character export"))["sheet"])


async def test_a_spell_that_the_gm_declines_stays_off_the_sheet(club):
    mira = await woven(club)
    await club.gm.tap(club.gm.dm_with("Записать его в лист?"), "Не записывать")
    assert mira.dm_with("не записывает")
    assert "Порыв" not in spells(club.fighter("Мира"))
